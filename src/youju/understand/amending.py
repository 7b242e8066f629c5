"""A change to the days of an action that is not yet confirmed: 再加一天, 往后推两天, 不是周二 是周三."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import reduce

from youju.chinese.dates import read_dates
from youju.chinese.numbers import whole_number
from youju.pack.format import Skill
from youju.period import Period
from youju.understand.bounds import Bounds
from youju.understand.corrections import split_clauses
from youju.understand.moments import EXCUSED
from youju.understand.rewording import Rewording
from youju.understand.slots import Slots, periods_in, words_in

_DAYS = "(?P<count>[1-9一二两三四五六七])(?P<unit>天|周|个?星期|个?礼拜)"
_LONGER = re.compile(f"(?:(?P<back>少[请休要]?|减[少掉]?|缩短)|再?多[加请休要]?|再[加请休续来]|[加续]|延长){_DAYS}")
_MOVED = re.compile(f"再?(?:(?P<back>提[前早]|[往向]前|早)|推[迟后]?|[往向]后|顺延|延[后迟]|晚)[推挪移调]?个?{_DAYS}")
_BARE_WEEKDAY = re.compile("(?<![上下这本个])(?:周|星期|礼拜)[一二三四五六日天末1-7]")
_OF_A_RECORD = re.compile("[的那]")
_ONLY = re.compile("[就只](?![是行好可])")
_SAME_DAY = re.compile("(?:就是?|还是)(?:那|这|当)一?天|同一天|当天|(?:日期|日子|时间)不[变动改换]")
_AS_WELL = re.compile("也|加上|连[着同上]")
_GIVES_UP = re.compile(
    "(?:^|[ ,])(?:那|还是)?(?:算了|先?别(?![急慌人的])[^ ,]{1,2}|不[^ ,]了)(?:[ ,]|还是|先?(?:帮我|给我)?[查看问])"
)
_NEAR_HOURS = (22, 23, 0, 1, 2)
_LONGEST = 3660  # keeps an absurd length on the calendar, for the contract to refuse


@dataclass(frozen=True, slots=True)
class Amendment:
    longer: int = 0
    moved: int = 0
    """Both in days, and negative for shorter or earlier."""
    instead_of: Period | None = None
    dropped: Period | None = None
    """As in 周六就不用了."""
    same_week: bool = False
    """A weekday was named without its week."""
    same_day: bool = False
    only: bool = False
    """The day that is named is all there is."""
    as_well: bool = False
    of_a_record: bool = False
    """As in 周三的: the day says which record is meant."""
    rewordings: tuple[Rewording, ...] = ()
    """Of a text that is being drafted."""


def read_amendment(text: str, skill: Skill, now: datetime) -> tuple[Amendment, str]:
    """With the text, less the words that it has taken."""
    longer = _LONGER.search(text) if _day_slot(skill, ends=True) else None
    text = text.replace(longer[0], " ") if longer else text
    whens = [when for when in read_dates(text, now, ahead=skill.ahead) if not when.vague]
    if not whens and _day_slot(skill, ends=False) and _SAME_DAY.search(text):
        return Amendment(same_day=True), _SAME_DAY.sub(" ", text)
    if not whens:
        moved = _MOVED.search(text) if "period" in skill.slots else None
        return Amendment(_days(longer), _days(moved)), text.replace(moved[0], " ") if moved else text
    declined = read_dates(split_clauses(text).declined, now, ahead=skill.ahead)
    last = whens[-1]
    same_week = bool(_BARE_WEEKDAY.fullmatch(text, last.start, last.end))
    if len(whens) == 1 and _day_slot(skill, ends=True) and EXCUSED.match(text, last.end):
        return Amendment(dropped=last.period, same_week=same_week), ""
    return Amendment(
        instead_of=declined[0].period if declined else None,
        same_week=same_week,
        only=bool(_ONLY.search(text)),
        as_well=bool(_day_slot(skill, ends=True) and _AS_WELL.search(text)),
        of_a_record=bool(_OF_A_RECORD.match(text, last.end)),
    ), text


def gives_up(text: str) -> bool:
    """Whether a message drops what was proposed before it goes on to something else."""
    return bool(_GIVES_UP.search(text))


def amended(skill: Skill, earlier: Slots, said: Slots, change: Amendment) -> Slots:
    """A `day` that needs a cue ends the period, as a length in days does. Any other is where something is moved to."""
    end, target = _day_slot(skill, ends=True), _day_slot(skill, ends=False)
    lengths = [name for name, slot in skill.slots.items() if end and {"天", "周"} & set(slot.units)]
    if target in earlier and target not in said and "period" in said and _is_of_target(earlier, target, change):
        said = {target if name == "period" else name: value for name, value in said.items()}
    for name in ("period", target, end) if change.same_week else ():
        week = periods_in(earlier, name) or periods_in(earlier, "period" if name == end else name)
        if week and len(days := periods_in(said, name)) == 1:
            said = {**said, name: (_in_week_of(week[0], days[0], skill.ahead),)}

    said = {**_reworded(skill, earlier, change), **said, **_nearest_clocks(skill, earlier, said)}

    before, named = periods_in(earlier, "period")[:1], periods_in(said, "period")[:1]
    if before and (change.dropped or (named and change.as_well)):
        first = before[0].first_day
        whole = Period.of_days(first, first + timedelta(_length(skill, earlier, end, lengths) - 1))
        kept = {name: value for name, value in earlier.items() if name not in (end, *lengths)}
        return {**kept, **said, "period": _without(whole, change) if change.dropped else _joined(whole, named[0])}
    new_length = any(name in said for name in lengths)
    if new_length or (named and (change.only or named[0].first_day < named[0].last_day)):
        earlier = {name: value for name, value in earlier.items() if name not in (end, *lengths)}
    slots = {**earlier, **said} | ({target: before} if before and change.same_day else {})
    if before and new_length and not named:
        slots["period"] = (Period.of_days(before[0].first_day, before[0].first_day),)
    if before and change.longer:
        first, count = before[0].first_day, max(_length(skill, slots, end, lengths) + change.longer, 1)
        slots = {name: value for name, value in slots.items() if name not in (end, *lengths)}
        slots["period"] = (Period.of_days(first, first + timedelta(count - 1)),)
    for name in ([target] if target in slots else ["period", end]) if change.moved else ():
        if periods := periods_in(slots, name):
            slots[name] = tuple(_moved(period, change.moved) for period in periods)
    return slots


def in_same_week(said: Slots, words: str, before: Period | None, ahead: bool) -> Slots:
    """After a question about 下周, 周末呢 is about that week's."""
    days = periods_in(said, "period")
    if before and (before.end - before.start).days <= 7 and len(days) == 1 and _BARE_WEEKDAY.search(words):
        return {**said, "period": (_in_week_of(before, days[0], ahead),)}
    return said


