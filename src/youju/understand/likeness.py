"""Whether a typed name is a record's name, nearly is, or is not."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal

from rapidfuzz.distance import OSA, LCSseq

from youju.chinese.numbers import whole_number
from youju.understand.names import Style
from youju.understand.sounds import Sounds

Likeness = Literal["same", "part", "near"]
"""A `part` is a short form that is taken when nothing is the same. What is only `near` is always asked about."""

_TITLED = re.compile(
    "(?:[小老阿大](.)|(.{1,2}?)(?:[哥姐叔姨总子儿仔妹弟]|师傅|阿姨|大[哥姐叔]|老师|先生|女士|同学|经理|主管|.长))"
)


def stem(name: str, suffixes: Sequence[str]) -> str:
    ending = max((suffix for suffix in suffixes if name.endswith(suffix) and name != suffix), key=len, default="")
    return name.removesuffix(ending)


def likeness(typed: str, name: str, style: Style, details: Iterable[str], sounds: Sounds) -> Likeness | None:
    """Both names are normalised stems. `details` are the record's other facts, such as its city."""
    if style == "place" and re.search("[0-9]", typed + name):
        typed, name = _in_digits(typed), _in_digits(name)
    if typed == name:
        return "same"
    # One more character makes another name, as 瘦西湖 is not 西湖; two or more are a brand or a city.
    if style == "place" and len(typed) > 1:
        if typed in name and len(name) - len(typed) > 1 and not _splits_a_number(typed, name):
            return "part"
        qualifier = typed.removesuffix(name)
        if typed.endswith(name) and len(qualifier) > 1 and any(qualifier in detail for detail in details):
            return "part"
    if style == "person" and (titled := _TITLED.fullmatch(typed)):
        called = titled[1] or titled[2]
        if name.startswith(called) or name.endswith(called):
            return "near"
    shorter = min(len(typed), len(name))
    if (shorter > 1 and (typed in name or name in typed)) or typed in details:
        return "near"
    if style == "place" and len(typed) > 2 and LCSseq.similarity(typed, name) == len(typed):
        return "near"
    if (shorter > 2 and OSA.distance(typed, name) == 1) or sounds.spell(typed) == sounds.spell(name):
        return "near"
    return None


def _in_digits(name: str) -> str:
    return re.sub("[一二三四五六七八九十]+(?=号|$)", lambda numeral: str(whole_number(numeral[0]) or numeral[0]), name)


def _splits_a_number(part: str, name: str) -> bool:
    """1号 is no part of 11号."""
    before, _, after = name.partition(part)
    return ((before[-1:] + part[0]).isdigit() and bool(before)) or ((part[-1] + after[:1]).isdigit() and bool(after))
