"""Records joined into groups, and groups that must stay apart."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

Pair = tuple[str, str]


@dataclass(frozen=True, slots=True)
class Link:
    first: str
    second: str
    reason: str
    score: float | None = None
    """The chance that they are one person. None where a key settled it."""

    @property
    def pair(self) -> Pair:
        return self.first, self.second


def id_order(id: str) -> tuple[int, str]:
    """The shorter id comes first, so numbers sort as numbers."""
    return len(id), id


class Groups:
    """A group is named by its least id, so the names depend on which links there are, and never on their order."""

    def __init__(self, links: Iterable[Pair] = (), apart: Iterable[Pair] = ()) -> None:
        self._above: dict[str, str] = {}
        self._shunned: dict[str, list[str]] = {}
        for first, second in links:
            self.join(first, second)
        for first, second in apart:
            self.keep_apart(first, second)

    def of(self, id: str) -> str:
        above = self._above
        while (parent := above.get(id)) is not None:
            grandparent = above[id] = above.get(parent, parent)
            id = grandparent
        return id

    def between(self, first: str, second: str) -> Pair:
        one, other = self.of(first), self.of(second)
        return (one, other) if id_order(one) <= id_order(other) else (other, one)

    def are_apart(self, first: str, second: str) -> bool:
        one, other = self.of(first), self.of(second)
        return other in self._shunned and any(self.of(id) == other for id in self._shunned.get(one, ()))

    def in_question(self, first: str, second: str) -> bool:
        """Whether they are neither one group nor kept apart."""
        return self.of(first) != self.of(second) and not self.are_apart(first, second)

    def join(self, first: str, second: str) -> None:
        least, other = self.between(first, second)
        if least != other:
            self._above[other] = least
            if other in self._shunned:
                self._shunned.setdefault(least, []).extend(self._shunned.pop(other))

    def keep_apart(self, first: str, second: str) -> None:
        self._shunned.setdefault(self.of(first), []).append(second)
        self._shunned.setdefault(self.of(second), []).append(first)

    def canonical(self) -> dict[str, str]:
        """For each id that does not name its group, the one that does."""
        return {id: self.of(id) for id in self._above}

    def members(self) -> dict[str, list[str]]:
        """Those of each group of two or more."""
        others: defaultdict[str, list[str]] = defaultdict(list)
        for id, name in self.canonical().items():
            others[name].append(id)
        return {name: [name, *sorted(ids, key=id_order)] for name, ids in others.items()}
