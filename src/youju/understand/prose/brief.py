"""Whether a text that was written to a brief says more than the brief does."""

import re
from collections.abc import Iterable
from typing import Literal

from youju.understand.prose.citations import folded
from youju.understand.prose.literals import dates_in, holds_date, holds_figure
from youju.understand.prose.words import any_of
from youju.understand.text import normalize

_BLANK = "、"
_LATIN = re.compile("[a-z]+")


def beyond(text: str, brief: str) -> str:
    """The text without the dates, figures and Latin words that it has from the brief. Both may hold references."""
    text, brief = (re.sub(r"(?<![a-z]) | (?![a-z])", "", folded(one)) for one in (text, brief))
    words = [*dates_in(brief), *(found[0] for found in any_of("periods").finditer(brief))]
    for word in sorted(words, key=len, reverse=True):
        text = re.sub(f"(?<![0-9一二三四五六七八九十上下]){re.escape(word)}(?![0-9])", _BLANK, text)

    # Figures with one character between them are one, so that two of the brief's cannot change places.
    numeral = f"(?:{any_of('numerals').pattern})"
    figures = re.compile(rf"{numeral}+(?:[\w.:/~-]{numeral}+)*")
    in_brief = [*figures.finditer(brief), *re.finditer(rf"{numeral}+(?:[.:]{numeral}+)?", brief)]
    given = {side for found in in_brief for side in _sides(found)}
    text = figures.sub(lambda found: _BLANK if given & _sides(found) else found[0], text)
    return _LATIN.sub(lambda found: _BLANK if found[0] in _LATIN.findall(brief) else found[0], text)


def addition(text: str, brief: str, reserved: Iterable[re.Pattern[str]]) -> Literal["date", "figure", "offer"] | None:
    """The kind of thing that the text has and the brief lacks, if any."""
    rest, said = beyond(text, brief), normalize(brief)
    if holds_date(rest):
        return "date"
    if holds_figure(rest):
        return "figure"
    offers = (found[0] for pattern in reserved for found in pattern.finditer(normalize(text)))
    return "offer" if any(offer not in said for offer in offers) else None


def _sides(figure: re.Match[str]) -> set[tuple[str, str, str]]:
    """A figure is the brief's only beside a word that it has there: the same number may count something else."""
    before, after = figure.string[: figure.start()][-1:], figure.string[figure.end() :][:1]
    sides = {(before, figure[0], ""), ("", figure[0], after)}
    if any_of("units").match(figure.string, figure.end()) and after not in "元块":
        sides = {("", figure[0], after)}
    return {side for side in sides if (side[0] + side[2]).isalpha()} or {("", figure[0], "")}
