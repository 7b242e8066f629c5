"""A message that steers an action or a task, and asks no question of the business's data."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import cast

from youju.turn.acting import act, decide
from youju.turn.acting.relabel import obey_order
from youju.turn.context import Context
from youju.turn.memory import Memory
from youju.turn.message import Message
from youju.turn.respond import Response
from youju.understand.commands import Command, Verb

_BUTTON = re.compile("(confirm|cancel|undo|status)-([0-9a-f]{32})")


def press_button(message: Message, memory: Memory, context: Context) -> tuple[Response, str] | None:
    """The response, and the button's label. An action's buttons work at any time, for its asker alone."""
    if (button := _BUTTON.fullmatch(message.choice or "")) is None:
        return None
    response = obey(Command(cast(Verb, button[1]), targets=(button[2],)), memory, context)
    return response and (response, context.bundle.say(f"option_{button[1]}"))


def obey_text(text: str, memory: Memory, context: Context) -> Response | None:
    """None if it is no command, or there is nothing open that it could be about."""
    if (response := obey_order(text, memory, context)) and not response.missed:
        return _of_tasks(response, context)
    may_be_one = context.bundle.charters or context.bundle.content.people.handoff
    commands = context.understander.commands(text) if may_be_one else []
    no_match: Response | None = None
    for command in commands:
        response = obey(_as_answer(command, memory), memory, context)
        if response and not response.missed:
            return response
        no_match = no_match or response
    return no_match


def obey(command: Command, memory: Memory, context: Context) -> Response | None:
    return _of_tasks(_HANDLERS[command.verb](command, memory, context), context)


def _of_tasks(response: Response | None, context: Context) -> Response | None:
    if response and response.skill is None:
        return replace(response, skill=next((name for name, one in context.bundle.skills.items() if one.tasks), None))
    return response


def _as_answer(command: Command, memory: Memory) -> Command:
    """A plain yes or no to a check that was just put, such as 同意这 3 件吗."""
    checks = [offer.command for offer in memory.offers if offer.command] if memory.matters.confirming else []
    if (
        checks
        and checks[-1].verb == "drop"
        and command.verb in ("confirm", "cancel")
        and not (command.about or command.note)
    ):
        return checks[0 if command.verb == "confirm" else -1]
    return command


def ask_plainly(memory: Memory, context: Context) -> Response | None:
    """Puts a confirmation again, after an answer that was neither a yes nor a no."""
    if memory.waiting and len(memory.offers) == 1 and memory.offers[0].command:
        return Response("clarify", context.bundle.say("ask_which_option"), memory, offers=memory.offers)
    if not memory.matters.confirming:
        return None
    lead = context.bundle.say("ask_plain_answer")
    if memory.offers[0].command and memory.offers[0].command.verb in ("confirm", "status"):
        action = act.in_conversation(memory, context)[0]
        return act.report(action, memory, context, lead if action.state == "proposed" else "")
    return Response("confirm", lead, memory, offers=memory.offers, listed=memory.matters.listed)


def _drop(command: Command, memory: Memory, context: Context) -> Response | None:
    if command.weak and not memory.matters.listed:
        return None
    text = context.bundle.say("option_dropped")
    return Response("cancelled", text, Memory(recent=memory.recent), listed=memory.matters.listed)


_HANDLERS: dict[Verb, Callable[[Command, Memory, Context], Response | None]] = {
    "confirm": act.confirm,
    "unsure": lambda command, memory, context: ask_plainly(memory, context),
    "cancel": act.take_back,
    "undo": act.take_back,
    "status": act.status,
    "amend": act.amend,
    "chase": act.chase,
    "recount": act.recount,
    "may_undo": act.offer_undoing,
    "what_else": decide.what_else,
    "each": decide.decide_each,
    "approve": decide.decide_tasks,
    "reject": decide.decide_tasks,
    "send_back": decide.decide_tasks,
    "retry": decide.decide_tasks,
    "close": decide.decide_tasks,
    "reply": decide.decide_tasks,
    "stand_in": decide.stand_in,
    "no_stand_in": decide.stand_in,
    "leave_handoff": lambda command, memory, context: None,
    "drop": _drop,
}
