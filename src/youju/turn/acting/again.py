"""The request that was just confirmed, made once more for another day or person: 17号的呢, 李四也是."""

import re
from dataclasses import replace

from youju.turn.context import Context
from youju.turn.memory import Draft, Memory
from youju.understand.text import bare, normalize

_LIKEWISE = re.compile(".{1,10}(?:呢|也.{0,5})")


def resumed(text: str, memory: Memory, context: Context) -> Memory:
    """With that request as the topic again. Its reason is not repeated, nor its days and times on another day."""
    text, filed = bare(normalize(text)), memory.filed
    if not (filed and filed.skill and _LIKEWISE.fullmatch(text)):
        return memory
    redated = context.bundle.language.read_dates(text, context.reader.now)
    kept = [
        name
        for name, slot in context.bundle.skills[filed.skill].slots.items()
        if slot.type == "choice" or (slot.type in ("period", "day", "time") and not redated)
    ]
    slots = {name: value for name, value in filed.slots.items() if name in kept}
    return replace(memory, topic=Draft(filed.skill, filed.subjects, filed.references, slots))
