"""What every format is read into, before it is cut into passages."""

import re
import unicodedata
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Place:
    page: int | None = None
    sheet: str | None = None
    row: int | None = None


NOWHERE = Place()
TITLE = 0


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: str
    place: Place = NOWHERE
    level: int | None = None
    """Set where the file itself marks a heading: `TITLE`, or 1 for the highest."""
    bold: bool = False
    verbatim: bool = False
    """Code, which is never a heading and belongs to the text before it."""


@dataclass(frozen=True, slots=True)
class Entry:
    """A row of a table, which is a passage by itself."""

    text: str
    place: Place
    captions: tuple[str, ...]
    question: str | None = None


Block = Paragraph | Entry

_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u2060\ufeff\ufffe\ud800-\udfff]")
_SPACES = re.compile(r"[^\S\n]+")
_STAND_INS = re.compile("[\u2e80-\u2fdf\uf900-\ufaff\ufb00-\ufb06\uf020-\uf0ff０-９Ａ-Ｚａ-ｚ％]|(?<=\\d)．(?=\\d)")
_UNTIDY = re.compile(rf"\s|{_UNSEEN.pattern}|{_STAND_INS.pattern}")
# Fonts draw these radicals and the characters with one glyph, and Unicode does not decompose them.
_RADICALS = dict(
    zip(
        "⺎⺏⺐⺒⺓⺟⺠⺩⺬⺮⺺⻁⻂⻄⻅⻆⻈⻉⻋⻐⻑⻒⻓⻔⻘⻙⻚⻛⻜⻝⻠⻢⻣⻤⻥⻦⻧⻨⻩⻪⻫⻬⻭⻮⻯⻰⻱⻲⻳",
        "兀尣尢巳幺母民王礻竹肀虎衤西见角讠贝车钅長镸长门青韦页风飞食饣马骨鬼鱼鸟卤麦黄黾斉齐歯齿竜龙龜亀龟",
        strict=True,
    )
) | {"⼾": "户", "⾭": "青"}
_WIDE = re.compile("[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef“”‘’]")
SENTENCE_END = re.compile(r"(?:[。！？]|[!?](?![\w=/])|(?<=[^\W\d]{2})\.(?=\s|$))[”’」』）)\"]*")


def tidy(text: str) -> str:
    """Single spaces, and ordinary characters for their look-alikes. NFKC would also change ，① and m²."""
    if not _UNTIDY.search(text):
        return text
    text = _SPACES.sub(" ", _UNSEEN.sub("", text))
    return _STAND_INS.sub(lambda found: _ordinary(found[0]), text).strip()


def _ordinary(character: str) -> str:
    if "\uf020" <= character <= "\uf0ff":  # the Symbol and Wingdings fonts
        return _SYMBOLS.get(character, "•")
    return _RADICALS.get(character) or unicodedata.normalize("NFKC", character)


_SYMBOLS = dict(zip("\uf0a3\uf0b3\uf0b1\uf0b4\uf0b8\uf0b0\uf0fc\uf0fb\uf06d\uf057", "≤≥±×÷°✓✗μΩ", strict=True)) | {
    chr(0xF000 + ord(same)): same for same in " %()+,-./0123456789:<=>"
}


def is_wide(character: str) -> bool:
    return bool(_WIDE.match(character))


def width(text: str) -> int:
    """In columns, of which a Chinese character takes two."""
    return len(text) + len(_WIDE.findall(text))


def run_on(before: str, after: str) -> str:
    """Two lines as one. Chinese is wrapped anywhere, and other scripts at a space or a hyphen."""
    tight = not before or not after or is_wide(before[-1]) or is_wide(after[0]) or before[-1] == "-"
    return before + after if tight else f"{before} {after}"


def ends_sentence(text: str) -> bool:
    return text.rstrip('”’」』）)"').endswith(tuple("。！？!?."))
