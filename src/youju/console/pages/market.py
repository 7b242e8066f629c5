"""The skill market."""

from typing import Annotated

from fastapi import Form, Response, UploadFile

from youju.console.changes import live, publisher, submitted
from youju.console.page import Viewing
from youju.console.paging import Words, has
from youju.console.section import Section
from youju.releases.archive import MOST_BYTES
from youju.releases.market import Market, skill_in

section = Section("market", "improve", "market", order=30, grant="publish", file_bytes=MOST_BYTES)


@section.get()
def browse(page: Viewing, q: Words = "", domain: str = "") -> Response:
    listings = Market(publisher(page)).listings(page.tenant)
    found = [
        one
        for one in listings
        if domain in ("", one.skill.domain) and has(q, one.name, one.skill.title, one.skill.sample)
    ]
    domains = live(page).bundle.manifest.domains
    return page.render("market.html", listings=found, total=len(listings), domains=domains, q=q, domain=domain)


@section.post("/install")
def install(page: Viewing, archive: UploadFile, off: Annotated[bool, Form()] = False) -> Response:
    market, content = Market(publisher(page)), archive.file.read(MOST_BYTES + 1)
    return submitted(page, market.install(content, page.tenant, enabled=not off, title=page.t("install")))


@section.post("/{name}/enabled")
def enable(page: Viewing, name: str, enabled: Annotated[bool, Form()]) -> Response:
    title = page.t("enabling" if enabled else "disabling", name=skill_in(live(page), name).title)
    return submitted(page, Market(publisher(page)).enable(name, enabled, page.tenant, title))


@section.post("/{name}/offer")
def offer(page: Viewing, name: str) -> Response:
    return submitted(page, Market(publisher(page)).offer_to_all(name, page.tenant, page.t("offer")))


@section.get("/{name}/export")
def export(page: Viewing, name: str) -> Response:
    return page.file(f"{name}.zip", Market(publisher(page)).export(name, page.tenant), "application/zip")
