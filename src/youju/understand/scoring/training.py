"""From labelled examples to the arrays that `Classifier` runs on."""

import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from youju.models.encoder import Encoder
from youju.understand.cache import Arrays
from youju.understand.scoring import network
from youju.understand.scoring.features import clipped, han_sounds
from youju.understand.scoring.meaning import Meaning
from youju.understand.scoring.softmax import Floats, calibrate, softmax
from youju.understand.scoring.vocabulary import vectorize
from youju.understand.scoring.wording import Wording

_FOLDS = 5
_ENOUGH_HELD_OUT = 5000  # to settle the four numbers of a mix; further folds would only cost time
_SCORED_AT_ONCE = 500  # bounds the memory that comparing held-out examples with all others takes
_USUAL_MIX_OF_WORDING = [0.8, 0.12]
_USUAL_MIX_WITH_MEANING = [0.4, 0.04, 0.45, 0.08]


def intents(inputs: dict[str, Any]) -> Arrays:
    """`train`, in the form that the cache's child process calls."""
    encoder = inputs["encoder"] and Encoder(Path(inputs["encoder"]["folder"]))
    return train(inputs["examples"], inputs["none"], encoder, inputs["most_encoded"])


def train(
    examples: Sequence[tuple[str, str]], none: str | None, encoder: Encoder | None, most_encoded: int | None
) -> Arrays:
    from threadpoolctl import threadpool_limits

    names = sorted({label for _, label in examples})
    # A name such as card_arrival or 续借 is one more example of its class, but not a fair one to test on.
    given = [(label, text, True) for text, label in examples]
    given += [(name, words, False) for name in names if name != none and (words := _words_of(name))]
    given.sort()
    texts = [text for _, text, _ in given]
    index = {name: place for place, name in enumerate(names)}
    labels = np.array([index[label] for label, _, _ in given])
    testable = np.array([real for _, _, real in given])
    testable &= np.bincount(labels, testable)[labels] > 1

    traits, folds = network.traits([_words_of(name).split() for name in names]), _folds(labels, testable)
    everything = encoded = np.arange(len(labels))
    if encoder and most_encoded and folds and most_encoded < len(labels):
        folds = [np.random.default_rng(0).permutation(folds[0])[: most_encoded // 2]]
        encoded = _to_encode(labels, folds[0], most_encoded)

    def by_wording(held: Any) -> Floats:
        rest = np.setdiff1d(everything, held)
        wording = Wording.learn(matrix[rest], labels[rest], traits)
        rows = [slice(*matrix.indptr[example : example + 2]) for example in held]
        return np.array([wording.scores(matrix.indices[row], matrix.data[row]) for row in rows])

    def by_meaning(held: Any, vectors: Floats) -> Floats:
        rest = ~np.isin(encoded, held)
        meaning = Meaning.learn(vectors[rest], labels[encoded[rest]], traits)
        parts = np.array_split(vectors[encoded.searchsorted(held)], 1 + len(held) // _SCORED_AT_ONCE)
        return np.concatenate([meaning.scores(part)[0] for part in parts])

    # The products are too small to share out, and on a busy machine threads that wait for each other cost dearly.
    with ThreadPoolExecutor(1) as beside, threadpool_limits(1):
        chosen = [clipped(texts[at]) for at in encoded]
        encoding = encoder and beside.submit(encoder.encode, chosen, upper_layers=True)
        matrix, arrays = vectorize(texts, han_sounds())
        scores = np.concatenate([np.empty((0, len(names), 2)), *map(by_wording, folds)])
        truth = labels[[example for fold in folds for example in fold]]
        arrays["labels"] = np.array(names)
        arrays |= asdict(Wording.learn(matrix, labels, traits))
        arrays["wording_mix"] = calibrate(scores, truth, _USUAL_MIX_OF_WORDING)
        if encoding:
            whole = beside.submit(Meaning.learn, vectors := encoding.result(), labels[encoded], traits)
            more = np.concatenate([scores[:0], *(by_meaning(fold, vectors) for fold in folds)])
            arrays |= asdict(whole.result())
            arrays["meaning_mix"] = calibrate(scores := np.dstack([scores, more]), truth, _USUAL_MIX_WITH_MEANING)
    chances = softmax(scores @ arrays["meaning_mix" if encoder else "wording_mix"])
    arrays["held_out_confidence"] = chances.max(axis=1)
    arrays["held_out_right"] = (chances.argmax(axis=1) == truth).astype(np.float32)
    return arrays


def _words_of(label: str) -> str:
    return " ".join(re.findall(r"[^\W\d_]{2,}", label.lower()))


def _folds(labels: Any, testable: Any) -> list[Any]:
    """Each class is dealt out over the folds like cards, so that holding one fold out never empties a class."""
    shuffled = np.random.default_rng(0).permutation(np.flatnonzero(testable))
    deck = shuffled[np.argsort(labels[shuffled], kind="stable")]
    folds = [deck[start::_FOLDS] for start in range(min(_FOLDS, len(deck)))]
    return [fold for before, fold in enumerate(folds) if before * len(fold) < _ENOUGH_HELD_OUT]


def _to_encode(labels: Any, held: Any, most: int) -> Any:
    """In order: those held out, and of the rest every class's first before any class's second."""
    shuffled = np.random.default_rng(0).permutation(np.setdiff1d(np.arange(len(labels)), held))
    rest = shuffled[np.argsort(labels[shuffled], kind="stable")]
    turns = np.arange(len(rest)) - labels[rest].searchsorted(labels[rest])
    return np.union1d(held, rest[np.argsort(turns, kind="stable")[: max(most - len(held), labels.max() + 1)]])
