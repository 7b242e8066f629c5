"""What the tagger sees of each character: the character, the words around it, and how familiar the pack finds it."""

import re
from collections.abc import Iterable, Sequence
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
_FREQUENCIES = 8
_FAMILIARITY = np.array([0, 1, 2, 2, *[3] * 8, *[4] * 28, 5])
_PAIRS = 1 << 15
_LATIN = re.compile("[a-z]+")

# One column for each kind of feature, and how many values it takes.
_COLUMNS = {
    "character": CODES,
    "pair": _PAIRS,
    "kind": 64,
    "word": _PLACES_IN_WORD * (len(_PART_OF_SPEECH) + 1),
    "frequency": _PLACES_IN_WORD * _FREQUENCIES,
    "guessed word": _PLACES_IN_WORD * (len(_PART_OF_SPEECH) + 1),
    "familiar pairs": 36,
    "familiar triples": 36,
    "familiar sound pairs": 36,
    "familiar sound triples": 36,
    "known": TAGS,
}
_OFFSETS = np.cumsum([0, *_COLUMNS.values()])[:-1].astype(np.int32)
FEATURES = sum(_COLUMNS.values())
COLUMNS = list(_COLUMNS)


@dataclass(frozen=True, slots=True)
class Alphabet:
    """For each code point, a number for its sound and one for the part that it plays in names."""

    sounds: NDArray[np.uint16]
    kinds: NDArray[np.uint8]
    latin_names: frozenset[str]

    def codes(self, text: str) -> NDArray[np.int64]:
        """The text between two breaks on either side. A Latin word keeps no spelling, only whether it is a name."""
        text = _LATIN.sub(lambda word: ("N" if word[0] in self.latin_names else "W") * len(word[0]), text)
        padded = f"{BREAK * 2}{text}{BREAK * 2}".encode("utf-32-le", "replace")
        return np.minimum(np.frombuffer(padded, np.uint32), CODES - 1).astype(np.int64)

    def grams(self, codes: NDArray[np.int64]) -> NDArray[np.int64]:
        """Four rows of keys, for the pair and the triple that start at each character, as written and as spoken."""
        both = np.array([codes, self.sounds[codes]])
        both[1] += 0xD800  # where no character is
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
        return self.familiarity[at] * (self.keys[at] == grams)


def describe(text: str, known: Sequence[int], alphabet: Alphabet, vocabulary: Vocabulary) -> NDArray[np.int32]:
    """A row of feature numbers for each character. `known` tags the characters that spell a known name."""
    codes = alphabet.codes(text)
    grams = alphabet.grams(codes)
    seen = vocabulary.look_up(grams)
    table = np.empty((len(_COLUMNS), len(text)), np.int32)
    table[0] = codes[2:-2]
    table[1] = grams[0, 2:] * 40503 % 1000003 % _PAIRS * (seen[0, 2:] > 1)
    table[2] = alphabet.kinds[codes[2:-2]]
    table[3:5] = _words(text, guess=False)
    table[5] = _words(text, guess=True)[0]
    table[6:8] = seen[:2, 1:-1] * 6 + seen[:2, 2:]
    table[8:10] = seen[2:, :-2] * 6 + seen[2:, 2:]
    table[10] = known
    return table.T + _OFFSETS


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
