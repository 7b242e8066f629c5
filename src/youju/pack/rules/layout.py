"""A contract as YAML, laid out as one is by hand: in paragraphs, with each short entry on one line."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

_WIDTH = 116
_STARTS_A_PARAGRAPH = ("inputs", "preconditions", "summary", "gate", "tools", "say")
_INDICATOR = re.compile(r"""^[-?:,\[\]{}#&*!|>'"%@`\s~]|:(\s|$)|\s#|\s$""")
_CONSTANT = re.compile(r"(?i)true|false|null|yes|no|on|off|[-+.\d_:]*")


def lay_out(contract: Mapping[str, Any]) -> str:
    lines: list[str] = []
    for key, value in contract.items():
        lines += [""] if key in _STARTS_A_PARAGRAPH else []
        lines += _entry(key, value, "", spread=key != "when")
    return "\n".join(lines) + "\n"


def _entry(key: str, value: Any, indent: str, *, spread: bool = False) -> Iterator[str]:
    start = f"{indent}{_flow(key)}:"
    if isinstance(value, str) and "\n" in value and not value[0].isspace():
        yield f"{start} |"
        yield from (f"{indent}  {line}".rstrip() for line in value.rstrip("\n").split("\n"))
    elif isinstance(value, dict) and value and (spread or _is_long(f"{start} {_flow(value)}")):
        yield start
        for name, part in value.items():
            yield from _entry(name, part, f"{indent}  ", spread=key == "preconditions")  # pyright: ignore[reportUnknownArgumentType]
    else:
        yield f"{start} {_flow(value, alone=True)}"


def _is_long(line: str) -> bool:
    return len(line.encode("gb18030")) > _WIDTH or "\\n" in line  # two bytes, and two columns, for a Chinese character


def _flow(value: Any, *, alone: bool = False) -> str:
    if isinstance(value, dict):
        entries: dict[str, Any] = value
        return "{" + ", ".join(f"{_flow(key)}: {_flow(part)}" for key, part in entries.items()) + "}"
    if isinstance(value, list):
        items: list[Any] = value
        return "[" + ", ".join(map(_flow, items)) + "]"
    is_plain = isinstance(value, str) and value.isprintable() and not _INDICATOR.search(value)
    if is_plain and not _CONSTANT.fullmatch(value) and (alone or not re.search(r"[,\[\]{}?:]", value)):
        return value
    return json.dumps(value, ensure_ascii=False)
