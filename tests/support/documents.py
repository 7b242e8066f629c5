"""Documents built in memory."""

import io
import zipfile

import docx
import openpyxl
from PIL import Image, ImageDraw
from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfgen.canvas import Canvas

FONT = "STSong-Light"
pdfmetrics.registerFont(UnicodeCIDFont(FONT))


def pdf(*pages, password=None, owner_password=None) -> bytes:
    """A page is text, wrapped at 36 characters ("" is a blank page), or a function that draws, such as `scan`."""
    file = io.BytesIO()
    locked = password or owner_password
    canvas = Canvas(file, encrypt=StandardEncryption(password or "", owner_password, canCopy=0) if locked else None)
    for page in pages:
        canvas.setFont(FONT, 12)
        if callable(page):
            page(canvas)
        else:
            write(canvas, page)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def write(canvas, text, top=760, left=72, wrap=36):
    lines = [line[start : start + wrap] for line in text.split("\n") for start in range(0, len(line) or 1, wrap)]
    for number, line in enumerate(lines):
        canvas.drawString(left, top - 18 * number, line)


def scan(canvas, lines=40):
    """A page that is a picture of writing."""
    picture = Image.new("L", (600, 840), "white")
    for line in range(lines):
        ImageDraw.Draw(picture).text((60, 60 + 18 * line), "Words that only a person can read. " * 2, font_size=14)
    canvas.drawImage(ImageReader(picture), 0, 0, 595, 842)


def word(*parts) -> bytes:
    """A part is a paragraph ("# " and "## " make headings), a table as rows, or a function of the document."""
    document = docx.Document()
    for part in parts:
        if callable(part):
            part(document)
        elif isinstance(part, list):
            table = document.add_table(len(part), len(part[0]))
            for row, texts in zip(table.rows, part, strict=True):
                for cell, text in zip(row.cells, texts, strict=True):
                    cell.text = text
        elif part.startswith("#"):
            marks, text = part.split(" ", 1)
            document.add_heading(text, len(marks))
        else:
            document.add_paragraph(part)
    return _saved(document)


def workbook(sheets, merged=(), hidden=(), formats=None) -> bytes:
    """`sheets` maps names to rows. `merged` ("A2:A3") and `formats` ({"C2": "0%"}) apply to the first sheet."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    for cells in merged:
        book.worksheets[0].merge_cells(cells)
    for cell, code in (formats or {}).items():
        book.worksheets[0][cell].number_format = code
    return _saved(book)


def locked_office_file() -> bytes:
    """The signature and the stream's name by which an Office file with a password is known; not a whole one."""
    return bytes.fromhex("d0cf11e0a1b11ae1").ljust(1024, b"\0") + "EncryptedPackage".encode("utf-16-le").ljust(512)


def repacked(content: bytes, part: str, change) -> bytes:
    """An Office file with one part's bytes passed through `change`."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == part else old.read(name))
    return file.getvalue()


def _saved(document) -> bytes:
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()
