"""Scores from the n-grams of a text."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from youju.understand.cache import Arrays
from youju.understand.scoring.features import Features
from youju.understand.scoring.softmax import Floats

_BIAS = 0.3  # the value of a last column that every example has, whose weights are the classes' priors


class Wording:
    def __init__(self, arrays: Arrays) -> None:
        self._features = Features(arrays["sounds"].tolist())
        self._hashes = arrays["hashes"]
        self._rarity = arrays["rarity"]
        self._weights = arrays["ngram_weights"]
        self._bias = _BIAS * self._weights[-1].astype(np.float32)
        self._rarest = self._rarity.max()

    def scores(self, text: str) -> tuple[Floats, float]:
        """A score for each class, and the share of the text that the examples also hold."""
        if not text:
            return self._bias, 0.0
        features = self._features.of(text)
        hashes = np.fromiter(features, np.uint32, len(features))
        rows = self._hashes[:-1].searchsorted(hashes)
        known = self._hashes[rows] == hashes
        # Unknown features count towards the length, so the stranger a text is, the flatter its scores are.
        values = np.fromiter(features.values(), np.float32, len(features))
        values *= np.where(known, self._rarity[rows], self._rarest)
        values = values[known] / np.sqrt(values @ values)
        return values @ self._weights[rows[known]].astype(np.float32) + self._bias, float(values @ values)


def vectorize(texts: Sequence[str], sounds: Sequence[str]) -> tuple[Any, Arrays]:
    """The sparse matrix to learn from, and what `Wording` needs besides the weights to see a text the same way."""
    from scipy.sparse import csr_array, hstack

    features = Features(sounds)
    found = [np.fromiter(features.of(text).items(), [("hash", np.uint32), ("weight", np.float32)]) for text in texts]
    every = np.concatenate(found)
    hashes, columns, counts = np.unique(every["hash"], return_inverse=True, return_counts=True)
    rarity = np.sqrt(1 + np.log((1 + len(texts)) / (1 + counts))).astype(np.float32)
    starts = np.cumsum([0, *map(len, found)])
    values = every["weight"] * rarity[columns]
    values /= np.repeat(np.sqrt(np.add.reduceat(values**2, starts[:-1])), np.diff(starts))
    bias = np.full((len(texts), 1), _BIAS, np.float32)
    matrix = hstack([csr_array((values, columns, starts)), csr_array(bias)], format="csr")
    return matrix, {"sounds": np.array(sounds), "hashes": hashes, "rarity": rarity}
