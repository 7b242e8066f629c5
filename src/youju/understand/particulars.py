"""The parts of a request for an action that look like something else: a new number, a second person, a reason."""

import re
from collections.abc import Mapping
from typing import Any

from youju.pack.format import Slot
from youju.understand.answers import is_assent
from youju.understand.intent import Mention
from youju.understand.mentions import FOLDED, Folded
from youju.understand.references import References
from youju.understand.slots import Unclear
from youju.understand.small_words import AMENDING, inquires, without_filler
from youju.understand.text import normalize
from youju.understand.vernacular import in_standard_words

_OLD = re.compile("(?:[旧原]|老(?![婆公爸妈伴])|以前|之前|[把从由将])(?:(?![改换新]).){0,6}$")
_GIVEN_UP = re.compile(".{0,2}(?:不用|停用|停机|注销|丢)")
_BECAUSE = re.compile(
    r"(?:因为|因為|由于|(?:原因|理由|事由|备注|说明|内容)\s*(?:改[成为]|[写填是为:：,， ])"
    r"|(?<=[\s,，])(?:原因|理由|事由)(?=\w\w))"
    r"\s*(.+)",
    re.DOTALL,
)
_NO_REASON = re.compile("(?:不[要用]|去掉|删掉?|别)写?(?:原因|理由|备注)|(?:原因|理由|备注)(?:去掉|删|不[要用]写?了)")
_RESTATED = re.compile("(?:原因|理由|事由|备注|说明|内容) ?(?:改[成为]|[写填])")
_CHATTER = re.compile(
    "咋[整办弄]|怎么[办弄搞]|[跟和给].{0,3}(?:[说讲]一?声|打个?招呼)|登记|录入|[录记]一?下|[你您]好|谢谢"
    "|ok+|搞?快点|赶[紧快]|[可行]不[可行]以?|能不能|可以|大概|差不多|左右|好像|不对|算了|等等|等一?下|随便"
    "|[0-9一二两三四五六七八九十半几]+个?(?:天|周|星期|礼拜|月|小时)|俩小时|整[天周月]|处理|补充一?[句下]|[他她得呗嘞咧哇哎唉噢额呃行]"
)
"""What people say around any request."""
_STEERING = frozenset(
    "好对行可以中妥不没别太知道清楚明白懂确认定提交办发弄搞加减用够上去来天号点分时等先还才会能该应"
    "哒滴啦呐着过你您它们哪些样么什啥咋怎快赶紧急烦真很挺有几报走算"
)
"""A later message that is spelt with these alone is about the request, and adds nothing to its words."""
_PINYIN = re.compile("(?<![a-z])(?:(?:[zcs]h|[b-df-hj-np-tw-z])[aeiouv]{1,3}+(?:ng|n)?)+(?![a-z])")
_WITH_ME = re.compile("[跟和与同替换上][我俺](?!们)|[我俺](?:俩|想?[跟和与同])")
_ALONE = re.compile("不用?[跟和找](?:别?人|谁|同事|[他她])|我?自己[一就]?(?:个人|[换调])")
_WANTS_AN_ANSWER = re.compile(
    "[吗么嘛]$|[能要行]不[能要行]|可不可以|多久|多少|多长时间|几天(?:能|可以|到)|(?:啥|什么)时候|谁[出付来审]"
    "|(?:为[啥什]么?|干[嘛吗])还?要|^(?:能|可以|必须|一定要).+不$"
)
_GRIEVES = re.compile("怎么|咋|凭[啥什]|什么$|不知道|没[有什啥]|[帮给]我|[这那]么|到底|难道|都.+了|了多[久少]|不了")
_CLAUSE = re.compile(r"[^\s,，;；。!！?？]+")


def read_particulars(
    slots: Mapping[str, Slot], folded: Folded, rest: str, typed: str, asked: str | None, alone: bool, people: References
) -> dict[str, Any]:
    """`rest` is the sentence without its dates, amounts and choices, and `typed` the message as it came."""
    found: dict[str, Any] = {}
    patterned = by_pattern(slots, typed)
    for name, slot in slots.items():
        match slot.type:
            case "phone":
                found[name] = _new_number(folded)
            case "name":
                found[name] = _second_person(slot, folded, people, asked == name)
            case "words" if not slot.pattern or (asked == name and not patterned):
                found[name] = _own_words(slot, rest, typed, asked == name, alone)
            case _:
                pass
    return {name: value for name, value in found.items() if value is not None} | patterned


