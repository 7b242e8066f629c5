"""What the tagger sees of each character: the character, the words around it, and how familiar the pack finds it."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

import numpy as np
import rjieba
from numpy.typing import NDArray

from youju.understand.names.spans import TAGS

# Sentences are read joined by this, with nothing to tell the end of one from the start of a text.
BREAK = "\n"
CODES = 0x10000

_PARTS_OF_SPEECH = "nr nrt nrfg ns nt nz n v vn a ad an d t m q r p c f s i l j b z uj ul y e o eng x zg ng"
_PART_OF_SPEECH = {tag: number for number, tag in enumerate(_PARTS_OF_SPEECH.split(), 1)}
_PLACES_IN_WORD = 8
_WORDS = _PLACES_IN_WORD * (len(_PART_OF_SPEECH) + 1)
_FREQUENCIES = 8
# A count of occurrences, as one of a few levels.
_LEVELS = 6
_FAMILIARITY = np.array([0, 1, 2, 2, *[3] * 8, *[4] * 28, 5])
_PAIRS = 50_021
LATIN = re.compile("[a-z]+")
_ZEROS = str.maketrans("123456789", "0" * 9)

# One row for each kind of feature: how many values it takes, and how often training hides it.
_KINDS = {
    "character": (CODES, 0.2),
    "pair": (_PAIRS, 0.4),
    "part in names": (64, 0.15),
    "word": (_WORDS, 0.2),
    "word's frequency": (_PLACES_IN_WORD * _FREQUENCIES, 0.2),
    "guessed word": (_WORDS, 0.2),
    "familiar pairs": (_LEVELS**2, 0.15),
    "familiar pairs of sounds": (_LEVELS**2, 0.15),
    "familiar triples": (_LEVELS**2, 0.15),
    "familiar triples of sounds": (_LEVELS**2, 0.15),
    "known": (TAGS, 0.0),
}
_SIZES = [size for size, _ in _KINDS.values()]
_OFFSETS = np.cumsum([0, *_SIZES[:-1]], dtype=np.int32)[:, None]
FEATURES = sum(_SIZES)
DROPOUT = np.array([dropout for _, dropout in _KINDS.values()], np.float32)


@dataclass(frozen=True, slots=True)
class Alphabet:
    """For each code point, a number for its sound and one for the part that it plays in names.

    `latin` classes a Latin word as a name (N) or as one of the pack's words (W). Any other is unknown (U).
    """

    sounds: NDArray[np.uint16]
    kinds: NDArray[np.uint8]
    latin: Mapping[str, str]

    def codes(self, text: str) -> NDArray[np.int64]:
        """The text between two breaks on either side. All digits are alike, and a Latin word is only its class."""
        text = LATIN.sub(lambda word: self.latin.get(word[0], "U") * len(word[0]), text).translate(_ZEROS)
        padded = f"{BREAK * 2}{text}{BREAK * 2}".encode("utf-32-le", "replace")
        return np.minimum(np.frombuffer(padded, np.uint32), CODES - 1).astype(np.int64)

    def grams(self, codes: NDArray[np.int64]) -> NDArray[np.int64]:
        """Four rows of keys, for the pair and the triple that start at each character, as written and as spoken."""
        both = np.array([codes, self.sounds.take(codes)])
        pairs = both[:, :-2] << 16 | both[:, 1:-1]
        return np.concatenate([pairs, pairs << 16 | both[:, 2:]])


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """How often each pair and triple of characters, and of sounds, occurs in sentences outside any name."""

    keys: NDArray[np.int64]
    familiarity: NDArray[np.uint8]

    @classmethod
    def of(cls, sentences: Iterable[str], alphabet: Alphabet) -> Self:
        keys, counts = np.unique(alphabet.grams(alphabet.codes(BREAK.join(sentences))), return_counts=True)
        familiarity = _FAMILIARITY[np.minimum(counts, len(_FAMILIARITY) - 1)]
        # A last key above all others, so that every search lands somewhere.
        return cls(np.append(keys, 1 << 62), np.append(familiarity, 0).astype(np.uint8))

    def look_up(self, grams: NDArray[np.int64]) -> NDArray[np.uint8]:
        at = self.keys.searchsorted(grams)
        return self.familiarity.take(at) * (self.keys.take(at) == grams)


def describe(text: str, known: bytes, alphabet: Alphabet, vocabulary: Vocabulary) -> NDArray[np.int32]:
    """A column of feature numbers for each character. `known` tags the characters that spell a known name."""
    codes = alphabet.codes(text)
    grams = alphabet.grams(codes)
    seen = vocabulary.look_up(grams)
    before, own = seen * _LEVELS, codes[None, 2:-2]
    rows = (
        own,
        grams[:1, 2:] % _PAIRS * (seen[:1, 2:] > 1),
        alphabet.kinds.take(own),
        _words(text, guess=False),
        _words(text, guess=True)[:1],
        # What ends at a character and what starts at it, as one value.
        before[:2, 1:-1] + seen[:2, 2:],
        before[2:, :-2] + seen[2:, 2:],
        np.frombuffer(known, np.uint8)[None],
    )
    return np.concatenate(rows, dtype=np.int32) + _OFFSETS


def _words(text: str, *, guess: bool) -> NDArray[np.uint16]:
    """What the general dictionary makes of the text, with or without guessing at words that it lacks."""
    return np.frombuffer(b"".join(map(_word, rjieba.tag(text, guess))), np.uint16).reshape(-1, 2).T


@lru_cache(maxsize=20_000)
def _word(tagged: tuple[str, str]) -> bytes:
    word, tag = tagged
    part = _PART_OF_SPEECH.get(tag, 0)
    frequency = min((rjieba.suggest_freq(word).bit_length() + 1) // 2, _FREQUENCIES - 1) if rjieba.has_word(word) else 0
    places = {1: [0], 2: [1, 2], 3: [3, 4, 5]}.get(len(word)) or [6, *[4] * (len(word) - 2), 7]
    rows = [(part * _PLACES_IN_WORD + place, frequency * _PLACES_IN_WORD + place) for place in places]
    return np.array(rows, np.uint16).tobytes()
