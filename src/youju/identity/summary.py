"""What a reviewer reads. It is stored with the task, so it says how values compare and holds none of them whole."""

from collections.abc import Sequence

import numpy as np

from youju.business.guard import plain_text
from youju.business.records import Record
from youju.identity.groups import Link
from youju.identity.records import Column, Level, Records
from youju.identity.values import REST, Kind
from youju.pack.bundle import Bundle
from youju.pack.format import Field

_SHOWN: dict[Kind, tuple[int, int]] = {
    "name": (1, 0),
    "phone": (3, 4),
    "date": (4, 0),
    "address": (6, 0),
    "email": (2, 0),
}
"""How many characters are left at the start and at the end."""
_OF_A_NUMBER = 0, 4


def summarise(bundle: Bundle, name: str, link: Link, pair: Sequence[Record]) -> tuple[str, str]:
    """The title, and the summary."""
    records = Records(bundle.content.identity[name], {record.id: record.values for record in pair})
    label, fields, say = bundle.catalog.objects[name].label, bundle.catalog.fields[name], bundle.say
    first, second = map(plain_text, records.ids)
    lines = [
        say(
            "identity_heading", label=label, first=first, second=second, percent=min(round((link.score or 0) * 100), 99)
        )
    ]
    levels = dict(zip(records.columns, records.compare(np.array([0]), np.array([1]))[:, 0], strict=True))
    for column, level in levels.items():
        if column.numbers.any():
            first, second = _masked(column, fields[column.name])
            shown = fields[column.name].label or column.name
            lines.append(say("identity_field", label=shown, level=Level(level).name, first=first, second=second))
    shared = [column for column, level in levels.items() if level == Level.same]
    lines += [say("identity_key_in_doubt")] if any(column.is_key for column in shared) else []
    lines += [say("identity_phone_in_doubt")] if any(column.kind == "phone" for column in shared) else []
    return say("identity_title", label=label), "\n".join([*lines, say("identity_choice")])


def _masked(column: Column, field: Field) -> list[str | None]:
    """None where some role may not see the field, since the task may pass to any."""
    if field.type == "id" or field.roles is not None:
        return [None, None]
    head, tail = _OF_A_NUMBER if field.mask and column.kind != "phone" else _SHOWN.get(column.kind, _OF_A_NUMBER)
    values = [column.text(0), column.text(1)]
    return [value if column.kind == "sex" and not field.mask else _mask(value, head, tail) for value in values]


def _mask(value: str, head: int, tail: int) -> str:
    """At least a third is hidden."""
    most = len(value) * 2 // 3
    tail = min(tail, most)
    head = min(head, most - tail)
    return value and plain_text(f"{value[:head]}{REST * min(len(value) - head - tail, 4)}{value[len(value) - tail :]}")
