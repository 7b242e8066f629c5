"""One pack, bound to one customer's systems, taking turns."""

import time
from collections.abc import Generator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial

from pydantic_core import to_json

from youju.actions.action import Notice
from youju.actions.people import decider
from youju.actions.views import readable, view_for
from youju.actions.work import ATTEMPTS, Office, Work
from youju.business.accounts import Asker
from youju.business.directory import Directory
from youju.errors import TurnError
from youju.pack.bundle import Bundle
from youju.store.store import Overtaken, storable_text
from youju.store.tables import outbox
from youju.turn.act import spoken
from youju.turn.context import Context
from youju.turn.hand_over import with_a_person
from youju.turn.matters import news
from youju.turn.message import MOST_CHARACTERS, Message, Reply
from youju.turn.record import Journal, StoredTurn, amended
from youju.turn.respond import Response, suggested_skills
from youju.turn.steps import OnUnderstood, take_turn
from youju.understand.text import normalize
from youju.understand.understander import Understander

RECEIPT_PATIENCE = 2.0
"""Seconds that a turn waits for the backend before it answers `submitted`."""


@dataclass(frozen=True, slots=True)
class Profile:
    app: str
    title: str
    name: str
    role: str
    role_label: str
    suggestions: list[str]


@dataclass(frozen=True, slots=True)
class Conversation:
    id: str
    turns: list[StoredTurn]
    notices: list[Notice]
    """What has happened between turns."""
    handed_to: str | None
    """The name of the person who has it just now."""


@dataclass(frozen=True, slots=True)
class Recorded:
    subject: str
    reply: Reply
    awaited: Response | None = None
    """Set if the turn has started an action, whose receipt may yet come in time for the reply."""
    deadline: float = 0


@dataclass(frozen=True)
class App:
    """Every method looks the subject up anew, blocks, may be called from any thread, and raises only TurnError."""

    office: Office
    understanders: Mapping[Bundle, Understander]

    def turn(self, subject: str, message: Message, tell: OnUnderstood | None = None) -> Reply:
        return self.finish(self.begin(subject, message, tell))

    def begin(self, subject: str, message: Message, tell: OnUnderstood | None = None) -> Recorded:
        # A turn only reads until it is recorded. So one that another process overtook is simply taken again.
        for _ in range(ATTEMPTS):
            with self._visit(subject) as (context, journal):
                if message.message_id and (first := journal.turn_of_message(message.message_id)):
                    return Recorded(subject, self._shown(journal.turns("id", first)[0]).reply)
                _check(message, context.bundle)
                recalled = journal.recall(message.conversation)
                context = replace(context, conversation=recalled.conversation, earlier=partial(journal.said, recalled))
                response, trace = take_turn(message, recalled.memory, context, tell)
                context.reader.finish()
                try:
                    reply = journal.record(message, recalled, response, trace, context.work)
                except Overtaken:
                    tell = None
                    continue
                context.work.announce()
                started = (
                    response.action
                    and response.action.state == "running"
                    and response.action.id in context.work.ledger.changed
                )
                return Recorded(subject, reply, response if started else None, time.monotonic() + RECEIPT_PATIENCE)
        raise self.office.bundle.error("store_unavailable")

    def finish(self, recorded: Recorded) -> Reply:
        """The turn is recorded with its action before the backend is called. Its reply is brought up to date after."""
        reply, response = recorded.reply, recorded.awaited
        if response is None or response.action is None:
            return reply
        id, own = response.action.id, response.action.id in response.reported

        def bring_up_to_date(work: Work, asker: Asker) -> Reply:
            context = replace(self._context(work, asker), conversation=reply.conversation)
            action = work.ledger.action(id)
            assert action is not None and response.action is not None
            shown = view_for(work, asker, action)
            before = spoken(response.action, response.lead, own, context)[1]
            (outcome, text), told = spoken(shown, response.lead, own, context), news((id,), context)
            text = "\n\n".join([text + reply.text.removeprefix(before), *told.values()])
            return amended(
                replace(reply, outcome=outcome, text=text, action=shown, notices=(*reply.notices, *told)), work
            )

        # The confirmation is recorded, so no failure from here on may look like one of the turn.
        with suppress(TurnError), self.office.explaining(recorded.subject):
            self.office.wait_for(id, recorded.deadline)
            return self.office.serve(recorded.subject, bring_up_to_date)
        return reply

    def stored_turn(self, subject: str, turn: str) -> StoredTurn:
        with self._visit(subject) as (_, journal):
            return self._shown(next(iter(journal.turns("id", turn)), None))

    def conversation(self, subject: str, conversation: str) -> Conversation:
        with self._visit(subject) as (context, journal):
            if not (turns := journal.turns("conversation", conversation)):
                raise context.bundle.error("conversation_not_found")
            notices = context.work.ledger.notices(context.asker.subject, outbox.c.conversation == conversation)
            task = with_a_person(journal.recall(conversation).memory, context)
            shown = [turn for turn in turns if turn]
            return Conversation(
                conversation, shown, readable(context.asker, notices), task and decider(context.work, task)
            )

    def profile(self, subject: str) -> Profile:
        with self._visit(subject) as (context, _):
            bundle, asker = context.bundle, context.asker
            samples = [bundle.skills[name].sample for name in suggested_skills(context)]
            role = bundle.manifest.roles[asker.role]
            return Profile(self.office.name, bundle.manifest.title, asker.name, asker.role, role.label, samples[:4])

    def _context(self, work: Work, asker: Asker) -> Context:
        bundle = self.office.bundle_of(asker.tenant)
        reader = work.reader(asker, bundle)
        return Context(bundle, self.understanders[bundle], asker, reader, Directory(reader), work)

    def _shown(self, turn: StoredTurn | None) -> StoredTurn:
        if turn is None:
            raise self.office.bundle.error("turn_not_found")
        return turn

    @contextmanager
    def _visit(self, subject: str) -> Generator[tuple[Context, Journal]]:
        office, subject = self.office, storable_text(subject)
        with office.explaining(subject) as callers, office.database.session() as session:
            work = Work(office, session, subject)
            callers.append(work.caller(subject))
            context = self._context(work, callers[0])
            yield context, Journal(office.store, office.name, context.reader)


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
