"""One turn, from a message to a response. Nothing here writes: changes are made when the turn is recorded."""

import logging
from dataclasses import dataclass, replace

from youju.actions.requests import withdraw
from youju.business.guard import Misshapen, ScopeBreach
from youju.flows import StepAside
from youju.turn.act import corrected, propose
from youju.turn.admit import Check, admit
from youju.turn.consult.intent import Advice, Doubt, advised, doubt_about, several_in
from youju.turn.consult.toolbox import Move
from youju.turn.context import Context
from youju.turn.decide import overview
from youju.turn.documents import turned_to_documents
from youju.turn.follow import follow
from youju.turn.freeze import with_snapshots
from youju.turn.halt import Lengthy, Refusal, Undecided
from youju.turn.hand_over import hand_over, keep_silent, with_a_person
from youju.turn.matters import carried, current_snapshot, news
from youju.turn.memory import Draft, Memory, Offer
from youju.turn.message import Message, Tell
from youju.turn.obey import ask_plainly, obey, obey_text, press_button
from youju.turn.resolve import Request, resolve
from youju.turn.respond import Response, about, answer, ask, refuse, together, without_skill
from youju.turn.run import Halted, run
from youju.turn.understand import understand
from youju.understand.intent import Intent
from youju.understand.slots import words_in

_log = logging.getLogger("youju")


@dataclass(frozen=True, slots=True)
class Trace:
    """Why the turn went as it did."""

    intent: Intent | None = None
    picked: str | None = None
    draft: Draft | None = None
    checks: tuple[Check, ...] = ()
    breach: str | None = None
    advice: Advice | None = None
    moves: tuple[Move, ...] = ()
    dropped: tuple[str, ...] = ()
    """Why each sentence of a model's that is not in the explanation was left out."""


Taken = tuple[Response, Trace]


def take_turn(
    message: Message, memory: Memory, context: Context, advice: Advice | None, tell: Tell
) -> Taken | Doubt | StepAside:
    """A doubt is for a model. The turn is then taken again, with its advice; and so it is after stepping aside."""
    try:
        if isinstance(taken := _steps(message, memory, context, advice, tell), Doubt):
            return taken
        response, trace = taken
    except Lengthy:
        return StepAside()
    except ScopeBreach as breach:
        context.work.ledger.discard()
        response, trace = Response("refused", context.bundle.say("refuse_guard"), Memory()), Trace(breach=str(breach))

    before, handoff = memory.matters, context.bundle.content.people.handoff
    misses = before.misses + 1 if response.missed else 0
    if handoff and misses >= handoff.after_misses:
        response, misses = hand_over("misses", message, memory, context) or response, 0
    if before.actions or before.handoff:
        told = news(response.reported, context)
        response = replace(response, text="\n\n".join([response.text, *told.values()]), notices=tuple(told))
    return carried(before, response, misses), trace


def _steps(message: Message, memory: Memory, context: Context, advice: Advice | None, tell: Tell) -> Taken | Doubt:
    task = with_a_person(memory, context)
    if pressed := press_button(message, memory, context):
        response, label = pressed
        return replace(response, handoff=task and task.id), Trace(Intent("command"), label)
    if task:
        return keep_silent(task, message, memory, context), Trace()
    if message.choice is None and (response := obey_text(message.text, memory, context)):
        return response, Trace(Intent("command"))

    intent, offer = understand(message, memory, context)
    if offer and offer.command and (response := obey(offer.command, memory, context)):
        return response, Trace(intent, offer.label)
    several = None if advice else several_in(message.text, intent, context)
    if advice is None and (doubt := doubt_about(message.text, intent, several, memory, context)):
        return doubt
    # Where no model parts a message, one that is plainly in parts is parted all the same.
    if parted := advice or Advice(several.requests if several else ()):
        response, trace = _several(advised(message.text, intent, parted, context), message, memory, context, tell)
    else:
        response, trace = _one(intent, offer, message, memory, context, tell)
    return response, trace if advice is None else replace(trace, advice=advice)


