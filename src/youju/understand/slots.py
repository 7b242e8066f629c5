"""The periods, amounts and choices in a sentence, read as one skill wants them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import Literal

from youju.chinese.dates import When, read_dates
from youju.chinese.numbers import Amount, read_amounts
from youju.pack.format import Skill, Slot
from youju.period import Period
from youju.understand.bounds import Bounds, read_limit
from youju.understand.lengths import read_lengths
from youju.understand.moments import as_moments, in_direction, may_be_today, read_moments
from youju.understand.small_words import adds_up, without_filler, without_setting
from youju.understand.text import normalize

_COUNTED = re.compile("[次个天笔条位人名份张家班期号点分年月周回遍单岁米%]")
_LEAST_WITHOUT_UNIT = 10
_COMMON_UNITS = ("元", "块", "块钱", "小时", "个小时", "分钟", "天", "次", "个", "人")
_MOST_UNHEEDED = 3
_QUALIFIER = re.compile("最[高低多少长短]|平均")
_LUNAR = re.compile("春节|过年|除夕|元宵|清明|端午|中秋|[正腊]月|农历")
_LUNAR_DAY = re.compile(
    f"({_LUNAR.pattern})节?的?(?=[前后那初][^ ,]{{0,4}}[天周期拜]|(?<=[月历])[0-9一二三四五六七八九十])"
)
_SO_FAR = re.compile("(?:^|[ ,]|截)[到至止]+今[天日]")
_AGAINST = re.compile("(?:相|对|做对?)?比")
_ANY_PERIOD = {"period": Slot(type="period")}
# A clause is read as a follow-up first, and then for the skill that it turns out to ask for.
_dates = lru_cache(maxsize=32)(read_dates)


@dataclass(frozen=True, slots=True)
class Unclear:
    """Words that were meant as a value and are none, such as 2月30号 or 两三百, or that fit several choices."""

    type: Literal["period", "amount", "length", "name", "choice"]
    words: str


Slots = Mapping[str, tuple[Period, ...] | tuple[str, ...] | Bounds | Unclear]


def periods_in(slots: Slots, name: str) -> tuple[Period, ...]:
    value = slots.get(name)
    return tuple(item for item in value if isinstance(item, Period)) if isinstance(value, tuple) else ()


def words_in(slots: Slots, name: str) -> tuple[str, ...]:
    value = slots.get(name)
    return tuple(item for item in value if isinstance(item, str)) if isinstance(value, tuple) else ()


class Reading:
    """One clause's values. `asked` is the slot that it may be an answer for. A follow-up is not `alone`."""

    def __init__(
        self, skill: Skill | None, text: str, now: datetime, asked: str | None = None, alone: bool = True
    ) -> None:
        self._declared = skill.slots if skill else {}
        self._acts, self._asked, self._alone = bool(skill and skill.contracts), asked, alone
        self.slots: dict[str, tuple[Period, ...] | tuple[str, ...] | Bounds | Unclear] = {}
        self.rest = self._text = text = as_moments(text, now, self._declared, asked) if self._acts else text
        """The clause with each value blanked out."""
        self._read_lengths()
        self._read_periods(now, bool(skill and skill.ahead and not any(word in text for word in skill.past_words)))
        self._read_amounts(asked)
        self._read_choices()
        for name, slot in self._of_type("text").items():
            if slot.pattern:
                self.slots |= {name: (found[1],)} if (found := slot.pattern.search(self.rest)) else {}
            elif name == asked or not slot.remembered:  # a remembered text is those words, and never the message
                self.slots[name] = (text,)

    @property
    def beside_values(self) -> str:
        rest = self.rest
        for cue in (cue for name, one in self._of_type("amount").items() if name in self.slots for cue in one.cues):
            rest = rest.replace(cue, " ")
        return without_setting(rest) if self.slots.keys() - self._of_type("text") else rest

    def unheeded(self, qualifiers: Iterable[re.Pattern[str]]) -> tuple[str, ...]:
        """Conditions that the asker set and that no slot took, so that the answer can say so."""
        if self._acts:  # its confirmation shows all that was taken, but 正月十五号 would pass for the 15th
            return (
                tuple(_LUNAR_DAY.findall(self._text)[:1]) if {"period"} & self._declared.keys() & {*self.slots} else ()
            )
        limits = (read_limit(self.rest, amount, _COMMON_UNITS) for amount in read_amounts(self.rest, _COMMON_UNITS))
        feasts = _LUNAR.findall(self.rest) if "period" in self._declared and "period" not in self.slots else []
        words = [found[0] for pattern in (_QUALIFIER, *qualifiers) if (found := pattern.search(self.rest))]
        return (*(self.rest[start:end] for _, start, end in filter(None, limits)), *feasts[:1], *words)[:_MOST_UNHEEDED]

    def _of_type(self, *types: str) -> dict[str, Slot]:
        return {name: slot for name, slot in self._declared.items() if slot.type in types}

    def _blank(self, start: int, end: int) -> None:
        self.rest = self.rest[:start] + " " * (end - start) + self.rest[end:]

    def _read_lengths(self) -> None:
        for name in (name for name, slot in self._declared.items() if slot.duration):
            bare = name == self._asked and re.search("[0-9十百]$", self.rest)
            text = self.rest = f"{self.rest}天" if bare else self.rest
            for bounds, start, end in read_lengths(text):
                if isinstance(earlier := self.slots.get(name), Bounds) and bounds:
                    bounds = earlier & bounds
                empty = bounds is None or (bounds.high is not None and (bounds.low or 0) > bounds.high)
                if not isinstance(earlier, Unclear):
                    self.slots[name] = bounds if bounds and not empty else Unclear("length", text[start:end])
                self._blank(start, end)

    def _read_periods(self, now: datetime, ahead: bool) -> None:
        """The first slot takes every period. A second, with cues, takes the one that the first is compared with."""
        text = self.rest
        (main, slot), *compared = (self._of_type("period") or _ANY_PERIOD).items()
        whens = [when for when in _dates(text, now, ahead=ahead) if not (when.vague and self._in_a_choice(when))]
        # An action that has no use for a date keeps it among the words that are being added to.
        if not self._alone and main not in self._declared and any(one.grows for one in self._declared.values()):
            return
        for when in whens:
            self._blank(when.start, when.end)
        if wrong := next((when for when in whens if when.period is None), None):
            self.slots[main] = Unclear("period", text[wrong.start : wrong.end])
            return
        if self._acts:
            today = self._alone and may_be_today(whens, now, ahead)
            self.slots |= read_moments(self._declared, text, whens, self._asked, now, today)
            if periods := periods_in(self.slots, main):
                self.slots[main] = in_direction(periods, now.date(), ahead)
            return
        # For a metric, 这几个月 says how long, where 最近 does not.
        measures = any(one.metrics for one in self._declared.values())
        rough = [when for when in whens if slot.vague or (measures and "几" in text[when.start : when.end])]
        # 到今天为止 sets no start, so it is no day to narrow to.
        so_far = len(whens) == 1 and bool(_SO_FAR.search(text)) and not ahead
        meant = [when for when in whens if not (when.vague or so_far)] or rough[:1]
        if slot.upcoming:
            meant = [_as_upcoming(when, text, now) for when in meant]
        periods = list(dict.fromkeys(when.period for when in meant if when.period))
        if len(periods) == 2 and adds_up(text) and "各" not in text and (both := periods[0].joined(periods[1])):
            periods = [both]
        for name, baseline in compared:
            if len(periods) > 1 or (periods and _is_baseline(meant[0], text, baseline)):
                self.slots[name] = (periods.pop(periods.index(min(periods))),)
        if periods:
            self.slots[main] = tuple(periods)

    def _in_a_choice(self, when: When) -> bool:
        """Whether a loose word of time begins a longer word of the pack's, such as a metric's name."""
        said, onward = self.rest[when.start : when.end], self.rest[when.start :]
        words = (word for slot in self._declared.values() for words in slot.choices.values() for word in words)
        return any(len(word) > len(said) and onward.startswith(word) for word in words)

    def _read_amounts(self, asked: str | None) -> None:
        """The most particular slots choose first. The one that was asked for takes any amount that they leave."""
        wanted = {name: slot for name, slot in self._of_type("amount", "range").items() if not slot.duration}
        particular = [(name, False) for name, slot in wanted.items() if slot.cues or slot.type == "range"]
        plain = [(name, False) for name in wanted if (name, False) not in particular]
        for name, any_amount in (*particular, *([(asked, True)] if asked and asked in wanted else []), *plain):
            slot = wanted[name]
            for amount in read_amounts(self.rest, slot.units):
                earlier = self.slots.get(name)
                # A request comes with a story, which has other figures in it, such as a fever's.
                cued = self.rest[: amount.start].rstrip().endswith(tuple(slot.cues))
                stray = self._acts and slot.units and not (amount.unit or any_amount or cued)
                is_all_of_it = self._acts and not without_filler(self.rest[: amount.start] + self.rest[amount.end :])
                taken = (
                    None if stray else _taken(amount, slot, self.rest, any_amount or (is_all_of_it and not self._alone))
                )
                if taken and (earlier is None or (slot.type == "range" and not any_amount)):
                    bounds, start, end = taken
                    if bounds and isinstance(earlier, Bounds):
                        bounds = earlier & bounds
                    self.slots[name] = bounds or Unclear("amount", self.rest[amount.start : amount.end])
                    self._blank(start, end)

    def _read_choices(self) -> None:
        for name, slot in self._of_type("choice").items():
            words, pattern = _vocabulary(tuple((value, *spellings) for value, spellings in slot.choices.items()))
            found = list(pattern.finditer(self.rest))
            for word in found:
                self._blank(*word.span())
            if found:
                self.slots[name] = chosen([word[0] for word in found], words)


