"""One turn, from a message to a response. Nothing here writes."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from youju.business.guard import ScopeBreach
from youju.turn.admit import Check, admit
from youju.turn.context import Context
from youju.turn.follow import follow
from youju.turn.memory import Draft, Memory
from youju.turn.message import Message
from youju.turn.resolve import resolve
from youju.turn.respond import Response, answer, ask, refuse, without_skill
from youju.turn.run import run
from youju.turn.understand import understand
from youju.understand.intent import Intent

OnUnderstood = Callable[[str, str], object]
"""Told the skill's name and title just before its tools run."""


@dataclass(frozen=True, slots=True)
class Trace:
    """Why the turn went as it did."""

    intent: Intent | None = None
    picked: str | None = None
    draft: Draft | None = None
    checks: tuple[Check, ...] = ()
    breach: str | None = None


def take_turn(message: Message, memory: Memory, context: Context, tell: OnUnderstood | None) -> tuple[Response, Trace]:
    try:
        return _steps(message, memory, context, tell)
    except ScopeBreach as breach:
        return Response("refused", context.bundle.say("refuse_guard"), Memory()), Trace(breach=str(breach))


def _steps(message: Message, memory: Memory, context: Context, tell: OnUnderstood | None) -> tuple[Response, Trace]:
    intent, offer = understand(message, memory, context)
    draft = offer.draft if offer else follow(intent, intent.skill, intent.slots, memory, context.bundle)
    trace = Trace(intent, offer.label if offer else None, draft)
    if draft.skill is None or draft.skill not in context.bundle.skills:
        return without_skill(intent, draft, memory, context), trace

    request = resolve(draft.skill, draft, context)
    admission = admit(request, context)
    trace = replace(trace, draft=request.draft, checks=admission.checks)
    if admission.refusal:
        return refuse(request, admission.refusal, memory, context), trace
    if request.question:
        return ask(request.question, request.draft, memory), trace

    if tell:
        tell(request.name, request.skill.title)
    return answer(request, run(request, context), memory, context), trace
