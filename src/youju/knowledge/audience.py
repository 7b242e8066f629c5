"""Which documents a question may be answered from, and which of them stand closest to it."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from typing import Self

from youju.knowledge.query import any_of
from youju.knowledge.revision import Link, Revision
from youju.lazy import lazy
from youju.understand.text import bare, normalize

Keys = Mapping[str, frozenset[str]]
_NUMBERED = re.compile(r"v?([0-9]+(?:\.[0-9]+)*?)((?:\.0)*)版?")


@dataclass(frozen=True, slots=True)
class Audience:
    """Many documents share one, so that filtering costs little however many there are."""

    collections: frozenset[str]
    roles: frozenset[str]
    agents: frozenset[str]
    facets: tuple[tuple[str, frozenset[str]], ...]
    links: frozenset[Link]
    first: date
    last: date

    @classmethod
    def of(cls, revision: Revision) -> Self:
        about = revision.about
        return cls(
            frozenset(about.collections),
            frozenset(about.roles),
            frozenset(about.agents),
            tuple((name, frozenset(values)) for name, values in sorted(about.facets.items())),
            frozenset(revision.links),
            about.valid_from or date.min,
            about.valid_until or date.max,
        )

    def competes_with(self, other: "Audience") -> bool:
        """Whether one question can reach both, with neither the closer."""
        ours, theirs = dict(self.facets), dict(other.facets)
        lists = zip(
            (self.collections, self.roles, self.agents), (other.collections, other.roles, other.agents), strict=True
        )
        records = [{(link.kind, link.key) for link in one.links} for one in (self, other)]
        return (
            all(_meet(*pair) for pair in lists)
            and max(self.first, other.first) <= min(self.last, other.last)
            and ours.keys() == theirs.keys()
            and all(ours[name] & theirs[name] for name in ours)
            and bool(records[0] & records[1] or not any(records))
        )


@dataclass(frozen=True)
class Standpoint:
    """Who asks, through which tool, and when."""

    role: str
    day: date
    agent: str | None = None
    collections: frozenset[str] = frozenset()
    scope: Keys = field(default_factory=dict[str, frozenset[str]])
    find_home: Callable[[], Keys] = dict
    """The records that the asker belongs to, and those above them. It is called only if a document has links."""
    elsewhere: frozenset[str] = frozenset()
    """The entities of which the question names a record. Such a question is not about the asker's own."""

    @lazy
    def home(self) -> Keys:
        return self.find_home()

    def admits(self, audience: Audience) -> bool:
        return (
            audience.first <= self.day <= audience.last
            and (not audience.roles or self.role in audience.roles)
            and (not audience.agents or self.agent in audience.agents)
            and _meet(audience.collections, self.collections)
        )


class Narrowing:
    """The facets' values and the linked records that the asker's messages name. A later message overrules."""

    def __init__(
        self,
        messages: Sequence[str],
        among: Collection[Audience],
        labels: Mapping[str, str],
        aliases: Mapping[str, str],
    ) -> None:
        values = {(name, value) for one in among for name, values in one.facets for value in values}
        links = {link for one in among for link in one.links}
        self.facets: dict[str, set[str]] = {}
        self.named: set[Link] = set()
        self.rests: list[str] = []
        """Each message without the facets' values."""
        for text in map(normalize, messages):
            for alias in (one for one in aliases if one in text and _core(aliases[one]) not in bare(text)):
                if any(_core(value) == _core(aliases[alias]) for _, value in values):
                    text = text.replace(alias, f" {normalize(aliases[alias])} ")
            said: dict[str, set[str]] = {}
            letters = bare(text)
            likely = [(name, value) for name, value in values if _core(value) in letters]
            # The longest first, so that PT10 Pro is not also PT10.
            for name, value in sorted(likely, key=lambda pair: (-len(pair[1]), pair)):
                text, count = _spelling(value, normalize(labels.get(name, name))).subn(" ", text)
                if count:
                    said.setdefault(name, set()).update(_alike(name, value, likely))
            # Another model has versions of its own.
            changed = {name for name, values in said.items() if self.facets.get(name, values) != values}
            kept = list(labels)[: min((at for at, name in enumerate(labels) if name in changed), default=None)]
            self.facets = {name: self.facets[name] for name in kept if name in self.facets} | said
            self.named = {link for link in links if any(name in text for name in link.called)} or self.named
            self.rests.append(re.sub(any_of([*map(normalize, labels.values())]), " ", text) if said else text)

    def closeness(self, audience: Audience, standpoint: Standpoint) -> tuple[int, int] | None:
        """By its links, and then by its facets. None if it does not hold for this question."""
        said = [values & self.facets[name] for name, values in audience.facets if name in self.facets]
        if not all(said):
            return None
        if not audience.links:
            return 0, len(said)
        ties = [tie for link in audience.links if (tie := self._tie(link, standpoint)) is not None]
        return (max(ties), len(said)) if ties else None

    def _tie(self, link: Link, standpoint: Standpoint) -> int | None:
        if link in self.named:
            return 2
        if link.kind in standpoint.elsewhere or any(other.kind == link.kind for other in self.named):
            return None
        home, owners = standpoint.home.get(link.kind, frozenset()), dict(link.owners)
        if home == frozenset([link.key]):
            return 1
        # For someone who is over several such records, the general rule is the answer unless they name one.
        within = all(owners.get(owner) in keys for owner, keys in standpoint.scope.items())
        return -1 if within or link.key in home else None


def _meet(ours: frozenset[str], theirs: frozenset[str]) -> bool:
    return not (ours and theirs) or not ours.isdisjoint(theirs)


def _alike(name: str, value: str, among: Iterable[tuple[str, str]]) -> list[str]:
    """Two documents may spell one value differently: V2 and 2.0, PT-10 and pt10."""
    return [other for facet, other in among if facet == name and _core(other) == _core(value)]


@lru_cache(maxsize=16384)
def _core(value: str) -> str:
    numbered = _NUMBERED.fullmatch(normalize(value))
    return bare(numbered[1] if numbered else normalize(value))


@lru_cache(maxsize=4096)
def _spelling(value: str, label: str) -> re.Pattern[str]:
    if numbered := _NUMBERED.fullmatch(normalize(value)):
        number = rf"{re.escape(numbered[1])}(?:\.0)*(?![0-9]|\.[0-9])"
        marked = rf"(?:(?<![a-z])v|{re.escape(label)}[是为: ]*v?){number}版?"
        marked += rf"|(?<![a-z0-9.])第?{number} ?(?:{re.escape(label)}|版)"
        # A bare number is mostly an amount.
        dotted = rf"|(?<![a-z0-9.])(?=[0-9]+\.[0-9]){number}(?! ?[倍元块天米个小分%])"
        return re.compile(marked + dotted)
    letters = r"[\W_]?".join(map(re.escape, _core(value) or value))
    return re.compile(rf"(?:(?<![a-z0-9])|(?![a-z0-9])){letters}(?:(?![a-z0-9])|(?<![a-z0-9]))")
