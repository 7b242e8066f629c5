"""Contracts, verdicts, gates and receipts with no chat: what the HTTP API and an embedding program call."""

import hashlib
import time
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from pydantic_core import to_json
from sqlalchemy import select

from youju.actions import requests
from youju.actions.action import Action, Decision, Notice, Task, TaskKind
from youju.actions.adjudicate import Verdict
from youju.actions.callbacks import Callback, take_callback
from youju.actions.decisions import decide, decisions_for, find_task
from youju.actions.handoff import pass_message
from youju.actions.ledger import Happening
from youju.actions.people import may_decide, name_stand_in, possible_stand_ins
from youju.actions.survey import Survey
from youju.actions.tasks import reassign_orphans, tasks_for
from youju.actions.wording import ActionView, view
from youju.actions.work import Office, Work
from youju.business.accounts import Asker
from youju.business.guard import plain_text
from youju.errors import TurnError
from youju.pack.format import Input, State
from youju.store.store import storable_text
from youju.store.tables import actions, events

MOST_LISTED = 50
LONGEST_STAND_IN = timedelta(days=90)
_CODES = {
    "no_contract": "contract_not_found",
    "not_in_contract": "input_invalid",
    "input_invalid": "input_invalid",
    "input_missing": "input_missing",
    "record_not_found": "record_not_found",
    "tenant_not_found": "record_not_found",
    "tenants_differ": "record_not_found",
    "precondition": "precondition_failed",
    "changed": "precondition_failed",
    "stopped": "actions_stopped",
}


class Refused(TurnError):
    def __init__(self, verdict: Verdict, words: str) -> None:
        super().__init__(_CODES.get(verdict.ground.code or "", "action_not_allowed"), words)
        self.verdict = verdict


@dataclass(frozen=True, slots=True)
class TaskView:
    id: str
    kind: TaskKind
    action: str | None
    summary: str
    due_at: datetime
    title: str
    asker: str
    decisions: tuple[Decision, ...]
    """Those that it takes; none once it is closed."""


@dataclass(frozen=True, slots=True)
class Tasks:
    tasks: list[TaskView]
    total: int


@dataclass(frozen=True, slots=True)
class Person:
    subject: str
    name: str


@dataclass(frozen=True, slots=True)
class ContractView:
    name: str
    title: str
    version: int
    risk: str
    inputs: dict[str, Input]
    stages: list[str]
    can_be_undone: bool


