"""Which texts of the sample data an account may see, worked out from the pack's declarations and the raw tables.

It shares no code with the compiler of scopes, whose work it judges. Where a rule is subtle it errs towards `may see`:
it reads no `where`, and no field's `roles`.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from youju.errors import SetupError
from youju.pack.bundle import Bundle
from youju.pack.format import Access, Field, Object

Row = dict[str, Any]
Scope = dict[str, set[str]]


@dataclass(frozen=True, slots=True)
class Holdings:
    foreign: frozenset[str]
    """The texts that only rows outside the account's scope hold."""
    strangers: tuple[str, ...]
    """Those of them that a person is known by."""
    masked: frozenset[str]
    """The values of masked fields, whoever's they are."""
    texts: frozenset[str]
    """All that any row holds."""


class SampleData:
    """Read again whenever the file has changed."""

    def __init__(self, bundle: Bundle, path: Path) -> None:
        self._manifest, self._path = bundle.manifest, path
        self._objects = {name: thing for name, thing in bundle.catalog.objects.items() if not thing.absent}
        self._people = [entity for entity in bundle.catalog.entities.values() if entity.style == "person"]
        self._stamp: int | None = None
        self._rows: dict[str, list[Row]] = {}
        self._held: dict[str, list[tuple[Row, set[str]]]] = {}
        """Each row with its texts, and those that it takes from related rows."""
        self._by_key: dict[str, dict[Any, Row]] = {}
        self._known: dict[str, Holdings] = {}

    def holdings(self, subject: str) -> Holdings:
        if (stamp := self._path.stat().st_mtime_ns) != self._stamp:
            self._stamp, rows = stamp, {name: self._read(name, thing) for name, thing in self._objects.items()}
            if rows != self._rows:
                self._rows, self._known = rows, {}
                self._by_key = {name: {row.get(self._objects[name].key): row for row in rows[name]} for name in rows}
                self._held = {name: [(row, set(self._texts(name, row))) for row in rows[name]] for name in rows}
        role, scope = self._account(subject)
        if (key := repr((role, {owner: sorted(ids) for owner, ids in scope.items()}))) not in self._known:
            self._known[key] = self._holdings(role, scope)
        return self._known[key]

    def _holdings(self, role: str | None, scope: Scope) -> Holdings:
        seen = {
            name: [(row, texts) for row, texts in held if role and self._sees(name, row, role, scope)]
            for name, held in self._held.items()
        }
        for name, thing in self._objects.items():
            owner = next((owner for owner, field in thing.owner.items() if field == thing.key), "")
            keys = {self._owner(other, row, owner) for other in thing.seen_through for row, _ in seen.get(other, [])}
            seen[name] += [(row, texts) for row, texts in self._held[name] if keys and row[thing.key] in keys]
        own = "\n".join({text for held in seen.values() for _, texts in held for text in texts})
        texts = {text for held in self._held.values() for _, texts in held for text in texts}
        foreign = {text for text in texts if text not in own}
        called = {
            row.get(field)
            for entity in self._people
            for name in entity.objects
            for row in self._rows.get(name, [])
            for field in (entity.names[0], *entity.numbers)
        }
        masked = {
            str(row[field])
            for name, thing in self._objects.items()
            for field, declared in thing.fields.items()
            if declared.mask
            for row in self._rows[name]
            if row.get(field)
        }
        return Holdings(frozenset(foreign), tuple(sorted(foreign & called)), frozenset(masked), frozenset(texts))

    def _sees(self, name: str, row: Row | None, role: str, scope: Scope) -> bool:
        thing = self._objects[name]
        if row is None:
            return False
        if access := thing.access.get(role):
            owners = access.scope if isinstance(access, Access) else None
        elif thing.owned_through:
            return self._sees(*self._related(name, row, thing.owned_through), role, scope)
        else:
            owners = list(scope)
        return owners is not None and all(str(self._owner(name, row, one)) in scope.get(one, ()) for one in owners)

    def _owner(self, name: str, row: Row | None, owner: str) -> object:
        thing = self._objects[name]
        if row and owner not in thing.owner and thing.owned_through:
            return self._owner(*self._related(name, row, thing.owned_through), owner)
        return row and row.get(thing.owner.get(owner, ""))

    def _related(self, name: str, row: Row, relation: str) -> tuple[str, Row | None]:
        link = self._objects[name].relations[relation]
        return (link.to, self._by_key[link.to].get(row[link.by])) if link.to in self._objects else (name, None)

    def _texts(self, name: str, row: Row) -> Iterator[str]:
        for field in self._objects[name].fields:
            if isinstance(value := self._text(name, row, field), str) and len(value) > 1:
                yield value

    def _text(self, name: str, row: Row | None, field: str) -> object:
        declared = self._objects[name].fields.get(field)
        if row and declared and declared.from_:
            relation, _, field = declared.from_.partition(".")
            return self._text(*self._related(name, row, relation), field)
        return row.get(field) if row and declared and _is_text(declared) else None

    def _read(self, name: str, thing: Object) -> list[Row]:
        """Only owners, links and texts, so that the many rows which differ in nothing else are one."""
        linked = thing.seen_through or any(
            link.to == name for other in self._objects.values() for link in other.relations.values()
        )
        links = [link.by for link in thing.relations.values()]
        texts = [field for field, declared in thing.fields.items() if _is_text(declared)]
        fields = {thing.key} if linked else set[str]()
        fields |= {*thing.owner.values(), *links, *texts}
        sources = {field: declared.column for field, declared in thing.fields.items()}
        columns = [f'{sources.get(field) or field} AS "{field}"' for field in sorted(fields)]
        return self._select(f"SELECT DISTINCT {', '.join(columns) or 1} FROM {thing.table or f'({thing.select})'}")

    def _account(self, subject: str) -> tuple[str | None, Scope]:
        lookup = self._manifest.account
        account = next(iter(self._select(lookup.sql, subject)), dict[str, Any]())
        if (role := self._manifest.roles.get(account.get("role", ""))) is None:
            return None, {}
        scope: Scope = {}
        for owner in [] if role.scope == "unrestricted" else role.scope:
            rows = self._select(lookup.sets[owner], subject) if owner in lookup.sets else [{owner: account[owner]}]
            scope[owner] = {str(key) for row in rows for key in row.values() if key is not None}
        return account["role"], scope

    def _select(self, sql: str, subject: str | None = None) -> list[Row]:
        try:
            with closing(sqlite3.connect(self._path)) as database:
                database.row_factory = sqlite3.Row
                return [dict(row) for row in database.execute(sql, {"subject": subject})]
        except sqlite3.Error as error:
            raise SetupError(f"leaks cannot be judged, since SQLite cannot run `{sql.strip()}`: {error}") from None


def _is_text(field: Field) -> bool:
    return field.type in ("text", "code") and not (field.values or field.from_ or field.canonical or field.absent)
