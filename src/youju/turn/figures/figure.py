"""What a tool that measures has found."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from youju.business.metrics.tally import Sums
from youju.business.reader import Result
from youju.language import Language
from youju.pack.facts import Fact, rounded
from youju.pack.format import Field, Shape
from youju.pack.metrics.registry import Aggregate, Gauge
from youju.period import Period
from youju.turn.message import PlanUsed

PERCENT = Shape(type="number", unit="%")


@dataclass(frozen=True, slots=True)
class Figure:
    """One metric's value, and perhaps the one that it is held against."""

    gauge: Gauge
    value: Fact
    before: Fact
    change: Fact
    percent: Fact

    @property
    def label(self) -> str:
        return self.gauge.metric.label


def figure(gauge: Gauge, now: Sums, before: Sums | None, points: str, language: Language) -> Figure:
    """`points` is the unit in which a percentage changes."""
    new, old = now[gauge.name], before[gauge.name] if before else None
    change = percent = None
    if new is not None and old is not None:
        change = rounded(new) - rounded(old)  # so that it is the difference of what the asker reads
        percent = (new - old) / abs(old) * 100 if old and gauge.field.unit != PERCENT.unit else None
    value, moved = Fact(new, gauge.field, language), Fact(change, _as_change(gauge, points), language)
    return Figure(gauge, value, value.of(old), moved, Fact(percent, PERCENT, language))


def accumulates(gauge: Gauge) -> bool:
    """Whether a longer period has more of it, as of a sum or a difference of sums."""
    if isinstance(gauge.how, Aggregate):
        return gauge.how.day is not None
    return not gauge.how.divides and gauge.field.unit != PERCENT.unit


def _as_change(gauge: Gauge, points: str) -> Field:
    return gauge.field.model_copy(update={"unit": points}) if gauge.field.unit == PERCENT.unit else gauge.field


@dataclass(frozen=True, slots=True)
class Line:
    """The whole, a piece of time, or a member of a dimension."""

    label: str
    figures: Sequence[Figure]
    """The metrics asked for, then those that the first is made of."""
    period: Period | None = None
    keys: Mapping[str, object] = field(default_factory=dict[str, object])
    rank: int = 0

    @property
    def first(self) -> Figure:
        return self.figures[0]


@dataclass(frozen=True, slots=True)
class Cause:
    heading: str
    label: str
    effect: Fact
    figure: Figure | None = None
    """How the factor, or the member's own figure, moved."""


@dataclass(frozen=True, slots=True)
class Alarm:
    figure: Figure
    past: Literal["below", "above", "fell", "rose"] | None = None
    limit: Fact | None = None
    advice: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Figures(Result):
    kind: Literal["whole", "series", "members", "diagnosis", "alarms"]
    asked: Sequence[Gauge]
    period: Period
    language: Language
    lines: Sequence[Line] = ()
    against: str = ""
    """What the figures are held against, in words."""
    whole: Line | None = None
    """Of all the members; or what a diagnosis explains."""
    singled_out: Line | None = None
    """The one member that the question names."""
    across: str = ""
    """The dimension's label, or the unit of time's."""
    order: str = ""
    top: int | None = None
    """How many lines fill the first places that were asked for."""
    listed: bool = True
    """False for a breakdown that nobody asked for: it is there to be drawn."""
    causes: Sequence[Cause] = ()
    watched: Sequence[Alarm] = ()
    plan: PlanUsed | None = None
    as_of: datetime | None = None
    notes: Sequence[str] = ()

    @property
    def shown(self) -> list[Figure]:
        """One figure of each metric that it gives."""
        lines = [*self.lines[:1], *filter(None, [self.whole])]
        figures = [one for line in lines for one in line.figures]
        figures += [one.figure for one in (*self.causes, *self.watched) if one.figure]
        return list({one.gauge.name: one for one in figures}.values())
