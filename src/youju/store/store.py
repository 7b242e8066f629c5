"""Reading and writing conversations."""

import threading
from collections.abc import Generator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import URL, Connection, Executable, Row, bindparam, select
from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from youju.errors import SetupError, YoujuError
from youju.store import tables
from youju.store.schema import open_engine
from youju.store.tables import turns

_OWN = (turns.c.app == bindparam("app")) & (turns.c.subject == bindparam("subject"))
_LAST = (
    select(turns.c.position, turns.c.memory, turns.c.rights)
    .where(_OWN, turns.c.conversation == bindparam("key"))
    .order_by(turns.c.position.desc())
    .limit(1)
)
_WHOLE = (
    select(turns.c.text, turns.c.rights, turns.c.reply, turns.c.trace, tables.evidence.c["items"].label("evidence"))
    .outerjoin(tables.evidence)
    .where(_OWN)
)
_BY = {column: _WHOLE.where(turns.c[column] == bindparam("key")) for column in ("id", "message_id")}
_BY["conversation"] = _WHOLE.where(turns.c.conversation == bindparam("key")).order_by(turns.c.position)
_INSERT = {table: table.insert() for table in tables.metadata.sorted_tables}


class StoreError(SetupError):
    """The store cannot be read or written just now."""


class Overtaken(YoujuError):
    """Another turn took this one's place in the conversation, or its message id. Nothing was written."""


@dataclass(frozen=True, slots=True)
class Author:
    """Whose turn or event it is."""

    app: str
    subject: str
    tenant: str | None


@dataclass(frozen=True, slots=True)
class Event:
    name: str
    detail: dict[str, Any]


class Store:
    def __init__(self, url: URL) -> None:
        self.engine = open_engine(url)
        # SQLite makes a waiting writer sleep and poll. A lock hands over at once.
        self._writing = threading.Lock() if url.get_backend_name() == "sqlite" else nullcontext()

    def close(self) -> None:
        self.engine.dispose()

    def keep_bundle(self, hash: str, document: str, at: datetime) -> None:
        with suppress(Overtaken), self._transaction() as connection:
            connection.execute(_INSERT[tables.bundles], {"hash": hash, "document": document, "created_at": at})

    def last_turn(self, author: Author, conversation: str) -> Row[Any] | None:
        return next(iter(self._read(_LAST, author, conversation)), None)

    def turns(self, author: Author, by: str, key: str) -> list[Row[Any]]:
        """The author's own turns with this `id`, `message_id` or `conversation`."""
        return self._read(_BY[by], author, key)

    def record(
        self,
        author: Author,
        at: datetime,
        turn: dict[str, Any],
        evidence: list[Any],
        usage: dict[str, int],
        events: list[Event],
    ) -> None:
        """The turn with all that belongs to it, or nothing."""
        stamp = {"app": author.app, "subject": author.subject, "tenant": author.tenant, "created_at": at}
        with self._transaction() as connection:
            if turn["position"] == 0:
                connection.execute(_INSERT[tables.conversations], stamp | {"id": turn["conversation"]})
            connection.execute(_INSERT[turns], stamp | turn)
            if evidence:
                connection.execute(_INSERT[tables.evidence], {"turn": turn["id"], "items": evidence})
            connection.execute(_INSERT[tables.usage], {"turn": turn["id"], **usage})
            for event in events:
                _append(connection, author, at, event, turn["id"])

    def audit(self, author: Author, at: datetime, event: Event) -> None:
        with self._transaction() as connection:
            _append(connection, author, at, event, None)

    def _read(self, query: Executable, author: Author, key: str) -> list[Row[Any]]:
        parameters = {"app": author.app, "subject": author.subject, "key": key}
        with self._connection() as connection:
            return list(connection.execute(query, parameters))

    @contextmanager
    def _transaction(self) -> Generator[Connection]:
        with self._writing, self._connection() as connection, connection.begin():
            yield connection

    @contextmanager
    def _connection(self) -> Generator[Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except IntegrityError as error:
            raise Overtaken(str(error.orig)) from error
        except (DBAPIError, PoolTimeout) as error:
            raise StoreError(f"the store failed: {getattr(error, 'orig', error)}") from error


def _append(connection: Connection, author: Author, at: datetime, event: Event, turn: str | None) -> None:
    who = {"app": author.app, "subject": author.subject, "tenant": author.tenant}
    connection.execute(
        _INSERT[tables.audit], who | {"at": at, "event": event.name, "turn": turn, "detail": event.detail}
    )
