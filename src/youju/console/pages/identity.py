"""Which records have been merged into one person, why, and undoing that."""

import re
from contextlib import AbstractContextManager
from typing import Annotated

from fastapi import Form, HTTPException, Response

from youju.business.guard import LONGEST_TEXT
from youju.console.page import Page, Viewing
from youju.console.paging import Words
from youju.console.section import Section
from youju.identity.log import Entry, standing
from youju.identity.registrar import UNDOABLE, Registrar

_MOST_LISTED = 50

section = Section(
    "identity", "content", "people", order=60, grant="admin", shown=lambda page: bool(page.bundle.content.identity)
)


@section.get()
def show(page: Viewing, words: Words = "", of: Words = "") -> Response:
    catalog, objects = (bundle := page.office.bundle_of(page.tenant)).catalog, bundle.content.identity
    if (name := of or next(iter(objects), "")) not in objects:
        raise HTTPException(404)
    with _registrar(page) as registrar:
        person = registrar.show(words.strip(), name) if words.strip() else None
        entries = person.history[::-1] if person else registrar.latest(_MOST_LISTED, name)
    fields = {key: field.label for key, field in catalog.fields[name].items()}
    return page.render(
        "identity.html",
        objects={one: catalog.objects[one].label for one in objects},
        of=name,
        words=words,
        person=person,
        entries=[(one, _reason(page, one, fields)) for one in entries],
        undoable={one.id for one in standing(entries, *UNDOABLE)},
    )


@section.post("/entries/{id}/undo")
def undo(page: Viewing, id: int, note: Annotated[str, Form(max_length=LONGEST_TEXT)] = "") -> Response:
    with _registrar(page) as registrar:
        registrar.undo(id, note)
    return page.done(page.t("undone"))


@section.post("/runs")
def resolve(page: Viewing, of: Annotated[str, Form(max_length=200)]) -> Response:
    with _registrar(page) as registrar:
        outcomes = registrar.resolve(of)
    merged, proposed = sum(one.merged for one in outcomes), sum(one.proposed for one in outcomes)
    return page.done(page.t("resolved", merged=merged, proposed=proposed))


def _registrar(page: Page) -> AbstractContextManager[Registrar]:
    return Registrar(page.office, page.subject, page.tenant).serving()


def _reason(page: Page, entry: Entry, fields: dict[str, str]) -> str:
    """A run's, such as `same name, phone`, in the page's words. Whoever undid something wrote their own."""
    if entry.undoes:
        return page.t.detail(entry.reason)
    parts = re.findall(r"(\w+) ([^;]+)", entry.reason)
    return " · ".join(
        page.t(f"levels.{level}", names=page.t("shell:comma").join(fields.get(one) or one for one in names.split(", ")))
        for level, names in parts
    )
