"""One turn, from a message to a response. Nothing here writes: changes are made when the turn is recorded."""

from dataclasses import replace

from youju.actions.mandate import PersonOnly
from youju.business.guard import ScopeBreach
from youju.errors import TurnError
from youju.flows import StepAside
from youju.turn.acting.again import resumed
from youju.turn.acting.delegate import for_a_delegate, left_to_the_person
from youju.turn.acting.hand_over import keep_silent, with_a_person
from youju.turn.acting.obey import obey, obey_text, press_button
from youju.turn.consult.intent import Advice, Doubt, advised, doubt_about, several_in
from youju.turn.consult.writing import Commission, Unwritten
from youju.turn.context import Context
from youju.turn.figures.definition import about_metrics
from youju.turn.halt import Lengthy
from youju.turn.memory import Memory
from youju.turn.message import Message, Tell
from youju.turn.rating import rate
from youju.turn.respond import Response
from youju.turn.serve import take_request
from youju.turn.several import take_several
from youju.turn.team.memory_commands import about_memory
from youju.turn.team.route import steer, steer_parts
from youju.turn.trace import Taken, Trace
from youju.turn.understand import understand
from youju.turn.wind_up import wound_up
from youju.understand.intent import Intent


def take_turn(
    message: Message, memory: Memory, context: Context, advice: Advice | None, tell: Tell
) -> Taken | Doubt | Commission | StepAside:
    """A doubt or a commission is for a model. The turn is then taken again, as it is after stepping aside."""
    context.work.ledger.delegate, memory = message.delegate, memory.among(context.bundle.skills)
    try:
        taken = _by_rule(message, memory, context, tell) or _by_meaning(message, memory, context, advice, tell)
        if isinstance(taken, Doubt):
            return taken
        response, trace = taken
        response = for_a_delegate(response, trace, context) if message.delegate else response
    except PersonOnly as tried:
        response, trace = left_to_the_person(tried, memory, context)
    except Unwritten as unwritten:
        return unwritten.commission
    except Lengthy:
        return StepAside()
    except ScopeBreach as breach:
        context.work.ledger.discard()
        response, trace = Response("refused", context.bundle.say("refuse_guard"), Memory()), Trace(breach=str(breach))
    return wound_up(response, trace, message, memory, context)


def _by_rule(message: Message, memory: Memory, context: Context, tell: Tell) -> Taken | None:
    """A button, a word for the person who has the conversation, a skill that the caller names, or a command."""
    task = with_a_person(memory, context)
    if pressed := press_button(message, memory, context):
        response, label = pressed
        return replace(response, handoff=task and task.id), Trace(Intent("command"), label)
    if task:
        return keep_silent(task, message, memory, context), Trace()
    if message.skill:
        return _named(message.skill, message, memory, context, tell)
    if message.choice is None and (response := rate(message.text, memory, context)):
        return response, Trace(Intent("thanks"))
    for command in (about_memory, about_metrics, obey_text) if message.choice is None else ():
        if response := command(message.text, memory, context):
            return response, Trace(Intent("command"))
    return None


def _by_meaning(message: Message, memory: Memory, context: Context, advice: Advice | None, tell: Tell) -> Taken | Doubt:
    """Understand it, ask a model if that leaves a doubt, and serve each request in it."""
    memory = resumed(message.text, memory, context)
    intent, offer = understand(message, memory, context)
    if offer and offer.command and (response := obey(offer.command, memory, context)):
        return response, Trace(intent, offer.label)
    intent, steered = steer(intent, message, memory, context)
    has_sequel = intent.skill and context.bundle.skills[intent.skill].sequel(intent.slots)
    several = None if advice or has_sequel else several_in(message.text, intent, context)
    if advice is None and (doubt := doubt_about(message.text, intent, several, memory, context)):
        return doubt
    # Where no model parts a message, one that is plainly in parts is parted all the same.
    if parted := advice or Advice(several.requests if several else ()):
        parts = steer_parts(advised(message.text, intent, parted, context), (intent, steered), context)
        response, trace = take_several(parts, message, memory, context, tell)
    else:
        response, trace = take_request(intent, offer, steered, message, memory, context, tell)
    return response, trace if advice is None else replace(trace, advice=advice)


def _named(skill: str, message: Message, memory: Memory, context: Context, tell: Tell) -> Taken:
    """Nothing is left to choose, except that a priority word still turns one action into a more urgent one."""
    if (named := context.bundle.skills.get(skill)) is None or named.unattended:
        raise TurnError("request_invalid", "There is no skill of this name.")
    intent, offer = understand(message, memory, context)
    intent, steered = steer(intent, message, memory, context) if named.contracts else (intent, None)
    return take_request(intent, offer, steered, message, memory, context, tell)
