"""Names as spans of a sentence, and as one tag for each character."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from operator import getitem
from typing import Literal

import numpy as np
from numpy.typing import NDArray

Style = Literal["person", "place"]

PERSON = "\ue000"
PLACE = "\ue001"

# Tag 0 is "no name". Each style has three more: a name's first character, its inner ones and its last.
FIRST_TAG: dict[Style, int] = {"person": 1, "place": 4}
TAGS = 7

# End, start and style: a name in the making, which sorts by its end.
_Span = tuple[int, int, Style]
_LONGEST = 24
# Log-odds in favour of a span that spells a known name, before its tags are weighed.
_KNOWN_PRIOR = 4.5
# A span is not weighed unless its first and its last tag reach these log-odds, and few other starts lie between.
_HOPELESS = -5.0
_STARTS = 6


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
            tags[name.start : name.end] = _tags(name.style, name.end - name.start)
    return tags


def likeliest(text: str, scores: NDArray[np.float32], known: Iterable[Name], prior: float) -> list[Name]:
    """The spans, none overlapping, that the tags' scores favour most. `prior` is log-odds for any span."""
    odds: list[list[float]] = (scores - scores[:, :1]).tolist()
    priors = dict.fromkeys(_candidates(text, odds), prior)
    # The tags only judge whether a known name is meant; its record settles its style.
    recorded: dict[tuple[int, int], Style] = {(name.end, name.start): name.style for name in known}
    priors |= {(end, start, style): _KNOWN_PRIOR for end, start in recorded for style in FIRST_TAG}
    # Weighted interval scheduling: best[i] is the best total within text[:i], with the span that ends it.
    best: list[tuple[float, _Span | None]] = [(0.0, None)]
    for span in sorted(priors):
        end, start, style = span
        best += best[-1:] * (end + 1 - len(best))
        total = best[start][0] + priors[span] + sum(map(getitem, odds[start:end], _tags(style, end - start)))
        if total > best[end][0]:
            best[end] = total, span
    names: list[Name] = []
    start = -1
    while last := best[start][1]:
        end, start, style = last
        names.append(Name(start, end, recorded.get((end, start), style)))
    return names[::-1]


def _candidates(text: str, odds: Sequence[Sequence[float]]) -> Iterator[_Span]:
    """Each span from a plausible first character to a plausible last one."""
    for style, first in FIRST_TAG.items():
        starts: deque[int] = deque(maxlen=_STARTS)
        for at, row in enumerate(odds):
            if row[first + 2] > _HOPELESS and not _splits_a_word(text, at + 1):
                for start in starts:
                    if at - start < _LONGEST:
                        yield at + 1, start, style
            if row[first] > _HOPELESS and not _splits_a_word(text, at):
                starts.append(at)


def _tags(style: Style, length: int) -> list[int]:
    first = FIRST_TAG[style]
    return [first, *[first + 1] * (length - 2), first + 2][:length]


def _splits_a_word(text: str, at: int) -> bool:
    pair = text[max(at - 1, 0) : at + 1]
    return len(pair) == 2 and pair.isascii() and (pair.isalpha() or pair.isdigit())
