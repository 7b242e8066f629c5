"""Records as they are handed in, in a file or as JSON."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from youju.errors import SetupError
from youju.pack.bundle import Bundle
from youju.store.store import storable_text
from youju.tables import Heading, cell_text, read_table
from youju.triage.records import queries_of

MOST_RECORDS, MOST_BYTES, LONGEST_NUMBER = 20_000, 20 * 2**20, 200


@dataclass(frozen=True, slots=True)
class Arrival:
    where: str
    fields: dict[str, str]
    """Those that are not empty."""
    problem: str = ""


def headings_of(bundle: Bundle) -> dict[str, tuple[str, ...]]:
    """What may be handed in, each with the other names that its column may have."""
    rules, catalog = queries_of(bundle).rules, bundle.catalog
    inputs, fields = bundle.content.actions[rules.intake].inputs if rules.intake else {}, catalog.fields[rules.object]
    entities = {one.from_: catalog.entities[one.entity].label for one in rules.lookups.values()}
    names = [rules.number, *rules.text, *entities, *(name for name in inputs if name not in rules.lookups)]
    asked = {one.from_: inputs[name].label for name, one in rules.lookups.items() if name in inputs}
    asked |= {name: one.label for name, one in inputs.items()}
    headings: dict[str, tuple[str, ...]] = {}
    for name in dict.fromkeys(names):
        others = [
            "id" * (name == rules.number),
            fields[name].label if name in fields else "",
            asked.get(name),
            entities.get(name),
        ]
        taken = {*names, *(other for some in headings.values() for other in some)}
        headings[name] = tuple(dict.fromkeys(other for other in others if other and other not in taken))
    return headings


def from_file(
    path: Path, bundle: Bundle, needed: Mapping[str, tuple[str, ...]], more: Sequence[Heading] = ()
) -> list[Arrival]:
    """The file must have the columns of `needed`, which gives their other names. Raises SetupError."""
    if path.is_file() and path.stat().st_size > MOST_BYTES:
        raise SetupError(f"{path}: the file is over {MOST_BYTES:,} bytes; split it into smaller files")
    known = {**headings_of(bundle), **needed}
    number = queries_of(bundle).rules.number
    headings = [Heading(name, others, name not in needed, identifies=name == number) for name, others in known.items()]
    headings += [one for one in more if one.name not in known]
    rows = read_table(path, headings, lenient=True)
    if not 0 < len(rows) <= MOST_RECORDS:
        raise SetupError(f"{path}: has {len(rows):,} records, and must have from 1 to {MOST_RECORDS:,}")
    names = [one.name for one in headings]
    return [
        Arrival(row.where.removeprefix(f"{path}, "), _filled(dict(zip(names, row.cells, strict=True))), row.problem)
        for row in rows
    ]


def from_json(records: Sequence[object], bundle: Bundle) -> list[Arrival]:
    known = {other: name for name, others in headings_of(bundle).items() for other in (name, *others)}

    def arrival(where: str, record: object) -> Arrival:
        if not isinstance(record, dict):
            return Arrival(where, {}, "a record is a JSON object")
        plain = {key: value for key, value in record.items() if key in known and not isinstance(value, list | dict)}
        fields = _filled({known[key]: cell_text(value) for key, value in plain.items()})
        for key in (key for key in record if key not in plain):
            wanted = "must be text or a number" if key in known else f"is none of {', '.join(known)}"
            return Arrival(where, fields, f"{json.dumps(storable_text(str(key))[:60], ensure_ascii=False)} {wanted}")
        return Arrival(where, fields)

    return [arrival(f"record {place}", record) for place, record in enumerate(records, 1)]


def _filled(cells: Mapping[str, str]) -> dict[str, str]:
    return {name: storable_text(cell) for name, cell in cells.items() if cell}
