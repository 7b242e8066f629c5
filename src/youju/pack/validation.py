"""A pack's tree as typed content, keeping what is sound so that later checks can go on."""

from copy import deepcopy
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from youju.pack.faults import Address, Faults
from youju.pack.format import Content


def validate(tree: dict[str, Any], faults: Faults, unreadable: set[Address]) -> Content | None:
    """Reports every misshapen value, then leaves those out. None when too little is left to check."""
    first = True
    while True:
        try:
            return Content.model_validate(tree)
        except ValidationError as error:
            problems = {_address(tree, details): details for details in reversed(error.errors())}
        if first:
            for address, details in problems.items():
                if not any(broken in (address, details["loc"][: len(broken)]) for broken in unreadable):
                    faults.add(address, describe(details))
            first, tree = False, deepcopy(tree)
        if () in problems:
            return None
        # Last first, so that removing a list's item does not move the next one to be removed.
        for address in sorted(problems, key=lambda keys: [str(key).zfill(9) for key in keys], reverse=True):
            parent = tree
            for key in address[:-1]:
                parent = parent[key]  # pyright: ignore[reportArgumentType]
            del parent[address[-1]]  # pyright: ignore[reportArgumentType]
            faults.broken.add(str(address[-1]))


def describe(details: ErrorDetails) -> str:
    """One of pydantic's errors in an author's words."""
    keys = [key for key in details["loc"] if isinstance(key, str) and "[" not in key]
    name = keys[-1] if keys else "the file"
    match details["type"]:
        case "missing":
            return f"`{name}` is missing"
        case "extra_forbidden":
            return f"unknown key `{name}`"
        case "string_pattern_mismatch" if "[a-z]" in details["msg"]:
            return f"`{details['input']}` is no name: use lower-case letters, digits and underscores"
        case "model_type" | "dict_type":
            return f"`{name}` should be a mapping of keys to values"
        case _:
            return f"`{name}`: {details['msg'].removeprefix('Value error, ')}"


def _address(tree: Any, details: ErrorDetails) -> Address:
    """As much of the error's location as the tree has. The rest names a union's branch or a missing key."""
    address: list[str | int] = []
    for key in details["loc"]:
        if (isinstance(tree, dict) and key in tree) or (isinstance(tree, list) and isinstance(key, int)):
            address.append(key)
            tree = tree[key]  # pyright: ignore[reportArgumentType, reportCallIssue]
    return tuple(address)
