"""Known words, and a clause read from left to right against them."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from typing import Generic, TypeVar

from youju.pack.rules.lines import plain

Meaning = TypeVar("Meaning")
_MOST_SUGGESTED = 4


class RuleError(Exception):
    """Why a clause cannot be compiled."""


class Words(Generic[Meaning]):
    """`what` is the kind of thing that they name, and `where` the place to add one."""

    def __init__(self, what: str, where: str, entries: Iterable[tuple[Meaning, Iterable[str]]]) -> None:
        self.what, self.where = what, where
        self.meanings: dict[str, list[Meaning]] = {}
        for meaning, words in entries:
            for word in filter(None, map(plain, words)):
                if meaning not in self.meanings.setdefault(word, []):
                    self.meanings[word].append(meaning)

    def only(self, word: str) -> Meaning:
        if word not in self.meanings:
            raise self.unknown(word)
        if len(found := self.meanings[word]) > 1:
            raise RuleError(f"「{word}」 could be {' or '.join(f'`{one}`' for one in found)}; use a word for only one")
        return found[0]

    def unknown(self, text: str) -> RuleError:
        problem = f"「{text}」 is no {self.what} of this pack" if text else f"a {self.what} is missing"
        nearest = sorted(self.meanings, key=lambda word: -SequenceMatcher(None, text, word).ratio())
        known = f"the nearest are {'、'.join(nearest[:_MOST_SUGGESTED])}" if nearest else "it has none"
        return RuleError(f"{problem}; {known}. Add words {self.where}")


class Cursor:
    def __init__(self, text: str) -> None:
        self.rest = text

    def skip(self, pattern: str) -> str:
        found = re.match(pattern, self.rest)
        self.rest = self.rest[found.end() :] if found else self.rest
        return found[0] if found else ""

    def sees(self, words: Words[Meaning]) -> str:
        """The longest of the words that the rest starts with."""
        return max((word for word in words.meanings if self.rest.startswith(word)), key=len, default="")

    def word(self, words: Words[Meaning]) -> str:
        if not (word := self.sees(words)):
            raise words.unknown(self.rest)
        return self.skip(re.escape(word))

    def several(self, words: Words[Meaning], joiner: str) -> list[Meaning]:
        found = [words.only(self.word(words))]
        while self.skip(joiner):
            found.append(words.only(self.word(words)))
        return list(dict.fromkeys(found))
