"""Markdown, as the text that it shows."""

import html
import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from youju.knowledge.reading.blocks import NOWHERE, TITLE, Block, Paragraph, tidy
from youju.knowledge.reading.grids import Row, merge, read_grid
from youju.knowledge.reading.plain import text_of, unwrapped, wrapped_at

_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n([\w-]+ ?:.*?)\n(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
_HTML_TAGS = "a|b|i|u|p|em|br|hr|div|span|font|img|sub|sup|strong|center|details|summary|ul|ol|li|h[1-6]|kbd|mark|code"
_TAG = re.compile(rf"(?is)<!--.*?(?:-->|\Z)|</?(?:{_HTML_TAGS})\b[^<>]*>")
_HTML_TABLE = re.compile(r"(?is)(<table\b.*?(?:</table>|\Z))")


def read_markdown(content: bytes) -> Iterator[Block]:
    text = text_of(content)
    if front := _FRONT_MATTER.match(text):
        text = text[front.end() :]
        if title := re.search(r"(?m)^title ?: *(\S.*)", front[1]):
            yield Paragraph(tidy(title[1]).strip("\"'"), level=TITLE)
    tree = SyntaxTreeNode(MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(text))
    yield from _blocks(tree)


def _blocks(parent: SyntaxTreeNode) -> Iterator[Block]:
    for node in parent.children:
        match node.type:
            case "heading":
                if text := tidy(_shown(node).replace("\n", " ")):
                    yield Paragraph(text, level=int(node.tag[1]))
            case "paragraph":
                yield from _paragraphs(_shown(node), node.children[0].content)
            case "fence" | "code_block":
                if node.content.strip():
                    yield Paragraph(node.content.strip("\n"), verbatim=True)
            case "bullet_list" | "ordered_list":
                yield from _items(node)
            case "table":
                lines = [line for part in node.children for line in part.children]
                rows = [Row([tidy(_shown(cell)) for cell in line.children], NOWHERE) for line in lines]
                yield from read_grid(rows, headed=any(rows[0].cells))
            case "html_block":
                for index, part in enumerate(_HTML_TABLE.split(_without_tags(node.content))):
                    yield from _html_table(part) if index % 2 else _paragraphs(html.unescape(part), "")
            case _:
                yield from _blocks(node)


def _paragraphs(text: str, source: str) -> Iterator[Paragraph]:
    lines = text.split("\n")
    bold = {tidy(found) for found in re.findall(r"(?m)^\*\*([^*]+)\*\*$", source)}
    for paragraph in unwrapped(lines, wrapped_at(lines)):
        # People leave out the space after #, although CommonMark needs it.
        if heading := re.fullmatch(r"(#{1,6})([^\x00-\x7f][^#。]*)", paragraph):
            yield Paragraph(heading[2], level=len(heading[1]))
        else:
            yield Paragraph(paragraph, bold=paragraph in bold)


def _items(node: SyntaxTreeNode) -> Iterator[Block]:
    for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
        mark = f"{number}." if node.type == "ordered_list" else "•"
        for index, block in enumerate(_blocks(item)):
            starts = index == 0 and isinstance(block, Paragraph) and not block.verbatim
            yield Paragraph(f"{mark} {block.text}") if starts else block


def _shown(node: SyntaxTreeNode) -> str:
    match node.type:
        case "text":  # CommonMark does not close bold between Chinese punctuation and a character
            return re.sub(r"\*\*(.+?)\*\*", r"\1", node.content)
        case "code_inline":
            return node.content
        case "softbreak" | "hardbreak":
            return "\n"
        case "html_inline":
            return _without_tags(node.content)
        case "s":
            return ""
        case _:
            text = "".join(map(_shown, node.children))
            address = str(node.attrs.get("href", "")) if node.type == "link" else ""
            return f"{text} ({address})" if address.startswith("http") and not text.startswith("http") else text


def _without_tags(markup: str) -> str:
    return _TAG.sub(lambda tag: "\n" if re.match(r"(?i)<(?:br|/p|/li|/div|/h\d)\b", tag[0]) else "", markup)


def _html_table(markup: str) -> Iterator[Block]:
    """Tables with merged cells are written in HTML, since Markdown has none."""
    lines = [re.findall(r"(?is)<t[dh]\b([^<>]*)>([^<]*(?:<(?!/?t[dhr]\b|/t)[^<]*)*)", line) for line in _rows(markup)]
    columns = max((sum(_span(attributes, "col") for attributes, _ in line) for line in lines), default=0)
    rows = [Row([""] * columns, NOWHERE) for _ in lines]
    for index, (row, line) in enumerate(zip(rows, lines, strict=True)):
        column = 0
        for attributes, text in line:
            while column in row.from_above:
                column += 1
            right = column + _span(attributes, "col") - 1
            for short in rows if right >= len(row.cells) else ():
                short.cells += [""] * (right + 1 - len(short.cells))
            row.cells[column] = tidy(html.unescape(text))
            merge(rows, index, column, index + _span(attributes, "row") - 1, right)
            column = right + 1
    caption = re.findall(r"(?is)<caption[^<>]*>([^<]+)", markup)
    return read_grid(rows, tuple(map(tidy, caption)))


def _rows(markup: str) -> list[str]:
    return re.split(r"(?i)<tr\b", markup)[1:]


def _span(attributes: str, way: str) -> int:
    found = re.search(rf"(?i){way}span=[\"']?([1-9]\d?)", attributes)
    return int(found[1]) if found else 1