def _reworded(skill: Skill, earlier: Slots, change: Amendment) -> Slots:
    briefs = [fill.from_ for fill in skill.inputs.values() if fill.variants and fill.from_ and change.rewordings]
    return {
        name: tuple(reduce(lambda text, one: one.applied_to(text), change.rewordings, brief) for brief in words)
        for name in briefs
        if (words := words_in(earlier, name))
    }


def _day_slot(skill: Skill, *, ends: bool) -> str:
    return next((name for name, slot in skill.slots.items() if slot.type == "day" and slot.needs_cue == ends), "")


def _days(found: re.Match[str] | None) -> int:
    if found is None:
        return 0
    return (whole_number(found["count"]) or 0) * (1 if found["unit"] == "天" else 7) * (-1 if found["back"] else 1)


def _length(skill: Skill, slots: Slots, end: str, lengths: list[str]) -> int:
    period = periods_in(slots, "period")[0]
    days = ((periods_in(slots, end) or [period])[0].last_day - period.first_day).days + 1
    given = (skill.slots[name].scale * (one.low or 1) for name in lengths if isinstance(one := slots.get(name), Bounds))
    return days if days > 1 else min(int(next(given, 1)), _LONGEST)


def _is_of_target(earlier: Slots, target: str, change: Amendment) -> bool:
    """Once both days are known, a day on its own corrects the later said, unless it takes back the other."""
    if change.instead_of:
        return change.instead_of in periods_in(earlier, target)
    return "period" in earlier and not change.of_a_record


def _in_week_of(before: Period, day: Period, ahead: bool) -> Period:
    """After 下周二, 周三 is next week's too."""
    days = (before.first_day - day.first_day).days - before.start.weekday() + day.start.weekday()
    return _moved(day, days) if (days > 0) == ahead else day


def _nearest_clocks(skill: Skill, earlier: Slots, said: Slots) -> Slots:
    """After 22:00, 改成11点 is 23:00."""

    def nearest(name: str) -> tuple[str, ...]:
        hour = int(words_in(earlier, name)[0][:2])
        return tuple(sorted(words_in(said, name), key=lambda clock: (int(clock[:2]) - hour) % 24 not in _NEAR_HOURS))

    timed = [name for name, slot in skill.slots.items() if slot.type == "time"]
    return {name: nearest(name) for name in timed if words_in(earlier, name) and words_in(said, name)}


def _joined(one: Period, other: Period) -> tuple[Period, ...]:
    """Both, if there is a gap between them, so that the asker is told that it takes two requests."""
    return (both,) if (both := one.joined(other)) else (one, other)


def _without(whole: Period, change: Amendment) -> tuple[Period, ...]:
    """What is left on either side. With nothing left, it stays as it was, and is shown again."""
    assert change.dropped
    gap = change.dropped
    if change.same_week:
        gap = _moved(gap, (whole.start - gap.start).days + (gap.start.weekday() - whole.start.weekday()) % 7)
    sides = (whole.start, min(gap.start, whole.end)), (max(gap.end, whole.start), whole.end)
    return tuple(Period(start, end) for start, end in sides if start < end) or (whole,)


def _moved(period: Period, days: int) -> Period:
    return Period(period.start + timedelta(days), period.end + timedelta(days))
