"""A read-only, time-limited connection to the customer's database."""

import json
import sqlite3
import time
from abc import ABC, abstractmethod
from collections.abc import Sequence
from datetime import date, datetime
from decimal import Decimal
from pathlib import Path
from typing import Any, Literal
from zoneinfo import ZoneInfo

from sqlalchemy import URL, create_engine, event
from sqlalchemy.exc import TimeoutError as PoolTimeout

from youju.errors import SetupError
from youju.pack.sql.dialects import Dialect

Cause = Literal["database_unreachable", "database_locked", "database_timeout", "database_mismatch"]
POOL_SIZE = 8


class DatabaseError(SetupError):
    """The message is for whoever runs Youju. An asker gets only the phrase that `cause` names."""

    def __init__(self, cause: Cause, message: str) -> None:
        super().__init__(message)
        self.cause: Cause = cause


class Database(ABC):
    dialect: Dialect

    def __init__(self, url: URL, timeout: float, timezone: str) -> None:
        self.address = url.render_as_string(hide_password=True)
        self._url, self._timeout, self._timezone = url, timeout, timezone
        self._engine = create_engine(
            url,
            pool_size=POOL_SIZE,
            max_overflow=0,
            pool_timeout=timeout,
            pool_use_lifo=True,
            pool_reset_on_return=None,
        )
        event.listen(self._engine, "do_connect", self._connect)
        self._error: type[Exception] = self._engine.dialect.loaded_dbapi.Error

    @staticmethod
    def open(url: URL, *, timeout: float, timezone: str) -> "Database":
        kind = {"sqlite": _SQLite, "postgresql": _PostgreSQL, "mysql": _MySQL}[url.get_backend_name()]
        return kind(url, timeout, timezone)

    def read(self, sql: str, parameters: Sequence[object] = ()) -> list[tuple[Any, ...]]:
        try:
            return self._read(sql, parameters)
        except _Dropped:
            # The pool's connections may have outlived their server's restart. Reading again is harmless.
            self._engine.dispose()
            return self._read(sql, parameters)

    def close(self) -> None:
        self._engine.dispose()

    def _read(self, sql: str, parameters: Sequence[object]) -> list[tuple[Any, ...]]:
        try:
            pooled = self._engine.pool.connect()
        except PoolTimeout:
            raise DatabaseError("database_timeout", f"all connections to {self.address} are busy") from None
        except self._error as error:
            raise DatabaseError("database_unreachable", f"cannot reach {self.address}: {error}") from error
        try:
            return self._execute(pooled.driver_connection, sql, [self._adapt(value) for value in parameters])
        except self._error as error:
            cause = self._cause(error)
            if cause == "database_unreachable":
                pooled.invalidate()
                raise _Dropped(cause, f"{self.address}: {error}") from error
            raise DatabaseError(cause, f"{self.address}: {error}") from error
        finally:
            pooled.close()

    def _execute(self, connection: Any, sql: str, parameters: list[object]) -> list[tuple[Any, ...]]:
        with connection.cursor() as cursor:
            cursor.execute(sql, parameters)
            return list(cursor.fetchall())

    def _adapt(self, value: object) -> object:
        return value

    @abstractmethod
    def _connect(self, dialect: Any, record: object, arguments: list[Any], options: dict[str, Any]) -> Any:
        """A connection that cannot write, and whose statements are stopped at the time limit."""

    @abstractmethod
    def _cause(self, error: Any) -> Cause: ...


class _Dropped(DatabaseError):
    """A connection that was open broke."""


class _SQLite(Database):
    dialect = "sqlite"

    def _connect(self, dialect: Any, record: object, arguments: list[Any], options: dict[str, Any]) -> Any:
        uri = f"{Path(self._url.database or '').absolute().as_uri()}?mode=ro"
        return sqlite3.connect(uri, self._timeout, uri=True, check_same_thread=False, cached_statements=1024)

    def _execute(self, connection: Any, sql: str, parameters: list[object]) -> list[tuple[Any, ...]]:
        deadline = time.monotonic() + self._timeout
        connection.set_progress_handler(lambda: time.monotonic() > deadline, 100_000)
        return connection.execute(sql, parameters).fetchall()

    def _adapt(self, value: object) -> object:
        match value:
            case datetime():
                return value.isoformat(" ", "seconds")
            case date():
                return value.isoformat()
            case Decimal():
                return float(value)
            case list():
                return json.dumps(value)
            case _:
                return value

    def _cause(self, error: Any) -> Cause:
        match getattr(error, "sqlite_errorcode", 0) & 0xFF:
            case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
                return "database_locked"
            case sqlite3.SQLITE_INTERRUPT:
                return "database_timeout"
            case sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_IOERR | sqlite3.SQLITE_NOTADB | sqlite3.SQLITE_CORRUPT:
                return "database_unreachable"
            case _:
                return "database_mismatch"


class _PostgreSQL(Database):
    dialect = "postgres"

    def _connect(self, dialect: Any, record: object, arguments: list[Any], options: dict[str, Any]) -> Any:
        milliseconds = round(self._timeout * 1000)
        limits = {"connect_timeout": max(2, round(self._timeout)), "tcp_user_timeout": milliseconds + 2000}
        connection = dialect.loaded_dbapi.connect(*arguments, **limits | options, autocommit=True)
        settings = {
            "default_transaction_read_only": "on",
            "statement_timeout": milliseconds,
            # A little sooner than the statement's limit, so that a lock is reported as a lock.
            "lock_timeout": milliseconds * 9 // 10,
            "timezone": self._timezone,
            "jit": "off",
        }
        for name, value in settings.items():
            connection.execute("SELECT set_config(%s, %s, false)", (name, str(value)))
        return connection

    def _cause(self, error: Any) -> Cause:
        state = error.sqlstate or "08"
        if state in ("55P03", "57014"):
            return "database_locked" if state == "55P03" else "database_timeout"
        return "database_unreachable" if state[:2] in ("08", "53", "57") else "database_mismatch"


class _MySQL(Database):
    dialect = "mysql"

    def _connect(self, dialect: Any, record: object, arguments: list[Any], options: dict[str, Any]) -> Any:
        limits = {"connect_timeout": self._timeout, "read_timeout": self._timeout + 2, "charset": "utf8mb4"}
        connection = dialect.loaded_dbapi.connect(*arguments, **limits | options, autocommit=True)
        mariadb = "MariaDB" in connection.get_server_info()
        limit = (
            f"max_statement_time = {self._timeout}" if mariadb else f"max_execution_time = {self._timeout * 1000:.0f}"
        )
        offset = datetime.now(ZoneInfo(self._timezone)).isoformat()[-6:]
        with connection.cursor() as cursor:
            cursor.execute("SET SESSION TRANSACTION READ ONLY")
            cursor.execute(
                f"SET {limit}, lock_wait_timeout = {max(1, int(self._timeout * 0.9))}, time_zone = '{offset}'"
            )
        return connection

    def _adapt(self, value: object) -> object:
        return [None] if value == [] else value

    def _cause(self, error: Any) -> Cause:
        match error.args[0] if error.args else 0:
            case 1205:
                return "database_locked"
            case 1969 | 3024:
                return "database_timeout"
            case 0 | 1053 | 1927 | 2003 | 2006 | 2013 | 4031:
                return "database_unreachable"
            case _:
                return "database_mismatch"
