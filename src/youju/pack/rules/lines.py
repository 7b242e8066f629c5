"""A text of rules, as lines of clauses in one spelling."""

import re
import unicodedata
from dataclasses import dataclass

_ARROW = re.compile(r"[-=—–−]+[>》]|[→⟶⇒⟹➔➜➝➞➡⮕]")
_COMMENT = re.compile(r"(#|//).*")
_BULLET = re.compile(r"^(\(?\d+[.)、]|[一二三四五六七八九十]+、|[-*•·](?![->]))")
_UNSAID = re.compile('[\\s「」『』“”"\ufe0f]')


@dataclass(frozen=True, slots=True)
class Rule:
    line: int
    clauses: tuple[str, ...]

    def __str__(self) -> str:
        return " → ".join(self.clauses)


def read_rules(text: str) -> list[Rule]:
    lines = (_BULLET.sub("", _COMMENT.sub("", plain(line))) for line in text.split("\n"))
    return [
        Rule(number, tuple(clause.strip("。.;,") for clause in _ARROW.split(line)))
        for number, line in enumerate(lines, start=1)
        if line
    ]


def plain(text: str) -> str:
    """With full-width forms narrowed, and without spaces, quotes or invisible characters."""
    narrowed = _UNSAID.sub("", unicodedata.normalize("NFKC", text))
    return "".join(character for character in narrowed if unicodedata.category(character) != "Cf")
