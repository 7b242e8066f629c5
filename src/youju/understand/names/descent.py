"""Fitting the network by gradient descent, in seconds and with no deep-learning library."""

import numpy as np
from numpy.typing import NDArray

from youju.understand.names.network import STEPS, WIDTH, Floats, Network, beside
from youju.understand.names.spans import TAGS

_BATCH = 1024
_RATE = 0.005
_VECTOR_RATE = 0.025
# The share of the sentences that each round reads. Most are easy, so later rounds favour those still misread.
_ROUNDS = (0.9, 0.3, 0.25, 0.15)
_EASY_LOSS = 0.03


def fit(features: NDArray[np.int32], tags: NDArray[np.uint8], starts: NDArray[np.intp], dropout: Floats) -> Network:
    """Learn from sentences laid end to end, which begin at `starts`. The tag `TAGS` teaches nothing.

    `dropout` is how often each kind of feature is hidden, so that none of them is relied on alone.
    """
    from threadpoolctl import threadpool_limits

    random = np.random.default_rng(0)
    learner = _Learner(int(features.max()) + 1, dropout, random)
    lengths = np.diff(starts, append=len(tags))
    losses = np.zeros(len(tags), np.float32)
    done = 0.0
    # On products this small more threads only wait for each other.
    with threadpool_limits(1):
        for share in _ROUNDS:
            weights = np.minimum(np.add.reduceat(losses, starts), 1) + _EASY_LOSS
            drawn = np.argsort(random.exponential(size=len(starts)) / weights)[: int(share * len(starts))]
            rows = _ranges(starts, lengths, random.permutation(drawn))
            batches = np.array_split(rows, len(rows) // _BATCH + 1)
            for batch in batches:
                pace = min(1.0, 1.5 * (1 - done / sum(_ROUNDS)))
                losses[batch] = learner.step(features[batch], tags[batch], pace)
                done += share / len(batches)
    return learner.network


def _ranges(starts: NDArray[np.intp], lengths: NDArray[np.intp], chosen: NDArray[np.intp]) -> NDArray[np.intp]:
    """The rows of the chosen sentences, one sentence after another."""
    starts, lengths = starts[chosen], lengths[chosen]
    return np.repeat(starts - lengths.cumsum() + lengths, lengths) + np.arange(lengths.sum())


class _Learner:
    def __init__(self, features: int, dropout: Floats, random: np.random.Generator) -> None:
        self._dropout, self._random = dropout, random
        self.network = Network(
            vectors=np.zeros((features, WIDTH), np.float32),
            layers=random.standard_normal((len(STEPS), 3 * WIDTH, WIDTH), np.float32) / (3 * WIDTH) ** 0.5,
            biases=np.zeros((len(STEPS), WIDTH), np.float32),
            output=random.standard_normal((WIDTH, TAGS), np.float32) / WIDTH**0.5,
        )
        self._optimisers = [_Adam(each) for each in (self.network.layers, self.network.biases, self.network.output)]
        self._squares = np.full(features, 0.01, np.float32)

    def step(self, features: NDArray[np.int32], tags: NDArray[np.uint8], pace: float) -> Floats:
        """Learn from one batch, and say how badly each character was tagged before."""
        from scipy.sparse import csr_array

        used = np.flatnonzero(np.bincount(features.ravel()))
        columns = np.empty(len(self._squares), np.int32)
        columns[used] = np.arange(len(used))
        kept = (self._random.random(features.shape, np.float32) >= self._dropout) / (1 - self._dropout)
        bag = csr_array((kept.ravel(), columns[features.ravel()], np.arange(0, features.size + 1, features.shape[1])))

        losses, gradient, gradients = self._backpropagate(bag @ self.network.vectors[used], tags)
        for optimiser, each in zip(self._optimisers, gradients, strict=True):
            optimiser.step(each, _RATE * pace)
        # Adagrad for the vectors: it touches only those that the batch used.
        gradient = bag.T @ gradient
        self._squares[used] += np.einsum("ij,ij->i", gradient, gradient) / WIDTH
        self.network.vectors[used] -= gradient * (_VECTOR_RATE * pace / np.sqrt(self._squares[used]))[:, None]
        return losses

    def _backpropagate(self, state: Floats, tags: NDArray[np.uint8]) -> tuple[Floats, Floats, list[Floats]]:
        """Each character's error, then the cross-entropy's gradient for the input and for the dense weights."""
        network = self.network
        trace: list[tuple[Floats, Floats]] = []
        for layer, bias, step in zip(network.layers, network.biases, STEPS, strict=True):
            window = beside(state, step)
            active = np.maximum(window @ layer + bias, 0)
            state += active
            trace.append((window, active))
        scores = network.output.T @ state.T
        # The floor keeps out subnormal numbers, which would slow every product down.
        error = np.exp(np.maximum(scores - scores.max(axis=0), -20))
        error = (error / error.sum(axis=0) - (np.arange(TAGS)[:, None] == tags)) * (tags < TAGS)

        layers, biases = np.empty_like(network.layers), np.empty_like(network.biases)
        gradient = error.T @ network.output.T
        for depth, step in reversed(list(enumerate(STEPS))):
            window, active = trace[depth]
            inner = gradient * (active > 0)
            layers[depth], biases[depth] = window.T @ inner, inner.sum(axis=0)
            before, here, after = inner @ network.layers[depth].reshape(3, WIDTH, WIDTH).transpose(0, 2, 1)
            gradient += np.roll(before, -step, axis=0) + here + np.roll(after, step, axis=0)
        return error.max(axis=0), gradient, [layers, biases, state.T @ error.T]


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
