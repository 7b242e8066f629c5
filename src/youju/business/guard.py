"""The result guard: nothing that a query returns is used before it has passed through here."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from functools import lru_cache
from typing import Any

from youju.business.accounts import Asker
from youju.business.database import DatabaseError
from youju.errors import YoujuError
from youju.language import Language
from youju.pack.facts import Fact
from youju.pack.format import Field
from youju.pack.sql.compiler import Witness
from youju.pack.sql.query import Selection
from youju.telemetry.faults import Quotation

LONGEST_TEXT = 300
_BLANKS = ("", "0000-00-00", "0000-00-00 00:00:00")  # the last two are how MySQL says "no date"
_Read = Callable[[Any], object]
# Eleven digits or more, however they are grouped: a phone, identity-card or bank-card number.
_LONG_NUMBER = re.compile(
    r"(?P<date>(?<!\d)(?:19|20)\d\d[-./][01]?\d[-./][0-3]?\d(?!\d))|(?<!\d)\d{3}(?:[ .)\-－–—）]{0,3}\d){8,}[xX]?"
)


class ScopeBreach(YoujuError):
    """A query returned a row that the asker may not see, so the row rules are broken."""


class Misshapen(DatabaseError):
    """A value is not of its field's type, or a row that must be there is not."""


@dataclass(frozen=True, slots=True)
class Row:
    facts: Mapping[str, Fact]
    keys: Mapping[str, Any]
    """The key of each entity that the row names. Keys stay on the server."""
    first: Any
    """Its first column as the database gave it, for an action's input. It is never shown."""


def check_owners(rows: Sequence[tuple[Any, ...]], witnesses: Sequence[Witness], asker: Asker) -> None:
    """One foreign row stops the whole result, because it may be in a total too."""
    if not (rows and witnesses):
        return
    allowed = asker.scope_as_text
    for witness in witnesses:
        for held in {tuple(row[index] for _, index in witness) for row in rows}:
            # No owner at all is the empty side of an outer join.
            if all(key is None for key in held):
                continue
            for (owner, _), key in zip(witness, held, strict=True):
                if key is None or str(key) not in allowed[owner]:
                    raise ScopeBreach(f"a row's `{owner}` is outside the asker's scope")


def clean(
    rows: Sequence[tuple[Any, ...]], query: Selection, role: str, reveal: str | None, language: Language
) -> list[Row]:
    """Rows as facts: without ids, blank where the role may not see, masked, and with long text cut."""
    readers, keyed = _plan(query, role, reveal)
    cleaned: list[Row] = []
    for row in rows:
        facts: dict[str, Fact] = {}
        for index, name, field, read in readers:
            try:
                facts[name] = Fact(None if read is None or row[index] is None else read(row[index]), field, language)
            except (ValueError, ArithmeticError):
                value = Quotation(repr(row[index]))
                raise Misshapen("database_mismatch", f"`{name}` holds {value}, no {field.type}") from value
        cleaned.append(Row(facts, {kind: row[index] for index, kind in keyed if row[index] is not None}, row[0]))
    return cleaned


@lru_cache(maxsize=4096)
def _plan(
    query: Selection, role: str, reveal: str | None
) -> tuple[list[tuple[int, str, Field, _Read | None]], list[tuple[int, str]]]:
    readers = [
        (
            index,
            one.name,
            one.field,
            _reader(one.field, one.name == reveal and role in one.field.reveal) if one.shown_to(role) else None,
        )
        for index, one in enumerate(query.columns)
        if one.field.type != "id"
    ]
    return readers, [(index, one.entity) for index, one in enumerate(query.columns) if one.entity]


def mask_numbers(text: str) -> str:
    """Free text may hold anyone's number."""
    return _LONG_NUMBER.sub(lambda found: found["date"] or _mask(re.sub(r"[^\dxX]", "", found[0]), None), text)


def _mask(number: str, kind: str | None) -> str:
    if len(number) < 8:
        return "****"
    is_phone = kind == "phone" or (kind is None and len(number) == 11)
    return f"{number[:3] if is_phone and len(number) >= 11 else ''}****{number[-4:]}"


def _reader(field: Field, revealed: bool) -> _Read:
    if field.mask:
        return str if revealed else lambda value: _mask(str(value), field.mask)
    match field.type:
        case "number" | "money":
            scale = field.scale or (100 if field.type == "money" else 1)
            return lambda value: _number(value) / scale
        case "flag":  # queries compare it with numbers, so text such as N must be mapped, and is not taken for a yes
            return _or_blank(lambda value: any(value) if isinstance(value, bytes) else _number(value) != 0)
        case "date":
            return _or_blank(lambda value: _moment(value).date())
        case "datetime":
            return _or_blank(_moment)
        case "month":
            return _or_blank(lambda value: date.fromisoformat(f"{str(value)[:7]}-01"))
        case "text":
            return plain_text
        case _:
            return str


def _or_blank(read: _Read) -> _Read:
    return lambda value: None if value in _BLANKS else read(value)


def _number(value: object) -> Decimal:
    return Decimal(int(value) if isinstance(value, bool) else str(value))


def _moment(value: Any) -> datetime:
    # The session's time zone is the pack's, so a value that has a zone is already local.
    return (value if isinstance(value, datetime) else datetime.fromisoformat(str(value))).replace(tzinfo=None)


def plain_text(value: Any, longest: int = LONGEST_TEXT) -> str:
    """On one line, so that a row cannot pass for a line of the pack's wording."""
    text = mask_numbers(" ".join(str(value).split()))
    return text if len(text) <= longest else f"{text[:longest]}…"
