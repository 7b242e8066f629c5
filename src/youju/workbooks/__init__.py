"""The sheets of a workbook that its user sees."""

import io
import zlib
from collections.abc import Iterator
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from youju.workbooks.layout import Layout, Layouts

DAMAGE = (CalamineError, ExpatError, BadZipFile, zlib.error, LookupError, ValueError)


def visible_sheets(content: bytes, most_cells: int) -> Iterator[tuple[CalamineSheet, Layout]]:
    """Raises TooManyCells, or one of DAMAGE. Only xlsx and xlsm have layouts; the other kinds' are empty."""
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    archive = ZipFile(io.BytesIO(content)) if content.startswith(b"PK") else None
    layouts = Layouts(archive, most_cells) if archive and "xl/workbook.xml" in archive.namelist() else None
    for about in book.sheets_metadata:
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
            layout = layouts.of(about.name) if layouts else Layout()
            yield book.get_sheet_by_name(about.name, load_merged_cells=True), layout
