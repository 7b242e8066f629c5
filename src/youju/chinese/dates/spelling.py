"""Homophones that a pinyin keyboard offers in place of a date word's character: 上个越, 作天, 上各月."""

import re

# The character meant, those typed for it, and what must come before and after them for that to be the only reading.
_SLIPS = [
    ("昨", "作左做咋", "[^工操合动制写协炒]|^", "天(?![数天气])"),
    ("今", "金津斤", "[^奖现资佣押基薪]|^", "天(?![数天气])"),
    ("明", "名鸣铭", "[^报签姓排实点]|^", "天(?![数天气])"),
    ("天", "填添田甜", "[今昨]|(?<![说证注写])明", ""),
    ("个", "各哥格歌", "[上下这]", "月|星期|礼拜|季度|越"),
    ("月", "越悦阅乐约跃", "[上下这][个各]", "(?![来定会束读意趣过级界]|.越)"),
    ("月", "越悦阅", "[0-9一二三四五六七八九十]", "份|[0-9一二三四五六七八九十]{1,3}[号日]"),
    ("周", "州洲粥舟", "[上下这本]个?", ""),
    ("期", "其奇七琪", "星", "[一二三四五六日天1-7的]"),
    ("礼", "里理李", "", "拜(?![访托年])"),
    ("号", "好浩耗", "月[0-9]{1,2}", "(?![像多几了])"),
]
_LOOK_BACK = 3  # characters, enough for any of the contexts above

_SUSPECT = re.compile(f"[{''.join(typed for _, typed, _, _ in _SLIPS)}]")
_RULES = [(meant, typed, re.compile(f"(?:{before})$"), re.compile(after)) for meant, typed, before, after in _SLIPS]


def respell(text: str) -> str:
    """The text with such slips put right. Its length is unchanged, so spans still index the original."""
    return _SUSPECT.sub(_meant, text)


def _meant(suspect: re.Match[str]) -> str:
    text, position = suspect.string, suspect.start()
    earliest = max(0, position - _LOOK_BACK)
    for meant, typed, before, after in _RULES:
        if suspect[0] in typed and after.match(text, position + 1) and before.search(text, earliest, position):
            return meant
    return suspect[0]
