"""A model's text as plain sentences."""

import re

# Only up to twenty, and never before a digit: 300. is an amount, and so is the start of 1.5万.
_NUMBERING = r"(?:20|1[0-9]|[1-9]|[一二三四五六七八九十])"
_LINE_MARKS = re.compile(
    rf"^(?:\s*(?:#+\s|>|[-*+]\s|[•·●▪]|[①-⑳]\s*(?![元块个天次])|(?:[(（]{_NUMBERING}[)）]|{_NUMBERING}[.．、)）])"
    r"(?![\d一二两三四五六七八九十])))+"
)
_EMPHASIS = re.compile(r"(\*{1,3}|_{2,3})(?=\S)(.+?)(?<=\S)\1")
# A Western full stop ends nothing inside 3.5 or example.com, which must be judged whole.
_SENTENCE = re.compile(r".+?(?:(?:[。｡！？!?]|\.(?![0-9A-Za-z０-９\[]))+[”’」』）)]*|$)")


def sentences(text: str) -> list[str]:
    """Each with its stop, and without Markdown's emphasis, headings, bullets or numbering."""
    lines = (_LINE_MARKS.sub("", _EMPHASIS.sub(r"\2", line)) for line in text.splitlines())
    pieces = (piece.strip() for line in lines for piece in _SENTENCE.findall(line))
    return [piece for piece in pieces if any(map(str.isalnum, piece))]
