"""From a question to the passages that answer it: filter, rank, and then decide whether any of them does."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, repeat
from math import log10

from rapidfuzz import fuzz

from youju.knowledge.audience import Audience, Narrowing, Standpoint
from youju.knowledge.edition import Edition
from youju.knowledge.meanings import Meanings
from youju.knowledge.nearby import nearest
from youju.knowledge.postings import Scores
from youju.knowledge.query import Query, Vocabulary
from youju.knowledge.revision import Entry, plain
from youju.lazy import lazy
from youju.understand.small_words import is_question
from youju.understand.text import normalize

_CANDIDATES, _WEIGHED_BY_MEANING = 24, 8
_OF_SUPPORT, _OF_MEANING = 0.3, 0.5
"""What each adds to a score."""
_IN_REACH, _NEAR_THE_TOP, _TIED = 0.35, 0.6, 0.9
"""Shares of the best score."""
_AS_GOOD, _FAIR, _ENOUGH, _STRICT, _SURE = 0.1, 0.3, 0.52, 0.75, 0.92
"""A difference in support, and levels of it."""
_OF_HEADING, _OF_LEAD = 0.5, 0.6
_FEW_PASSAGES = 500
_SMALL_LIBRARY = 5000
"""In terms, which are about as many as characters."""


@dataclass(frozen=True, slots=True)
class Hit:
    entry: Entry
    share: float
    """Of the best BM25 score."""
    score: float
    support: float
    closeness: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Disagreement:
    """The answer depends on a facet that the question does not give."""

    facet: str
    values: list[str]


@dataclass(frozen=True, slots=True)
class Stacks:
    """All that one tenant's questions are answered from."""

    editions: Sequence[Edition]
    """From the most general to the tenant's own."""
    vocabulary: Vocabulary
    labels: Mapping[str, str]
    """Each facet's."""
    meanings: Meanings | None = None
    aliases: Mapping[str, str] = field(default_factory=dict[str, str])
    """The pack's other names for records, which may be a facet's values."""