def restates(text: str) -> bool:
    """Whether the words in a message take the place of those said before, even in a slot that grows."""
    return bool(_RESTATED.search(text) or _NO_REASON.search(text))


def _only_asks(typed: str) -> bool:
    """Whether every clause wants an answer, as 多久能到 does. 怎么还是坏的 wants none: it says what is wrong."""
    clauses = _CLAUSE.findall(in_standard_words(normalize(typed)))
    return bool(clauses) and all(_WANTS_AN_ANSWER.search(one) and not _GRIEVES.search(one) for one in clauses)


def by_pattern(slots: Mapping[str, Slot], typed: str) -> dict[str, tuple[str, ...]]:
    """A slot that the message clears has no words."""
    matches = {name: slot.pattern.search(typed) for name, slot in slots.items() if slot.pattern}
    said = {name: "".join([*filter(None, found.groups())][:1]).strip() for name, found in matches.items() if found}
    return {name: (words,) if words else () for name, words in said.items()}


def not_taken(
    mentions: tuple[Mention, ...], slots: Mapping[str, Slot], values: Mapping[str, Any]
) -> tuple[Mention, ...]:
    """The mentions that say whom the request is about."""
    taken = [values.get(name) for name, slot in slots.items() if slot.type in ("phone", "name")]
    return tuple(mention for mention in mentions if (mention.text,) not in taken)


def _new_number(folded: Folded) -> tuple[str] | None:
    text, marks = folded.text, FOLDED.finditer(folded.text)
    numbers = [mark for mark in marks if folded.mentions[mark[0]].form == "number"]
    new = [mark for mark in numbers if not (_OLD.search(text[: mark.start()]) or _GIVEN_UP.match(text, mark.end()))]
    return (folded.mentions[new[-1][0]].text,) if new else None


def _second_person(slot: Slot, folded: Folded, people: References, asked: bool) -> tuple[str, ...] | Unclear | None:
    text, cues = folded.text, tuple(slot.cues)
    named = [mark for mark in FOLDED.finditer(text) if folded.mentions[mark[0]].style == "person"]
    # A cue of one character stands before the name. A longer one, such as 跟我, may stand after it.
    after = tuple(cue for cue in cues if len(cue) > 1)
    cued = [
        m
        for m in named
        if text[: m.start()].rstrip(" 的是").endswith(cues) or text[m.end() :].lstrip().startswith(after)
    ]
    # Where the asker takes part themselves, anyone else is the second person.
    beside_me = [m for m in named if not people.acted_for(text[: m.start()])] if _WITH_ME.search(text) else []
    if chosen := cued or (named if asked else beside_me):
        return (folded.mentions[chosen[-1][0]].text,)
    if _ALONE.search(text):
        return ()
    if asked and 0 < len(words := without_filler(text)) <= 4 and not is_assent(text):
        return (words,)
    return Unclear("name", "") if people.with_someone(text, cues) else None


def _own_words(slot: Slot, rest: str, typed: str, asked: bool, alone: bool) -> tuple[str, ...] | None:
    if _NO_REASON.search(typed):
        return ()
    if because := _BECAUSE.search(typed):
        # What comes before 因为 is part of an answer, and is only the request otherwise.
        return (typed.strip() if asked and because.start() else because[1].strip(),)
    if asked or not (alone or (slot.grows and not inquires(in_standard_words(normalize(typed))))):
        return (typed.strip(),) if asked and not (is_assent(normalize(typed)) or _only_asks(typed)) else None

    def says_something(clause: str) -> bool:
        """A clause with no word of the request in it needs less, since 看 and the like are no filler in a reason."""
        words = normalize(clause)
        own = slot.stock.sub(" ", words) if slot.stock else words
        left = _CHATTER.sub(" ", own) if alone else AMENDING.sub(" ", _CHATTER.sub(" ", own))
        # On its own, pinyin is the request itself; beside other words it may be a name, such as wifi.
        left, latin = _PINYIN.subn("", left)
        letters = [letter for letter in without_filler(left) if letter in rest]
        tells = bool(letters) if alone else not _STEERING.issuperset(letters)
        return tells and len(letters) + latin >= (1 if own == words and len(words) > 1 else 2)

    clauses = list(_CLAUSE.finditer(typed))
    kept = [clause for clause in clauses if says_something(clause[0])]
    return (typed[kept[0].start() : kept[-1].end()],) if kept else None
