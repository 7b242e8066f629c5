"""Glyphs to lines, in the order in which they are drawn, which follows a page's columns."""

from collections.abc import Iterable
from dataclasses import dataclass

from youju.knowledge.reading.blocks import is_wide, tidy
from youju.knowledge.reading.outline import mark_of
from youju.knowledge.reading.pdf.pages import Glyph

_GUTTER = 1.3
"""In characters: a wider gap lies between the cells of a table."""


@dataclass(frozen=True, slots=True)
class Span:
    text: str
    left: float
    right: float
    middle: float


@dataclass(frozen=True, slots=True)
class Line:
    spans: list[Span]
    text: str
    left: float
    right: float
    middle: float
    size: float
    page: int


def lines_of(glyphs: Iterable[Glyph], page: int) -> list[Line]:
    rows: list[list[Glyph]] = []
    last = None
    for glyph in glyphs:
        if last is None or abs(glyph.middle - last.middle) > 0.3 * (glyph.size + last.size):
            rows.append([])
        rows[-1].append(last := glyph)
    return [line for row in rows if (line := _line(row, page)).text]


def _is_space(before: str, glyph: Glyph, room: float) -> bool:
    """Chinese is spread out to fill a line, and around digits, so a little room there is no space."""
    if glyph.gap == " " or room > 0.6 or (glyph.gap and not is_wide(before[-1]) and not is_wide(glyph.text)):
        return True
    return room > 0.15 and mark_of(before)[1] == before and not before.endswith(("、", "）"))


def _line(glyphs: list[Glyph], page: int) -> Line:
    # A list's number is sometimes drawn after its text.
    if glyphs[-1].right <= glyphs[0].left + 1:
        glyphs.sort(key=lambda glyph: glyph.left)
    spans: list[Span] = []
    first = last = glyphs[0]
    text = first.text
    for glyph in glyphs[1:]:
        room = (glyph.left - last.right) / glyph.size
        if room > _GUTTER:
            spans.append(Span(tidy(text), first.left, last.right, first.middle))
            text, first = "", glyph
        elif (glyph.gap or room > 0.15) and _is_space(text, glyph, room):
            text += " "
        text += glyph.text
        last = glyph
    spans.append(Span(tidy(text), first.left, last.right, first.middle))
    typical = sorted(glyphs, key=lambda glyph: glyph.size)[len(glyphs) // 2]
    text = " ".join(span.text for span in spans).strip()
    return Line(spans, text, glyphs[0].left, last.right, typical.middle, round(typical.size * 2) / 2 or 1, page)
