"""A pack's sample business, with a backend and a clock that cases can move."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path
from typing import Protocol

from youju.actions.desk import Desk
from youju.demo.backend import SampleBackend
from youju.store.store import Change, Store
from youju.store.tables import actions, events, locks, outbox, stand_ins, switches, tasks
from youju.turn.app import App

APP = "eval"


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

    @property
    def app(self) -> App:
        return self.runtime.apps[APP]

    @property
    def desk(self) -> Desk:
        return self.runtime.desks[APP]

    def pass_time(self, length: timedelta) -> None:
        self.clock.now += length
        self.runtime.catch_up()

    def change(self, sql: str) -> None:
        """As the business's own systems would."""
        with closing(sqlite3.connect(self.database)) as database:
            database.executescript(sql)

    def reset(self) -> None:
        self.clock.now = self._start
        tables = actions, tasks, locks, events, outbox, switches, stand_ins
        if any(self.runtime.store.select(table.select().limit(1)) for table in tables):
            self.runtime.store.commit([Change(table.delete()) for table in tables])
        if self._changes() != self._stamp:
            with closing(sqlite3.connect(self._pristine)) as pristine, closing(sqlite3.connect(self.database)) as used:
                pristine.backup(used)
            self._stamp = self._changes()

    def _changes(self) -> int:
        """SQLite's count of the file's changes."""
        with self.database.open("rb") as file:
            return int.from_bytes(file.read(28)[24:])
