"""Lines to paragraphs and headings."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from youju.knowledge.reading.blocks import SENTENCE_END, Paragraph, Place, ends_sentence, run_on, width
from youju.knowledge.reading.outline import is_contents_line, is_label, mark_of
from youju.knowledge.reading.pdf.lines import Line

_NEIGHBOURS = 8
_NARROWEST_COLUMN = 24
_PUNCTUATION = re.compile(r"[，。；！？]|[a-z][,.]|[a-z] [a-z]+ [a-z]")
_LONGEST_OVERRUN = 200
_CLAUSE_END = re.compile(f"{SENTENCE_END.pattern}|；")


class Prose:
    def __init__(self, lines: Sequence[Line], heights: Sequence[float]) -> None:
        """Takes all of the document's lines, and its pages' heights."""
        sizes = Counter[float]()
        for line in lines:
            sizes[line.size] += len(line.text) * (1 if is_label(line.text) else 5)
        body = max(sizes, key=sizes.__getitem__, default=0)
        self._heading_sizes = sorted((size for size in sizes if size > 1.1 * body), reverse=True)
        self._heights = heights

    def paragraphs(self, lines: Sequence[Line]) -> Iterator[Paragraph]:
        start = 0
        for end in range(1, len(lines) + 1):
            if end == len(lines) or not self._runs_on(lines, start, end):
                yield from self._paragraph(lines[start:end])
                start = end

    def _runs_on(self, lines: Sequence[Line], start: int, at: int) -> bool:
        last, line = lines[at - 1], lines[at]
        drop = (line.middle - last.middle) / last.size
        if line.page != last.page:
            if line.page > last.page + 1 or (last.middle < 0.7 * self._heights[last.page - 1] and not _is_open(last)):
                return False
        elif drop > 3.5:
            return False
        if abs(line.size - last.size) > 1 or is_contents_line(last.text) or mark_of(line.text)[0]:
            return False
        if _is_open(last):
            return True
        room = _room_after(lines, at - 1)
        if ends_sentence(last.text) or last.text.endswith("："):
            goes_back = line.left < lines[start].left - last.size
            is_close = at - start > 1 and drop < (last.middle - lines[at - 2].middle) / last.size + 0.15
            return room < 1 and (goes_back or is_close) and line.left < last.left + last.size
        if last.size in self._heading_sizes:
            return room < 1.5 and width(last.text) >= _NARROWEST_COLUMN and mark_of(last.text)[0] is None
        # The longest of a page's short lines seems full, too.
        if width(last.text) < _NARROWEST_COLUMN or not (at - start > 1 or _PUNCTUATION.search(last.text + line.text)):
            return False
        if at - start > 1 or "，" in last.text:
            if last.text.endswith("；"):
                return room < 2.5
            return room < 2.5 + 0.3 * (last.right - last.left) / last.size
        next_word = re.match(r"[!-~]+", line.text)
        return room < 1.5 + (0.6 * len(next_word[0]) if next_word else 0)

    def _paragraph(self, lines: Sequence[Line]) -> Iterator[Paragraph]:
        """A sentence that runs over a page break stays whole, on the page where it starts."""
        text, page = "", lines[0].page
        for number, on_page in groupby(lines, lambda line: line.page):
            rest = ""
            for line in on_page:
                rest = run_on(rest, line.text)
            if text:
                end = _CLAUSE_END.search(rest)
                overrun = 0 if ends_sentence(text) else end.end() if end else len(rest)
                overrun = overrun if overrun <= _LONGEST_OVERRUN else 0
                yield Paragraph(run_on(text, rest[:overrun]), Place(page))
                rest = rest[overrun:].strip()
            text, page = rest, number
        if text:
            is_heading = lines[0].size in self._heading_sizes and is_label(text, 120)
            yield Paragraph(text, Place(page), self._heading_sizes.index(lines[0].size) + 1 if is_heading else None)


def _room_after(lines: Sequence[Line], at: int) -> float:
    """In characters, up to the margin: where the lines of its column end."""
    line = lines[at]
    beside = [other for other in lines[max(at - 1, 0) : at + 2] if other is not line and "，" in other.text + line.text]
    if any(abs(other.right - line.right) < 0.6 * line.size and not ends_sentence(other.text) for other in beside):
        return 0
    near = lines[max(at - _NEIGHBOURS, 0) : at + _NEIGHBOURS]
    margin = max((other.right for other in near if other.left < line.right), default=line.right)
    return (margin - line.right) / line.size


def _is_open(line: Line) -> bool:
    return line.text.endswith(("，", "、", ","))
