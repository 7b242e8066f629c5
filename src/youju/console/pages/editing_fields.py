"""Editing which role sees which field."""

from typing import Any

from fastapi import HTTPException, Response

from youju.console.changes import Seen, live, submit
from youju.console.page import Viewing
from youju.console.pages.editing import roles_of, section
from youju.releases.texts import files_for
from youju.releases.trees import Keys


@section.get("/fields")
def matrix(page: Viewing, thing: str = "") -> Response:
    now = live(page)
    objects = {name: one.label for name, one in now.bundle.catalog.objects.items() if not one.absent}
    thing = thing if thing in objects else next(iter(objects), "")
    ceiling = page.office.bundle.catalog.fields.get(thing, {}) if now.tenant else {}
    shown = {"objects": objects, "thing": thing, "ceiling": ceiling, "roles": roles_of(now)}
    return page.render("editing/fields.html", 200, live=now, **shown)


@section.post("/fields/{thing}")
def save_matrix(page: Viewing, thing: str, seen: Seen) -> Response:
    now, wanted = live(page), dict[Keys, Any]()
    bundle, catalog, roles = now.bundle, now.bundle.catalog, now.bundle.manifest.roles
    if thing not in catalog.objects:
        raise HTTPException(404)
    boxed = [role for role in roles_of(now) if catalog.rule(thing, role)]
    for name in page.form.getlist("field"):
        if not isinstance(name, str) or name not in catalog.objects[thing].fields:
            continue
        field = catalog.fields[thing][name]
        for rule, before in (("roles", list(filter(field.visible_to, roles))), ("reveal", field.reveal)):
            ticked = page.form.getlist(f"{rule}.{name}")
            after = [role for role in roles if role in (ticked if role in boxed else before)]
            if set(after) != set(before) and (rule == "roles" or field.mask):
                wanted["ontology", "objects", thing, "fields", name, rule] = after
    return submit(
        page, page.t("titles.fields", name=catalog.objects[thing].label), files_for(bundle.tree, wanted), seen
    )
