"""Passages of two documents that one question reaches, and that give it different figures."""

import re
from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property

from rapidfuzz import fuzz

from youju.chinese.numbers import read_amounts
from youju.knowledge.audience import Audience
from youju.knowledge.edition import Edition
from youju.knowledge.revision import Conflict, Entry, Revision, plain
from youju.understand.text import bare, normalize

_UNITS = (*"元块倍%天日周月年秒次人折成米", "小时", "分钟", "工作日")
_ORDINAL = "[0-9零一二三四五六七八九十百]+"
_NUMBERING = re.compile(rf"第{_ORDINAL}[条章节款]|^\(?{_ORDINAL}(?:[)、]|\.(?![0-9])|(?:\.[0-9]+)+ )")
_NUMERALS = re.compile("(?<![a-z0-9])[0-9]+|[零一二两三四五六七八九十百千万半]")
_ALIKE, _QUOTED, _SHORT = 85, 80, 8
_MOST_SHARING = 50
"""What more passages than this begin or end with says nothing of any."""


class _Claim:
    """A passage as its figures, and the frame of words around them."""

    def __init__(self, entry: Entry) -> None:
        self.entry, passage = entry, entry.passage
        self.questions = frozenset(map(plain, entry.questions))
        self.frame = bare(_NUMERALS.sub("", self._unnumbered()))
        # A short answer means little without its question or heading.
        if passage.question or len(self.frame) < _SHORT:
            self.frame = plain(passage.question or "".join(passage.headings[1:][-1:])) + self.frame

    @property
    def marks(self) -> set[str]:
        """Passages that are alike share one of these, so no passage need be compared with all."""
        frame = self.frame
        return {*self.questions, frame, frame[:3], frame[:_SHORT], frame[-3:], frame[-_SHORT:]}

    @cached_property
    def figures(self) -> list[Decimal]:
        return [amount.value for amount in read_amounts(self._unnumbered(), _UNITS) if amount.value is not None]

    @property
    def quoted(self) -> str:
        return " ".join(f"{self.entry.passage.question or ''} {self.entry.passage.text}".split())[:_QUOTED]

    def is_about_the_same_as(self, other: "_Claim") -> bool:
        if not self.questions.isdisjoint(other.questions):
            return True
        if not (self.frame and fuzz.ratio(self.frame, other.frame, score_cutoff=_ALIKE)):
            return False
        # One word in the place of another, such as a city's name, makes it a rule about something else.
        shorter, longer = sorted((self.frame, other.frame), key=len)
        replaced = re.search("xx", "".join("-" if letter in longer else "x" for letter in shorter))
        return not replaced and set(re.findall("[a-z]+[0-9]*", shorter)) <= set(re.findall("[a-z]+[0-9]*", longer))

    def _unnumbered(self) -> str:
        return _NUMBERING.sub("", normalize(self.entry.passage.text))


class Claims:
    """Those of a shelf, as it would be with the drafts published."""

    def __init__(self, shelf: Edition) -> None:
        self._audiences = {revision.id: Audience.of(revision) for revision in shelf.revisions}
        self._of: dict[str, list[_Claim]] = defaultdict(list)
        self._marked: dict[str, list[_Claim]] = defaultdict(list)
        for entry in (entry for volume in shelf.volumes for entry in volume.entries if len(shelf.revisions) > 1):
            if entry.revision.id in self._audiences and re.search(f"[0-9０-９两]|{_ORDINAL}", entry.passage.text):
                self._of[entry.revision.id].append(claim := _Claim(entry))
                for mark in claim.marks:
                    self._marked[mark].append(claim)

    def conflicts_of(self, revision: Revision) -> Iterator[Conflict]:
        own = self._audiences[revision.id]
        for claim in self._of[revision.id]:
            sharing = (self._marked[mark] for mark in sorted(claim.marks))
            alike = [
                other
                for other in dict.fromkeys(one for some in sharing if len(some) <= _MOST_SHARING for one in some)
                if other.entry.revision.id != revision.id
                and claim.is_about_the_same_as(other)
                and own.competes_with(self._audiences[other.entry.revision.id])
            ]
            # Rows of one table are alike too, so a passage that the other document also has is in no conflict with it.
            agreeing = {one.entry.revision.id for one in alike if one.figures == claim.figures}
            differing = (
                one for one in alike if one.entry.revision.id not in agreeing and one.figures and claim.figures
            )
            if other := next(differing, None):
                yield Conflict(other.entry.revision.title, other.entry.revision.number, claim.quoted, other.quoted)
