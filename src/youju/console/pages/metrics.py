"""Metrics: each one's definition, what uses it, and a form that changes it."""

import re
from typing import Any

from fastapi import HTTPException, Response

from youju.console.changes import Seen, live, submit
from youju.console.fields import Fields
from youju.console.page import Page, Viewing
from youju.console.paging import PageNumber, Words, has, part_of
from youju.console.pending import pending
from youju.console.section import Section
from youju.pack.bundle import Bundle
from youju.pack.format import Metric
from youju.releases.definitions import checked_files, made_from, redefined
from youju.releases.publisher import Live
from youju.releases.trees import Keys

section = Section("metrics", "content", "gauge", order=30, grant="publish")
_LONGEST = 2000


@section.get()
def show_all(page: Viewing, words: Words = "", number: PageNumber = 1) -> Response:
    bundle = live(page).bundle
    metrics = bundle.content.metrics.metrics
    found = [
        (name, one, _skills_with(bundle, name))
        for name, one in metrics.items()
        if has(words, name, one.label, one.meaning, *one.words)
    ]
    values = {"words": words, "any": bool(metrics), "pending": pending(page, "metrics.metrics")}
    return page.render("metrics/all.html", 200, bundle=bundle, part=part_of(page, found, number), **values)


@section.get("/new-metric")
def show_new(page: Viewing, source: str = "") -> Response:
    now = live(page)
    source = source if source in now.bundle.catalog.objects else ""
    blank = Metric.model_construct(
        label="", meaning="", version=1, owner=page.asker.role, formula="", source=source or None
    )
    return _form(page, now, "new", "", blank)


@section.post("/new-metric")
def add(page: Viewing, seen: Seen, source: str = "") -> Response:
    now, fields = live(page), Fields(page)
    name = fields.text("name")
    if not re.fullmatch("[a-z][a-z0-9_]{0,59}", name) or name in now.bundle.content.metrics.metrics:
        raise fields.wrong("bad_name")
    return _submitted(page, now, name, source or None, seen)


@section.get("/{metric}")
def show_one(page: Viewing, metric: str) -> Response:
    now = live(page)
    bundle, declared = now.bundle, _declared(now.bundle, metric)
    gauges, plans = bundle.metrics.gauges, bundle.content.metrics.diagnoses
    uses = {
        "skills": _skills_with(bundle, metric),
        "metrics": made_from(bundle.metrics, metric),
        "diagnoses": [
            name
            for name, plan in plans.items()
            if metric in (name, *plan.watch, *re.findall(r"\w+", " ".join(plan.splits.values())))
        ],
        "contracts": [
            one.contract.title
            for one in bundle.charters.values()
            if any(metric in query.metrics for query in one.queries)
        ],
    }
    changes = pending(page, f"metrics.metrics.{metric}")
    return _form(page, now, "one", metric, declared, gauge=gauges[metric], uses=uses, pending=changes)


@section.post("/{metric}")
def save(page: Viewing, metric: str, seen: Seen) -> Response:
    now = live(page)
    return _submitted(page, now, metric, _declared(now.bundle, metric).source, seen)


def _form(page: Page, now: Live, template: str, name: str, metric: Metric, **values: object) -> Response:
    skills = now.bundle.skills
    menus = [(key, skills[keys[1]].title, name in listed) for key, (keys, listed) in _menus(now.bundle).items()]
    return page.render(
        f"metrics/{template}.html", 200, live=now, bundle=now.bundle, name=name, metric=metric, menus=menus, **values
    )


def _submitted(page: Page, now: Live, name: str, source: str | None, seen: int) -> Response:
    fields = Fields(page)
    if any(isinstance(text, str) and len(text) > _LONGEST for text in page.form.values()):
        raise fields.wrong("too_long", most=_LONGEST)
    values: dict[str, Any] = {key: fields.text(key) for key in ("label", "meaning", "owner", "better", "formula")}
    values |= {"words": fields.words("words"), "source": source} | {
        key: fields.text(key) or None for key in ("type", "unit")
    }
    if source:
        values |= {key: fields.text(key) for key in ("window", "unknowns", "freshness")}
        values |= {"exclusions": fields.pairs("reason", "condition"), "having": fields.pairs("each", "meets")}
        scale = fields.text("scale")
        values |= {"grain": fields.words("grain"), "scale": int(scale) if scale.isdecimal() else scale or None}
    wanted = redefined(now.bundle, name, values)
    for key, (keys, listed) in _menus(now.bundle).items():
        if (offered := key in fields.chosen("menus")) != (name in listed):
            wanted[keys] = [*listed, name] if offered else [one for one in listed if one != name]
    files = checked_files(now, wanted)
    return submit(page, page.t("change_title", label=values["label"][:100]), files, seen)


def _declared(bundle: Bundle, name: str) -> Metric:
    if name not in bundle.content.metrics.metrics:
        raise HTTPException(404)
    return bundle.content.metrics.metrics[name]


def _skills_with(bundle: Bundle, metric: str) -> list[str]:
    return [
        bundle.skills[name].title
        for name, queries in bundle.queries.items()
        if any(metric in query.metrics for query in queries.all())
    ]


def _menus(bundle: Bundle) -> dict[str, tuple[Keys, list[str]]]:
    """The slots that let an asker choose a metric: where each lists them, and the list."""
    return {
        f"{name}.{key}": (("skills", name, "slots", key, "metrics"), slot.metrics)
        for name, skill in bundle.skills.items()
        for key, slot in skill.slots.items()
        if slot.metrics
    }
