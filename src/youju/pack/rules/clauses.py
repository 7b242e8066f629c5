"""A rule's later clauses: each is a step, a stage, or says whether it can be undone."""

import re
from dataclasses import dataclass, replace

from youju.chinese.numbers import whole_number
from youju.pack.format.contract import Kind
from youju.pack.rules.lexicon import Lexicon
from youju.pack.rules.lines import plain
from youju.pack.rules.opening import OR, Opening
from youju.pack.rules.words import Cursor, RuleError

_UNITS = {"秒": ("s", 1), "分钟": ("m", 60), "小时": ("h", 3600), "天": ("d", 86400)}
_NUMERAL = "[0-9零一二两三四五六七八九十百]+"
_WITHIN = re.compile(f"[,(]?[须应]?在?({_NUMERAL})个?({'|'.join(_UNITS)})[之以]?内[)]?")
_OVERDUE = re.compile("[,(]?(?:逾期|超时)后?(?:转[给交]?|升级[给到至]?)(.*?)[)]?$")
_UNDO = re.compile(f"(?:^|[,(])((?:{_NUMERAL}个?(?:{'|'.join(_UNITS)})[之以]?内)?(不)?(?:可以?|能)撤销)[)]?$")
_APPROVES = "审批|批准|确认|审核|同意"
_HANDS = "交给|交还给?|交由|转交给?"
_TAKES_OVER = "处理|跟进|办理|复核|核实|核对|检查|验收|安排|联系|回访|上门"


@dataclass(frozen=True, slots=True)
class Clause:
    kind: Kind
    label: str
    tool: str | None = None
    to: tuple[str, ...] = ()
    content: str = ""
    """What a message is, or what a task asks for."""
    within: str | None = None
    escalate: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Undoing:
    possible: bool
    within: str | None = None


def split_undoing(clause: str) -> tuple[str, Undoing | None]:
    """可撤销 is a clause of its own, or ends one."""
    if not (found := _UNDO.search(clause)):
        return clause, None
    within = _split_within(found[1])[1]
    if found[2] and within:
        raise RuleError("what cannot be undone has no time limit; write 不可撤销, or 7天内可撤销")
    return clause[: found.start()], Undoing(not found[2], within)


def read_clause(text: str, opening: Opening, lexicon: Lexicon) -> Clause:
    contracts = lexicon.content.actions.values()
    if text not in lexicon.tools.meanings:
        clause = _spoken(text, opening, lexicon)
        # A message goes the way that the pack's other contracts send it.
        steps = (step for contract in contracts for step in contract.steps.values() if step.kind == clause.kind)
        return replace(clause, tool=next((step.tool for step in steps if plain(step.label) == clause.label), None))
    name = lexicon.tools.only(text)
    if any(stage.tool == name for contract in contracts for stage in contract.stages.values()):
        return Clause("approve", text, name)
    carries_a_message = {"recipient", "message"} & set(lexicon.content.backend.tools[name].inputs)
    if carries_a_message and (message := _message(text, opening, lexicon)):
        return replace(message, tool=name)
    return Clause("write", text, name)


def _spoken(text: str, opening: Opening, lexicon: Lexicon) -> Clause:
    rest, escalate = _split_overdue(text, lexicon)
    rest, within = _split_within(rest)
    clause = _stage(rest, opening, lexicon) or _message(rest, opening, lexicon) or _task(rest, lexicon) or _read(rest)
    if clause is None and rest not in lexicon.tools.meanings:
        forms = "通知X, 向X发出…, 交给X…, 核对…, X审批 or 可撤销"
        raise RuleError(f"{lexicon.tools.unknown(rest)}, or write {forms}")
    waits, has_an_owner = ("approve", "hand_back", "read"), ("approve", "hand_back")
    if clause is None or (within and clause.kind not in waits) or (escalate and clause.kind not in has_an_owner):
        raise RuleError("only X审批 and 交给X have a deadline and 逾期转, and 核对… only a deadline")
    return replace(clause, within=within, escalate=escalate)


def _stage(text: str, opening: Opening, lexicon: Lexicon) -> Clause | None:
    cursor = Cursor(text)
    if not cursor.sees(lexicon.groups):  # a group's own name may start with one of these words
        if cursor.skip("通知|向|核对|查询"):
            return None
        cursor.skip(f"{_HANDS}|经由?|由|需要?|须")
    if not (found := re.fullmatch(f"(.+?)({_APPROVES})(?:通过)?后?", cursor.rest)):
        return None
    if found[1] not in lexicon.groups.meanings and _is_asker(found[1], opening, lexicon):
        raise RuleError("the asker confirms every action; leave this clause out")
    return Clause("approve", found[1] + found[2], to=_groups(found[1], lexicon))


def _message(text: str, opening: Opening, lexicon: Lexicon) -> Clause | None:
    found = re.fullmatch("通知(.+)()", text) or re.fullmatch("[向给](.+?)(?:发出|发送)(.+)", text)
    if found is None:
        return None
    if _is_asker(found[1], opening, lexicon):
        return Clause("send", text, content=found[2])
    if found[1] in lexicon.roles.meanings and found[1] not in lexicon.groups.meanings:
        raise RuleError(f"「{found[1]}」 is not always the one who asks, and is no group; write 申请人 for the asker")
    return Clause("notify", text, to=_groups(found[1], lexicon), content=found[2])


def _task(text: str, lexicon: Lexicon) -> Clause | None:
    cursor = Cursor(text)
    if not cursor.skip(_HANDS):
        return None
    whom, to = cursor.rest, cursor.several(lexicon.groups, OR)
    # Otherwise a group that the pack lacks could pass for a shorter one that it has.
    if cursor.rest and not re.fullmatch(rf"(?:{_TAKES_OVER})\w*", cursor.rest):
        raise RuleError(
            f"{lexicon.groups.unknown(whom)}, and follow the group with one of {_TAKES_OVER.replace('|', '、')}"
        )
    if re.search("逾期|超时|[时天日周]内", cursor.rest):
        raise RuleError("write a deadline as 24小时内, and what follows it as 逾期转X")
    return Clause("hand_back", text, to=tuple(to), content=cursor.rest or "处理")


def _read(text: str) -> Clause | None:
    return Clause("read", text) if re.fullmatch("(?:核对|查询).+", text) else None


def _is_asker(whom: str, opening: Opening, lexicon: Lexicon) -> bool:
    return whom in ("申请人", "本人") or (
        whom in lexicon.roles.meanings and lexicon.roles.meanings[whom] == opening.roles
    )


def _groups(text: str, lexicon: Lexicon) -> tuple[str, ...]:
    words = [text] if text in lexicon.groups.meanings else re.split(OR, text)
    return tuple(lexicon.groups.only(word) for word in words)


def _split_within(text: str) -> tuple[str, str | None]:
    if not (found := _WITHIN.search(text)):
        return text, None
    number, (unit, seconds) = whole_number(found[1]), _UNITS[found[2]]
    if not number or number * seconds > 366 * 86400:
        raise RuleError(f"「{found[1]}{found[2]}」 is no length of time from 1秒 to 366天")
    return text[: found.start()] + text[found.end() :], f"{number}{unit}"


def _split_overdue(text: str, lexicon: Lexicon) -> tuple[str, tuple[str, ...]]:
    if not (found := _OVERDUE.search(text)):
        return text, ()
    return text[: found.start()], tuple(map(lexicon.groups.only, re.split(",?再(?:逾期)?转[给交]?", found[1])))
