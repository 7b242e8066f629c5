"""What the records say: which to merge, and which to ask about. Nothing here reads or writes a database."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import combinations, product

import numpy as np

from youju.identity.blocking import candidates, distinct, sharing
from youju.identity.groups import Groups, Link, Pair
from youju.identity.model import chances
from youju.identity.records import Numbers, Records

_AT_ONCE = 500_000


class Matches:
    def __init__(self, records: Records, least: float) -> None:
        """Pairs that share no reliable key are kept if their score is at least `least`."""
        self.records = records
        self.keyed: dict[Pair, str] = {}
        """Each pair that shares a reliable key, and that key's field."""
        self.likely: list[Link] = []
        """Those, and the pairs that score enough; the likeliest first."""
        if (count := len(records)) < 2:
            return
        keys = {one.name: sharing(one.numbers * one.reliable, count) for one in records.columns if one.is_key}
        for name, pairs in reversed(keys.items()):
            self.keyed |= dict.fromkeys(self._named(pairs), name)
        keyed = np.concatenate([np.zeros(0, np.int64), *keys.values()])

        pairs = distinct(np.concatenate([candidates(records), keyed]))
        parts = np.array_split(pairs, len(pairs) // _AT_ONCE + 1)
        levels = np.hstack([records.compare(*np.divmod(part, count)) for part in parts])
        scores = chances(records, pairs // count, levels)
        kept = np.flatnonzero((scores >= least) | np.isin(pairs, keyed))
        kept = kept[np.argsort(-scores[kept], kind="stable")]
        patterns, which = np.unique(levels[:, kept].T, axis=0, return_inverse=True)
        reasons = [records.describe(pattern) for pattern in patterns.tolist()]
        self.likely = [
            Link(*pair, reasons[pattern], score)
            for pair, pattern, score in zip(self._named(pairs[kept]), which.ravel(), scores[kept].tolist(), strict=True)
        ]

    def merge(self, groups: Groups) -> list[Link]:
        """Joins the groups that reliable keys prove to be one person, and gives the links that did it.

        Keys chain records into a cluster. If some in it clash, its keys are in doubt. Two are then merged only where
        their names agree and they clash with the very same others: one that could be either of two joins neither.
        """
        links = [pair for pair in self.keyed if groups.of(pair[0]) != groups.of(pair[1])]
        clusters = Groups(groups.between(*pair) for pair in links)
        clashes = self._clashes(groups, clusters.members().values())
        in_doubt = set(map(clusters.of, clashes))
        places = np.array([self.records.places[id] for pair in links for id in pair], np.int64).reshape(-1, 2)
        sound = [
            pair
            for pair, named_alike in zip(links, self.records.named_alike(*places.T), strict=True)
            for one, other in [groups.between(*pair)]
            if clusters.of(one) not in in_doubt or (named_alike and clashes[one] == clashes[other])
        ]
        made: list[Link] = []
        for pair in sound:
            if groups.in_question(*pair):
                groups.join(*pair)
                made.append(Link(*pair, f"same {self.keyed[pair]}"))
        return made

    def proposals(self, groups: Groups, threshold: float, asked: Collection[Pair] = ()) -> list[Link]:
        """One for each two groups: a pair that is being `asked` about, or else the likeliest."""
        found: dict[Pair, Link] = {}
        for link in self.likely:
            if ((link.score or 0) >= threshold or link.pair in self.keyed) and groups.in_question(*link.pair):
                between = groups.between(*link.pair)
                if between not in found or link.pair in asked:
                    found[between] = link
        return list(found.values())

    def disproved(self, pair: Pair) -> bool:
        """Whether records that a key merged now share none, and one of their keys has been corrected."""
        places = [self.records.places[id] for id in pair if id in self.records.places]
        if pair in self.keyed or len(places) < 2:
            return False
        values = (column.numbers[places] for column in self.records.columns if column.is_key)
        filled = [(one, other) for one, other in values if one and other]
        return bool(filled) and all(one != other for one, other in filled)

    def _clashes(self, groups: Groups, clusters: Collection[Sequence[str]]) -> defaultdict[str, set[str]]:
        """For each group, the others of its cluster that it contradicts or is kept apart from."""
        members, places = groups.members(), self.records.places
        between = [pair for cluster in clusters for pair in combinations(cluster, 2)]
        compared = [
            (index, *sorted([places[one], places[other]]))
            for index, pair in enumerate(between)
            for one, other in product(*(members.get(name, [name]) for name in pair))
            if one in places and other in places
        ]
        indexes, left, right = np.array(compared, np.int64).reshape(-1, 3).T
        contradicting = set(indexes[self.records.contradict(left, right)].tolist())
        clashes: defaultdict[str, set[str]] = defaultdict(set)
        for index, (one, other) in enumerate(between):
            if index in contradicting or groups.are_apart(one, other):
                clashes[one].add(other)
                clashes[other].add(one)
        return clashes

    def _named(self, pairs: Numbers) -> list[Pair]:
        ids = self.records.ids
        return [(ids[pair // len(ids)], ids[pair % len(ids)]) for pair in pairs.tolist()]
