"""Words that steer a conversation and ask nothing themselves."""

import re
from datetime import datetime
from typing import Literal

from youju.chinese.dates import read_dates
from youju.understand.text import bare

Courtesy = Literal["no", "cancel", "greeting", "thanks"]

SECOND_THOUGHTS = "(?:算了|等等|等一?下)先?不[^对是行够]了?"
"""算了不去了, with whatever verb."""
_MAN_OR_MACHINE = "(?:一?个)?(?:真人|活人|机器人?|ai|人工智能|自动回复)"
_WHO_IS_THERE = (
    f"(?:请问)?(?:(?:[你您这]|对面|那边)(?:到底|不会)?)?是(?:不是)?(?:(?:人工?|{_MAN_OR_MACHINE})还是)?{_MAN_OR_MACHINE}"
    "(?:还是真?人工?)?(?:客服)?[吗么嘛吧不]?|[你您](?:是谁|是人[吗么]|叫(?:啥|什么)(?:名字)?)"
)
_COURTESIES: dict[Courtesy, re.Pattern[str]] = {
    "greeting": re.compile(
        "(?:[你您]好|哈[喽啰]|嗨|hi|hello|[早晚]上好|[上中下]午好|早安?|在[吗么嘛不]|[呀啊哈]"
        f"|{_WHO_IS_THERE}"
        "|那?你都?(?:能|会|可以)[干做]?些?[啥嘛]|你都?会些?什么|那?我都?能[看问查](?:啥|什么)|帮助|菜单|help)+"
    ),
    "thanks": re.compile(
        "那?(?:谢谢[你您]?|多谢|感谢|谢[了啦]|辛苦[你您]?[了啦]?|麻烦[你您]?了|thanks?|thx|3q|xiexie"
        "|[好是对行](?:[嘞滴吧哒]|的呢?)?|可以的?|好了(?=谢)|哦了|okay|ok+|收到|(?:我?知道|晓得|懂)了|了解|明白了?|嗯|先?就?这样吧?"
        "|我(?:去|再|先|自己)+(?:联系|问|看|试|等)[问看试等]?(?:一?下)?吧?|(?:有事|有问题|不行|没到)我?再(?:找|问|联系)[你您]"
        "|[你您]先?忙吧?|拜拜|再见|bye|没(?:别的|其他)(?:事|问题)?了|没问题了?|就好|[呀啊哈哦噢啦])+"
    ),
    "no": re.compile("(?:都?不是[他她的]?|不对|错了|[呀啊哦])+"),
    "cancel": re.compile(f"(?:{SECOND_THOUGHTS}|算了|不用了|不用?[查问看要改]了|取消|没事了|那|先|吧)+"),
}
_FILLER = re.compile(
    "^[切唉哎嗐额呃喂]|[多高好]了?还是[少低差坏]|涨了?还是[跌降]|[多少高低涨降跌]了[吗么没]有?$|单独|^[行好]吧|[加合]起来(?:一共|总共)?|具体|详细|到底|"
    "那么|那会儿?|那时候|还有|还是|而是|应该|换成|改成|怎么样|咋样|如何|多少[钱啊呀呢]*$|情况|一下|看看|请问|麻烦|顺便|自己|本人|其实|意思|同样|接着|然后|名字|"
    "[那呢的啊呀吧吗嘛哈哦嗯了是再也就只都查看问说要想帮给请我俺下和跟与及比个这份有叫换选各]"
)
_ADDS_UP = re.compile("[加合]起来|加一[起块]|一共|总共|合计")
_SETTING = re.compile(r"一共|总共|按照?|来?算|截[至止]到?|为[准止]|快照|(?:前|限|最多)(?= +\W*$)")
_STEP = re.compile(
    "(?P<back>再往[上前早](?:一?个?[月周天期])?|再[上前早]一?个?[月周天期]|前一[天周]|前一个月|上一期)"
    "|再往[下后](?:一?个?[月周天期])?|再[下后]一?个?[月周天期]|后一天|第二天"
)
_CONTINUES = re.compile("^(?:那(?!个)|还有|再|顺便|另外|然后)|呢$|也[查看]")
_TURNING = re.compile(
    r"^(?:(?:好[的吧]|行吧|[嗯哦噢]+|谢谢|对了|算了|刚才(?:那个|的)?)\W*)*(?:那么?(?![个边家张笔]))?(?=..)"
    r"|(?<=..)(?:呢|再[看查发说](?:一?下|一遍|一次))\W*$"
)
_QUESTION = re.compile(
    r"[吗么呢]\W*$|了没有?\W*$|多少|(?<![那这前好过])几[点号天个]|哪|(?:什么|啥)(?![都也][没不])|谁|怎么|咋|如何"
    r"|能不能|能否|可不可以|是否|要不要|查一?下"
    r"|(?<=..)(?<![先我都也才就还要时绝全真直本])[不没]\W*$|(?<![好很没不这那太么])多(?:久|长时间)"
    r"|(?P<verb>[^不没了 ])[不没](?P=verb)|为何"
)
AMENDING = re.compile(
    "不过|但是?|可是|日期|日子|时间|[搞弄说选打写记]错人?|确认|好的|不够|不用|开始|结束|[改写填到为成]"
    "|就(?:行|好|可以|够)|即可|太[长短多少早晚久]"
)
"""Words that only hold a correction together."""
_APPROVING = re.compile("[👍👌🙏🤝🌹❤😊🙂]")
_LONGEST_COURTESY = 15


def courtesy(text: str) -> Courtesy | None:
    words = bare(_APPROVING.sub("好", text))
    for kind, pattern in _COURTESIES.items():
        if len(words) <= _LONGEST_COURTESY and pattern.fullmatch(words):
            return kind
    return None


def continues(text: str) -> bool:
    return bool(_CONTINUES.search(bare(text)))


def adds_up(text: str) -> bool:
    return bool(_ADDS_UP.search(text))


def without_filler(text: str) -> str:
    return _FILLER.sub("", bare(text))


def without_setting(text: str) -> str:
    """Beside a value that has been blanked out, words such as 按…算 only say that it is to be used."""
    return _SETTING.sub("", text)


def is_question(text: str) -> bool:
    return bool(_QUESTION.search(text)) and not text.endswith(("都行", "都可以"))


def inquires(text: str) -> bool:
    """凭什么 wants no answer: it protests."""
    return is_question(re.sub("凭(?:什么|啥)", "", text))


def without_turning(text: str) -> str:
    """In a conversation, 好的那…呢 only turns to the next thing. On its own, 钱呢 is a complaint."""
    return _TURNING.sub("", text)


def read_step(text: str, now: datetime) -> tuple[int, str]:
    """-1 for 再往前一个月, 1 for 第二天, and the text without those words. Beside a date they are part of that date."""
    step, rest = _STEP.search(text), _STEP.sub(" ", text)
    if step is None or read_dates(rest, now):
        return 0, text
    if text.endswith(tuple("比较跟和与"), 0, step.start()):  # a figure is compared with the period before in any case
        return 0, rest
    return -1 if step["back"] else 1, rest
