"""What language models have cost, and each tenant's quota."""

from typing import Annotated

from fastapi import Form, Query, Response

from youju.actions.work import Work
from youju.business.accounts import Asker
from youju.console.page import Page, Viewing
from youju.console.paging import PageNumber, Words, has, part_of
from youju.console.section import Section
from youju.models.settings import Quota
from youju.oversight.model_use import use_in
from youju.oversight.quotas import WARN_AT, set_quota, spending
from youju.releases.candidates import candidates

section = Section("usage", "settings", "gauge", order=30, grant="admin")
Month = Annotated[str, Query(pattern="^([0-9]{4}-[0-9]{2})?$")]


@section.get()
def show(page: Viewing, month: Month = "", words: Words = "", number: PageNumber = 1) -> Response:
    tenant, budget, month = page.tenant, page.runtime.config.apps[page.app].budget, month or f"{page.now:%Y-%m}"
    of_all = tenant is None and page.office.bundle.manifest.tenant is not None

    def read(work: Work, admin: Asker) -> dict[str, object]:
        names = {id: name for id, name in (page.tenants or {}).items() if has(words, id, name)}
        spent = spending(work, budget, list(names) if of_all else [tenant or ""])
        accounts = [] if of_all else use_in(work, tenant, month, "subject")
        return {
            "part": part_of(page, sorted(spent.items(), key=lambda pair: -pair[1].used), number),
            "models": use_in(work, tenant, month, "model"),
            "accounts": accounts,
            "known": page.accounts(work, (one.name for one in accounts)),
        }

    values = {"of_all": of_all, "month": month, "words": words, "warn_at": WARN_AT}
    return page.render("usage.html", 200, **values, **page.serve(read))


@section.post()
def save(
    page: Viewing,
    tokens: Annotated[int, Form(ge=0, le=10**15)],
    yuan: Annotated[float | None, Form(ge=0, le=1e9)] = None,
) -> Response:
    return _set(page, Quota(tokens=tokens, yuan=yuan))


@section.post("/reset")
def reset(page: Viewing) -> Response:
    return _set(page, None)


def _set(page: Page, quota: Quota | None) -> Response:
    vault, tenant = page.runtime.vault, page.tenant
    page.serve(lambda work, admin: set_quota(work, admin, tenant, quota, candidates(vault, work.office, tenant)))
    return page.done(page.t("saved"))
