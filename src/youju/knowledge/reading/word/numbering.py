"""Word's automatic numbers, which the file does not hold as text."""

import re
from xml.etree.ElementTree import Element

from youju.knowledge.reading.word.markup import Styles, W, find, value

_DIGITS = "零一二三四五六七八九"
_ROMAN = {"C": 100, "XC": 90, "L": 50, "XL": 40, "X": 10, "IX": 9, "V": 5, "IV": 4, "I": 1}


class Numbering:
    def __init__(self, root: Element | None, styles: Styles) -> None:
        self._styles = styles
        self._lists = _by(root, "num", "numId")
        self._definitions = _by(root, "abstractNum", "abstractNumId")
        self._counts: dict[str | None, dict[int, int]] = {}
        self._begun: set[tuple[str | None, int]] = set()

    def next_mark(self, paragraph: Element) -> str:
        """Call it once for each paragraph, in order."""
        list_id = self._styles.setting(paragraph, "pPr/numPr/numId")
        if (listing := self._lists.get(list_id)) is None:
            return ""
        depth = int(self._styles.setting(paragraph, "pPr/numPr/ilvl") or 0)
        level = self._level(listing, depth)
        # Lists of one definition count on from each other, unless one is told to start again.
        counts = self._counts.setdefault(value(listing, "abstractNumId"), {})
        restart = value(_by(listing, "lvlOverride", "ilvl").get(str(depth)), "startOverride")
        if restart and (list_id, depth) not in self._begun:
            counts[depth] = int(restart)
        else:
            counts[depth] = counts[depth] + 1 if depth in counts else _start(level)
        self._begun.add((list_id, depth))
        for deeper in [other for other in counts if other > depth]:
            if value(self._level(listing, deeper), "lvlRestart") != "0":
                del counts[deeper]
        if value(level, "numFmt") == "bullet":
            return "•"

        def number(placeholder: re.Match[str]) -> str:
            at = int(placeholder[1]) - 1
            its = self._level(listing, at)
            style = "decimal" if value(level, "isLgl") else value(its, "numFmt") or "decimal"
            return _written(counts.setdefault(at, _start(its)), style)

        return re.sub(r"%(\d)", number, value(level, "lvlText") or "")

    def _level(self, listing: Element, depth: int) -> Element | None:
        own = find(_by(listing, "lvlOverride", "ilvl").get(str(depth)), "lvl")
        definition = self._definitions.get(value(listing, "abstractNumId"))
        if link := value(definition, "numStyleLink"):
            definition = next(
                (other for other in self._definitions.values() if value(other, "styleLink") == link), None
            )
        return _by(definition, "lvl", "ilvl").get(str(depth)) if own is None else own


def _by(parent: Element | None, tag: str, key: str) -> dict[str | None, Element]:
    return {} if parent is None else {child.get(W + key): child for child in parent.findall(W + tag)}


def _start(level: Element | None) -> int:
    return int(value(level, "start") or 1)


def _written(number: int, style: str) -> str:
    if style == "none":
        return ""
    if not 0 < number < 1000:
        return str(number)
    if style == "ideographTraditional" and number <= 10:
        return "甲乙丙丁戊己庚辛壬癸"[number - 1]
    if style.startswith(("chinese", "japanese", "taiwanese", "ideograph")):
        return _in_chinese(number)
    if style.startswith("decimalEnclosedCircle") and number <= 20:
        return chr(ord("①") + number - 1)
    if style.endswith(("Letter", "Roman")):
        upper = _in_roman(number) if style.endswith("Roman") else chr(65 + (number - 1) % 26) * ((number + 25) // 26)
        return upper.lower() if style.startswith("lower") else upper
    return f"{number:02}" if style == "decimalZero" else str(number)


def _in_chinese(number: int) -> str:
    places = zip(f"{number:03}", ("百", "十", ""), strict=True)
    text = "".join(_DIGITS[int(digit)] + (unit if digit != "0" else "") for digit, unit in places).strip("零")
    return text[1:] if text.startswith("一十") else text


def _in_roman(number: int) -> str:
    text = ""
    for letters, worth in _ROMAN.items():
        times, number = divmod(number, worth)
        text += letters * times
    return text
