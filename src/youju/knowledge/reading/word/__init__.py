"""A Word document as it would print with every change accepted. python-docx's own `text` leaves too much out."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import cast
from xml.etree.ElementTree import Element

from docx.opc.exceptions import OpcError
from docx.opc.package import OpcPackage
from docx.opc.part import Part, XmlPart
from docx.oxml.parser import parse_xml

from youju.knowledge.reading.blocks import NOWHERE, TITLE, Block, Paragraph, tidy
from youju.knowledge.reading.grids import Row, read_grid
from youju.knowledge.reading.outline import is_label
from youju.knowledge.reading.plain import unwrapped
from youju.knowledge.reading.refusals import Unreadable, damaged
from youju.knowledge.reading.word.markup import Styles, W, find, is_on, value
from youju.knowledge.reading.word.numbering import Numbering

_DRAWING = "{http://schemas.openxmlformats.org/drawingml/2006/main}"
_DIAGRAM_DATA = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}dm"
_NOT_SHOWN = {"del", "moveFrom", "pPr", "rPr", "sdtPr", "rt", "Fallback"}
_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_MOST_COLUMNS = 64


def read_word(content: bytes) -> list[Block]:
    try:
        main = OpcPackage.open(io.BytesIO(content)).main_document_part
        body = find(_root(main), "body")
        if body is None:
            raise damaged("Word document")
        blocks = list(_Document(main).blocks(body))
    except (OpcError, AttributeError, KeyError, OverflowError, RecursionError, ValueError, SyntaxError) as error:
        raise damaged("Word document") from error
    if not blocks and any(relation.reltype.endswith("/image") for relation in main.rels.values()):
        raise Unreadable("file_scanned", "holds only pictures; send the original document, or run OCR on it first")
    return blocks


def _root(part: Part) -> Element:
    return cast(Element, part.element if isinstance(part, XmlPart) else parse_xml(part.blob))


def _name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def _within(parent: Element, *names: str) -> Iterator[Element]:
    """The children of these names, looking through content controls, insertions and other wrappers."""
    for child in parent:
        if _name(child) in names:
            yield child
        elif _is_shown(child):
            yield from _within(child, *names)


def _is_shown(element: Element) -> bool:
    name = _name(element)
    if name == "sdt":
        return not is_on(value(element, "sdtPr/showingPlcHdr"))
    return name not in _NOT_SHOWN


@dataclass(slots=True)
class _Content:
    """What one paragraph holds."""

    text: str = ""
    all_bold: bool = True
    boxes: list[Block] = field(default_factory=list[Block])


class _Document:
    def __init__(self, main: Part) -> None:
        self._main = main
        self._styles = Styles(self._part("styles"))
        self._numbering = Numbering(self._part("numbering"), self._styles)
        self._notes = {
            (f"{kind}Reference", note.get(W + "id")): note
            for kind in ("footnote", "endnote")
            if (notes := self._part(f"{kind}s")) is not None
            for note in notes
        }

    def _part(self, kind: str) -> Element | None:
        related = (found for found in self._main.rels.values() if found.reltype.endswith(f"/{kind}"))
        return next((_root(found.target_part) for found in related), None)

    def blocks(self, parent: Element) -> Iterator[Block]:
        content = _Content()
        for element in _within(parent, "p", "tbl", "altChunk"):
            match _name(element):
                case "p":
                    self._gather(element, content)
                    # A paragraph whose end is deleted runs on into the next.
                    if find(element, "pPr/rPr/del") is None and find(element, "pPr/rPr/moveFrom") is None:
                        yield from self._paragraph(element, content)
                        content = _Content()
                case "tbl":
                    yield from self._table(element)
                case _:
                    fix = "open it in Word and save it again"
                    raise Unreadable("file_unsupported", f"embeds text in another format; {fix}")
        yield from map(Paragraph, unwrapped(content.text.split("\n"), None))

    def _gather(self, parent: Element, content: _Content) -> None:
        for element in _within(parent, "r"):
            formats = find(element, "rPr")
            on = set() if formats is None else {_name(it) for it in formats if is_on(it.get(W + "val", "true"))}
            if on & {"vanish", "strike", "dstrike"}:
                continue
            text = self._run(element, content)
            content.text += text.translate(_RAISED) if value(formats, "vertAlign") == "superscript" else text
            content.all_bold &= "b" in on or not text.strip()

    def _run(self, run: Element, content: _Content) -> str:
        text = ""
        names = ("t", "sym", "txbxContent", "relIds", "footnoteReference", "endnoteReference", *_CHARACTERS)
        for element in _within(run, *names):
            match name := _name(element):
                case "t":
                    text += element.text or ""
                case "sym":
                    text += chr(int(element.get(W + "char", "20"), 16))
                case "txbxContent":
                    content.boxes += self.blocks(element)
                case "relIds":  # SmartArt
                    shapes = _root(self._main.related_parts[element.get(_DIAGRAM_DATA, "")]).iter(_DRAWING + "p")
                    labels = ("".join(piece.text or "" for piece in shape.iter(_DRAWING + "t")) for shape in shapes)
                    content.boxes += map(Paragraph, unwrapped(list(labels), None))
                case "footnoteReference" | "endnoteReference":
                    if (note := self._notes.pop((name, element.get(W + "id")), None)) is not None:
                        content.boxes.append(Paragraph("注：" + " ".join(block.text for block in self.blocks(note))))
                case _:
                    text += _CHARACTERS[name]
        return text

    def _paragraph(self, element: Element, content: _Content) -> Iterator[Block]:
        mark = self._numbering.next_mark(element)
        styles = [(value(style, "name") or "").lower() for style in self._styles.of(element)]
        if content.text.strip() and not any(re.fullmatch(r"toc \d", style) for style in styles):
            level = self._level(element, styles)
            text = f"{mark} {content.text.strip()}"
            if level is not None and is_label(joined := tidy(text.replace("\n", " ")), 120):
                yield Paragraph(joined, level=level)
            else:
                yield from (Paragraph(line, bold=content.all_bold) for line in unwrapped(text.split("\n"), None))
        yield from content.boxes

    def _level(self, paragraph: Element, styles: list[str]) -> int | None:
        if "title" in styles[:1]:
            return TITLE
        if (outline := self._styles.setting(paragraph, "pPr/outlineLvl")) is not None:
            return int(outline) + 1 if int(outline) < 9 else None
        return next((int(style[-1]) for style in styles if re.fullmatch(r"heading \d", style)), None)

    def _table(self, table: Element) -> Iterator[Block]:
        lines = [line for line in _within(table, "tr") if find(line, "trPr/del") is None]
        cells = [list(_within(line, "tc")) for line in lines]
        if all(len(line) == 1 for line in cells):  # a frame around ordinary text
            return (block for line in cells for block in self.blocks(line[0]))
        rows: list[Row] = []
        for line, its_cells in zip(lines, cells, strict=True):
            row = Row([""] * min(int(value(line, "trPr/gridBefore") or 0), _MOST_COLUMNS), NOWHERE)
            for cell in its_cells:
                self._add(cell, row, rows[-1] if rows else None)
            rows.append(row)
        return read_grid(rows)

    def _add(self, cell: Element, row: Row, above: Row | None) -> None:
        start = len(row.cells)
        columns = range(start, start + min(int(value(cell, "tcPr/gridSpan") or 1), _MOST_COLUMNS))
        text = "\n".join(block.text for block in self.blocks(cell))
        if above and value(cell, "tcPr/vMerge") in ("true", "continue"):
            text = above.at(start)
            row.from_above.update(columns)
        elif start and value(cell, "tcPr/hMerge") in ("true", "continue"):
            text = row.cells[-1]
            row.from_left.add(start)
        row.cells += [text] * len(columns)
        row.from_left.update(columns[1:])
