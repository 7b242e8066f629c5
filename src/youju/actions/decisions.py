"""What the owner of a task does, and what happens when they do nothing."""

from dataclasses import replace
from datetime import timedelta

from youju.actions.action import Action, Decision, Notice, Task
from youju.actions.backend import Answer, as_receipt
from youju.actions.course import complete, end, fail, proceed, tell_state
from youju.actions.people import People, is_theirs
from youju.actions.settle import settle, take_receipt
from youju.actions.tasks import assign, close, pass_on
from youju.actions.wording import bundle_for
from youju.actions.work import Work
from youju.business.accounts import Asker
from youju.business.guard import plain_text
from youju.store.store import new_id

_TIME_TO_ANSWER = timedelta(days=1)
"""For an asker whose request was sent back."""


def find_task(work: Work, asker: Asker, id: str) -> Task:
    """Anyone else's task is not found. A closed one is found by whoever had it last."""
    task = work.ledger.task(id)
    if task is None or not is_theirs(work, task, asker):
        raise work.office.bundle_of(asker.tenant).error("task_not_found")
    return task


def decide(
    work: Work, asker: Asker, task: Task, decision: Decision, note: str = "", receipt: str | None = None
) -> Task:
    """The same decision again changes nothing. `receipt` is one that the owner of a follow-up found in the backend."""
    bundle, note = work.office.bundle_of(task.tenant), plain_text(note)
    if not task.open:
        if task.decision != decision:
            raise bundle.error("task_closed")
        return task
    action = work.ledger.action(task.action) if task.action else None
    if decision not in decisions_for(task, action):
        raise bundle.error("decision_invalid")
    if task.kind == "follow_up" and decision == "approve" and _in_doubt(task, action) and not as_receipt(receipt):
        raise bundle.error("receipt_required")
    task = close(work, task, decision, asker.subject, note)
    if task.matter:
        work.office.reviewers[task.matter[0]](work, asker, task, note)
    elif action is None:
        text = bundle.say("handed_back", owner=asker.name, note=note)
        work.ledger.tell(
            task.asker, Notice(new_id(), work.now, text, "message", task.tenant, conversation=task.conversation)
        )
    elif task.kind == "follow_up":
        _followed_up(work, asker, task, action, note, as_receipt(receipt))
    else:
        _reviewed(work, asker, task, action, note)
    return task


def decisions_for(task: Task, action: Action | None) -> tuple[Decision, ...]:
    if task.kind == "approval":
        return "approve", "reject", "send_back"
    return (
        ("approve", "reject", "retry")
        if task.kind == "follow_up" and _in_doubt(task, action)
        else ("approve", "reject")
    )


def when_due(work: Work, task: Task) -> None:
    """An overdue task goes up. An approval that has nowhere left to go expires: it never goes through."""
    if not (task.open and task.wake_at and task.wake_at <= work.now):
        return
    approval = task.kind == "approval"
    if task.owner is None:
        task = assign(work, task, "task_reassigned")
        if task.owner or not approval or task.due_at > work.now:
            return
    elif task.route.escalate or not approval:
        route = replace(task.route, past=(*task.route.past, task.owner))
        if owner := People(work, task.tenant, route).next_owner(task.owner):
            pass_on(work, task, owner, "task_escalated")
            return
    if approval and (action := work.ledger.action(task.action or "")):
        reason = bundle_for(work, action).say("reason_overdue")
        end(work, action.with_step(task.step or "", state="expired"), "expired", reason)
    else:
        work.ledger.put(replace(task, wake_at=None), "task_overdue")


def _in_doubt(task: Task, action: Action | None) -> bool:
    step = action and action.current
    return bool(action and step and action.open and step.in_doubt and step.name == task.step)


def _reviewed(work: Work, asker: Asker, task: Task, action: Action, note: str) -> None:
    bundle, step = bundle_for(work, action), task.step or ""
    if task.decision == "approve":
        notes = (*action.notes, bundle.say("note", name=asker.name, note=note)) if note else action.notes
        by = tuple(dict.fromkeys([asker.subject, task.owner or asker.subject]))
        complete(work, replace(action, notes=notes), step, "approved", by=by, person=asker.name, receipt=task.id)
    elif task.decision == "send_back":
        # What is done stays done: confirming again leads straight back to this stage.
        notes = (*action.notes, bundle.say("note_sent_back", name=asker.name, note=note))
        action = replace(action.with_step(step, state="pending"), state="proposed", notes=notes)
        tell_state(work, work.ledger.put(replace(action, wake_at=work.now + _TIME_TO_ANSWER), "sent_back", note=note))
    elif task.kind == "review":
        fail(work, action, action.step(step), bundle.say("reason_rejected", name=asker.name, note=note))
    else:
        reason = bundle.say("reason_rejected", name=asker.name, note=note)
        end(work, action.with_step(step, state="failed", person=asker.name), "rejected", reason)


def _followed_up(work: Work, asker: Asker, task: Task, action: Action, note: str, receipt: str | None) -> None:
    step, bundle = action.step(task.step or ""), bundle_for(work, action)
    if task.decision == "approve" and receipt and step.kind == "approve":
        if step.in_doubt:  # it proves only that the approval was opened
            settle(work, action, step, Answer("receipt", receipt))
    elif task.decision == "approve" and receipt and step.tries:
        take_receipt(work, action, step, receipt, "receipt_found_by_person")
    elif task.decision == "retry":
        # The owner has seen in the backend that nothing happened, so this is not blind.
        action = action.with_step(
            step.name, state="pending", may_have_arrived=False, first_tried_at=None, delays=0, in_doubt=False
        )
        proceed(work, action, "retried")
    elif task.decision == "reject" and action.open and step == action.current:
        reason = bundle.say("reason_found_not_done", name=asker.name, note=note)
        fail(work, action, step, reason, followed_up=True)
