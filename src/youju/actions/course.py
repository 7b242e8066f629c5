"""An action's way from one obligation to the next, and to its end."""

from dataclasses import replace
from typing import Any

from youju.actions.action import Action, Notice, Progress
from youju.actions.people import People
from youju.actions.tasks import close_tasks, follow_up, open_task, route_of
from youju.actions.wording import bundle_for, view
from youju.actions.work import Work
from youju.pack.format import Deed, Stage, State
from youju.store.store import new_id


def proceed(work: Work, action: Action, event: str, **detail: object) -> Action:
    """On to the first obligation that is still open: a person gets a task, or an attempt is due."""
    step = action.current
    if step is None:
        return end(work, action, "done", None, event=event, **detail)
    owed = work.office.charter_of(action).contract.obligations[step.name]
    state: State = "awaiting_approval" if owed.kind == "approve" else "running"
    action = replace(action, state=state, reason=None, wake_at=work.now)
    if owed.tool or owed.kind not in ("approve", "hand_back"):
        return work.ledger.put(action, event, **detail)

    # An approval may take days, and nothing that was checked before it is relied on after it.
    release(work, action)
    action = replace(action.with_step(step.name, state="waiting"), wake_at=None)
    work.ledger.put(action, event, **detail)
    if isinstance(owed, Stage):
        open_task(
            work, action, "approval", owed, step.name, bundle_for(work, action).say("need_approval", label=owed.label)
        )
    else:
        open_task(work, action, "review", owed, step.name, message_of(work, action, owed))
    return action


def complete(work: Work, action: Action, step: str, event: str, **changes: Any) -> Action:
    close_tasks(work, action, step)
    return proceed(work, action.with_step(step, state="done", **changes), event, step=step, **changes)


def fail(
    work: Work,
    action: Action,
    step: Progress,
    reason: str,
    *,
    expired: bool = False,
    whole: bool = False,
    followed_up: bool = False,
) -> Action:
    """Someone follows it up. Unless the `whole` action is stopped, it goes on if it can be done without this step."""
    action = action.with_step(step.name, state="expired" if expired else "failed")
    if not followed_up:
        follow_up(work, action, step.name, bundle_for(work, action).say("need_failed", label=step.label, reason=reason))
    if whole or required(work, action, step):
        return end(work, action, "failed", reason)
    return proceed(work, action, "step_failed", step=step.name, cause=reason)


def required(work: Work, action: Action, step: Progress) -> bool:
    return step.kind in ("approve", "write") or step.name in work.office.charter_of(action).contract.receipts


def end(
    work: Work, action: Action, state: State, reason: str | None = None, *, event: str = "", **detail: object
) -> Action:
    action = replace(action, state=state, reason=reason, wake_at=None, ended_at=work.now)
    if state == "done":
        needed = work.office.charter_of(action).contract.receipts
        action = replace(action, receipt=next(action.receipts[name] for name in needed if name in action.receipts))
        if action.undoes and (undone := work.ledger.action(action.undoes)):
            work.ledger.put(replace(undone, state="undone"), "undone", by_action=action.id)
    release(work, action)
    close_tasks(work, action)
    work.ledger.put(action, event or state, **({"reason": reason} if reason else {}), **detail)
    if action.confirmed_by and state != "cancelled":
        tell_state(work, action)
    for follow in work.office.followers:
        follow(work, action)
    return action


def release(work: Work, action: Action) -> None:
    """A replica may not show a write yet, so the next action waits until it must."""
    if action.resource:
        written = any(step.kind == "write" and step.may_have_arrived for step in action.steps)
        work.ledger.release_lock(action.resource, action.id, work.now + work.office.replica_lag * written)


def count_asker(work: Work, action: Action, stages: dict[str, Stage]) -> Action:
    """Passes each stage that the asker's own confirmation is enough for, and no other. One person is one approval."""
    counted = False
    for step in (one for one in action.steps if one.kind == "approve" and one.by in ((), (action.asker,))):
        stage = stages[step.name]
        counts = stage.asker_counts and not counted and action.confirmed_by != "event"
        if counts and People(work, action.tenant, route_of(work, action, stage, ())).lists(action.asker):
            action = action.with_step(step.name, state="done", by=(action.asker,), person=action.asker_name)
            counted = True
        elif step.by:
            action = action.with_step(step.name, state="pending", by=(), person=None)
    return action


def tell_state(work: Work, action: Action) -> None:
    text = view(work, action).text
    work.ledger.tell(
        action.asker,
        Notice(new_id(), work.now, text, "state", action.tenant, action.id, action.conversation, action.rights),
    )


def message_of(work: Work, action: Action, deed: Deed) -> str:
    context = {**action.shown, **action.receipts, "title": action.title, "summary": action.summary}
    return bundle_for(work, action).fill(deed.say, context)
