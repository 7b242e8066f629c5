"""A PDF has no tables, only lines and text that is aligned. This finds both kinds."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from youju.knowledge.reading.blocks import Place, ends_sentence, run_on
from youju.knowledge.reading.grids import Row, merge
from youju.knowledge.reading.outline import is_label, mark_of
from youju.knowledge.reading.pdf.lines import Line, Span, lines_of
from youju.knowledge.reading.pdf.pages import Glyph, Page, Stroke

_NEAR = 3
_MOST_STROKES = 500
"""Each way, once joined. A page with more is a drawing."""


@dataclass(frozen=True, slots=True)
class Table:
    rows: list[Row]
    middle: float
    page: int


class _Mesh:
    """Lines that cross each other, and the glyphs between them."""

    def __init__(self, level: list[Stroke], upright: list[Stroke]) -> None:
        self.level, self.upright = _by_place(level), _by_place(upright)
        # A table may lack its outer borders, and does where a page ends.
        self.xs = _distinct([*self.upright], min(it.start for it in level), max(it.end for it in level))
        self.ys = _distinct([*self.level], min(it.start for it in upright), max(it.end for it in upright))
        self.glyphs: dict[tuple[int, int], list[Glyph]] = defaultdict(list)
        self.origins: dict[tuple[int, int], tuple[int, int]] = {}
        for row in range(len(self.ys) - 1):
            for column in range(len(self.xs) - 1):
                self.origins[row, column] = self._origin(row, column)

    def _origin(self, row: int, column: int) -> tuple[int, int]:
        """The first cell of the merged range, which is known by the borders that it lacks."""
        x, y = (self.xs[column] + self.xs[column + 1]) / 2, (self.ys[row] + self.ys[row + 1]) / 2
        if column and not any(it.start <= y <= it.end for it in self.upright[self.xs[column]]):
            return self.origins[row, column - 1]
        if row and not any(it.start <= x <= it.end for it in self.level[self.ys[row]]):
            return self.origins[row - 1, column]
        return row, column

    def takes(self, glyph: Glyph) -> bool:
        cell = bisect(self.ys, glyph.middle) - 1, bisect(self.xs, (glyph.left + glyph.right) / 2) - 1
        if origin := self.origins.get(cell):
            self.glyphs[origin].append(glyph)
        return origin is not None

    def table(self, page: int) -> Table:
        rows = [Row([""] * (len(self.xs) - 1), Place(page)) for _ in self.ys[1:]]
        for (row, column), glyphs in self.glyphs.items():
            rows[row].cells[column] = _cell(line.text for line in lines_of(glyphs, page))
        for origin, end in {origin: cell for cell, origin in self.origins.items() if cell != origin}.items():
            merge(rows, *origin, *end)
        return Table(rows, (self.ys[0] + self.ys[-1]) / 2, page)


def _cell(lines: Iterable[str]) -> str:
    text = ""
    for line in lines:
        text = f"{text}\n{line}" if text and mark_of(line)[0] else run_on(text, line)
    return text


def _by_place(strokes: list[Stroke]) -> dict[float, list[Stroke]]:
    places: dict[float, list[Stroke]] = defaultdict(list)
    for stroke in strokes:
        places[stroke.at].append(stroke)
    return places


def _distinct(places: list[float], first: float, last: float) -> list[float]:
    before, after = first < min(places) - 2 * _NEAR, last > max(places) + 2 * _NEAR
    return sorted([*places, *[first] * before, *[last] * after])


def _joined(strokes: list[Stroke]) -> list[Stroke]:
    """Borders are often drawn cell by cell, and not quite in line."""
    snapped: list[Stroke] = []
    for stroke in sorted(strokes):
        in_line = snapped and stroke.at - snapped[-1].at <= _NEAR
        snapped.append(stroke._replace(at=snapped[-1].at) if in_line else stroke)
    joined: list[Stroke] = []
    for stroke in sorted(snapped):
        if joined and stroke.at == joined[-1].at and stroke.start <= joined[-1].end + _NEAR:
            joined[-1] = joined[-1]._replace(end=max(stroke.end, joined[-1].end))
        else:
            joined.append(stroke)
    return joined


def _cross(one: Stroke, other: Stroke) -> bool:
    return one.start - _NEAR <= other.at <= one.end + _NEAR and other.start - _NEAR <= one.at <= other.end + _NEAR


def _meshes(page: Page) -> Iterator[_Mesh]:
    level, upright = _joined(page.level), _joined(page.upright)
    groups: list[tuple[list[Stroke], set[Stroke]]] = []
    for stroke in level if max(len(level), len(upright)) <= _MOST_STROKES else ():
        if crossed := {other for other in upright if _cross(stroke, other)}:
            met = [group for group in groups if group[1] & crossed]
            groups = [group for group in groups if not group[1] & crossed]
            groups.append(([stroke, *(it for group in met for it in group[0])], crossed.union(*(g[1] for g in met))))
    meshes = (_Mesh(levels, list(uprights)) for levels, uprights in groups)
    return (mesh for mesh in meshes if len(mesh.xs) > 2)


def lines_and_tables(page: Page) -> list[Line | Table]:
    """A ruled table takes the place of its first glyph."""
    meshes = list(_meshes(page))
    runs: list[list[Glyph] | _Mesh] = []
    for glyph in page.glyphs if meshes else ():
        mesh = next((mesh for mesh in meshes if mesh.takes(glyph)), None)
        if mesh is not None:
            runs += [] if mesh in runs else [mesh]
        elif runs and isinstance(runs[-1], list):
            runs[-1].append(glyph)
        else:
            runs.append([glyph])
    return [
        item
        for run in runs or [page.glyphs]
        for item in ([run.table(page.number)] if isinstance(run, _Mesh) else lines_of(run, page.number))
    ]


def with_unruled_tables(items: Sequence[Line | Table]) -> Iterator[Line | Table]:
    start = 0
    while start < len(items):
        table, taken = _unruled(items, start)
        yield table or items[start]
        start += taken if table else 1


def _unruled(items: Sequence[Line | Table], start: int) -> tuple[Table | None, int]:
    """The table that starts at this line, and how many lines it takes. A row ends where the text goes back left."""
    first = items[start]
    if isinstance(first, Table) or len(first.spans) < 2 or mark_of(first.spans[0].text)[0]:
        return None, 0
    if not all(is_label(span.text) for span in first.spans[:-1]):
        return None, 0
    rows: list[list[list[str]]] = []
    extents = [(span.left, span.right) for span in first.spans]
    kept, taken, last, lowest = 0, 0, len(first.spans), first.middle
    for count, line in enumerate(items[start:], 1):
        if isinstance(line, Table) or line.middle - lowest > 4 * line.size or line.size > first.size + 1:
            break
        columns = [_column(span, extents) for span in line.spans]
        if None in columns or (len(columns) == 1 and columns[0] == last == 0 and ends_sentence(line.text)):
            break
        if (columns[0] or 0) < last:
            if len(rows) > kept:
                break
            rows.append([[] for _ in first.spans])
        for span, column in zip(line.spans, columns, strict=True):
            rows[-1][last := column or 0].append(span.text)
            extents[last] = min(extents[last][0], span.left), max(extents[last][1], span.right)
        lowest = max(lowest, line.middle)
        if sum(map(bool, rows[-1])) > 1:
            kept, taken = len(rows), count
    if kept < (3 if len(first.spans) == 2 else 2):
        return None, 0
    place = Place(first.page)
    return Table([Row([_cell(cell) for cell in row], place) for row in rows[:kept]], first.middle, first.page), taken


def _column(span: Span, extents: list[tuple[float, float]]) -> int | None:
    """The nearest, or None for text that runs under several."""
    distances = [max(left - span.right, span.left - right) for left, right in extents]
    return None if sum(distance < 0 for distance in distances) > 1 else distances.index(min(distances))


def continues(earlier: Table, later: Table) -> bool:
    """Adds a table at the top of a page to the one that ended the page before, if it has the same columns."""
    last, first = earlier.rows[-1], later.rows[0]
    if last.place.page != later.page - 1 or len(last.cells) != len(first.cells):
        return False
    rows = [row for at, row in enumerate(later.rows) if at >= len(earlier.rows) or row.cells != earlier.rows[at].cells]
    if rows and _is_rest_of(last, rows[0]):
        last.cells[:] = map(run_on, last.cells, rows.pop(0).cells)
    earlier.rows.extend(rows)
    return True


def _is_rest_of(last: Row, row: Row) -> bool:
    """Whether the page broke within a row, so that only its long cells go on."""
    begun = [before for before, after in zip(last.cells, row.cells, strict=True) if after]
    return not row.cells[0] and all(len(text) >= 12 and (len(begun) == 1 or not ends_sentence(text)) for text in begun)
