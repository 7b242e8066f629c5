"""What every part of the format shares."""

import re
from collections.abc import Iterable, Mapping
from datetime import date, datetime, timedelta
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, PlainSerializer, StringConstraints

from youju.written import as_iso

_UNITS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days"}


def _duration(text: object) -> timedelta:
    if not (found := re.fullmatch("([1-9][0-9]{0,7}) ?([smhd])", str(text))):
        raise ValueError("write a length of time such as 30s, 15m, 4h or 2d")
    length = timedelta(**{_UNITS[found[2]]: int(found[1])})
    if length.days > 366:
        raise ValueError("a length of time is at most 366d")
    return length


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _day(value: object) -> object:
    try:
        return datetime.fromisoformat(as_iso(str(value))).date()
    except ValueError:
        raise ValueError(f"`{value}` is no date; write one with its year first, such as 2026-04-01") from None


def _parted(words: object) -> object:
    """To YAML, `[甲，乙]` is one word."""
    if not isinstance(words, list):
        return words
    return [part for one in words for part in (re.split("， *", one) if isinstance(one, str) else [one])]


Name = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]*$")]
Names = Annotated[list[Name], BeforeValidator(_listed, json_schema_input_type=list[str] | str)]
Words = Annotated[str, StringConstraints(min_length=1)]
Several = Annotated[list[Words], BeforeValidator(_listed, json_schema_input_type=list[str] | str)]
WordList = Annotated[list[Words], BeforeValidator(_parted)]
Day = Annotated[date, BeforeValidator(_day)]
Template = Annotated[str, "sandboxed Jinja"]
Duration = Annotated[
    timedelta,
    BeforeValidator(_duration, json_schema_input_type=str),
    PlainSerializer(lambda length: f"{length.total_seconds():.0f}s"),
]
When = dict[Name, bool | str | list[str]]
"""Each name is present (true), absent (false), or has this value or one of these."""


def _as_set(value: Any) -> set[Any]:
    return {value} if isinstance(value, str) or not isinstance(value, Iterable) else set(value)


def holds(when: When, values: Mapping[str, Any]) -> bool:
    for name, wanted in when.items():
        actual = values.get(name)
        present = actual is not None and actual is not False
        if not (present == wanted if isinstance(wanted, bool) else present and _as_set(actual) & _as_set(wanted)):
            return False
    return True


class Part(BaseModel):
    """A piece of a pack. The docstring under each field is the help that an editor shows."""

    model_config = ConfigDict(
        frozen=True, defer_build=True, extra="forbid", coerce_numbers_to_str=True, use_attribute_docstrings=True
    )
