"""A message in the light of the conversation: the option that it picks, or what it says."""

from youju.telemetry import traces
from youju.turn.choose import picked
from youju.turn.context import Context
from youju.turn.lines import by_place
from youju.turn.memory import Memory, Offer
from youju.turn.message import Message
from youju.turn.names import known_names
from youju.understand.expectation import Expectation
from youju.understand.intent import Intent
from youju.understand.text import normalize


@traces.step("understand")
def understand(message: Message, memory: Memory, context: Context) -> tuple[Intent, Offer | None]:
    if message.choice is not None:
        return Intent("choice"), next((offer for offer in memory.offers if offer.id == message.choice), None)
    typed = by_place(message.text, memory, context) if memory.listed else message.text
    text = normalize(typed)
    topic = memory.topic.skill if memory.topic else None
    may_go_on = message.skill in (None, topic)
    offer, past_the_end = picked(text, memory, context.bundle.manifest.language)
    if may_go_on and (offer or past_the_end):
        return Intent("choice"), offer
    known, asked, wary = known_names(text, context), memory.asked, bool(context.asker.identity)
    waiting = memory.waiting or memory.matters.confirming

    offered = tuple(one.draft.skill for one in memory.offers if one.draft.skill and memory.waiting and not topic)
    expected = Expectation(context.bundle, context.asker.role, topic or memory.matters.skill, offered)

    def read(skill: str | None = None) -> Intent:
        key = context.understander, typed, topic, asked, waiting, wary, skill, expected, *known.items()
        if key not in context.intents:
            context.intents[key] = context.understander.understand(
                typed,
                context.reader.now,
                known=known,
                topic=topic,
                asked=asked,
                waiting=waiting,
                wary=wary,
                skill=skill,
                expected=expected,
            )
        return context.intents[key]

    intent = read() if may_go_on else None
    if intent and (message.skill is None or intent.turn_type == "follow_up"):
        return intent, None
    return read(skill=message.skill), None
