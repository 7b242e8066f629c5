"""A small convolutional tagger: the sum of a character's feature vectors, then layers that look to either side."""

from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float32]

WIDTH = 48
# How far to either side each layer looks.
STEPS = (1, 1, 2)
_ZERO = np.zeros(WIDTH, np.float32)


@dataclass(frozen=True, slots=True)
class Network:
    vectors: Floats
    layers: Floats
    biases: Floats
    output: Floats

    def scores(self, features: NDArray[np.int32]) -> Floats:
        """For each character, an unnormalised log-probability of each tag. `features` has a column for each."""
        state = self.vectors.take(features, axis=0).sum(axis=0)
        for layer, bias, step in zip(self.layers, self.biases, STEPS, strict=True):
            state += np.maximum(beside(state, step).dot(layer) + bias, _ZERO)
        return state.dot(self.output)


def beside(state: Floats, step: int) -> Floats:
    """Each row between the rows `step` before and after it. The text is read as a ring."""
    return state.take(_neighbours(len(state), step), axis=0).reshape(-1, 3 * WIDTH)


@lru_cache(maxsize=256)
def _neighbours(length: int, step: int) -> NDArray[np.intp]:
    return (np.arange(length)[:, None] + (-step, 0, step)) % length
