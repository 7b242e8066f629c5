"""How a metric's change is explained and when it is too far off, in general and for one place."""

import json
from functools import partial
from typing import Any

from fastapi import HTTPException, Response

from youju.business.places import places_in
from youju.console.changes import Seen, live, submit
from youju.console.fields import Fields
from youju.console.page import Page, Viewing
from youju.console.pending import pending
from youju.console.section import Section
from youju.pack.bundle import Bundle
from youju.pack.format.metrics import Judgement
from youju.releases.definitions import checked_files
from youju.releases.trees import Keys
from youju.turn.stored.diagnoses import totals

section = Section(
    "diagnoses", "content", "search", order=40, grant="publish", shown=lambda page: bool(page.bundle.metrics.gauges)
)
BOUNDS = ("below", "above", "fell_by", "rose_by")
_MOST_RUNS, _LONGEST = 30, 500


@section.get()
def show(page: Viewing) -> Response:
    now = live(page)
    declared, targets = now.bundle.content.metrics, _targets(page, now.bundle)
    layers = {"": declared} | {target: _layer(now.bundle, target) for target in targets}
    rows = [
        (target, name, layer.diagnoses.get(name), layer.thresholds.get(name))
        for target, layer in layers.items()
        for name in declared.metrics
        if name in layer.diagnoses or name in layer.thresholds
    ]
    runs = page.serve(lambda work, asker: totals(work.office.store, page.app, page.tenant))
    latest = sorted(runs, key=lambda run: run[5], reverse=True)[:_MOST_RUNS]
    return page.render(
        "diagnoses/all.html",
        bundle=now.bundle,
        targets=targets,
        rows=rows,
        bounds=BOUNDS,
        unit_of=partial(_unit_of, page, now.bundle),
        runs=[
            (tenant, metric, digest, json.loads(overrides), *rest)
            for tenant, metric, digest, overrides, *rest in latest
        ],
        pending=pending(page, "metrics.diagnoses|thresholds|overrides"),
    )


@section.get("/edit")
def show_form(page: Viewing, metric: str, target: str = "") -> Response:
    now = live(page)
    whom, layer = _checked(page, now.bundle, metric, target), _layer(now.bundle, target)
    plan, threshold = layer.diagnoses.get(metric), layer.thresholds.get(metric)
    values = {"name": metric, "target": target, "whom": whom, "plan": plan, "threshold": threshold}
    values |= {"unit_of": partial(_unit_of, page, now.bundle)}
    return page.render("diagnoses/edit.html", 200, live=now, bundle=now.bundle, bounds=BOUNDS, **values)


@section.post("/edit")
def save(page: Viewing, metric: str, seen: Seen, target: str = "") -> Response:
    """What is left blank is not set. For one place, it then follows the general rule."""
    now, fields = live(page), Fields(page)
    whom, before = _checked(page, now.bundle, metric, target), _layer(now.bundle, target).diagnoses.get(metric)
    threshold = {key: _number(fields, key) for key in BOUNDS} | {"advice": fields.text("advice") or None}
    plan: dict[str, Any] = {"splits": fields.pairs("heading", "split") or None, "least": _number(fields, "least")}
    if any(len(text) > _LONGEST for text in [fields.text("advice"), *(plan["splits"] or {}).values()]):
        raise fields.wrong("metrics:too_long", most=_LONGEST)
    # The form lists the metrics in another order than a plan shows them.
    ticked = fields.chosen("watch")
    watch = list(dict.fromkeys([*(one for one in (before.watch if before else []) if one in ticked), *ticked]))
    plan["watch"] = watch if watch or "watch_nothing" in fields else None

    at: Keys = ("metrics", "overrides", *target.split(":", 1)) if target else ("metrics",)
    wanted: dict[Keys, Any] = {
        (*at, part, metric): {key: value for key, value in values.items() if value is not None} or None
        for part, values in (("thresholds", threshold), ("diagnoses", plan))
    }
    files = checked_files(now, wanted)
    label = now.bundle.content.metrics.metrics[metric].label
    return submit(page, page.t("change_title", label=label[:80], whom=whom[:80]), files, seen)


def _targets(page: Page, bundle: Bundle) -> dict[str, str]:
    """Names by `OWNER:ID`. Every tenant's bundle has the app's overrides, so those of others are left out."""
    places = page.serve(lambda work, asker: places_in(work.reader(asker, bundle), page.tenant))
    named = {f"{kind}:{key}": name for kind, names in places.items() for key, name in names.items()}
    shared, entities = page.office.bundle.content.metrics.overrides, bundle.catalog.entities
    for owner, each in bundle.content.metrics.overrides.items():
        for key, layer in each.items():
            is_own = (owner, key) == (bundle.manifest.tenant, page.tenant) or key not in shared.get(owner, {})
            if (page.tenant is None or is_own) and (layer.diagnoses or layer.thresholds):
                named.setdefault(f"{owner}:{key}", f"{entities[owner].label if owner in entities else owner} {key}")
    return named


def _checked(page: Page, bundle: Bundle, metric: str, target: str) -> str:
    """Gives whom it is for."""
    whom = _targets(page, bundle).get(target) if target else page.t("general")
    if whom is None or metric not in bundle.content.metrics.metrics:
        raise HTTPException(404)
    return whom


def _layer(bundle: Bundle, target: str) -> Judgement:
    declared, (owner, _, key) = bundle.content.metrics, target.partition(":")
    return declared.overrides.get(owner, {}).get(key, Judgement()) if target else declared


def _unit_of(page: Page, bundle: Bundle, metric: str, bound: str) -> str:
    unit = bundle.metrics.gauges[metric].field.unit
    return unit if bound in ("below", "above") else page.t("points") if unit == "%" else "%"


def _number(fields: Fields, name: str) -> float | None:
    return fields.number(name, fields.page.t(f"fields.{name}"))
