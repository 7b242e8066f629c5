"""Reading and writing conversations."""

import threading
from collections.abc import Generator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import URL, Text, bindparam, cast, select
from sqlalchemy.exc import SQLAlchemyError

from youju.errors import SetupError, YoujuError
from youju.store.prepared import Prepared
from youju.store.schema import open_engine
from youju.store.tables import evidence, metadata, turns

_OWN = (turns.c.app == bindparam("app")) & (turns.c.subject == bindparam("subject"))
_WHOLE = (
    select(turns.c.text, turns.c.rights, turns.c.reply, turns.c.trace, evidence.c["items"].label("evidence"))
    .outerjoin(evidence)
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
    for table in metadata.sorted_tables
}


class StoreError(SetupError):
    """The store cannot be read or written just now."""


class Overtaken(YoujuError):
    """Another turn took this one's place in the conversation, or its message id. Nothing was written."""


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
        with self._errors(), self.engine.connect() as connection:
            return list(connection.execute(_WHOLE.where(_OWN, turns.c[by] == key), vars(author)))

    def record(
        self,
        author: Author,
        at: datetime,
        turn: dict[str, Any],
        items: list[Any],
        usage: dict[str, int],
        events: list[Event],
    ) -> None:
        """The turn with all that belongs to it, or nothing."""
        stamp = vars(author) | {"created_at": at}
        rows = [("conversations", stamp | {"id": turn["conversation"]})] if turn["position"] == 0 else []
        rows += [("turns", stamp | turn), ("usage", {"turn": turn["id"], **usage})]
        rows += [("evidence", {"turn": turn["id"], "items": items})] if items else []
        self._insert(rows + [_audit_row(author, at, event, turn["id"]) for event in events])

    def audit(self, author: Author, at: datetime, event: Event) -> None:
        self._insert([_audit_row(author, at, event, None)])

    def _first(self, query: str, author: Author, key: str) -> Any:
        with self._cursor() as cursor:
            return next(iter(self._prepared[query].run(cursor, vars(author) | {"key": key}).fetchall()), None)

    def _insert(self, rows: list[tuple[str, dict[str, Any]]]) -> None:
        with self._writing, self._cursor() as cursor:
            for table, row in rows:
                self._prepared[table].run(cursor, row)
            cursor.connection.commit()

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
        except self._driver.IntegrityError as error:
            raise Overtaken(str(error)) from error
        except (self._driver.Error, SQLAlchemyError) as error:
            raise StoreError(f"the store failed: {getattr(error, 'orig', error)}") from error


def _audit_row(author: Author, at: datetime, event: Event, turn: str | None) -> tuple[str, dict[str, Any]]:
    return "audit", vars(author) | {"at": at, "event": event.name, "turn": turn, "detail": event.detail}
