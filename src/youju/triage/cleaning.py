"""A typed text without what says nothing of its label."""

import html
import re
from collections.abc import Callable, Iterable
from functools import partial

from youju.pack.format.triage import Cleaning, Clutter
from youju.understand.text import bare, normalize

_MOST_READ, _SIGNATURE_LINES = 20_000, 8
_UNSEEN = re.compile(r"(?is)<(style|script|head)\b.*?(?:</\1\s*>|\Z)|<!--.*?(?:-->|\Z)")
_LINE_BREAK = re.compile(r"(?i)<(?:br|/p|/div|/li|/tr)\b[^<>]*>")
_QUOTE_TAG = re.compile(r"(?i)<blockquote\b[^<>]*>")
# By name, since people put angle brackets round a code or a button too.
_TAG = re.compile(
    r"(?i)</?(?:html|body|meta|div|p|span|font|a|b|i|u|em|strong|img|hr|h[1-6]|[uo]l|li|table|tbody|t[rdh]|blockquote"
    r"|o:p|!doctype)(?:[\s/][^<>]*)?>"
)
_EARLIER_MAIL = re.compile(
    r"(?im)^[ \t]*(?:[-_=—]{2,20} ?(?:original message|forwarded message|原始邮件|原邮件|转发的?邮件|回复的原邮件)"
    r"|on .{5,150} wrote:|在.{5,150}写道[:：]"
    r"|(?:from|发件人) ?[:：].*\n[ \t]*(?:sent|date|to|发送时间|日期|时间|收件人) ?[:：])"
)
_QUOTED_LINE = re.compile(r"(?m)^[ \t]*>(?![ =]?\d).*")
_SIGNING_OFF = re.compile(
    r"(?:[-_—]{2,}|(?:(?:best|kind|warm) )?regards|sincerely|best wishes|cheers|此致(?:敬礼)?|顺[祝颂].{2,3}|祝好"
    r"|祝工作顺利)[,.!。]*|(?:发自我的|sent from my ).{1,20}"
)
_GREETING = re.compile(
    r"^(?:(?:(?:尊敬的|亲爱的|各位)[^,:!。 ]{1,12}[,:! ]"
    r"|(?:[^,:!。 ]{0,2}(?:师傅|客服|老师|经理|工))?[你您]们?好(?![像多几久])"
    r"|(?:早上|上午|下午|晚上)好(?!\w)|在吗|dear [\w. ]{1,30}[,:]|(?:hi|hello|hey)(?: there| team| all)?\b"
    r"|good (?:morning|afternoon|evening))[,:!?。. ]*){1,4}"
)
_THANKS = re.compile(
    r"(?:(?:非常|十分)?(?:谢谢|多谢|感谢)[你您]?们?了?|辛苦[你您]?了|麻烦[你您]?了"
    r"|\b(?:many )?thanks?(?: you)?(?: (?:very|so) much| in advance)?)[,!。.~ ]{0,9}$"
)
_CONTACT = re.compile(
    r"(?:(?:联系)?(?:电话|手机号?|方式|邮箱|tel|phone|e-?mail)[是:. ]{0,3})?"
    r"(?:(?<![a-z0-9])(?:\+?86[ -]?)?(?:1[3-9]\d[ -]?[\d*]{4}[ -]?\d{4}|0\d{2,3}[ -]?\d{7,8}|\+\d[\d -]{8,15}\d)(?!\d)"
    r"|[a-z0-9._+-]{1,64}@[a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63}){1,4})|https?://[!-~]+"
)


def cleaned(fields: Iterable[str], rules: Cleaning) -> str:
    """Normalised, and on one line."""
    text = " ".join(filter(None, (_cleaned(field[:_MOST_READ], rules) for field in fields)))
    half = rules.longest // 2
    return text if len(text) <= rules.longest else f"{text[:half]}…{text[1 - half :]}"


def readable(fields: Iterable[str], rules: Cleaning) -> str:
    """Without markup, quotation or signature, and otherwise as it was typed."""
    return " ".join(" ".join(_own_lines(field[:_MOST_READ], rules) for field in fields).split())


def _cleaned(text: str, rules: Cleaning) -> str:
    steps = [normalize, *(step for name, step in _ON_WORDS.items() if name in rules.drop)]
    text = _through(_own_lines(text, rules), [*steps, *(partial(pattern.sub, " ") for pattern in rules.patterns)])
    return " ".join(text.split()).strip(" ,;:") if bare(text) else ""


def _own_lines(text: str, rules: Cleaning) -> str:
    return _through(text, (step for name, step in _ON_LINES.items() if name in rules.drop))


def _through(text: str, steps: Iterable[Callable[[str], str]]) -> str:
    """A step that would leave nothing is left out: a forwarded mail is all quotation."""
    for step in steps:
        text = shorter if bare(shorter := step(text)) else text
    return text


def _without_markup(text: str) -> str:
    lines = _QUOTE_TAG.sub("\n-- original message\n", _LINE_BREAK.sub("\n", _UNSEEN.sub(" ", text)))
    return html.unescape(_TAG.sub("", lines))


def _without_quotation(text: str) -> str:
    return _QUOTED_LINE.sub("", _EARLIER_MAIL.split(text, maxsplit=1)[0])


def _without_signature(text: str) -> str:
    lines = [line for line in text.splitlines() if line.strip()]
    last = range(max(len(lines) - _SIGNATURE_LINES, 1), len(lines))
    return "\n".join(lines[: next((at for at in last if _SIGNING_OFF.fullmatch(normalize(lines[at]))), None)])


_ON_LINES: dict[Clutter, Callable[[str], str]] = {
    "markup": _without_markup,
    "quoted": _without_quotation,
    "signature": _without_signature,
}
_ON_WORDS: dict[Clutter, Callable[[str], str]] = {
    "contacts": partial(_CONTACT.sub, " "),
    "greetings": lambda text: _THANKS.sub("", _GREETING.sub("", text.strip())),
}
