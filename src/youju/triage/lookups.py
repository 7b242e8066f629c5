"""From what somebody typed to one record in a reader's scope. There is never a guess between two."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from youju.business.directory import Directory
from youju.business.guard import plain_text
from youju.business.reader import Reader
from youju.pack.triage import KEY, SEPARATORS
from youju.triage.records import queries_of, text_of
from youju.understand.likeness import stem
from youju.understand.text import normalize

_NO_SEPARATORS = dict.fromkeys(map(ord, SEPARATORS))
_WORD = "[a-z0-9]+(?:[-_.–—][a-z0-9]+)*"
_WORDS = re.compile(f"{_WORD}(?: {_WORD})*")
_LETTERS_AND_DIGITS = re.compile("[a-z].*[0-9]|[0-9].*[a-z]")
_WORDS_OF_A_CODE, _MOST_CODES, _LONGEST_NAME, _SHORTEST_NUMBER, _AT_ONCE = 3, 30, 200, 7, 100
_Named = dict[str, dict[str, list[str]]]
"""By a spelling, the names of each key that has it."""


@dataclass(frozen=True, slots=True)
class Found:
    key: str | None = None
    name: str = ""
    doubt: str = ""
    """In the pack's words, why what was typed gives no record."""


def squeezed(text: str) -> str:
    return normalize(text).translate(_NO_SEPARATORS)


def look_up(reader: Reader, records: Sequence[Mapping[str, str]]) -> list[dict[str, Found]]:
    """For the fields of each record, the result of each look-up that had anything to go by."""
    found: list[dict[str, Found]] = [{} for _ in records]
    for name in queries_of(reader.bundle).names:
        finder = _Finder(reader, name)
        for start in range(0, len(records), _AT_ONCE):
            for results, one in zip(found[start:], finder.find(records[start : start + _AT_ONCE]), strict=False):
                results |= {name: one} if one else {}
    return found


class _Finder:
    def __init__(self, reader: Reader, name: str) -> None:
        triage = queries_of(reader.bundle)
        self._reader, self._rules, self._query = reader, triage.rules, triage.names[name]
        self._declared = triage.rules.lookups[name]
        self._entity = reader.bundle.catalog.entities[self._declared.entity]
        self._suffixes = [squeezed(suffix) for suffix in self._entity.suffixes]
        aliases = reader.bundle.content.terms.aliases.get(self._declared.entity, {})
        self._aliases = {stem(squeezed(alias), self._suffixes): name for alias, name in aliases.items()}

    def find(self, records: Sequence[Mapping[str, str]]) -> list[Found | None]:
        typed = [fields.get(self._declared.from_, "")[:_LONGEST_NAME] for fields in records]
        within = [
            self._names_in(text or text_of(fields, self._rules)) if self._declared.in_text else []
            for text, fields in zip(typed, records, strict=True)
        ]
        named = self._read([*typed, *(name for names in within for name in names)])
        return [self._choose(text, names, named) for text, names in zip(typed, within, strict=True)]

    def _choose(self, typed: str, within: list[str], named: _Named) -> Found | None:
        fitting = self._fitting(typed, named) or self._numbered(typed)
        fitting = fitting or {key: name for one in within for key, name in self._fitting(one, named).items()}
        if len(fitting) == 1:
            return Found(*fitting.popitem())
        if not typed:
            return None
        phrase = "triage_several" if fitting else "triage_none"
        return Found(doubt=self._reader.bundle.say(phrase, label=self._entity.label, typed=plain_text(typed, 40)))

    def _fitting(self, typed: str, named: _Named) -> dict[str, str]:
        """A name that is just as typed comes before one that is spelt otherwise, and that before any alias."""
        spelt = [one for spelling in self._spellings(typed) for one in named.get(spelling, {}).items()]
        exact = [(key, names) for key, names in spelt if normalize(typed) in map(normalize, names)]
        meant = named.get(squeezed(self._alias(typed)), {}).items()
        return {key: plain_text(names[0]) for key, names in exact or spelt or meant}

    def _numbered(self, typed: str) -> dict[str, str]:
        digits = re.sub(r"^\+?86(?=\d{11}$)", "", squeezed(typed))
        if not (self._entity.numbers and digits.isdecimal() and len(digits) >= _SHORTEST_NUMBER):
            return {}
        records = Directory(self._reader).numbered(kind := self._declared.entity, digits, tail=False)
        return {str(record.row.keys[kind]): record.name for record in records}

    def _read(self, typed: Sequence[str]) -> _Named:
        spellings = {one for text in set(typed) for one in (*self._spellings(text), squeezed(self._alias(text)))} - {""}
        named: _Named = {}
        if spellings and self._reader.may_run(self._query):
            result = self._reader.run(self._query, {"spellings": sorted(spellings)})
            for row in () if result.cut else result.rows:  # in a cut list, a namesake may be missing
                names = [row.facts[field].value for field in self._entity.names if row.facts[field].value]
                for name in names:
                    named.setdefault(squeezed(name), {})[row.facts[KEY].value] = names
        return named

    def _spellings(self, typed: str) -> list[str]:
        core = stem(squeezed(typed), self._suffixes)
        return [core + suffix for suffix in ("", *self._suffixes)] if core else []

    def _alias(self, typed: str) -> str:
        return self._aliases.get(stem(squeezed(typed), self._suffixes), "")

    def _names_in(self, text: str) -> list[str]:
        """A code is taken whole, so KY-75A-2 does not hold KY-75A."""
        text = normalize(text)
        runs = [run.split() for run in _WORDS.findall(text)]
        joined = (
            " ".join(words[start:end])
            for words in runs
            for start in range(len(words))
            for end in range(start + 1, min(start + _WORDS_OF_A_CODE, len(words)) + 1)
        )
        codes = [one for one in joined if _LETTERS_AND_DIGITS.search(one) or self._alias(one)]
        return codes[:_MOST_CODES] + [
            alias for alias in self._aliases if not alias.isascii() and alias in squeezed(text)
        ]
