"""Editing a skill, in a form or as its source. The section's other tabs are the `editing_` files."""

import re
import secrets
from pathlib import Path
from typing import Any

from fastapi import Response

from youju.console.changes import Seen, live, submit
from youju.console.fields import Fields
from youju.console.page import Viewing
from youju.console.section import Section
from youju.errors import TurnError
from youju.pack.faults import PackError
from youju.releases.market import skill_in, with_examples
from youju.releases.publisher import Live
from youju.releases.rights import denials
from youju.releases.texts import document_text, files_for, path_of, read_document
from youju.releases.trees import Keys, mapping_at, value_at

section = Section("editing", "improve", "edit", order=10, grant="publish")
_WORDING, _NAME = ("say", "each", "then", "empty"), re.compile("[a-z][a-z0-9_]{0,59}")


@section.get()
def skills(page: Viewing) -> Response:
    now = live(page)
    denied, roles = denials(now.bundle.tree), roles_of(now)
    users = {
        name: [label for role, label in roles.items() if (("skills", name, "roles"), role) not in denied]
        for name in now.bundle.skills
    }
    return page.render("editing/skills.html", live=now, roles=roles, users=users)


@section.get("/skills/{name}")
def skill_form(page: Viewing, name: str) -> Response:
    now = live(page)
    skill, examples = skill_in(now, name), [one.text for one in now.bundle.examples if one.label == name]
    shown = {"skill": skill, "examples": examples, "wording": _WORDING, "roles": _offered(now, name)}
    return page.render("editing/skill.html", 200, live=now, name=name, **shown)


@section.post("/skills/{name}")
def save_skill(page: Viewing, name: str, seen: Seen) -> Response:
    now, fields = live(page), Fields(page)
    skill, bundle = skill_in(now, name), now.bundle
    texts: list[Keys] = [(key,) for key in ("title", "sample", "found", "empty", "guidance")]
    for kind in ("tools", "checks", "otherwise"):
        texts += [(kind, tool, part) for tool in getattr(skill, kind) for part in _WORDING]
    wanted: dict[Keys, Any] = {}
    for keys in (keys for keys in texts if ".".join(keys) in page.form):
        text = fields.text(".".join(keys))
        if text != str(value_at(bundle.tree, "skills", name, *keys) or "").strip():
            wanted["skills", name, *keys] = text
    before, offered = list(filter(skill.is_for, bundle.manifest.roles)), _offered(now, name)
    roles = [
        role for role in bundle.manifest.roles if role in (page.form.getlist("roles") if role in offered else before)
    ]
    if roles != before:
        wanted["skills", name, "roles"] = roles
    files = with_examples(files_for(bundle.tree, wanted), bundle, name, fields.lines("examples"))
    return submit(page, page.t("titles.skill", name=skill.title), files, seen)


@section.get("/source")
def source_form(page: Viewing, name: str = "") -> Response:
    """With no name, for a new skill."""
    now, keys = live(page), ("skills", name)
    skill = skill_in(now, name) if name else None
    draft = {"title": "", "domain": next(iter(now.bundle.manifest.domains), ""), "capability": "query"}
    draft = draft | {"tools": {"rows": {"label": "", "sql": "SELECT … FROM …", "say": "", "each": ""}}, "empty": ""}
    text = document_text(keys, value_at(now.bundle.tree, *keys) or draft)
    return page.render("editing/source.html", live=now, name=name, skill=skill, text=text)


@section.post("/source")
def save_source(page: Viewing, seen: Seen) -> Response:
    bundle, fields = live(page).bundle, Fields(page)
    name = fields.text("name")
    if not _NAME.fullmatch(name) or ("new" in page.form and name in bundle.skills):
        raise fields.wrong("bad_name")
    keys = ("skills", name)
    try:
        definition = read_document(fields.source("text"), Path(path_of(keys)), keys).data
    except PackError as error:
        raise TurnError("change_invalid", str(error)) from None
    # A new skill is kept as it was typed, so that the lines of its faults are the author's.
    is_new = name not in bundle.skills
    files = {path_of(keys): fields.source("text")} if is_new else files_for(bundle.tree, {keys: mapping_at(definition)})
    files = with_examples(files, bundle, name, fields.lines("examples"))
    if cases := fields.source("cases").strip():
        files[path_of(("cases", f"{name}-{secrets.token_hex(3)}"))] = cases
    title = str(value_at(definition, "title") or name)[:100]
    return submit(page, page.t("titles.new" if is_new else "titles.skill", name=title), files, seen)


def roles_of(now: Live) -> dict[str, str]:
    """With their labels. An account of no tenant is served by the app's bundle, whatever a tenant's says."""
    roles = now.bundle.manifest.roles.items()
    return {name: role.label for name, role in roles if now.tenant is None or role.scope != "unrestricted"}


def _offered(now: Live, name: str) -> dict[str, str]:
    """A box would mislead for a role that something other than the skill's own list keeps from it."""
    denied, skill = denials(now.bundle.tree), now.bundle.skills[name]
    roles = roles_of(now).items()
    return {
        role: label
        for role, label in roles
        if not skill.is_for(role) or (("skills", name, "roles"), role) not in denied
    }
