"""Figures as rows, which is what evidence, spreadsheets and models take."""

from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal

from youju.business.guard import Row
from youju.pack.facts import Fact
from youju.pack.format import Field, Shape
from youju.pack.sql.columns import Column
from youju.turn.figures.figure import Figure, Figures, Line

MOST_ROWS = 1000
_Cells = dict[str, tuple[str, Fact]]
"""For each column's name, its label and its value."""
_Say = Callable[..., str]
_TEXT, _DAY, _NUMBER = Shape(type="code"), Shape(type="date"), Shape(type="number")


def with_rows(figures: Figures, say: _Say) -> Figures:
    if figures.kind == "alarms":
        return _of_alarms(figures, say)
    if figures.kind == "diagnosis":
        table = [(cells, {}, cells["part"][1].value) for cells in _diagnosis(figures, say)]
    else:
        table = [(_line(line, figures, say), line.keys, _known_by(line)) for line in figures.lines[:MOST_ROWS]]
    entity = next((kind for _, keys, _ in table for kind in keys), None)
    columns = tuple(
        Column(name, _field(fact.shape, label), names=entity if name == "member" else None)
        for cells, *_ in table[:1]
        for name, (label, fact) in cells.items()
    )
    rows = [Row({name: fact for name, (_, fact) in cells.items()}, keys, first) for cells, keys, first in table]
    return replace(figures, columns=columns, rows=rows, total=max(len(rows), len(figures.lines)))


def _known_by(line: Line) -> object:
    """What a schedule tells a new line by."""
    return line.period.first_day if line.period else next(iter(line.keys.values()), line.label)


def _of_alarms(figures: Figures, say: _Say) -> Figures:
    """A row is known by its metric, so that a schedule can tell a new alarm from one that it has told of."""
    shapes = {"metric": _TEXT, "value": _NUMBER, "before": _NUMBER, "unit": _TEXT}
    labels = (
        say("diagnosis_part"),
        say("diagnosis_now"),
        figures.against or say("figure_previous"),
        say("diagnosis_unit"),
    )
    columns = tuple(
        Column(name, _field(shape, label)) for (name, shape), label in zip(shapes.items(), labels, strict=True)
    )
    rows = [
        Row({name: Fact(value, shapes[name]) for name, value in zip(shapes, values, strict=True)}, {}, one.gauge.name)
        for one in (alarm.figure for alarm in figures.watched)
        for values in [(one.label, one.value.value, one.before.value, one.value.shape.unit)]
    ]
    return replace(figures, columns=columns, rows=rows, total=len(rows))


def _line(line: Line, figures: Figures, say: _Say) -> _Cells:
    cells: _Cells = {}
    if line.period:
        cells["first_day"] = say("figure_first_day"), Fact(line.period.first_day, _DAY)
        cells["last_day"] = say("figure_last_day"), Fact(line.period.last_day, _DAY)
    else:
        cells["rank"] = say("figure_rank"), Fact(Decimal(line.rank), _NUMBER)
        cells["member"] = figures.across, Fact(line.label, _TEXT)
    for place, one in enumerate(line.figures):
        name = one.gauge.name
        cells[name] = one.label, one.value
        if figures.against and place < len(figures.asked):
            cells[f"{name}_before"] = say("figure_before", label=one.label, against=figures.against), one.before
            cells[f"{name}_change"] = say("figure_change", label=one.label), one.change
    return cells


def _diagnosis(figures: Figures, say: _Say) -> list[_Cells]:
    if figures.whole is None:
        return []
    whole, blank = figures.whole.first, Fact(None, _NUMBER)

    def row(heading: str, label: str, effect: Fact, figure: Figure | None) -> _Cells:
        # The rows' own units differ, so each has its unit beside it.
        before, value = (
            (Fact(one.value, _NUMBER) for one in (figure.before, figure.value)) if figure else (blank, blank)
        )
        return {
            "split": (say("diagnosis_split"), Fact(heading, _TEXT)),
            "part": (say("diagnosis_part"), Fact(label, _TEXT)),
            "effect": (say("diagnosis_effect", label=whole.label), effect),
            "before": (figures.against, before),
            "value": (say("diagnosis_now"), value),
            "unit": (say("diagnosis_unit"), Fact(figure and figure.value.shape.unit, _TEXT)),
        }

    no_effect = Fact(None, whole.change.shape)
    return [
        row(say("diagnosis_whole"), whole.label, whole.change, whole),
        *(row(cause.heading, cause.label, cause.effect, cause.figure) for cause in figures.causes),
        *(row(say("diagnosis_watched"), one.figure.label, no_effect, one.figure) for one in figures.watched),
    ]


def _field(shape: Shape, label: str) -> Field:
    return Field(label=label, type=shape.type, unit=shape.unit)
