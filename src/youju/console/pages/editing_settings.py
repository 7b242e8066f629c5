"""Editing the pack's settings, such as a limit that a diagnosis checks against."""

from typing import Any

from fastapi import Response

from youju.console.changes import Seen, live, submit
from youju.console.fields import Fields
from youju.console.page import Viewing
from youju.console.pages.editing import section
from youju.releases.limits import names_in
from youju.releases.texts import files_for
from youju.releases.trees import Keys, mapping_at


@section.get("/settings")
def settings_form(page: Viewing) -> Response:
    now = live(page)
    parts = (part for kind in ("skills", "actions") for part in mapping_at(now.bundle.tree, kind).values())
    words = [(part["title"], names_in(part)) for part in parts]
    readers = {
        name: list(dict.fromkeys(title for title, used in words if name in used))
        for name in now.bundle.manifest.settings
    }
    return page.render("editing/settings.html", live=now, readers=readers)


@section.post("/settings")
def save_settings(page: Viewing, seen: Seen) -> Response:
    """A number stays a number."""
    bundle, fields, wanted = live(page).bundle, Fields(page), dict[Keys, Any]()
    for name, before in bundle.manifest.settings.items():
        if (field := f"setting:{name}") not in fields or fields.text(field) == str(before).strip():
            continue
        if (value := fields.text(field) if isinstance(before, str) else fields.number(field, name)) is None:
            raise fields.wrong("shell:not_a_number", label=name)
        wanted["pack", "settings", name] = value
    names = page.t("comma").join(keys[-1] for keys in wanted)[:150]
    return submit(page, page.t("titles.settings", names=names), files_for(bundle.tree, wanted), seen)
