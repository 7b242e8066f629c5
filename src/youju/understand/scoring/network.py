"""A network with one hidden layer, for sparse n-grams and dense vectors alike."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from youju.understand.scoring.softmax import Floats, Indices, softmax

Weights: TypeAlias = NDArray[np.int16]

_UNITS = 128
_UNIT_DROPOUT = 0.3
_NGRAM_DROPOUT = 0.5  # so that no example is learnt by one telling word alone
_VECTOR_DROPOUT = 0.2
_INPUT_RATE, _OUTPUT_RATE = 0.3, 0.02


def scores(rows: Floats, inputs: Weights, outputs: Floats) -> Floats:
    return np.maximum(rows @ inputs.astype(np.float32), 0) @ outputs


def traits(names: Sequence[Sequence[str]]) -> Floats:
    """For each class, a trait of its own and one for each word that its name shares with another's.

    Output weights are learnt by trait, so the examples of alarm_set also teach alarm_query and calendar_set.
    """
    words = sorted({word for name in names for word in name})
    has = np.array([[word in name for word in words] for name in names], np.float32)
    shared = has[:, has.sum(axis=0) > 1]
    shared /= np.sqrt(np.maximum(shared.sum(axis=1, keepdims=True), 1))
    return np.hstack([np.eye(len(names), dtype=np.float32), shared])


def fit(rows: Any, labels: Indices, traits: Floats) -> tuple[Weights, Floats]:
    """The weights into and out of the hidden layer, by stochastic gradient descent on unit vectors."""
    random = np.random.default_rng(0)
    inputs = 0.01 * random.standard_normal((rows.shape[1], _UNITS), np.float32)
    outputs = _UNITS**-0.5 * random.standard_normal((_UNITS, traits.shape[1]), np.float32) @ traits.T
    kinship = traits @ traits.T
    batches = _batches(len(labels), len(traits), random)
    for step, batch in enumerate(batches):
        columns, seen = _thinned(rows[batch], random)
        touched = inputs[columns]
        hidden = seen @ touched
        gates = (hidden > 0) * _dropout(hidden.shape, _UNIT_DROPOUT, random)
        hidden *= gates
        errors = softmax(hidden @ outputs)
        errors[np.arange(len(batch)), labels[batch]] -= 1
        errors *= 1 - step / len(batches)
        touched -= seen.T @ (_INPUT_RATE * errors @ outputs.T * gates)
        inputs[columns] = touched
        outputs -= _OUTPUT_RATE * hidden.T @ errors @ kinship
    # Half the memory of float32, and far quicker to widen than float16. The scale passes through the rectifier.
    scale = np.abs(inputs).max() / np.iinfo(np.int16).max
    return (inputs / scale).astype(np.int16), outputs * scale


def _batches(examples: int, classes: int, random: np.random.Generator) -> list[Indices]:
    # Examples of one class pull the same way, and too many in a batch overshoot.
    size = min(max(2 * classes, 16), 128)
    epochs = min(max(60_000 // examples, 10), 30)
    orders = [random.permutation(examples) for _ in range(epochs)]
    return [order[start : start + size] for order in orders for start in range(0, examples, size)]


def _thinned(batch: Any, random: np.random.Generator) -> tuple[Indices | slice, Any]:
    """The batch after dropout, narrowed to the columns that it still uses."""
    if isinstance(batch, np.ndarray):
        return slice(None), batch * _dropout(batch.shape, _VECTOR_DROPOUT, random)
    batch.data *= _dropout(batch.data.shape, _NGRAM_DROPOUT, random)
    batch.eliminate_zeros()
    columns, places = np.unique(batch.indices, return_inverse=True)
    return columns, type(batch)((batch.data, places, batch.indptr), (batch.shape[0], len(columns)))


def _dropout(shape: tuple[int, ...], share: float, random: np.random.Generator) -> Floats:
    return (random.random(shape, np.float32) >= share) / np.float32(1 - share)
