"""Plain text, with a paragraph to a line or wrapped by hand."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from statistics import median_high
from typing import NamedTuple

from youju.errors import SetupError
from youju.files import NOT_TEXT, decode
from youju.knowledge.reading.blocks import NOWHERE, Block, Paragraph, ends_sentence, run_on, tidy, width
from youju.knowledge.reading.grids import Row, read_grid
from youju.knowledge.reading.outline import is_label, mark_of
from youju.knowledge.reading.refusals import MOST_CHARACTERS, Unreadable, keep_within

_NARROWEST_WRAP = 36
_WIDEST_TITLE = 50
_RULE = re.compile(r"[-=_*─━—~ ]{3,}")


def text_of(content: bytes) -> str:
    with suppress(SetupError):
        if "\0" not in (text := decode(content, "")):
            keep_within(MOST_CHARACTERS, len(text), "characters")
            return text
    raise Unreadable("file_damaged", NOT_TEXT)


def read_plain(content: bytes) -> Iterator[Block]:
    lines = [line.rstrip() for line in text_of(content).splitlines()]
    margin = wrapped_at(lines)
    for tabbed, group in groupby(lines, _has_cells):
        run = list(group)
        if tabbed and len(run) > 1:
            columns = max(line.count("\t") for line in run) + 1
            cells = ([tidy(cell) for cell in line.split("\t")] for line in run)
            yield from read_grid([Row(row + [""] * (columns - len(row)), NOWHERE) for row in cells])
        else:
            yield from map(Paragraph, unwrapped(run, margin))


def _has_cells(line: str) -> bool:
    first, tab, _ = line.strip().partition("\t")
    return bool(tab) and mark_of(first)[1] != first


class Margin(NamedTuple):
    """A full line, which was wrapped by one of these measures."""

    characters: int
    columns: int


def wrapped_at(lines: list[str]) -> Margin | None:
    """None unless long lines stop in mid-sentence, hardly any go further, and sentences do have ends."""
    broken = [line for line in lines if width(line) >= _NARROWEST_WRAP and not _is_closed(line)]
    if all(is_label(line, _WIDEST_TITLE) for line in broken) or not any(map(ends_sentence, lines)):
        return None
    margin = Margin(median_high(map(len, broken)), median_high(map(width, broken)))
    longer = sum(len(line) > margin.characters * 1.15 and width(line) > margin.columns * 1.15 for line in lines)
    return None if longer > len(broken) / 4 else margin


def _is_closed(line: str) -> bool:
    return ends_sentence(line) or line.endswith(tuple("：:；;"))


def unwrapped(lines: list[str], margin: Margin | None) -> Iterator[str]:
    paragraph, previous = "", ""
    for line in lines:
        text = "" if _RULE.fullmatch(line) else tidy(line)
        if paragraph and text and _is_wrapped(previous, line, margin):
            paragraph = run_on(paragraph, text)
        else:
            yield from filter(None, [paragraph])
            paragraph = text
        previous = line
    yield from filter(None, [paragraph])


def _is_wrapped(previous: str, line: str, margin: Margin | None) -> bool:
    kind = mark_of(tidy(line))[0]
    if previous.endswith(("，", "、", ",")):
        return kind is None
    if kind or margin is None or ends_sentence(previous) or line.startswith("\u3000"):
        return False
    next_word = re.match(r"[!-~]*", line.lstrip())
    room = 2 + len(next_word[0] if next_word else "")
    return len(previous) + room > margin.characters or width(previous) + room >= margin.columns
