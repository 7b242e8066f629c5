"""What the pages that submit changes share."""

from collections.abc import Mapping
from typing import Annotated

from fastapi import Form, Response

from youju.console.fields import Fields
from youju.console.page import Page
from youju.console.section import PREFIX
from youju.releases.publisher import Live, Publisher
from youju.releases.release import Change, Release

RELEASES = f"{PREFIX}/releases"
Seen = Annotated[int, Form()]
"""The `seen` of the live version that a form was drawn from."""


def publisher(page: Page) -> Publisher:
    return Publisher(page.runtime.workshops[page.app], page.subject)


def live(page: Page) -> Live:
    return publisher(page).live(page.tenant)


def submit(page: Page, title: str, files: Mapping[str, str], seen: int) -> Response:
    """`title` is used unless the form has one."""
    change = Change(Fields(page).text("change_title") or title, dict(files), page.tenant, seen=seen)
    return submitted(page, publisher(page).submit(change))


def submitted(page: Page, release: Release) -> Response:
    return page.done(page.t("releases:submitted"), f"{RELEASES}/{release.id}")