def _several(intents: list[Intent], message: Message, memory: Memory, context: Context, tell: Tell) -> Taken:
    """Questions come first. The conversation can wait for only one thing, so any other that would wait is put off."""
    skills = context.bundle.skills
    done: list[Taken] = []
    waiting: list[Taken] = []
    put_off: list[str] = []
    for intent in sorted(intents, key=lambda one: bool(one.skill and not skills[one.skill].steps)):
        skill = skills.get(intent.skill or "")
        taken = None if waiting and skill and not skill.steps else _one(intent, None, message, memory, context, tell)
        waits = taken is None or taken[0].outcome not in ("answered", "refused", "unsupported")
        if taken and not (waits and waiting):
            (waiting if waits else done).append(taken)
            matters = replace(memory.matters, snapshot=current_snapshot(memory.matters, taken[0]))
            memory = replace(memory, matters=matters)
        elif skill:
            put_off.append(skill.title)
    parts = [*done, *waiting]
    return together([response for response, _ in parts], put_off, context), parts[-1][1]


def _one(intent: Intent, offer: Offer | None, message: Message, memory: Memory, context: Context, tell: Tell) -> Taken:
    draft = offer.draft if offer else follow(intent, intent.skill, intent.slots, memory, context.bundle)
    draft = draft if offer else turned_to_documents(intent, draft, memory, context)
    trace = Trace(intent, offer.label if offer else None, draft)
    if draft.skill is None or draft.skill not in context.bundle.skills:
        if intent.turn_type == "decline" and memory.topic and (old := corrected(memory.topic, context)):
            withdraw(context.work, old)
        again = ask_plainly(memory, context) if intent.turn_type == "request" and len(intent.candidates) < 2 else None
        return replace(again, missed=True) if again else without_skill(intent, draft, memory, context), trace

    request = resolve(draft.skill, draft, context)
    admission = admit(request, context)
    trace = replace(trace, draft=request.draft, checks=admission.checks)
    if admission.refusal:
        response = refuse(request, admission.refusal, memory, context)
        if admission.refusal.name in ("domain", "capability", "scope"):
            response = replace(response, code=context.bundle.code_for("not_allowed", request.name))
    elif request.question:
        response = ask(request.question, request.draft, memory)
    elif not context.aside and any(query.metrics for query in context.bundle.queries[request.name].tools.values()):
        raise Lengthy
    else:
        tell("understood", {"skill": request.name, "title": request.skill.title})
        response = _serve(request, message, memory, context)
    # A proposal that the asker has begun to change must not be there for a later 确认.
    if (old := corrected(draft, context)) and old.id not in response.reported:
        withdraw(context.work, old, "replaced")
    return replace(response, snapshots=_references(request, response)), trace


def _references(request: Request, response: Response) -> tuple[str, ...] | None:
    """A request that made none, or gave a bad one, leaves the conversation with that, and never with an older one."""
    if request.skill.freezes:
        return tuple(view.reference for _, found in response.answers for view in found.frozen.values() if view.size)
    return words_in(request.draft.slots, name) if (name := request.skill.snapshot_slot) else None


def _serve(request: Request, message: Message, memory: Memory, context: Context) -> Response:
    skill = request.skill
    if skill.tasks:
        return replace(overview(message.text, memory, context), skill=request.name)
    if skill.capability == "handoff":
        nobody = Response("unsupported", context.bundle.say("handoff_nobody"), Memory(recent=memory.recent))
        return replace(hand_over("asked", message, memory, context) or nobody, skill=request.name)
    try:
        request = with_snapshots(request, context)
        return (
            propose(request, memory, context)
            if skill.contracts
            else answer(request, run(request, context), memory, context)
        )
    except Undecided as undecided:
        return ask(undecided.question, request.draft, memory)
    except Refusal as refusal:
        return Response("refused", str(refusal), about(request.draft, memory), request.name, code=refusal.code)
    except Halted as halt:
        return replace(answer(request, [halt.findings], memory, context), outcome="refused", code=halt.code)
    except Misshapen as fault:
        if (response := hand_over("fault", message, memory, context, skill.title)) is None:
            raise
        _log.error("%s: %s", request.name, fault)
        return replace(response, skill=request.name)
