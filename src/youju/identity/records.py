"""One tenant's records as arrays, and how alike any two of them are in each field."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from functools import cache, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import OSA, Postfix
from rapidfuzz.process import cpdist

from youju.identity.groups import id_order
from youju.identity.values import REST, Kind, is_reliable, likeness, spelling
from youju.pack.format import Identity

Numbers = NDArray[Any]
LONGEST_VALUE = 200
PERSONAL: tuple[Kind, ...] = ("name", "date", "sex")
"""These do not change, and people who live together do not share them."""
_INTERCHANGEABLE: tuple[Kind, ...] = ("name", "phone", "email", "address")


class Level(IntEnum):
    blank = 0
    same = 1
    close = 2
    alike = 3
    different = 4


class Vocabulary:
    """The values of one kind, numbered. Number 0 is the empty one."""

    def __init__(self, kind: Kind, values: set[str]) -> None:
        self.kind: Kind = kind
        ordered = sorted({"", *values})
        self.number = {value: number for number, value in enumerate(ordered)}
        self.texts = np.array(ordered, object)
        self.lengths = np.array([len(value) for value in ordered])
        self._latin = np.array([value.isascii() for value in ordered])
        self.partial = np.array([kind == "name" and value.endswith(REST) for value in ordered])
        self._likenesses = [likeness(kind, value) for value in ordered]
        # Names with the same letters are perhaps one name in the other order.
        shapes = ["".join(sorted(one)) for one in self._likenesses] if kind == "name" else self._likenesses
        numbered: dict[str, int] = {}
        self.shapes = np.array([numbered.setdefault(shape, len(numbered)) for shape in shapes])

    def compare(self, first: Numbers, second: Numbers) -> Numbers:
        levels = np.where((first > 0) & (second > 0), Level.same, Level.blank).astype(np.int8)
        unequal = np.flatnonzero((levels > 0) & (first != second))
        levels[unequal] = self._compare_unequal(first[unequal], second[unequal])
        # 王先生 tells nothing more of 王伟 than that he is not 李伟.
        for place in np.flatnonzero((levels > 0) & (self.partial[first] | self.partial[second])):
            one, other = (self._likenesses[side[place]].rstrip(REST) for side in (first, second))
            levels[place] = Level.blank if one.startswith(other) or other.startswith(one) else Level.different
        return levels

    def _compare_unequal(self, first: Numbers, second: Numbers) -> Numbers:
        texts = self.texts[first].tolist(), self.texts[second].tolist()
        edits = cpdist(*texts, scorer=OSA.distance, dtype=np.int32)
        shorter, longer = np.sort([self.lengths[first], self.lengths[second]], axis=0)
        close, alike = (edits == 1) & (longer >= 4), edits <= longer * 0.4
        confused = self.shapes[first] == self.shapes[second]
        if self.kind == "name":
            close &= self._latin[first] & self._latin[second]  # one character is all that tells two brothers apart
            for place in np.flatnonzero(confused):
                confused[place] = self._likenesses[first[place]] in self._likenesses[second[place]] * 2
        elif self.kind in ("address", "text"):
            shortened = cpdist(*texts, scorer=Postfix.similarity, dtype=np.int32) == np.maximum(shorter, 6)
            close |= shortened | (edits <= longer * 0.2)
        else:
            alike &= edits <= 2
        return np.select([close | confused, alike], [Level.close, Level.alike], Level.different)


class Column:
    def __init__(self, name: str, values: list[str], vocabulary: Vocabulary, is_key: bool) -> None:
        self.name, self.vocabulary, self.is_key = name, vocabulary, is_key
        self.kind: Kind = vocabulary.kind
        self.numbers = np.array([vocabulary.number[value] for value in values], np.int64)
        self.counts = np.bincount(self.numbers, minlength=len(vocabulary.texts))
        """How many records have each value."""
        self.reliable = np.array([is_key and is_reliable(self.kind, value) for value in values], bool)

    def text(self, place: int) -> str:
        return str(self.vocabulary.texts[self.numbers[place]])


class Records:
    def __init__(self, rules: Identity, rows: Mapping[str, Sequence[object]]) -> None:
        """`rows` gives each id's values, in the order of the rules' fields. Their own order makes no difference."""
        self.rules, self.ids = rules, sorted(rows, key=id_order)
        self.places = {id: place for place, id in enumerate(self.ids)}
        kinds: dict[str, Kind] = {**rules.keys, **rules.evidence}
        values: dict[str, list[str]] = {}
        for index, (name, kind) in enumerate(kinds.items()):
            spell = cache(partial(spelling, kind))
            stored = (rows[id][index] for id in self.ids)
            values[name] = ["" if value is None else spell(str(value))[:LONGEST_VALUE] for value in stored]
        vocabularies = {
            kind: Vocabulary(kind, {value for name in kinds if kinds[name] == kind for value in values[name]})
            for kind in set(kinds.values())
        }
        self.columns = [Column(name, values[name], vocabularies[kinds[name]], name in rules.keys) for name in kinds]
        for column in self.columns:
            column.reliable &= column.counts[column.numbers] <= rules.most_per_key
            for phones in (other for other in self.columns if column.is_key and other.kind == "phone"):
                column.reliable &= column.vocabulary.texts[column.numbers] != phones.vocabulary.texts[phones.numbers]

    def __len__(self) -> int:
        return len(self.ids)

    def compare(self, left: Numbers, right: Numbers) -> Numbers:
        """A level for each column and pair."""
        levels = np.zeros((len(self.columns), len(left)), np.int8)
        for row, column in zip(levels, self.columns, strict=True):
            row[:] = column.vocabulary.compare(column.numbers[left], column.numbers[right])
            if column.kind == "resident_id":  # with its check digit right, a number is no slip for another
                row[column.reliable[left] & column.reliable[right] & (row > Level.same)] = Level.different
            # Given names and surnames get swapped, as do two phones.
            for other in self.columns:
                if other is not column and other.kind == column.kind and column.kind in _INTERCHANGEABLE:
                    rest = np.flatnonzero((row != Level.same) & (row != Level.close))
                    crossed = column.vocabulary.compare(column.numbers[left[rest]], other.numbers[right[rest]])
                    row[rest[(crossed == Level.same) | (crossed == Level.close)]] = Level.close
        return levels

    def contradict(self, left: Numbers, right: Numbers) -> Numbers:
        """Whether each pair has two different reliable keys, or differs by more than a slip in what is personal."""
        found = np.zeros(len(left), bool)
        for levels, column in zip(self.compare(left, right), self.columns, strict=True):
            if column.is_key:
                found |= column.reliable[left] & column.reliable[right] & (levels != Level.same)
            elif column.kind in PERSONAL:
                found |= levels > Level.close
        return found

    def named_alike(self, left: Numbers, right: Numbers) -> Numbers:
        """Whether each pair gives a whole name, and the same one but for a slip."""
        levels = self.compare(left, right)[[column.kind == "name" for column in self.columns]]
        return np.isin(levels, [Level.same, Level.close]).sum(axis=0) >= max(len(levels), 1)

    def describe(self, levels: Sequence[int]) -> str:
        """Such as `same name, phone; different address`. It holds no value."""
        named: dict[int, list[str]] = {}
        for column, level in zip(self.columns, levels, strict=True):
            named.setdefault(level, []).append(column.name)
        return "; ".join(f"{Level(level).name} {', '.join(named[level])}" for level in sorted(named) if level)
