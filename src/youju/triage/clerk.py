"""Taking each waiting record one step on. Two processes may do the same step: only one of them commits it."""

import logging
import threading
from collections.abc import Generator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

from sqlalchemy import func, select

from youju.actions.switches import standing
from youju.actions.work import Office, Work
from youju.business.accounts import Asker
from youju.errors import TurnError, YoujuError
from youju.routines import Routine
from youju.store.tables import actions
from youju.store.tables.triage import triage_entries
from youju.store.wall import behind
from youju.triage.arrivals import headings_of
from youju.triage.assess import Assessment, Assessor
from youju.triage.entries import Entry, entries_of, entries_where, put
from youju.triage.lookups import Found, look_up
from youju.triage.model import Model
from youju.triage.orders import filing, labelling, order
from youju.triage.records import Record, Tenant, name_of, numbered, queries_of, reader_within, tenant_reader
from youju.triage.reviews import refer
from youju.triage.school import School

AT_ONCE = 50
_SWEEP_EVERY, _WHILE_HELD, _AFTER_FAILURE = 1.0, 2.0, 30.0
_log = logging.getLogger("youju")


class Clerk:
    """With `background` it has a thread. Without, whoever makes a record due takes it on."""

    def __init__(self, office: Office, school: School, background: bool) -> None:
        self._office, self._school, self._background = office, school, background
        self._needed = any(bundle.triage for bundle in office.bundles)
        self._sweep, self._here = Routine("triage", self.catch_up, _SWEEP_EVERY), threading.local()

    @contextmanager
    def at_work(self) -> Generator[None]:
        if self._background and self._needed:
            self._sweep.start()
        try:
            yield
        finally:
            self._sweep.close()

    def rouse(self) -> None:
        if self._background:
            self._sweep.rouse()
        elif not getattr(self._here, "busy", False):
            self.catch_up()

    def catch_up(self) -> None:
        while self._needed and not self._sweep.closing and self.step():
            pass

    def step(self) -> bool:
        """Takes on the next records, in this thread. False if none is due."""
        groups: dict[tuple[Tenant, str], list[str]] = {}
        for entry in self._office.transact(_next):
            groups.setdefault((entry.tenant, entry.by), []).append(entry.number)
        self._here.busy = True
        try:
            for (tenant, by), numbers in groups.items():
                with behind(self._office.wall_around(name_of(tenant), by)):
                    self._take(tenant, by, numbers)
        finally:
            self._here.busy = False
        return bool(groups)

    def _take(self, tenant: Tenant, by: str, numbers: Sequence[str]) -> None:
        """One record that cannot be read holds up no other."""
        try:
            model = self._school.model(tenant, patience=_SWEEP_EVERY)
        except Exception as error:
            return self._put_off(tenant, numbers, error)
        try:
            self._office.transact(partial(_advance, tenant=tenant, by=by, numbers=numbers, model=model), by)
        except Exception as error:
            if len(numbers) == 1 or getattr(error, "cause", "database_mismatch") != "database_mismatch":
                return self._put_off(tenant, numbers, error)
            for number in numbers:
                self._take(tenant, by, [number])

    def _put_off(self, tenant: Tenant, numbers: Sequence[str], error: Exception) -> None:
        _log.error("%s: triage is held up: %s", self._office.name, error, exc_info=not isinstance(error, YoujuError))
        reason = self._office.bundle.say(getattr(error, "cause", "internal_error"))

        def put_off(work: Work) -> None:
            for entry in _due(work, tenant, numbers):
                put(work, replace(entry, reason=reason), "waiting", delay=_AFTER_FAILURE)

        self._office.transact(put_off)


def _next(work: Work) -> list[Entry]:
    """A batch goes only as fast as the backend answers, so it crowds out no other action and stops in an outage."""
    row, now, app = triage_entries.c, work.now.timestamp(), work.office.name
    sent = select(row.tenant).join(actions, actions.c.id == row.action).where(actions.c.app == app)
    unanswered = sent.where(actions.c.wake_at.is_not(None), actions.c.state.in_(["running", "unconfirmed"]))
    resting = work.ledger.select(unanswered.group_by(row.tenant).having(func.count() >= AT_ONCE))
    # What has just held some of a tenant's records would hold the rest too.
    held = select(row.tenant).distinct().where(row.app == app, row.wake_at > now, row.wake_at <= now + _WHILE_HELD)
    resting += work.ledger.select(held)
    return entries_where(work, row.wake_at <= now, row.tenant.not_in([tenant for (tenant,) in resting]), most=AT_ONCE)


def _due(work: Work, tenant: Tenant, numbers: Sequence[str]) -> list[Entry]:
    entries = entries_of(work, tenant, numbers).values()
    return [one for one in entries if one.wake_at is not None and one.wake_at <= work.now.timestamp()]


