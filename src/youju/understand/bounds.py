"""Amounts that set a limit: 超过一千二, 三十块以下, 一百到五百."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from youju.chinese.numbers import Amount, read_amounts

_BEFORE = re.compile(
    "(?:(?P<at_least>不[低少小]于|至少|起码|达到|(?<!不)满)|(?P<at_most>[不没]超过?|不[高多大]于|[最至]多)"
    "|(?P<over>超[过出]?|[大高多]于)|(?P<under>[不没未][到足满够]|[低少小]于))[了 ]*$"
)
_AFTER = re.compile(" ?及?(?:(?P<at_least>[以往]上)|(?P<at_most>[以之][下内]|内(?![部容存])))")
_UP_TO = re.compile("[到至~—-]")


@dataclass(frozen=True, slots=True)
class Bounds:
    """An end that is None is unlimited. One exact amount has both ends alike."""

    low: Decimal | None
    high: Decimal | None
    with_low: bool = True
    with_high: bool = True

    def __contains__(self, value: Decimal) -> bool:
        above = self.low is None or value > self.low or (self.with_low and value == self.low)
        return above and (self.high is None or value < self.high or (self.with_high and value == self.high))

    def moved_to(self, other: "Bounds") -> "Bounds":
        """A limit with one end, at a new exact amount. Anything else is simply replaced."""
        if other.low != other.high or (self.low is None) == (self.high is None):
            return other
        return replace(self, high=other.high) if self.low is None else replace(self, low=other.low)

    def __and__(self, other: "Bounds") -> "Bounds":
        """100以上500以下 is two limits. Where both set the same end, the later one is meant."""
        lower, upper = (self if other.low is None else other), (self if other.high is None else other)
        return Bounds(lower.low, upper.high, lower.with_low, upper.with_high)


def read_limit(text: str, amount: Amount, units: Sequence[str]) -> tuple[Bounds | None, int, int] | None:
    """What the words round `amount` make of it, and their span; None if they set no limit.

    The bounds are None where the amount is too rough to limit anything.
    """
    ends = [read_amounts(part, units) for part in _UP_TO.split(text[amount.start : amount.end])]
    if len(ends) == 2 and all(ends):
        low, high = ends[0][0].value, ends[1][0].value
        # In 三到五百 the first number borrows the second's hundreds, and then both are rough.
        exact = low is not None and high is not None and low < high and (low >= 10 or high < 100)
        return Bounds(low, high) if exact else None, amount.start, amount.end
    words = _BEFORE.search(text, max(0, amount.start - 8), amount.start) or _AFTER.match(text, amount.end)
    if words is None:
        return None
    return limit_at(amount, words)


def limit_at(amount: Amount, words: re.Match[str]) -> tuple[Bounds | None, int, int]:
    """`words` stand beside the amount, in a group named `over`, `under`, `at_least` or `at_most`."""
    value, kind = amount.value, words.lastgroup
    low, high = (value, None) if kind in ("at_least", "over") else (None, value)
    bounds = None if value is None else Bounds(low, high, kind != "over", kind != "under")
    return bounds, min(words.start(), amount.start), max(words.end(), amount.end)
