"""Users' tables, as JSON, CSV, TSV or a workbook, read as people save them."""

import csv
import io
import json
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, time
from pathlib import Path
from typing import TYPE_CHECKING

from python_calamine import CalamineSheet

from youju.errors import SetupError
from youju.files import decode, read_bytes
from youju.workbooks import DAMAGE, is_workbook, visible_sheets
from youju.workbooks.formats import as_moment, shown
from youju.workbooks.layout import Layout, TooManyCells

if TYPE_CHECKING:
    from _csv import Reader

_JSON = {".jsonl", ".ndjson", ".json"}
_DELIMITERS = ",\t;|，；"
_HEADER_WITHIN_LINES = 20
_MOST_CELLS = 20_000_000
_CELL_THAT_GOES_ON_AFTER_QUOTES = r'[\t\n]"[^"\t\n]+"[^"\t\n]'
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"|[`\']([0-9]+[xX]?)')  # how exports stop a spreadsheet from making a number
_ROUNDED = re.compile(r"[0-9](?:\.[0-9]+)?[eE]\+[0-9]+")
_DECORATION = re.compile(r"[\s*\u200b\ufeff]|\((?:必填|选填|可选|required|optional)\)|:$")
_Record = tuple[str, Sequence[object], str]
"""Where it is, its cells, and what is wrong with them."""


@dataclass(frozen=True, slots=True)
class Row:
    where: str
    """The file and line, to start an error message with."""
    cells: tuple[str, ...]
    """Trimmed text, in the order in which the columns were asked for."""
    problem: str = ""
    """Why the cells cannot be trusted."""


@dataclass(frozen=True, slots=True)
class Heading:
    name: str
    others: Sequence[str] = ()
    """What else the column may be called. The first name that the header has counts."""
    optional: bool = False
    identifies: bool = False
    """Its cells tell the rows apart, so every digit counts."""

    def among(self, names: Sequence[str]) -> str | None:
        return next((name for name in map(column_name, [self.name, *self.others]) if name in names), None)

    def __str__(self) -> str:
        return f"`{self.name}`" + (f" (or {', '.join(self.others)})" if self.others else "")


def read_table(path: Path, columns: Sequence[str | Heading], *, lenient: bool = False) -> list[Row]:
    """The named columns of every row that is not wholly empty. Titles above the header are passed over.

    If `lenient`, a row that is misshapen by itself is given with its `problem`, and does not stop the others.
    """
    headings = [Heading(column) if isinstance(column, str) else column for column in columns]
    rows = _rows(path, headings)
    for place in (place for place, heading in enumerate(headings) if heading.identifies):
        rows = [_identified(row, place) for row in rows]
    if not lenient and (bad := next((row for row in rows if row.problem), None)):
        raise SetupError(f"{bad.where}: {bad.problem}")
    return rows


def _rows(path: Path, columns: Sequence[Heading]) -> list[Row]:
    if is_workbook(path.suffix, content := read_bytes(path)):
        return _from_workbook(path, content, columns)
    text = decode(content, str(path))
    if not text.strip():
        raise SetupError(f"{path}: the file is empty")
    if path.suffix.lower() in _JSON or re.match(r"\s*(?:\[\s*)?\{", text):
        return [_from_json(where, record, columns) for where, record in _json_records(path, text)]
    return _from_delimited(path, text, columns)


def _identified(row: Row, place: int) -> Row:
    id = re.sub(r"^([0-9]+)\.0$", r"\1", row.cells[place])
    if _ROUNDED.fullmatch(id):
        problem = f"a spreadsheet has rounded `{id}`; export the file again, with that column formatted as text"
        return Row(row.where, row.cells, problem)
    return Row(row.where, (*row.cells[:place], id, *row.cells[place + 1 :]), row.problem)


def cell_text(cell: object) -> str:
    """Spreadsheets hold 12 as 12.0, and no more than 15 digits."""
    text = f"{cell:.15g}" if isinstance(cell, float) else "" if cell is None else str(cell).strip().strip("\ufeff\0")
    return (kept[1] or kept[2] or "") if (kept := _KEPT_AS_TEXT.fullmatch(text)) else text


def column_name(cell: object) -> str:
    """Without what forms add to a name, as in ＊名 称（必填）："""
    return _DECORATION.sub("", unicodedata.normalize("NFKC", cell_text(cell)).casefold())


def _is_header(cells: Iterable[object], columns: Sequence[Heading]) -> bool:
    names = [*map(column_name, cells)]
    return all(column.optional or column.among(names) for column in columns)


def _places(where: str, header: Iterable[object], columns: Sequence[Heading]) -> list[int | None]:
    names = [*map(column_name, header)]
    found = [column.among(names) for column in columns]
    for column, name in zip(columns, found, strict=True):
        if names.count(name) > 1 if name else not column.optional:
            raise SetupError(f"{where}: needs one {column}, but has {', '.join(names) or 'nothing'}")
    return [names.index(name) if name else None for name in found]


def _cells(record: Sequence[object], places: Sequence[int | None]) -> list[object]:
    return [record[place] if place is not None and place < len(record) else None for place in places]


def _no_header(path: Path, columns: Sequence[Heading], first_row: str) -> SetupError:
    wanted = " and ".join(str(column) for column in columns if not column.optional)
    return SetupError(f"{path}: no header row names {wanted}; the first row is: {first_row[:100]}")


def _json_records(path: Path, text: str) -> Iterator[tuple[str, object]]:
    """Of one list, or one a line. A line that is no JSON gives its error."""
    if text.lstrip().startswith("["):
        try:
            yield from ((f"{path}, record {number}", one) for number, one in enumerate(json.loads(text), 1))
        except json.JSONDecodeError as error:
            raise SetupError(f"{path}, line {error.lineno}: not valid JSON ({error.msg})") from error
        return
    for number, line in enumerate(text.split("\n"), 1):
        try:
            yield from [(f"{path}, line {number}", json.loads(line))] if line.strip() else ()
        except json.JSONDecodeError as error:
            yield f"{path}, line {number}", error


