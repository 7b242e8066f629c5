"""An answer that is given a second time, as after 你确定？ or 怎么办."""

from dataclasses import replace
from zlib import crc32

from youju.turn.context import Context
from youju.turn.memory import Matters
from youju.turn.message import Message
from youju.turn.respond import Response, ways_to_a_person
from youju.turn.trace import Trace
from youju.turn.word import wording_names


def exchange_of(message: Message, response: Response) -> tuple[int, int]:
    return crc32(message.text.encode(errors="replace")), crc32(response.text.encode(errors="replace"))


def with_afterword(response: Response, trace: Trace, message: Message, before: Matters, context: Context) -> Response:
    """A remark has the last question looked up again. Other words with the same answer may have wanted more."""
    remark, (said, answered) = trace.intent and trace.intent.remark, exchange_of(message, response)
    if not (response.answers and (remark or (answered == before.exchange[1] and said != before.exchange[0]))):
        return response
    afterword = context.bundle.say(
        f"again_{remark}" if remark in ("doubt", "puzzled", "what_now", "more") else "again_same",
        time=f"{context.reader.now:%H:%M}",
        cut=any(one.truncated for one in response.evidence),
        person=next((offer.label for offer in ways_to_a_person(context)), None),
    )
    text = (remark == "what_now" and _advice_in(response, context)) or response.text
    return replace(response, text=f"{text}\n{afterword}".strip())


def _advice_in(response: Response, context: Context) -> str:
    """Only the words that the answer closes with."""
    lines = (
        context.bundle.templates.render(
            request.skill.steps[name].then,
            wording_names(request, findings, context)
            | {"count": result.total, "rows": [row.facts for row in result.rows], **result.rows[0].facts},
        )
        for request, findings in response.answers
        for name, result in findings.results.items()
        if result.rows
    )
    return "\n".join(filter(None, dict.fromkeys(lines)))
