"""What the classifier sees of a text: its characters and words, how they sound, and which of them occur together."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from zlib import crc32

_TOKEN = re.compile(r"[a-z]+|0+|[^\s\ud800-\udfff]")
_DIGIT = re.compile(r"\d")
_SYLLABLE = re.compile(r"(?:[zcs]h|[b-df-hj-np-tw-z])?[aeiouv]{1,3}(?:(?:ng|n|r)(?![aeiouv]))?")

FIRST_HAN, LAST_HAN = 0x4E00, 0x9FFF
_EDGE = 100  # characters kept at each end of a long message
_STEM = 5  # letters of a word that stand for all its forms
_REACH = 6  # tokens between the two of a pair


def clipped(text: str) -> str:
    """A long message's request is at its start or its end, and the rest only costs time."""
    return text if len(text) <= 2 * _EDGE else f"{text[:_EDGE]} {text[-_EDGE:]}"


def han_sounds() -> list[str]:
    """The usual toneless reading of each character from FIRST_HAN. Kept with the weights, as pypinyin is large."""
    from pypinyin.pinyin_dict import pinyin_dict

    readings = (pinyin_dict.get(code, "").partition(",")[0] for code in range(FIRST_HAN, LAST_HAN + 1))
    return [unicodedata.normalize("NFD", reading).encode("ascii", "ignore").decode() for reading in readings]


class Features:
    def __init__(self, sounds: Iterable[str]) -> None:
        self._sounds: Mapping[str, str] = {chr(code): sound for code, sound in enumerate(sounds, FIRST_HAN) if sound}
        self._syllables = frozenset(self._sounds.values())

    def of(self, text: str) -> dict[int, float]:
        """The hash of each feature, with the weight of its kind."""
        return {
            crc32(feature.encode(), kind): weight
            for kind, (weight, features) in enumerate(self._kinds(text))
            for feature in features
        }

    def _kinds(self, text: str) -> Iterator[tuple[float, Iterable[str]]]:
        # A number keeps only its length: that tells a phone number from a date, and memorises neither.
        tokens: list[str] = _TOKEN.findall(_DIGIT.sub("0", clipped(text)))
        sounds = [sound for token in tokens for sound in self._spoken(token)]
        words = [token for token in tokens if "a" <= token[0] <= "z"]
        if len(words) > 1 and all(map(self._as_pinyin, words)):
            tokens, words = [token for token in tokens if token not in words], []  # only their sounds mean anything
        yield 1.0, tokens
        yield 0.8, _neighbours(tokens)
        yield 0.3, _pairs([token[:_STEM] for token in tokens])
        yield 0.4, sounds
        yield 0.5, _neighbours(sounds)
        yield 0.7, [word[:4] for word in words]
        yield 0.3, _pieces(words, 2)
        yield 0.55, _pieces(words, 3) + _pieces(words, 4)

    def _spoken(self, token: str) -> list[str]:
        """账号, its homophone 帐号 and a typed zhanghao all give zhang, hao."""
        return [sound] if (sound := self._sounds.get(token)) else self._as_pinyin(token) or [token[:_STEM]]

    def _as_pinyin(self, word: str) -> list[str]:
        syllables: list[str] = _SYLLABLE.findall(word)
        return syllables if "".join(syllables) == word and self._syllables.issuperset(syllables) else []


def _neighbours(tokens: list[str]) -> list[str]:
    return [f"{left} {right}" for left, right in pairwise(["", *tokens, ""])]


def _pairs(tokens: list[str]) -> list[str]:
    """In either order, so that 快递没到 and 没到快递 are alike."""
    return [
        f"{left} {right}" if left < right else f"{right} {left}"
        for start, left in enumerate(tokens, 1)
        for right in tokens[start : start + _REACH]
    ]


def _pieces(words: list[str], size: int) -> list[str]:
    return [f" {word} "[start : start + size] for word in words for start in range(len(word) + 3 - size)]
