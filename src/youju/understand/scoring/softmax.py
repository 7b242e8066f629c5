"""From scores to honest probabilities."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.floating[Any]]
Indices: TypeAlias = NDArray[np.intp]


def softmax(scores: Floats) -> Floats:
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return odds / odds.sum(axis=-1, keepdims=True)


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
