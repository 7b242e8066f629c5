"""Editing who approves a contract."""

import re
from itertools import count
from typing import Any

from fastapi import HTTPException, Response

from youju.console.changes import Seen, live, submit
from youju.console.fields import Fields
from youju.console.page import Viewing
from youju.console.pages.editing import section
from youju.pack.bundle import Bundle
from youju.pack.format import Contract, Stage
from youju.releases.texts import files_for
from youju.releases.trees import Keys, Tree, mapping_at

_UNITS = {"d": 86400, "h": 3600, "m": 60, "s": 1}


@section.get("/chains")
def chains(page: Viewing) -> Response:
    return page.render("editing/chains.html", live=live(page))


@section.get("/chains/{name}")
def chain_form(page: Viewing, name: str) -> Response:
    now = live(page)
    contract = _contract(now.bundle, name)
    stages = [(key, stage, *_length(stage)) for key, stage in contract.stages.items()]
    return page.render("editing/chain.html", live=now, name=name, contract=contract, stages=stages)


@section.post("/chains/{name}")
def save_chain(page: Viewing, name: str, seen: Seen) -> Response:
    bundle, fields, at = live(page).bundle, Fields(page), ("actions", name)
    contract, places = _contract(bundle, name), dict[str, int]()
    stages = {key: dict(stage) for key, stage in mapping_at(bundle.tree, *at, "gate").items()}
    for key, stage in contract.stages.items():
        if f"{key}.remove" not in fields:
            places[key], stages[key] = _number(fields, f"{key}.place"), stages[key] | _stage(fields, key, stage)
    if fields.text("+.label") or fields.text("+.to.0"):
        key = next(key for number in count(1) if (key := f"stage_{number}") not in contract.obligations)
        places[key], stages[key] = _number(fields, "+.place"), _stage(fields, "+", None)
    # A stage that is put at another's place goes before it.
    order = sorted(places, key=lambda key: (places[key], key in contract.stages and places[key] == _at(contract, key)))
    wanted: dict[Keys, Any] = {(*at, "gate"): {key: stages[key] for key in order} or "none"}
    wanted |= {(*at, "version"): contract.version + 1} if files_for(bundle.tree, wanted) else {}
    return submit(page, page.t("titles.chain", name=contract.title), files_for(bundle.tree, wanted), seen)


def _contract(bundle: Bundle, name: str) -> Contract:
    if name not in bundle.content.actions:
        raise HTTPException(404)
    return bundle.content.actions[name]


def _at(contract: Contract, stage: str) -> int:
    return list(contract.stages).index(stage) + 1


def _length(stage: Stage) -> tuple[int, str]:
    seconds = int(stage.within.total_seconds())
    return next((seconds // size, unit) for unit, size in _UNITS.items() if seconds % size == 0)


def _number(fields: Fields, name: str) -> int:
    if not re.fullmatch("[1-9][0-9]{0,5}", text := fields.text(name)):
        raise fields.wrong("bad_number")
    return int(text)


def _stage(fields: Fields, key: str, before: Stage | None) -> Tree:
    """Only what the form has changed."""

    def groups(part: str) -> list[str]:
        chosen = (fields.text(name) for name in fields.page.form if name.startswith(f"{key}.{part}."))
        return list(filter(None, chosen))  # a group may come twice: it is read anew for each holder

    length, unit = _number(fields, f"{key}.length"), fields.text(f"{key}.unit")
    given: Tree = {"label": fields.text(f"{key}.label"), "to": groups("to"), "escalate": groups("escalate")}
    given["asker_counts"] = f"{key}.asker_counts" in fields
    if not given["label"] or unit not in _UNITS or not (given["to"] or (before and before.tool)):
        raise fields.wrong("bad_stage")
    changed = {part: value for part, value in given.items() if (value != getattr(before, part) if before else value)}
    same_length = before and before.within.total_seconds() == length * _UNITS[unit]
    return changed if same_length else changed | {"within": f"{length}{unit}"}
