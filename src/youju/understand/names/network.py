"""A small convolutional tagger: the sum of a character's feature vectors, then layers that each look to either side."""

from dataclasses import dataclass
from typing import Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float32]

_WIDTH = 48
# How far to either side each layer looks.
_STEPS = (1, 1, 2)
_BATCH = 768
_EPOCHS = 2
_RATE = 0.004
_VECTOR_RATE = 0.06


@dataclass(frozen=True, slots=True)
class Network:
    vectors: Floats
    layers: Floats
    biases: Floats
    output: Floats

    def scores(self, features: NDArray[np.int32]) -> Floats:
        """For each character, an unnormalised log-probability of each tag."""
        state = self.vectors[features].sum(axis=1)
        for layer, bias, step in zip(self.layers, self.biases, _STEPS, strict=True):
            state += np.maximum(_beside(state, step) @ layer + bias, 0)
        return state @ self.output

    @classmethod
    def fit(
        cls,
        features: NDArray[np.int32],
        tags: NDArray[np.uint8],
        *,
        shape: tuple[int, int],
        dropout: Floats,
    ) -> Self:
        """Learn from one long text. `shape` counts features and tags; a tag beyond that count teaches nothing.

        `dropout` is how often each column of features is hidden, so that no one of them is relied on.
        """
        from scipy.sparse import csr_array

        random = np.random.default_rng(0)
        network = cls(
            np.zeros((shape[0], _WIDTH), np.float32),
            random.standard_normal((len(_STEPS), 3 * _WIDTH, _WIDTH), np.float32) / (3 * _WIDTH) ** 0.5,
            np.zeros((len(_STEPS), _WIDTH), np.float32),
            random.standard_normal((_WIDTH, shape[1]), np.float32) / _WIDTH**0.5,
        )
        dense = [_Adam(weights) for weights in (network.layers, network.biases, network.output)]
        squares = np.full(shape[0], 1e-9, np.float32)
        starts = np.concatenate([random.permutation(np.arange(0, len(tags), _BATCH)) for _ in range(_EPOCHS)])
        for done, start in enumerate(starts):
            batch = features[start : start + _BATCH]
            used, columns = np.unique(batch, return_inverse=True)
            kept = (random.random(batch.shape, np.float32) >= dropout) / (1 - dropout)
            bag = csr_array((kept.ravel(), columns.ravel(), np.arange(0, batch.size + 1, batch.shape[1])))
            gradient, gradients = network._gradients(bag @ network.vectors[used], tags[start : start + _BATCH])
            pace = min(1.0, 1.5 * (1 - done / len(starts)))
            for optimiser, each in zip(dense, gradients, strict=True):
                optimiser.step(each, _RATE * pace)
            # Adagrad for the vectors, which touches only those that the batch used.
            gradient = bag.T @ gradient
            squares[used] += np.square(gradient).mean(axis=1)
            network.vectors[used] -= gradient * (_VECTOR_RATE * pace / np.sqrt(squares[used] + 1e-2))[:, None]
        return network

    def _gradients(self, state: Floats, tags: NDArray[np.uint8]) -> tuple[Floats, list[Floats]]:
        """Of the cross-entropy: for the input, then for the layers, the biases and the output."""
        trace: list[tuple[Floats, Floats]] = []
        for layer, bias, step in zip(self.layers, self.biases, _STEPS, strict=True):
            window = _beside(state, step)
            active = np.maximum(window @ layer + bias, 0)
            state = state + active
            trace.append((window, active))
        scores = state @ self.output
        error = np.exp(scores - scores.max(axis=1, keepdims=True))
        error /= error.sum(axis=1, keepdims=True)
        wanted = tags[:, None] == np.arange(error.shape[1])
        error = (error - wanted) * wanted.any(axis=1, keepdims=True)
        error[np.abs(error) < 1e-9] = 0  # subnormal numbers would slow every product down

        layers, biases = np.empty_like(self.layers), np.empty_like(self.biases)
        gradient = error @ self.output.T
        for depth, step in reversed(list(enumerate(_STEPS))):
            window, active = trace[depth]
            inner = gradient * (active > 0)
            layers[depth], biases[depth] = window.T @ inner, inner.sum(axis=0)
            before, here, after = np.hsplit(inner @ self.layers[depth].T, 3)
            gradient += here
            gradient[:-step] += before[step:]
            gradient[step:] += after[:-step]
        return gradient, [layers, biases, state.T @ error]


class _Adam:
    def __init__(self, weights: Floats) -> None:
        self._weights = weights
        self._mean, self._square = np.zeros_like(weights), np.zeros_like(weights)
        self._steps = 0

    def step(self, gradient: Floats, rate: float) -> None:
        self._steps += 1
        self._mean += 0.1 * (gradient - self._mean)
        self._square += 0.01 * (np.square(gradient) - self._square)
        self._weights -= rate * (1 - 0.99**self._steps) ** 0.5 * self._mean / (np.sqrt(self._square) + 1e-6)


def _beside(state: Floats, step: int) -> Floats:
    """Each row between the rows `step` before and after it."""
    window = np.zeros((len(state), 3, _WIDTH), np.float32)
    window[step:, 0], window[:, 1], window[:-step, 2] = state[:-step], state, state[step:]
    return window.reshape(-1, 3 * _WIDTH)
