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
_OFFSET = re.compile(
    "(?:(?P<earlier>提前|[往向到]前)|推迟|推后|[往向到]后|顺延|延后).?(?P<days>[1-9一二两三四五六七])天"
)
_DOTTED = re.compile(r"(?<![0-9.午上晨早晚])([0-9]{1,2})\.([0-9]{1,2})[号日]?(?![0-9.元块天个小点分折度])")
_TIME = re.compile(r"(?:[01]?[0-9]|2[0-3])\.[0-5][0-9]")
_BARE_TIME = re.compile("^([01]?[0-9]|2[0-3]) ?([0-5][0-9])?$")
_PADDED_TIME = re.compile("(?<![0-9a-z.:-])(0[5-9])([0-5][0-9])(?![0-9])")
_BARE_DAY = re.compile("^([12]?[0-9]|3[01])(?=[吧的]?$)")
_CUED_DAY = re.compile("(?:(?<=[改换挪调请休][到成])|(?<=[0-9][到至]))([12]?[0-9]|3[01])(?=吧?(?:$|[ ,请]))")
_SPACED_DAYS = re.compile("(?<![0-9:])([0-9]{1,2}) (?=[0-9]{1,2}[号日])")
_EARLY_AND_LATE = re.compile("[早朝]([5-9五六七八九十]|1[01])晚(1[01]|[1-9一二三四五六七八九十])(?![0-9点:])")
_AND = re.compile("(?:[和跟与及、, ]|还有)*")
_REASON = re.compile("因为|原因|理由")
EXCUSED = re.compile("的?(?:那天)?就?(?:不用|不算|不请|不要|去掉|算了|能来|照常|正常)")
_IN_FACT, _IT_WAS = re.compile("(?:实际上?|其实|补成?|[改写填][成为]?)是?$"), re.compile("[才就]|.的")
_GREETING = re.compile("(?:[早晚]上|[上下]午)好|早[啊安]|早退|[来到]晚")
_WEEKDAY, _WEEK = re.compile("(?:周|星期|礼拜)."), timedelta(days=7)
_DAWN, _FIRST_HOUR_OF_DAY, _NEAR_DAYS = 4, 7, 45


def read_moments(
    slots: Mapping[str, Slot], text: str, whens: list[When], asked: str | None, now: datetime, today: bool
) -> Moments:
    """A time that may be in either half of the day has both readings, the likelier first.

    With `today`, 早上 is today's. Otherwise, as in an answer, it is that of the day already spoken of.
    """
    found: Moments = {}
    clocks = [clock for when in whens for clock in _clocks(when, text)]
    timed = [name for name, slot in slots.items() if slot.type == "time"]
    if len(timed) == 1 < len(clocks):
        clocks = [_one_of(whens, text)]
    if len(clocks) == 1:
        cued = (name for name in timed if any(cue in text for cue in slots[name].cues))
        timed = [name for name in (*cued, asked or "", *timed) if name in timed]
    found |= zip(timed, clocks, strict=False)

    dated = [when for when in whens if not (when.vague or _OFFSET.search(text, max(when.start - 2, 0), when.end))]
    dated = [when for when in dated if not EXCUSED.match(text, when.end)] or dated
    reason = _REASON.search(text)
    dated = [when for when in dated if reason and when.end <= reason.start()] or dated
    dated = dated or [when for when in whens if today and _DAY_PART.search(text, when.start, when.end)][:1]
    from_and_to = len(dated) > 1 and "都" not in text[dated[-1].end :]
    for name, slot in ((name, slot) for name, slot in slots.items() if slot.type == "day"):
        cued = [when for when in dated if _clause_before(when, text).endswith(tuple(slot.cues))]
        if (offset := _OFFSET.search(text)) and len(dated) == 1:
            days = (whole_number(offset["days"]) or 0) * (-1 if offset["earlier"] else 1)
            day = _days(dated[0]).first_day + timedelta(days=days)
            found[name] = (Period.of_days(day, day),)
        elif chosen := (cued or (dated if (from_and_to and not slot.needs_cue) or asked == name else []))[-1:]:
            found[name] = (_days(chosen[0]),)
            # Of the other dates in a story, the one just before it is where it is moved from.
            others = [when for when in dated if when != chosen[0]]
            dated = [when for when in others if when.start < chosen[0].start][-1:] or others
            if dated and _is_a_week_on(chosen[0], dated[0], text, now.date()):
                found[name] = (Period.of_days(now.date() + _WEEK, now.date() + _WEEK),)
    if dated:
        found["period"] = _stretches(dated, text)
    return found