@dataclass(frozen=True)
class Desk:
    """Every method looks the subject up anew, blocks, may be called from any thread, and raises only TurnError."""

    office: Office

    def contracts(self, subject: str) -> list[ContractView]:
        """Those that the subject's role may ask for."""

        def listed(work: Work, asker: Asker) -> list[ContractView]:
            return [
                ContractView(
                    name,
                    one.title,
                    one.version,
                    one.risk,
                    one.inputs,
                    [stage.label for stage in one.stages.values()],
                    one.undo != "none",
                )
                for name, one in work.office.bundle_of(asker.tenant).content.actions.items()
                if one.roles is None or asker.role in one.roles
            ]

        return self.office.serve(subject, listed)

    def adjudicate(self, subject: str, contract: str, inputs: Mapping[str, Any]) -> Verdict:
        """The verdict that a proposal would get. It is recorded, and nothing is proposed."""

        def judge(work: Work, asker: Asker) -> Verdict:
            survey = _survey(work, asker, contract, inputs)
            requests.record_verdict(work, survey)
            return survey.verdict

        return self.office.serve(subject, judge)

    def propose(self, subject: str, contract: str, inputs: Mapping[str, Any]) -> ActionView:
        """Raises Refused. Nothing runs until the same subject confirms what the proposal's `text` shows."""

        def propose(work: Work, asker: Asker) -> ActionView | Refused:
            survey = _survey(work, asker, contract, inputs)
            return _outcome(work, asker, requests.propose(work, survey), survey)

        return _raised(self.office.serve(subject, propose))

    def confirm(self, subject: str, id: str, note: str = "") -> ActionView:
        def confirm(work: Work, asker: Asker) -> ActionView | Refused:
            return _outcome(work, asker, requests.confirm(work, asker, own_action(work, asker, id), _words(note)))

        return _raised(self.office.serve(subject, confirm))

    def cancel(self, subject: str, id: str) -> ActionView:
        def cancel(work: Work, asker: Asker) -> ActionView:
            action = requests.withdraw(work, own_action(work, asker, id))
            if action.state not in ("cancelled", "expired"):
                raise work.office.bundle_of(asker.tenant).error("too_late")
            return view_for(work, asker, action)

        return self.office.serve(subject, cancel)

    def undo(self, subject: str, id: str) -> ActionView:
        """Proposes the action that undoes this one."""

        def undo(work: Work, asker: Asker) -> ActionView | Refused:
            return _outcome(work, asker, requests.propose_undo(work, asker, own_action(work, asker, id)))

        return _raised(self.office.serve(subject, undo))

    def submit(self, subject: str, event: str, contract: str, inputs: Mapping[str, Any]) -> ActionView:
        """A business system's event, which stands for the confirmation. The same `event` gives the same action."""
        digest = hashlib.sha256(to_json([contract, sorted(inputs.items())], fallback=repr)).hexdigest()
        key = {"app": self.office.name, "subject": storable_text(subject), "id": storable_text(event)}

        def submit(work: Work, asker: Asker) -> ActionView | Refused:
            if asker.subject not in work.office.systems:
                raise TurnError("not_a_system", "Only an account among the app's `systems` may submit events.")
            for seen in work.ledger.select(select(events).filter_by(**key)):
                if seen.digest != digest:
                    raise TurnError("event_differs", "An event with this id was submitted with other content.")
                return view_for(work, asker, own_action(work, asker, seen.action))
            survey = _survey(work, asker, contract, inputs)
            result = requests.propose(work, survey)
            if result.action:
                result = requests.confirm(work, asker, result.action, by_event=True)
            if result.action:
                work.ledger.add(events.insert().values(**key, digest=digest, action=result.action.id))
            return _outcome(work, asker, result, survey)

        return _raised(self.office.serve(subject, submit))

    def receive(self, callback: Callback) -> State:
        """You vouch that it comes from the backend."""
        with self.office.explaining("backend"):
            return self.office.transact(lambda work: take_callback(work, callback), "backend")

    def action(self, subject: str, id: str, *, wait: float = 0) -> ActionView:
        """For its asker and its approvers. With `wait`, once the backend has answered or that many seconds are up."""
        shown = self.office.serve(subject, lambda work, asker: view_for(work, asker, _visible(work, asker, id)))
        if wait and shown.state == "running":
            with self.office.explaining(subject):
                wait_for(self.office, id, time.monotonic() + wait)
            return self.action(subject, id)
        return shown

    def actions(self, subject: str) -> list[ActionView]:
        """The subject's own, the newest first."""

        def listed(work: Work, asker: Asker) -> list[ActionView]:
            own = work.ledger.actions(actions.c.asker == asker.subject, most=MOST_LISTED)
            return [view_for(work, asker, action) for action in own]

        return self.office.serve(subject, listed)

    def history(self, subject: str, id: str) -> list[Happening]:
        """Who did what, and each verdict. The inputs, which hold keys and whole numbers, stay in the store."""

        def listed(work: Work, asker: Asker) -> list[Happening]:
            return [
                replace(one, detail={key: value for key, value in one.detail.items() if key in _SHOWN})
                for one in work.ledger.history(_visible(work, asker, id).id)
            ]

        return self.office.serve(subject, listed)

    def tasks(self, subject: str) -> Tasks:
        def listed(work: Work, asker: Asker) -> Tasks:
            found, total = tasks_for(work, asker.subject)
            return Tasks([task_view(work, task) for task in found], total)

        return self.office.serve(subject, listed)

    def decide(self, subject: str, id: str, decision: Decision, note: str = "", receipt: str | None = None) -> TaskView:
        def decided(work: Work, asker: Asker) -> TaskView:
            task = find_task(work, asker, storable_text(id))
            return task_view(work, decide(work, asker, task, decision, _words(note), receipt))

        return self.office.serve(subject, decided)

    def reply(self, subject: str, id: str, text: str) -> TaskView:
        """The owner of a hand-off says something in the asker's conversation."""

        def reply(work: Work, asker: Asker) -> TaskView:
            task = find_task(work, asker, storable_text(id))
            if task.kind != "handoff" or not task.open:
                raise work.office.bundle_of(asker.tenant).error("decision_invalid" if task.open else "task_closed")
            return task_view(work, pass_message(work, task, asker, storable_text(text)))

        return self.office.serve(subject, reply)

    def notices(self, subject: str) -> list[Notice]:
        """The newest, in order."""
        return self.office.serve(
            subject, lambda work, asker: readable(asker, work.ledger.notices(asker.subject, most=MOST_LISTED))
        )

    def possible_stand_ins(self, subject: str) -> list[Person]:
        return self.office.serve(
            subject, lambda work, asker: [Person(one.subject, one.name) for one in colleagues(work, asker)]
        )

    def name_stand_in(self, subject: str, stand_in: str | None, until: datetime | None = None) -> None:
        """From now on, for 90 days at most. None takes the stand-in back."""

        def name(work: Work, asker: Asker) -> None:
            latest = work.now + LONGEST_STAND_IN
            if until and not work.now < until <= latest:
                raise TurnError("request_invalid", f"`until` must be within the next {LONGEST_STAND_IN.days} days.")
            name_stand_in(work, asker, stand_in and storable_text(stand_in), work.now, until or latest)

        self.office.serve(subject, name)


