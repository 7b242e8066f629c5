"""A table of any format to one entry a row, each with its columns' names."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from youju.knowledge.reading.blocks import Block, Entry, Paragraph, Place, run_on, width
from youju.knowledge.reading.outline import is_label
from youju.knowledge.reading.refusals import MOST_PASSAGES, Unreadable, keep_within

_QUESTION = re.compile(r"(?i)(?:常见|标准|用户)?(?:问题?|問題?|提问|问法)(?:描述|内容|标题)?|q|questions?")
_ANSWER = re.compile(r"(?i)(?:标准|参考)?(?:答案?|回答|解答|答复|回复)(?:内容)?|a|answers?")
_SERIAL = re.compile(r"(?i)序号|编号|no\.?|id|#")
_NUMBER = re.compile(r"(?!(?:19|20)\d\d$)[-+¥￥$]?\d[\d,.]* ?[%元]?")
_NOTE = re.compile(r"(?:注|备注|说明|注意) ?\d*[：:]")
_TOTAL = re.compile(r"(?i)[合总小共] ?计|total")


@dataclass(slots=True)
class Row:
    cells: list[str]
    """A merged cell's text is in every place that it covers."""
    place: Place
    from_left: set[int] = field(default_factory=set[int])
    """The columns in which a merged cell goes on from the left."""
    from_above: set[int] = field(default_factory=set[int])

    def own(self) -> list[str]:
        return [cell for column, cell in enumerate(self.cells) if cell and column not in self.from_left]

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def merge(rows: Sequence[Row], top: int, left: int, bottom: int, right: int) -> None:
    """Spreads a cell over a range, of which both ends are included."""
    text = rows[top].at(left) if top < len(rows) else ""
    for row in rows[top : bottom + 1]:
        columns = range(left, min(right + 1, len(row.cells)))
        row.cells[left : right + 1] = [text] * len(columns)
        row.from_left.update(columns[1:])
        if row is not rows[top]:
            row.from_above.update(columns)


def read_grid(rows: Sequence[Row], captions: tuple[str, ...] = (), headed: bool = False) -> Iterator[Block]:
    """Titles, notes and further tables may lie among the rows. With `headed`, the first row is known as the header."""
    filled = [(index, row) for index, row in enumerate(rows) if any(row.cells)]
    keep_within(MOST_PASSAGES, len(filled), "rows")
    if all(len(row.own()) == 1 for _, row in filled):
        yield from (block for _, row in filled for block in _as_text(row))
        return
    table: _Table | None = None
    titles: list[Row] = []
    outer, inner, after_gap = captions, (), False
    for at, (index, row) in enumerate(filled):
        following = filled[at + 1][1] if at + 1 < len(filled) else None
        after_gap = after_gap or (at > 0 and filled[at - 1][0] < index - 1)
        if not (headed and table is None) and _is_aside(row, following, table, after_gap):
            if following and len(row.own()) == 1 and is_label(row.own()[0], 80) and not _NOTE.match(row.own()[0]):
                titles += [] if row.from_above else [row]
            else:
                yield from _as_text(row)
            continue
        named = tuple(title.own()[0] for title in titles)
        if table is None or (after_gap and following and table.is_ended_by(row, bool(titles))):
            yield from table.unused() if table else ()
            table, outer, inner = _Table(row, headed or _is_header(row)), (*captions, *named), ()
            if not table.names:
                yield table.entry(row, outer)
        elif not table.takes_as_header(row):
            inner = named or inner
            yield table.entry(row, (*outer, *inner))
        titles, after_gap = [], False
    yield from table.unused() if table else ()
    yield from (block for title in titles for block in _as_text(title))


def _as_text(row: Row) -> Iterator[Paragraph]:
    if any(cell and column not in row.from_above for column, cell in enumerate(row.cells)):
        yield from (Paragraph(line.strip(), row.place) for line in " ".join(row.own()).split("\n") if line.strip())


def _is_aside(row: Row, following: Row | None, table: "_Table | None", after_gap: bool) -> bool:
    """A title, a note or a signature, which no column's name applies to."""
    own = row.own()
    if len(own) > 1:
        return (table is None or following is None) and all(re.match(r"\D{1,8}[：:]", cell) for cell in own)
    if table is None:
        return True
    return bool(row.from_left or _NOTE.match(own[0]) or (after_gap and row.at(table.first_column)))


def _is_header(row: Row) -> bool:
    own = row.own()
    if len(own) == 2 and re.match(r"[A-Z-]*\d", own[1]) and not re.fullmatch(r"\d+[年月]\D*", own[1]):
        return False  # a name and its value
    numbers = [cell for cell in own if _NUMBER.fullmatch(cell)]
    is_scale = len(numbers) > 2 and numbers == sorted(set(numbers), key=lambda number: (len(number), number))
    return (is_scale or not numbers) and not any(cell.endswith(("。", "？")) for cell in own)


