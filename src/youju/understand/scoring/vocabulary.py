"""A text as a sparse TF-IDF vector over the features that the examples hold."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from youju.understand.cache import Arrays
from youju.understand.scoring.features import Features
from youju.understand.scoring.softmax import Floats, Indices

_BIAS = np.float32(0.3)  # the value of a last column that every text has, through which the classes' priors are learnt


class Vocabulary:
    def __init__(self, arrays: Arrays) -> None:
        self._features = Features(arrays["sounds"].tolist())
        self._hashes = arrays["hashes"]
        self._rarity = arrays["rarity"]
        self._rarest = self._rarity.max()

    def vector(self, text: str) -> tuple[Indices, Floats, float]:
        """Columns, their values, and the share of the text that the examples also hold."""
        features = self._features.of(text) if text else {}
        hashes = np.fromiter(features, np.uint32, len(features))
        columns = self._hashes[:-1].searchsorted(hashes)
        known = self._hashes[columns] == hashes
        # Unknown features count towards the length, so the stranger a text is, the flatter its scores are.
        values = np.fromiter(features.values(), np.float32, len(features))
        values *= np.where(known, self._rarity[columns], self._rarest)
        values = values[known] / np.sqrt(values @ values)
        return np.append(columns[known], len(self._hashes)), np.append(values, _BIAS), float(values @ values)


def vectorize(texts: Sequence[str], sounds: Sequence[str]) -> tuple[Any, Arrays]:
    """The sparse matrix to learn from, and what `Vocabulary` needs to see a text the same way."""
    from scipy.sparse import csr_array, hstack

    features = Features(sounds)
    found = [np.fromiter(features.of(text).items(), [("hash", np.uint32), ("weight", np.float32)]) for text in texts]
    every = np.concatenate(found)
    hashes, columns, counts = np.unique(every["hash"], return_inverse=True, return_counts=True)
    rarity = np.sqrt(1 + np.log((1 + len(texts)) / (1 + counts))).astype(np.float32)
    starts = np.cumsum([0, *map(len, found)])
    values = every["weight"] * rarity[columns]
    values /= np.repeat(np.sqrt(np.add.reduceat(values**2, starts[:-1])), np.diff(starts))
    bias = csr_array(np.full((len(texts), 1), _BIAS))
    matrix = hstack([csr_array((values, columns, starts)), bias], format="csr")
    return matrix, {"sounds": np.array(sounds), "hashes": hashes, "rarity": rarity}
