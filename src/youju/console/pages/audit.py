"""Searching and exporting the audit."""

from typing import Annotated

from fastapi import Depends, Form, Response
from fastapi.responses import StreamingResponse

from youju.console.filters import Day, Text
from youju.console.page import Viewing
from youju.console.section import Section
from youju.oversight.export import Format, export
from youju.oversight.paging import Place
from youju.oversight.sealing import head_of
from youju.oversight.search import Search, search
from youju.oversight.verifying import Mark
from youju.server.downloads import attachment

section = Section("audit", "insight", "shield", order=30, grant="audit")
_MEDIA_TYPES = {"csv": "text/csv; charset=utf-8", "jsonl": "application/jsonl"}


async def _wanted(
    page: Viewing,
    subject: Text = None,
    event: Text = None,
    turn: Text = None,
    action: Text = None,
    first: Day = None,
    last: Day = None,
) -> Search:
    return Search(page.tenant, subject, event, turn, action, first, last)


Wanted = Annotated[Search, Depends(_wanted)]


@section.get()
def find(page: Viewing, wanted: Wanted, after: Text = None) -> Response:
    found = page.serve(lambda work, asker: search(work, asker, wanted, Place.parse(after) if after else None))
    # The chain runs through every app and tenant of the store, so its length is not for one of them.
    head = head_of(page.office.store) if page.grants["audit"] is None and len(page.runtime.desks) == 1 else None
    return page.render(
        "audit.html",
        found=found,
        wanted=wanted,
        filtered=wanted != Search(page.tenant),
        after=after,
        head=Mark(head.position, head.link) if head and head.position else None,
    )


@section.post("/export")
def download(page: Viewing, wanted: Wanted, format: Annotated[Format, Form()]) -> Response:
    file = page.serve(lambda work, asker: export(work, asker, wanted, format))
    name = f"audit-{page.now:%Y%m%d-%H%M}.{format}"
    return StreamingResponse(file, media_type=_MEDIA_TYPES[format], headers=attachment(name))
