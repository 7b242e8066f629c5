"""How each record that triage has had stands. Every change is a compare-and-set. A new field needs a default."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, bindparam, select

from youju.actions.work import Work
from youju.store.tables.triage import triage_entries
from youju.triage.assess import Assessment, Opinion
from youju.triage.records import Tenant, name_of

State = Literal[
    "waiting", "filing", "dispatching", "dispatched", "review", "suggested", "labelled", "left", "refused", "failed"
]
UNDER_WAY: tuple[State, ...] = ("waiting", "filing", "dispatching")
TRIED_AGAIN: tuple[State, ...] = ("suggested", "refused", "failed")
"""When the record is handed in again."""
_AT_ONCE = 500


@dataclass(frozen=True, slots=True)
class Listener:
    """Who filed a record in chat, and is told where it went."""

    subject: str
    conversation: str


@dataclass(frozen=True, slots=True)
class Entry:
    tenant: Tenant
    number: str
    by: str
    """The account on whose behalf it is filed and dispatched."""
    state: State = "waiting"
    fields: dict[str, str] = field(default_factory=dict[str, str])
    """As they were handed in. They are kept only until the record is assessed."""
    content: str = ""
    """Their digest."""
    filed: bool = False
    """The backend has it, so it is never filed again."""
    assessment: Assessment | None = None
    opinion: Opinion | None = None
    """Triage's own, from before anyone sent the record back."""
    assessed_at: float | None = None
    label: str | None = None
    automatic: bool = False
    """That label is the classifier's own."""
    returned: bool = False
    """It has been sent back, so only a person labels it."""
    action: str | None = None
    task: str | None = None
    reason: str = ""
    listener: Listener | None = None
    wake_at: float | None = None
    revision: int = 0


_ENTRY = TypeAdapter(Entry)
_REVISE = triage_entries.update().where(
    *(triage_entries.c[name] == bindparam(f"was_{name}") for name in ("app", "tenant", "number", "revision"))
)


def entries_of(work: Work, tenant: Tenant, numbers: Collection[str]) -> dict[str, Entry]:
    """As this work has left them so far."""
    wanted, found = sorted(set(numbers)), dict[str, Entry]()
    for start in range(0, len(wanted), _AT_ONCE):
        among = triage_entries.c.number.in_(wanted[start : start + _AT_ONCE])
        found |= {one.number: one for one in entries_where(work, _of(tenant), among)}
    drafts = (work.ledger.drafts.get((Entry, name_of(tenant), number)) for number in wanted)
    return found | {one.number: one for one in drafts if one}


def entries_where(work: Work, *conditions: ColumnElement[bool], most: int | None = None) -> list[Entry]:
    rows = select(triage_entries.c.body).where(triage_entries.c.app == work.office.name, *conditions)
    rows = rows.order_by(triage_entries.c.wake_at).limit(most) if most else rows
    stored = [_ENTRY.validate_json(body) for (body,) in work.ledger.select(rows)]
    return [work.ledger.drafts.get((Entry, name_of(one.tenant), one.number), one) for one in stored]


def last_assessed(work: Work, tenant: Tenant, most: int) -> list[Entry]:
    """The latest first."""
    row = triage_entries.c
    rows = select(row.body).where(row.app == work.office.name, _of(tenant), row.assessed_at.is_not(None))
    return [
        _ENTRY.validate_json(body) for (body,) in work.ledger.select(rows.order_by(row.assessed_at.desc()).limit(most))
    ]


def states_of(work: Work, tenant: Tenant, numbers: Collection[str]) -> dict[str, State]:
    wanted, row = sorted(set(numbers)), triage_entries.c
    listed = select(row.number, row.state).where(row.app == work.office.name, _of(tenant))
    parts = (listed.where(row.number.in_(wanted[at : at + _AT_ONCE])) for at in range(0, len(wanted), _AT_ONCE))
    return {number: state for part in parts for number, state in work.ledger.select(part)}


def own_labels(work: Work, tenant: Tenant) -> dict[str, str]:
    """By number, each label that the classifier gave and no person has given since."""
    row = triage_entries.c
    own = select(row.number, row.own_label).where(row.app == work.office.name, _of(tenant), row.own_label.is_not(None))
    return dict(map(tuple, work.ledger.select(own)))


def put(work: Work, entry: Entry, state: State, *, delay: float = 0) -> Entry:
    """One that is `waiting` is due after `delay`. With none, it comes before any that has only been handed in."""
    wake_at = (delay and work.now.timestamp() + delay) if state == "waiting" else None
    return _write(work, [replace(entry, state=state, wake_at=wake_at)])[0]


def line_up(work: Work, entries: Sequence[Entry]) -> None:
    """Each is due at its place in the batch, as a time long past. So a small batch does not wait for a big one."""
    _write(work, [replace(entry, state="waiting", wake_at=place) for place, entry in enumerate(entries, 1)])


def _write(work: Work, entries: Sequence[Entry]) -> list[Entry]:
    written, new = [replace(entry, revision=entry.revision + 1) for entry in entries], list[dict[str, object]]()
    for entry in written:
        key = {"app": work.office.name, "tenant": name_of(entry.tenant) or "", "number": entry.number}
        values: dict[str, object] = {
            "state": entry.state,
            "wake_at": entry.wake_at,
            "assessed_at": entry.assessed_at,
            "action": entry.action,
            "own_label": entry.label if entry.automatic else None,
            "revision": entry.revision,
            "body": _ENTRY.dump_json(entry),
        }
        if entry.revision == 1:
            new.append(values | key)
        else:
            was = {f"was_{name}": value for name, value in {**key, "revision": entry.revision - 1}.items()}
            work.ledger.add(_REVISE, compares=True, rows=[values | was])
        work.ledger.drafts[Entry, name_of(entry.tenant), entry.number] = entry
    if new:
        work.ledger.add(triage_entries.insert(), rows=new)
    return written


def _of(tenant: Tenant) -> ColumnElement[bool]:
    return triage_entries.c.tenant == (name_of(tenant) or "")
