"""A message that is a yes or a no and nothing more, or that only sounds like one."""

import re
from typing import Literal

from youju.understand.small_words import SECOND_THOUGHTS, courtesy, is_question
from youju.understand.text import bare

Answer = Literal["confirm", "yes", "cancel", "no"]
"""`yes` and `no` count only straight after the question."""

POLITE = (
    "(?:[嗯恩哦噢那就请啊呀哈啦的呗哒滴咧哟喽咯哇撒]|搞?快点?|赶[紧快]|直接"
    "|麻烦[你您]?了?|帮我|给我|谢谢[你您]?|多谢|辛苦了?)*+"
)
FINE = "行|可以了?|没有?问题|没毛病|妥了?|要得|阔以|中|成|okay|ok+"
_CONFIRM = "确认无误|确认|确定|提交|办理|执行|继续|confirm"
_AGREES = "(?!对啦)[是对好](?:嘞|的?呢)?|[好行]了(?=[^啊呀啦])|对头|得嘞|没错|无误|正确|同意|通过|批准?|要|yes|y"
_AS_IT_IS = f"这样(?:[写报办]吧?|(?=就?(?:{FINE}|[对好])))|这么[办着写报]|按这个|(?<=就)(?:这样吧?|这个|[他她它]了)"
_GO_AHEAD = "[办发交补改换请验提弄搞整报批]吧|[交报提]上去吧?|发给[他她]们?吧?|[办发交](?!给我)|(?<=[我好行对])[提报弄]"
_YES = f"(?:{FINE}|{_AGREES}|{_AS_IT_IS}|{_GO_AHEAD})"
_NO = (
    f"{SECOND_THOUGHTS}|取消|cancel|算了|作罢|不(?:[用要办提换请补改]|提交|确认|需要)|别(?:办|提交?|确认)?"
    "|不..了|(?:先|算了)不.了|不[报退续签订派]了|不同意|拒绝"
)

CONFIRMATION = re.compile(
    f"{POLITE}我?(?:{_YES}{POLITE})*(?:全部|全?都|两个都)?(?:(?:{_CONFIRM})[吧了]?{POLITE})+"
    "(?!一?下|一遍|看)(?P<about>.{0,20})"
)
_AGREEMENT = re.compile(f"{POLITE}(?:{_YES}{POLITE})+")
_REFUSAL = re.compile(f"{POLITE}(?:我|先|还是|暂时)*(?:(?:{_NO}|不|否|no|n)(?:[了吧啦]|先|谢谢)*+)+")
_HEDGE = re.compile(
    "[嗯恩哦噢额呃啊]+[呢呐哪]?|[好行]了[啊呀啦]?|对啦|随便|都行|再说|[哦噢那先是]*这样[吧啊呀的]?|[发交]给我吧?"
    "|不确定|我?[先再]?确认一?下|我?再?想想|我?考虑一?下|(?:等等?|我)[^查看改换不算]{1,12}再说吧?"
    "|等等|等一?下|(?:等一?会儿?|稍等|等我|别急|我[先再去]+问)[^查看吗么]{0,10}"
    f"|算了{POLITE}(?:(?:{_YES}|{_CONFIRM})[吧了]?{POLITE})+"
    f"|(?:应该|大概|也许|可能|好像)?(?:{_YES}|{_CONFIRM})[的了吧吗么嘛]*"
)
_MISSPELT = {
    "确认": "queren 确人 却认 确任 雀认 确仍",
    "确定": "queding 却定 确订",
    "提交": "tijiao",
    "好的": "hao haode",
    "可以": "keyi",
    "取消": "quxiao 去消 取销",
    "撤回": "chehui",
    "撤销": "chexiao",
    "同意": "tongyi",
    "驳回": "bohui 博回 拨回",
}
"""Not every homophone: 缺人 and 可疑 mean what they say."""
_MEANT = {slip: word for word, slips in _MISSPELT.items() for slip in slips.split()}
_LONGEST = 40


def respelt(typed: str) -> str:
    return _MEANT.get(typed.lower().replace(" ", ""), typed)


def read_answer(text: str) -> Answer | None:
    whole = bare(text)
    if len(whole) > _LONGEST or "?" in text:
        return None
    confirmation = CONFIRMATION.fullmatch(whole)
    if confirmation and not confirmation["about"]:
        return "yes" if whole == "继续" else "confirm"  # it may only ask for more of a list
    if _AGREEMENT.fullmatch(whole):
        return "yes"
    if _REFUSAL.fullmatch(whole) and not is_question(text):
        return "cancel" if "取消" in whole else "no"
    return None


def is_assent(text: str) -> bool:
    return read_answer(text) in ("confirm", "yes")


def is_hedge(text: str) -> bool:
    """Whoever says 嗯 or 谢谢 to a proposal may believe that it is done."""
    return bool(_HEDGE.fullmatch(bare(text))) or courtesy(text) == "thanks"
