"""From a file's name and bytes to passages. Each format is read into blocks, and `cutting.py` cuts them all alike."""

from collections.abc import Iterable
from itertools import islice
from pathlib import PureWindowsPath

from youju.knowledge.reading.blocks import Block
from youju.knowledge.reading.containers import check_content
from youju.knowledge.reading.cutting import Passage, cut
from youju.knowledge.reading.refusals import MOST_BYTES, MOST_CHARACTERS, MOST_PASSAGES, Unreadable, keep_within

__all__ = ["ENDINGS", "MOST_BYTES", "Passage", "Unreadable", "read_passages"]

ENDINGS = (".pdf", ".docx", ".xlsx", ".md", ".markdown", ".txt", ".csv", ".tsv")
_SAVE_AS = {".doc": ".docx", ".wps": ".docx", ".xls": ".xlsx", ".et": ".xlsx", ".ppt": ".pdf", ".pptx": ".pdf"}


def read_passages(name: str, content: bytes) -> list[Passage]:
    """All of the file's text, in order, or `Unreadable`. It may take seconds, and may be called from any thread."""
    path = PureWindowsPath(name.strip())  # which takes either kind of slash
    try:
        keep_within(MOST_BYTES, len(content), "bytes")
        blocks = list(islice(_blocks(path.suffix.lower(), content), MOST_PASSAGES + 1))
        keep_within(MOST_PASSAGES, len(blocks), "paragraphs and rows")
        passages: list[Passage] = []
        characters = 0
        for passage in cut(blocks, path.stem):
            passages.append(passage)
            characters += len(passage.text)
            keep_within(MOST_PASSAGES, len(passages), "passages")
            keep_within(MOST_CHARACTERS, characters, "characters")
        if not passages:
            raise Unreadable("file_empty", "holds no text; check that it is the right file, and that it was saved")
    except Unreadable as error:
        raise Unreadable(error.code, f"{name}: {error}") from error.__cause__
    return passages


def _blocks(ending: str, content: bytes) -> Iterable[Block]:
    """The libraries are slow to import, so each waits for its first file."""
    if ending in _SAVE_AS:
        raise Unreadable("file_unsupported", f"{ending} files are not read; open it and save it as {_SAVE_AS[ending]}")
    if ending not in ENDINGS:
        raise Unreadable("file_unsupported", f"this kind of file is not read; save it as one of {', '.join(ENDINGS)}")
    if not content:
        return ()
    check_content(ending, content)
    match ending:
        case ".pdf":
            from youju.knowledge.reading.pdf import read_pdf as read
        case ".docx":
            from youju.knowledge.reading.word import read_word as read
        case ".xlsx":
            from youju.knowledge.reading.workbook import read_workbook as read
        case ".md" | ".markdown":
            from youju.knowledge.reading.markdown import read_markdown as read
        case ".csv" | ".tsv":
            from youju.knowledge.reading.delimited import read_delimited as read
        case _:
            from youju.knowledge.reading.plain import read_plain as read
    return read(content)
