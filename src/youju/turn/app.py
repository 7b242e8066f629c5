"""One pack, bound to one customer's systems, taking turns."""

from collections.abc import Generator, MutableMapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Literal

from youju import flows
from youju.actions.action import Notice
from youju.actions.people import decider
from youju.actions.views import readable
from youju.actions.work import Office, Work
from youju.business.accounts import Asker
from youju.business.directory import Directory
from youju.errors import TurnError
from youju.flows import Flow
from youju.knowledge.library import Library
from youju.models.providers import Choice, Providers
from youju.models.settings import Budget, Role
from youju.pack.bundle import Bundle
from youju.store.store import Change, Event, storable_text
from youju.store.tables import outbox
from youju.store.wall import behind
from youju.triage.school import School
from youju.turn.acting.hand_over import with_a_person
from youju.turn.conduct import Turn
from youju.turn.context import Context
from youju.turn.message import Message, Reply, Tell, unheard
from youju.turn.record import Journal, StoredTurn
from youju.turn.respond import suggested_skills
from youju.turn.stored.diagnoses import Run
from youju.turn.stored.feedback import LONGEST_NOTE, SCORES, Feedback
from youju.turn.stored.report import Report, report_of
from youju.understand.languages import Understanding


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
    earlier: int | None = None
    """What to give as `before` for the turns that came before these, if any did."""


@dataclass(frozen=True)
class App:
    """Every method looks the subject up anew, blocks, may be called from any thread, and raises only TurnError."""

    office: Office
    library: Library
    school: School
    understanders: MutableMapping[Bundle, Understanding]
    providers: Providers
    reasoning: Literal["never", "auto", "always"]
    budget: Budget

    def turn(self, subject: str, message: Message) -> Reply:
        return flows.run(self.conduct(subject, message))

    def conduct(self, subject: str, message: Message, tell: Tell = unheard) -> Flow[Reply]:
        subject = storable_text(subject)
        return Turn(self.office, self.budget, partial(self.visit, subject), subject, message, tell).conduct()

    def stored_turn(self, subject: str, turn: str) -> StoredTurn:
        with self.visit(subject) as (_, journal):
            return journal.turn(turn)

    def report(self, subject: str, turn: str) -> Report:
        """The turn's evidence as an xlsx."""
        with self.visit(subject) as (context, journal):
            stored = journal.turn(turn)
            report = report_of(stored.text, stored.reply, context.bundle)
            reads = [{item.tool: len(item.rows)} for item in stored.reply.evidence]
            journal.audit(turn, Event("report", {"reads": reads}))
            return report

    def give_feedback(self, subject: str, turn: str, helpful: bool | int, note: str = "") -> Feedback:
        """`helpful` may be a score from 1 to 5. It replaces any earlier feedback on the turn."""
        if not (isinstance(helpful, bool) or helpful in SCORES):
            raise TurnError("request_invalid", "A score is from 1 to 5.")
        with self.visit(subject) as (context, journal):
            if len(note) > LONGEST_NOTE:
                raise context.bundle.error("note_too_long", length=len(note), limit=LONGEST_NOTE)
            journal.turn(turn)  # it must be theirs to read
            feedback = Feedback.of(helpful, note)
            journal.audit(turn, Event("feedback", feedback.audited), Change(feedback.kept_for(turn)))
            return feedback

    def diagnoses(self, subject: str) -> list[Run]:
        with self.visit(subject) as (_, journal):
            return journal.diagnoses()

    def conversation(
        self, subject: str, conversation: str, last: int | None = None, before: int | None = None
    ) -> Conversation:
        """All its notices, and all its turns or only the `last` so many of them."""
        with self.visit(subject) as (context, journal):
            recalled = journal.recall(conversation)
            end = recalled.position if before is None else min(before, recalled.position)
            start = 0 if last is None else max(0, end - last)
            turns = journal.turns("conversation", conversation, range(start, end))
            notices = context.work.ledger.notices(context.asker.subject, outbox.c.conversation == conversation)
            task = with_a_person(recalled.memory, context)
            shown = [turn for turn in turns if turn]
            notices = readable(context.work, context.asker, notices)
            return Conversation(conversation, shown, notices, task and decider(context.work, task), start or None)

    def profile(self, subject: str) -> Profile:
        with self.visit(subject) as (context, _):
            bundle, asker = context.bundle, context.asker
            samples = [bundle.skills[name].sample for name in suggested_skills(context)]
            role = bundle.manifest.roles[asker.role]
            return Profile(self.office.name, bundle.manifest.title, asker.name, asker.role, role.label, samples[:4])

    def _context(self, work: Work, asker: Asker, conversation: str | None) -> Context:
        bundle = self.office.lineup.serving(asker.tenant, conversation)
        reader = work.reader(asker, bundle)

        def model_for(role: Role, agent: str | None) -> Choice | None:
            others = (name for one in self.office.lineup.everything() for name in one.manifest.named_models)
            return self.providers.choose(self.office.name, asker.tenant, role, agent, bundle.manifest.models, others)

        return Context(
            bundle,
            self.understanders[bundle],
            asker,
            reader,
            Directory(reader),
            work,
            self.library,
            self.school,
            self.reasoning,
            model_for,
        )

    @contextmanager
    def visit(self, subject: str, conversation: str | None = None) -> Generator[tuple[Context, Journal]]:
        """A `conversation` may be among those that a release on trial has."""
        office, subject = self.office, storable_text(subject)
        with office.explaining(subject) as callers, office.database.session() as session:
            work = Work(office, session, subject)
            callers.append(work.caller(subject))
            with behind(office.wall_for(callers[0])):
                context = self._context(work, callers[0], conversation)
                yield context, Journal(office.store, office.name, context.reader, work.now)
