"""Chat channels: an admin's view of them, and everyone's of their own bindings."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Form, Response

from youju.access.settings import EVERY_TENANT
from youju.actions.work import Work
from youju.business.accounts import Asker
from youju.channels import admin
from youju.channels.bindings import Code, issue_code
from youju.channels.vouching import issue_code_for
from youju.config import ChannelConfig
from youju.console.page import Page, Viewing
from youju.console.paging import PageNumber, Words, part_of
from youju.console.section import Section


@dataclass(frozen=True, slots=True)
class Made:
    name: str
    code: Code


def _serving(page: Page, tenant: str | None, *, or_any: bool = False) -> dict[str, ChannelConfig]:
    channels = page.runtime.config.channels.items()
    own = (EVERY_TENANT, None, tenant)
    return {name: one for name, one in channels if one.app == page.app and (or_any or one.tenant in own)}


section = Section("channels", "settings", "plug", order=40, grant="admin")
own = Section(
    "chat_accounts",
    "settings",
    "chat",
    order=75,
    texts="channels",
    shown=lambda page: bool(_serving(page, page.asker.tenant)),
)


@section.get()
def show(page: Viewing, failed: bool = False, words: Words = "", number: PageNumber = 1) -> Response:
    return _drawn(page, failed, words, number)


@section.post("/codes")
def issue(page: Viewing, subject: Annotated[str, Form(max_length=200)]) -> Response:
    """Like a key, a code is shown in the answer itself, and so is never stored."""
    settings = page.runtime.config.apps[page.app]
    holder, code = page.serve(lambda work, asker: issue_code_for(work, asker, subject.strip(), settings))
    return _drawn(page, made=Made(holder.name, code))


@section.post("/retry")
def retry(page: Viewing, letter: Annotated[str | None, Form()] = None) -> Response:
    count = page.serve(lambda work, asker: admin.retry(work, asker, letter, page.tenant))
    return page.done(page.t("retried", count=count))


@section.post("/bindings/{id}/remove")
@own.post("/bindings/{id}/remove")
def unbind(page: Viewing, id: str) -> Response:
    page.serve(lambda work, asker: admin.remove_binding(work, asker, id))
    return page.done(page.t("unbound"))


@own.get()
def show_own(page: Viewing) -> Response:
    return _drawn_own(page)


@own.post()
def issue_own(page: Viewing) -> Response:
    return _drawn_own(page, Made(page.asker.name, page.serve(issue_code)))


def _drawn(page: Page, failed: bool = False, words: str = "", number: int = 1, made: Made | None = None) -> Response:
    def read(work: Work, asker: Asker) -> dict[str, object]:
        undelivered = admin.list_undelivered(work, asker, page.tenant)
        listed = undelivered if failed else admin.list_bindings(work, asker, words.strip(), page.tenant)
        part = part_of(page, listed, number)
        known = page.accounts(work, (one.subject for one in part.items if one.subject))
        names = {subject: one.name for subject, one in known.items()}
        serving = _serving(page, page.tenant, or_any=page.tenant is None)
        channels = [(name, config, admin.standing(work.office, name)) for name, config in serving.items()]
        return {"channels": channels, "part": part, "names": names, "failures": len(undelivered)}

    return page.render("channels.html", 200, failed=failed, words=words, made=made, **page.serve(read))


def _drawn_own(page: Page, made: Made | None = None) -> Response:
    bindings = page.serve(lambda work, asker: admin.list_bindings(work, asker, asker.subject))
    return page.render("chat_accounts.html", bindings=bindings, channels=_serving(page, page.asker.tenant), made=made)
