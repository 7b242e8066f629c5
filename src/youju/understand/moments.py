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
_DOTTED = re.compile(r"(?<![0-9.午上晨早晚])([0-9]{1,2})\.([0-9]{1,2})[号日]?(?![0-9.元块天个小点分折度])")
_SPACED_DAYS = re.compile("(?<![0-9:])([0-9]{1,2}) (?=[0-9]{1,2}[号日])")
_EARLY_AND_LATE = re.compile("[早朝]([5-9五六七八九十]|1[01])晚(1[01]|[1-9一二三四五六七八九十])(?![0-9点:])")
_AND = re.compile("(?:[和跟与及、, ]|还有)*")
_REASON = re.compile("因为|原因|理由")
_GREETING = re.compile("(?:[早晚]上|[上下]午)好|早[啊安]|早退|[来到]晚")
_DAWN, _FIRST_HOUR_OF_DAY, _NEAR_DAYS = 4, 7, 45


def read_moments(slots: Mapping[str, Slot], text: str, whens: list[When], asked: str | None, alone: bool) -> Moments:
    """A time that may be in either half of the day has both readings, the likelier first.

    In a request that stands `alone`, 早上 is today's. In an answer, it is that of the day already spoken of.
    """
    found: Moments = {}
    clocks = [clock for when in whens for clock in _clocks(when, text)]
    timed = [name for name, slot in slots.items() if slot.type == "time"]
    if len(clocks) == 1:
        cued = (name for name in timed if any(cue in text for cue in slots[name].cues))
        timed = [name for name in (*cued, asked or "", *timed) if name in timed]
    found |= zip(timed, clocks, strict=False)

    dated = [when for when in whens if not (when.vague or _OFFSET.search(text, max(when.start - 2, 0), when.end))]
    reason = _REASON.search(text)
    dated = [when for when in dated if reason and when.end <= reason.start()] or dated
    dated = dated or [when for when in whens if alone and _DAY_PART.search(text, when.start, when.end)][:1]
    for name, slot in ((name, slot) for name, slot in slots.items() if slot.type == "day"):
        cued = [when for when in dated if f"^{text[: when.start]}".rstrip("了 ").endswith(tuple(slot.cues))]
        if (offset := _OFFSET.search(text)) and len(dated) == 1:
            days = (whole_number(offset["days"]) or 0) * (-1 if offset["earlier"] else 1)
            day = _days(dated[0]).first_day + timedelta(days=days)
            found[name] = (Period.of_days(day, day),)
        elif chosen := (cued or (dated if (len(dated) > 1 and not slot.needs_cue) or asked == name else []))[-1:]:
            found[name] = (_days(chosen[0]),)
            # Of the other dates in a story, the one just before it is where it is moved from.
            others = [when for when in dated if when != chosen[0]]
            dated = [when for when in others if when.start < chosen[0].start][-1:] or others
    if dated:
        found["period"] = _stretches(dated, text)
    return found


def in_direction(periods: tuple[Period, ...], today: date, ahead: bool) -> tuple[Period, ...]:
    """A date on the other side of today is part of the story. What is asked for 这周 is asked for the rest of it."""

    def rest_of(period: Period) -> Period:
        days = (period.end - period.start).days
        whole = (days == 7 and period.start.weekday() == 0) or period.start.day == period.end.day == 1
        return Period.of_days(today, period.last_day) if whole and period.first_day < today else period

    if ahead:
        return tuple(rest_of(period) for period in periods if period.last_day >= today) or periods
    return tuple(period for period in periods if period.first_day <= today) or periods


def as_moments(text: str, now: datetime) -> str:
    """Short forms that are dates and times only where one is expected: 3.19, 25 26号, 早9晚5."""

    def near_day(found: re.Match[str]) -> str:
        near = (now.date() + timedelta(days=days) for days in range(-_NEAR_DAYS, _NEAR_DAYS))
        is_near = (int(found[1]), int(found[2])) in ((day.month, day.day) for day in near)
        return f"{found[1]}月{found[2]}日" if is_near else found[0]

    text = _DOTTED.sub(near_day, _SPACED_DAYS.sub(r"\1号、", text))
    return _EARLY_AND_LATE.sub(r"早上\1点到晚上\2点", text)


def _stretches(dated: list[When], text: str) -> tuple[Period, ...]:
    """明天和后天 is one stretch of days, and 今天不舒服明天请假 is not. Beside 周四, 这个月 is only background."""
    stretches: list[Period] = []
    for earlier, when in zip([None, *dated], dated, strict=False):
        days = _days(when)
        if earlier and _AND.fullmatch(text, earlier.end, when.start) and stretches[-1].end == days.start:
            days = Period(stretches.pop().start, days.end)
        stretches.append(days)
    distinct = list(dict.fromkeys(stretches))
    return tuple(
        one for one in distinct if not any(o != one and one.start <= o.start and o.end <= one.end for o in distinct)
    )


def _days(when: When) -> Period:
    """A night belongs to the day on which it starts."""
    period = when.period
    assert period is not None
    within_a_day = not period.whole_days and (period.end - period.start).days < 1
    return Period.of_days(period.first_day, period.first_day if within_a_day else period.last_day)


def _clocks(when: When, text: str) -> list[tuple[str, ...]]:
    words, period = text[when.start : when.end], when.period
    # 晚 elsewhere in the message puts an hour that could be either into the later half of the day, and 早 the earlier.
    around = _GREETING.sub("", text[: when.start] + text[when.end :])
    late, early = (bool(re.search(part, around)) for part in ("[晚夜]|下午", "早|上午"))
    either = not _ONE_DIAL.search(words)
    if when.at is None:
        if period is None or period.whole_days or not _CLOCK.search(words):
            return []
        moved = timedelta(hours=12 if either and late and not early and period.start.hour < 12 else 0)
        return [(f"{end + moved:%H:%M}",) for end in (period.start, period.end)]
    if not (either and 0 < when.at.hour <= 12):
        return [(f"{when.at:%H:%M}",)]
    hour = when.at.hour
    as_said = hour == 12 or (hour >= (_DAWN if early else _FIRST_HOUR_OF_DAY) and (early or not late))
    readings = [f"{when.at.replace(hour=one):%H:%M}" for one in (hour, (hour + 12) % 24)]
    return [tuple(readings if as_said else reversed(readings))]
