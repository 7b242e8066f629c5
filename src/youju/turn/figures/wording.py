"""Figures in the pack's phrases."""

from collections.abc import Callable, Mapping
from itertools import groupby
from typing import Any

from youju.pack.facts import Fact, rounded
from youju.pack.metrics.registry import Aggregate
from youju.period import Period
from youju.turn.figures.figure import Alarm, Figure, Figures, Line, accumulates

_Say = Callable[..., str]


def say_figures(figures: Figures, limit: int, only: str, names: Mapping[str, Any], say: _Say) -> list[str]:
    """`only` is the range that the lines were picked by, in words."""
    heading = {"who": names["who"], "period": figures.language.period(figures.period)}
    if not (figures.lines or figures.whole):
        labels = [gauge.metric.label for gauge in figures.asked[: None if figures.kind == "whole" else 1]]
        silent = not labels or (figures.kind == "series" and not figures.listed)
        across = figures.across if figures.kind == "members" else ""
        return [] if silent else [say("figure_none", labels=labels, only=only, across=across, **heading)]
    if figures.kind == "diagnosis":
        return _diagnosis(figures, heading, say)
    if figures.kind == "alarms":
        opening = say("figure_alarms", count=len(figures.watched), against=figures.against, **heading)
        return [opening, *(_alarm(one, say) for one in figures.watched)]
    if figures.kind == "whole":
        return _whole(figures.lines[0], figures, heading, say)

    heading |= {"label": figures.asked[0].metric.label, "across": figures.across, "only": only}
    if figures.kind == "members":
        shown = figures.lines[: min(limit, figures.top or limit)]
        opening = _ranking(figures, heading, say) if figures.listed else ""
    else:
        shown, opening = figures.lines[-limit:], _course(figures, heading, say)
    kind = "members" if figures.kind == "members" and (only or len(figures.lines) > 1) else "series"
    listed = [
        say(f"figure_{kind}_line", label=line.label, rank=line.rank, figures=_each(line, figures, say))
        for line in (shown if figures.listed else ())
    ]
    left_out = len(figures.lines) > len(listed) > 0
    return [opening, *listed, *([say("figure_cut", total=len(figures.lines), shown=len(listed))] if left_out else [])]


def _whole(line: Line, figures: Figures, heading: Mapping[str, str], say: _Say) -> list[str]:
    if len(figures.asked) > 1:
        opening = say("figure_several", against=figures.against, **heading)
        return [opening, *(f"· {_briefly(one, one.label, say)}" for one in line.figures[: len(figures.asked)])]
    first, inputs = line.first, [f"{one.label} {_value(one.value, say)}" for one in line.figures[1:]]
    compared = {"against": figures.against, "before": first.before, "known": first.change.value is not None}
    return [
        say("figure_one", label=first.label, value=first.value, inputs=inputs, **compared, **_move(first), **heading)
    ]


def _each(line: Line, figures: Figures, say: _Say) -> list[str]:
    """In a list the first metric goes unnamed, and what it is made of is left to the evidence."""
    asked = line.figures[: len(figures.asked)]
    return [_briefly(one, one.label if place else "", say) for place, one in enumerate(asked)]


def _briefly(figure: Figure, label: str, say: _Say) -> str:
    known, how = figure.change.value is not None, figure.gauge.how
    # A count that goes from 1 to 0 is better said as -1 than as -100%.
    move = _move(figure) | ({"percent": None} if isinstance(how, Aggregate) and how.counts else {})
    return say("figure_briefly", label=label, value=_value(figure.value, say), known=known, **move)


def _move(figure: Figure) -> dict[str, object]:
    return {"size": abs(figure.change), "percent": abs(figure.percent), "rose": figure.change > 0}


def _value(fact: Fact, say: _Say) -> str:
    return say("figure_no_value") if fact.value is None else str(fact)


def _course(figures: Figures, heading: Mapping[str, str], say: _Say) -> str:
    known = [line for line in figures.lines if line.first.value.value is not None]
    if isinstance(figures.asked[0].how, Aggregate) or accumulates(figures.asked[0]):
        known = _full_length(known)
    low, high = (pick(known, key=lambda line: line.first.value) for pick in (min, max))
    varies = rounded(low.first.value.value) != rounded(high.first.value.value)
    lows, highs = ([line.label for line in known if line.first.value == end.first.value] for end in (low, high))
    ends = {"low": lows, "least": low.first.value, "high": highs, "most": high.first.value}
    first, last = figures.lines[0].period, figures.lines[-1].period
    assert first and last
    covered = heading["period"] if heading["only"] else figures.language.period(Period(first.start, last.end))
    values = {**heading, **ends, "period": covered, "against": figures.against}
    return say("figure_series", listed=figures.listed, varies=varies, **values)


def _full_length(lines: list[Line]) -> list[Line]:
    """The total of a month that has only begun is not the lowest. February is a full one."""
    days = [(line.period.end - line.period.start).days if line.period else 0 for line in lines]
    return [line for line, own in zip(lines, days, strict=True) if own * 31 >= max(days) * 28]


def _ranking(figures: Figures, heading: Mapping[str, str], say: _Say) -> str:
    first = [line for line in figures.lines if line.rank == figures.lines[0].rank]
    one, change = figures.singled_out, figures.lines[0].first.change.value or 0
    return say(
        "figure_members",
        count=len(figures.lines),
        comparable=any(line.first.change.value is not None for line in figures.lines),
        order=figures.order,
        none_did={"rising": change <= 0, "falling": change >= 0}.get(figures.order or "", False),
        first=[line.label for line in first] if len(first) < len(figures.lines) else [],
        named=one and one.label,
        rank=one and one.rank,
        whole=figures.whole and _value(figures.whole.first.value, say),
        against=figures.against,
        **heading,
    )


def _diagnosis(figures: Figures, heading: Mapping[str, str], say: _Say) -> list[str]:
    assert figures.whole is not None
    whole = figures.whole.first
    lines = _whole(figures.whole, figures, heading, say)
    for split, causes in groupby(figures.causes, lambda cause: cause.heading):
        lines.append(say("diagnosis_heading", split=split, change=whole.change, size=abs(whole.change)))
        lines += [
            say(
                "diagnosis_cause",
                label=cause.label,
                effect=cause.effect,
                size=abs(cause.effect),
                before=cause.figure and _value(cause.figure.before, say),
                value=cause.figure and _value(cause.figure.value, say),
            )
            for cause in causes
        ]
    lines += [say("diagnosis_watch_heading")] if figures.watched else []
    return [*lines, *(_alarm(one, say) for one in figures.watched)]


def _alarm(alarm: Alarm, say: _Say) -> str:
    one = alarm.figure
    before = "" if one.before.value is None else str(one.before)
    limit = {"past": alarm.past, "limit": alarm.limit, "advice": alarm.advice}
    return say("figure_alarm", label=one.label, value=one.value, before=before, **limit)
