"""The ledger, which is the truth. One instance reads it, and gathers changes that are then made together or not at all.

Every change of an action or a task is a compare-and-set on its revision, and appends an event to the audit log.
"""

from collections.abc import Generator, Iterable, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any, TypeVar

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Executable, Select, Table, Text, bindparam, cast, func, select

from youju.actions.action import Action, Notice, Task
from youju.actions.mandate import check_mandate, check_statement
from youju.store.prepared import Prepared
from youju.store.store import Change, Store
from youju.store.tables import actions, audit, locks, outbox, tasks
from youju.store.wall import take_in

Entry = TypeVar("Entry", Action, Task)
_ACTION, _TASK, _NOTICE = TypeAdapter(Action), TypeAdapter(Task), TypeAdapter(Notice)
SYSTEM = "youju"
"""Who made a change that no person made."""


def _entries(table: Table, *conditions: ColumnElement[bool]) -> "Select[str, Any]":
    return select(cast(table.c.body, Text), table.c.wake_at).where(table.c.app == bindparam("own_app"), *conditions)


# Nearly all work reads these, and building a statement costs more than running it.
_ACTION_BY_ID = Prepared(_entries(actions, actions.c.id == bindparam("key")))
_TASK_BY_ID = Prepared(_entries(tasks, tasks.c.id == bindparam("key")))
_TASKS_OF_ACTION = Prepared(_entries(tasks, tasks.c.action == bindparam("key")).order_by(tasks.c.id))


@dataclass(frozen=True, slots=True)
class Happening:
    at: datetime
    by: str
    event: str
    detail: dict[str, Any]


