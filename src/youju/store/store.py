"""Reading and writing the store. What a turn does is prepared; the rest is any statement over its tables."""

import re
import secrets
import threading
import time
from collections.abc import Generator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import URL, Connection, Executable, Text, bindparam, cast, select
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from youju.errors import SetupError, YoujuError
from youju.store.prepared import Prepared
from youju.store.schema import open_engine
from youju.store.tables import audit, bundles, conversations, evidence, turns, usage
from youju.store.tables.feedback import feedback

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_OWN = (turns.c.app == bindparam("app")) & (turns.c.subject == bindparam("subject"))
_WHOLE = (
    select(turns.c.text, turns.c.rights, turns.c.reply, turns.c.trace, evidence.c["items"].label("evidence"))
    .add_columns(feedback.c.helpful, feedback.c.note)
    .select_from(turns.outerjoin(evidence).outerjoin(feedback))
    .order_by(turns.c.position)
)
_EVERY_TURN = {
    "last": select(turns.c.position, cast(turns.c.memory, Text), cast(turns.c.rights, Text))
    .where(_OWN, turns.c.conversation == bindparam("key"))
    .order_by(turns.c.position.desc())
    .limit(1),
    "message": select(turns.c.id).where(_OWN, turns.c.message_id == bindparam("key")),
} | {
    table.name: table.insert()
    .inline()
    .values({one.name: bindparam(one.name) for one in table.c if one is not table.autoincrement_column})
    for table in (bundles, conversations, turns, evidence, usage, audit)
}
_AMEND = {
    "turns": turns.update().where(turns.c.id == bindparam("key")),
    "usage": usage.update().where(usage.c.turn == bindparam("key")),
    "evidence": evidence.delete().where(evidence.c.turn == bindparam("key")),
}


class StoreError(SetupError):
    """The store cannot be read or written just now."""


class Overtaken(YoujuError):
    """Another writer came first: to a place in a conversation, a message id, or a row. Nothing was written."""


@dataclass(frozen=True)
class Author:
    """Whose turn or event it is."""

    app: str
    subject: str
    tenant: str | None


@dataclass(frozen=True, slots=True)
class Event:
    name: str
    detail: dict[str, Any]


@dataclass(frozen=True, slots=True)
class Change:
    statement: Executable
    compares: bool = False
    """It is a compare-and-set: if it finds no row, the whole transaction is overtaken."""
    values: Mapping[str, object] | Sequence[Mapping[str, object]] | None = None


