"""One asker's reads during one turn."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from youju.business.accounts import Asker
from youju.business.database import Database
from youju.business.guard import Row, check_owners, clean, shown_columns
from youju.pack.bundle import Bundle
from youju.pack.sql.dialects import Part, Statement
from youju.pack.sql.query import Column, Query

_PARTS: dict[Part, Callable[[Any], object]] = {
    "value": lambda value: value,
    "only": lambda ids: ids[0] if ids else None,
    "set": list,
    "low": lambda ends: ends[0],
    "high": lambda ends: ends[1],
    "start": lambda period: period.start,
    "end": lambda period: period.end,
    "first_day": lambda period: period.first_day,
    "last_day": lambda period: period.last_day,
    "day_after": lambda period: period.last_day + timedelta(days=1),
    "first_month": lambda period: period.first_day.isoformat()[:7],
    "last_month": lambda period: period.last_day.isoformat()[:7],
}


@dataclass(frozen=True, slots=True)
class Result:
    columns: list[Column]
    rows: list[Row]
    total: int

    @property
    def cut(self) -> bool:
        return self.total > len(self.rows)


class Reader:
    def __init__(self, bundle: Bundle, database: Database, asker: Asker, now: datetime) -> None:
        self.bundle, self.asker, self.now = bundle, asker, now
        self._database = database
        self._standing = {**bundle.manifest.settings, "today": now.date(), "now": now}
        self._standing |= {f"scope.{owner}": ids for owner, ids in asker.scope.items()}

    def may_run(self, query: Query) -> bool:
        role, catalog = self.asker.role, self.bundle.catalog
        return role in query.roles and all(catalog.rule(name, role) for name in query.objects)

    def lacks_data(self, query: Query) -> bool:
        return any(self.bundle.catalog.objects[name].absent for name in query.objects)

    def run(
        self, query: Query, values: Mapping[str, object] = {}, about: Mapping[str, object] = {}, *, reveal: bool = False
    ) -> Result:
        """`about` narrows the query to these entities' keys. No value can widen it: scope is bound last."""
        role = self.asker.role
        narrowing = {f"about.{kind}": key for kind, key in about.items()}
        bound = {**values, **narrowing, **self._standing}
        given = frozenset([*(name for name in query.parameters if name in bound), *narrowing])
        compiled = self.bundle.compiled(query, role, self._database.dialect, given)

        rows = self._read(compiled.rows, bound)
        check_owners(rows, compiled.witnesses, self.asker)
        if compiled.tallied:
            rows = [row for row in rows if row[-1]]
        total = len(rows) if len(rows) <= query.limit else max(len(rows), self._read(compiled.count, bound)[0][0])
        return Result(
            shown_columns(query.columns, role), clean(rows[: query.limit], query.columns, role, reveal), total
        )

    def _read(self, statement: Statement, bound: Mapping[str, object]) -> list[tuple[Any, ...]]:
        return self._database.read(statement.sql, [_PARTS[part](bound[name]) for name, part in statement.parameters])
