"""The list in which to find a turn or a conversation."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from sqlalchemy import select

from youju.actions.work import Work
from youju.business.accounts import Asker
from youju.business.guard import mask_numbers
from youju.oversight.paging import Listing, Page, Place, span_of
from youju.oversight.search import PAGE, tenant_for
from youju.oversight.sight import Sight
from youju.oversight.upkeep import advance
from youju.store.store import storable_text
from youju.store.tables import evidence, turns, usage
from youju.store.tables.feedback import VERDICT, feedback
from youju.store.tables.oversight import counted_turns
from youju.turn.stored.diagnoses import local

WHOLE = (
    select(turns, evidence.c["items"].label("evidence"), *VERDICT)
    .add_columns(usage.c.model_calls, usage.c.microseconds)
    .select_from(turns.join(usage).outerjoin(evidence).outerjoin(feedback))
)
_TURNS = Listing(
    counted_turns, select(counted_turns, counted_turns.c.at.label("listed_at")), ("subject", "skill", "tenant")
)


@dataclass(frozen=True, slots=True)
class Wanted:
    """All that is given must match exactly. The days are the pack's, and inclusive."""

    tenant: str | None = None
    subject: str | None = None
    skill: str | None = None
    agent: str | None = None
    outcome: str | None = None
    helpful: bool | None = None
    opens: bool | None = None
    """True gives each conversation once, by its first turn."""
    id: str | None = None
    """A turn's or a conversation's."""
    first: date | None = None
    last: date | None = None


@dataclass(frozen=True, slots=True)
class Listed:
    id: str
    at: datetime
    tenant: str | None
    subject: str
    agent: str | None
    skill: str | None
    outcome: str
    helpful: bool | None
    score: int | None
    milliseconds: float
    text: str | None
    """None unless the viewer's rules alone show that they cover the turn."""


def list_turns(work: Work, viewer: Asker, wanted: Wanted, after: Place | None = None) -> Page[Listed]:
    office, tenant = work.office, tenant_for(work, viewer, wanted.tenant)
    advance(office.store)
    equal = {name: getattr(wanted, name) for name in ("subject", "skill", "agent", "outcome", "helpful", "opens")}
    id = storable_text(wanted.id or "")
    few = [counted_turns.c.id.in_(select(turns.c.id).where((turns.c.id == id) | (turns.c.conversation == id)))]
    span = span_of(wanted.first, wanted.last, office.bundle.manifest.timezone)
    page = _TURNS.page(
        office.store, office.name, equal | {"tenant": tenant}, few=few if id else [], span=span, after=after, size=PAGE
    )
    sight = Sight(work, viewer, by_rules_alone=True)
    stored = {row.id: row for row in office.store.select(WHOLE.where(turns.c.id.in_([one.id for one in page.items])))}
    rows = [stored[one.id] for one in page.items if one.id in stored]
    listed = [summary_of(work, row, covered=sight.gap(row) is None) for row in rows]
    if any(one.text for one in listed):
        work.ledger.record("turns_listed", tenant)
    return Page(listed, page.next)


def summary_of(work: Work, turn: Any, *, covered: bool) -> Listed:
    return Listed(
        id=turn.id,
        at=local(turn.created_at, work.now.tzinfo),
        tenant=turn.tenant,
        subject=turn.subject,
        agent=turn.reply.get("agent"),
        skill=turn.skill,
        outcome=turn.outcome,
        helpful=turn.helpful,
        score=turn.score,
        milliseconds=turn.microseconds / 1000,
        text=mask_numbers(turn.text) if covered else None,
    )
