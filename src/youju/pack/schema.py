"""The format as JSON Schema, for editors."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from youju.pack.format import (
    Backend,
    Case,
    Contract,
    Demo,
    Identity,
    Interface,
    Manifest,
    Memories,
    Metrics,
    Ontology,
    People,
    Scenarios,
    Schedule,
    Shipped,
    Skill,
    Terms,
    Triage,
)

_FILES: dict[str, Any] = {
    "pack": Manifest,
    "ontology": Ontology,
    "metrics": Metrics,
    "identity": dict[str, Identity],
    "triage": Triage,
    "memory": Memories,
    "schedules": dict[str, Schedule],
    "terms": Terms,
    "skill": Skill,
    "contract": Contract,
    "backend": Backend,
    "people": People,
    "interfaces": dict[str, Interface],
    "documents": dict[str, Shipped | None],
    "cases": list[Case],
    "scenarios": Scenarios,
    "demo": Demo,
}


def write_schemas(folder: Path) -> list[Path]:
    folder.mkdir(parents=True, exist_ok=True)
    paths: list[Path] = []
    for name in _FILES:
        paths.append(folder / f"{name}.json")
        paths[-1].write_text(_schema_of(name), "utf-8")
    return paths


@cache
def _schema_of(name: str) -> str:
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema"} | TypeAdapter(_FILES[name]).json_schema()
    return json.dumps(_for_any_layer(schema), ensure_ascii=False, indent=1) + "\n"


def _for_any_layer(schema: Any) -> Any:
    """An overlay gives only what it changes, so no key is required. `pack check` finds what the whole lacks."""
    if isinstance(schema, list):
        return [_for_any_layer(item) for item in schema]
    if schema == {"type": "string"}:  # the loader takes a number for text
        return {"type": ["string", "number"]}
    if isinstance(schema, dict):
        return {key: _for_any_layer(value) for key, value in schema.items() if key != "required"}
    return schema
