"""Reads and commits on SQLite. A commit is seen at once, and reaches the disk in a `sync` that many share."""

import os
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sqlalchemy import Connection, Engine, Executable

from youju.flows import give_way
from youju.lazy import lazy
from youju.store.prepared import Prepared

if TYPE_CHECKING:
    from youju.store.store import Change

_COMMIT_DELAY = 0.015
"""Seconds for which a sync waits for the commits of work that is queued behind it."""
_flush = getattr(os, "fdatasync", os.fsync)


class SQLite:
    """It raises the driver's errors, SQLAlchemy's and OSError."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        # SQLite makes a waiting writer sleep and poll. A lock hands over at once.
        self._writing, self._syncing = threading.Lock(), threading.Lock()
        self._commits = self._synced = 0
        with engine.connect() as connection:
            self._log = Path(connection.exec_driver_sql("PRAGMA database_list").all()[0].file + "-wal")

    @lazy
    def _writer(self) -> Connection:
        connection = self._engine.connect()
        connection.connection.cursor().execute("PRAGMA synchronous = NORMAL")
        connection.detach()
        return connection

    def close(self) -> None:
        with self._writing:
            if writer := vars(self).pop("_writer", None):
                writer.close()

    def is_only_key(self, key: int) -> bool:
        """It is for one machine, which has one."""
        return True

    def select(self, statement: Executable | Prepared, values: Mapping[str, object]) -> list[Any]:
        if not isinstance(statement, Prepared):
            with self._engine.connect() as connection:
                return list(connection.execute(statement, values))
        query = statement.bound(self._engine.dialect, values)
        # Each commit empties the page cache of every connection but the one that made it.
        if self._writing.acquire(blocking=False):
            try:
                return self._writer.connection.cursor().execute(*query).fetchall()
            finally:
                self._writing.release()
        with closing(self._engine.raw_connection()) as plain:
            return plain.cursor().execute(*query).fetchall()

    def commit(self, changes: Sequence["Change"]) -> bool:
        """False if a compare-and-set finds no row."""
        with self._writing:
            cursor: Any = self._writer.connection.cursor()
            try:
                if not all(self._make(change, cursor) or not change.compares for change in changes):
                    return False
                cursor.connection.commit()
                self._commits += 1
                return True
            finally:
                if cursor.connection.in_transaction:
                    cursor.connection.rollback()

    def adopt(self) -> None:
        """The next `sync` is for other processes' commits too."""
        with self._writing:
            self._commits += 1

    def sync(self) -> None:
        """Flushes the log, as `synchronous = FULL` would at each commit while it kept every other writer waiting."""
        if (wanted := self._commits) <= self._synced:
            return
        if give_way():
            time.sleep(_COMMIT_DELAY)
        with self._syncing:
            if wanted > self._synced:
                reached = self._commits
                # Closing it frees no lock, as SQLite takes none on the log. With no log, SQLite has synced.
                with suppress(FileNotFoundError), self._log.open("r+b", buffering=0) as log:
                    _flush(log.fileno())
                self._synced = reached

    def _make(self, change: "Change", cursor: Any) -> int:
        """How many rows it changed."""
        statement, values, dialect = change.statement, change.values, self._engine.dialect
        if not isinstance(statement, Prepared):
            return self._writer.execute(statement, values).rowcount
        assert values is not None
        if isinstance(values, Mapping):
            return cursor.execute(*statement.bound(dialect, values)).rowcount
        each = [statement.bound(dialect, one) for one in values]
        return cursor.executemany(each[0][0], [parameters for _, parameters in each]).rowcount
