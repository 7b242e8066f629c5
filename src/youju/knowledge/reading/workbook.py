"""The visible sheets of an xlsx file, with each cell as the sheet shows it."""

import re
from collections.abc import Iterator

from python_calamine import CalamineSheet, CellError

from youju.knowledge.reading.blocks import Block, Place, tidy
from youju.knowledge.reading.grids import Row, merge, read_grid
from youju.knowledge.reading.refusals import MOST_CELLS, Unreadable, damaged
from youju.workbooks import DAMAGE, visible_sheets
from youju.workbooks.formats import shown
from youju.workbooks.layout import Layout, TooManyCells

_UNNAMED = re.compile(r"(?i)(?:sheet|工作表) ?\d*")


def read_workbook(content: bytes) -> Iterator[Block]:
    try:
        for sheet, layout in visible_sheets(content, MOST_CELLS):
            yield from read_grid(_rows(sheet, layout), () if _UNNAMED.fullmatch(sheet.name) else (sheet.name,))
    except TooManyCells as error:
        raise Unreadable("file_too_large", str(error)) from None
    except DAMAGE as error:
        raise damaged("workbook") from error


def _rows(sheet: CalamineSheet, layout: Layout) -> list[Row]:
    def text(value: object, row: int, column: int) -> str:
        if isinstance(value, str):
            return value and tidy(value)
        return value.value if isinstance(value, CellError) else shown(value, layout.formats.get((row, column), ""))

    name = sheet.name
    rows = [
        Row([text(value, row, column) for column, value in enumerate(values)], Place(sheet=name, row=row + 1))
        for row, values in enumerate(sheet.to_python(skip_empty_area=False, preserve_errors=True))
    ]
    for (row, column), cell in layout.formulas.items():
        if row >= len(rows) or not rows[row].at(column):
            fix = "open the file in a spreadsheet program and save it, which calculates it"
            raise Unreadable("file_damaged", f"the formula in {cell} of sheet {name} has no saved value; {fix}")
    for (top, left), (bottom, right) in layout.merged:
        merge(rows, top, left, bottom, right)
    hidden = [column for column in range(layout.width) if any(column in span for span in layout.hidden_columns)]
    for row in rows if hidden else ():
        for column in hidden:
            if column < len(row.cells) and not {column, column + 1} & row.from_left:
                row.cells[column] = ""
    return rows
