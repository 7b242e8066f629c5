"""Regional words that any pack's askers may use, in the standard words that the rules and most examples have."""

import re

_END = r"(?=\W*$| )"
_STANDARD = {
    "呢": f"(?<=[^好得行是对 ])[嘞咧捏]{_END}",
    "吗": f"(?<=..)伐{_END}",
    "没有": "(?<=..)没得(?=\\W*$)|冇|木有",
    "多少": "几多|(?:^|(?<=[要是 ]))好多(?=[钱块]?[哦啊呀]?\\W*$)",
    "什么时候": "几时|啥前儿|啥辰光|(?<![了很等])好久(?=能|才)",
    "怎么": "啷个|咋个|咋子|肿么|哪能(?=比|还|没|不|[会介])",
    "为什么": "为撒|为嘛|为啥子|做啥子",
    "什么": "啥子|么子|撒子",
    "钱": "铜钿|钞票",
    "看看": "瞅瞅|瞧瞧|[瞅瞄]一眼",
    "第一个": "(?<![里外上前后])头一个(?![月星礼])",
    "我们": "阿拉(?![伯丁])",
}
_REGIONAL = re.compile("|".join(f"({words})" for words in _STANDARD.values()))


def in_standard_words(text: str) -> str:
    return _REGIONAL.sub(lambda found: [*_STANDARD][(found.lastindex or 0) - 1], text)
