"""What waits for the viewer: the list, one task beside it, and their decisions."""

from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import Depends, Form, HTTPException, Response

from youju.actions.action import Decision, Task
from youju.actions.decisions import find_task
from youju.actions.inbox import Listing, Sieve, count_open, kind_of, listing
from youju.actions.views import task_view, view_for
from youju.actions.wording import ActionView
from youju.actions.work import Work
from youju.business.accounts import Asker
from youju.business.guard import LONGEST_TEXT
from youju.channels.attachments import Attachment, attached_to, fetch_attachment
from youju.console.page import Page, Viewing
from youju.console.paging import PageNumber, Words
from youju.console.section import Section
from youju.errors import TurnError
from youju.knowledge.changes import Changes, changes_in
from youju.knowledge.librarian import original
from youju.store.store import storable_text
from youju.triage.choices import Choices, for_review

_WITHIN = {"": None, "overdue": 0, "hour": 3600, "day": 86400}

section = Section("inbox", "work", "inbox", order=20, count=count_open)


@dataclass(frozen=True, slots=True)
class Opened:
    task: Task
    kind: str
    decisions: tuple[Decision, ...]
    action: ActionView | None
    choices: Choices | None
    pictures: list[Attachment]
    thread: list[tuple[bool, str]]
    """Of a hand-off: whether the asker said it, and the line."""
    changes: Changes | None
    """Of a document that waits for its review."""


async def _sieve(
    closed: bool = False,
    kind: str = "",
    words: Words = "",
    due: Literal["", "overdue", "hour", "day"] = "",
    number: PageNumber = 1,
) -> Sieve:
    return Sieve(closed, kind, words, _WITHIN[due], number)


Sifting = Annotated[Sieve, Depends(_sieve)]


@section.get()
def show_list(page: Viewing, sieve: Sifting) -> Response:
    return _show(page, sieve, None)


@section.get("/tasks/{id}")
def show_task(page: Viewing, sieve: Sifting, id: str) -> Response:
    return _show(page, sieve, storable_text(id))


@section.post("/tasks/{id}/decision")
def decide(
    page: Viewing,
    id: str,
    decision: Annotated[Decision, Form()],
    note: Annotated[str, Form(max_length=LONGEST_TEXT)] = "",
    receipt: Annotated[str, Form(max_length=200)] = "",
    label: Annotated[str, Form(max_length=LONGEST_TEXT)] = "",
) -> Response:
    # Triage reads the label from the note.
    task = page.desk.decide(
        page.subject, id, decision, (decision == "approve" and label) or note, receipt.strip() or None
    )
    said = page.t.find(f"decided.{task.kind}.{decision}") or page.t(f"decided.any.{decision}")
    name = page.t("whose", asker=task.asker, title=task.title) if task.action or task.kind == "handoff" else task.title
    return page.done(said.format(name=name), to=f"{section.path}?{page.came_from.partition('?')[2]}")


@section.post("/tasks/{id}/messages")
def reply(page: Viewing, id: str, text: Annotated[str, Form(max_length=1000)]) -> Response:
    if not text.strip():
        raise TurnError("request_invalid", page.t("nothing_typed"))
    page.desk.reply(page.subject, id, text)
    return page.redirect(page.came_from)


@section.get("/tasks/{id}/original")
def download_document(page: Viewing, id: str) -> Response:
    kind, revision = page.serve(lambda work, asker: find_task(work, asker, storable_text(id))).matter or ("", "")
    if kind != "knowledge":
        raise HTTPException(404)
    return page.file(*original(page.runtime.libraries[page.app], page.subject, revision))


@section.get("/tasks/{id}/attachments/{attachment}")
def show_picture(page: Viewing, id: str, attachment: str) -> Response:
    picture = page.serve(lambda work, asker: fetch_attachment(work, asker, id, attachment))
    return Response(picture.content, media_type=picture.type)


@section.get("/notices")
def show_notices(page: Viewing) -> Response:
    """A task's own notice says only what the list does."""
    notices = [one for one in reversed(page.desk.notices(page.subject)) if one.kind != "task"]
    return page.render("inbox/notices.html", notices=notices)


@section.get("/reports/{turn}")
def open_report(page: Viewing, turn: str) -> Response:
    if page.app not in page.runtime.apps:
        raise HTTPException(404)
    stored = page.runtime.apps[page.app].stored_turn(page.subject, turn)
    return page.redirect(page.url("/", conversation=stored.reply.conversation))


def _show(page: Page, sieve: Sieve, id: str | None) -> Response:
    """With no task named, a wide screen shows the first."""

    def read(work: Work, asker: Asker) -> tuple[Listing, Opened | None]:
        found = listing(work, asker, sieve)
        task = find_task(work, asker, id) if id else next((task for task, _ in found.tasks), None)
        return found, task and _opened(page, work, asker, task)

    found, opened = page.serve(read)
    return page.render("inbox/tasks.html", listing=found, sieve=sieve, opened=opened, chosen=id is not None)


def _opened(page: Page, work: Work, asker: Asker, task: Task) -> Opened:
    kind, action = kind_of(work, asker, task), work.ledger.action(task.action) if task.action else None
    by_asker = work.office.bundle_of(task.tenant).say("note", name=task.asker_name, note="").strip()
    revision = task.matter[1] if task.open and task.matter and kind == "knowledge" else None
    return Opened(
        task,
        kind,
        task_view(work, task).decisions,
        action and view_for(work, asker, action),
        for_review(work, asker, task) if kind == "triage" else None,
        attached_to(work, task),
        [(line.startswith(by_asker), line) for line in task.messages],
        changes_in(page.runtime.libraries[page.app], work, asker, revision) if revision else None,
    )
