"""The log of merges, which is the truth. Canonical ids follow from the merges that nothing has undone."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, tzinfo
from typing import Any, Literal

from youju.identity.groups import Groups, Pair

Event = Literal["merged", "rejected", "split", "lapsed", "lifted"]
"""A person `split` a merge; it `lapsed` because the records changed; a rejection or a split was `lifted`."""


@dataclass(frozen=True, slots=True)
class Entry:
    id: int
    event: Event
    first: str
    second: str
    reason: str
    score: float | None
    """That of a reviewed proposal. None for an automatic merge."""
    rules: int
    """The `version` in identity.yaml."""
    by: str
    at: datetime
    undoes: int | None

    @property
    def pair(self) -> Pair:
        return self.first, self.second


@dataclass(frozen=True, slots=True)
class Person:
    canonical: str
    sources: list[str]
    version: int
    """The id of the entry that last changed its sources; 0 if none has."""
    effective_at: datetime | None
    merges: list[Entry]
    """Those that hold it together."""
    history: list[Entry]
    """Every entry that names one of its sources."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """Of a run, for one object and tenant."""

    object: str
    tenant: str | None
    records: int
    people: int
    merged: int
    """By this run, as are `lapsed` and `proposed`."""
    lapsed: int
    proposed: int
    open_reviews: int
    waiting: int


def entry_of(row: Any, zone: tzinfo) -> Entry:
    id, _, _, _, event, first, second, reason, score, rules, by, at, undoes = row
    return Entry(id, event, first, second, reason, score, rules, by, datetime.fromtimestamp(at, zone), undoes)


def standing(entries: list[Entry], *events: Event) -> list[Entry]:
    undone = {entry.undoes for entry in entries if entry.undoes}
    return [entry for entry in entries if entry.event in events and entry.id not in undone]


def groups_of(entries: list[Entry]) -> Groups:
    return Groups(_pairs(standing(entries, "merged")), _pairs(standing(entries, "rejected", "split")))


def person_of(id: str, entries: list[Entry]) -> Person:
    groups = groups_of(entries)
    sources = groups.members().get(groups.of(id), [id])
    own = set(sources)
    history = [entry for entry in entries if not own.isdisjoint(entry.pair)]
    last = next((entry for entry in reversed(history) if entry.event in ("merged", "split", "lapsed")), None)
    return Person(sources[0], sources, last.id if last else 0, last and last.at, standing(history, "merged"), history)


def _pairs(entries: Iterable[Entry]) -> Iterable[Pair]:
    return (entry.pair for entry in entries)