def _one_line(cell: str) -> str:
    name = ""
    for line in cell.split("\n"):
        name = run_on(name, line.strip())
    # Short names are spaced out to fill their cells.
    return re.sub(r"(?<=[一-鿿]) (?=[一-鿿])", "", name).rstrip("：:")


class _Table:
    def __init__(self, first: Row, is_header: bool) -> None:
        self.header = [first] if is_header else []
        self.first_column = next(column for column, cell in enumerate(first.cells) if cell)
        self.last: list[str] = []
        self._name([_one_line(cell) for cell in first.cells] if is_header else [])

    def _name(self, names: list[str]) -> None:
        self.names = names
        bare = [re.sub(r"[（(].*[）)]|[*\s]", "", name) for name in names]
        self.asks, self.answers = (
            next((column for column, name in enumerate(bare) if pattern.fullmatch(name)), None)
            for pattern in (_QUESTION, _ANSWER)
        )

    def is_ended_by(self, row: Row, titled: bool) -> bool:
        """Whether a row after an empty one is the header of another table."""
        own = row.own()
        if len(own) < 2 or not all(is_label(cell, 24) and not re.search(r"\d", cell) for cell in own):
            return False
        return titled or any(cell in self.names for cell in own) or len(own) > sum(map(bool, self.names)) > 0

    def takes_as_header(self, row: Row) -> bool:
        """The header again, as on each printed page, or a further row of it."""
        if any(row.cells == earlier.cells for earlier in self.header):
            return True
        if self.last or not self.header or not _is_header(row):
            return False
        upper = self.header[-1]
        columns = range(self.first_column, len(self.names))
        are_names = all(is_label(cell, 24) and not re.search(r"\d", cell) for cell in row.cells)
        divides = any(row.at(column) and column not in row.from_left for column in upper.from_left)
        # CSV loses the merges, and leaves the upper row empty over all but the first of a group's columns.
        gaps = sum(bool(row.at(column)) and not upper.at(column) for column in columns)
        dovetails = gaps and not row.at(self.first_column)
        is_grouped = divides or (gaps > 1 and gaps >= len(columns) / 3 and self.asks is None)
        if not (row.from_above or dovetails or (is_grouped and are_names)):
            return False
        names, group = list(self.names), ""
        for column in columns:
            lower = _one_line(row.at(column))
            group = names[column] or (group if lower else "")
            names[column] = group if column in row.from_above else f"{group} {lower}".strip()
        self.header.append(row)
        self._name(names)
        return True

    def unused(self) -> Iterator[Paragraph]:
        if not self.last:
            yield from (block for row in self.header for block in _as_text(row))

    def entry(self, row: Row, captions: tuple[str, ...]) -> Entry:
        if not self.names:
            own = self.last = row.own()
            return Entry(("：" if len(own) == 2 else "；").join(cell.rstrip("：") for cell in own), row.place, captions)
        if any(row.cells[len(self.names) :]):
            if row.place.row:  # CSV, in which the cells after a stray separator would get the wrong names
                cause = f"row {row.place.row} has more cells than the header"
                raise Unreadable("file_damaged", f"{cause}; put quotes around any cell that holds the separator")
            self.names += [""] * (len(row.cells) - len(self.names))
        if self.asks is not None and self.answers is not None and row.at(self.asks) and row.at(self.answers):
            self.last = row.cells
            others = (
                f"{name}：{cell}" if name else cell
                for column, (name, cell) in enumerate(zip(self.names, row.cells, strict=False))
                if cell and column not in (self.asks, self.answers) and not _SERIAL.fullmatch(name)
            )
            return Entry(row.cells[self.answers], row.place, (*captions, *others), row.cells[self.asks])
        self.last = self._with_dittos(row)
        parts = (
            f"{name}：{cell}" if name else cell
            for column, (name, cell) in enumerate(zip(self.names, self.last, strict=False))
            if cell and not (column in row.from_left and name in ("", self.names[column - 1]))
        )
        return Entry("；".join(parts).replace("。；", "。"), row.place, captions)

    def _with_dittos(self, row: Row) -> list[str]:
        """People leave a row's first cells empty for "as above", and so does a merged cell that is saved as CSV."""
        start = next(column for column, cell in enumerate(row.cells) if cell)
        if not start or len(row.own()) < 2 or _TOTAL.match(row.cells[start]) or len(self.last) < start:
            return row.cells
        above = [cell if width(cell) <= 40 and not _NUMBER.fullmatch(cell) else "" for cell in self.last[:start]]
        return above + row.cells[start:]
