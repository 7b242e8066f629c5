"""Messages about memory, such as 记住我的预算是五百 and 忘掉我的尺码. They write, so they are read by rule."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from youju.pack.format.memory import Topic
from youju.understand.small_words import is_question
from youju.understand.text import bare, normalize

_PLEASE = "(?:请|麻烦|你|您|帮我|给我|以后)*"
_STORE = "(?:记忆|偏好|喜好|记[住下得]的(?:东西|内容|信息)?)"
_ALL_MINE = f"(?:(?:关于|对)?我的?|你的?|所有的?|全部的?|个人)*(?:{_STORE}|一切)?"
_ERASE = "(?:忘[掉记了]|删[除掉了]|清[除空掉]|抹掉|[不别][要用]?再?记[住着]?)"
_KEEP = re.compile(rf"{_PLEASE}记(?:住|下|着|一下)(?:一下)?[\s,，:：]*(?P<said>.+)", re.DOTALL)
_WHAT = "(?:些?什么|些?啥|哪些)(?:东西|内容|信息|事情?|情况|资料|偏好|喜好|习惯)?[吗呢啊呀吧了]*"
_SHOW = re.compile(
    f"{_PLEASE}都?还?(?:记[得住下]|知道)了?(?:关于)?我的?{_WHAT}|{_PLEASE}都?记[住下]了?{_WHAT}"
    f"|{_PLEASE}(?:查看|看看|看一?下|列出|显示)?(?:你?(?:关于|对)?我|个人|企业)的?{_STORE}(?:有哪些|是什么|有什么)?"
)
_FORGET = re.compile(f"{_PLEASE}(?:{_ERASE}(?P<after>.{{1,40}}?)|把(?P<before>.{{1,40}}?)[都全]*{_ERASE})[吧了]*")
# 忘了我的尺码 and 你忘记我的尺码了 tell of forgetting, and ask for none.
_FORGOT = re.compile("[你您]?(?:忘了.*[^吧]|忘[记掉].*了)")
# 记住了 and 记住密码 ask for nothing to be kept.
_TOLD_TO_KEEP = re.compile(r"记住(?:一下)?(?:[\s,，:：我咱]|以后)")
_LINK = re.compile(r"^[\s,，:：]*(?:是|为|改成|改为|换成)?[\s:：]*|[\s。.!！]+$")


@dataclass(frozen=True, slots=True)
class Remembering:
    verb: Literal["keep", "show", "erase"]
    topic: str | None = None
    """None: all of them or, for `keep`, none that the pack has."""
    words: str = ""
    """As typed."""


def read_remembering(typed: str, topics: Mapping[str, Topic], expecting: bool = False) -> Remembering | None:
    """When the conversation is `expecting` an answer, a plain statement is taken for that."""
    typed, whole = typed.strip(), bare(normalize(typed))
    if _SHOW.fullmatch(whole):
        return Remembering("show")
    if "?" in normalize(typed) or is_question(normalize(typed)) or _FORGOT.fullmatch(whole):
        return None
    if forget := _FORGET.fullmatch(whole):
        what = forget["after"] or forget["before"]
        if (named := _named(what, topics)) and re.fullmatch(_ALL_MINE, what.replace(named[1], "", 1)):
            return Remembering("erase", named[0])
        return Remembering("erase") if re.fullmatch(_ALL_MINE, what) and re.search(f"{_STORE}|一切", what) else None
    keep = _KEEP.fullmatch(typed)
    said = keep["said"] if keep else typed
    for name, topic in topics.items() if keep or not expecting else ():
        if found := next(filter(None, (pattern.fullmatch(_LINK.sub("", said)) for pattern in topic.said_as)), None):
            return Remembering("keep", name, found[1] or "")
    if keep and (named := _named(said, topics)):
        return Remembering("keep", named[0], _LINK.sub("", said.partition(named[1])[2]))
    return Remembering("keep") if keep and _TOLD_TO_KEEP.search(typed) else None


def _named(text: str, topics: Mapping[str, Topic]) -> tuple[str, str] | None:
    """The topic that the text names first, and the word for it."""
    found = [(name, word) for name, topic in topics.items() for word in (topic.label, *topic.words) if word in text]
    return min(found, key=lambda pair: (text.index(pair[1]), -len(pair[1])), default=None)
