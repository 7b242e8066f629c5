"""Figures as a Vega-Lite specification, with its data inline."""

from collections.abc import Iterable, Sequence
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


def overlaid(charts: Sequence[dict[str, Any]]) -> dict[str, Any] | None:
    """One question's charts for several subjects or periods, as one with a colour for each."""
    if len(charts) < 2:
        return next(iter(charts), None)
    titles = [one["title"].split(" ") for one in charts]
    shared = [word for word in titles[0] if all(word in title for title in titles)]
    names = [" ".join(word for word in title if word not in shared) for title in titles]
    values = [
        point | {"series": name if names.count(name) == 1 else f"{name}#{number}"}
        for number, (one, name) in enumerate(zip(charts, names, strict=True), start=1)
        for point in one["data"]["values"]
    ]
    encoding = charts[0]["encoding"] | {"color": {"field": "series", "type": "nominal", "title": None}}
    if in_time := encoding["x"]["field"] == "label":
        encoding["x"] = encoding["x"] | {"sort": "ascending"}
    if charts[0]["mark"]["type"] == "bar":
        encoding["xOffset" if in_time else "yOffset"] = {"field": "series"}
    return charts[0] | {"title": " ".join(shared), "data": {"values": values}, "encoding": encoding}


def _tick(line: Line) -> str:
    assert line.period is not None
    first, last = line.period.first_day, line.period.last_day
    return f"{first:%Y-%m}" if first.day == 1 and (last - first).days > 6 else first.isoformat()


def _axis_title(figures: Figures, sample: Fact) -> str:
    label, unit = figures.asked[0].metric.label, sample.shape.unit
    return f"{label}（{unit}）" if unit else label
