"""A message that only sets a condition on the last question: 只要金卡, 按件数排, 放宽到30天, 银杏苑单独看."""

import re

from youju.understand.small_words import is_question
from youju.understand.text import bare

_NARROWS = re.compile(
    "那?(?:(?:就?只[要看算留查做列]|单看|光看|[放收][宽窄紧]到|[改换]成)(?P<only>.{1,8}?)的?"
    "|(?P<by>按(?![摩键钮时压不了]).{1,5}?)(?:来?[排算分看]一?[下序]?)?"
    "|(?P<apart>.{1,6}?)的?(?:单独|[拆分]开|细(?=看))(?:[看算列]一?下?)?"
    "|(?P<limit>不限.{1,4}|.{1,6}以[上下内]|.{1,6}排前面)的?"
    ")[呢吧啊]?"
)


def narrowed_to(text: str) -> str | None:
    found = None if is_question(text.removesuffix("呢")) else _NARROWS.fullmatch(bare(text))
    return found and found[found.lastgroup or 0]
