"""False merges, missed links and review load, at each threshold."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from youju.identity.groups import Groups, Link

if TYPE_CHECKING:
    from youju.identity.matching import Matches

THRESHOLDS = (0.01, 0.05, 0.1, 0.2, 0.5, 0.8, 0.95, 0.99)


@dataclass(frozen=True, slots=True)
class Errors:
    """In pairs of records."""

    false_merges: int
    missed_links: int
    f1: float | None = None


@dataclass(frozen=True, slots=True)
class Line:
    threshold: float
    reviews: int
    reviewed: Errors | None
    """When a reviewer who knows the truth decides each proposal. None with no truth to go by."""
    all_accepted: Errors | None
    """When every proposal is accepted unread."""


@dataclass(frozen=True, slots=True)
class Report:
    automatic_merges: int
    basis: Literal["labelled records", "decided reviews"]
    known: int
    """How many of those the errors are counted from."""
    keys_alone: Errors | None
    lines: list[Line]


def thresholds(own: Iterable[float]) -> list[float]:
    return sorted({*THRESHOLDS, *own})


def against_truth(tenants: Sequence["Matches"], truth: Mapping[str, str]) -> Report:
    """What the rules would do from scratch. `truth` names records' persons, and only those records are scored."""
    merges = [[link.pair for link in matches.merge(Groups())] for matches in tenants]

    def errors(outcomes: Sequence[Groups]) -> Errors | None:
        known = [
            (tenant, groups.of(id), truth[id])
            for tenant, (matches, groups) in enumerate(zip(tenants, outcomes, strict=True))
            for id in matches.records.ids
            if id in truth
        ]
        right, found = _pairs(known), _pairs((tenant, group) for tenant, group, _ in known)
        true = _pairs((tenant, person) for tenant, _, person in known)
        return (
            Errors(found - right, true - right, 2 * right / (found + true) if found + true else None) if known else None
        )

    lines: list[Line] = []
    for threshold in thresholds(matches.records.rules.propose for matches in tenants):
        reviewed, accepted, reviews = [*map(Groups, merges)], [*map(Groups, merges)], 0
        for matches, careful, careless in zip(tenants, reviewed, accepted, strict=True):
            for link in matches.proposals(careful, threshold):
                careless.join(*link.pair)
                reviews += _review(link, careful, truth)
        lines.append(Line(threshold, reviews, errors(reviewed), errors(accepted)))
    labelled = sum(id in truth for matches in tenants for id in matches.records.ids)
    return Report(sum(map(len, merges)), "labelled records", labelled, errors([*map(Groups, merges)]), lines)


def from_reviews(
    automatic: int, undone: int, decided: Sequence[tuple[float, bool]], undecided: Sequence[float], own: Iterable[float]
) -> Report:
    """`decided` has each review's score and whether its merge stands. Pairs that were never proposed are not seen."""
    lines: list[Line] = []
    for threshold in thresholds(own):
        asked = [right for score, right in decided if score >= threshold]
        missed = sum(right for score, right in decided if score < threshold)
        reviews = len(asked) + sum(score >= threshold for score in undecided)
        lines.append(Line(threshold, reviews, Errors(undone, missed), Errors(undone + asked.count(False), missed)))
    keys_alone = Errors(undone, sum(right for _, right in decided))
    return Report(automatic, "decided reviews", len(decided), keys_alone, lines)


def as_table(report: Report) -> str:
    def cells(errors: Errors | None) -> str:
        f1 = "" if errors is None or errors.f1 is None else f"{errors.f1:.4f}"
        return f"{errors.false_merges:>13}{errors.missed_links:>13}{f1:>8}" if errors else ""

    heading = f"{'false merges':>13}{'missed links':>13}{'F1':>8}" * (2 if report.keys_alone else 0)
    lines = [
        f"{report.automatic_merges} automatic merges; errors are counted from {report.known} {report.basis}",
        f"{'':18}{' proposals reviewed ':-^34} {' proposals all accepted ':-^33}" if report.keys_alone else "",
        f"threshold  reviews{heading}",
        f"{'keys alone':<17}0{cells(report.keys_alone)}",
        *(
            f"{line.threshold:<9}{line.reviews:>9}{cells(line.reviewed)}{cells(line.all_accepted)}"
            for line in report.lines
        ),
    ]
    return "\n".join(line.rstrip() for line in lines if line)


def _review(link: Link, groups: Groups, truth: Mapping[str, str]) -> bool:
    """False if earlier decisions have settled it, so that nobody is asked."""
    if not groups.in_question(*link.pair):
        return False
    if link.first in truth and link.second in truth:
        (groups.join if truth[link.first] == truth[link.second] else groups.keep_apart)(*link.pair)
    return True


def _pairs(labels: Iterable[object]) -> int:
    return sum(size * (size - 1) // 2 for size in Counter(labels).values())
