"""Running headers, footers and page numbers, which are no part of the text."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from youju.knowledge.reading.blocks import ends_sentence
from youju.knowledge.reading.outline import is_label
from youju.knowledge.reading.pdf.lines import Line
from youju.knowledge.reading.pdf.tables import Table

_MARGIN = 0.12
_PAGE_NUMBER = re.compile(
    r"(?i)[-—–·]*(?:\d{1,4}(?:/\d+)?|[ivx]{1,5}|第\d+页[,，/]?(?:共\d+页)?|共\d+页[,，/]?第\d+页|page\d+(?:of\d+)?)[-—–·]*"
)

Items = list[Line | Table]


def without_margins(pages: Sequence[tuple[float, Items]]) -> list[Items]:
    """Takes each page's height and items. A box of the document's particulars on every page is kept once."""
    repeated: dict[tuple[str, int, int], list[Line | Table]] = defaultdict(list)
    dropped: set[int] = set()
    for height, items in pages:
        for item in _at_the_edges(height, items):
            if isinstance(item, Line) and _PAGE_NUMBER.fullmatch(item.text.replace(" ", "")):
                dropped.add(id(item))
            for text, offset in _readings(item):
                repeated[text, offset, round(item.middle / 10)].append(item)
    for same in repeated.values():
        # Two pages may well begin with the same sentence.
        is_prose = isinstance(same[0], Line) and not is_label(same[0].text, 160)
        if len(same) >= (max(3, len(pages) / 2) if is_prose else 2):
            dropped.update(map(id, same if isinstance(same[0], Line) else same[1:]))
    return [[item for item in items if id(item) not in dropped] for _, items in pages]


def _at_the_edges(height: float, items: Items) -> Iterator[Line | Table]:
    """In the top or bottom margin, and set off from the text."""
    downwards = sorted(items, key=lambda item: item.middle)
    for inwards, edge in ((downwards, 0.0), (downwards[::-1], height)):
        outer: Items = []
        for item, inner in zip(inwards[:4], [*inwards[1:], None], strict=False):
            if abs(item.middle - edge) > _MARGIN * height:
                break
            outer.append(item)
            room = 2.2 * item.size if isinstance(item, Line) else 0
            if inner is None or abs(inner.middle - item.middle) > room or abs(item.middle - edge) < 0.06 * height:
                yield from outer
                outer = []


def _readings(item: Line | Table) -> Iterator[tuple[str, int]]:
    """The text as it is, and with each of its numbers taken for the page's."""
    text = item.text if isinstance(item, Line) else " ".join(cell for row in item.rows for cell in row.cells)
    yield text, 0
    for number in () if ends_sentence(text) else re.finditer(r"\d{1,4}", text):
        yield f"{text[: number.start()]}\n{text[number.end() :]}", int(number[0]) - item.page
