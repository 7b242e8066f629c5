"""From a pack's examples to the arrays that a spotter is made of."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from random import Random
from typing import TypedDict

import numpy as np
from numpy.typing import NDArray

from youju.understand.cache import Arrays
from youju.understand.names.descent import fit
from youju.understand.names.features import BREAK, CODES, DROPOUT, FEATURES, LATIN, Alphabet, Vocabulary, describe
from youju.understand.names.inventor import Inventor, Lexicon, read_lexicon
from youju.understand.names.samples import MARK, Sampler
from youju.understand.names.spans import PERSON, PLACE

_FOLDS = 5
# How many samples come from examples with a mark, from those without, and from the lexicon's frames. These are caps, so
# a larger pack takes no longer to learn.
_MARKED, _UNMARKED, _FRAMES, _PLAIN = 17_000, 15_000, 5_000, 1_500
# A pack with fewer examples than this has the difference made up with babble.
_ENOUGH = 5_000
_NO_NAMES = ("someone", "somewhere", "time", "lookalike", "aside")


class Inputs(TypedDict):
    sentences: list[str]
    plain: list[str]
    suffixes: list[str]
    lexicon: str


def name_tagger(inputs: Inputs) -> Arrays:
    sentences, plain, suffixes = inputs["sentences"], inputs["plain"], inputs["suffixes"]
    lexicon, sounds, random = read_lexicon(inputs["lexicon"]), _sounds(), Random(0)
    alphabet = _alphabet(lexicon, suffixes, sounds, BREAK.join([*sentences, *plain]))
    marks = [str.maketrans({"P": PERSON, "L": PLACE, "N": either}) for either in (PERSON, PLACE)]
    frames = [frame.translate(table) for frame in lexicon["frame"] for table in marks]
    generic = [*frames, *(word for key in _NO_NAMES for word in lexicon[key])]
    inventor = Inventor(lexicon, suffixes, sounds, BREAK.join([*sentences, *generic]), random)
    sampler = Sampler(inventor, suffixes, random)

    # Each fold is read with the vocabulary of the others, so it has as many new words as a real question will.
    tables: list[NDArray[np.int32]] = []
    tags: list[bytes] = []
    for fold in range(_FOLDS):
        others = [each for at, each in enumerate([*sentences, *plain]) if at % _FOLDS != fold]
        own = sentences[fold::_FOLDS]
        own_plain = plain[(fold - len(sentences)) % _FOLDS :: _FOLDS]
        chosen = [
            *_repeated([each for each in own if MARK.search(each)], _MARKED // _FOLDS, random),
            *_repeated([each for each in own if not MARK.search(each)], _UNMARKED // _FOLDS, random),
            *_repeated(frames, _FRAMES // _FOLDS, random),
            *generic[fold::_FOLDS],
            *(inventor.draw("babble") for _ in range(_ENOUGH // _FOLDS - len(own))),
        ]
        samples = [
            *map(sampler.marked, chosen),
            *map(sampler.misleading, [each for each in chosen if MARK.search(each)][::20]),
            *map(sampler.plain, own_plain[: _PLAIN // _FOLDS]),
        ]
        text = "".join(BREAK + sample.text for sample in samples)
        known = b"".join(b"\0" + sample.known for sample in samples)
        tables.append(describe(text, known, alphabet, Vocabulary.of([*others, *generic], alphabet)).T)
        tags += [b"\0" + sample.tags for sample in samples]

    # Most characters and pairs never occur; they share the first vector, which stays zero.
    table = np.ascontiguousarray(np.concatenate(tables))
    occurs = np.bincount(table.ravel(), minlength=FEATURES) > 0
    rows = (occurs.cumsum() * occurs).astype(np.int32)
    starts = np.cumsum([0, *map(len, tags)])[:-1]
    network = fit(rows[table], np.frombuffer(b"".join(tags), np.uint8), starts, DROPOUT)
    vocabulary = Vocabulary.of([*sentences, *plain, *generic], alphabet)
    latin = np.array(list(alphabet.latin.items()))
    # A missed name costs more than a false one, but only a tagger that knows the pack's words can afford to be bold.
    prior = np.interp([len(sentences)], (0, _ENOUGH), (1.0, 3.5))
    return asdict(network) | asdict(vocabulary) | asdict(alphabet) | {"rows": rows, "latin": latin, "prior": prior}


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


def _alphabet(lexicon: Lexicon, suffixes: Sequence[str], sounds: dict[str, str], text: str) -> Alphabet:
    # Sounds are numbered among the surrogates, where no character is, so that one vocabulary can hold both.
    numbers = {sound: number for number, sound in enumerate(sorted(set(sounds.values())), 0xD800 + 128)}
    spoken = (np.minimum(np.arange(CODES), 127) + 0xD800).astype(np.uint16)
    spoken[[ord(character) for character in sounds]] = [numbers[sound] for sound in sounds.values()]
    groups = (
        sounds,
        lexicon["common_surname"],
        lexicon["rare_surname"],
        [*lexicon["usual_character"], *lexicon["given_character"]],
        lexicon["place_character"],
        [suffix[-1] for suffix in suffixes],
    )
    kinds = np.zeros(CODES, np.uint8)
    for bit, group in enumerate(groups):
        kinds[[min(ord(character), CODES - 1) for character in group]] |= 1 << bit
    # A word that occurs once stays unknown, to show the tagger that such words are seldom names.
    words = Counter(LATIN.findall(text))
    latin = dict.fromkeys(lexicon["latin_name"], "N") | {word: "W" for word, count in words.items() if count > 1}
    return Alphabet(spoken, kinds, latin)