def _advance(work: Work, tenant: Tenant, by: str, numbers: Sequence[str], model: Model | None) -> None:
    entries = [one for one in _due(work, tenant, numbers) if one.by == by]
    if (asker := work.account(by)) and asker.reaches(name_of(tenant)):
        _Round(work, tenant, asker, model).take(entries)
        return
    reason = work.office.bundle_of(name_of(tenant)).say("reason_account_gone")
    for entry in entries:
        put(work, replace(entry, reason=reason), "refused")


class _Round:
    """Some records of one tenant, on behalf of one account."""

    def __init__(self, work: Work, tenant: Tenant, asker: Asker, model: Model | None) -> None:
        self._work, self._tenant, self._asker, self._model = work, tenant, asker, model
        self._reader = reader_within(work, asker, tenant)
        self._bundle, self._rules = self._reader.bundle, queries_of(self._reader.bundle).rules

    def take(self, entries: Sequence[Entry]) -> None:
        work, intake = self._work, self._rules.intake
        records = numbered(tenant_reader(work, self._tenant), [one.number for one in entries])
        autonomy, stopped = standing(work, name_of(self._tenant), intake) if intake else ("off", False)
        new: list[Entry] = []
        unlabelled: list[tuple[Entry, Record | None]] = []
        for entry in (replace(one, reason="") for one in entries):
            record, *twins = records.get(entry.number, [None])
            if twins or (record is None and (entry.filed or not set(self._rules.text) & entry.fields.keys())):
                put(work, replace(entry, reason=self._not_taken(entry, bool(twins))), "refused")
            elif record and record.label:
                put(work, replace(entry, fields={}, label=record.label), "labelled")
            elif record or autonomy != "act":
                unlabelled.append((entry, record))
            elif stopped:
                self._hold(entry, "reason_stopped")
            else:
                new.append(entry)
        for entry, found in zip(new, look_up(self._reader, [one.fields for one in new]), strict=True):
            self._file(entry, found)
        if unlabelled:
            self._assess(unlabelled)

    def _not_taken(self, entry: Entry, has_twins: bool) -> str:
        if has_twins or entry.filed:
            return self._bundle.say("triage_twins" if has_twins else "triage_not_found")
        headings = headings_of(self._bundle)
        return self._bundle.say("triage_empty", names=[[name, *headings[name]][-1] for name in self._rules.text])

    def _file(self, entry: Entry, found: dict[str, Found]) -> None:
        intake, keys = self._rules.intake or "", {name: one.key for name, one in found.items() if one.key}
        try:
            action = order(self._work, self._asker, intake, filing(self._bundle, entry.fields, keys), by_event=True)
        except TurnError as refusal:
            contract = self._bundle.content.actions[intake]
            doubts = [one.doubt for name, one in found.items() if name in contract.inputs and contract.needs(name, {})]
            put(self._work, replace(entry, reason="".join(doubts) or str(refusal)), "refused")
        else:
            put(self._work, replace(entry, action=action.id), "filing")

    def _assess(self, unlabelled: Sequence[tuple[Entry, Record | None]]) -> None:
        work = self._work
        autonomy, stopped = standing(work, name_of(self._tenant), self._rules.dispatch)
        if self._model is None or (stopped and autonomy == "act"):
            for entry, _ in unlabelled:
                self._hold(entry, "reason_stopped" if self._model else "triage_learning")
            return
        fields = [entry.fields | (record.fields if record else {}) for entry, record in unlabelled]
        assessments = Assessor.of(work, self._reader, self._tenant, self._model).assess(fields)
        for (entry, record), assessment in zip(unlabelled, assessments, strict=True):
            entry = replace(entry, fields={}, assessment=assessment, label=None, automatic=False)
            if not entry.returned:
                entry = replace(entry, opinion=assessment.opinion, assessed_at=work.now.timestamp())
            work.ledger.record("triage", name_of(self._tenant), number=entry.number, **self._grounds(assessment))
            if record is None or autonomy != "act":
                put(work, entry, "suggested")
            else:
                self._dispatch(entry, record, assessment)

    def _dispatch(self, entry: Entry, record: Record, assessment: Assessment) -> None:
        contract, first = self._rules.dispatch, assessment.first
        if first and assessment.sure and not entry.returned:
            given = assessment.keys | {"confidence": str(first.percent)}
            inputs = labelling(self._bundle, contract, record, first.label, given)
            try:
                action = order(self._work, self._asker, contract, inputs, by_event=True)
            except TurnError as refusal:
                entry = replace(entry, reason=str(refusal))
            else:
                put(self._work, replace(entry, action=action.id, label=first.label, automatic=True), "dispatching")
                return
        refer(self._work, entry, record, assessment)

    def _grounds(self, assessment: Assessment) -> dict[str, Any]:
        assert self._model is not None
        suggested = {one.label: one.confidence for one in assessment.suggestions}
        return {"basis": assessment.basis, "suggested": suggested, "model": self._model.digest}

    def _hold(self, entry: Entry, phrase: str) -> None:
        put(self._work, replace(entry, reason=self._bundle.say(phrase)), "waiting", delay=_WHILE_HELD)
