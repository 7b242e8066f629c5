"""One pack, bound to one customer's database, taking turns."""

import logging
from collections.abc import Callable, Generator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime

from pydantic_core import to_json

from youju.business.accounts import Accounts, Asker
from youju.business.database import Database, DatabaseError, Session
from youju.business.directory import Directory
from youju.business.reader import Reader
from youju.errors import TurnError
from youju.pack.bundle import Bundle
from youju.store.store import Author, Event, Overtaken, Store, StoreError
from youju.turn.context import Context
from youju.turn.message import MOST_CHARACTERS, Message, Reply
from youju.turn.record import Journal, StoredTurn, storable_text
from youju.turn.respond import suggested_skills
from youju.turn.steps import OnUnderstood, take_turn
from youju.understand.text import normalize
from youju.understand.understander import Understander

Clock = Callable[[], datetime]
_ATTEMPTS = 100
_log = logging.getLogger("youju")


@dataclass(frozen=True, slots=True)
class Edition:
    """A bundle, and what was learnt from its examples."""

    bundle: Bundle
    understander: Understander


@dataclass(frozen=True, slots=True)
class Profile:
    app: str
    title: str
    name: str
    role: str
    role_label: str
    suggestions: list[str]


@dataclass(frozen=True)
class App:
    """Every method looks the subject up anew, blocks, may be called from any thread, and raises only TurnError."""

    name: str
    edition: Edition
    tenants: Mapping[str, Edition]
    database: Database
    accounts: Accounts
    store: Store
    clock: Clock

    def turn(self, subject: str, message: Message, tell: OnUnderstood | None = None) -> Reply:
        # A turn only reads until it is recorded. So one that another process overtook is simply taken again.
        for _ in range(_ATTEMPTS):
            with self._visit(subject) as (context, journal):
                if message.message_id and (first := journal.turn_of_message(message.message_id)):
                    return self._shown(journal.turns("id", first)[0]).reply
                _check(message, context.bundle)
                recalled = journal.recall(message.conversation)
                response, trace = take_turn(message, recalled.memory, context, tell)
                context.reader.finish()
                try:
                    return journal.record(message, recalled, response, trace, self.clock())
                except Overtaken:
                    tell = None
        raise self.edition.bundle.error("store_unavailable")

    def stored_turn(self, subject: str, turn: str) -> StoredTurn:
        with self._visit(subject) as (_, journal):
            return self._shown(next(iter(journal.turns("id", turn)), None))

    def conversation(self, subject: str, conversation: str) -> list[StoredTurn]:
        with self._visit(subject) as (context, journal):
            if not (turns := journal.turns("conversation", conversation)):
                raise context.bundle.error("conversation_not_found")
            return [turn for turn in turns if turn]

    def profile(self, subject: str) -> Profile:
        with self._visit(subject) as (context, _):
            bundle, asker = context.bundle, context.asker
            samples = [bundle.skills[name].sample for name in suggested_skills(context)]
            role = bundle.manifest.roles[asker.role]
            return Profile(self.name, bundle.manifest.title, asker.name, asker.role, role.label, samples[:4])

    def _context(self, asker: Asker, session: Session) -> tuple[Context, Journal]:
        edition = self.tenants.get(asker.tenant or "", self.edition)
        bundle = edition.bundle
        now = self.clock().astimezone(bundle.manifest.timezone).replace(tzinfo=None, microsecond=0)
        reader = Reader(bundle, session, asker, now)
        context = Context(bundle, edition.understander, asker, reader, Directory(reader))
        return context, Journal(self.store, self.name, reader)

    def _shown(self, turn: StoredTurn | None) -> StoredTurn:
        if turn is None:
            raise self.edition.bundle.error("turn_not_found")
        return turn

    @contextmanager
    def _visit(self, subject: str) -> Generator[tuple[Context, Journal]]:
        """The cause of a failure goes to the log and the audit. The asker gets the pack's words for it."""
        subject, tenant = storable_text(subject), None
        try:
            with self.database.session() as session:
                asker = self.accounts.look_up(subject, session)
                tenant = asker.tenant
                yield self._context(asker, session)
        except StoreError as error:
            _log.error("%s", error)
            raise self.edition.bundle.error("store_unavailable") from error
        except Exception as error:
            failure = self._explained(error)
            with suppress(StoreError):
                self.store.audit(
                    Author(self.name, subject, tenant), self.clock(), Event("error", {"code": failure.code})
                )
            raise failure from None

    def _explained(self, error: Exception) -> TurnError:
        if isinstance(error, TurnError):
            return error
        known = isinstance(error, DatabaseError)
        _log.error("%s: %s", self.name, error, exc_info=not known)
        return self.edition.bundle.error(error.cause if known else "internal_error")


def _check(message: Message, bundle: Bundle) -> None:
    if len(message.text) > MOST_CHARACTERS:
        raise bundle.error("message_too_long", length=len(message.text), limit=MOST_CHARACTERS)
    if message.choice is None and not normalize(message.text):
        raise bundle.error("empty_message")
    try:
        fits = len(to_json(message.context)) <= MOST_CHARACTERS
    except ValueError:
        fits = False
    if not fits:
        raise TurnError("request_invalid", f"`context` must be well-formed JSON of at most {MOST_CHARACTERS} bytes.")
