"""Reading a form whose fields depend on the pack, and so cannot be a route's parameters."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, takewhile

from youju.console.page import Page
from youju.errors import TurnError
from youju.store.store import storable_text

_BETWEEN_WORDS = re.compile(r"[,，、;；\n]")


@dataclass(frozen=True, slots=True)
class Fields:
    page: Page

    def __contains__(self, name: str) -> bool:
        return name in self.page.form

    def text(self, name: str) -> str:
        return next(iter(self.chosen(name)), "")

    def source(self, name: str) -> str:
        """As it was typed, so that a fault's line is the author's. A browser sends line breaks as CRLF."""
        value = self.page.form.get(name)
        return value.replace("\r\n", "\n") if isinstance(value, str) else ""

    def number(self, name: str, label: str) -> float | None:
        if not (text := unicodedata.normalize("NFKC", self.text(name))):
            return None
        if not re.fullmatch(r"-?[0-9]{1,11}(\.[0-9]{1,4})?", text):
            raise self.wrong("shell:not_a_number", label=label)
        return float(text) if "." in text else int(text)

    def chosen(self, name: str) -> list[str]:
        """Each value once, in the form's order."""
        given = (one for one in self.page.form.getlist(name) if isinstance(one, str))
        return _distinct([storable_text(one).replace("\r\n", "\n") for one in given])

    def lines(self, name: str) -> list[str]:
        return _distinct(self.text(name).split("\n"))

    def words(self, name: str) -> list[str]:
        return words_in(self.text(name))

    def rows(self, *names: str) -> Iterator[tuple[str, ...]]:
        """Of the fields `NAME0`, `NAME1` and so on."""
        for row in takewhile(lambda row: f"{names[0]}{row}" in self, count()):
            yield tuple(self.text(f"{name}{row}") for name in names)

    def pairs(self, key: str, value: str) -> dict[str, str]:
        """Rows of two fields. One that is left blank is none."""
        found: dict[str, str] = {}
        for left, right in filter(any, self.rows(key, value)):
            if not (left and right):
                raise self.wrong("shell:half_a_row", words=left or right)
            if left in found:
                raise self.wrong("shell:twice", words=left)
            found[left] = right
        return found

    def wrong(self, text: str, /, **values: object) -> TurnError:
        return TurnError("request_invalid", self.page.t(text, **values))


def words_in(text: str) -> list[str]:
    return _distinct(_BETWEEN_WORDS.split(text))


def _distinct(texts: list[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, map(str.strip, texts))))
