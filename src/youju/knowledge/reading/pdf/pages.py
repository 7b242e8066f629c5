"""What is drawn on each page. Only this file and `pictures.py` call PDFium. Lengths are points from the top left."""

import ctypes
import math
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from youju.knowledge.reading.pdf.pictures import ink_of
from youju.knowledge.reading.refusals import MOST_CHARACTERS, MOST_PAGES, damaged, encrypted, keep_within

_PDFIUM = threading.Lock()
"""PDFium is not thread-safe, not even for different documents. So everything is also closed while this is held."""
_THINNEST_BOX = 3
_FEW_CHARACTERS = 200
_PATHS_OF_OUTLINED_TEXT = 200
T = TypeVar("T")


class Glyph(NamedTuple):
    text: str
    left: float
    right: float
    middle: float
    size: float
    gap: str
    """What PDFium finds before it: "" for nothing, " " for a space, and "?" for room that may be one."""


class Stroke(NamedTuple):
    """A level or upright line."""

    at: float
    start: float
    end: float


@dataclass(frozen=True, slots=True)
class Page:
    number: int
    height: float
    glyphs: list[Glyph]
    level: list[Stroke]
    upright: list[Stroke]
    pictured: float
    """The share of the page that pictures cover."""
    writing: float | None
    """For pictures with next to no text: the share of the page's height that looks like writing; None if blank."""
    garbled: bool


def read_pages(content: bytes, digest: Callable[[Page], T]) -> list[T]:
    """Each page is digested at once, since its glyphs take much memory."""
    try:
        with _PDFIUM, closing(pdfium.PdfDocument(content)) as document:
            keep_within(MOST_PAGES, len(document), "pages")
            digested: list[T] = []
            characters = 0
            for index in range(len(document)):
                with closing(document[index]) as page, closing(page.get_textpage()) as text:
                    characters += text.count_chars()
                    keep_within(MOST_CHARACTERS, characters, "characters")
                    digested.append(digest(_page(index + 1, page, text)))
            return digested
    except pdfium.PdfiumError as error:
        locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise (encrypted() if locked else damaged("PDF")) from error


