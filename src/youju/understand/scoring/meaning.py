"""Scores from a sentence encoder's vectors."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from youju.understand.scoring import network
from youju.understand.scoring.softmax import Floats, Indices

_SHRINKAGE = 0.8  # few examples say little about how hundreds of dimensions vary together
_SHARPNESS = 30.0  # how much more a class's nearest example counts than its others


@dataclass(frozen=True, slots=True)
class Meaning:
    """A network, which does well on few examples, beside nearest neighbours, which do well on many."""

    centre: Floats
    whitening: Floats
    """Plays down the directions in which examples of one class differ."""
    vector_inputs: network.Weights
    vector_outputs: Floats
    examples: Floats
    class_starts: Indices

    @classmethod
    def learn(cls, vectors: Floats, labels: Indices, traits: Floats) -> Self:
        """`labels` are sorted, and no class is missing."""
        counts = np.bincount(labels)
        starts = counts.cumsum() - counts
        spread = vectors - (np.add.reduceat(vectors, starts) / counts[:, np.newaxis])[labels]
        variances, directions = np.linalg.eigh(spread.T @ spread)
        shrunk = (1 - _SHRINKAGE) * variances / max(variances.mean(), 1e-9) + _SHRINKAGE
        centre, whitening = vectors.mean(axis=0), (directions / np.sqrt(shrunk)).astype(np.float32)
        examples = _unit((vectors - centre) @ whitening)
        inputs, outputs = network.fit(examples, labels, traits)
        return cls(centre, whitening, inputs, outputs, examples, starts)

    def scores(self, vectors: Floats) -> tuple[Floats, Floats]:
        """Scores by text, class and scorer, and the share of each text that its nearest example explains."""
        points = _unit((vectors - self.centre) @ self.whitening)
        cosines = points @ self.examples.T
        nearness = np.log(np.add.reduceat(np.exp(_SHARPNESS * cosines), self.class_starts, axis=1))
        learnt = network.scores(points, self.vector_inputs, self.vector_outputs)
        return np.stack([learnt, nearness], axis=-1), cosines.max(axis=1) ** 2


def _unit(rows: Floats) -> Floats:
    return rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-9)
