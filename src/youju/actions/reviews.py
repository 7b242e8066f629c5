"""Reviews of what is no action. They are ordinary tasks: owned, escalated, and decided in chat or over the API."""

from dataclasses import replace
from typing import Any, Literal

from youju.actions.action import Task
from youju.actions.tasks import assign, route_for
from youju.actions.work import Work
from youju.business.accounts import Asker
from youju.pack.format import Assignment
from youju.store.store import new_id

Kind = Literal["knowledge", "identity", "triage"]


def open_review(
    work: Work,
    tenant: str | None,
    matter: tuple[Kind, str],
    title: str,
    summary: str,
    author: Asker | None,
    owners: dict[str, Any],
    records: tuple[tuple[str, str], ...] = (),
) -> Task:
    """The `author` may not decide it; there is none for what Youju itself found. The groups' queries take `owners`.

    It goes only to someone who sees each of `records`, given by object and id.
    """
    bundle = work.office.bundle_of(tenant)
    assignment = bundle.content.people.reviews.get(matter[0], Assignment())
    subject, name = (author.subject, author.name) if author else ("", bundle.manifest.title)
    route = replace(route_for(assignment, owners | {"asker": subject}, (subject,), ()), records=records)
    due_at = work.now + assignment.within
    task = Task(new_id(), tenant, "review", title, summary, subject, name, route, due_at, matter=matter)
    return assign(work, task, "task_opened")
