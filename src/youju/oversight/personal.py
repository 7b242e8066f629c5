"""How each table of the store holds personal data. Erasure and retention do what is declared here, and no more.

A test fails for a table that is missing.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Literal

from sqlalchemy import JSON, ColumnElement, Table, Text, cast, func, select, true

from youju.store.tables import (
    actions,
    audit,
    budgets,
    bundles,
    channels,
    charters,
    conversations,
    distillation,
    events,
    evidence,
    identity,
    knowledge,
    locks,
    model_calls,
    outbox,
    oversight,
    stand_ins,
    switches,
    tasks,
    triage,
    turns,
    usage,
)
from youju.store.tables.credentials import credentials
from youju.store.tables.feedback import diagnoses, feedback
from youju.store.tables.grants import grants
from youju.store.tables.memory import enterprise_memory, personal_memory
from youju.store.tables.quotas import quota_warnings, quotas
from youju.store.tables.rates import rates
from youju.store.tables.releases import evaluations, release_heads, releases
from youju.store.tables.schedules import subscriptions
from youju.store.tables.sessions import sessions
from youju.store.tables.snapshots import snapshots
from youju.store.tables.stored_models import stored_models

Parent = Literal["turn", "conversation", "action", "task"]
Older = Callable[[datetime], ColumnElement[bool]]
"""Which rows retention takes, given its cut-off in the pack's time zone."""


@dataclass(frozen=True)
class GoesWith:
    """A row is deleted with the turn, conversation, action or task whose id it holds."""

    parent: Parent
    id: ColumnElement[Any]


@dataclass(frozen=True)
class Owned:
    """A row is deleted with the account that it names."""

    account: ColumnElement[Any]
    older: Older | None = None
    only: ColumnElement[bool] = field(default_factory=true)


@dataclass(frozen=True)
class Signed(Owned):
    """The row is the business's and stays. The column that names the account is emptied."""


@dataclass(frozen=True)
class Stays:
    """Nothing is done to it by declaration, for this reason."""

    reason: str


def seconds(column: ColumnElement[Any]) -> Older:
    return lambda cutoff: column < cutoff.timestamp()


def moment(column: ColumnElement[Any]) -> Older:
    return lambda cutoff: column < cutoff.astimezone(UTC)


def written(value: ColumnElement[str]) -> Older:
    """A time inside a JSON document, which is in the pack's zone too."""
    return lambda cutoff: value < cutoff.isoformat()


def in_body(table: Table, name: str) -> ColumnElement[str]:
    """PostgreSQL reads no field of a document that spells a NUL, so that is replaced first."""
    readable = func.replace(cast(table.c.body, Text), "\\u0000", "\\ufffd")
    return cast(readable, JSON().with_variant(Text(), "sqlite"))[name].as_string()


_NOBODY = (Stays("It holds no person's data."),)
_CHAINED = (Stays("Its personal parts are blanked, in a way that the chain allows."),)
_DOCUMENTS = (Stays("The business's documents. A revision names the account that added it."),)
_RECORDS = (Stays("Ids or texts of the business's own records, which are erased in its database."),)

PERSONAL: dict[Table, tuple[GoesWith | Owned | Stays, ...]] = {
    conversations: (GoesWith("conversation", conversations.c.id),),
    turns: (GoesWith("turn", turns.c.id),),
    evidence: (GoesWith("turn", evidence.c.turn),),
    usage: (GoesWith("turn", usage.c.turn),),
    feedback: (GoesWith("turn", feedback.c.turn),),
    diagnoses: (GoesWith("turn", diagnoses.c.turn),),
    oversight.counted_turns: (GoesWith("turn", oversight.counted_turns.c.id),),
    distillation.questions: (GoesWith("turn", distillation.questions.c.turn),),
    model_calls: (Signed(model_calls.c.subject, moment(model_calls.c.at)),),
    actions: (GoesWith("action", actions.c.id),),
    tasks: (GoesWith("action", tasks.c.action), GoesWith("task", tasks.c.id)),
    locks: (GoesWith("action", locks.c.action),),
    events: (GoesWith("action", events.c.action),),
    # Before the notices, through which its rows are found.
    channels.pushes: (Owned(select(outbox.c.subject).filter_by(id=channels.pushes.c.notice).scalar_subquery()),),
    outbox: (
        Owned(outbox.c.subject, written(in_body(outbox, "at"))),
        GoesWith("action", in_body(outbox, "action")),
    ),
    stand_ins: (Owned(stand_ins.c.subject, seconds(stand_ins.c.until)), Owned(stand_ins.c.stand_in)),
    switches: (Signed(switches.c.subject),),
    stored_models: (Signed(stored_models.c.added_by),),
    grants: (Owned(grants.c.subject), Signed(grants.c.given_by)),
    credentials: (Owned(credentials.c.subject, seconds(credentials.c.expires_at)),),
    sessions: (Owned(sessions.c.subject),),
    personal_memory: (Owned(personal_memory.c.subject, seconds(personal_memory.c.at)),),
    subscriptions: (Owned(subscriptions.c.subject, only=~subscriptions.c.configured),),
    identity.identity_log: (Signed(identity.identity_log.c.subject),),
    triage.triage_batches: (Owned(triage.triage_batches.c.subject),),
    channels.inbox: (Owned(channels.inbox.c.subject, seconds(channels.inbox.c.received_at)),),
    channels.letters: (Owned(channels.letters.c.subject, seconds(channels.letters.c.posted_at)),),
    channels.bindings: (Owned(channels.bindings.c.subject),),
    channels.codes: (Owned(channels.codes.c.subject),),
    channels.attachments: (
        Owned(channels.attachments.c.subject, only=channels.attachments.c.matter.is_(None)),
        GoesWith("action", channels.attachments.c.matter),
        GoesWith("task", channels.attachments.c.matter),
    ),
    releases: (Stays("Changes to the pack. Each names the accounts that submitted and approved it."),),
    rates: (Stays("Its keys are keyed digests, and a row is deleted soon after it stops counting."),),
    **dict.fromkeys([release_heads, evaluations, distillation.decisions, distillation.surveys], _NOBODY),
    **dict.fromkeys([quotas, quota_warnings], _NOBODY),
    **dict.fromkeys([audit, oversight.seals], _CHAINED),
    **dict.fromkeys([knowledge.revisions, knowledge.contents], _DOCUMENTS),
    **dict.fromkeys([snapshots, identity.identity_proposals], _RECORDS),
    **dict.fromkeys([triage.triage_entries, triage.triage_lessons, triage.triage_syllabi], _RECORDS),
    **dict.fromkeys([bundles, charters, budgets, enterprise_memory, identity.identity_heads], _NOBODY),
    **dict.fromkeys([knowledge.shelves, knowledge.uses, knowledge.vectors, channels.leases], _NOBODY),
    **dict.fromkeys(
        [oversight.audit_head, oversight.audit_gaps, oversight.counted_actions, oversight.tallies], _NOBODY
    ),
}
