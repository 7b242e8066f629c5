"""The two ends of a turn: recalling the conversation from the store, and recording the turn in it."""

import secrets
import time
from dataclasses import dataclass, replace
from datetime import UTC
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import from_json
from sqlalchemy import select

from youju.actions.work import Work
from youju.business.reader import Reader
from youju.store.store import Author, Event, Store, new_id, storable_text
from youju.store.tables import turns
from youju.turn.memory import Matters, Memory
from youju.turn.message import Message, Option, Reply
from youju.turn.respond import Response
from youju.turn.steps import Trace

_MEMORY, _REPLY, _TRACE = TypeAdapter(Memory), TypeAdapter(Reply), TypeAdapter(Trace)
_MOST_RECALLED = 10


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


class Journal:
    """One asker's view of the store: their own turns, while their present rights cover them."""

    def __init__(self, store: Store, app: str, reader: Reader) -> None:
        self._store, self._reader, self._asker, self._bundle = store, reader, reader.asker, reader.bundle
        self._author = Author(app, reader.asker.subject, reader.asker.tenant)
        self._started = time.perf_counter()

    def recall(self, conversation: str | None) -> Recalled:
        if conversation is None:
            return Recalled(new_id(), 0, Memory())
        last = self._store.last_turn(self._author, storable_text(conversation))
        if last is None:
            raise self._bundle.error("conversation_not_found")
        position, memory, rights = last
        # Options and names that were offered under wider rights are not offered again.
        still_allowed = self._covers(from_json(rights))
        kept = _MEMORY.validate_json(memory)
        bare = Memory(matters=Matters(kept.matters.actions, kept.matters.handoff))
        return Recalled(conversation, position + 1, kept if still_allowed else bare)

    def said(self, recalled: Recalled) -> list[str]:
        own = turns.c.conversation == recalled.conversation, turns.c.position >= recalled.position - _MOST_RECALLED
        return [text for (text,) in self._store.select(select(turns.c.text).where(*own).order_by(turns.c.position))]

    def turn_of_message(self, message_id: str) -> str | None:
        return self._store.turn_of_message(self._author, storable_text(message_id))

    def turns(self, by: str, key: str) -> list[StoredTurn | None]:
        """None stands for a turn that the asker's present rights no longer cover."""
        rows = self._store.turns(self._author, by, storable_text(key))
        return [_stored(row) if self._covers(row.rights) else None for row in rows]

    def record(self, message: Message, recalled: Recalled, response: Response, trace: Trace, work: Work) -> Reply:
        """With what the turn has changed in the ledger, in one transaction."""
        offers = tuple(replace(offer, id=offer.id or secrets.token_hex(6)) for offer in response.offers)
        reply = Reply(
            conversation=recalled.conversation,
            turn=new_id(),
            outcome=response.outcome,
            agent=self._bundle.agent_of(response.skill),
            skill=response.skill,
            text=response.text,
            options=[Option(offer.id, offer.label) for offer in offers],
            evidence=response.evidence,
            action=response.action,
            notices=response.notices,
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
        microseconds = round((time.perf_counter() - self._started) * 1e6)
        usage = {"model_calls": reply.usage.model_calls, "tokens": reply.usage.tokens, "microseconds": microseconds}
        events, changes = self._events(reply, trace), work.ledger.changes(reply.turn)
        self._store.record(self._author, work.now.astimezone(UTC), turn, reply.evidence, usage, events, changes)
        return reply

    def _covers(self, rights: dict[str, Any]) -> bool:
        """Both the account's scope and the pack's rules may have narrowed since."""
        return self._asker.covers(rights) and self._bundle.catalog.grants[self._asker.role].issuperset(rights["grants"])

    def _events(self, reply: Reply, trace: Trace) -> list[Event]:
        about = [{subject.kind: subject.key} for subject in trace.draft.subjects if subject.kind] if trace.draft else []
        detail = {"role": self._asker.role, "skill": reply.skill, "outcome": reply.outcome, "about": about}
        events = [Event("turn", detail | {"reads": [{item.tool: len(item.rows)} for item in reply.evidence]})]
        if trace.draft and trace.draft.reveal and reply.evidence:
            events.append(Event("reveal", detail | {"column": trace.draft.reveal}))
        if trace.breach:
            events.append(Event("scope_breach", {"reason": trace.breach}))
        return events


def amended(reply: Reply, work: Work) -> Reply:
    stored = _REPLY.dump_json(reply, exclude={"evidence"})
    work.ledger.add(turns.update().where(turns.c.id == reply.turn).values(reply=stored, outcome=reply.outcome))
    return reply


def _stored(row: Any) -> StoredTurn:
    reply = _REPLY.validate_python(row.reply | {"evidence": row.evidence or []})
    # The rest of the trace holds keys, which stay on the server.
    return StoredTurn(row.text, reply, {part: row.trace[part] for part in ("intent", "checks")})
