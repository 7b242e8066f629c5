"""The runs of diagnoses and the feedback on them: one asker's own, and totals for whoever owns the plans."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from datetime import UTC, datetime, tzinfo
from typing import Any

from sqlalchemy import Text, bindparam, cast, func, select, text

from youju.store.store import Author, Change, Store
from youju.store.tables import turns
from youju.store.tables.feedback import VERDICT, diagnoses, feedback
from youju.turn.message import Reply
from youju.turn.stored.feedback import Feedback

MOST_LISTED = 200
# A turn that is amended notes its runs again.
_NOTE = text(
    f"INSERT INTO diagnoses ({', '.join(diagnoses.c.keys())}) VALUES (:{', :'.join(diagnoses.c.keys())})"
    " ON CONFLICT DO NOTHING"
).bindparams(*(bindparam(column.name, type_=column.type) for column in diagnoses.c))
_JUDGED = diagnoses.outerjoin(feedback, feedback.c.turn == diagnoses.c.turn)
_PLAN = diagnoses.c.tenant, diagnoses.c.metric, diagnoses.c.digest


@dataclass(frozen=True, slots=True)
class Run:
    turn: str
    conversation: str
    at: datetime
    text: str
    metric: str
    digest: str
    overrides: list[str]
    feedback: Feedback | None


def runs_in(reply: Reply, author: Author, at: datetime) -> list[Change]:
    stamp = {"turn": reply.turn, "at": at}
    return [Change(_NOTE, values=vars(author) | stamp | asdict(item.plan)) for item in reply.evidence if item.plan]


def own_runs(store: Store, author: Author, covers: Callable[[dict[str, Any]], bool], zone: tzinfo) -> list[Run]:
    """The latest first."""
    latest = (
        select(diagnoses, *VERDICT, turns.c.conversation, turns.c.text, turns.c.rights)
        .select_from(_JUDGED.join(turns, turns.c.id == diagnoses.c.turn))
        .where(diagnoses.c.app == author.app, diagnoses.c.subject == author.subject)
        .order_by(diagnoses.c.turn.desc())
        .limit(MOST_LISTED)
    )
    return [
        Run(
            turn=row.turn,
            conversation=row.conversation,
            at=local(row.at, zone),
            text=row.text,
            metric=row.metric,
            digest=row.digest,
            overrides=row.overrides,
            feedback=Feedback.in_row(row),
        )
        for row in store.select(latest)
        if covers(row.rights)
    ]


def totals(store: Store, app: str, tenant: str | None = None) -> list[Any]:
    """Tenant, metric, digest, overrides as JSON, the first and last run, and the counts of runs, helpful and not."""
    groups = *_PLAN, cast(diagnoses.c.overrides, Text)
    first, last = func.min(diagnoses.c.at), func.max(diagnoses.c.at)
    counts = func.count(), func.count().filter(feedback.c.helpful), func.count().filter(~feedback.c.helpful)
    grouped = select(*groups, first, last, *counts).select_from(_JUDGED).where(diagnoses.c.app == app).group_by(*groups)
    grouped = grouped if tenant is None else grouped.where(diagnoses.c.tenant == tenant)
    return store.select(grouped.order_by(diagnoses.c.tenant, diagnoses.c.metric, first))


def notes(store: Store, app: str) -> list[Any]:
    """Tenant, metric, digest, when it ran, whether it helped, and the note."""
    noted = select(*_PLAN, diagnoses.c.at, feedback.c.helpful, feedback.c.note).select_from(_JUDGED)
    return store.select(noted.where(diagnoses.c.app == app, feedback.c.note != "").order_by(*_PLAN, diagnoses.c.turn))


def local(stored: datetime, zone: tzinfo | None) -> datetime:
    """SQLite gives a moment back without its zone."""
    return stored.replace(tzinfo=stored.tzinfo or UTC).astimezone(zone)
