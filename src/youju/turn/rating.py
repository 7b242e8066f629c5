"""Rating the last answer in words, as in a chat app, where it has no stars to press."""

import re

from youju.turn.context import Context
from youju.turn.memory import Memory
from youju.turn.respond import Response
from youju.turn.stored.feedback import Feedback
from youju.understand.text import normalize

_LONGEST = 200
_SCORES = dict(zip("12345一二三四五两", [1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 2], strict=True))
_GIVING = {
    "zh": re.compile("我?(?:给你?打|给你|打|评分?|给评)个? ?([1-5一二两三四五]) ?(?:分|颗?星)(?:好评|差评)?[吧啦]?"),
    "en": re.compile("(?:i )?(?:rate|give) (?:it|that|this|you)(?: a)? ([1-5])(?: stars?|/5| out of 5)?"),
}
_PAUSE = re.compile(r"[,.;!。、~]+")


def rate(text: str, memory: Memory, context: Context) -> Response | None:
    """None unless one clause gives a score. The others are the note."""
    if len(text) > _LONGEST or memory.waiting or memory.matters.confirming:
        return None
    giving, clauses = _GIVING[context.bundle.manifest.language], _PAUSE.split(said := normalize(text))
    given = [found for clause in clauses if (found := giving.fullmatch(clause.strip()))]
    if len(given) != 1 or re.search(r"\d\.\d", said):
        return None
    if not (turn := next((one.id for one in reversed(context.earlier()) if one.ratable), None)):
        return None
    note = text.strip() if sum(map(bool, clauses)) > 1 else ""
    feedback, ledger = Feedback.of(_SCORES[given[0][1]], note), context.work.ledger
    ledger.record_of_turn(turn, "feedback", context.asker.tenant, feedback.audited)
    ledger.add(feedback.kept_for(turn))
    thanks = context.bundle.say("rated", score=feedback.score, helpful=feedback.helpful)
    return Response("answered", thanks, memory, offers=memory.offers)
