"""A sentence's intent, learnt from labelled examples, with an honest confidence and the sense to abstain."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Self

import numpy as np

from youju.errors import SetupError
from youju.models.encoder import Encoder
from youju.understand.cache import Arrays, learnt
from youju.understand.scoring import training
from youju.understand.scoring.features import clipped
from youju.understand.scoring.meaning import Meaning
from youju.understand.scoring.softmax import Floats, softmax
from youju.understand.scoring.vocabulary import Vocabulary
from youju.understand.scoring.wording import Wording

_SURE = 0.7  # below this probability it abstains
_WORTH_OFFERING = 0.1
_MOST_OFFERED, _MOST_RANKED = 3, 6
_LEAN = 1.0  # log-odds given to out of scope, whose examples can never cover it as an intent's cover the intent
_RULED_OUT = 1000.0
_NEEDS_NO_ENCODER = 0.99
_FAMILIAR = 0.25  # a text that shares less than this with the examples loses confidence in proportion


@dataclass(frozen=True, slots=True)
class Guess:
    label: str | None
    """None where it abstains, or where the text is out of scope."""
    best: str
    """The top label, whatever the confidence."""
    confidence: float
    """The probability that `best` is right."""
    close: tuple[str, ...]
    """Where it abstains, up to three labels to offer, `best` first. Empty where out of scope or like no example."""
    likeliest: tuple[str, ...] = ()
    """Wherever it is not sure, even that the text is out of scope: a few more labels than `close`, for a model."""
    ranked: tuple[tuple[str, float], ...] = ()
    """The top few labels, each with its probability."""


class Classifier:
    """Takes normalised text. Thread-safe."""

    def __init__(self, arrays: Arrays, none: str | None, encoder: Encoder | None) -> None:
        self._labels: list[str] = arrays["labels"].tolist()
        self._none = none
        self._lean = _LEAN * np.array([label == none for label in self._labels])
        self._arrays = arrays
        self._vocabulary = Vocabulary(arrays)
        self._wording = Wording(*(arrays[field.name] for field in fields(Wording)))
        self._encoder = encoder
        self._meaning = encoder and Meaning(*(arrays[field.name] for field in fields(Meaning)))

    @classmethod
    def train(
        cls,
        examples: Sequence[tuple[str, str]],
        *,
        none: str | None = None,
        encoder: Encoder | None = None,
        cache: Path | None = None,
        most_encoded: int | None = None,
    ) -> Self:
        """Learns from (text, label) pairs. `none` is the label of those that are out of scope.

        With a `cache` folder, a child process learns, and only the first time. Encoding is most of the time taken, and
        `most_encoded` limits it to a sample of the examples.
        """
        if len(labels := {label for _, label in examples}) < 2:
            raise SetupError(f"Examples of two intents or more are needed; found {', '.join(labels) or 'no example'}")
        if cache is None:
            return cls(training.train(examples, none, encoder, most_encoded), none, encoder)
        model = encoder and {"folder": str(encoder.folder), "fingerprint": encoder.fingerprint}
        inputs = {"examples": sorted(examples), "none": none, "encoder": model, "most_encoded": most_encoded}
        return cls(learnt(cache, training.intents, inputs), none, encoder)

    @property
    def held_out(self) -> tuple[Floats, Floats]:
        """Of examples that were scored before they were learnt: each one's confidence, and 1 where it was right."""
        return self._arrays["held_out_confidence"], self._arrays["held_out_right"]

    def guess(self, text: str, among: Collection[str] = ()) -> Guess:
        """With `among`, as if there were no other labels but out of scope."""
        return self.guess_many([text], among)[0]

    def guess_many(
        self, texts: Sequence[str], among: Collection[str] = (), *, enough: float = _NEEDS_NO_ENCODER
    ) -> list[Guess]:
        """The same answers as `guess`, sooner where there is an encoder. That is not asked above `enough`."""
        lean = self._lean
        if among:
            lean = lean - _RULED_OUT * np.array([label not in (*among, self._none) for label in self._labels])
        ngrams = map(self._vocabulary.vector, texts)
        worded = [(self._wording.scores(columns, values), shared) for columns, values, shared in ngrams]
        guesses = [self._decide(scores @ self._arrays["wording_mix"] + lean, shared) for scores, shared in worded]
        if self._encoder and self._meaning:
            unsure = [at for at, guess in enumerate(guesses) if guess.confidence < enough and texts[at]]
            vectors = self._encoder.encode([clipped(texts[at]) for at in unsure], upper_layers=True)
            for at, vector in zip(unsure, vectors, strict=True):
                (scores, shared), ([more], [explained]) = worded[at], self._meaning.scores(vector[np.newaxis])
                mixed = np.column_stack([scores, more]) @ self._arrays["meaning_mix"]
                guesses[at] = self._decide(mixed + lean, max(shared, float(explained)))
        return guesses

    def _decide(self, scores: Floats, shared: float) -> Guess:
        # Held-out examples cannot teach this: they are never as strange as a text can be.
        chances = softmax(scores) * min(1, shared / _FAMILIAR)
        ranked = tuple((self._labels[at], float(chances[at])) for at in (-scores).argsort()[:_MOST_RANKED])
        return decided(ranked, self._none)


def decided(ranked: Sequence[tuple[str, float]], none: str | None) -> Guess:
    """From the top labels and their probabilities, the likeliest first."""
    ranked = tuple(ranked)
    best, confidence = ranked[0]
    likeliest = tuple(label for label, _ in ranked if label != none and confidence < _SURE)
    if best == none:
        return Guess(None, best, confidence, (), likeliest, ranked)
    if confidence >= _SURE:
        return Guess(best, best, confidence, (), (), ranked)
    close = tuple(label for label, chance in ranked[:_MOST_OFFERED] if chance >= _WORTH_OFFERING and label != none)
    return Guess(None, best, confidence, close, likeliest, ranked)
