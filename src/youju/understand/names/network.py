"""A small convolutional tagger: the sum of a character's feature vectors, then layers that look to either side."""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float32]

WIDTH = 48
# How far to either side each layer looks.
STEPS = (1, 1, 2)


@dataclass(frozen=True, slots=True)
class Network:
    vectors: Floats
    layers: Floats
    biases: Floats
    output: Floats

    def scores(self, features: NDArray[np.int32]) -> Floats:
        """For each character, an unnormalised log-probability of each tag."""
        state = self.vectors.take(features.T, axis=0).sum(axis=0)
        for layer, bias, step in zip(self.layers, self.biases, STEPS, strict=True):
            state += np.maximum(beside(state, step) @ layer + bias, 0)
        return state @ self.output


def beside(state: Floats, step: int) -> Floats:
    """Each row between the rows `step` before and after it."""
    window = np.zeros((len(state), 3, WIDTH), np.float32)
    window[step:, 0], window[:, 1], window[:-step, 2] = state[:-step], state, state[step:]
    return window.reshape(-1, 3 * WIDTH)
