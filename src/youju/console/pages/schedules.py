"""The reports and alerts that run for the viewer."""

from typing import Annotated

from fastapi import Form, HTTPException, Response

from youju.console.page import Page, Viewing
from youju.console.section import Section
from youju.schedules.timetable import Timetable

section = Section(
    "schedules",
    "work",
    "clock",
    order=70,
    shown=lambda page: page.app in page.runtime.timetables and bool(page.bundle.content.schedules),
)


@section.get()
def show(page: Viewing) -> Response:
    return page.render("schedules.html", subscriptions=_timetable(page).listed(page.subject))


@section.post("/{name}")
def subscribe(page: Viewing, name: str, wanted: Annotated[bool, Form()]) -> Response:
    _timetable(page).subscribe(page.subject, name, wanted)
    return page.done(page.t("joined" if wanted else "left"))


@section.post("/{name}/runs")
def run_now(page: Viewing, name: str) -> Response:
    _timetable(page).hasten(page.subject, name)
    return page.done(page.t("hastened"))


def _timetable(page: Page) -> Timetable:
    if page.app not in page.runtime.timetables:
        raise HTTPException(404)
    return page.runtime.timetables[page.app]
