"""Softmax regression: learning its weights, and making its probabilities honest."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.floating[Any]]
Indices: TypeAlias = NDArray[np.intp]

_DROPOUT = 0.5  # of n-grams, so that no example is learnt by one telling word alone


def softmax(scores: Floats) -> Floats:
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return odds / odds.sum(axis=-1, keepdims=True)


def fit(rows: Any, labels: Indices, classes: int, *, epochs: int, rate: float, margin: float) -> Floats:
    """A weight for each column and class, by stochastic gradient descent.

    `rows` are unit vectors, dense or sparse. The right label is made to win by `margin`, as in an SVM.
    """
    random = np.random.default_rng(0)
    weights = np.zeros((rows.shape[1], classes), np.float32)
    # Examples of one class pull the same way, and too many in a batch overshoot.
    size = min(max(2 * classes, 16), 128)
    orders = [random.permutation(len(labels)) for _ in range(epochs)]
    batches = [order[start : start + size] for order in orders for start in range(0, len(labels), size)]
    for step, batch in enumerate(batches):
        columns, seen = (slice(None), rows[batch]) if isinstance(rows, np.ndarray) else _thinned(rows[batch], random)
        touched = weights[columns]
        right = np.arange(len(batch)), labels[batch]
        scores = seen @ touched
        scores[right] -= margin
        errors = softmax(scores)
        errors[right] -= 1
        touched -= seen.T @ (errors * (rate * (1 - step / len(batches))))
        weights[columns] = touched
    return weights


def _thinned(batch: Any, random: np.random.Generator) -> tuple[Indices, Any]:
    """The batch after dropout, narrowed to the columns that it still uses."""
    batch.data *= (random.random(batch.nnz) > _DROPOUT) / (1 - _DROPOUT)
    batch.eliminate_zeros()
    columns, places = np.unique(batch.indices, return_inverse=True)
    return columns, type(batch)((batch.data, places, batch.indptr), (batch.shape[0], len(columns)))


def calibrate(scores: Floats, labels: Indices, usual: list[float]) -> Floats:
    """The mix of scorers under which held-out labels are likeliest. `scores` is by example, class and scorer.

    With one scorer this is temperature scaling. A prior holds each share near its usual value, so a handful of
    examples that all come out right, or all wrong, cannot make it certain or helpless.
    """
    from scipy.optimize import minimize
    from scipy.special import log_softmax

    scores = scores.astype(np.float64)
    right = np.arange(len(labels)), labels

    def loss(log_ratios: Floats) -> tuple[float, Floats]:
        mix = usual * np.exp(log_ratios)
        logs: Any = log_softmax(scores @ mix, axis=1)
        slope = np.tensordot(np.exp(logs), scores) - scores[right].sum(axis=0)
        return 2 * log_ratios @ log_ratios - logs[right].sum(), 4 * log_ratios + slope * mix

    start = np.zeros(len(usual))
    found = minimize(loss, start, jac=True, bounds=[(-3, 3)] * len(usual)).x if len(labels) else start
    return np.multiply(usual, np.exp(found))
