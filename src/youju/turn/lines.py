"""A line of the last answer's list, pointed at by a word in it: 蓝色那个, 急的那张, 最差那家."""

import re

from youju.turn.context import Context
from youju.turn.memory import Memory
from youju.understand.text import normalize

_POINTS = re.compile(
    r"(?:那|就|先|把|查|看|一?下)*+(?P<words>\w(?=的)|\w{2,10}?)的?那一?[个单张条笔](?![月星礼季])(?:单子?)?"
)
_END = re.compile("那?(?:最(?:(?P<most>[高多])|(?P<least>[低少])|(?P<best>好))|(?P<worst>最差|垫底))的?[那这]一?[个家]")
_WHY = re.compile(r"[那这]?(?:为什么|为啥|(?:什么|啥)原因|[怎咋]么?回事)[呢啊]?\W*")


def by_place(text: str, memory: Memory, context: Context) -> str:
    """The message with the line's place instead of those words, if they fit one line and no other."""
    if memory.ranked and (end := _END.match(text)):
        return f"第{memory.ranked[end.lastgroup or '']}个{text[end.end() :]}"
    if "asked" in memory.ranked and _WHY.fullmatch(text):
        return f"第{memory.ranked['asked']}个{text}"
    lines = [one for one in memory.listed if one and one.kind and one.mention.kind]
    if memory.waiting or not lines or len(lines) < len(memory.listed) or not (found := _POINTS.match(text)):
        return text
    directory, words = context.directory, normalize(found["words"])
    records = (directory.keyed(one.kind or "", one.key) for one in lines)
    places = [place for place, one in enumerate(records, 1) if one and words in normalize(directory.describe(one))]
    return f"第{places[0]}个{text[found.end() :]}" if len(places) == 1 else text
