"""What each thing that a backend may say does to an action."""

from dataclasses import replace
from datetime import timedelta

from youju.actions.action import Action, Progress
from youju.actions.backend import Answer
from youju.actions.course import complete, end, fail, release, required, tell_state
from youju.actions.tasks import close_tasks, follow_up
from youju.actions.wording import bundle_for
from youju.actions.work import Work
from youju.business.guard import plain_text
from youju.store.store import storable_text

_FIRST_DELAY, _GROWTH, _LONGEST_DELAY = 1.0, 1.5, 300.0


def settle(work: Work, action: Action, step: Progress, answer: Answer) -> None:
    said = plain_text(storable_text(answer.text))
    if answer.outcome == "receipt" and step.kind != "approve":
        take_receipt(work, action, step, answer.text, "receipt")
    elif not action.open or step != action.current:
        return
    elif answer.outcome == "refused":
        fail(work, action, step, bundle_for(work, action).say("reason_refused", reason=said))
    elif answer.outcome in ("receipt", "accepted"):
        _await_callback(work, action, step, answer.text or None)
    else:
        doubt(work, action, step, said)


def take_receipt(work: Work, action: Action, step: Progress, receipt: str, event: str) -> None:
    """A receipt is the truth whenever it comes, even after the action was given up."""
    bundle = bundle_for(work, action)
    if step.state == "done":
        if receipt not in (step.receipt, *step.other_receipts):
            action = action.with_step(step.name, other_receipts=(*step.other_receipts, receipt))
            work.ledger.put(action, "second_receipt", step=step.name, receipt=receipt)
            follow_up(work, action, step.name, bundle.say("need_second_receipt", label=step.label, receipt=receipt))
    elif action.open and step == action.current:
        complete(work, action, step.name, event, receipt=receipt)
    else:
        action = action.with_step(step.name, state="done", receipt=receipt)
        close_tasks(work, action, step.name)
        if not action.open and action.state != "undone" and all(one.state == "done" for one in action.steps):
            end(work, action, "done", event=event, step=step.name, receipt=receipt)
            return
        work.ledger.put(action, event, step=step.name, receipt=receipt)
        if action.state in ("failed", "cancelled", "expired"):
            follow_up(work, action, step.name, bundle.say("need_late_receipt", label=step.label))
            tell_state(work, action)


def doubt(work: Work, action: Action, step: Progress, cause: str, *, look_again: bool = True) -> None:
    """No receipt means not done. A person follows it up from the first moment, while Youju goes on asking."""
    bundle = bundle_for(work, action)
    if not required(work, action, step):
        fail(work, action, step, bundle.say("reason_no_receipt"))
        return
    is_news = not step.in_doubt
    action = action.with_step(step.name, in_doubt=True)
    action = postponed(work, action, step) if look_again else replace(action, wake_at=None)
    action = replace(action, state=action.state if step.kind == "approve" else "unconfirmed", reason=None)
    work.ledger.put(action, "no_receipt" if is_news else None, step=step.name, cause=cause)
    if is_news:
        follow_up(
            work,
            action,
            step.name,
            bundle.say("need_receipt", label=step.label, key=key_of(action, step.name), cause=cause),
        )
        tell_state(work, action)


def postponed(work: Work, action: Action, step: Progress) -> Action:
    delay = min(_FIRST_DELAY * _GROWTH ** min(step.delays, 50), _LONGEST_DELAY)
    return replace(action.with_step(step.name, delays=step.delays + 1), wake_at=work.now + timedelta(seconds=delay))


def decide_outside(work: Work, action: Action, step: Progress, approved: bool, person: str, note: str) -> None:
    """The customer's own approval flow has decided."""
    if action.state != "awaiting_approval" or step != action.current:
        return
    if approved:
        complete(work, action, step.name, "approved_outside", person=person)
    else:
        reason = bundle_for(work, action).say("reason_rejected", name=person, note=note)
        close_tasks(work, action, step.name)
        end(work, action.with_step(step.name, state="failed", person=person), "rejected", reason)


def key_of(action: Action, step: str) -> str:
    """The idempotency key: the action's id for its first write, and with the step's name added for the others."""
    first = next((one.name for one in action.steps if one.kind == "write"), None)
    return action.id if step == first else f"{action.id}-{step}"


def _await_callback(work: Work, action: Action, step: Progress, receipt: str | None) -> None:
    action = action.with_step(
        step.name, state="waiting", waiting_since=work.now, receipt=receipt, delays=0, in_doubt=False
    )
    if step.kind == "approve":
        release(work, action)
    close_tasks(work, action, step.name)
    state = "awaiting_approval" if step.kind == "approve" else "running"
    work.ledger.put(replace(action, state=state, wake_at=work.now), "accepted", step=step.name, receipt=receipt)
