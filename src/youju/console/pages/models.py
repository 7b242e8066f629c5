"""Language models: keeping their keys, trying them, and the change that puts them to use."""

from functools import partial
from typing import Annotated, Any, get_args

from fastapi import Form, Response

from youju.console.changes import Seen, live, submit
from youju.console.fields import Fields
from youju.console.page import Page, Viewing
from youju.console.pending import may_publish, pending
from youju.console.section import Section
from youju.models.settings import Role
from youju.oversight.model_use import use_lately
from youju.releases.candidates import candidates, mixes_owners
from youju.releases.texts import files_for
from youju.releases.trees import Keys
from youju.vault.addresses import VENDORS, allowed_addresses
from youju.vault.custody import Custody

section = Section("models", "settings", "model", order=20, grant="admin")
ROLES: tuple[Role, ...] = get_args(Role)
Key = Annotated[str, Form()]


@section.get()
def show(page: Viewing) -> Response:
    vault, tenant, order = page.runtime.vault, page.tenant, page.office.bundle_of(page.tenant).manifest.models
    configured = [one for one in vault.config.models if one.app in (None, page.app)]
    with page.office.explaining(page.subject):
        asked = {role: page.runtime.providers.ranked(page.app, tenant, role, None, order) for role in ROLES}
        choices = candidates(vault, page.office, tenant)
    return _render(
        page,
        "all",
        stored=_custody(page).models(),
        configured=[one for one in configured if tenant is None or one.tenant in (None, tenant)],
        asked=asked,
        cause=partial(_cause, page),
        lately=page.serve(lambda work, admin: use_lately(work, tenant)),
        order=order,
        choices=choices,
        live=live(page) if may_publish(page) else None,
        pending=pending(page, "pack.models"),
    )


@section.post("/order")
def set_order(page: Viewing, seen: Seen) -> Response:
    bundle, fields = live(page).bundle, Fields(page)
    order: dict[Role, list[str]] = {role: fields.chosen(role) for role in ROLES}
    names = list(dict.fromkeys(name for some in order.values() for name in some))
    if mixes_owners(names, page.serve(lambda work, asker: candidates(page.runtime.vault, work.office, page.tenant))):
        raise fields.wrong("mixed")
    wanted: dict[Keys, Any] = {
        ("pack", "models", role): some for role, some in order.items() if some != bundle.manifest.models.get(role, [])
    }
    title = page.t("change_title", names=page.t("comma").join(names)[:150] or page.t("no_choice"))
    return submit(page, title, files_for(bundle.tree, wanted), seen)


@section.post("/test")
def test(page: Viewing, name: Annotated[str, Form()]) -> Response:
    trials = _custody(page).test(name)
    lines = [
        page.t(
            "failed" if one.problem else "passed",
            role=page.t(f"roles.{role}"),
            problem=_cause(page, one.problem or ""),
            seconds=f"{one.seconds:.1f}",
        )
        for role, one in trials.items()
    ]
    return page.done("\n".join([name, *lines]), tone="bad" if any(one.problem for one in trials.values()) else "good")


@section.get("/new")
def show_new(page: Viewing, like: str = "") -> Response:
    addresses = allowed_addresses(page.runtime.config.apps[page.app])
    return _render(page, "new", like=_custody(page).model(like) if like else None, addresses=addresses)


@section.post("/new")
def add(page: Viewing, key: Key = "", like: str = "") -> Response:
    fields = Fields(page)
    names = ("base_url", "model", "vendor", "timeout", "longest_prompt")
    settings: dict[str, Any] = {name: fields.text(name) for name in names if fields.text(name)}
    settings |= {"use": fields.chosen("use"), "thinking": "thinking" in fields}
    if price := {side: fields.text(side) for side in ("input", "output") if fields.text(side)}:
        settings["price"] = price
    id = _custody(page).add(settings, key.strip(), like or None)
    return page.done(page.t("added"), f"{section.path}/{id}")


@section.get("/{id}")
def show_one(page: Viewing, id: str) -> Response:
    return _render(page, "one", model=_custody(page).model(id))


@section.post("/{id}/key")
def replace_key(page: Viewing, id: str, key: Key) -> Response:
    _custody(page).replace_key(id, key.strip())
    return page.done(page.t("key_replaced"))


@section.post("/{id}/remove")
def remove(page: Viewing, id: str) -> Response:
    _custody(page).remove(id)
    return page.done(page.t("removed"), section.path)


def _cause(page: Page, problem: str) -> str:
    """A connection that failed is known by the name of its error."""
    return (problem.isalpha() and page.t.find(f"causes.{problem}")) or page.t.detail(problem)


def _custody(page: Page) -> Custody:
    return Custody(page.runtime.vault, page.office, page.subject, page.tenant)


def _render(page: Page, name: str, **values: Any) -> Response:
    lineup = page.office.lineup
    tried = [bundle for trial in lineup.trials if (bundle := trial.bundles.get(page.tenant))]
    return page.render(
        f"models/{name}.html",
        roles=ROLES,
        vendors=VENDORS,
        in_use=lineup.live(page.tenant).manifest.named_models,
        on_trial={name for bundle in tried for name in bundle.manifest.named_models},
        **values,
    )
