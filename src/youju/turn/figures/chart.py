"""Figures as a Vega-Lite specification, with its data inline."""

from collections.abc import Iterable
from typing import Any

from youju.business.directory import Record
from youju.pack.facts import Fact, say_period
from youju.turn.figures.figure import Figures, Line

_SCHEMA = "https://vega.github.io/schema/vega-lite/v5.json"
_MOST_BARS = 30


def chart(figures: Figures, kind: str, about: Iterable[Record]) -> dict[str, Any] | None:
    """None where there is only one value. Names reach it only as data, never as a field or an expression."""
    if figures.kind == "diagnosis":
        causes = [cause for cause in figures.causes if cause.heading == figures.causes[0].heading]
        points, across = [(cause.label, cause.effect) for cause in causes], causes[0].heading if causes else ""
    elif figures.kind == "series":
        points, across = [(_tick(line), line.first.value) for line in figures.lines], figures.across
    else:
        points, across = [(line.label, line.first.value) for line in figures.lines[:_MOST_BARS]], figures.across
    if len(points) < 2:
        return None

    label = {"field": "label", "type": "ordinal", "sort": None, "title": across}
    value = {"field": "value", "type": "quantitative", "title": _axis_title(figures, points[0][1])}
    if figures.kind == "series":
        ticks = {"labelAngle": 0, "labelOverlap": "greedy", "labelSeparation": 8}
        encoding = {"x": label | {"axis": ticks}, "y": value | {"scale": {"zero": kind == "bar"}}}
    else:
        encoding = {"y": label, "x": value}
    return {
        "$schema": _SCHEMA,
        "title": " ".join(
            [*(record.name for record in about), say_period(figures.period), figures.asked[0].metric.label]
        ),
        "data": {"values": [{"label": name, "value": fact.as_json()} for name, fact in points]},
        "mark": {"type": kind, "tooltip": True} | ({"point": len(points) <= 62} if kind == "line" else {}),
        "encoding": encoding,
    }


def _tick(line: Line) -> str:
    assert line.period is not None
    first, last = line.period.first_day, line.period.last_day
    return f"{first:%Y-%m}" if first.day == 1 and (last - first).days > 6 else first.isoformat()


def _axis_title(figures: Figures, sample: Fact) -> str:
    label, unit = figures.asked[0].metric.label, sample.shape.unit
    return f"{label}（{unit}）" if unit else label
