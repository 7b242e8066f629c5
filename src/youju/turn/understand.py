"""A message in the light of the conversation: the option that it picks, or what it says."""

import re

from youju.turn.context import Context
from youju.turn.memory import Memory, Offer
from youju.turn.message import Message
from youju.turn.records import known_names
from youju.understand.intent import Intent
from youju.understand.references import read_ordinal
from youju.understand.text import normalize

_AROUND_A_CHOICE = re.compile(
    r"^(?:我?(?:说|问|要|选|查|看)的?|就|是|那|尾号|\W)+|(?:[那这][一个位家]+|[的吧啊呀呢哈]|\W)+$"
)
_YES = re.compile(r"(?:[是对好要行嗯]的?|没错|可以|就是[他她它]?|是[他她它]|yes|ok|[啊呀]|\W)+")


def understand(message: Message, memory: Memory, context: Context) -> tuple[Intent, Offer | None]:
    if message.choice is not None:
        return Intent("choice"), next((offer for offer in memory.offers if offer.id == message.choice), None)
    text = normalize(message.text)
    if offer := _picked_in_words(text, memory):
        return Intent("choice"), offer
    topic = memory.topic.skill if memory.topic else None
    known = known_names(text, context)
    return context.understander.understand(text, context.reader.now, known=known, topic=topic, asked=memory.asked), None


def _picked_in_words(text: str, memory: Memory) -> Offer | None:
    offers = memory.offers
    if not offers or len(text) > 80:
        return None
    labels = [normalize(offer.label) for offer in offers]
    if text in labels:
        return offers[labels.index(text)]
    words = _AROUND_A_CHOICE.sub("", text)
    if memory.waiting:
        if len(offers) == 1 and _YES.fullmatch(text):
            return offers[0]
        if memory.asked is None or words.startswith(("第", "最后")):
            index, rest = read_ordinal(words if words.startswith(("第", "最后")) else f"第{words}")
            if index is not None and not rest and index < len(offers):
                return offers[index]
    # Outside a question, an option is an aside, and a word or two that happen to be in its label do not pick it.
    matching = [offer for offer, label in zip(offers, labels, strict=True) if words in label]
    return matching[0] if len(matching) == 1 and len(words) >= (2 if memory.waiting else 4) else None
