"""What outlasts a turn's topic: the conversation's actions, and the news of them that the asker has not had yet."""

from dataclasses import replace

from sqlalchemy import false

from youju.actions.views import readable
from youju.store.tables import outbox
from youju.turn.context import Context
from youju.turn.memory import Matters, Memory, ending_with
from youju.turn.respond import Response

_MOST_ACTIONS = 30


def carried(before: Matters, response: Response) -> Response:
    actions = [id for id in before.actions if id not in response.reported] + list(response.reported)
    matters = replace(
        before,
        actions=tuple(actions[-_MOST_ACTIONS:]),
        handoff=response.handoff,
        skill=response.skill or before.skill,
        listed=response.listed or (before.listed if response.missed else ()),
        confirming=response.outcome == "confirm",
        snapshot=current_snapshot(before, response),
        last_snapshots=ending_with(before.last_snapshots, response.snapshots or ())[-2:],
    )
    return replace(response, memory=replace(response.memory, matters=matters))


def still_waiting(response: Response, memory: Memory, context: Context) -> Response | None:
    """A question about the rules, or one that gets no answer, leaves a half-made request where it was."""
    skills = context.bundle.skills
    making, used = skills.get(memory.topic.skill or "") if memory.topic else None, skills.get(response.skill or "")
    refused = response.outcome == "refused" and used and not used.contracts
    in_passing = response.outcome in ("answered", "unsupported") and (
        used.only_searches or used.tasks if used else response.missed
    )
    if not (memory.waiting and making and making.contracts and (in_passing or refused)):
        return None
    text = f"{response.text}\n{context.bundle.say('still_waiting', title=making.title)}"
    return replace(response, text=text, memory=memory, offers=memory.offers)


def current_snapshot(before: Matters, response: Response) -> str | None:
    if response.snapshots is None:
        return before.snapshot
    return response.snapshots[0] if len(response.snapshots) == 1 else None


def news(reported: tuple[str, ...], context: Context) -> dict[str, str]:
    """By each notice's id. Of each action only the latest state, and none of one that the reply itself reports."""
    ledger = context.work.ledger
    untold = ledger.notices(
        context.asker.subject, outbox.c.conversation == context.conversation, outbox.c.told == false()
    )
    ledger.mark_told(untold)
    shown = readable(context.work, context.asker, untold)
    latest = {one.action if one.kind == "state" else one.id: one for one in shown}
    return {one.id: context.bundle.say("news", text=one.text) for key, one in latest.items() if key not in reported}
