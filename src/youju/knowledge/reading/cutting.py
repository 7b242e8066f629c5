"""Blocks to passages of one rule or topic each."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from youju.knowledge.reading.blocks import SENTENCE_END, Block, Paragraph, Place, ends_sentence
from youju.knowledge.reading.outline import CLAUSES, is_label, mark_of, under_headings

LONGEST = 500
LONGEST_ROW = 1_000
SHORT_SECTION = 300
_LONGEST_LEAD_IN = 100
_REFERS_BACK = re.compile(r"但|其中|否则|前款|上述|以上|例如|(?:注|注意|备注|说明|答|答案|回答|A) ?\d* ?[：:]")
_CAPTION = re.compile(r"^(?:表|Table) ?\d[\d.-]*")
_INTRODUCES_A_TABLE = re.compile(rf"[：:]$|下表|如下|{_CAPTION.pattern}")
_BREAKS = (re.compile("\n"), SENTENCE_END, re.compile("[；;]"), re.compile(r"[，、]|,(?!\d)|\s"))


@dataclass(frozen=True, slots=True)
class Passage:
    text: str
    """As a person would read it, fit to be quoted in a reply."""
    headings: tuple[str, ...]
    """The document's title, or else the file's name without its ending, and the headings above the passage."""
    page: int | None = None
    """Only a PDF has pages. They count from 1, blank ones too."""
    sheet: str | None = None
    row: int | None = None
    """As a spreadsheet program numbers it."""
    question: str | None = None
    """Set for a row of a table of questions and answers; `text` is then the answer."""


def cut(blocks: Sequence[Block], untitled: str) -> Iterator[Passage]:
    for headings, section in groupby(under_headings(blocks, untitled), lambda pair: pair[0]):
        paragraphs: list[Paragraph] = []
        lead_in: tuple[str, ...] = ()
        for _, block in section:
            if isinstance(block, Paragraph):
                paragraphs.append(block)
                continue
            if paragraphs:
                lead_in = _take_lead_in(paragraphs)
                yield from _prose(paragraphs, headings)
                paragraphs = []
            for text in _pieces(block.text, LONGEST_ROW):
                yield _passage(text, (*headings, *lead_in, *block.captions), block.place, block.question)
        yield from _prose(paragraphs, headings)


def _take_lead_in(paragraphs: list[Paragraph]) -> tuple[str, ...]:
    """The words that introduce a table go with its rows. Alone, they would be found and answer nothing."""
    text = paragraphs[-1].text
    if len(text) > _LONGEST_LEAD_IN or not _INTRODUCES_A_TABLE.search(text):
        return ()
    if not re.search(r"\d|[。，；].", _CAPTION.sub("", text.removeprefix(mark_of(text)[1]))):
        paragraphs.pop()
    return (text.rstrip("：:。"),)


def _prose(paragraphs: list[Paragraph], headings: tuple[str, ...]) -> Iterator[Passage]:
    for rule in _rules(paragraphs, headed=len(headings) > 1):
        yield from _fitted(rule, headings)


def _passage(text: str, headings: tuple[str, ...], place: Place, question: str | None = None) -> Passage:
    return Passage(text, tuple(dict.fromkeys(headings)), place.page, place.sheet, place.row, question)


def _rules(section: list[Paragraph], headed: bool) -> Iterator[list[Paragraph]]:
    """The paragraphs that must be read together."""
    whole = headed and sum(len(paragraph.text) for paragraph in section) <= SHORT_SECTION
    rule: list[Paragraph] = []
    for paragraph in section:
        if rule and not _goes_on(rule, paragraph, whole):
            yield rule
            rule = []
        rule.append(paragraph)
    if rule:
        yield rule


def _goes_on(rule: list[Paragraph], paragraph: Paragraph, whole: bool) -> bool:
    first, last = rule[0].text, rule[-1].text
    opening, previous, kind = (mark_of(text)[0] for text in (first, last, paragraph.text))
    if paragraph.verbatim:
        return True
    if kind in CLAUSES:
        return kind != opening and (last.endswith(("：", ":")) or (kind == previous and kind != "article"))
    if whole or opening in CLAUSES or _REFERS_BACK.match(paragraph.text) or last.endswith(("：", ":", "？", "?")):
        return True
    if kind is None:
        return not ends_sentence(last) and is_label(last, 30) and not re.search(r"\d", last) and len(rule) == 1
    # An item stands alone only as one of a run of whole sentences that nothing introduces.
    if kind == opening:
        return (not ends_sentence(last) and len(last) < 16) or last.endswith(("；", ";"))
    return opening is not None or previous is not None or not ends_sentence(last)


def _fitted(rule: list[Paragraph], headings: tuple[str, ...]) -> Iterator[Passage]:
    """A rule in passages that are short enough and each in one place. The later ones name what they continue."""
    opening = rule[0].text
    introduces = opening.endswith(("：", ":", "？", "?")) and len(opening) <= _LONGEST_LEAD_IN
    kind, mark = mark_of(opening)
    continued = (*headings, opening) if introduces else (*headings, mark) if kind in CLAUSES else headings
    for place, paragraphs in groupby(rule, lambda paragraph: paragraph.place):
        for text in _pieces("\n".join(paragraph.text for paragraph in paragraphs), LONGEST):
            yield _passage(text, headings, place)
            headings = continued


def _pieces(text: str, longest: int) -> Iterator[str]:
    """Cut at a paragraph's end, or failing that a sentence's, a clause's or a word's."""
    start = 0
    while len(text) - start > longest:
        window = (start + longest // 5, start + longest)
        ends = ([found.end() for found in pattern.finditer(text, *window)] for pattern in _BREAKS)
        end = next((found[-1] for found in ends if found), start + longest)
        if piece := text[start:end].strip():
            yield piece
        start = end
    if piece := text[start:].strip():
        yield piece
