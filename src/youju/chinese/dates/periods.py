"""Phrases placed on the calendar: alone, as the two ends of a range, or with one end left open."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from youju.chinese.dates.terms import Context, DayPart, Term
from youju.chinese.dates.units import (
    DAY,
    MONTH,
    ONE_DAY,
    WEEK,
    YEAR,
    Fixed,
    Part,
    Path,
    Unit,
    around,
    floor,
    follow,
    occurrences,
    shift,
)
from youju.period import Period

_HALF_DAY = timedelta(hours=12)
_WHOLE_DAY = Term()
_ENDS = ((Part(MONTH, DAY, 21, -1),), (Part(YEAR, MONTH, -1, -1),))  # 月底前 and 年底前 are deadlines to anyone


def place(path: Path, context: Context) -> Period | None:
    """The latest occurrence that has begun or, looking ahead, the first that is not over."""
    if isinstance(path[0], Fixed):
        return follow(path, path[0].period)
    return _choose(occurrences(path, context.today, forward=context.ahead), path, context)


def _choose(candidates: Iterable[Period], path: Path, context: Context) -> Period | None:
    for period in candidates:
        if isinstance(path[0], Fixed):
            return period
        if period.end > context.today if context.ahead else period.start < context.today + ONE_DAY:
            return period
    return None


def inherit(path: Path, previous: Path, period: Period, context: Context) -> Path:
    """The path, set in the year, month or week that the date before it stated: 去年3月和4月."""
    head = path[0]
    stated = [step.within for step in previous[1:] if isinstance(step, Part)]
    if isinstance(head, Fixed) or head.within not in stated:
        return path
    whole = around(period.start, head.within)
    meant = follow(path, whole)
    if context.ahead and meant and meant.end <= context.today < period.end:
        return path  # nobody moves 这周五 to a 周一 that has passed
    return (Fixed(whole, head.within), *path)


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
    pairs = ((start, _end_after(first.path, start, second.path, context.today)) for start in starts)
    ranges = (_join(first, start, second, end) for start, end in pairs if end)
    return _choose(filter(None, ranges), first.path, context)


def _end_after(first: Path, start: Period, second: Path, today: datetime) -> Period | None:
    """The first occurrence of a range's second end that does not lie before its start."""
    head = second[0] if second else None
    if not isinstance(head, Part):
        return start
    end = next((period for period in occurrences(second, start.start, forward=True) if period.end > start.start), None)
    if end is None or end.start >= shift(start.start, head.within, 1):
        return None
    return None if _is_slip(first, second, head.within, Period(start.start, end.end), today) else end


def _is_slip(first: Path, second: Path, cycle: Unit, period: Period, today: datetime) -> bool:
    """3月28号到3号 runs into April, but 3月10号到8号 and 3月10号到3月8号 are mistakes, not most of a month or year."""
    fixed, stated = isinstance(first[0], Fixed), bool(first[1:])
    if not (stated or (fixed and cycle is YEAR)) or not first[-1].unit is second[-1].unit is DAY:
        return False
    if period.end <= around(period.start, cycle).end:
        return False
    if fixed and period.end == shift(period.start, cycle, 1):
        return period.start >= floor(today, cycle)  # 上个月26号到25号 and 去年4月1号到3月31号 are whole cycles
    return (period.end - period.start).days > cycle - min(cycle // 3, MONTH // 2)


def _join(first: Term, start_day: Period, second: Term, end_day: Period) -> Period | None:
    if not (first.clock or second.clock):
        return Period(start_day.start, end_day.end) if start_day.start < end_day.end else None
    opens, closes = _edge(first, 0), _edge(second, 1)
    if opens is None or closes is None:
        return None
    start, end = start_day.start + opens, end_day.end - ONE_DAY + closes
    # The end is the next time that the clock shows it: 9点到6点 ends at 18:00, and 22点到6点 the next morning.
    step = _HALF_DAY if second.clock and not second.day_parts and 0 < second.clock.hour <= 12 else ONE_DAY
    backwards = end < start and first.day_parts == second.day_parts not in ((), (DayPart.DAWN,))  # 下午5点到下午3点
    if end <= start and second.path:
        end += step % ONE_DAY  # the day is stated, so only its half is open
    elif end <= start and not backwards:
        end += step * ((start - end) // step + 1)
    return Period(start, end) if start < end else None


def _edge(phrase: Term, side: int) -> timedelta | None:
    """The time of day at which the phrase starts (side 0) or ends (side 1)."""
    if phrase.clock:
        return phrase.time_of_day
    return timedelta(hours=phrase.day_parts[-1].value[side] if phrase.day_parts else 24 * side)


def since(phrase: Term, context: Context) -> Period | None:
    """From the phrase to today: 3月以来. What is still to come is only itself."""
    period = place(phrase.path, context._replace(ahead=False))
    if period is None or period.start > context.today:
        return period
    return _join(phrase, period, _WHOLE_DAY, around(context.today, DAY))


def after(phrase: Term, context: Context) -> Period | None:
    """Like `since`, but it may look ahead, and a clock time runs only to the end of its day: 今天9点以后."""
    period = place(phrase.path, context)
    if period and phrase.clock:
        offset = phrase.time_of_day
        return None if offset is None else Period(period.start + offset, around(period.start + offset, DAY).end)
    return period if period and context.ahead and period.end > context.today else since(phrase, context)


def until(phrase: Term, context: Context) -> tuple[Period | None, bool]:
    """Up to the phrase, and whether the start is only a guess. A deadline runs from today and includes its day."""
    ahead = context.ahead or phrase.path in _ENDS
    period = place(phrase.path, context._replace(ahead=ahead))
    if period is None:
        return None, False
    if period.end > context.today and (ahead or period.start > context.today):
        return _join(_WHOLE_DAY, around(context.today, DAY), phrase, period), False
    if phrase.clock:
        return _join(_WHOLE_DAY, period, phrase, period), False
    unit = phrase.path[-1].unit
    end = period.end if unit is DAY else period.start
    return Period(floor(end - ONE_DAY, MONTH if unit in (DAY, WEEK) else YEAR), end), True
