"""What is learnt from one tenant's history: the classifier, its threshold, and an index of the cases."""

import hashlib
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

import numpy as np
from pydantic_core import to_json

from youju.knowledge.postings import Postings, Scores, terms_of
from youju.models.encoder import Encoder
from youju.pack.format.triage import Tiers
from youju.understand.classifier import Classifier
from youju.understand.scoring.softmax import Floats

THRESHOLDS = tuple(step / 100 for step in range(60, 100))
"""However easy the rest of a history is, what is nearly a toss-up is never dispatched."""
_STANDARD_ERRORS = 1.0
_ALL_ENCODED, _SAMPLE_ENCODED = 12_000, 8_000  # a longer history takes the n-grams longer, and needs it less
_NEEDS_NO_ENCODER = 0.9
_MOST_CANDIDATES = 30
_LEAST_SHARED = 0.06  # of the weight of a text's terms; a case with all of them scores about 0.45


@dataclass(frozen=True)
class Syllabus:
    """All that a model is made from, so every process that has it makes the same one."""

    numbers: list[str]
    texts: list[str]
    labels: list[str]
    names: dict[str, str]

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(to_json([self.numbers, self.texts, self.labels, self.names])).hexdigest()[:32]


class Model:
    """Thread-safe."""

    def __init__(self, syllabus: Syllabus, encoder: Encoder | None, cache: Path | None) -> None:
        self.digest, self.size, self._numbers = syllabus.digest, len(syllabus.texts), syllabus.numbers
        # The classifier learns from a label's name too. The number keeps namesakes apart, and it sees no digits.
        classes = {
            label: f"{syllabus.names.get(label, '')} {at}" for at, label in enumerate(sorted({*syllabus.labels}))
        }
        self._labels = {name: label for label, name in classes.items()}
        examples = [(text, classes[label]) for text, label in zip(syllabus.texts, syllabus.labels, strict=True)]
        train = partial(Classifier.train, most_encoded=_SAMPLE_ENCODED if self.size > _ALL_ENCODED else None)
        self._classifier = train(examples, encoder=encoder, cache=cache) if len(classes) > 1 else None
        self._index = Postings(syllabus.texts), np.ones(self.size, np.bool_)

    def threshold(self, tiers: Tiers) -> float | None:
        """None where nothing may be dispatched."""
        if self._classifier is None or self.size < tiers.least_history:
            return None
        return tiers.threshold or lowest_threshold(*self._classifier.held_out, tiers.accuracy)

    def rank(self, texts: list[str], threshold: float | None) -> list[list[tuple[str, float]]]:
        """For each text the likeliest labels, each with its chance of being right."""
        if self._classifier is None:
            return [[] for _ in texts]
        guesses = self._classifier.guess_many(texts, enough=max(_NEEDS_NO_ENCODER, threshold or 0))
        return [[(self._labels[name], chance) for name, chance in guess.ranked] for guess in guesses]

    def similar(self, texts: list[str]) -> list[list[str]]:
        """For each text the numbers of the cases most like it. Whoever is shown one must be able to read it."""
        found: list[list[str]] = []
        for terms in terms_of(texts):
            scores = Scores(dict.fromkeys(terms, 1.0), [self._index])
            least = _LEAST_SHARED * sum(map(scores.rarity, scores.holders.values()))
            found.append([self._numbers[at] for score, _, at in scores.best(_MOST_CANDIDATES) if score >= least])
        return found


def lowest_threshold(confidence: Floats, right: Floats, accuracy: float) -> float | None:
    """A few cases that are all right prove little, so the lower end of Wilson's interval counts."""
    z = _STANDARD_ERRORS
    for threshold in THRESHOLDS:
        if count := len(kept := right[confidence >= threshold]):
            share = float(kept.mean())
            spread = z * (share * (1 - share) / count + (z / count / 2) ** 2) ** 0.5
            if (share + z * z / count / 2 - spread) / (1 + z * z / count) >= accuracy:
                return threshold
    return None
