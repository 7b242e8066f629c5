"""One request: routed to an agent, resolved, admitted, and then served."""

import logging
from dataclasses import replace

from youju.actions.requests import withdraw
from youju.business.guard import Misshapen
from youju.turn.acting.act import corrected, propose
from youju.turn.acting.decide import overview
from youju.turn.acting.hand_over import hand_over
from youju.turn.acting.obey import ask_plainly
from youju.turn.admit import admit
from youju.turn.context import Context
from youju.turn.follow import follow
from youju.turn.halt import Lengthy, Refusal, Undecided
from youju.turn.memory import Draft, Memory, Offer
from youju.turn.message import Message, Tell, unheard
from youju.turn.resolve import Request, among_listed, resolve
from youju.turn.respond import Response, about, answer, ask, refuse, together, without_skill
from youju.turn.run import Halted, run
from youju.turn.team.briefing import briefed, handover
from youju.turn.team.chain import Broken, Chain
from youju.turn.team.route import Route, route_to
from youju.turn.tools.documents import turned_to_documents
from youju.turn.tools.freeze import with_snapshots
from youju.turn.trace import Taken, Trace
from youju.understand.intent import Intent
from youju.understand.slots import words_in

_log = logging.getLogger("youju")


def take_request(
    intent: Intent,
    offer: Offer | None,
    steered: Route | None,
    message: Message,
    memory: Memory,
    context: Context,
    tell: Tell,
) -> Taken:
    draft = offer.draft if offer else follow(intent, intent.skill, intent.slots, memory, context.bundle)
    if not (offer or message.skill or (steered and draft.skill)):
        draft = turned_to_documents(intent, draft, memory, replace(context, agent=steered and steered.agent))
    known = draft.skill in context.bundle.skills
    route = route_to(draft.skill if known else None, intent, steered, message, memory, context)
    context = replace(context, agent=route.agent)
    trace = Trace(intent, offer.label if offer else None, draft, route=route)
    if draft.skill is None or not known:
        if intent.turn_type == "decline" and memory.topic and (old := corrected(memory.topic, context)):
            withdraw(context.work, old)
        again = ask_plainly(memory, context) if intent.turn_type == "request" and len(intent.candidates) < 2 else None
        return replace(again, missed=True) if again else without_skill(intent, draft, memory, context), trace

    request = resolve(draft.skill, draft if offer else briefed(draft, message, memory, context), context)
    admission, chain = admit(request, context), Chain(request, message.text, context)
    trace = replace(trace, draft=request.draft, checks=admission.checks)
    trace = trace if admission.refusal else replace(trace, handover=handover(memory, context))
    if admission.refusal:
        response = refuse(request, admission.refusal, memory, context)
        if admission.refusal.name in ("domain", "capability", "scope"):
            response = replace(response, code=context.bundle.code_for("not_allowed", request.name))
    elif request.question:
        response = ask(among_listed(request.question, request, memory.listed, context), request.draft, memory)
    elif not context.aside and _reads_metrics([request.name, *(link.skill for link in chain.links)], context):
        raise Lengthy
    else:
        tell("understood", {"skill": request.name, "title": request.skill.title})
        try:
            response = _serve(request, chain, message, memory, context)
        except Broken as broken:
            response, trace = _instead(broken, request, trace, message, memory, context)
        except Misshapen as fault:
            if (person := hand_over("fault", message, memory, context, request.skill.title)) is None:
                raise
            _log.error("%s: %s", request.name, fault)
            response = replace(person, skill=request.name)
    # A proposal that the asker has begun to change must not be there for a later 确认.
    if (old := corrected(draft, context)) and old.id not in response.reported:
        withdraw(context.work, old, "replaced")
    if chain.steps and trace.route:
        if chain.said and request.skill.only_searches and response.outcome == "unsupported":  # a step has answered
            response = replace(response, outcome="answered", text="", offers=())
        text, evidence = "\n".join([*chain.said, response.text]).strip(), [*chain.evidence, *response.evidence]
        response = replace(response, text=text, evidence=evidence)
        trace = replace(trace, route=replace(trace.route, chain=(*chain.steps, *trace.route.chain)))
    response = replace(response, snapshots=_references(request, response))
    return _with_sequel(request, response, trace, message, context) if response.snapshots else (response, trace)


def _with_sequel(request: Request, made: Response, trace: Trace, message: Message, context: Context) -> Taken:
    """A set that was just frozen goes on to the skill that the same message asks to have it."""
    if (name := request.skill.sequel(request.draft.slots)) is None:
        return made, trace
    draft = Draft(name, slots={context.bundle.skills[name].snapshot_slot or "": made.snapshots or ()})
    sequel, trace = _passed(request, draft, trace, message, made.memory, context)
    return together([made, sequel], [], context), replace(trace, parts=(request.name, name))


def _passed(request: Request, draft: Draft, trace: Trace, message: Message, memory: Memory, context: Context) -> Taken:
    holders = context.bundle.agents_with(draft.skill, context.asker.role)
    agent = context.agent if context.agent in holders else next(iter(holders), None)
    passed, offer = Route(agent, "passed", request.name), Offer(trace.picked or "", draft)
    return take_request(Intent("request"), offer, passed, message, memory, context, unheard)


def _reads_metrics(skills: list[str], context: Context) -> bool:
    return any(query.metrics for name in skills for query in context.bundle.queries[name].tools.values())


def _instead(
    broken: Broken, request: Request, trace: Trace, message: Message, memory: Memory, context: Context
) -> Taken:
    """When a chain has broken: another skill, or the pack's words, or a person. No skill leads back to this one."""
    if broken.then:
        draft = Draft(broken.then, request.draft.subjects, request.draft.references, words=request.draft.words)
        response, trace = _passed(request, draft, trace, message, memory, context)
        return replace(response, text="\n".join(filter(None, [broken.words, response.text]))), trace
    words = broken.words or context.bundle.say("chain_broken", title=request.skill.title)
    person = None if broken.words else hand_over("chain", message, memory, context, request.skill.title)
    return replace(person or Response("refused", words, about(request.draft, memory)), skill=request.name), trace


def _references(request: Request, response: Response) -> tuple[str, ...] | None:
    """A request that made none, or gave a bad one, leaves the conversation with that, and never with an older one."""
    if request.skill.freezes:
        return tuple(view.reference for _, found in response.answers for view in found.frozen.values() if view.size)
    names = request.skill.snapshot_slots
    return tuple(one for name in names for one in words_in(request.draft.slots, name)) if names else None


def _serve(request: Request, chain: Chain, message: Message, memory: Memory, context: Context) -> Response:
    skill = request.skill
    if not skill.contracts:  # an action's chain waits for its inputs
        chain.run()
    if skill.tasks:
        return replace(overview(message.text, memory, context), skill=request.name)
    if skill.capability == "handoff":
        nobody = Response("unsupported", context.bundle.say("handoff_nobody"), Memory(recent=memory.recent))
        return replace(hand_over("asked", message, memory, context) or nobody, skill=request.name)
    try:
        request = with_snapshots(request, context)
        if skill.contracts:
            return propose(request, memory, context, chain.run)
        return answer(request, run(request, context), memory, context)
    except Undecided as undecided:
        return ask(undecided.question, request.draft, memory)
    except Refusal as refusal:
        return Response("refused", str(refusal), about(request.draft, memory), request.name, code=refusal.code)
    except Halted as halt:
        return replace(answer(request, [halt.findings], memory, context), outcome="refused", code=halt.code)
