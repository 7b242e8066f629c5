"""What `youju triage` prints of how well it does."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.table import Table

    from youju.triage.dry_run import Report
    from youju.triage.status import Status
    from youju.triage.weaknesses import Weaknesses


def learnt(size: int, threshold: float | None) -> str:
    if threshold is None:
        return f"Learnt from {size:,} records. They do not show the wanted accuracy, so every record goes to a person."
    return f"Learnt from {size:,} records. The threshold is {threshold:.2f}."


def show_dry_run(report: "Report") -> None:
    groups = _table("group", "records", "accuracy", "human share", "completion", "minutes before", "minutes after")
    for one in (*report.groups, report.whole):
        minutes = ("-" if value is None else f"{value:.1f}" for value in (one.minutes_before, one.minutes_after))
        shares = map(_share, (one.accuracy, one.human_share, one.completion))
        groups.add_row("all" if one.group is None else one.group or "(none)", str(one.records), *shares, *minutes)
    curve = _table("threshold", "accuracy", "human share")
    for point in report.curve:
        mark = " (in force)" * (point.threshold == report.threshold)
        curve.add_row(f"{point.threshold:.2f}{mark}", _share(point.accuracy), _share(point.human_share))
    speed = f"That took {report.seconds_to_learn:.0f} s. Then {report.records_a_second:.0f} a second were assessed."
    _print(learnt(report.learnt, report.threshold), speed, "", groups, "", curve, "")
    _print(f"Confidence is off by {report.calibration_error:.1%} on average.")
    _print(*report.passed_over, *_weaknesses(report.weaknesses))


def show_status(status: "Status") -> None:
    _print(learnt(status.learnt or 0, status.threshold))
    if status.since is None:
        _print("No record has been assessed yet.")
        return
    _print(
        f"{status.records:,} records since {status.since:%Y-%m-%d %H:%M};"
        f" the human share is {_share(status.human_share)}.",
        f"Sure of {status.sure:,}. Of the {status.judged:,} that have a label or were sent back,"
        f" {_share(status.accuracy)} are right; {_share(status.wanted_accuracy)} is wanted.",
        *_weaknesses(status.weaknesses),
    )


def _weaknesses(found: "Weaknesses") -> Iterator[object]:
    mistakes = {
        f"{one.given} for {one.right or '(sent back)'}: {', '.join(one.examples)}": one.count for one in found.mistakes
    }
    for heading, counts in ("to a person", found.reasons), ("look-ups", found.not_found), ("mistakes", mistakes):
        if counts:
            table = _table(heading, "records")
            for words, count in counts.items():
                table.add_row(words, str(count))
            yield from ("", table)


def _table(*headings: str) -> "Table":
    from rich.table import Column, Table

    return Table(headings[0], *(Column(one, justify="right") for one in headings[1:]), box=None)


def _share(value: float | None) -> str:
    return "-" if value is None else f"{value:.1%}"


def _print(*parts: object) -> None:
    from rich.console import Console

    Console(markup=False, emoji=False, highlight=False, width=110).print(*parts, sep="\n")
