"""Passages of two documents that one question reaches, and that give it different figures."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from rapidfuzz import fuzz

from youju.chinese.numbers import read_amounts
from youju.knowledge.audience import Audience
from youju.knowledge.edition import Edition
from youju.knowledge.postings import Scores, terms_of
from youju.knowledge.revision import Conflict, Entry, Revision, plain
from youju.understand.text import bare, normalize

_UNITS = (*"元块倍%天日周月年秒次人折成米", "小时", "分钟", "工作日")
_ORDINAL = "[0-9零一二三四五六七八九十百]+"
_NUMBERING = re.compile(rf"第{_ORDINAL}[条章节款]|^\(?{_ORDINAL}(?:[)、]|\.(?![0-9])|(?:\.[0-9]+)+ )")
_NUMERALS = re.compile("(?<![a-z0-9])[0-9]+|[零一二两三四五六七八九十百千万半]")
_OPENING, _COMPARED, _ALIKE, _QUOTED = 40, 5, 85, 80


def conflicts_of(revision: Revision, entries: Sequence[Entry], shelf: Edition) -> Iterator[Conflict]:
    """`shelf` has the revision itself, and whatever else would be published beside it."""
    own = Audience.of(revision)
    rivals = {one.id for one in shelf.revisions if one.name != revision.name and own.competes_with(Audience.of(one))}
    among = shelf.masks_of(rivals) if rivals else []
    for entry in entries if rivals else ():
        if not (figures := _figures(entry)):
            continue
        opening = normalize(" ".join([*entry.questions, entry.passage.text[:_OPENING]]))
        best = Scores(dict.fromkeys(terms_of([opening])[0], 1), among).best(_COMPARED)
        alike = [other for _, *place in best if _says_the_same_thing(entry, other := shelf.entry(*place)[0])]
        # Rows of one table are alike too, so a passage that the other document also has is in no conflict with it.
        agreeing = {other.revision.id for other in alike if _figures(other) == figures}
        if other := next((one for one in alike if one.revision.id not in agreeing and _figures(one)), None):
            yield Conflict(other.revision.title, other.revision.number, _quoted(entry), _quoted(other))


def _says_the_same_thing(ours: Entry, theirs: Entry) -> bool:
    if set(map(plain, ours.questions)) & set(map(plain, theirs.questions)):
        return True
    # One word in the place of another, such as a city's name, makes it a rule about something else.
    shorter, longer = sorted((_frame(ours), _frame(theirs)), key=len)
    own = (shorter[at : at + 2] for at in range(len(shorter) - 1))
    replaced = any(pair[0] not in longer and pair[1] not in longer for pair in own)
    codes = [set(re.findall("[a-z]+[0-9]*", one)) for one in (shorter, longer)]
    return bool(shorter) and fuzz.ratio(shorter, longer) >= _ALIKE and not replaced and codes[0] <= codes[1]


def _unnumbered(entry: Entry) -> str:
    return _NUMBERING.sub("", normalize(entry.passage.text))


def _frame(entry: Entry) -> str:
    """Its words without their figures. A short answer means little without its question or heading."""
    words = bare(_NUMERALS.sub("", _unnumbered(entry)))
    topic = entry.passage.question or "".join(entry.passage.headings[1:][-1:])
    return plain(_NUMERALS.sub("", topic)) + words if entry.passage.question or len(words) < 8 else words


def _figures(entry: Entry) -> list[Decimal]:
    return [amount.value for amount in read_amounts(_unnumbered(entry), _UNITS) if amount.value is not None]


def _quoted(entry: Entry) -> str:
    return " ".join(f"{entry.passage.question or ''} {entry.passage.text}".split())[:_QUOTED]
