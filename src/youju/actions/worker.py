"""Finding what is due, and seeing that one attempt at a time is made at it."""

import logging
import time
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

from sqlalchemy import Executable, Table, Text, bindparam, cast, func, literal, null, select, union_all

from youju.actions.decisions import when_due
from youju.actions.execute import advance
from youju.actions.snapshots import purge
from youju.actions.work import Office, Work
from youju.errors import SetupError
from youju.routines import Routine
from youju.store import clock
from youju.store.prepared import Prepared
from youju.store.queue import ATTEMPTS_AT_ONCE, Queue
from youju.store.store import Change, Overtaken, Store
from youju.store.tables import actions, metadata, tasks
from youju.store.wall import behind
from youju.telemetry import traces

LEASE = 4.0
"""Seconds for which an attempt has its row. A live one renews it, so this is how long a dead one holds things up."""
_SWEEP_EVERY, _TIDY_EVERY, _LOST_AFTER = 0.5, 600, 5
_LEDGER = actions, tasks
_TENANT = Prepared(select(actions.c.tenant).filter_by(id=bindparam("key")))
Duty = Callable[[str], None]
"""Does what is due for the row with this id."""
Duties = Mapping[Table, Duty]
_log = logging.getLogger("youju")


class Worker:
    """With `background`, a sweep puts what is due on the queue. Without, the thread that makes it due does it."""

    def __init__(
        self, offices: Mapping[str, Office], more: Mapping[str, Duties], store: Store, home: Path, *, background: bool
    ) -> None:
        """`more` are each app's tables besides the ledger's. Each has a queue of its own, so it delays no action."""
        self._offices, self._store = offices, store
        self._duties = {
            app: {table: partial(_for_its_tenant, office, table) for table in _LEDGER} | {**more.get(app, {})}
            for app, office in offices.items()
        }
        self._finders = {app: _finder(duties) for app, duties in self._duties.items()}
        queues = {_queue_of(app, table.name): app for app, duties in self._duties.items() for table in duties}
        self._queue = Queue(store.engine.url, home, {name: partial(self.attempt, app) for name, app in queues.items()})
        self._at_work: dict[str, tuple[Office, Table]] = {}
        self._queued: dict[str, str] = {}
        self._closing = False
        self._routines = [Routine("leases", self._renew, LEASE / 4)]
        for name, office in offices.items():
            office.on_due = partial(self._hurry if background else self.attempt, name, "actions")
        if background:
            if any(office.backend for office in offices.values()):
                # DBOS will not start in a thread that runs an event loop, as a server's does.
                with ThreadPoolExecutor(1) as thread:
                    thread.submit(self._queue.start).result()
            self._routines += [
                Routine("sweep", self._sweep, _SWEEP_EVERY),
                Routine("tidying", self._queue.forget_old, _TIDY_EVERY),
                Routine("purging", self._purge, _TIDY_EVERY),
            ]
        for routine in self._routines:
            routine.start()

    def close(self) -> None:
        self._closing = True
        for routine in self._routines:
            routine.close()
        deadline = time.monotonic() + LEASE
        while self._at_work and time.monotonic() < deadline:
            time.sleep(0.01)
        self._queue.close()

    def catch_up(self) -> None:
        """Does, in this thread, all that is due."""
        self._purge()
        while not self._closing and (
            due := [(name, table, id) for name in self._offices for table, id, *_ in self._due(name)]
        ):
            for job in due:
                self.attempt(*job)

    def attempt(self, app: str, name: str, id: str, traceparent: str | None = None) -> None:
        office, table = self._offices[app], metadata.tables[name]
        now = office.clock().timestamp()
        free = table.update().where(table.c.id == id, table.c.leased_until <= now)
        if self._closing or id in self._at_work:
            return
        with suppress(Overtaken):
            self._store.commit(
                [Change(free.values(leased_until=now + LEASE, leases=table.c.leases + 1), compares=True)]
            )
            self._at_work[id] = office, table
            try:
                with traces.root("attempt", "CONSUMER", traceparent or traces.traceparent()) as attributes:
                    attributes |= {"youju.app": app, "youju.table": name, "youju.id": id}
                    self._duties[app][table](id)
                self._store.commit([Change(table.update().where(table.c.id == id).values(leased_until=0))])
            except Exception as error:  # the lease is left to run out, which spaces the tries
                _log.error(
                    "%s: an attempt at %s failed: %s", app, id, error, exc_info=not isinstance(error, SetupError)
                )
            finally:
                del self._at_work[id]

    def _hurry(self, app: str, table: str, id: str) -> None:
        if id not in self._at_work:
            try:
                for (tenant,) in self._store.select(_TENANT, key=id):
                    self._queue.put(app, tenant, table, id, f"now-{time.time_ns()}")
            except Exception as error:  # the change is made, and a sweep will find it
                _log.error("the queue took no work: %s", error)

    def _due(self, app: str) -> list[tuple[str, str, int, str | None]]:
        return self._store.select(self._finders[app], app=app, now=self._offices[app].clock().timestamp())

    def _sweep(self) -> None:
        # An attempt is named after its lease, so sweeps in several processes queue it once. The time is in the name
        # too, for a process that dies after it has taken the job and before it has the lease.
        period, queued = int(clock.seconds() / _LOST_AFTER), {}
        for app in self._offices:
            for table, id, leases, tenant in self._due(app):
                queued[id] = f"{leases}-{period}"
                if self._queued.get(id) != queued[id]:
                    self._queue.put(_queue_of(app, table), tenant, table, id, queued[id])
                self._queue.wake(_queue_of(app, table))
        self._queued = queued

    def _purge(self) -> None:
        for app, office in self._offices.items():
            purge(self._store, app, office.clock())

    def _renew(self) -> None:
        if not self._at_work:
            return
        self._store.commit(
            [
                Change(table.update().where(table.c.id == id, table.c.leased_until > 0).values(leased_until=until))
                for id, (office, table) in sorted(self._at_work.copy().items())
                for until in [office.clock().timestamp() + LEASE]
            ]
        )


def _queue_of(app: str, table: str) -> str:
    return app if table in (actions.name, tasks.name) else f"{app}-{table}"


def _finder(tables: Iterable[Table]) -> Executable:
    """One query for the rows of an app that are due and that nobody has, with its tenants taking turns."""
    each = (
        select(literal(table.name), table.c.id, table.c.leases, tenant)
        .where(table.c.app == bindparam("app"), table.c.wake_at <= bindparam("now"))
        .where(table.c.leased_until <= bindparam("now"))
        .order_by(func.row_number().over(partition_by=tenant, order_by=table.c.wake_at), table.c.wake_at)
        .limit(8 * ATTEMPTS_AT_ONCE)
        for table in tables
        for tenant in [table.c.get("tenant", cast(null(), Text))]
    )
    return union_all(*(select(one.subquery()) for one in each))


def _for_its_tenant(office: Office, table: Table, id: str) -> None:
    for (tenant,) in office.store.select(select(table.c.tenant).where(table.c.id == id)):
        with behind(office.wall_around(tenant)):
            (advance if table is actions else _task_is_due)(office, id)


def _task_is_due(office: Office, id: str) -> None:
    def take_up(work: Work) -> None:
        if task := work.ledger.task(id):
            when_due(work, task)

    office.transact(take_up)
