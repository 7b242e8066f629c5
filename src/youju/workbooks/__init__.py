"""The sheets of a workbook that its user sees."""

import io
import zlib
from collections.abc import Iterator
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    MergedCellsNotSupported,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from youju.workbooks.layout import Layout, Layouts

DAMAGE = (CalamineError, ExpatError, BadZipFile, zlib.error, LookupError, ValueError)
_ENDINGS = {".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"}
_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_workbook(ending: str, content: bytes) -> bool:
    return ending.lower() in _ENDINGS or content.startswith((_ZIP, _OLE))


def visible_sheets(content: bytes, most_cells: int) -> Iterator[tuple[CalamineSheet, Layout]]:
    """Raises TooManyCells, or one of DAMAGE. Only xlsx and xlsm tell of their formats."""
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    archive = ZipFile(io.BytesIO(content)) if content.startswith(_ZIP) else None
    layouts = Layouts(archive, most_cells) if archive and "xl/workbook.xml" in archive.namelist() else None
    for about in book.sheets_metadata:
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
            layout = layouts.of(about.name) if layouts else Layout()
            try:
                sheet = book.get_sheet_by_name(about.name, load_merged_cells=True)
                layout.merged = sheet.merged_cell_ranges or ()
            except MergedCellsNotSupported:  # in ods and xlsb
                sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
            yield sheet, layout