def _from_json(where: str, record: object, columns: Sequence[Heading]) -> Row:
    def refused(problem: str) -> Row:
        return Row(where, ("",) * len(columns), problem.removeprefix(f"{where}: "))

    if isinstance(record, json.JSONDecodeError):
        return refused(f"each line must be one JSON object ({record.msg})")
    if not isinstance(record, dict):
        return refused("each record must be one JSON object")
    try:
        cells = _cells(list(record.values()), _places(where, record, columns))
    except SetupError as error:
        return refused(str(error))
    for column, cell in zip(columns, cells, strict=True):
        if isinstance(cell, list | dict):
            return refused(f"`{column.name}` must be text or a number")
    return Row(where, tuple(map(cell_text, cells)))


def _from_delimited(path: Path, text: str, columns: Sequence[Heading]) -> list[Row]:
    """The delimiter is the one that splits some early line into the wanted names, so nothing is guessed."""
    lines = list(io.StringIO(text))
    for start, line in enumerate(lines[:_HEADER_WITHIN_LINES]):
        for delimiter in _DELIMITERS:
            if _is_header((name.strip(' "\n') for name in line.split(delimiter)), columns):
                return _below_header(_records(path, lines, start, delimiter), columns)
    raise _no_header(path, columns, text.strip().partition("\n")[0])


def split_cells(lines: list[str], delimiter: str, padded: bool) -> "Reader":
    # Programs that write tabs often leave quotes as they are. Spreadsheets do not, and their quotes wrap whole cells.
    literal = delimiter == "\t" and re.search(_CELL_THAT_GOES_ON_AFTER_QUOTES, "".join(lines))
    quoting = csv.QUOTE_NONE if literal else csv.QUOTE_MINIMAL
    return csv.reader(lines, delimiter=delimiter, quoting=quoting, skipinitialspace=padded, strict=True)


def _records(path: Path, lines: list[str], start: int, delimiter: str) -> Iterator[_Record]:
    reader = split_cells(lines[start:], delimiter, padded=f"{delimiter} " in lines[start])
    where, width = f"{path}, line {start + 1}", 0
    try:
        for cells in reader:
            width = width or len(cells)
            if width == 1:  # with one column, a comma can only be part of the text
                cells = [delimiter.join(cells)]
            spare = any(cell.strip() for cell in cells[width:])
            yield where, cells, f"more cells than the header has; quote any text that holds {delimiter!r}" * spare
            where = f"{path}, line {start + reader.line_num + 1}"
    except csv.Error as error:
        raise SetupError(f'{where}: {error}; put the whole cell in quotes, and write a quote in it as ""') from error


def _from_workbook(path: Path, content: bytes, columns: Sequence[Heading]) -> list[Row]:
    """The one visible sheet that has the columns."""
    try:
        sheets = {sheet.name: _grid(sheet, layout) for sheet, layout in visible_sheets(content, _MOST_CELLS)}
    except TooManyCells as error:
        raise SetupError(f"{path}: {error}") from None
    except DAMAGE as error:
        raise SetupError(f"{path}: cannot be opened as a workbook ({error}); save it again as xlsx or CSV") from error
    tables: dict[str, list[Row]] = {}
    for name, grid in sheets.items():
        records = [(f"{path}, sheet {name}, row {number}", cells, "") for number, cells in enumerate(grid, 1)]
        if starts := [at for at, cells in enumerate(grid[:_HEADER_WITHIN_LINES]) if _is_header(cells, columns)]:
            tables[name] = _below_header(records[starts[0] :], columns)
    if len(rivals := [name for name, rows in tables.items() if rows]) > 1:
        raise SetupError(f"{path}: the sheets {', '.join(rivals)} all have the columns; hide all but one")
    if tables:
        return max(tables.values(), key=len)
    filled = (cells for grid in sheets.values() for cells in grid if any(cells))
    raise _no_header(path, columns, ", ".join(map(cell_text, next(filled, ["empty"]))))


def _grid(sheet: CalamineSheet, layout: Layout) -> Sequence[Sequence[object]]:
    """A cell that is merged downwards counts in each of its rows."""
    grid = [
        [_as_seen(value, layout.formats.get((row, column), "")) for column, value in enumerate(values)]
        for row, values in enumerate(sheet.to_python(skip_empty_area=False))
    ]
    for (top, left), (bottom, _) in layout.merged:
        for cells in grid[top + 1 : bottom + 1]:
            cells[left : left + 1] = grid[top][left : left + 1]
    return grid


def _as_seen(value: object, code: str) -> object:
    """But a day or a time is whole and in ISO's spelling, and a number that has lost digits must not hide that."""
    if isinstance(value, str) or (isinstance(value, int | float) and (not code or abs(value) >= 1e15)):
        return value
    return moment if isinstance(moment := as_moment(value, code), date | time) else shown(value, code)


def _below_header(records: Iterable[_Record], columns: Sequence[Heading]) -> list[Row]:
    """Files that were joined, and printed pages, have the header again."""
    (where, header, _), *body = records
    places, names = _places(where, header, columns), [*map(cell_text, header)]
    texts = ((where, [*map(cell_text, cells)], problem) for where, cells, problem in body)
    return [
        Row(where, tuple(str(cell or "") for cell in _cells(cells, places)), problem)
        for where, cells, problem in texts
        if any(cells) and (cells != names or len(names) == 1)
    ]
