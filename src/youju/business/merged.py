"""Merged ids, which Youju holds and the customer's database is handed as one parameter."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

from youju.lazy import lazy


@dataclass(frozen=True)
class Merged:
    canonical: Mapping[str, str]
    """For each id that is not its own canonical id, that one."""

    def group_of(self, id: str) -> list[str]:
        """The canonical id first."""
        head = self.canonical.get(id, id)
        return [head, *self._others.get(head, ())]

    @lazy
    def _others(self) -> dict[str, list[str]]:
        others: dict[str, list[str]] = {}
        for id, head in self.canonical.items():
            others.setdefault(head, []).append(id)
        return others

    @lazy
    def as_object(self) -> str:
        return json.dumps(self.canonical, ensure_ascii=False, separators=(",", ":"))

    @lazy
    def as_pairs(self) -> str:
        return json.dumps(list(self.canonical.items()), ensure_ascii=False, separators=(",", ":"))
