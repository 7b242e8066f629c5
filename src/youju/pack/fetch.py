"""A skill's call of a read tool: what it is sent, the columns of its rows, and whose rows each role may be given."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from zlib import crc32

from youju.pack.catalog import Catalog
from youju.pack.format import Field, Operation
from youju.pack.format.backend import Rows
from youju.pack.sql.columns import Column
from youju.pack.sql.dialects import Part
from youju.pack.sql.query import Selection

Argument = tuple[str, Part]
"""A value that a query could bind, and the part of it that is sent."""


@dataclass(frozen=True, eq=False)
class Fetch(Selection):
    tool: str
    operation: Operation
    rows: Rows
    arguments: Mapping[str, Argument]
    rules: Mapping[str, tuple[str, ...]]
    """For each role that may run it, the owners that every row must share with the account."""
    grants: Mapping[str, frozenset[str]]


def fetch_of(
    name: str, operation: Operation, catalog: Catalog, arguments: Mapping[str, Argument], about: list[str], limit: int
) -> Fetch:
    rows = operation.rows
    assert rows is not None
    columns, rules = columns_of(rows, catalog), rules_of(rows, catalog)
    return Fetch(
        columns=columns,
        # So that it is not called about a record that the asker sees only in part.
        objects=frozenset(catalog.entities[kind].objects[0] for kind in about),
        parameters={source: "value" for source, _ in arguments.values()},
        shown={role: tuple(column for column in columns if column.shown_to(role)) for role in rules},
        lacks_data=False,
        limit=limit,
        tool=name,
        operation=operation,
        rows=rows,
        arguments=arguments,
        rules=rules,
        grants={role: grants_of(name, rows, role, catalog) for role in rules},
    )


def columns_of(rows: Rows, catalog: Catalog) -> tuple[Column, ...]:
    """The declared fields, and as ids those that only an owner names."""
    kinds = {field: owner for owner, field in rows.owner.items() if owner in catalog.entities}
    columns: list[Column] = []
    for name, field in (dict.fromkeys(rows.owner.values(), Field(type="id")) | rows.fields).items():
        names = None
        if field.from_:
            thing, original = field.from_.split(".")
            own = {key: getattr(field, key) for key in (*field.model_fields_set, "column")}
            field, names = catalog.fields[thing][original].model_copy(update=own), catalog.named_by(thing, original)
        if field.type == "money" and not field.unit:
            field = field.model_copy(update={"unit": catalog.manifest.currency})
        columns.append(Column(name, field, kinds.get(name), names))
    return tuple(columns)


def rules_of(rows: Rows, catalog: Catalog) -> dict[str, tuple[str, ...]]:
    """As for an object, a role is denied unless the rows can be tied to its whole scope."""
    rules: dict[str, tuple[str, ...]] = {}
    for name, role in catalog.manifest.roles.items():
        scope = rows.access.get(name, [] if rows.shared or role.scope == "unrestricted" else role.scope)
        if scope != "denied" and set(scope) <= rows.owner.keys():
            rules[name] = tuple(scope)
    return rules


def grants_of(tool: str, rows: Rows, role: str, catalog: Catalog) -> frozenset[str]:
    """A short name for the terms on which the role sees each field. It changes whenever they do."""
    if (owners := rules_of(rows, catalog).get(role)) is None:
        return frozenset()
    rule = {owner: rows.owner[owner] for owner in owners}
    terms = (["tool", tool, rule, one.name, one.field.mask, one.shown_to(role)] for one in columns_of(rows, catalog))
    return frozenset(f"{crc32(json.dumps(term).encode()):08x}" for term in terms)