def _page(number: int, page: pdfium.PdfPage, text: pdfium.PdfTextPage) -> Page:
    count = text.count_chars()
    sample = [at for at in range(0, count, count // 40 + 1) if raw.FPDFText_GetUnicode(text, at) > 32]
    # The page is turned so that most of its text runs from left to right.
    turns = Counter(round(_slant(text, at)[0] / 90) % 4 for at in sample).most_common(1)
    angle = 90 * turns[0][0] if turns else 0
    upright = pdfium.PdfMatrix().rotate(angle).scale(1, -1)
    left, top, right, bottom = upright.on_rect(*page.get_bbox())
    upright = upright.translate(-left, -top)
    glyphs = list(_glyphs(text, count, upright, angle))
    lines: tuple[list[Stroke], list[Stroke]] = ([], [])
    area = segments = 0.0
    for kind, item, matrix in _drawings(page, upright):
        if kind == raw.FPDF_PAGEOBJ_IMAGE:
            x0, y0, x1, y1 = _bounds(item, matrix)
            area += (x1 - x0) * (y1 - y0)
        else:
            segments += raw.FPDFPath_CountSegments(item)
            _add_strokes(item, matrix, *lines)
    pictured = area / max((right - left) * (bottom - top), 1)
    if not glyphs and segments > _PATHS_OF_OUTLINED_TEXT:
        pictured = 1.0
    writing = ink_of(page) if pictured > 0.1 and len(glyphs) < _FEW_CHARACTERS else None
    unmapped = sum(raw.FPDFText_HasUnicodeMapError(text, at) == 1 for at in sample)
    unmapped += sum(0xE000 <= raw.FPDFText_GetUnicode(text, at) < 0xF000 for at in sample)
    garbled = len(sample) > 10 and unmapped > len(sample) / 2
    return Page(number, bottom - top, glyphs, *lines, pictured, writing, garbled)


def _slant(text: pdfium.PdfTextPage, at: int) -> tuple[float, float]:
    """A character's angle in degrees, and its size on the page."""
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(text, at, matrix)
    size = raw.FPDFText_GetFontSize(text, at) * math.hypot(matrix.c, matrix.d)
    return math.degrees(math.atan2(matrix.b, matrix.a)), abs(size)


def _glyphs(text: pdfium.PdfTextPage, count: int, upright: pdfium.PdfMatrix, angle: int) -> Iterator[Glyph]:
    a, b, c, d, e, f = upright.get()
    handle, box, gap = text.raw, raw.FS_RECTF(), ""
    height, size, is_watermark, x, y = 0.0, 0.0, False, 0.0, 0.0
    for at in range(count):
        code = raw.FPDFText_GetUnicode(handle, at)
        if code in (10, 13, 32, 160, 0x3000):
            gap = " " if gap == " " or not raw.FPDFText_IsGenerated(handle, at) else "?"
            continue
        raw.FPDFText_GetLooseCharBox(handle, at, box)
        x0, y0, x1, y1 = box.left, box.bottom, box.right, box.top
        # Asking for the font is slow, so it waits for a sign of another: a jump, or a new height.
        if is_watermark or abs(x0 - x) + 4 * abs(y0 - y) > 2 * size or abs(y1 - y0 - height) > 0.2 * height:
            height, (slant, size) = y1 - y0, _slant(text, at)
            is_watermark = 15 < (slant - angle) % 90 < 75
        x, y = x0, y0
        if not is_watermark and 0 < code <= 0x10FFFF:
            left, right = a * x0 + c * y0 + e, a * x1 + c * y1 + e
            if left > right:
                left, right = right, left
            middle = (b * (x0 + x1) + d * (y0 + y1)) / 2 + f
            character = "-" if code == 2 else chr(code)  # PDFium's mark for a hyphen that ends a line
            yield Glyph(character, left, right, middle, size or 1, gap)
            gap = ""


def _drawings(
    parent: Any, matrix: pdfium.PdfMatrix, is_form: bool = False
) -> Iterator[tuple[int, Any, pdfium.PdfMatrix]]:
    count = raw.FPDFFormObj_CountObjects if is_form else raw.FPDFPage_CountObjects
    get = raw.FPDFFormObj_GetObject if is_form else raw.FPDFPage_GetObject
    for index in range(count(parent)):
        item = get(parent, index)
        kind = raw.FPDFPageObj_GetType(item)
        if kind == raw.FPDF_PAGEOBJ_FORM:
            yield from _drawings(item, _matrix(item).multiply(matrix), is_form=True)
        elif kind in (raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_IMAGE):
            yield kind, item, matrix


def _matrix(item: Any) -> pdfium.PdfMatrix:
    matrix = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(item, matrix)
    return pdfium.PdfMatrix.from_raw(matrix)


def _bounds(item: Any, matrix: pdfium.PdfMatrix) -> tuple[float, float, float, float]:
    sides = [ctypes.c_float() for _ in range(4)]
    raw.FPDFPageObj_GetBounds(item, *sides)
    return matrix.on_rect(*(side.value for side in sides))


def _add_strokes(path: Any, matrix: pdfium.PdfMatrix, level: list[Stroke], upright: list[Stroke]) -> None:
    """Borders are drawn as lines, or as thin filled boxes."""
    filled, stroked = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(path, filled, stroked)
    for points in _figures(path, _matrix(path).multiply(matrix)):
        xs, ys = zip(*points, strict=True)
        sides = pairwise(points) if stroked.value else [((min(xs), min(ys)), (max(xs), max(ys)))]
        for (x0, y0), (x1, y1) in sides:
            if abs(y1 - y0) < _THINNEST_BOX < abs(x1 - x0):
                level.append(Stroke((y0 + y1) / 2, min(x0, x1), max(x0, x1)))
            elif abs(x1 - x0) < _THINNEST_BOX < abs(y1 - y0):
                upright.append(Stroke((x0 + x1) / 2, min(y0, y1), max(y0, y1)))


def _figures(path: Any, matrix: pdfium.PdfMatrix) -> list[list[tuple[float, float]]]:
    """The corners of each part of a path; none if it has curves."""
    figures: list[list[tuple[float, float]]] = []
    x, y = ctypes.c_float(), ctypes.c_float()
    for index in range(raw.FPDFPath_CountSegments(path)):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        kind = raw.FPDFPathSegment_GetType(segment)
        if kind == raw.FPDF_SEGMENT_BEZIERTO:
            return []
        if kind == raw.FPDF_SEGMENT_MOVETO or not figures:
            figures.append([])
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        figures[-1].append(matrix.on_point(x.value, y.value))
    return figures
