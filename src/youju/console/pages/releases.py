"""Releases: what each changes, what the gate found, and moving it on."""

from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from functools import partial
from typing import Annotated

from fastapi import Form, Response

from youju.console.changes import Seen, publisher, submitted
from youju.console.fields import Fields
from youju.console.page import Page, Viewing
from youju.console.section import Section
from youju.pack.bundle import Bundle
from youju.releases.preview import MOST_MESSAGES, Preview, preview
from youju.releases.publisher import USUAL_SHARE, Publisher
from youju.releases.release import OPEN, Change, Difference, Release
from youju.releases.rights import Denial
from youju.releases.trees import value_at

section = Section("releases", "improve", "release", order=20, grant="publish", mends=True)
_A_PAGE = 30
Share = Annotated[int, Form(ge=0, le=100)]


@section.get()
def listing(page: Viewing, before: str | None = None) -> Response:
    found = publisher(page).releases(_A_PAGE + 1, before, page.tenant)
    older = found[_A_PAGE - 1].id if len(found) > _A_PAGE else None
    return page.render("releases/all.html", releases=found[:_A_PAGE], older=older, before=before)


@section.get("/{id}")
def show(page: Viewing, id: str) -> Response:
    shown = publisher(page).show(id)
    return page.render(
        "releases/one.html",
        release=shown.release,
        report=shown.report,
        awaits=shown.awaits,
        is_open=shown.release.state in OPEN,
        figures=publisher(page).figures(id),
        usual_share=USUAL_SHARE,
        lines_of=_lines_of,
        denied=partial(_denied, page, _bundle(page, shown.release)),
    )


@section.post("/{id}/approve")
def approve(page: Viewing, id: str, share: Share = 0) -> Response:
    accepted = [name for one in page.form.getlist("accept") if isinstance(one, str) for name in one.split()]
    return _move(page, lambda by: by.approve(id, accepted, share))


@section.post("/{id}/share")
def set_share(page: Viewing, id: str, share: Share) -> Response:
    return _move(page, lambda by: by.set_share(id, share))


@section.post("/{id}/pilots")
def set_pilots(page: Viewing, id: str) -> Response:
    """Where the pack has no list of tenants, their ids are typed."""
    fields = Fields(page)
    return _move(page, lambda by: by.set_pilots(id, fields.chosen("pilots") or fields.words("pilot_ids")))


@section.post("/{id}/promote")
def promote(page: Viewing, id: str) -> Response:
    return _move(page, lambda by: by.promote(id))


@section.post("/{id}/roll-back")
def roll_back(page: Viewing, id: str) -> Response:
    return _move(page, lambda by: by.roll_back(id))


@section.post("/{id}/withdraw")
def withdraw(page: Viewing, id: str) -> Response:
    return _move(page, lambda by: by.withdraw(id))


@section.post("/{id}/expect")
def expect(page: Viewing, id: str) -> Response:
    return _move(page, lambda by: by.expect_failures(id))


@section.post("/{id}/check")
def check_again(page: Viewing, id: str) -> Response:
    return _move(page, lambda by: by.check_again(id))


@section.get("/{id}/files")
def files(page: Viewing, id: str) -> Response:
    release = publisher(page).show(id).release
    return page.render("releases/files.html", release=release, seen=publisher(page).live(release.tenant).seen)


@section.post("/{id}/files")
def revise(page: Viewing, id: str, seen: Seen) -> Response:
    """As a new change, in place of the old one."""
    by, old = publisher(page), publisher(page).show(id).release
    texts = {path: text for path in old.change.files if (text := Fields(page).source(f"file:{path}")).strip()}
    new = by.submit(Change(Fields(page).text("change_title"), texts, old.tenant, old.change.note, seen))
    if old.state in ("checking", "failed", "ready"):
        by.withdraw(id)
    return submitted(page, new)


@section.get("/{id}/preview")
def preview_form(page: Viewing, id: str) -> Response:
    return _preview_page(page, id, None)


@section.post("/{id}/preview")
def make_preview(page: Viewing, id: str) -> Response:
    fields = Fields(page)
    messages = [line.strip() for line in fields.text("messages").split("\n") if line.strip()]
    made = preview(publisher(page), id, fields.text("role"), messages)
    return _preview_page(page, id, made)


def _preview_page(page: Page, id: str, made: Preview | None) -> Response:
    release = publisher(page).show(id).release
    bundle, touched = _bundle(page, release), [keys[1] for keys in release.touched if keys[0] == "skills"]
    roles, fields = bundle.manifest.roles, Fields(page)
    samples = [skill.sample for name, skill in bundle.skills.items() if name in touched and skill.sample]
    return page.render(
        "releases/preview.html",
        release=release,
        made=made,
        roles={name: role.label for name, role in roles.items()},
        role=fields.text("role") or next((name for name, one in roles.items() if one.scope != "unrestricted"), ""),
        messages=fields.text("messages") or "\n".join(samples[:3]),
        most=MOST_MESSAGES,
    )


def _move(page: Page, move: Callable[[Publisher], Release]) -> Response:
    release = move(publisher(page))
    return page.done(page.t(f"done.{release.history[-1].event}"), f"{section.path}/{release.id}")


def _bundle(page: Page, release: Release) -> Bundle:
    """For its labels, which a tenant that is closed still needs."""
    return page.office.tenants.get(release.tenant or "", page.office.bundle)


def _lines_of(difference: Difference) -> Iterator[tuple[str, str]]:
    before, after = difference.before.splitlines(), difference.after.splitlines()
    for kind, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        yield from (("same" if kind == "equal" else "del", line) for line in before[start:end])
        yield from (("ins", line) for line in after[new_start:new_end] if kind != "equal")


def _denied(page: Page, bundle: Bundle, denial: Denial) -> str:
    """What a denial is about, by its labels."""
    (*keys, rule), word = denial

    def label(*keys: str) -> str:
        return value_at(bundle.tree, *keys, "label") or value_at(bundle.tree, *keys, "title") or keys[-1]

    is_field = keys[0] == "ontology"
    thing = f"{label(*keys[:3])} · {label(*keys)}" if is_field else label(*keys)
    return page.t(f"rights.{rule if is_field else 'use'}", thing=thing, role=label("pack", "roles", word))
