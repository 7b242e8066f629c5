"""Messages that only react to the last reply: 你确定？, 啥意思, 怎么办, 还有吗, 垃圾系统."""

import re
from typing import Literal

from youju.understand.text import bare

Remark = Literal["doubt", "puzzled", "why_not", "what_now", "more", "displeased"]

_THIS = "(?:[这那你]些?个?的?)?(?:数[据字]?|结果|答案)?"
_SO = "(?:你们?|这个?)?(?:真|太|好|就?是个?)?"
_REMARKS: dict[Remark, list[str]] = {
    "doubt": [
        "你?确定(?:没[错搞弄查算]错?)?[吗么嘛不]|你确定|真的假的|真的[吗么]|是[吗么]",
        "不可能|怎么可能|不[会是]吧|假的|我不信|你?没[搞弄查算看]错吧|你是不是[搞弄查看]错了",
        f"{_THIS}(?:[准对]|准确|靠谱|可靠)(?:[吗么嘛不]|不[准对]确?)|{_THIS}是?从?哪[儿里]?来的",
        "(?:数据)?(?:来源|依据)是?(?:啥|什么|哪里?)|数据截?[到至](?:哪天|啥时候|什么时候|几号)",
        "(?:再|重新)(?:查|核对)(?:一?下|一遍|一次)",
    ],
    "puzzled": [
        "[这那]?是?(?:啥|什么)(?:意思)?|说人话|你在?说的?(?:啥|什么)|再[说讲](?:一遍|一次|一?下)",
        "我?(?:还是)?(?:[没不]太?[看听]?|[看听]不)(?:懂|明白)",
    ],
    "why_not": ["那?这?(?:为什么|为啥|凭什么|凭啥|怎么|咋)就?(?:不行|不能|不可以|不给办?|办不了)?"],
    "what_now": [
        "(?:那么?|这个?|我|[他她]|现在|接下来|要|该|得|应该)*+"
        "(?:(?:怎么|咋|如何)(?:办|整|弄|搞|处理|解决)|[去在]哪[儿里]?[办弄]|找谁.{0,2})好?"
    ],
    "more": [
        "还有(?:别的|其他的?)?(?:[吗么没不呢]|没有)|就这些?[吗么]|就这|没了[吗么]",
        "然后呢|继续|下一页|(?:剩下|后面|其余)的呢?",
    ],
    "displeased": [
        f"{_SO}(?:什么|啥)?(?:垃圾|破|烂)(?:系统|东西|玩意儿?|软件|机器人|助手)",
        f"{_SO}(?:垃圾|废物|智障|人工智障|[笨傻蠢]死?|没用|难用|无语|烦死|气死我?|服了你?|答非所问)",
        "我?(?:问|说|要)的不是这个?|不是问这个|不是这个意思",
    ],
}
_PATTERNS: dict[Remark, re.Pattern[str]] = {
    remark: re.compile(f"(?:{'|'.join(words)})[了啊呀呢吧哦]*") for remark, words in _REMARKS.items()
}
_CROSS = re.compile("[😡😠🤬👎💩😤🙄]")


def read_remark(text: str) -> Remark | None:
    """Of a normalised text that is nothing else."""
    if not (words := bare(text)):
        return "displeased" if _CROSS.search(text) else "puzzled" if text else None
    if text.endswith("?") and words in ("确定", "真的"):
        return "doubt"
    return next((remark for remark, pattern in _PATTERNS.items() if pattern.fullmatch(words)), None)