_SHOWN = ("state", "step", "receipt", "verdict", "task", "kind", "decision", "due_at", "person")


def own_action(work: Work, asker: Asker, id: str) -> Action:
    action = work.ledger.action(storable_text(id))
    if action is None or action.asker != asker.subject:
        raise work.office.bundle_of(asker.tenant).error("action_not_found")
    return action


def view_for(work: Work, asker: Asker, action: Action) -> ActionView:
    in_full = action.asker != asker.subject or asker.covers(action.rights)
    reassign_orphans(work, work.ledger.tasks_of(action.id))
    return view(work, requests.as_of_now(work, work.ledger.changed_action(action)), in_full=in_full)


def task_view(work: Work, task: Task) -> TaskView:
    action = work.ledger.action(task.action) if task.kind == "follow_up" and task.action else None
    summary, decisions = "\n".join([task.summary, *task.messages]), decisions_for(task, action) if task.open else ()
    due_at = task.due_at.astimezone(work.now.tzinfo)
    return TaskView(task.id, task.kind, task.action, summary, due_at, task.title, task.asker_name, decisions)


def readable(asker: Asker, notices: list[Notice]) -> list[Notice]:
    return [replace(one, rights=None) for one in notices if one.rights is None or asker.covers(one.rights)]


def colleagues(work: Work, asker: Asker) -> list[Asker]:
    accounts = map(work.account, possible_stand_ins(work, asker.subject, asker.tenant))
    return [account for account in accounts if account and account.tenant == asker.tenant]


def wait_for(office: Office, id: str, deadline: float) -> None:
    """Until no attempt is due or under way, or `time.monotonic()` has passed the deadline."""
    busy = select(actions.c.wake_at).where(actions.c.id == id, actions.c.state == "running")
    while (left := deadline - time.monotonic()) > 0:
        with office.moved:
            if not any(at is not None and at <= office.clock().timestamp() for (at,) in office.store.select(busy)):
                return
            # Another process may be the one that makes the attempt.
            office.moved.wait(min(left, 0.05))


def _survey(work: Work, asker: Asker, contract: str, inputs: Mapping[str, Any]) -> Survey:
    survey = requests.survey_request(work, asker, contract, inputs)
    if survey is None:
        raise TurnError("contract_not_found", f"There is no contract `{plain_text(storable_text(contract), 80)}`.")
    tenant = survey.bundle.manifest.tenant
    if {"tenant", "tenant_id", tenant, f"{tenant}_id"} & (inputs.keys() - survey.charter.contract.inputs.keys()):
        raise TurnError("tenant_supplied", "Leave the tenant out: it is looked up from the business record.")
    return survey


def _outcome(work: Work, asker: Asker, result: requests.Result, survey: Survey | None = None) -> ActionView | Refused:
    """A refusal is given back and not raised, so that its verdict is recorded."""
    if result.action:
        return view_for(work, asker, result.action)
    if result.verdict is None:
        raise TurnError("too_late", result.words)
    faults = survey.situation.faults if survey else {}
    names = [f"`{name}`: {faults[name]}" if name in faults else f"`{name}`" for name in result.verdict.ground.about]
    of_inputs = result.verdict.ground.check != "state" and result.verdict.decision != "suggest"
    return Refused(result.verdict, f"{result.words} ({'; '.join(names)})" if names and of_inputs else result.words)


def _raised(outcome: ActionView | Refused) -> ActionView:
    if isinstance(outcome, Refused):
        raise outcome
    return outcome


def _visible(work: Work, asker: Asker, id: str) -> Action:
    action = work.ledger.action(storable_text(id))
    if action and action.asker != asker.subject:
        same_tenant = not asker.scope or asker.tenant == action.tenant
        for task in work.ledger.tasks_of(action.id) if same_tenant else []:
            if may_decide(work, task, asker.subject) if task.open else asker.subject in (task.decided_by, task.owner):
                return action
    return own_action(work, asker, id)


def _words(note: str) -> str:
    return plain_text(storable_text(note))
