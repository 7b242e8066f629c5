"""The two ends of a turn: recalling the conversation from the store, and recording the turn in it."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cache, partial
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import from_json
from sqlalchemy import Text, bindparam, cast, select

from youju.actions.work import Work
from youju.business.reader import Reader
from youju.store.store import Author, Change, Event, Store, audit_row, storable_text
from youju.store.tables import turns
from youju.telemetry import traces
from youju.turn.context import Earlier
from youju.turn.memory import Matters, Memory
from youju.turn.message import Message, Option, Reply, Usage
from youju.turn.respond import Response
from youju.turn.stored.diagnoses import Run, own_runs, runs_in
from youju.turn.stored.feedback import Feedback
from youju.turn.stored.openings import Openings, own_openings
from youju.turn.trace import Trace

_MEMORY, _REPLY, _TRACE = TypeAdapter(Memory), TypeAdapter(Reply), TypeAdapter(Trace)
_MOST_RECALLED = 10
_EARLIER = (
    select(turns.c.text, turns.c.reply["text"].as_string(), turns.c.skill, turns.c.rights, turns.c.outcome)
    .add_columns(turns.c.id, turns.c.trace)
    .where(turns.c.conversation == bindparam("conversation"))
    .where(turns.c.position.between(bindparam("first"), bindparam("last")))
    .order_by(turns.c.position)
)
_AFTER = select(turns.c.conversation, turns.c.position, cast(turns.c.memory, Text), turns.c.rights).filter_by(
    **{name: bindparam(name) for name in ("app", "subject", "id")}
)
_SHOWN = ("intent", "route", "checks", "advice", "moves", "dropped", "delegate")


@dataclass(frozen=True, slots=True)
class Recalled:
    conversation: str
    position: int
    memory: Memory


@dataclass(frozen=True, slots=True)
class StoredTurn:
    text: str
    reply: Reply
    trace: dict[str, Any]
    feedback: Feedback | None = None


@dataclass(frozen=True, slots=True)
class Record:
    """A turn as it was recorded."""

    reply: Reply
    response: Response
    trace: Trace
    grants: set[str]


class Journal:
    """One asker's view of the store: their own turns, while their present rights cover them."""

    def __init__(self, store: Store, app: str, reader: Reader, now: datetime) -> None:
        self._now = now.astimezone(UTC)
        self._store, self._reader, self._asker, self._bundle = store, reader, reader.asker, reader.bundle
        self.author = Author(app, reader.asker.subject, reader.asker.tenant)

    @property
    def rights(self) -> dict[str, Any]:
        return self._asker.rights

    @traces.step("recall")
    def recall(self, conversation: str, *, is_new: bool = False) -> Recalled:
        if is_new:
            return Recalled(conversation, 0, Memory())
        last = self._store.last_turn(self.author, storable_text(conversation))
        if last is None:
            raise self._bundle.error("conversation_not_found")
        position, memory, rights = last
        return Recalled(conversation, position + 1, self._allowed(_MEMORY.validate_json(memory), from_json(rights)))

    def recall_after(self, turn: str, branch: str) -> Recalled:
        """As that turn left things: in its conversation if it is the last there, or else in the new `branch`."""
        own = {"app": self.author.app, "subject": self.author.subject, "id": storable_text(turn)}
        for conversation, position, memory, rights in self._store.select(_AFTER, **own):
            if (latest := self.recall(conversation)).position == position + 1:
                return latest
            return Recalled(branch, 0, self._allowed(_MEMORY.validate_json(memory), rights))
        return Recalled(branch, 0, Memory())

    def earlier(self, recalled: Recalled) -> Callable[[], list[Earlier]]:
        """Few turns need the ones before them, so they are read when they are first asked for."""
        return cache(partial(self._read_earlier, recalled)) if recalled.position else list

    def reply_to(self, message_id: str) -> Reply | None:
        first = self._store.turn_of_message(self.author, storable_text(message_id))
        return self.turn(first).reply if first else None

    def turn(self, id: str) -> StoredTurn:
        if (found := next(iter(self.turns("id", id)), None)) is None:
            raise self._bundle.error("turn_not_found")
        return found

    def turns(self, by: str, key: str, positions: range | None = None) -> list[StoredTurn | None]:
        """None stands for a turn that the asker's present rights no longer cover."""
        rows = self._store.turns(self.author, by, storable_text(key), positions)
        return [_stored(row) if self._covers(row.rights) else None for row in rows]

    def openings(self, before: str = "") -> Openings:
        return own_openings(self._store, self.author, self._covers, before)

    def diagnoses(self) -> list[Run]:
        return own_runs(self._store, self.author, self._covers, self._bundle.manifest.timezone)

    @traces.step("record")
    def record(
        self, id: str, message: Message, recalled: Recalled, response: Response, trace: Trace, usage: Usage, work: Work
    ) -> Record:
        """With what the turn has changed in the ledger, in one transaction."""
        offers = tuple(replace(offer, id=offer.id or secrets.token_hex(6)) for offer in response.offers)
        reply = Reply(
            conversation=recalled.conversation,
            turn=id,
            outcome=response.outcome,
            agent=trace.route.agent if trace.route else response.memory.matters.agent,
            handover=trace.handover,
            skill=response.skill,
            text=response.text,
            options=[Option(offer.id, offer.label) for offer in offers],
            evidence=response.evidence,
            chart=response.chart,
            action=response.action,
            usage=usage,
            notices=response.notices,
            code=response.code,
        )
        turn = {
            "id": reply.turn,
            "conversation": reply.conversation,
            "position": recalled.position,
            "message_id": message.message_id and storable_text(message.message_id),
            "text": storable_text(message.text) or trace.picked or "",
            "context": message.context,
            "outcome": reply.outcome,
            "skill": reply.skill,
            "bundle": self._bundle.hash,
            "rights": self._asker.rights | {"grants": sorted(self._reader.grants)},
            "reply": _REPLY.dump_json(reply, exclude={"evidence"}),
            "memory": _MEMORY.dump_json(replace(response.memory, offers=offers)),
            "trace": _TRACE.dump_json(trace),
        }
        spent = {"model_calls": usage.model_calls, "tokens": usage.tokens}
        events, changes = self._events(reply, response, trace), work.ledger.changes(reply.turn)
        changes = [*changes, *runs_in(reply, self.author, self._now)]
        self._store.record(self.author, self._now, turn, reply.evidence, spent, events, changes)
        return Record(reply, response, trace, set(self._reader.grants))

    def amend(self, record: Record, changes: Sequence[Change] = (), events: Sequence[Event] = ()) -> None:
        """With what has come since the turn was recorded."""
        reply = record.reply
        turn = {
            "outcome": reply.outcome,
            "rights": self.rights | {"grants": sorted(record.grants)},
            "reply": _REPLY.dump_json(reply, exclude={"evidence"}),
            "trace": _TRACE.dump_json(record.trace),
        }
        spent = {"model_calls": reply.usage.model_calls, "tokens": reply.usage.tokens}
        items = reply.evidence if len(reply.evidence) > len(record.response.evidence) else None
        changes = [*changes, *runs_in(reply, self.author, self._now)]
        self._store.amend(self.author, self._now, reply.turn, turn, items, spent, events, changes)

    def audit(self, turn: str, event: Event, *changes: Change) -> None:
        self._store.audit(self.author, self._now, event, turn, *changes)

    def audit_rows(self, turn: str, events: Sequence[Event]) -> list[Change]:
        return [audit_row(self.author, self._now, event, turn) for event in events]

    def _read_earlier(self, recalled: Recalled) -> list[Earlier]:
        places = {"first": recalled.position - _MOST_RECALLED, "last": recalled.position - 1}
        rows = self._store.select(_EARLIER, conversation=recalled.conversation, **places)
        return [
            Earlier(said, text if outcome == "answered" and self._covers(rights) else "", skill, id, ratable)
            for said, text, skill, rights, outcome, id, trace in rows
            for ratable in [bool(skill) or (trace.get("intent") or {}).get("turn_type") == "request"]
        ]

    def _allowed(self, kept: Memory, rights: dict[str, Any]) -> Memory:
        """Options and names that were offered under wider rights are not offered again."""
        return kept if self._covers(rights) else Memory(matters=Matters(kept.matters.actions, kept.matters.handoff))

    def _covers(self, rights: dict[str, Any]) -> bool:
        return self._asker.may_reread(rights, self._bundle)

    def _events(self, reply: Reply, response: Response, trace: Trace) -> list[Event]:
        drafts = [*(request.draft for request, _ in response.answers), *filter(None, [trace.draft])]
        subjects = dict.fromkeys((one.kind, one.key) for draft in drafts for one in draft.subjects if one.kind)
        about = [{kind: key} for kind, key in subjects]
        detail = {"role": self._asker.role, "skill": reply.skill, "outcome": reply.outcome, "about": about}
        detail |= {"agent": reply.agent} | ({"delegate": trace.delegate} if trace.delegate else {})
        events = [Event("turn", detail | {"reads": [{item.tool: len(item.rows)} for item in reply.evidence]})]
        if trace.draft and trace.draft.reveal and reply.evidence:
            events.append(Event("reveal", detail | {"column": trace.draft.reveal}))
        if trace.breach:
            events.append(Event("scope_breach", {"reason": trace.breach}))
        return events


def _stored(row: Any) -> StoredTurn:
    reply = _REPLY.validate_python(row.reply | {"evidence": row.evidence or []})
    # The rest of the trace holds keys, which stay on the server.
    trace = {part: row.trace[part] for part in _SHOWN if part in row.trace}
    return StoredTurn(row.text, reply, trace, Feedback.in_row(row))
