"""The clock times and the second day in a request for an action."""

import re
from collections.abc import Mapping
from datetime import date, datetime, timedelta

from youju.chinese.dates import When
from youju.chinese.numbers import whole_number
from youju.pack.format import Slot
from youju.period import Period

Moments = dict[str, tuple[Period, ...] | tuple[str, ...]]
_CLOCK = re.compile("[点:]|(?<![小上])时(?![间候])|[ap]m")
_DAY_PART = re.compile("[凌早晨午晚夜]")
# 08:30 and 10:00 are on the 24-hour dial, where 6:00 and 八点 may be on either.
_ONE_DIAL = re.compile("[凌早晨午晚夜]|[ap]m|[0-9]{2}:")
_OFFSET = re.compile("(?:(?P<earlier>提前|[往向]前)|推迟|推后|[往向]后|顺延|延后).?(?P<days>[1-9一二两三四五六七])天")
_FIRST_HOUR_OF_DAY = 7


def read_moments(slots: Mapping[str, Slot], text: str, whens: list[When], asked: str | None, alone: bool) -> Moments:
    """A time that may be in either half of the day has both readings, the one in the daytime first.

    In a request that stands `alone`, 早上 is today's. In an answer, it is that of the day already spoken of.
    """
    found: Moments = {}
    clocks = [clock for when in whens for clock in _clocks(when, text, whens)]
    timed = [name for name, slot in slots.items() if slot.type == "time"]
    found |= zip(timed[timed.index(asked) :] if asked in timed and len(clocks) == 1 else timed, clocks, strict=False)

    dated = [when for when in whens if not (when.vague or _OFFSET.search(text, max(when.start - 2, 0), when.end))]
    dated = dated or [when for when in whens if alone and _DAY_PART.search(text, when.start, when.end)][:1]
    for name, slot in ((name, slot) for name, slot in slots.items() if slot.type == "day"):
        cued = [when for when in dated if text[: when.start].rstrip("了 ").endswith(tuple(slot.cues))]
        if (offset := _OFFSET.search(text)) and len(dated) == 1:
            days = (whole_number(offset["days"]) or 0) * (-1 if offset["earlier"] else 1)
            day = _days(dated[0]).first_day + timedelta(days=days)
            found[name] = (Period.of_days(day, day),)
        elif chosen := (cued or (dated if len(dated) > 1 or asked == name else []))[-1:]:
            found[name] = (_days(chosen[0]),)
            # Of the other dates in a story, the one just before it is where it is moved from.
            others = [when for when in dated if when != chosen[0]]
            dated = [when for when in others if when.start < chosen[0].start][-1:] or others
    if dated:
        found["period"] = tuple(dict.fromkeys(map(_days, dated)))
    return found


def from_today(period: Period, today: date) -> Period:
    """What is asked for 这周 or 这个月 is asked for the rest of it."""
    days = (period.end - period.start).days
    whole = (days == 7 and period.start.weekday() == 0) or period.start.day == period.end.day == 1
    return Period.of_days(today, period.last_day) if whole and period.first_day < today <= period.last_day else period


def _days(when: When) -> Period:
    """A night belongs to the day on which it starts."""
    period = when.period
    assert period is not None
    within_a_day = not period.whole_days and (period.end - period.start).days < 1
    return Period.of_days(period.first_day, period.first_day if within_a_day else period.last_day)


def _clocks(when: When, text: str, whens: list[When]) -> list[tuple[str, ...]]:
    words, period = text[when.start : when.end], when.period
    if when.at is None:
        is_range = period is not None and not period.whole_days and _CLOCK.search(words)
        return [(f"{end:%H:%M}",) for end in (period.start, period.end)] if period and is_range else []
    if _ONE_DIAL.search(words) or not 0 < when.at.hour <= 12:
        return [(f"{when.at:%H:%M}",)]
    hours = [when.at.hour, (when.at.hour + 12) % 24]
    readings = [when.at.replace(hour=hour) for hour in (hours if hours[0] >= _FIRST_HOUR_OF_DAY else hours[::-1])]
    parts = [other.period for other in whens if other.period and not other.period.whole_days]
    fitting = [one for one in readings if any(p.start <= datetime.combine(p.start, one) <= p.end for p in parts)]
    return [tuple(f"{one:%H:%M}" for one in (fitting if len(fitting) == 1 else readings))]
