"""The periods that metrics are read for: how far the data reaches, its pieces, and what it is held against."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from youju.chinese.dates.units import DAY, MONTH, ONE_DAY, WEEK, YEAR, Unit, around, floor, shift
from youju.pack.metrics.registry import Gauge
from youju.period import Period

MOST_POINTS = 400


def as_of(bases: Iterable[Gauge], now: datetime) -> datetime:
    """Until when all of these are complete."""
    until = {"live": now, "daily": floor(now, DAY), "monthly": floor(now, MONTH)}
    return min(until[gauge.metric.freshness] for gauge in bases)


def readable(period: Period, bases: list[Gauge], now: datetime) -> Period | None:
    """As much of the period as the data has reached, so that both sides of a ratio cover the same days."""
    last = min(period.end, as_of(bases, now)) - timedelta.resolution
    unit = MONTH if any(gauge.monthly for gauge in bases) else DAY
    return Period(floor(period.start, unit), floor(last, unit, 1)) if last >= period.start else None


def earlier(asked: Period, read: Period, against: str) -> Period:
    """What `read`, the readable part of `asked`, is held against: twenty days of a month against twenty of the last."""
    running = asked.end.day != 1
    # 今年以来 goes against the same months of last year, and not against the end of it.
    year_so_far = running and asked.start == floor(asked.start, YEAR) and asked.end.year == asked.start.year
    in_months = read.start.day == read.end.day == 1
    whole = read if in_months and (running or read.start < asked.start) else asked
    first, last, length = whole.first_day, whole.last_day, whole.end - whole.start
    if against == "last_year" or (first.day == 1 and (whole.end.day == 1 or length > 7 * ONE_DAY)):
        months = (last.year - first.year) * 12 + last.month - first.month + 1
        back = 12 if against == "last_year" or (year_so_far and months > 1) else months
        return _months_back(read, back)
    # A few days go against the same days of the week before, since a Monday is not a Saturday.
    step = max(length, 7 * ONE_DAY) if length > ONE_DAY else length
    return Period(read.start - step, read.end - step)


def as_far_into(named: Period, asked: Period, read: Period) -> Period:
    """Of a baseline that the asker named, as much as could be read of the like period that they asked for."""
    if named == around(floor(asked.start, YEAR, -1), YEAR) and asked.end <= floor(asked.start, YEAR, 1):
        return _months_back(read, 12)  # 这个月跟去年比
    if read.end >= asked.end or named.start > asked.start or not alike(named, asked):
        return named
    if named.start.day == read.start.day == 1:
        return _months_back(read, (read.start.year - named.start.year) * 12 + read.start.month - named.start.month)
    return Period(named.start, named.start + (read.end - read.start))


def alike(one: Period, other: Period) -> bool:
    """As long as each other, but for the calendar's uneven months."""
    in_months = {one.start.day, one.end.day, other.start.day, other.end.day} == {1}
    return abs((one.end - one.start) - (other.end - other.start)) <= (3 if in_months else 0) * ONE_DAY


def _months_back(period: Period, months: int) -> Period:
    start, end = period.start, period.end
    end = shift(end, MONTH, -months) if end.day == 1 else shift(end - ONE_DAY, MONTH, -months) + ONE_DAY
    return Period(shift(start, MONTH, -months), end)


def unit_for(asked: str, period: Period, monthly: bool) -> Unit:
    """The one asked for, unless the data is coarser or there would be too many points."""
    days = (period.end - period.start).days
    wanted = Unit[asked.upper()] if asked != "time" else DAY if days <= 31 else WEEK if days <= 62 else MONTH
    least = max(wanted, MONTH if monthly else DAY, days / MOST_POINTS)
    return next((unit for unit in Unit if least <= unit <= YEAR), YEAR)


def cut(period: Period, unit: Unit) -> list[Period]:
    pieces: list[Period] = []
    while (start := pieces[-1].end if pieces else period.start) < period.end:
        pieces.append(Period(start, min(period.end, floor(start, unit, 1))))
    return pieces
