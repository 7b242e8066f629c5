"""A pack's sample business, with a backend and a clock that cases can move."""

import json
import shutil
import sqlite3
import time
from collections import defaultdict
from collections.abc import Generator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cache
from pathlib import Path
from typing import Any, Protocol

from sqlalchemy import Table

from youju.actions.action import Inputs
from youju.actions.desk import Desk
from youju.actions.ledger import SYSTEM
from youju.demo.backend import Applied, SampleBackend
from youju.errors import SetupError
from youju.identity.registrar import Registrar
from youju.store.prepared import Prepared
from youju.store.store import Change, Store
from youju.store.tables import actions, events, locks, outbox, stand_ins, switches, tasks
from youju.store.tables.identity import identity_heads, identity_log, identity_proposals
from youju.store.tables.memory import enterprise_memory, personal_memory
from youju.store.tables.triage import triage_batches, triage_entries, triage_lessons, triage_syllabi
from youju.turn.app import App

APP = "eval"
_LEFT_BY_A_CASE = (
    *(actions, locks, events, outbox, switches, stand_ins, personal_memory, enterprise_memory),
    *(triage_entries, triage_batches, triage_lessons, triage_syllabi),
)
SECONDS_A_CHANGE = 5


class Running(Protocol):
    """What it needs of a runtime."""

    apps: dict[str, App]
    desks: dict[str, Desk]
    store: Store

    def catch_up(self) -> None: ...


@dataclass
class Clock:
    now: datetime

    def __call__(self) -> datetime:
        return self.now


@dataclass
class Sandbox:
    """The runtime does nothing in the background, so a run goes the same way each time."""

    runtime: Running
    database: Path
    backend: SampleBackend | None
    clock: Clock
    _start: datetime = field(init=False)
    _stamp: int = field(init=False)

    def __post_init__(self) -> None:
        if self.backend:
            self.backend.applied()  # which makes its table
        self._pristine = shutil.copy(self.database, self.database.with_suffix(".pristine"))
        self._start, self._stamp = self.clock.now, self._changes()
        if self.desk.office.bundle.content.identity:
            Registrar(self.desk.office, SYSTEM).resolve()
        self._resolved = {
            table: self._rows(table) for table in (tasks, identity_heads, identity_log, identity_proposals)
        }
        self._as_stored = {table: self._stored(table) for table in self._resolved}

    @property
    def app(self) -> App:
        return self.runtime.apps[APP]

    @property
    def has_chat(self) -> bool:
        return APP in self.runtime.apps

    @property
    def desk(self) -> Desk:
        return self.runtime.desks[APP]

    def applied(self) -> list[Applied]:
        """The backend keeps its record in the sample database, so while that is untouched it has done nothing."""
        return self.backend.applied() if self.backend and self._changes() != self._stamp else []

    def pass_time(self, length: timedelta) -> None:
        self.clock.now += length
        self.runtime.catch_up()

    def change(self, sql: str) -> None:
        """As the business's own systems would. A case may come from a tenant, so it opens no file, and must end."""
        deadline = time.thread_time() + SECONDS_A_CHANGE
        with self._running(sql) as database:
            database.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
            database.set_authorizer(_all_but_pragmas)
            database.set_progress_handler(lambda: time.thread_time() > deadline, 1000)
            database.executescript(sql)

    def execute(self, sql: str, values: Mapping[str, object]) -> int:
        """One statement, in which a name with no value is NULL. Gives the number of rows that it changed."""
        plain = {name: json.dumps(value) if isinstance(value, list) else value for name, value in values.items()}
        plain["now"] = str(self.clock.now.replace(tzinfo=None))
        with self._running(sql) as database, database:
            database.execute(sql, defaultdict(lambda: None, plain))
            return database.total_changes

    def inputs_of(self, action: str) -> Inputs:
        """What a proposal has frozen. This is for drawing up a plot, and never for judging one."""
        found = self.desk.office.transact(lambda work: work.ledger.action(action))
        return found.inputs if found else {}

    def reset(self, change: str | None = None, after: timedelta | None = None) -> None:
        self.clock.now = self._start + (after or timedelta())
        changes: list[Change] = []
        for table in (*_LEFT_BY_A_CASE, *self._resolved):
            if self._stored(table) != self._as_stored.get(table, []):
                rows = self._resolved.get(table)
                changes += [Change(table.delete()), *([Change(table.insert(), values=rows)] if rows else [])]
        self.runtime.store.commit(changes)
        if self._changes() != self._stamp:
            with closing(sqlite3.connect(self._pristine)) as pristine, closing(sqlite3.connect(self.database)) as used:
                used.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF")
                pristine.backup(used)
            self._stamp = self._changes()
        if change:
            self.change(change)

    @contextmanager
    def _running(self, sql: str) -> Generator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self.database)) as database:
                yield database
        except sqlite3.Error as error:
            raise SetupError(f"`{sql.strip()}` cannot be run on the sample data: {error}") from None

    def _rows(self, table: Table) -> list[dict[str, Any]]:
        return [dict(zip(table.c.keys(), row, strict=True)) for row in self.runtime.store.select(table.select())]

    def _stored(self, table: Table) -> list[Any]:
        """As the driver gives them, which is far quicker and enough to compare."""
        return self.runtime.store.select(_every_row(table))

    def _changes(self) -> int:
        """SQLite's count of the file's changes."""
        with self.database.open("rb") as file:
            return int.from_bytes(file.read(28)[24:])


@cache
def _every_row(table: Table) -> Prepared:
    return Prepared(table.select())


def _all_but_pragmas(verb: int, *_: str | None) -> int:
    return sqlite3.SQLITE_DENY if verb == sqlite3.SQLITE_PRAGMA else sqlite3.SQLITE_OK
