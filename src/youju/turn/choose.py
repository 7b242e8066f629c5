"""An option picked in words: 第二个, 西湖店的, 不是滨江那个, 都要."""

import re
from dataclasses import replace

from youju.turn.memory import Memory, Offer
from youju.understand.answers import is_assent
from youju.understand.english import options
from youju.understand.references import read_ordinal
from youju.understand.text import bare, normalize
from youju.understand.vernacular import in_standard_words

_AROUND = re.compile(
    r"^(?:我?(?:说|问|要|选|查|看|用)的?|就|是|那|手机|尾号|\W)+|(?:[那这](?:[一个位家]+|一?[单张件笔份条款台间次])"
    r"|(?<=..)(?:提交|就[行好]|可以)|[的吧啊呀呢哈]|\W)+$"
)
_YES = re.compile(r"(?:[是对好要行嗯]的?|就是[他她它]?|是[他她它]|就?[这那]个|[啊呀]|\W)+")
_AS_OFFERED = re.compile("就?(?:[按照][^0-9]{1,5}|正常.{0,3}|[准正]点.{0,3})")
_NEAREST = re.compile("最[近新]的?一?[个次期份笔]?")
_ALL = re.compile("(?:[两俩三几]个?人?|他们)?(?:全?都|全部)[要查看]?(?:一?下)?")
_IN_FULL = re.compile(
    "(?:我?要|[给发]我?|看|显示|中间|号码)*(?:(?:[别不][要用]?打?|去掉)(?:星号|码)|看不[全到]|全号|完整的?(?:号码?)?)[啊呀呢吧]*"
)
_SIDES = {"上面": 0, "前面": 0, "前一个": 0, "前者": 0, "下面": -1, "后面": -1, "后一个": -1, "后者": -1}
_LONGEST = 80


def picked(text: str, memory: Memory, language: str) -> tuple[Offer | None, bool]:
    """The option, if any; and whether the text points past the end of them."""
    offers = memory.offers
    if not offers or len(text) > _LONGEST:
        return None, False
    labels = [normalize(offer.label) for offer in offers]
    # 确认 is a label too, but whether a typed one counts is not for this to say.
    if text in labels and (memory.waiting or offers[labels.index(text)].command is None):
        return offers[labels.index(text)], False
    if language == "zh":
        text = in_standard_words(text)
        return _in_chinese(text, labels, memory), _points_past_the_end(text, memory)
    place = options.pick(text, labels, by_bare_number=not _is_value(text, memory)) if memory.waiting else None
    return (None, place is not None) if place is None or place >= len(offers) else (offers[place], False)


def _in_chinese(text: str, labels: list[str], memory: Memory) -> Offer | None:
    offers, words = memory.offers, _AROUND.sub("", text)
    # Outside a question an option is an aside, and a word or two that happen to be in its label do not pick it.
    if not memory.waiting:
        if _IN_FULL.fullmatch(bare(text)) and (whole := _only([o for o in offers if o.draft.reveal])):
            return whole
        least = 2 if text.endswith("的") else 3
        return _only(
            [
                offer
                for offer, label in zip(offers, labels, strict=True)
                if offer.command is None and len(set(words) & set(label)) >= max(least, len(words) - 1)
            ]
        )

    # A command is carried out as it is picked, so 嗯 or 啊? is not enough for one.
    if len(offers) == 1 and (is_assent(text) or (_YES.fullmatch(text) and not offers[0].command)):
        return offers[0]
    # The values offered for an action's input come from the asker's records, the nearest in time first.
    if offers[0].draft.inputs and (_NEAREST.fullmatch(words) or (len(offers) == 1 and _AS_OFFERED.fullmatch(text))):
        return offers[0]
    if (index := _position(words, memory)) is not None:
        return offers[index] if index < len(offers) else None
    if memory.listed and _ALL.fullmatch(words):
        subjects = dict.fromkeys(subject for offer in offers for subject in offer.draft.subjects)
        return Offer(text, replace(offers[0].draft, subjects=tuple(subjects)))
    negated = words.startswith("不是")
    words = _AROUND.sub("", words.removeprefix("不是"))
    holding = [offer for offer, label in zip(offers, labels, strict=True) if len(words) > 1 and words in label]
    return _only([offer for offer in offers if offer not in holding] if negated and holding else holding)


def _points_past_the_end(text: str, memory: Memory) -> bool:
    index = _position(_AROUND.sub("", text), memory) if memory.waiting else None
    return index is not None and index >= len(memory.offers)


def _position(words: str, memory: Memory) -> int | None:
    if words in _SIDES and len(memory.offers) == 2:
        return _SIDES[words]
    numbered = words if words.startswith(("第", "最后")) or _is_value(words, memory) else f"第{words}"
    index, rest = read_ordinal(numbered)
    return None if rest else index


def _is_value(words: str, memory: Memory) -> bool:
    """While an amount is asked for, a bare number is that amount, unless the options were shown with numbers."""
    first = memory.offers[0].draft
    return memory.asked not in (None, "whom") and not (
        words.isdecimal() and 0 < int(words) <= len(memory.offers) and (first.inputs or memory.asked in first.slots)
    )


def _only(offers: list[Offer]) -> Offer | None:
    return offers[0] if len(offers) == 1 else None
