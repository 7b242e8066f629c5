"""Users' tables, as JSON Lines, CSV, TSV or a workbook, read as people save them."""

import csv
import io
import json
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from python_calamine import CalamineError, CalamineWorkbook

from youju.errors import SetupError
from youju.files import read_text

if TYPE_CHECKING:
    from _csv import Reader

_WORKBOOKS = {".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"}
_JSON_LINES = {".jsonl", ".ndjson", ".json"}
_DELIMITERS = ",\t;|"
_HEADER_WITHIN_LINES = 20
_CELL_THAT_GOES_ON_AFTER_QUOTES = r'[\t\n]"[^"\t\n]+"[^"\t\n]'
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

    def among(self, names: Sequence[str]) -> str | None:
        return next((name for name in _names([self.name, *self.others]) if name in names), None)

    def __str__(self) -> str:
        return f"`{self.name}`" + (f" (or {', '.join(self.others)})" if self.others else "")


def read_table(path: Path, columns: Sequence[str | Heading], *, lenient: bool = False) -> list[Row]:
    """The named columns of every row that is not wholly empty. Titles above the header are passed over.

    If `lenient`, a row that is misshapen by itself is given with its `problem`, and does not stop the others.
    """
    rows = _rows(path, [Heading(column) if isinstance(column, str) else column for column in columns])
    if not lenient and (bad := next((row for row in rows if row.problem), None)):
        raise SetupError(f"{bad.where}: {bad.problem}")
    return rows


def _rows(path: Path, columns: Sequence[Heading]) -> list[Row]:
    if path.suffix.lower() in _WORKBOOKS:
        return _from_workbook(path, columns)
    text = read_text(path)
    if not text.strip():
        raise SetupError(f"{path}: the file is empty")
    if path.suffix.lower() in _JSON_LINES or text.lstrip().startswith("{"):
        return list(_from_json_lines(path, text, columns))
    return _from_delimited(path, text, columns)


def cell_text(cell: object) -> str:
    """Spreadsheets hold 12 as 12.0."""
    whole = int(cell) if isinstance(cell, float) and cell.is_integer() else cell
    return "" if cell is None else str(whole).strip()


def _names(header: Iterable[object]) -> list[str]:
    return [unicodedata.normalize("NFKC", cell_text(cell)).casefold() for cell in header]


def _is_header(cells: Iterable[object], columns: Sequence[Heading]) -> bool:
    names = _names(cells)
    return all(column.optional or column.among(names) for column in columns)


def _places(where: str, header: Iterable[object], columns: Sequence[Heading]) -> list[int | None]:
    names = _names(header)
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


def _from_json_lines(path: Path, text: str, columns: Sequence[Heading]) -> Iterator[Row]:
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        where = f"{path}, line {number}"
        try:
            yield Row(where, _from_json(where, line, columns))
        except SetupError as error:
            yield Row(where, ("",) * len(columns), str(error).removeprefix(f"{where}: "))


def _from_json(where: str, line: str, columns: Sequence[Heading]) -> tuple[str, ...]:
    try:
        record = json.loads(line)
    except json.JSONDecodeError as error:
        raise SetupError(f"{where}: each line must be one JSON object ({error.msg})") from error
    if not isinstance(record, dict):
        raise SetupError(f"{where}: each line must be one JSON object")
    cells = _cells(list(record.values()), _places(where, record, columns))
    for column, cell in zip(columns, cells, strict=True):
        if isinstance(cell, list | dict):
            raise SetupError(f"{where}: `{column.name}` must be text or a number")
    return tuple(map(cell_text, cells))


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


def _from_workbook(path: Path, columns: Sequence[Heading]) -> list[Row]:
    """The first sheet that has the columns."""
    try:
        with path.open("rb") as file:
            book = CalamineWorkbook.from_filelike(file)
        sheets = {
            name: book.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False)
            for name in book.sheet_names
        }
    except OSError as error:
        raise SetupError(f"{path}: {error.strerror}") from error
    except CalamineError as error:
        raise SetupError(f"{path}: cannot be opened as a workbook ({error}); save it again as xlsx or CSV") from error
    for name, grid in sheets.items():
        records = [(f"{path}, sheet {name}, row {number}", cells, "") for number, cells in enumerate(grid, 1)]
        for start, cells in enumerate(grid[:_HEADER_WITHIN_LINES]):
            if _is_header(cells, columns):
                return _below_header(records[start:], columns)
    filled = (cells for grid in sheets.values() for cells in grid if any(cells))
    raise _no_header(path, columns, ", ".join(map(cell_text, next(filled, ["empty"]))))


def _below_header(records: Iterable[_Record], columns: Sequence[Heading]) -> list[Row]:
    (where, header, _), *body = records
    places = _places(where, header, columns)
    return [
        Row(where, tuple(map(cell_text, _cells(cells, places))), problem)
        for where, cells, problem in body
        if any(map(cell_text, cells))
    ]
