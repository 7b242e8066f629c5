"""Messages that steer an action or a task: 确认, 撤回刚才的申请, 好了没, 同意第二个.

They are read by rule and never by the classifier, because a guess here would act.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from youju.understand.answers import CONFIRMATION, FINE, POLITE, Answer, is_hedge, read_answer, respelt
from youju.understand.remarks import read_remark
from youju.understand.small_words import is_question
from youju.understand.text import bare, normalize

Verb = Literal[
    "confirm",
    "unsure",  # sounds like a yes, and is none
    "cancel",
    "undo",
    "status",
    "approve",
    "reject",
    "send_back",
    "retry",
    "close",
    "reply",
    "stand_in",
    "no_stand_in",
    "leave_handoff",
    "drop",
    "amend",
    "chase",
    "may_undo",
    "each",
    "what_else",
    "recount",
]


@dataclass(frozen=True, slots=True)
class Command:
    verb: Verb
    about: str = ""
    """The words that say which."""
    note: str = ""
    """As typed."""
    weak: bool = False
    """It means this only in the right place, as 好的 does straight after a question."""
    aside: bool = False
    """It was picked out of a longer message, so a decision is shown before it is taken."""
    targets: tuple[str, ...] = ()
    """Ids, once it is known which are meant."""
    matter: str | None = None
    """It is only for reviews of this kind."""
    parts: "tuple[Command, ...]" = ()
    """The decisions that `each` stands for, as in 同意第一个 驳回第二个."""


_ANSWERS: dict[Answer | None, Command] = {
    "confirm": Command("confirm"),
    "yes": Command("confirm", weak=True),
    "cancel": Command("cancel"),
    "no": Command("cancel", weak=True),
}
_STATUS = re.compile(
    "(?P<before>.{0,20}?)(?:(?:[办弄搞处理批审通换补请]*[好完成定过]|批|批准|同意|批下来|下来|通过|处理|办|生效|到账|有结果|有消息|有进展|有回音)了?(?:没有?|吗|么|嘛)"
    "|[批过好]没[批过好]|怎么样了|咋样了|什么情况了?|啥情况了?|到哪一?[步儿]?了|(?:进度|进展|状态|结果)(?:怎么样|如何|呢)?"
    "|(?:咋|怎么)?还没有?人?(?:好|批|审|办好|处理|通过)|(?:为啥|为什么|咋|怎么)(?:[不没]给?(?:批|通过|同意)|被(?:拒绝?|驳回)了?))[啊呀呢]*"
)
_WORDS: dict[Verb, str] = {
    "reject": "驳回|拒绝|拒了|否决|不同意|不(?:能|给|予)?(?:批准?|通过)|批不了|不能同意|不准",
    "send_back": "退回去?|打回去?",
    "approve": "同意|批准|审批通过|审核通过|通过|[批准][了吧]|答应|给[他她]们?[过批准][了吧]*$",
    "undo": "撤销|撤消|撤回|收回|作废|回滚|撤了|撤掉|销掉|销了|^销",
    "cancel": "取消|不(?:用|想)?[要办请换补提改验]了|不用了",
    "retry": "重试|重发",
    "close": "交还|结束接管|结束人工|已处理|处理完了?|已跟进|办结",
}
_VERBS: dict[Verb, re.Pattern[str]] = {
    verb: re.compile(f"(?P<before>.{{0,30}}?)(?:{words})(?P<after>.{{0,30}})") for verb, words in _WORDS.items()
}
_ANY_VERB = re.compile("|".join(_WORDS.values()))
_BREAK = re.compile(r"[\s,，;；。:：!！]+|(?<=\w)(?=原因|理由|因为|备注|说明)")
_ONLY_POINTS = re.compile(
    r"(?:除了)?(?:[和、到第0-9一二两三四五六七八九十个条件]+|\w{2,8}[的个]|\w{2,4}(?<!了))(?:[以之]?外)?|\w{0,3}[全都]\w{0,4}"
)
_NOTE_OPENING = re.compile(r"^(?:原因|理由|因为|备注|补充说明|补充|说明)[是为:：\s]*")
_POINTS = re.compile(r"第.{1,3}[个条件]|^.{0,5}[的个]$|^[0-9、]+$|^(?!不.了|算了|谢谢)\S{0,3}$")
_NO_LONGER = re.compile("(.{0,20})不[用想]?(.{2,6})了")
_THEN_ASKS = re.compile(r"不想?要了\W*(?![第这那])\w{2}")
"""After 不要了 comes what is wanted instead, and not what is withdrawn."""
_AMEND = re.compile(".{0,4}(?:[改换][成到为]|应该是|(?:日期|日子|时间)?[写说填弄搞]错了)")
_THINKS_BETTER = re.compile(r"[ ,那就]算了[吧啦]?\W*$|^不了[ ,][^0-9改换周天号点查看]*$")
_PUT_OFF = re.compile("(?:先|暂时?)[不别](?![用要办请换补提])|再想想|要是|如果|万一|假如")
_RECEIPT = re.compile(r"(?P<about>.{0,10}?)回执(?:号|编号)?[是为:：\s]*(?P<note>[A-Za-z0-9][\w.\-/#]*)\s*", re.ASCII)
_REPLY = re.compile(r"回复(?P<about>[^:：]{0,12})[:：]\s*(?P<note>.+)", re.DOTALL)
_TASKS = "(?:审批|审核|待办|批)"
_STAND_IN = re.compile(
    f"[代替][我为](?:来|处理)?{_TASKS}|代批|代审|代理人"
    f"|{_TASKS}.{{0,8}}(?:交给|转给|委托|授权|[代替]我|代理)|(?:委托|授权).{{0,12}}{_TASKS}"
)
_NO_STAND_IN = re.compile("(?:取消|收回|撤销|结束|不用).{0,6}(?:代理|代批|代审|委托)")
_LEAVE = re.compile(
    f"(?:算了|没事了)?{POLITE}"
    "(?:(?:取消|退出|结束|不用|不要|不等|不需要)转?人工(?:客服|服务)?|[转换]回(?:机器人|助手))[了吧]*"
)
_CHASE = re.compile(
    "(?:那|这个?|大[概约]|一般|还|现在|最[快晚]|你们)*+(?:"
    "(?:要|得|需要)?等?(?:多久|多长时间|几天|(?:啥|什么)时候)才?(?:能|会|可以)?"
    "(?:[有出]?(?:结果|消息|回复|答复)|[批办审]?(?:好|完|下来)?|生效|处理|通过)"
    "|(?:到|卡?在)谁(?:那[儿里]?|手[上里])|是?谁[来在给]?[批审]|.{0,3}(?:看|看到|收到|知道)了?(?:没有?|吗)"
    "|(?:帮我|能不能|能)*(?:催催?(?:一?下)?.{0,2}|快一?点[不吗]?))[了啊呀呢]*"
)
_WHAT_ELSE = re.compile("还(?:有|剩)(?:别的|其[他它]的?)?(?:[吗么没不]|没有|几[个件条])|下一[个件条]")
_MAY_UNDO = re.compile(".{0,6}(?:能|可以|能不能)(?:撤[回销消]?|取消)[吗么不嘛]")
# Only after a list of tasks do these decide anything.
_WHICH = "(?P<about>(?:.{0,10}(?:[都的个]|全部?))?)"
_WAVED_THROUGH = re.compile(f"(?:{FINE}|好的?|嗯|那)*+{_WHICH}就?给?(?:[过批准]|(?<=[都的个部])(?:{FINE}))[了吧掉]*")
_TERSE: dict[Verb, re.Pattern[str]] = {
    "approve": re.compile(f"(?P<about>)(?:{FINE})+[的啊呀]?"),
    "reject": re.compile(f"{_WHICH}(?:不行|不可以|不成|没法|.不了)[的啊呀]?"),
}
_TO_BE_REDONE = re.compile("[让叫][他她].{0,15}(?:再|重新?)[提交填申]")
_DECISION = re.compile("|".join(_WORDS[verb] for verb in ("reject", "send_back", "approve")))
_THE_REST = re.compile("其[他它余]的?|剩[下余]的?|别的")
_LONGEST, _SHORT, _MOST_CLAUSES = 600, 14, 6


def read_commands(typed: str) -> list[Command]:
    """Each thing that the message may mean, the likeliest first. Whether any applies depends on what is open."""
    if len(typed) > _LONGEST and not typed.startswith("回复"):
        return []
    typed = respelt(typed.strip())
    text = normalize(typed)
    whole = bare(text)
    if reply := _REPLY.fullmatch(typed):
        return [Command("reply", normalize(reply["about"]), reply["note"])]
    if receipt := _RECEIPT.fullmatch(typed):
        return [Command("close", normalize(receipt["about"]), receipt["note"], weak=True)]
    if _LEAVE.fullmatch(whole):
        return [Command("leave_handoff")]
    if _NO_STAND_IN.search(text) and not is_question(text):
        return [Command("no_stand_in")]
    if _STAND_IN.search(text):
        return [Command("stand_in", text)]
    answer, asks, short = read_answer(text), "?" in text or is_question(text), len(whole) < _SHORT
    fallbacks: dict[Verb, object] = {
        "unsure": is_hedge(text) and not answer,
        "cancel": _THINKS_BETTER.search(text),
        "drop": _PUT_OFF.match(whole),
        "amend": short and _AMEND.match(whole),
        "chase": short and _CHASE.fullmatch(whole),
        "recount": read_remark(text) in ("doubt", "puzzled"),
        "what_else": _WHAT_ELSE.fullmatch(whole),
        "may_undo": short and _MAY_UNDO.fullmatch(whole),
    }
    return [
        *filter(None, [_ANSWERS.get(answer)]),
        *([] if asks else _each(typed)),
        *_in_clauses(typed),
        *([] if asks else _terse(typed, whole)),
        *(Command(verb, weak=True) for verb, fits in fallbacks.items() if fits),
    ]


def _each(typed: str) -> list[Command]:
    """Different decisions, each of which says which tasks it is for. A clause with none is the note of the last."""
    if len(set(_DECISION.findall(typed))) < 2 or _PUT_OFF.search(typed):
        return []
    if not _BREAK.search(typed):
        typed = _DECISION.sub(r" \g<0>" if _DECISION.match(typed) else r"\g<0> ", typed)
    parts: list[Command] = []
    for clause in filter(None, _BREAK.split(typed)):
        if _DECISION.search(clause):
            parts += _orders(_THE_REST.sub("全部", normalize(clause)), "", aside="还是" in clause)
        elif parts:
            parts[-1] = replace(parts[-1], note=f"{parts[-1].note} {_NOTE_OPENING.sub('', clause)}".strip())
        else:
            return []
    plain = len(parts) > 1 and all(part.about and part.verb in ("approve", "reject", "send_back") for part in parts)
    return [Command("each", parts=tuple(sorted(parts, key=lambda part: "全" in part.about)))] if plain else []


def _terse(typed: str, whole: str) -> Iterator[Command]:
    """过 is a decision. 行, 不行 and 都过了吧 may be, so they are asked about."""
    if len(whole) < _SHORT and (waved := _WAVED_THROUGH.fullmatch(whole)):
        yield Command("approve", waved["about"], weak=True, aside=bool(re.search("[都全]", waved["about"])))
    if _TO_BE_REDONE.match(whole):
        yield Command("send_back", note=typed, weak=True, aside=True)
    opening, *rest = _BREAK.split(typed, maxsplit=1)
    for verb, pattern in _TERSE.items():
        if (found := pattern.fullmatch(opening.lower())) and not re.search("[查看谢]", typed):
            yield Command(verb, found["about"], "".join(rest), weak=True, aside=True)


def _in_clauses(typed: str) -> Iterator[Command]:
    """A command may be any run of clauses, with a story before it and a note after it. The longest run comes first."""
    gaps = [gap for gap in _BREAK.finditer(typed) if gap.start() > 0 and gap.end() < len(typed)][:_MOST_CLAUSES]
    starts, ends = [0, *(gap.end() for gap in gaps)], [*(gap.start() for gap in gaps), len(typed)]
    for first, start in enumerate(starts):
        for last in reversed(range(first, len(ends))):
            words, rest = normalize(typed[start : ends[last]]), typed[starts[last + 1] :] if last < len(gaps) else ""
            if status := _STATUS.fullmatch(bare(words)):
                yield Command(
                    "status", status["before"], weak=bool(re.search("进度|进展|状态|到哪", words)), aside=start > 0
                )
            elif (
                "?" not in words
                and _is_one_command(words)
                and not is_question(words)
                and not _PUT_OFF.search(typed[: ends[last]])
            ):
                # In 驳回 王五的, what follows says which, and must not pass for a note if there is no such task.
                aside = start > 0 or bool(rest and _POINTS.search(rest))
                for order in _orders(words, _NOTE_OPENING.sub("", rest), aside):
                    story = typed[: ends[first - 1]] if first and order.verb in ("reject", "send_back") else ""
                    yield replace(order, note=order.note or story)


def _is_one_command(words: str) -> bool:
    """Beside the clause with the verb, others may only say which. 第2个已经请了 is a remark, and rejects nothing."""
    clauses = [clause for clause in _BREAK.split(words) if clause]
    return sum(bool(_ANY_VERB.search(clause)) or not _ONLY_POINTS.fullmatch(clause) for clause in clauses) <= 1


def _orders(words: str, note: str, aside: bool) -> Iterator[Command]:
    if (
        not aside
        and len(words) <= 40
        and (confirm := CONFIRMATION.fullmatch(bare(words)))
        and (confirm["about"] or note)
    ):
        yield Command("confirm", confirm["about"], note)
    for verb, pattern in _VERBS.items():
        if found := pattern.fullmatch(words):
            if _THEN_ASKS.search(words):
                return
            about = f"{found['before']} {found['after']}".strip()
            # 不用了 on its own may only mean that no more help is needed, 不想要了 may be a reason,
            # and 不改了 may let a request stand.
            weak = len(about) < 2 and words.endswith(("不用了", "不要了", "不想要了", "改了"))
            yield Command(verb, about, note, weak=weak, aside=aside)
            return
    if no_longer := _NO_LONGER.fullmatch(words):
        yield Command("cancel", " ".join(no_longer.groups()), note, aside=True)
