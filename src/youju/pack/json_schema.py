"""The JSON Schemas of a tool's input and output. A pack with none never imports the validator."""

from collections.abc import Iterator, Mapping
from typing import Any

from youju.pack.faults import Address


def misfit(value: Any, schema: Mapping[str, Any] | None) -> str | None:
    """Why the value does not fit. That goes to logs and to people, so it quotes nothing of the value but its keys."""
    if schema is None:
        return None
    from jsonschema import Draft202012Validator
    from referencing import Registry

    # With an empty registry, no `$ref` is ever fetched.
    error = next(Draft202012Validator(schema, registry=Registry()).iter_errors(value), None)
    if error is None:
        return None
    rule = error.message if error.validator == "required" else f"it breaks `{error.validator}`"
    return f"at `{error.json_path}`, {rule}"


def flaws(schema: Mapping[str, Any]) -> Iterator[tuple[Address, str]]:
    from jsonschema import Draft202012Validator

    meta = Draft202012Validator(Draft202012Validator.META_SCHEMA, format_checker=Draft202012Validator.FORMAT_CHECKER)
    for error in meta.iter_errors(schema):
        yield tuple(error.absolute_path), f"this is no JSON Schema: {error.message}"
    yield from _dangling((), schema, schema)


def _dangling(at: Address, part: Any, schema: Mapping[str, Any]) -> Iterator[tuple[Address, str]]:
    from referencing import Registry
    from referencing.exceptions import Unresolvable
    from referencing.jsonschema import DRAFT202012

    for key, inner in part.items() if isinstance(part, dict) else enumerate(part) if isinstance(part, list) else ():
        if key == "$ref" and isinstance(inner, str):
            try:
                Registry().with_resource("", DRAFT202012.create_resource(schema)).resolver().lookup(inner)
            except Unresolvable:
                yield (*at, "$ref"), f"`{inner}` is not in this schema, and nothing is fetched"
        yield from _dangling((*at, key), inner, schema)
