"""A conversation that a person has taken over."""

from dataclasses import replace

from youju.actions.action import Notice, Task, persons_of
from youju.actions.people import People
from youju.actions.tasks import pass_on, route_for
from youju.actions.work import Work
from youju.business.accounts import Asker
from youju.business.guard import plain_text
from youju.store.store import new_id

_MOST_MESSAGES = 50
_LONGEST_MESSAGE = 1000


def hand_off(work: Work, asker: Asker, conversation: str, text: str, summary: str, to: list[str]) -> Task | None:
    """None if nobody can take it: a conversation is never left with no one. `to` come before the usual groups."""
    bundle = work.office.bundle_of(asker.tenant)
    if (assignment := bundle.content.people.handoff) is None:
        return None
    groups = next(
        (groups for pattern, groups in assignment.instead.items() if pattern.search(text)), [*to, *assignment.to]
    )
    assignment = assignment.model_copy(update={"to": groups})
    single = {owner: ids[0] for owner, ids in asker.scope.items() if ids and owner not in bundle.manifest.account.sets}
    keys = {name: key if isinstance(key, int) else str(key) for name, key in {**single, **asker.identity}.items()}
    route = route_for(
        assignment, keys | {"asker": asker.subject}, (asker.subject,), persons_of(asker.identity, asker.name)
    )
    if (owner := People(work, asker.tenant, route).first_owner()) is None:
        return None
    title = bundle.say("handoff_title")
    task = Task(new_id(), asker.tenant, "handoff", title, summary, asker.subject, asker.name, route, work.now)
    return pass_on(work, replace(task, conversation=conversation), owner, "task_opened")


def pass_message(work: Work, task: Task, author: Asker, text: str) -> Task:
    """From the asker to the owner, or the other way."""
    line = work.office.bundle_of(task.tenant).say("note", name=author.name, note=plain_text(text, _LONGEST_MESSAGE))
    if author.subject != task.asker:
        work.ledger.tell(
            task.asker, Notice(new_id(), work.now, line, "message", task.tenant, conversation=task.conversation)
        )
    return work.ledger.put(replace(task, messages=(*task.messages, line)[-_MOST_MESSAGES:]), "task_message", text=line)
