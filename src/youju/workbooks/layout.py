"""What calamine does not tell of an xlsx file: number formats, hidden columns, and its size before it is loaded."""

import posixpath
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from xml.parsers import expat
from zipfile import ZipFile

from youju.errors import YoujuError
from youju.workbooks.formats import BUILT_IN

_Attributes = dict[str, str]
_Cell = tuple[int, int]
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


class TooManyCells(YoujuError):
    def __init__(self, most: int) -> None:
        counted = "counting the empty ones above and left of its last values"
        super().__init__(f"has more than {most:,} cells, {counted}; split it into smaller files")


@dataclass(slots=True)
class Layout:
    formats: dict[_Cell, str] = field(default_factory=dict[_Cell, str])
    """By row and column from 0, for the cells that have one."""
    formulas: dict[_Cell, str] = field(default_factory=dict[_Cell, str])
    """The names of the cells whose formulas must have left a value."""
    hidden_columns: list[range] = field(default_factory=list[range])
    merged: Sequence[tuple[_Cell, _Cell]] = ()
    height: int = 0
    width: int = 0


class Layouts:
    def __init__(self, archive: ZipFile, most_cells: int) -> None:
        self._archive, self._most_cells = archive, most_cells
        self._cells = 0
        targets = {
            link["Id"]: posixpath.normpath(posixpath.join("/xl", link["Target"]))[1:]
            for name, link in self._elements("xl/_rels/workbook.xml.rels")
            if name == "Relationship"
        }
        self._parts = {
            sheet["name"]: targets[link]
            for name, sheet in self._elements("xl/workbook.xml")
            if name == "sheet"
            for key, link in sheet.items()
            if key.endswith(":id")
        }
        self._codes = self._format_codes() if "xl/styles.xml" in archive.namelist() else {}

    def _scan(self, part: str, visit: Callable[[str, _Attributes], None]) -> None:
        parser = expat.ParserCreate()
        parser.StartElementHandler = visit
        with self._archive.open(part) as file:
            parser.ParseFile(file)

    def _elements(self, part: str) -> list[tuple[str, _Attributes]]:
        found: list[tuple[str, _Attributes]] = []
        self._scan(part, lambda name, attributes: found.append((_local(name), attributes)))
        return found

    def _format_codes(self) -> dict[str, str]:
        """By the number of the cell's style."""
        known, styles, section = dict(BUILT_IN), list[int](), ""
        for name, attributes in self._elements("xl/styles.xml"):
            if name in ("numFmts", "cellStyleXfs", "cellXfs", "dxfs"):
                section = name
            elif (section, name) == ("numFmts", "numFmt"):
                known[int(attributes["numFmtId"])] = attributes["formatCode"]
            elif (section, name) == ("cellXfs", "xf"):
                styles.append(int(attributes.get("numFmtId", 0)))
        return {str(number): known[style] for number, style in enumerate(styles) if style in known}

    def of(self, sheet: str) -> Layout:
        layout, row, column, style = Layout(), -1, -1, "0"
        cell: _Attributes = {}

        def visit(name: str, attributes: _Attributes) -> None:
            nonlocal row, column, style, cell
            match _local(name) if ":" in name else name:
                case "c":
                    cell, place, style = attributes, attributes.get("r"), attributes.get("s", "0")
                    column = _column(place.rstrip("0123456789")) if place else column + 1
                    row = int(place.lstrip(_LETTERS)) - 1 if place else row
                case "f" if cell.get("t") not in ("str", "s", "inlineStr"):  # text may rightly come out empty
                    layout.formulas[row, column] = cell.get("r", f"row {row + 1}")
                case "v" | "is":
                    if style in self._codes:
                        layout.formats[row, column] = self._codes[style]
                    if row >= layout.height or column >= layout.width:
                        layout.height, layout.width = max(layout.height, row + 1), max(layout.width, column + 1)
                        # calamine sets memory aside for the whole rectangle, however little of it is filled.
                        if self._cells + layout.height * layout.width > self._most_cells:
                            raise TooManyCells(self._most_cells)
                case "row":
                    row, column = int(attributes.get("r", row + 2)) - 1, -1
                case "col" if attributes.get("hidden") in ("1", "true") and attributes.get("outlineLevel", "0") == "0":
                    layout.hidden_columns.append(range(int(attributes["min"]) - 1, int(attributes["max"])))
                case _:
                    pass

        self._scan(self._parts[sheet], visit)
        self._cells += layout.height * layout.width
        return layout


def _local(name: str) -> str:
    return name[name.find(":") + 1 :]


@lru_cache(maxsize=1024)
def _column(letters: str) -> int:
    number = 0
    for letter in letters:
        number = number * 26 + _LETTERS.index(letter) + 1
    return number - 1
