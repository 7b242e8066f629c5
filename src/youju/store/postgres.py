"""Reads and commits on PostgreSQL: behind the wall that is in force, and in as few round trips as can be."""

import logging
import time
from collections.abc import Generator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import psycopg
from sqlalchemy import Connection, Engine, Executable, event, text
from sqlalchemy.dialects.postgresql.base import PGDialect
from sqlalchemy.exc import DBAPIError, DisconnectionError
from sqlalchemy.pool import ConnectionPoolEntry

from youju.store import clock
from youju.store.pipeline import Call, Pipeline
from youju.store.policies import enforce, gaps
from youju.store.prepared import Prepared
from youju.store.schema import WAIT_SECONDS, as_json, new_engine, opening
from youju.store.wall import Wall, in_force

if TYPE_CHECKING:
    from youju.store.store import Change

_DIALECT = PGDialect(paramstyle="numeric_dollar", json_serializer=as_json)
_BEGIN: Call = "BEGIN", ()
_COMMIT: Call = "COMMIT", ()
# A machine that dies sends no goodbye, and its open transaction would hold its locks until TCP gave up.
_LIMITS = f"SET idle_in_transaction_session_timeout = '{WAIT_SECONDS}s'; SET lock_timeout = '{WAIT_SECONDS}s'"
_NOBODY = "youju:nobody"
"""An empty subject would own what erasures have blanked, in every tenant."""
_CLOCK_EVERY = 10
_KEY_LOCKS = 0x796F756A
_OTHER_KEYS = text(
    "SELECT FROM pg_locks JOIN pg_database ON pg_database.oid = database AND datname = current_database()"
    f" WHERE locktype = 'advisory' AND objsubid = 2 AND classid = {_KEY_LOCKS} AND objid::bigint <> :key"
)
_log = logging.getLogger("youju")


class Postgres:
    """It has connections of its own, and raises the driver's errors and SQLAlchemy's."""

    def __init__(self, migrated: Engine) -> None:
        with opening(migrated.url), migrated.connect() as connection:
            self._settings = enforce(connection)
            for gap, remedy in gaps(connection):
                _log.error("THE STORE'S WALL BETWEEN TENANTS IS DOWN: %s. %s", gap, remedy)
        migrated.dispose()
        names = "youju.app", "youju.tenants", "youju.subject", *self._settings
        # Each ends with its transaction, so a connection carries nothing over to the next tenant's work.
        self._put_up = "SELECT " + ", ".join(f"set_config('{name}', ${at}, true)" for at, name in enumerate(names, 1))
        self._key: int | None = None
        self._clock_due = 0.0
        self._engine = new_engine(migrated.url, isolation_level="AUTOCOMMIT", pool_reset_on_return=None)
        event.listen(self._engine, "connect", self._on_connect)
        event.listen(self._engine, "checkout", self._on_checkout)
        with opening(migrated.url):
            self._engine.connect().close()  # which sets the clock

    def close(self) -> None:
        self._engine.dispose()

    def is_only_key(self, key: int) -> bool:
        """Shows other processes, while this one lives, a number for its signing key. False if one shows another."""
        self._key = key
        self._engine.dispose()
        return not self.select(_OTHER_KEYS, {"key": key})

    def select(self, statement: Executable | Prepared, values: Mapping[str, object]) -> list[Any]:
        try:
            return self._select(statement, values)
        except _Lost:  # without a word, as in a failover. So are the idle ones, and reading again is harmless.
            self._engine.dispose()
            return self._select(statement, values)

    def commit(self, changes: Sequence["Change"]) -> bool:
        """False if a compare-and-set finds no row. Prepared statements that compare nothing take one round trip."""
        own, wall = in_force(), None
        at_once = all(isinstance(one.statement, Prepared) and not one.compares for one in changes)
        calls: list[Call] = [] if at_once else [_BEGIN]
        compared: list[int] = []
        with self._connected() as (connection, pipeline):

            def send() -> bool:
                results = pipeline.run(*calls) if calls else []
                found = all(results[at].command_tuples for at in compared)
                calls.clear()
                compared.clear()
                return found

            for change in changes:
                statement, values = change.statement, change.values
                if (wanted := None if change.across_tenants else own) is not wall:
                    calls.append(self._behind(wall := wanted))
                if isinstance(statement, Prepared):
                    assert values is not None
                    compared += [len(calls)] * change.compares
                    calls += [
                        statement.bound(_DIALECT, one) for one in ([values] if isinstance(values, Mapping) else values)
                    ]
                elif not send() or (not connection.execute(statement, values).rowcount and change.compares):
                    return False
            if compared and not send():
                return False
            calls += [] if at_once else [_COMMIT]
            return send()

    def adopt(self) -> None:
        """No process's commit is seen before it is on the disk."""

    def sync(self) -> None:
        """A commit has waited for the disk already."""

    def _select(self, statement: Executable | Prepared, values: Mapping[str, object]) -> list[Any]:
        calls = [self._behind(wall)] if (wall := in_force()) else []
        with self._connected() as (connection, pipeline):
            if isinstance(statement, Prepared):
                return pipeline.rows(pipeline.run(*calls, statement.bound(_DIALECT, values))[-1])
            if calls:
                pipeline.run(_BEGIN, *calls)
            return list(connection.execute(statement, values))

    def _behind(self, wall: Wall | None) -> Call:
        app, tenants, subject = wall or Wall("")
        whose = app, "" if tenants is None else list(tenants), subject or _NOBODY
        return self._put_up, (*whose, *self._settings.values())

    @contextmanager
    def _connected(self) -> Generator[tuple[Connection, Pipeline]]:
        with self._engine.connect() as connection:
            pipeline: Pipeline = connection.info[Pipeline]

            def is_fit() -> bool:
                if not connection.invalidated and not pipeline.end():
                    connection.invalidate()
                return not connection.invalidated

            try:
                yield connection, pipeline
            except (psycopg.Error, DBAPIError) as error:
                if not is_fit():
                    raise _Lost(str(getattr(error, "orig", error))) from error
                raise
            finally:
                is_fit()

    def _on_connect(self, connection: psycopg.Connection[Any], entry: ConnectionPoolEntry) -> None:
        key = "" if self._key is None else f"SELECT pg_advisory_lock_shared({_KEY_LOCKS}, {self._key})"
        connection.execute(f"{_LIMITS}; SET jit = off; {key}".encode())
        entry.info[Pipeline] = Pipeline(connection)

    def _on_checkout(self, _: object, entry: ConnectionPoolEntry, __: object) -> None:
        """The pool replaces a connection for which this raises DisconnectionError."""
        pipeline: Pipeline = entry.info[Pipeline]
        if pipeline.hung_up():
            raise DisconnectionError
        if time.monotonic() >= self._clock_due:
            try:
                asked, (now,) = time.time(), pipeline.run(("SELECT date_part('epoch', clock_timestamp())", ()))
            except psycopg.Error as error:
                raise DisconnectionError from error
            clock.agree(pipeline.rows(now)[0][0], asked, time.time())
            self._clock_due = time.monotonic() + _CLOCK_EVERY


class _Lost(psycopg.OperationalError):
    """The connection has broken."""
