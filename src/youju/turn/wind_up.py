"""How every turn ends, whatever it was about: with a person if it keeps failing, with news, and with what is kept."""

from dataclasses import replace

from youju.turn.acting.hand_over import hand_over
from youju.turn.calls import calls_in
from youju.turn.context import Context
from youju.turn.matters import carried, news, still_waiting
from youju.turn.memory import Matters, Memory
from youju.turn.message import Message
from youju.turn.remarks import exchange_of, with_afterword
from youju.turn.respond import Response
from youju.turn.team.briefing import page_mark
from youju.turn.trace import Taken, Trace

_MOST_BOUNCES = 3


def wound_up(response: Response, trace: Trace, message: Message, memory: Memory, context: Context) -> Taken:
    if aside := still_waiting(response, memory, context):
        response, trace = aside, replace(trace, handover=None)
    exchange = exchange_of(message, response)
    response = with_afterword(response, trace, message, memory.matters, context)
    response, matters = _passed_on(response, trace, message, memory, context)
    if matters.actions or matters.handoff:
        told = news(response.reported, context)
        response = replace(response, text="\n\n".join([response.text, *told.values()]), notices=tuple(told))
    agent = trace.route.agent if trace.route and trace.route.reason != "duty" and not aside else matters.agent
    dropped = tuple(one.fault for one in context.written or () if one.fault)
    trace = replace(trace, dropped=dropped, delegate=message.delegate, calls=calls_in(response, context))
    return carried(replace(matters, agent=agent, exchange=exchange, page=page_mark(message, context)), response), trace


def _passed_on(
    response: Response, trace: Trace, message: Message, memory: Memory, context: Context
) -> tuple[Response, Matters]:
    """To a person, after too many misses in a row. Otherwise it says which agent has taken over, if one has."""
    before, bundle = memory.matters, context.bundle
    announced = trace.handover if bundle.manifest.routing.announce else None
    unserved = response.outcome in ("clarify", "unsupported", "refused")
    misses, bounces = (before.misses + 1) * response.missed, (before.bounces + bool(announced)) * unserved
    if (handoff := bundle.content.people.handoff) and (misses >= handoff.after_misses or bounces >= _MOST_BOUNCES):
        why = "bounced" if bounces >= _MOST_BOUNCES else "misses"
        person = hand_over(why, message, memory, replace(context, agent=before.agent))
        return person or response, replace(before, misses=0, bounces=0)
    if announced and response.outcome != "handed_off":
        opening = bundle.say("handover_announced", agent=bundle.manifest.agents[announced.agent].label)
        response = replace(response, text=f"{opening}\n{response.text}")
    return response, replace(before, misses=misses, bounces=bounces)
