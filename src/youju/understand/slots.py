"""The periods, amounts and choices in a sentence, read as one skill wants them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from typing import Literal

from youju.pack.format import Skill, Slot
from youju.period import Period
from youju.understand.dates import When, read_dates
from youju.understand.numbers import Amount, read_amounts

_COUNTED = re.compile("[次个天笔条位人名份张家班期号点分年月周回遍单岁米%]")
_LEAST_WITHOUT_UNIT = 10


@dataclass(frozen=True, slots=True)
class Unclear:
    """Words that were meant as a value and are none, such as 2月30号 or 两三百."""

    type: Literal["period", "amount"]
    words: str


@dataclass(frozen=True, slots=True)
class Slots:
    periods: dict[str, tuple[Period, ...]] = field(default_factory=dict[str, tuple[Period, ...]])
    amounts: dict[str, Decimal] = field(default_factory=dict[str, Decimal])
    choices: dict[str, tuple[str, ...]] = field(default_factory=dict[str, tuple[str, ...]])
    unclear: dict[str, Unclear] = field(default_factory=dict[str, Unclear])

    @property
    def names(self) -> set[str]:
        return {*self.periods, *self.amounts, *self.choices, *self.unclear}

    def over(self, earlier: "Slots") -> "Slots":
        """These values, and the earlier ones that they do not replace."""
        unclear = {name: words for name, words in earlier.unclear.items() if name not in self.names}
        return Slots(
            earlier.periods | self.periods,
            earlier.amounts | self.amounts,
            earlier.choices | self.choices,
            unclear | self.unclear,
        )


def read_slots(skill: Skill | None, text: str, now: datetime, asked: str | None = None) -> tuple[Slots, str]:
    """The values in `text`, and what is left of it. `asked` is the slot that the text is an answer for."""
    declared = skill.slots if skill else {}
    slots = Slots()
    whens = read_dates(text, now, ahead=bool(skill and skill.ahead))
    _fill_periods(slots, _of_type(declared, "period") or {"period": Slot(type="period")}, whens, text)
    rest = _blank(text, [(when.start, when.end) for when in whens])

    # A slot with cues is the most particular, so it chooses first. The one that was asked for takes any amount.
    wanted = _of_type(declared, "amount")
    cued = [(name, False) for name, slot in wanted.items() if slot.cues]
    plain = [(name, False) for name, slot in wanted.items() if not slot.cues]
    for name, any_amount in (*cued, *([(asked, True)] if asked in wanted else []), *plain):
        slot = wanted[name]
        amount = next((one for one in read_amounts(rest, slot.units) if any_amount or _fits(one, slot, rest)), None)
        if amount and name not in slots.names:
            if amount.value is None:
                slots.unclear[name] = Unclear("amount", rest[amount.start : amount.end])
            else:
                slots.amounts[name] = amount.value
            cues = [found.span() for cue in slot.cues for found in re.finditer(re.escape(cue), rest)]
            rest = _blank(rest, [(amount.start, amount.end), *cues])

    for name, slot in _of_type(declared, "choice").items():
        words = {word: value for value, spellings in slot.choices.items() for word in spellings}
        found = list(re.finditer("|".join(map(re.escape, sorted(words, key=len, reverse=True))), rest))
        if found:
            slots.choices[name] = tuple(dict.fromkeys(words[word[0]] for word in found))
            rest = _blank(rest, [word.span() for word in found])
    return slots, rest


def _of_type(slots: Mapping[str, Slot], type_: str) -> dict[str, Slot]:
    return {name: slot for name, slot in slots.items() if slot.type == type_}


def _fill_periods(slots: Slots, declared: Mapping[str, Slot], whens: list[When], text: str) -> None:
    """The first slot takes every period. A second, with cues, takes the one that the first is compared with."""
    (main, slot), *compared = declared.items()
    if wrong := next((when for when in whens if when.period is None), None):
        slots.unclear[main] = Unclear("period", text[wrong.start : wrong.end])
        return
    meant = [when for when in whens if not when.vague] or (whens[:1] if slot.vague else [])
    periods = list(dict.fromkeys(when.period for when in meant if when.period))
    for name, baseline in compared:
        if len(periods) > 1 or (periods and text[: meant[0].start].rstrip().endswith(tuple(baseline.cues))):
            slots.periods[name] = (periods.pop(periods.index(min(periods))),)
    if periods:
        slots.periods[main] = tuple(periods)


def _fits(amount: Amount, slot: Slot, text: str) -> bool:
    before, after = text[: amount.start].rstrip("了在为是 "), text[amount.end :].lstrip("的 ")
    if not amount.unit and (
        _COUNTED.match(text, amount.end) or (amount.value or _LEAST_WITHOUT_UNIT) < _LEAST_WITHOUT_UNIT
    ):
        return False
    return not slot.cues or before.endswith(tuple(slot.cues)) or after.startswith(tuple(slot.cues))


def _blank(text: str, spans: list[tuple[int, int]]) -> str:
    characters = list(text)
    for start, end in spans:
        characters[start:end] = " " * (end - start)
    return "".join(characters)
