"""The published documents of one shelf, indexed. An edition never changes; the next one shares most of its index."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from datetime import date, timedelta
from itertools import chain, compress

import numpy as np
from numpy.typing import NDArray

from youju.knowledge.audience import Audience
from youju.knowledge.postings import Mask, Postings
from youju.knowledge.revision import Entry, Revision

Load = Callable[[Sequence[Revision]], Mapping[str, list[Entry]]]
"""Gives each revision's entries, by its id."""


class Volume:
    """Some revisions that were indexed together."""

    def __init__(self, contents: Mapping[str, list[Entry]]) -> None:
        self.contents = contents
        self.entries = list(chain(*contents.values()))
        self.postings = Postings([entry.wording for entry in self.entries])

    def spread(self, values: Sequence[int]) -> NDArray[np.intp]:
        """From a value for each revision to one for each entry."""
        return np.repeat(values, [len(entries) for entries in self.contents.values()])


class Edition:
    def __init__(self, revisions: Sequence[Revision] = (), volumes: Sequence[Volume] = ()) -> None:
        self.revisions, self.volumes = revisions, volumes
        audiences = _audiences(revisions)
        self.audiences = list(dict.fromkeys(audiences.values()))
        numbers = {audience: number for number, audience in enumerate(self.audiences)}
        self._audience_of = [
            volume.spread([numbers[audiences[id]] if id in audiences else -1 for id in volume.contents])
            for volume in volumes
        ]
        """For each entry of each volume, the place of its audience in `audiences`; -1 if it is published no more."""

    def revised(self, revisions: Sequence[Revision], load: Load) -> "Edition":
        """Small volumes are merged as they add up, so that there are few, and a small change indexes little."""
        sizes = {revision.id: revision.passages for revision in revisions}
        kept = [one for one in self.volumes if 2 * sum(sizes.get(id, 0) for id in one.contents) > len(one.entries)]
        loose = set(sizes).difference(*(volume.contents for volume in kept))
        while kept and len(kept[-1].entries) <= sum(sizes[id] for id in loose):
            loose |= kept.pop().contents.keys() & sizes.keys()
        known = {id: entries for volume in self.volumes for id, entries in volume.contents.items()}
        known |= load([revision for revision in revisions if revision.id not in known])
        return Edition(revisions, [*kept, Volume({id: known[id] for id in sorted(loose)})] if loose else kept)

    def masks(self, audiences: Collection[Audience]) -> list[tuple[Postings, Mask]]:
        allowed = np.array([*(audience in audiences for audience in self.audiences), False])
        return [(one.postings, allowed[of]) for one, of in zip(self.volumes, self._audience_of, strict=True)]

    def entries(self, audiences: Collection[Audience]) -> list[Entry]:
        masked = zip(self.volumes, self.masks(audiences), strict=True)
        return [entry for volume, (_, allowed) in masked for entry in compress(volume.entries, allowed)]

    def entry(self, volume: int, place: int) -> tuple[Entry, Audience]:
        return self.volumes[volume].entries[place], self.audiences[self._audience_of[volume][place]]


def _audiences(revisions: Sequence[Revision]) -> dict[str, Audience]:
    """A revision stays in force until the first day of the next."""
    audiences: dict[str, Audience] = {}
    ends: dict[str, date] = {}
    for revision in sorted(revisions, key=lambda one: -one.number):
        audience, end = Audience.of(revision), ends.get(revision.name, date.max)
        audiences[revision.id] = replace(audience, last=end) if end < audience.last else audience
        ends[revision.name] = min(end, audience.first - timedelta(days=audience.first > date.min))
    return audiences
