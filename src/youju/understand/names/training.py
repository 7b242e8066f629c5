"""From a pack's examples to the arrays that a spotter is made of."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import asdict
from random import Random
from typing import TypedDict

import numpy as np
import yaml

from youju.understand.cache import Arrays
from youju.understand.names.features import BREAK, CODES, COLUMNS, FEATURES, Alphabet, Vocabulary, describe
from youju.understand.names.inventor import Inventor, Lexicon
from youju.understand.names.descent import fit
from youju.understand.names.samples import Sampler, frames
from youju.understand.names.spans import PERSON, PLACE

_FOLDS = 5
# How many samples come from examples with a mark, from those without, and from the lexicon's frames.
_MARKED, _UNMARKED, _FRAMES = 20_000, 16_000, 7_000
_DROPOUT = {"character": 0.1, "pair": 0.3, "known": 0.0, "": 0.1}


class Inputs(TypedDict):
    sentences: list[str]
    plain: list[str]
    suffixes: list[str]
    lexicon: str


def names(inputs: Inputs) -> Arrays:
    lexicon = {key: entries.split() for key, entries in yaml.safe_load(inputs["lexicon"]).items()}
    sentences, plain, suffixes = inputs["sentences"], inputs["plain"], inputs["suffixes"]
    random = Random(0)
    sounds = _sounds()
    alphabet = _alphabet(lexicon, suffixes, sounds)
    shapes = list(frames(lexicon["frames"]))
    ordinary = [
        *shapes,
        *(word for key in ("not_people", "not_places", "times", "lookalikes", "asides") for word in lexicon[key]),
    ]
    sampler = Sampler(Inventor(lexicon, suffixes, sounds, BREAK.join([*sentences, *ordinary]), random), random)

    def vocabulary(without: int | None = None) -> Vocabulary:
        kept = (
            each for group in (sentences, plain, ordinary) for at, each in enumerate(group) if at % _FOLDS != without
        )
        return Vocabulary.of(kept, alphabet)

    # Each fold is read with the vocabulary of the others, so it has as many new words as a real question will.
    tables, tags = [], []
    for fold in range(_FOLDS):
        own = sentences[fold::_FOLDS]
        marked = [each for each in own if PERSON in each or PLACE in each]
        unmarked = [each for each in own if PERSON not in each and PLACE not in each]
        chosen = [
            *_repeated(marked, _MARKED // _FOLDS, random),
            *_repeated(unmarked, _UNMARKED // _FOLDS, random),
            *_repeated(shapes, _FRAMES // _FOLDS, random),
            *ordinary[fold::_FOLDS],
        ]
        samples = [*map(sampler.marked, chosen), *map(sampler.plain, plain[fold::_FOLDS])]
        text = "".join(BREAK + sample.text for sample in samples)
        known = bytearray().join(b"\0" + sample.known for sample in samples)
        tables.append(describe(text, known, alphabet, vocabulary(without=fold)))
        tags += [b"\0" + sample.tags for sample in samples]

    dropout = np.array([_DROPOUT.get(column, _DROPOUT[""]) for column in COLUMNS], np.float32)
    table = np.concatenate(tables)
    # Most characters and pairs never occur; they share one vector of zeros.
    used = np.flatnonzero(np.bincount(table.ravel()))
    rows = np.zeros(FEATURES, np.int32)
    rows[used] = np.arange(1, len(used) + 1)
    starts = np.cumsum([0, *map(len, tags)])[:-1]
    network = fit(rows[table], np.frombuffer(b"".join(tags), np.uint8), starts, dropout)
    letters = {
        "sounds": alphabet.sounds,
        "kinds": alphabet.kinds,
        "latin_names": np.array(sorted(alphabet.latin_names)),
    }
    return {"rows": rows} | asdict(network) | asdict(vocabulary()) | letters


def _repeated(sentences: Sequence[str], count: int, random: Random) -> list[str]:
    """About `count` sentences, with each used equally often and no more than it can bear."""
    if not sentences:
        return []
    times, rest = divmod(min(count, 40 * len(sentences)), len(sentences))
    return [*sentences] * times + random.sample(sentences, rest)


def _sounds() -> dict[str, str]:
    """Each character's pinyin, without the tones and the distinctions that many accents lack."""
    from pypinyin.pinyin_dict import pinyin_dict

    def blurred(readings: str) -> str:
        toneless = unicodedata.normalize("NFD", readings.partition(",")[0]).encode("ascii", "ignore").decode()
        return re.sub("(?<=[zcs])h|(?<=[ie]n)g", "", toneless)

    return {chr(code): blurred(readings) for code, readings in pinyin_dict.items() if 0x4E00 <= code <= 0x9FFF}


def _alphabet(lexicon: Lexicon, suffixes: Sequence[str], sounds: dict[str, str]) -> Alphabet:
    numbers = {sound: number for number, sound in enumerate(sorted(set(sounds.values())), 128)}
    spoken = np.minimum(np.arange(CODES), 127).astype(np.uint16)
    spoken[[ord(character) for character in sounds]] = [numbers[sound] for sound in sounds.values()]
    groups = (
        sounds,
        lexicon["common_surnames"],
        lexicon["rare_surnames"],
        lexicon["given_characters"],
        lexicon["place_characters"],
        [suffix[-1] for suffix in suffixes],
    )
    kinds = np.zeros(CODES, np.uint8)
    for bit, group in enumerate(groups):
        kinds[[min(ord(character), CODES - 1) for character in group]] |= 1 << bit
    return Alphabet(spoken, kinds, frozenset(lexicon["latin_names"]))
