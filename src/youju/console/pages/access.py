"""An admin's view of who may run Youju, and of the API keys in their reach."""

from typing import Annotated

from fastapi import Form, Response

from youju.access.keys import MOST_LISTED, keys_in_reach, revoke_key
from youju.actions import grants
from youju.actions.work import Work
from youju.business.accounts import Asker
from youju.console.page import Viewing
from youju.console.section import Section

section = Section("access", "settings", "people", order=70, grant="admin")
Subject = Annotated[str, Form(max_length=200)]
Grant = Annotated[grants.Grant, Form()]


@section.get()
def show(page: Viewing, before: str = "") -> Response:
    def read(work: Work, admin: Asker) -> dict[str, object]:
        given = [one for one in grants.holdings(work, admin) if page.tenant in (None, one.tenant)]
        keys = keys_in_reach(work, admin, before, page.tenant)
        known = page.accounts(work, [*work.office.admins, *(one.subject for one in given + keys)])
        first = [subject for subject in work.office.admins if subject in known]
        older = keys[-1].id if len(keys) == MOST_LISTED else None
        return {"given": given, "first": first, "keys": keys, "known": known, "older": older}

    return page.render("access.html", 200, grants=grants.GRANTS, before=before, **page.serve(read))


@section.post("/grants")
def give(page: Viewing, subject: Subject, grant: Grant) -> Response:
    page.serve(lambda work, admin: grants.give(work, admin, subject.strip(), grant, page.tenant))
    return page.done(page.t("given"))


@section.post("/grants/take-back")
def take_back(page: Viewing, subject: Subject, grant: Grant) -> Response:
    page.serve(lambda work, admin: grants.take_back(work, admin, subject, grant))
    keeps_page = (subject, grant) != (page.subject, "admin")
    return page.done(page.t("taken_back"), None if keeps_page else "/")


@section.post("/keys/{id}/revoke")
def revoke(page: Viewing, id: str) -> Response:
    page.serve(lambda work, admin: revoke_key(work, admin, id))
    return page.done(page.t("keys:revoked"))
