"""Reading and writing the store. What a turn does is prepared; the rest is any statement over its tables."""

import re
import secrets
from collections.abc import Generator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Any

from sqlalchemy import URL, Executable, Table, Text, bindparam, cast, select
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from youju.errors import SetupError, YoujuError
from youju.store import clock
from youju.store.prepared import Prepared
from youju.store.schema import open_engine
from youju.store.sqlite import SQLite
from youju.store.tables import audit, bundles, conversations, evidence, turns, usage
from youju.store.tables.feedback import VERDICT, feedback

if TYPE_CHECKING:
    from youju.store.postgres import Postgres

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_OWN = (turns.c.app == bindparam("app")) & (turns.c.subject == bindparam("subject"))
_WHOLE = (
    select(turns.c.text, turns.c.rights, turns.c.reply, turns.c.trace, evidence.c["items"].label("evidence"))
    .add_columns(*VERDICT)
    .select_from(turns.outerjoin(evidence).outerjoin(feedback))
    .order_by(turns.c.position)
)
_LAST = Prepared(
    select(turns.c.position, cast(turns.c.memory, Text), cast(turns.c.rights, Text))
    .where(_OWN, turns.c.conversation == bindparam("key"))
    .order_by(turns.c.position.desc())
    .limit(1)
)
_OF_MESSAGE = Prepared(select(turns.c.id).where(_OWN, turns.c.message_id == bindparam("key")))
_INSERT = {table: Prepared.insert(table) for table in (bundles, conversations, turns, evidence, usage, audit)}
_AMEND_TURN, _AMEND_USAGE = (
    Prepared(table.update().where(key == bindparam("key")).values({name: bindparam(name) for name in names}))
    for table, key, names in [
        (turns, turns.c.id, ("outcome", "rights", "reply", "trace")),
        (usage, usage.c.turn, ("model_calls", "tokens", "microseconds")),
    ]
)
_DROP_EVIDENCE = Prepared(evidence.delete().where(evidence.c.turn == bindparam("key")))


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
    statement: Executable | Prepared
    compares: bool = False
    """It is a compare-and-set: if it finds no row, the whole transaction is overtaken."""
    values: Mapping[str, object] | Sequence[Mapping[str, object]] | None = None
    across_tenants: bool = False
    """It is made outside the wall that is in force."""


class Store:
    def __init__(self, url: URL) -> None:
        self.engine = open_engine(url)
        self._driver: Any = self.engine.dialect.loaded_dbapi
        if url.get_backend_name() == "sqlite":
            self._server: SQLite | Postgres = SQLite(self.engine)
        else:
            from youju.store import postgres  # which loads the driver

            self._server = postgres.Postgres(self.engine)

    def close(self) -> None:
        self._server.close()
        self.engine.dispose()

    def is_only_key(self, fingerprint: str) -> bool:
        """False if a process with another signing key is serving."""
        with self._errors():
            return self._server.is_only_key(int(fingerprint[:7], 16))

    def keep_bundle(self, hash: str, document: str, at: datetime) -> None:
        with suppress(Overtaken):
            self.commit([_row(bundles, {"hash": hash, "document": document, "created_at": at})])

    def last_turn(self, author: Author, conversation: str) -> tuple[int, str, str] | None:
        """Its position, and its memory and rights as JSON."""
        return self._first(_LAST, author, conversation)

    def turn_of_message(self, author: Author, message_id: str) -> str | None:
        found = self._first(_OF_MESSAGE, author, message_id)
        if found:
            self._server.adopt()  # the process that wrote it may have died before its sync
        return found[0] if found else None

    def turns(self, author: Author, by: str, key: str, positions: range | None = None) -> list[Any]:
        """The author's own turns with this `id` or `conversation`."""
        within = () if positions is None else (turns.c.position.between(positions.start, positions.stop - 1),)
        return self.select(_WHOLE.where(_OWN, turns.c[by] == key, *within), app=author.app, subject=author.subject)

    def record(
        self,
        author: Author,
        at: datetime,
        turn: dict[str, Any],
        items: list[Any],
        spent: dict[str, int],
        events: list[Event],
        changes: Sequence[Change] = (),
    ) -> None:
        """The turn with all that belongs to it, or nothing. This and `amend` leave the `sync` to the caller."""
        stamp = vars(author) | {"created_at": at}
        rows = [_row(conversations, stamp | {"id": turn["conversation"]})] if turn["position"] == 0 else []
        rows += [_row(turns, stamp | turn), _row(usage, {"turn": turn["id"], **_timed(spent, turn["id"])})]
        rows += [_row(evidence, {"turn": turn["id"], "items": items})] if items else []
        self.write([*changes, *rows, *(audit_row(author, at, event, turn["id"]) for event in events)])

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
        rows = [Change(_AMEND_TURN, values=turn | {"key": id})]
        rows += [Change(_AMEND_USAGE, values=_timed(spent, id) | {"key": id})]
        events = [*events, Event("amended", {"outcome": turn["outcome"]})]
        if items:
            rows += [Change(_DROP_EVIDENCE, values={"key": id}), _row(evidence, {"turn": id, "items": items})]
        self.write([*changes, *rows, *(audit_row(author, at, event, id) for event in events)])

    def audit(self, author: Author, at: datetime, event: Event, turn: str | None = None, *changes: Change) -> None:
        self.commit([*changes, audit_row(author, at, event, turn)])

    def select(self, statement: Executable | Prepared, **values: object) -> list[Any]:
        with self._errors():
            return self._server.select(statement, values)

    def commit(self, changes: Sequence[Change]) -> None:
        """All of them or none, and for good. So is whatever was written before, which a repeat may acknowledge."""
        self.write(changes)
        self.sync()

    def write(self, changes: Sequence[Change]) -> None:
        """As `commit`, but until the next `sync` a power cut may take them back. A killed process does not."""
        with self._errors():
            if changes and not self._server.commit(changes):
                raise Overtaken("the row has changed")

    def sync(self) -> None:
        with self._errors():
            self._server.sync()

    def _first(self, query: Prepared, author: Author, key: str) -> Any:
        return next(iter(self.select(query, app=author.app, subject=author.subject, key=key)), None)

    @contextmanager
    def _errors(self) -> Generator[None]:
        try:
            yield
        except (self._driver.IntegrityError, IntegrityError) as error:
            raise Overtaken(str(error)) from error
        except (self._driver.Error, SQLAlchemyError, OSError) as error:
            raise StoreError(f"the store failed: {getattr(error, 'orig', error)}") from error


def storable_text(text: str) -> str:
    """PostgreSQL holds no NUL, and no database holds half of a surrogate pair."""
    return _UNSTORABLE.sub("\ufffd", text)


def first_id_at(seconds: float) -> str:
    """Every id that was made since then is greater."""
    return f"{int(seconds * 1e6):014x}"


def new_id() -> str:
    """Ids grow with time, which orders a list and keeps inserts at the end of each index."""
    return first_id_at(clock.seconds()) + secrets.token_hex(9)


def _timed(spent: dict[str, int], turn: str) -> dict[str, int]:
    """A turn's id is made as it arrives, so its age includes every wait."""
    return spent | {"microseconds": max(0, int(clock.seconds() * 1e6) - int(turn[:14], 16))}


def audit_row(author: Author, at: datetime, event: Event, turn: str | None) -> Change:
    return _row(
        audit, vars(author) | {"at": at, "event": event.name, "turn": turn, "detail": event.detail, "action": None}
    )


def _row(table: Table, values: dict[str, Any]) -> Change:
    return Change(_INSERT[table], values=values)
