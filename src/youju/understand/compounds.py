"""The parts of a message that each ask for something, as against those that only tell the story."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby, pairwise

from youju.pack.source import NONE
from youju.understand.classifier import Guess
from youju.understand.corrections import split_clauses
from youju.understand.mentions import Folded
from youju.understand.small_words import is_question

_JOINS = "还有|另外|顺便|顺带|然后|以及|还想|还要|同时|对了|再(?=[帮给查看问把])"
_WHEN_OR_WHY = "(?:什么|啥)时候|何时|多久|多长时间|几号|哪天|为什么|为啥|为何"
# A question may end with no mark at all.
_BREAK = re.compile(
    rf"[ ,.;!?~。]+(?![0-9])|(?<=...)(?={_JOINS})(?!还[有要][效多几没谁哪要什啥人吗么嘛])"
    f"|(?<=[吗呢啊呀])(?=...)|(?<=了没)(?![有啊呀])(?=...)|(?<=..了)(?=(?:{_WHEN_OR_WHY})[^ ,.?了])"
)
_ASKS = re.compile(
    f"^(?:{_JOINS})|帮我?|^[查看]|一下|[查看问]下|也没|查查|看看|发我|给我|申请|请|我要|[没不]$|没有$|为啥|几|多久|有没有"
)
_BOTH = re.compile("(?<=..)[和、](?=..)")
_INDIRECT = re.compile(f"{_WHEN_OR_WHY}|(?:原因|时间)$")
_CALLS_OUT = re.compile(f"^[^ ,那]{{1,2}}呢[ ,?!]+(?!{_JOINS}|.{{1,4}}呢)")
"""人呢 and 钱呢 only open the question that follows."""
_SHORTEST = 2
_LIKELY, _STANDS_ALONE = 0.6, 0.9


@dataclass(frozen=True, slots=True)
class Several:
    skills: tuple[str, ...]
    """All that may be meant, the likeliest first."""
    requests: tuple[tuple[str, str], ...]
    """Each skill with its part of the message; empty if any is in doubt."""


def several_of(
    folded: Folded, guess: Callable[[str], Guess], guess_near: Callable[[str, str], Guess]
) -> Several | None:
    """`guess_near` chooses among the skills that are of one domain with the skill given."""
    wanted = " ".join(split_clauses(folded.text).wanted[:1])
    guesses = {clause: guess(clause) for clause in requests_in(wanted)}
    # 什么时候到 does not say what, which is then whatever the surest clause is about.
    surest = max(guesses.values(), key=lambda one: one.confidence * bool(one.label), default=None)
    for clause, one in guesses.items():
        leans = one is not surest and one.confidence < _STANDS_ALONE and re.match(_WHEN_OR_WHY, clause)
        if leans and surest and surest.label and (near := guess_near(clause, surest.label)).best != NONE:
            guesses[clause] = near
    asked = {clause: one for clause, one in guesses.items() if one.best != NONE and one.confidence >= _LIKELY}
    if len({one.best for one in asked.values()}) < 2:
        return None
    runs = [(skill, list(clauses)) for skill, clauses in groupby(asked, lambda clause: asked[clause].best)]
    spans = [(wanted.find(run[0]), wanted.find(run[-1]) + len(run[-1])) for _, run in runs]
    parts = zip((skill for skill, _ in runs), map(folded.as_typed, parts_at(wanted, spans)), strict=True)
    sure = all(one.label for one in asked.values()) and _plainly_apart([run[0] for _, run in runs])
    skills = [*(skill for skill, _ in runs), *(skill for one in asked.values() for skill in one.close)]
    return Several(tuple(dict.fromkeys(skills)), tuple(parts) if sure else ())


def requests_in(text: str) -> list[str]:
    clauses = [clause for clause in _BREAK.split(_CALLS_OUT.sub("", text)) if len(clause) >= _SHORTEST]
    asking = [
        clause for clause in clauses if is_question(clause) or re.match(_WHEN_OR_WHY, clause) or _ASKS.search(clause)
    ]
    # What opens the message is a request too, if another is joined on to it.
    if len(asking) == 1 and asking[0] != clauses[0] and re.match(_JOINS, asking[0]):
        return [clauses[0], *asking]
    return _BOTH.split((asking or clauses or [""])[0]) if len(asking) < 2 and len(asking or clauses) == 1 else asking


def _plainly_apart(clauses: list[str]) -> bool:
    """Whether each is surely a request of its own, and none the story behind another."""
    ask = all(is_question(clause) or _INDIRECT.search(clause) for clause in clauses)
    return ask or all(re.match(_JOINS, clause) for clause in clauses[1:])


def parts_at(text: str, spans: list[tuple[int, int]]) -> list[str]:
    """The part of the text around each span, in order. No word is left out, and no cut falls inside a clause.

    Spans that no cut can part share one part.
    """
    cuts = sorted(found.start() for pattern in (_BREAK, _BOTH) for found in pattern.finditer(text))
    starts = [0]
    for (first, end), (start, _) in pairwise(spans):
        between = [cut for cut in cuts if first < cut <= start]
        starts.append(next((cut for cut in between if cut >= end), between[-1] if between else starts[-1]))
    ends = [next((later for later in starts if later > start), len(text)) for start in starts]
    return [text[start:end].lstrip(" ,.;!?~。、和") for start, end in zip(starts, ends, strict=True)]