class Store:
    def __init__(self, url: URL) -> None:
        self.engine = open_engine(url)
        self._driver: Any = self.engine.dialect.loaded_dbapi
        self._prepared = {name: Prepared(statement, self.engine.dialect) for name, statement in _EVERY_TURN.items()}
        # SQLite makes a waiting writer sleep and poll. A lock hands over at once.
        self._writing = threading.Lock() if url.get_backend_name() == "sqlite" else nullcontext()

    def close(self) -> None:
        self.engine.dispose()

    def keep_bundle(self, hash: str, document: str, at: datetime) -> None:
        with suppress(Overtaken):
            self._insert([("bundles", {"hash": hash, "document": document, "created_at": at})])

    def last_turn(self, author: Author, conversation: str) -> tuple[int, str, str] | None:
        """Its position, and its memory and rights as JSON."""
        return self._first("last", author, conversation)

    def turn_of_message(self, author: Author, message_id: str) -> str | None:
        found = self._first("message", author, message_id)
        return found[0] if found else None

    def turns(self, author: Author, by: str, key: str) -> list[Any]:
        """The author's own turns with this `id` or `conversation`."""
        return self.select(_WHOLE.where(_OWN, turns.c[by] == key), app=author.app, subject=author.subject)

    def record(
        self,
        author: Author,
        at: datetime,
        turn: dict[str, Any],
        items: list[Any],
        usage: dict[str, int],
        events: list[Event],
        changes: Sequence[Change] = (),
    ) -> None:
        """The turn with all that belongs to it, or nothing."""
        stamp = vars(author) | {"created_at": at}
        rows = [("conversations", stamp | {"id": turn["conversation"]})] if turn["position"] == 0 else []
        rows += [("turns", stamp | turn), ("usage", {"turn": turn["id"], **usage})]
        rows += [("evidence", {"turn": turn["id"], "items": items})] if items else []
        self._insert(rows + [_audit_row(author, at, event, turn["id"]) for event in events], changes)

    def amend(
        self,
        author: Author,
        at: datetime,
        id: str,
        turn: dict[str, Any],
        items: list[Any] | None,
        spent: dict[str, int],
        events: Sequence[Event],
        changes: Sequence[Change],
    ) -> None:
        amending = [
            Change(_AMEND["turns"], values=turn | {"key": id}),
            Change(_AMEND["usage"], values=spent | {"key": id}),
        ]
        amending += [Change(_AMEND["evidence"], values={"key": id})] if items else []
        rows = [("evidence", {"turn": id, "items": items})] if items else []
        self._insert(rows + [_audit_row(author, at, event, id) for event in events], [*changes, *amending])

    def audit(self, author: Author, at: datetime, event: Event, turn: str | None = None, *changes: Change) -> None:
        self._insert([_audit_row(author, at, event, turn)], changes)

    def select(self, statement: Executable, **values: object) -> list[Any]:
        with self._errors(), self.engine.connect() as connection:
            return list(connection.execute(statement, values))

    def commit(self, changes: Sequence[Change]) -> None:
        """All of them or none."""
        if changes:
            self._insert([], changes)

    def _first(self, query: str, author: Author, key: str) -> Any:
        with self._cursor() as cursor:
            return next(iter(self._prepared[query].run(cursor, vars(author) | {"key": key}).fetchall()), None)

    def _insert(self, rows: list[tuple[str, dict[str, Any]]], changes: Sequence[Change] = ()) -> None:
        with self._writing, self._transaction(changes) if changes else self._cursor() as cursor:
            for table, row in rows:
                self._prepared[table].run(cursor, row)
            cursor.connection.commit()

    @contextmanager
    def _transaction(self, changes: Sequence[Change]) -> Generator[Any]:
        """A cursor in a transaction that has made these changes."""
        with self._errors(), self.engine.connect() as connection:
            for change in changes:
                _apply(change, connection)
            yield connection.connection.cursor()

    @contextmanager
    def _cursor(self) -> Generator[Any]:
        """Going back to the pool rolls back whatever was not committed."""
        with self._errors():
            connection = self.engine.raw_connection()
            try:
                yield connection.cursor()
            finally:
                connection.close()

    @contextmanager
    def _errors(self) -> Generator[None]:
        try:
            yield
        except (self._driver.IntegrityError, IntegrityError) as error:
            raise Overtaken(str(error)) from error
        except (self._driver.Error, SQLAlchemyError) as error:
            raise StoreError(f"the store failed: {getattr(error, 'orig', error)}") from error


def storable_text(text: str) -> str:
    """PostgreSQL holds no NUL, and no database holds half of a surrogate pair."""
    return _UNSTORABLE.sub("\ufffd", text)


def new_id() -> str:
    """Ids grow with time, which orders a list and keeps inserts at the end of each index."""
    return f"{time.time_ns() // 1000:014x}{secrets.token_hex(9)}"


def _apply(change: Change, connection: Connection) -> None:
    if not connection.execute(change.statement, change.values).rowcount and change.compares:
        raise Overtaken("the row has changed")


def _audit_row(author: Author, at: datetime, event: Event, turn: str | None) -> tuple[str, dict[str, Any]]:
    return "audit", vars(author) | {"at": at, "event": event.name, "turn": turn, "detail": event.detail, "action": None}