class Inquiry:
    """`messages` are a question and what the asker has added since. A passage need not have the names `aside`."""

    def __init__(
        self, stacks: Stacks, standpoint: Standpoint, messages: Sequence[str], aside: Collection[str] = ()
    ) -> None:
        self._stacks, self._standpoint = stacks, standpoint
        self._admitted = {one for edition in stacks.editions for one in edition.audiences if standpoint.admits(one)}
        self.narrowing = narrowing = Narrowing(messages, self._admitted, stacks.labels, stacks.aliases)
        aside = [*aside, *(name for link in narrowing.named for name in link.called)]
        self.query = Query(narrowing.rests, stacks.vocabulary, aside)

    @lazy
    def ranked(self) -> list[Hit]:
        """The best first, whether or not they answer."""
        if not (best := self._scores.best(_CANDIDATES)):
            return []
        editions = self._stacks.editions
        volumes = [(tier, at) for tier, edition in enumerate(editions) for at in range(len(edition.volumes))]
        hits: list[Hit] = []
        for score, index, place in best:
            (tier, volume), share = volumes[index], score / best[0][0]
            entry, audience = editions[tier].entry(volume, place)
            # Another product's answer counts however far behind it is.
            if share >= _IN_REACH or audience.facets:
                support, closeness = self._support(entry), (*self._closeness[audience], tier)
                hits.append(Hit(entry, share, share + _OF_SUPPORT * support, support, closeness))
        return sorted(self._with_meaning(hits), key=lambda hit: -hit.score)

    def answer(self) -> list[Hit] | Disagreement:
        """No hit where nothing supports an answer, and several where nothing in the question tells them apart."""
        near = [hit for hit in self.ranked if hit.score >= _NEAR_THE_TOP * self.ranked[0].score]
        first = next((hit for hit in near if hit.support >= _ENOUGH), None)
        if first is None or not self._is_beyond_chance(first):
            return []
        rivals = [hit for hit in near if hit.support >= max(_ENOUGH, first.support - _AS_GOOD)]
        # What holds for the asker's own place or product wins, even if the general rule has more of their words.
        closest = max(hit.closeness for hit in rivals)
        rivals = [hit for hit in rivals if hit.closeness == closest]
        # Another version may put its answer in other words, so all that are supported are compared.
        supported = [hit for hit in self.ranked if hit.support >= _ENOUGH and hit.closeness == closest]
        if disagreement := self._disagreement(supported if rivals[0].entry.revision.about.facets else rivals):
            return disagreement
        if self.query.substance == 1:  # many passages mention one word, and the one that it heads is about it
            rivals = [hit for hit in rivals if self.query.is_all_in(hit.entry.topic)] or rivals
        tied = [hit for hit in rivals if hit.score >= _TIED * rivals[0].score and hit.support >= rivals[0].support]
        distinct: dict[str, Hit] = {}
        for hit in tied[:1] if self._restated(rivals[0]) else tied:
            distinct.setdefault(plain(hit.entry.passage.text), hit)
        return list(distinct.values())

    def bearing(self) -> list[Hit]:
        """Those that speak of a fair part of the question."""
        return [hit for hit in self.ranked if hit.support >= _FAIR]

    def nearest(self) -> list[Entry]:
        """What to offer when nothing answers. A small library is read whole for it."""
        entries = [hit.entry for hit in self.ranked]
        if self._scores.total <= _FEW_PASSAGES:
            entries = [entry for edition in self._stacks.editions for entry in edition.entries(self._closeness)]
        return nearest(self.query, [hit.entry for hit in self.bearing()], entries)

    def is_plainly_answered(self, *, listed: bool) -> bool:
        """The stricter bar, for a message that was not taken for a question to the documents.

        With `listed`, only a known question or a table's row will do.
        """
        if not (self._may_be_plain() and self.answer()):
            return False
        best, query = self.ranked[0], self.query
        if best.support < (_SURE if listed or query.substance < 2 else _STRICT):
            return False
        if not listed:
            asked = is_question(query.text) or plain(query.text) in best.entry.topic
            return query.substance + asked >= 2 or self._is_known(best.entry)
        if not best.entry.questions:
            return best.entry.passage.row is not None and query.substance >= 3
        worded_alike = any(fuzz.ratio(plain(query.text), plain(one)) >= 80 for one in best.entry.questions)
        return self._restated(best) and (worded_alike or (query.substance >= 2 and is_question(query.text)))

    def _may_be_plain(self) -> bool:
        """Most messages share next to nothing with any document, and are spared the rest."""
        weights = self.query.terms
        shared = sum(bool(self._scores.holders[term]) for term, weight in weights.items() if weight > 0.5)
        return 4 * shared >= sum(weight == 1 for weight in weights.values())

    def _is_known(self, entry: Entry) -> bool:
        return plain(self.query.text) in map(plain, entry.questions)

    def _restated(self, hit: Hit) -> bool:
        """Whether the question is one of the passage's own, in other words."""
        known = (Query([normalize(one)], self._stacks.vocabulary) for one in hit.entry.questions)
        return self._is_known(hit.entry) or any(
            one.support(self.query.text, "", self._scores) >= _SURE for one in known
        )

    @lazy
    def _closeness(self) -> dict[Audience, tuple[int, int]]:
        ties = {one: self.narrowing.closeness(one, self._standpoint) for one in self._admitted}
        return {audience: tie for audience, tie in ties.items() if tie is not None}

    @lazy
    def _scores(self) -> Scores:
        return Scores(self.query.terms, [one for each in self._stacks.editions for one in each.masks(self._closeness)])

    def _support(self, entry: Entry) -> float:
        if self._is_known(entry):
            return 1
        support, (title, *sections) = (
            self.query.support(entry.wording, entry.topic, self._scores),
            entry.passage.headings or [""],
        )
        # Every section has its document's title, and in a short question that alone would be half of the words.
        return min(support, _FAIR) if sections and self.query.meets_only(normalize(title), entry.wording) else support

    def _is_beyond_chance(self, hit: Hit) -> bool:
        """The more text there is, the more of a question some passage has by chance.

        So in a large library a passage must have all of it, or be headed by what it names, or stand out from the rest.
        """
        bar = min(0.98, _ENOUGH + 0.35 * log10(max(self._scores.length / _SMALL_LIBRARY, 1)))
        passage = hit.entry.passage
        runner_up = max((one.share for one in self.ranked if one.entry.passage.text != passage.text), default=_IN_REACH)
        headed = any(self.query.names(normalize(one)) for one in (*passage.headings, *hit.entry.questions))
        return hit.support + _OF_HEADING * headed + _OF_LEAD * max(hit.share - runner_up, 0) >= bar

    def _with_meaning(self, hits: list[Hit]) -> list[Hit]:
        meanings, weighed = self._stacks.meanings, hits[:_WEIGHED_BY_MEANING]
        if meanings is None or len(hits) < 2:
            return hits
        cosines = meanings.closeness(self.query.text, [hit.entry for hit in weighed])
        gains = (_OF_MEANING * (cosine - min(cosines)) for cosine in cosines)
        return [replace(hit, score=hit.score + gain) for hit, gain in zip(hits, chain(gains, repeat(0)), strict=False)]

    def _disagreement(self, rivals: list[Hit]) -> Disagreement | None:
        best: dict[str, Entry] = {}
        for hit in rivals:
            best.setdefault(repr(sorted(hit.entry.revision.about.facets.items())), hit.entry)
        if len({_without_own_facets(entry) for entry in best.values()}) < 2:
            return None
        for facet in self._stacks.labels:
            held = {frozenset(one.revision.about.facets.get(facet, ())) for one in best.values()} - {frozenset[str]()}
            said = self.narrowing.facets.get(facet)
            if len({values & said if said else values for values in held}) > 1:
                values = frozenset[str]().union(*held)
                return Disagreement(facet, sorted(values & said if said else values))
        return None


def _without_own_facets(entry: Entry) -> str:
    text = normalize(entry.passage.text)
    for values in entry.revision.about.facets.values():
        for value in values:
            text = text if value.isdecimal() else text.replace(normalize(value), "")
    return "".join(text.split()).rstrip("。.")