def chosen(said: list[str], meanings: Mapping[str, list[str]]) -> tuple[str, ...] | Unclear:
    """A word that several values share is unclear, unless another word has picked one of them."""
    sure = tuple(dict.fromkeys(meanings[word][0] for word in said if len(meanings[word]) == 1))
    shared = next((word for word in said if not set(meanings[word]) & set(sure)), None)
    return Unclear("choice", shared) if shared else sure


@lru_cache(maxsize=1024)
def _vocabulary(choices: tuple[tuple[str, ...], ...]) -> tuple[dict[str, list[str]], re.Pattern[str]]:
    """The values that each word may mean, and a pattern that finds the longest word."""
    words: dict[str, list[str]] = {}
    for value, *spellings in choices:
        for word in dict.fromkeys(map(normalize, spellings)):
            words.setdefault(word, []).append(value)
    return words, re.compile("|".join(map(re.escape, sorted(words, key=len, reverse=True))))


def _is_baseline(when: When, text: str, slot: Slot) -> bool:
    before = text[: when.start].rstrip()
    return before.endswith(tuple(slot.cues)) or (
        before.endswith(tuple("跟和与同")) and bool(_AGAINST.match(text, when.end))
    )


def _as_upcoming(when: When, text: str, now: datetime) -> When:
    words = text[when.start : when.end]
    return next(iter(read_dates(words, now, ahead=True)), when) if words.endswith("内") else when


def _taken(amount: Amount, slot: Slot, text: str, any_amount: bool) -> tuple[Bounds | None, int, int] | None:
    """The value that the slot would take from this amount, and the span of its words."""
    any_amount = any_amount or bool(slot.pattern and slot.pattern.match(text, amount.start))
    small = (amount.value or _LEAST_WITHOUT_UNIT) < _LEAST_WITHOUT_UNIT
    small = small and not text[: amount.start].endswith(tuple(slot.cues))
    if not (amount.unit or any_amount) and (small or _COUNTED.match(text, amount.end)):
        return None
    limit = read_limit(text, amount, slot.units)
    if slot.type == "range" and (limit or not any_amount):
        return limit
    before, after = text[: amount.start].rstrip("了在为是 "), text[amount.end :].lstrip("的 ")
    if slot.cues and not (any_amount or before.endswith(tuple(slot.cues)) or after.startswith(tuple(slot.cues))):
        return None
    _, start, end = limit or (None, amount.start, amount.end)
    return None if amount.value is None else Bounds(amount.value, amount.value), start, end
