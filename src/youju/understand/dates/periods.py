"""Phrases placed on the calendar: alone, as the two ends of a range, or with one end left open."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from youju.period import Period
from youju.understand.dates.terms import Context, Term
from youju.understand.dates.units import (
    DAY,
    MONTH,
    ONE_DAY,
    YEAR,
    Fixed,
    Part,
    Path,
    Unit,
    around,
    floor,
    occurrences,
    shift,
)

_HALF_DAY = timedelta(hours=12)


def place(path: Path, context: Context) -> Period | None:
    """The latest occurrence that has begun or, looking ahead, the first that is not over."""
    return _choose(occurrences(path, context.today, forward=context.ahead), path, context)


def _choose(candidates: Iterable[Period], path: Path, context: Context) -> Period | None:
    for period in candidates:
        if isinstance(path[0], Fixed):
            return period
        if period.end > context.today if context.ahead else period.start < context.today + ONE_DAY:
            return period
    return None


def inherit(path: Path, previous: Path, period: Period) -> Path:
    """The path, set in the year, month or week that the date before it stated: 去年3月和4月."""
    head = path[0]
    if isinstance(head, Part) and any(isinstance(step, Part) and step.within is head.within for step in previous[1:]):
        return (Fixed(around(period.start, head.within), head.within), *path)
    return path


def between(first: Term, second: Term, context: Context) -> Period | None:
    """From the start of one phrase to the end of the other, placed as a whole."""
    if second.path and isinstance(second.path[0], Fixed):
        end = place(second.path, context)
        start = place(first.path, context)
        if start and end and start.start >= end.end:
            earlier = occurrences(first.path, end.start, forward=False)
            start = next((period for period in earlier if period.start < end.end), None)
        return _join(first, start, second, end) if start and end else None
    starts = occurrences(first.path, context.today, forward=context.ahead)
    ranges = (
        _join(first, start, second, end) for start in starts if (end := _end_after(first.path, start, second.path))
    )
    return _choose(filter(None, ranges), first.path, context)


def _end_after(first: Path, start: Period, second: Path) -> Period | None:
    """The first occurrence of a range's second end that does not lie before its start."""
    head = second[0] if second else None
    if not isinstance(head, Part):
        return start
    end = next((period for period in occurrences(second, start.start, forward=True) if period.end > start.start), None)
    if end is None or end.start >= shift(start.start, head.within, 1):
        return None
    last = first[-1]
    if (
        len(first) > 1
        and isinstance(last, Part)
        and last.unit is DAY
        and end.start >= around(start.start, head.within).end
    ):
        # 3月28号到3号 runs into April, but 3月10号到8号 and 3月10号到3月8号 are slips.
        same_month = head.within is not YEAR or end.start.month == start.start.month
        if same_month and head.within >= last.within and (end.start - start.start).days > last.within * 2 // 3:
            return None
    return end


def _join(first: Term, start_day: Period, second: Term, end_day: Period) -> Period | None:
    start, end = start_day.start, end_day.end
    opens, closes = first.time_of_day, second.time_of_day
    if (first.clock and opens is None) or (second.clock and closes is None):
        return None
    start += opens or timedelta()
    if closes is not None:
        end = end_day.end - ONE_DAY + closes
        if end <= start and (not second.path or not second.day_parts):
            # The next time that the clock shows it: 9点到6点 ends at 18:00, and 22点到6点 the next morning.
            step = ONE_DAY if second.day_parts or closes > _HALF_DAY else _HALF_DAY
            end += step if second.path else step * ((start - end) // step + 1)
    return Period(start, end) if start < end else None


def since(phrase: Term, context: Context, *, or_later: bool) -> Period | None:
    """From the phrase to today. What is still to come is only itself, and a clock time runs to its day's end."""
    period = place(phrase.path, context if or_later else context._replace(ahead=False))
    if period is None or phrase.clock:
        return period and _join(phrase, period, Term(), period if or_later else around(context.today, DAY))
    if period.start > context.today:
        return period
    return Period(
        period.start, max(period.end if context.ahead and or_later else period.start, context.today + ONE_DAY)
    )


def until(phrase: Term, context: Context) -> tuple[Period | None, bool]:
    """Up to the phrase, and whether the start is only a guess. A deadline runs from today and includes its day."""
    last = phrase.path[-1]
    is_end = (
        isinstance(last, Part)
        and len(phrase.path) == 1
        and last.last in (-1, 12)
        and last.first != 1
        and not phrase.form
    )
    period = place(phrase.path, context._replace(ahead=context.ahead or is_end))
    if period is None:
        return None, False
    if period.end > context.today and (context.ahead or is_end or period.start > context.today):
        return _join(Term(), around(context.today, DAY), phrase, period), False
    if phrase.clock:
        return _join(Term(), period, phrase, period), False
    end = period.end if last.unit is DAY else period.start
    return Period(_start_of_enclosing(end, last.unit), end), True


def _start_of_enclosing(end: datetime, unit: Unit | None) -> datetime:
    return floor(end - ONE_DAY, MONTH if unit and unit < MONTH else YEAR)
