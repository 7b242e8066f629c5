"""Calendar arithmetic. Every date is a path of steps, each of which picks a part of the one before."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from enum import IntEnum
from typing import NamedTuple

from youju.period import Period


class Unit(IntEnum):
    """A calendar unit, valued at its rough length in days."""

    DAY = 1
    WEEK = 7
    MONTH = 30
    QUARTER = 90
    YEAR = 360
    DECADE = 3600
    CENTURY = 36000


DAY, WEEK, MONTH, QUARTER, YEAR, DECADE, CENTURY = Unit
ONE_DAY = timedelta(days=1)
_THURSDAY = 3
_LEAP_GAP = 8  # the most years that can lie between one 29 February and the next


def shift(moment: datetime, unit: Unit, count: int) -> datetime:
    """`count` units later. A day that the new month lacks becomes its last."""
    if unit < MONTH:
        return moment + timedelta(unit * count)
    year, month = divmod(moment.year * 12 + moment.month - 1 + unit // MONTH * count, 12)
    day = moment.day if moment.day <= 28 else min(moment.day, Period.of_month(year, month + 1).last_day.day)
    return moment.replace(year, month + 1, day)


def floor(moment: datetime, unit: Unit, offset: int = 0) -> datetime:
    """The start of the unit that holds `moment`, or of the one `offset` units after it."""
    if unit < MONTH:
        return datetime.fromordinal(moment.toordinal() + unit * offset - (moment.weekday() if unit is WEEK else 0))
    length = unit // MONTH
    year, month = divmod(((moment.year * 12 + moment.month - 1) // length + offset) * length, 12)
    return datetime(year, month + 1, 1)


def around(moment: datetime, unit: Unit, first: int = 0, last: int | None = None) -> Period:
    """Whole units, counted from the one that holds `moment`."""
    return Period(floor(moment, unit, first), floor(moment, unit, (first if last is None else last) + 1))


class Fixed(NamedTuple):
    """A step that needs no context: 2026年, 上个月, 最近七天. Only a path's first step can be one."""

    period: Period
    unit: Unit | None = None
    """The unit that the period is exactly one of, if any, so that a `Part` can follow."""


class Part(NamedTuple):
    """A step that picks units `first` to `last` of a larger one. They count from 1, or from -1 at its end.

    3月 is `Part(YEAR, MONTH, 3, 3)`, a weekend `Part(WEEK, DAY, 6, 7)` and 下旬 `Part(MONTH, DAY, 21, -1)`.
    """

    within: Unit
    unit: Unit
    first: int
    last: int
    weekday: int = _THURSDAY
    """A week belongs to the month or year that holds this day of it."""

    def of(self, whole: Period) -> Period | None:
        """None if `whole` has no such part."""
        origin, limit = whole.start, whole.end
        if self.unit is WEEK:
            origin, limit = (floor(edge + timedelta(6 - self.weekday), WEEK) for edge in (origin, limit))
        start = floor(origin, self.unit, self.first - 1) if self.first > 0 else floor(limit, self.unit, self.first)
        end = floor(origin, self.unit, self.last) if self.last > 0 else floor(limit, self.unit, self.last + 1)
        return Period(start, end) if origin <= start < end <= limit else None


Path = tuple[Fixed | Part, ...]


def nth(within: Unit, unit: Unit, index: int) -> Part:
    return Part(within, unit, index, index)


def occurrences(path: Path, near: datetime, *, forward: bool) -> Iterator[Period]:
    """What the path can mean, from the cycle that holds `near` onwards or backwards. A fixed path means one thing."""
    head = path[0]
    if isinstance(head, Fixed):
        wholes = (head.period,)
    else:
        # Forwards starts a cycle early, since a range that began in it may still be running.
        cycles = range(-1, _LEAP_GAP + 1) if forward else range(0, -_LEAP_GAP - 1, -1)
        wholes = (around(near, head.within, cycle) for cycle in cycles)
    for whole in wholes:
        if period := follow(path, whole):
            yield period


def follow(path: Path, whole: Period) -> Period | None:
    """Take the path's parts, one inside the other, out of `whole`."""
    period: Period | None = whole
    for step in path:
        if period and isinstance(step, Part):
            period = step.of(period)
    return period
