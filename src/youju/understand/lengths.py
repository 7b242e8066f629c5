"""Lengths of time that are no dates, in days: 30到90天, 超过两个月, 最近半年."""

import re
from collections.abc import Iterator
from decimal import Decimal

from youju.chinese.numbers import read_amounts
from youju.understand.bounds import Bounds

_DAYS = {"天": 1, "周": 7, "星期": 7, "礼拜": 7, "月": 30, "季度": 90, "年": 365}
_NUMBER = "[0-9.零一二两俩三仨四五六七八九十百千几半]+"
# 3月 is a date, and 3个月 a length. So is 2026年.
_UNIT = " ?[多来]?(?:天|个?半?多?(?:星期|礼拜)|周|个?多?季度|个半?多?月|(?<=[半两俩仨])月|(?<![0-9]{2})年半?)"
_LENGTH = re.compile(
    "(?:(?P<at_least>不[低少小]于|至少|起码|满)|(?P<at_most>[不没]超过?|不[多大]于|[最至]多)"
    "|(?P<over>超[过出]?|[大多]于)|(?P<under>[不没未][到足满]|[少小]于))?了? ?(?:最?近|过去|连续)?"
    f"(?<![0-9第月这前])(?<!(?<!以)上)(?<!(?<![以一找查看筛拉捞圈数挑列算])下)(?P<first>[-负]?{_NUMBER})"
    f"(?:(?P<unit>{_UNIT})? ?(?:到|至|-+|~|—+|–) ?(?P<second>{_NUMBER}))?"
    f"(?P<last>{_UNIT})(?![前后]|[以之][前后])(?:多|左右)?(?:及?[以往]上|(?P<below>[以之]下)|(?P<within>[以之]?内)|之?间)?"
)


def read_lengths(text: str) -> Iterator[tuple[Bounds | None, int, int]]:
    """Each with its span. One length alone means at least that long. The bounds are None where they hold no day."""
    bounded = False
    for found in _LENGTH.finditer(text):
        first = _days(found["first"], found["unit"] or found["last"])
        if found["second"]:
            second = _days(found["second"], found["last"])
            bounds = None if first is None or second is None or first > second else Bounds(first, second)
        elif first is None:
            bounds = None
        # 30天内没有 is at least 30 days without, but in 30天以上90天以内 it is the upper end.
        elif found["at_most"] or found["under"] or found["below"] or (found["within"] and bounded):
            bounds = Bounds(None, first, with_high=not found["under"])
        else:
            bounds = Bounds(first, None, with_low=not found["over"])
        bounded = True
        yield bounds, *found.span()


def _days(number: str, unit: str) -> Decimal | None:
    """None for a rough or a negative one."""
    amounts = read_amounts(number + re.sub("[多来 ]", "", unit), tuple(_DAYS))
    if len(amounts) != 1 or amounts[0].value is None or amounts[0].start or not amounts[0].unit:
        return None
    return Decimal(int(amounts[0].value * _DAYS[amounts[0].unit]))
