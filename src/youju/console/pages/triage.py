"""Handing a file of records in to triage, and how well triage does."""

from fastapi import Response, UploadFile

from youju.console.page import Page, Viewing
from youju.console.paging import PageNumber, part_of
from youju.console.section import Section
from youju.triage.arrivals import headings_of
from youju.triage.orders import may_dispatch
from youju.triage.sorter import Sorter, is_over_tenant

_MEBIBYTES = 4
"""Fewer than the API takes, since a form is read before the account's role is looked at."""

section = Section(
    "triage",
    "work",
    "tag",
    order=40,
    file_bytes=_MEBIBYTES * 2**20,
    shown=lambda page: page.bundle.triage is not None and may_dispatch(page.asker, page.bundle),
)


@section.get()
def show(page: Viewing) -> Response:
    asker, bundle = _sorter(page).admit(page.subject)
    status = _sorter(page).status(page.subject) if is_over_tenant(asker, bundle) else None
    columns = [[name, *others][-1] for name, others in headings_of(bundle).items()]
    return page.render("triage/status.html", figures=status, columns=columns, mebibytes=_MEBIBYTES)


@section.post("/batches")
def hand_in(page: Viewing, records: UploadFile) -> Response:
    batch = _sorter(page).hand_in_file(page.subject, records.filename or "file", records.file.read())
    return page.redirect(f"{section.path}/batches/{batch}")


@section.get("/batches/{id}")
def show_batch(page: Viewing, id: str, number: PageNumber = 1) -> Response:
    progress = _sorter(page).progress(page.subject, id)
    part = part_of(page, range(progress.total), number)
    records = _sorter(page).results(page.subject, id, part.items[0], len(part.items))
    return page.render("triage/batch.html", progress=progress, part=part, records=records)


def _sorter(page: Page) -> Sorter:
    return page.runtime.sorters[page.app]