def may_be_today(whens: list[When], now: datetime, ahead: bool) -> bool:
    """At three, 晚上6点走的 is not of today, and nothing is asked for this morning."""
    clocked = (
        datetime.combine(now.date(), when.at) if when.at else when.period.end
        for when in whens
        if when.period and (when.at or not when.period.whole_days)
    )
    return all((moment > now) == ahead for moment in clocked)


def in_direction(periods: tuple[Period, ...], today: date, ahead: bool) -> tuple[Period, ...]:
    """A date on the other side of today is part of the story. What is asked for 这周 is asked for the rest of it."""

    def rest_of(period: Period) -> Period:
        days = (period.end - period.start).days
        whole = (days == 7 and period.start.weekday() == 0) or period.start.day == period.end.day == 1
        return Period.of_days(today, period.last_day) if whole and period.first_day < today else period

    if ahead:
        return tuple(rest_of(period) for period in periods if period.last_day >= today) or periods
    return tuple(period for period in periods if period.first_day <= today) or periods


def as_moments(text: str, now: datetime, slots: Mapping[str, Slot], asked: str | None) -> str:
    """Short forms that are dates and times only where one is expected: 3.19, 17.30, 25 26号, 挪到27, 早9晚5."""
    types, wanted = {slot.type for slot in slots.values()}, slots[asked].type if asked and asked in slots else None

    def near_day(found: re.Match[str]) -> str:
        near = (now.date() + timedelta(days=days) for days in range(-_NEAR_DAYS, _NEAR_DAYS))
        is_near = (int(found[1]), int(found[2])) in ((day.month, day.day) for day in near)
        if "time" in types and _TIME.fullmatch(found[0]) and (wanted == "time" or not is_near):
            return f"{found[1]}:{found[2]}"
        return f"{found[1]}月{found[2]}日" if is_near else found[0]

    if "time" in types:
        text = _PADDED_TIME.sub(r"\1:\2", text)
    if wanted == "time":
        text = _BARE_TIME.sub(lambda found: f"{found[1]}点{found[2] or ''}", text)
    elif wanted in ("period", "day") and "day" in types:
        text = _BARE_DAY.sub(r"\1号", text)
    if "day" in types and "time" not in types:
        text = _CUED_DAY.sub(r"\1号", text)
    text = _DOTTED.sub(near_day, _SPACED_DAYS.sub(r"\1号、", text))
    return _EARLY_AND_LATE.sub(r"早上\1点到晚上\2点", text)


def _is_a_week_on(target: When, source: When, text: str, today: date) -> bool:
    """Said on a Friday, 周三的改到周五 is not about today."""
    unqualified = _WEEKDAY.fullmatch(text, target.start, target.end)
    return bool(unqualified) and _days(target).first_day == today < _days(source).first_day


def _clause_before(when: When, text: str) -> str:
    return "^" + re.split("[ ,]", text[: when.start].rstrip("了 "))[-1]


def _one_of(whens: list[When], text: str) -> tuple[str, ...]:
    """Of several times, the one that is said to be the fact. Both ends of a range are left for the records to judge."""
    timed = [when for when in whens if _clocks(when, text)]
    facts = [when for when in timed if _IN_FACT.search(text[: when.start]) or _IT_WAS.match(text, when.end)]
    return tuple(reading for clock in _clocks((facts[-1:] or timed)[0], text) for reading in clock)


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
