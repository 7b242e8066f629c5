"""Which paragraphs are headings, whether the file marks them or only numbers them, and what each stands under."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from youju.knowledge.reading.blocks import TITLE, Block, Paragraph, ends_sentence, width

_HAN = "[一二三四五六七八九十百千零〇]+"
_ORDINAL = rf"第 ?(?:{_HAN}|\d+) ?"
_NO_UNIT = r"(?![\d天米克吨度]|个月| ?(?:[%倍元万℃]|小时|分钟|公[里斤]|[a-zA-Z]{1,2}(?![a-zA-Z])))"
_MARKS = {
    "part": rf"{_ORDINAL}(?:编|篇|部分)",
    "chapter": rf"{_ORDINAL}章|附[录件] ?(?:{_HAN}|[A-Z\d]+)?(?=[ ：:]|$)|附 ?则$",
    "section": rf"{_ORDINAL}节",
    "article": rf"{_ORDINAL}条(?!规定|所|的|第|[、，至和])",
    "question": r"(?:问题?|Q) ?\d* ?[：:.、]",
    "han": rf"{_HAN} ?[、.．]",
    "han_bracketed": rf"[（(]{_HAN}[）)]",
    "decimal_3": r"\d{1,2}(?:\.\d{1,2}){2,}(?![\d.])",
    "decimal_2": rf"[1-9]\d?\.\d{{1,2}}{_NO_UNIT}",
    "number": r"\d{1,3} ?(?:、|[.．](?!\d))",
    "item": r"[（(]?(?:\d{1,2}|[a-zA-Z])[）)]|[a-zA-Z][.、] |[①-⑳]|[•●○◆◇■□▪·※]|[-*] ",
}
_MARK = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _MARKS.items()))
_DIVISIONS = ("part", "chapter", "section")
CLAUSES = {"article", "question", "han", "decimal_2", "decimal_3"}
"""Marks that start a rule of its own. The others number the items of a list."""
_CONTENTS_LINE = re.compile(r"(?:[.·．] ?){5,} ?\d+$|…{2,} ?\d+$|^目 *录$")
_WIDEST_HEADING = 60
_WIDEST_TITLE = 80


def mark_of(text: str) -> tuple[str | None, str]:
    """The kind of number or bullet that the text starts with, and that mark as written."""
    found = _MARK.match(text)
    return (found.lastgroup, found[0]) if found else (None, "")


def is_contents_line(text: str) -> bool:
    return bool(_CONTENTS_LINE.search(text[-40:]))


def is_label(text: str, widest: int = _WIDEST_HEADING) -> bool:
    """Short, and no sentence."""
    return width(text) <= widest and not ends_sentence(text) and not re.search("[，。；;\n]|[：:、,]$", text)


@dataclass(frozen=True, slots=True)
class _Heading:
    paragraph: Paragraph
    kind: str | None


def under_headings(blocks: Sequence[Block], untitled: str) -> Iterator[tuple[tuple[str, ...], Block]]:
    """Each block that is no heading, with the title and headings above it. A heading over nothing is kept as text."""
    blocks = [block for block in blocks if not (isinstance(block, Paragraph) and is_contents_line(block.text))]
    title = untitled
    if first := _title(blocks):
        title, blocks = first.text, blocks[1:]
    above: list[_Heading] = []
    bare = False
    listing: str | None = None

    def names() -> tuple[str, ...]:
        return (title, *(heading.paragraph.text for heading in above))

    def as_text() -> tuple[tuple[str, ...], Block]:
        paragraph = replace(above.pop().paragraph, level=None)
        return names(), paragraph

    for index, block in enumerate(blocks):
        kind = mark_of(block.text)[0] if isinstance(block, Paragraph) and not block.verbatim else None
        heading = _as_heading(block, kind, listing, blocks[index + 1] if index + 1 < len(blocks) else None)
        depth = _depth(above, heading) if heading else _depth_of_text(above, kind)
        if bare and depth < len(above):
            yield as_text()
        del above[depth:]
        bare = heading is not None
        if heading:
            above.append(heading)
        else:
            yield names(), block
        listing = None if heading else "any" if block.text.endswith(("：", ":")) else kind
    if bare:
        yield as_text()


def _title(blocks: Sequence[Block]) -> Paragraph | None:
    if len(blocks) < 2 or not isinstance(first := blocks[0], Paragraph) or first.verbatim or first.place.row:
        return None
    if first.level == TITLE:
        return first
    if mark_of(first.text)[0] or not is_label(first.text, _WIDEST_TITLE):
        return None
    if first.level is None:
        return None if re.search(r"[：:]|(?<![\d.Vv])\d{1,3}(?![\d.])", first.text) else first
    peers = (block for block in blocks[1:] if isinstance(block, Paragraph) and block.level is not None)
    return None if any((peer.level or 0) <= first.level for peer in peers) else first


def _as_heading(block: Block, kind: str | None, listing: str | None, following: Block | None) -> _Heading | None:
    if not isinstance(block, Paragraph) or block.verbatim:
        return None
    if block.level is not None:
        return _Heading(block, kind)
    if not is_label(block.text) or following is None or kind in ("item", "question"):
        return None
    if kind in _DIVISIONS:
        return _Heading(block, kind)
    if kind is None and re.match(r"\d{1,2} [^\d ]", block.text) and mark_of(following.text)[0] == "decimal_2":
        return _Heading(block, "number")
    if kind is None:
        return _Heading(block, "bold") if block.bold or re.fullmatch("【[^】]+】", block.text) else None
    # The short items of a list look like headings, but follow a colon or each other.
    in_list = listing == "any" or (listing == kind and kind not in CLAUSES and not block.bold)
    states_a_value = re.search(r"[：:].*\d", block.text)
    return None if in_list or states_a_value or mark_of(following.text)[0] == kind else _Heading(block, kind)


def _depth(above: list[_Heading], new: _Heading) -> int:
    """How many of the open headings stay open."""
    return next((depth for depth, old in enumerate(above) if _closes(new, old)), len(above))


def _closes(new: _Heading, old: _Heading) -> bool:
    level, old_level = new.paragraph.level, old.paragraph.level
    if level is not None and old_level is not None:
        return level <= old_level
    if new.kind == old.kind:
        return old_level is None or new.kind != "number"
    if new.kind in _DIVISIONS:
        return _DIVISIONS.index(new.kind) < _DIVISIONS.index(old.kind) if old.kind in _DIVISIONS else old_level is None
    if level is not None:
        return old.kind not in _DIVISIONS or level <= 1
    return old.kind == "bold" and new.kind == "article"


def _depth_of_text(above: list[_Heading], kind: str | None) -> int:
    """Article 4 ends the heading of article 3, although it has no heading itself."""
    peers = (
        depth
        for depth, old in enumerate(above)
        if kind and old.kind == kind and (kind in CLAUSES or old.paragraph.level is None)
    )
    return next(peers, len(above))
