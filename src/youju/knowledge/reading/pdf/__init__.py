"""A PDF, which holds only glyphs at places, as the paragraphs and tables that a person sees."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from youju.knowledge.reading.blocks import Block
from youju.knowledge.reading.grids import read_grid
from youju.knowledge.reading.pdf.lines import Line
from youju.knowledge.reading.pdf.margins import Items, without_margins
from youju.knowledge.reading.pdf.pages import Page, read_pages
from youju.knowledge.reading.pdf.prose import Prose
from youju.knowledge.reading.pdf.tables import Table, continues, lines_and_tables, with_unruled_tables
from youju.knowledge.reading.refusals import Unreadable, damaged

_STAMP = 30
"""The most characters that a scanner's app or a signature adds to a picture."""
_WRITING_ON_A_COVER = 0.12
_PAGES_WITH_A_FRONT_COVER = 3
_PAGES_WITH_A_BACK_COVER = 8


@dataclass(frozen=True, slots=True)
class _Read:
    page: Page
    items: Items


def _digest(page: Page) -> _Read:
    return _Read(replace(page, glyphs=[], level=[], upright=[]), lines_and_tables(page))


def read_pdf(content: bytes) -> Iterator[Block]:
    # PDFium makes what it can of a file that is cut short, and that may be only its first pages.
    if b"%%EOF" not in content.rstrip(b"\0 \r\n")[-4096:]:
        raise damaged("PDF")
    read = read_pages(content, _digest)
    pages = [one.page for one in read]
    bodies = without_margins([(one.page.height, one.items) for one in read])
    _refuse_pictures(pages, bodies)
    items: Items = []
    for item in (item for body in bodies for item in with_unruled_tables(body)):
        if not (items and isinstance(items[-1], Table) and isinstance(item, Table) and continues(items[-1], item)):
            items.append(item)
    prose = Prose([item for item in items if isinstance(item, Line)], [page.height for page in pages])
    for _, group in groupby(items, type):
        run = list(group)
        yield from prose.paragraphs([item for item in run if isinstance(item, Line)])
        yield from (block for item in run if isinstance(item, Table) for block in read_grid(item.rows))


def _refuse_pictures(pages: Sequence[Page], bodies: Sequence[Items]) -> None:
    fix = "send the original document, or run OCR on it first"
    if garbled := [page.number for page in pages if page.garbled]:
        raise Unreadable("file_scanned", f"the fonts of {_listed(garbled)} hide which characters they draw; {fix}")
    covers = {1: _PAGES_WITH_A_FRONT_COVER, len(pages): _PAGES_WITH_A_BACK_COVER}
    scanned: list[int] = []
    for page, body in zip(pages, bodies, strict=True):
        characters = sum(len(item.text) if isinstance(item, Line) else _STAMP + 1 for item in body)
        is_stamped = page.pictured > 0.4 and characters <= _STAMP and (page.writing or 0) > _WRITING_ON_A_COVER
        if page.writing is None or (characters and not is_stamped):
            continue
        may_be_cover = any(bodies) and len(pages) >= covers.get(page.number, len(pages) + 1)
        if not (may_be_cover and page.writing <= _WRITING_ON_A_COVER):
            scanned.append(page.number)
    if scanned:
        cause = f"there is a picture and no text on {_listed(scanned)} of {len(pages)}"
        raise Unreadable("file_scanned", f"{cause}; {fix}, or remove the pages that hold nothing to read")


def _listed(numbers: list[int]) -> str:
    return f"page{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers[:10]))}{' and more' * (len(numbers) > 10)}"
