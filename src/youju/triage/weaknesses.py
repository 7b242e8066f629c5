"""Where triage falls short, in a dry run or at work: what to add an alias for, and which labels it mixes up."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from youju.triage.assess import DISPATCHED, Basis, Opinion
from youju.triage.records import Labels

_MOST_LISTED, _MOST_EXAMPLES = 10, 3


@dataclass(frozen=True, slots=True)
class Outcome:
    record: str
    opinion: Opinion
    label: str | None
    """The right one. None for a record that was sent back and has no other yet, or that still waits for a person."""
    judged: bool = True

    @property
    def sure(self) -> bool:
        return self.opinion.basis in DISPATCHED

    @property
    def wrong(self) -> bool:
        return self.sure and self.judged and self.opinion.label != self.label


@dataclass(frozen=True, slots=True)
class Mistake:
    """The labels are by name."""

    given: str
    right: str | None
    count: int
    examples: list[str]


@dataclass(frozen=True, slots=True)
class Weaknesses:
    """Each has the commonest first."""

    reasons: dict[Basis, int]
    """Why records went to a person."""
    not_found: dict[str, int]
    """What look-ups could not settle."""
    mistakes: list[Mistake]


def weaknesses_in(outcomes: Sequence[Outcome], labels: Labels) -> Weaknesses:
    reasons = Counter[Basis](one.opinion.basis for one in outcomes if not one.sure)
    doubts = Counter(doubt for one in outcomes for doubt in one.opinion.doubts)
    mixed: defaultdict[tuple[str, str | None], list[str]] = defaultdict(list)
    for one in (one for one in outcomes if one.wrong):
        mixed[one.opinion.label or "", one.label].append(one.record)
    mistakes = [
        Mistake(labels.get(given, given), right and labels.get(right, right), len(records), records[:_MOST_EXAMPLES])
        for (given, right), records in sorted(mixed.items(), key=lambda pair: -len(pair[1]))[:_MOST_LISTED]
    ]
    return Weaknesses(dict(reasons.most_common()), dict(doubts.most_common(_MOST_LISTED)), mistakes)
