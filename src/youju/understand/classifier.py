"""A sentence's intent, learnt from labelled examples, with a confidence and the sense to abstain."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from youju.models.encoder import Encoder
from youju.understand.cache import Arrays, learnt
from youju.understand.features import ngrams
from youju.understand.training import intents


@dataclass(frozen=True, slots=True)
class Guess:
    label: str | None
    best: str
    confidence: float
    close: tuple[str, ...]


class Classifier:
    def __init__(self, arrays: Arrays, none: str | None) -> None:
        self._arrays = arrays
        self._none = none
        self._labels: list[str] = arrays["labels"].tolist()
        self._rows = {term: row for row, term in enumerate(arrays["terms"].tolist())}

    @classmethod
    def train(
        cls,
        examples: Sequence[tuple[str, str]],
        *,
        none: str | None = None,
        encoder: Encoder | None = None,
        cache: Path | None = None,
    ) -> Self:
        return cls(learnt(cache, intents, {"examples": list(examples)}), none)

    def guess(self, text: str) -> Guess:
        rows = [self._rows[term] for term in ngrams(text) if term in self._rows]
        idf = self._arrays["idf"][rows]
        scores = idf @ self._arrays["weights"][rows] / (np.linalg.norm(idf) or 1) + self._arrays["bias"]
        odds = np.exp(6 * (scores - scores.max()))
        ranked = [self._labels[index] for index in np.argsort(-scores)[:2]]
        best, confidence = ranked[0], float(1 / odds.sum())
        if best == self._none:
            return Guess(None, best, confidence, ())
        if confidence >= 0.6:
            return Guess(best, best, confidence, ())
        return Guess(None, best, confidence, tuple(label for label in ranked if label != self._none))

    def guess_many(self, texts: Sequence[str]) -> list[Guess]:
        return [self.guess(text) for text in texts]