class Ledger:
    def __init__(self, store: Store, app: str, by: str, now: datetime) -> None:
        self._store, self.app, self.by, self._now = store, app, by, now
        self.delegate: str | None = None
        """Set while an outside agent speaks for the person. What it may not change then raises PersonOnly."""
        self.changed: dict[str, Action | Task] = {}
        self.drafts: dict[object, Any] = {}
        """What else this work has changed, for its later steps to read in place of the store."""
        self._changes: list[Change] = []
        self._events: list[dict[str, Any]] = []

    def action(self, id: str) -> Action | None:
        changed = self.changed.get(id)
        return changed if isinstance(changed, Action) else next(iter(self._read(_ACTION, _ACTION_BY_ID, key=id)), None)

    def changed_action(self, action: Action) -> Action:
        """The action as this work has left it so far."""
        changed = self.changed.get(action.id)
        return changed if isinstance(changed, Action) else action

    def task(self, id: str) -> Task | None:
        changed = self.changed.get(id)
        return changed if isinstance(changed, Task) else next(iter(self._read(_TASK, _TASK_BY_ID, key=id)), None)

    def actions(self, *conditions: ColumnElement[bool], most: int | None = None) -> list[Action]:
        """The newest first."""
        return self._read(_ACTION, _entries(actions, *conditions).order_by(actions.c.id.desc()).limit(most))

    def tasks(self, *conditions: ColumnElement[bool], most: int | None = None) -> list[Task]:
        """The oldest first."""
        return self._read(_TASK, _entries(tasks, *conditions).order_by(tasks.c.id).limit(most))

    def tasks_of(self, action: str) -> list[Task]:
        found = {task.id: task for task in self._read(_TASK, _TASKS_OF_ACTION, key=action)}
        found |= {id: one for id, one in self.changed.items() if isinstance(one, Task) and one.action == action}
        return list(found.values())

    def count_tasks(self, *conditions: ColumnElement[bool]) -> int:
        return self.select(select(func.count()).where(tasks.c.app == self.app, *conditions))[0][0]

    def history(self, action: str) -> list[Happening]:
        columns = audit.c.at, audit.c.subject, audit.c.event, audit.c.detail
        rows = self.select(select(*columns).where(audit.c.action == action).order_by(audit.c.id))
        # SQLite forgets the zone.
        return [
            Happening(at.replace(tzinfo=at.tzinfo or UTC).astimezone(self._now.tzinfo), *rest) for at, *rest in rows
        ]

    def notices(self, subject: str, *conditions: ColumnElement[bool], most: int | None = None) -> list[Notice]:
        """The newest, in the order in which they were made."""
        rows = self.select(
            select(cast(outbox.c.body, Text))
            .where(outbox.c.app == self.app, outbox.c.subject == subject, *conditions)
            .order_by(outbox.c.id.desc())
            .limit(most)
        )
        return [_NOTICE.validate_json(body) for (body,) in reversed(rows)]

    def select(self, statement: Executable) -> list[Any]:
        return self._store.select(statement)

    def put(self, entry: Entry, event: str | None, **detail: object) -> Entry:
        """With no event, only what nobody need be able to trace has changed, such as the time of the next attempt."""
        if self.delegate:
            check_mandate(self.by, event, entry)
        self.changed[entry.id] = entry
        if event and isinstance(entry, Action):
            self._note(event, entry.tenant, entry.id, state=entry.state, **detail)
        elif event and isinstance(entry, Task):
            self._note(event, entry.tenant, entry.action, task=entry.id, kind=entry.kind, owner=entry.owner, **detail)
        return entry

    def record(self, event: str, tenant: str | None, action: str | None = None, /, **detail: object) -> None:
        if self.delegate:
            check_mandate(self.by, event)
        self._note(event, tenant, action, **detail)

    def record_of_turn(self, turn: str, event: str, tenant: str | None, detail: Mapping[str, object]) -> None:
        """For an event about another turn than the one that is being taken."""
        self.record(event, tenant, **detail)
        self._events[-1]["turn"] = turn

    def _note(self, event: str, tenant: str | None, action: str | None, /, **detail: object) -> None:
        stamp = {"at": self._now.astimezone(UTC), "app": self.app, "subject": self.by, "tenant": tenant}
        self._events.append(stamp | {"event": event, "action": action, "detail": detail})

    def tell(self, subject: str, notice: Notice) -> None:
        row = {"id": notice.id, "app": self.app, "subject": subject, "conversation": notice.conversation}
        self.add(outbox.insert().values(**row, told=False, body=_NOTICE.dump_json(notice)))

    def mark_told(self, notices: Iterable[Notice]) -> None:
        if ids := [notice.id for notice in notices]:
            self.add(outbox.update().where(outbox.c.id.in_(ids)).values(told=True))

    def take_lock(self, resource: str, action: str) -> bool:
        """The lock is had only if it is still as it was read now when the changes are made.

        So whatever is checked after this call was checked with no other action at work on the resource.
        """
        held = next(iter(self.select(select(locks).where(locks.c.resource == resource))), None)
        if held is None:
            self.add(locks.insert().values(resource=resource, action=action, revision=0))
        elif held.action == action and held.until is None:
            return True
        elif held.until is None or held.until > self._now.timestamp():
            return False
        else:
            unchanged = locks.update().where(locks.c.resource == resource, locks.c.revision == held.revision)
            self.add(unchanged.values(action=action, until=None, revision=held.revision + 1), compares=True)
        return True

    def release_lock(self, resource: str, action: str, at: datetime) -> None:
        own = locks.c.resource == resource, locks.c.action == action, locks.c.until.is_(None)
        self.add(locks.update().where(*own).values(until=at.timestamp()))

    def add(self, statement: Executable, *, compares: bool = False, rows: list[dict[str, Any]] | None = None) -> None:
        """With `rows`, it runs once for each."""
        self._add(Change(statement, compares, rows))

    def add_across_tenants(self, statement: Executable) -> None:
        """For the rare change that must reach past the wall."""
        self._add(Change(statement, across_tenants=True))

    def _add(self, change: Change) -> None:
        if self.delegate:
            check_statement(change.statement)
        self._changes.append(change)

    def discard(self) -> None:
        self.changed, self.drafts, self._changes, self._events = {}, {}, [], []

    @contextmanager
    def all_or_nothing(self) -> Generator[None]:
        """For a part of the work whose failure is only reported: what it had changed by then is dropped."""
        before = self.changed.copy(), self.drafts.copy(), self._changes.copy(), self._events.copy()
        try:
            yield
        except Exception:
            self.changed, self.drafts, self._changes, self._events = before
            raise

    def changes(self, turn: str | None = None) -> list[Change]:
        # Always in one order, so that two transactions cannot each wait for the other. Ids grow with time, so a
        # proposal that a new one replaces is closed before that one is opened.
        entries = sorted(self.changed.values(), key=lambda entry: (isinstance(entry, Task), entry.id))
        events = [Change(audit.insert(), values={"turn": turn} | event) for event in self._events]
        return [*map(self._written, entries), *self._changes, *events]

    def _read(self, adapter: TypeAdapter[Entry], statement: Executable | Prepared, **values: object) -> list[Entry]:
        entries: list[Entry] = []
        for body, wake_at in self._store.select(statement, own_app=self.app, **values):
            entry = adapter.validate_json(body)
            take_in(entry.tenant)  # the wall shows another tenant's only to the account that it is about
            # The column may have been brought forward, when a switch that held the action was released.
            if wake_at is not None and entry.wake_at and wake_at < entry.wake_at.timestamp():
                entry = replace(entry, wake_at=datetime.fromtimestamp(wake_at, self._now.tzinfo))
            entries.append(entry)
        return entries

    def _written(self, entry: Action | Task) -> Change:
        revised = replace(entry, revision=entry.revision + 1)
        if isinstance(revised, Action):
            table, body = actions, _ACTION.dump_json(revised)
            values: dict[str, Any] = {
                "asker": revised.asker,
                "state": revised.state,
                "fingerprint": revised.fingerprint,
            }
        else:
            table, body = tasks, _TASK.dump_json(revised)
            values = {"owner": revised.owner, "action": revised.action}
        wake_at = entry.wake_at and entry.wake_at.timestamp()
        values |= {"body": body, "revision": revised.revision, "open": entry.open or None, "wake_at": wake_at}
        if entry.revision == 0:
            first = {"id": entry.id, "app": self.app, "tenant": entry.tenant, "leased_until": 0, "leases": 0}
            return Change(table.insert(), values=first | values)
        unchanged = table.update().where(table.c.id == entry.id, table.c.revision == entry.revision)
        return Change(unchanged, compares=True, values=values)
