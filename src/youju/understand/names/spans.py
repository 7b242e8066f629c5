"""Names as spans of a sentence, and as one tag for each character."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

Style = Literal["person", "place"]

PERSON = "\ue000"
PLACE = "\ue001"

# Tag 0 is "no name". Each style has three more: a name's first character, its inner ones and its last.
FIRST_TAG: dict[Style, int] = {"person": 1, "place": 4}
TAGS = 7

_LONGEST = 24
# Log-odds in favour of a span before its tags are weighed. A missed name costs more than a false one.
_UNKNOWN_PRIOR = 0.0
_KNOWN_PRIOR = 3.0
# A span is not weighed unless its first and its last tag reach these log-odds.
_HOPELESS = -6.0


@dataclass(frozen=True, slots=True)
class Name:
    start: int
    end: int
    style: Style


def occurrences(text: str, known: Mapping[str, Style]) -> Iterator[Name]:
    """Wherever a known name is spelt out, except inside a Latin word or a number."""
    for name, style in known.items():
        start = text.find(name) if name else -1
        while start >= 0:
            end = start + len(name)
            if not _splits_a_word(text, start) and not _splits_a_word(text, end):
                yield Name(start, end, style)
            start = text.find(name, start + 1)


def tagged(length: int, names: Iterable[Name]) -> bytearray:
    """A tag for each character. Where names overlap, the longer one wins."""
    tags = bytearray(length)
    for name in sorted(names, key=lambda name: (name.start - name.end, name.start)):
        if not any(tags[name.start : name.end]):
            tags[name.start : name.end] = _tags(name)
    return tags


def likeliest(text: str, scores: NDArray[np.float32], known: Iterable[Name]) -> list[Name]:
    """The set of spans, none overlapping, that the tags' scores favour most."""
    odds = scores - scores[:, :1]
    priors = dict.fromkeys(_candidates(text, odds), _UNKNOWN_PRIOR) | dict.fromkeys(known, _KNOWN_PRIOR)
    if not priors:
        return []
    rows = odds.tolist()
    # Weighted interval scheduling: best[i] is the best total within text[:i], and last[i] the name that ends it.
    best = [0.0]
    last: list[Name | None] = [None]
    for name in sorted(priors, key=lambda name: name.end):
        best += best[-1:] * (name.end + 1 - len(best))
        last += last[-1:] * (name.end + 1 - len(last))
        total = best[name.start] + priors[name] + sum(rows[i][tag] for i, tag in enumerate(_tags(name), name.start))
        if total > best[name.end]:
            best[name.end], last[name.end] = total, name
    names: list[Name] = []
    name = last[-1]
    while name:
        names.append(name)
        name = last[name.start]
    return names[::-1]


def _candidates(text: str, odds: NDArray[np.float32]) -> Iterator[Name]:
    for style, first in FIRST_TAG.items():
        for start in np.flatnonzero(odds[:, first] > _HOPELESS).tolist():
            for offset in np.flatnonzero(odds[start + 1 : start + _LONGEST, first + 2] > _HOPELESS).tolist():
                end = start + offset + 2
                if not _splits_a_word(text, start) and not _splits_a_word(text, end):
                    yield Name(start, end, style)


def _tags(name: Name) -> list[int]:
    first, length = FIRST_TAG[name.style], name.end - name.start
    return [first, *[first + 1] * (length - 2), first + 2][:length]


def _splits_a_word(text: str, at: int) -> bool:
    pair = text[max(at - 1, 0) : at + 1]
    return len(pair) == 2 and pair.isascii() and (pair.isalpha() or pair.isdigit())
