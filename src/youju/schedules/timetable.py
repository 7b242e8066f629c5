"""Which schedules run for whom, and when next. Each is a row, so a schedule that waits costs nothing."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from cronsim import CronSim
from sqlalchemy import ColumnElement, select

from youju.actions.work import Office, Work
from youju.business.accounts import Asker
from youju.errors import SetupError
from youju.pack.format import Schedule
from youju.store.store import storable_text
from youju.store.tables.schedules import subscriptions


@dataclass(frozen=True, slots=True)
class Subscription:
    schedule: str
    title: str
    subject: str
    configured: bool
    """It is in the configuration, and only that can end it."""
    next_at: datetime | None
    """None for a schedule that the account may have and has not."""
    ran_at: datetime | None = None
    result: str | None = None
    """`delivered`, `nothing_new`, or why the last run failed."""


@dataclass(frozen=True)
class Timetable:
    office: Office
    zones: Mapping[str, ZoneInfo]
    """Of the tenants whose zone is not the pack's."""

    def configure(self, wanted: Mapping[str, Sequence[str]]) -> None:
        """Makes the rows agree with the configuration and the pack. A run that is due stays due."""
        self.office.transact(lambda work: self._configure(work, wanted))

    def listed(self, subject: str) -> list[Subscription]:
        """The account's own, and those that it may have."""

        def listed(work: Work, asker: Asker) -> list[Subscription]:
            own = {row.schedule: row for row in self.rows(work, subscriptions.c.subject == asker.subject)}
            return [
                self._shown(work, own[name]) if name in own else Subscription(name, one.title, subject, False, None)
                for name, one in self._schedules(asker).items()
                if name in own or asker.role in one.roles
            ]

        return self.office.serve(subject, listed)

    def every(self) -> list[Subscription]:
        return self.office.transact(lambda work: [self._shown(work, row) for row in self.rows(work)])

    def subscribe(self, subject: str, name: str, wanted: bool = True) -> None:
        def subscribe(work: Work, asker: Asker) -> None:
            schedule, id = self._schedules(asker).get(name), self._id(name, asker.subject)
            row = next(iter(self.rows(work, subscriptions.c.id == id)), None)
            if row and row.configured and not wanted:
                raise self.office.bundle.error("schedule_configured")
            if not row and not (schedule and asker.role in schedule.roles):
                raise self.office.bundle.error("schedule_not_found")
            if row and not wanted:
                work.ledger.add(subscriptions.delete().where(subscriptions.c.id == id))
            elif wanted and not row:
                self._add(work, name, asker.subject, configured=False)
            work.ledger.record("subscribed" if wanted else "unsubscribed", asker.tenant, schedule=name)

        self.office.serve(subject, subscribe)

    def hasten(self, subject: str, name: str) -> str:
        """Makes one of the account's own due now, and gives its row's id. Its next time stays as it was."""

        def hasten(work: Work, asker: Asker) -> str:
            row = next(iter(self.rows(work, subscriptions.c.id == self._id(name, asker.subject))), None)
            if row is None or row.wake_at is None:
                raise self.office.bundle.error("schedule_not_found")
            if row.wake_at > work.now.timestamp():
                self.change(work, row, wake_at=work.now.timestamp())
                work.ledger.record("schedule_hastened", asker.tenant, schedule=name)
            return row.id

        return self.office.serve(subject, hasten)

    def rows(self, work: Work, *conditions: ColumnElement[bool]) -> list[Any]:
        own = select(subscriptions).where(subscriptions.c.app == self.office.name, *conditions)
        return work.ledger.select(own.order_by(subscriptions.c.schedule, subscriptions.c.subject))

    def timing(self, work: Work, name: str, subject: str, last: str = "") -> dict[str, Any]:
        """The columns that say when it runs next. One that the pack no longer has never does.

        A disabled account has no tenant to go by, so it keeps its `last` timing.
        """
        timing = last
        if asker := work.account(subject):
            zone = self.zones.get(asker.tenant or "", self.office.bundle.manifest.timezone)
            timing = f"{schedule.at} {zone.key}" if (schedule := self._schedules(asker).get(name)) else ""
        return {"timing": timing, "wake_at": _next_time(timing, work.now) if timing else None}

    def change(self, work: Work, row: Any, **values: object) -> None:
        """Of two that read the same row, only one's transaction is made. That is what makes a run happen once."""
        unchanged = subscriptions.update().where(subscriptions.c.id == row.id, subscriptions.c.revision == row.revision)
        work.ledger.add(unchanged.values(**values, revision=row.revision + 1), compares=True)

    def _configure(self, work: Work, wanted: Mapping[str, Sequence[str]]) -> None:
        pairs = {(name, subject) for name, subjects in wanted.items() for subject in subjects}
        rows = {(row.schedule, row.subject): row for row in self.rows(work)}
        for name, subject in sorted(pairs - {pair for pair, row in rows.items() if row.configured}):
            # Only when first named: an account that is disabled later must not keep the server from starting.
            section, asker = f"[apps.{self.office.name}.schedules]", work.account(subject)
            if asker is None:
                raise SetupError(f"{section}: `{name}` is for `{subject}`, and there is no such active account")
            if name not in (known := self._schedules(asker)):
                raise SetupError(f"{section}: the pack has no `{name}`; it has {', '.join(known) or 'none'}")
            if (name, subject) not in rows:
                self._add(work, name, subject, configured=True)
        for pair, row in rows.items():
            timing = self.timing(work, *pair, row.timing)
            if row.configured and pair not in pairs:
                work.ledger.add(subscriptions.delete().where(subscriptions.c.id == row.id))
            elif (retimed := timing["timing"] != row.timing) or row.configured != (pair in pairs):
                self.change(work, row, configured=pair in pairs, **timing if retimed else {})

    def _add(self, work: Work, name: str, subject: str, *, configured: bool) -> None:
        row = {"id": self._id(name, subject), "app": self.office.name, "subject": subject, "schedule": name}
        fresh = {"configured": configured, "seen": {}, "revision": 0, "leased_until": 0, "leases": 0}
        work.ledger.add(subscriptions.insert().values(row | fresh | self.timing(work, name, subject)))

    def _id(self, name: str, subject: str) -> str:
        return hashlib.sha256(json.dumps([self.office.name, storable_text(name), subject]).encode()).hexdigest()[:32]

    def _schedules(self, asker: Asker | None) -> Mapping[str, Schedule]:
        return self.office.bundle_of(asker and asker.tenant).content.schedules

    def _shown(self, work: Work, row: Any) -> Subscription:
        schedule, zone = self._schedules(work.account(row.subject)).get(row.schedule), work.now.tzinfo
        next_at, ran_at = (None if at is None else datetime.fromtimestamp(at, zone) for at in (row.wake_at, row.ran_at))
        title = schedule.title if schedule else ""
        return Subscription(row.schedule, title, row.subject, row.configured, next_at, ran_at, row.result)


def _next_time(timing: str, now: datetime) -> float:
    at, zone = timing.rsplit(" ", 1)
    # In the hour that comes twice, the next time by the clock may have passed the first time round.
    times = (one.timestamp() for one in CronSim(at, now.astimezone(ZoneInfo(zone))))
    return next(one for one in times if one > now.timestamp())
