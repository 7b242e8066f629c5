"""Records joined into groups."""

from collections import defaultdict
from collections.abc import Iterable

Pair = tuple[str, str]


def in_order(first: str, second: str) -> Pair:
    """The shorter id comes first, so numbers sort as numbers."""
    return (first, second) if (len(first), first) <= (len(second), second) else (second, first)


class Groups:
    """A group is named by its least id, so the names depend on which links there are, and never on their order."""

    def __init__(self, links: Iterable[Pair] = ()) -> None:
        self._above: dict[str, str] = {}
        for first, second in links:
            self.join(first, second)

    def of(self, id: str) -> str:
        above = self._above
        while (parent := above.get(id)) is not None:
            above[id] = id = above.get(parent, parent)
        return id

    def between(self, first: str, second: str) -> Pair:
        return in_order(self.of(first), self.of(second))

    def join(self, first: str, second: str) -> bool:
        """False if they were one group already."""
        least, other = self.between(first, second)
        if least != other:
            self._above[other] = least
        return least != other

    def canonical(self) -> dict[str, str]:
        """For each id that does not name its group, the one that does."""
        return {id: self.of(id) for id in self._above}

    def members(self) -> dict[str, list[str]]:
        """Those of each group of two or more."""
        others: defaultdict[str, list[str]] = defaultdict(list)
        for id, name in self.canonical().items():
            others[name].append(id)
        return {name: [name, *sorted(ids, key=lambda id: (len(id), id))] for name, ids in others.items()}
