"""Whom a sentence is about when it names nobody: 我, 他, 大家, 第二个."""

import re
from collections.abc import Iterable
from typing import Literal

from youju.chinese.numbers import read_amounts
from youju.pack.format import Terms

Reference = Literal[
    "me",
    "pronoun",  # someone spoken of before
    "they",
    "other",  # someone else, unnamed
    "another",  # the namesake
    "group",
    "here",  # the asker's own organisation
    "there",  # a place spoken of before
]

_I = "(?:我|俺|偶(?![尔然]))"
_RELATIVE = re.compile(
    rf"{_I}(?:们|的|家|那个?|有个|一个)*"
    r"(?:老[公婆乡伴]|媳妇|对象|[男女]?朋友|闺蜜|室友|同学|徒弟|师[傅父]|儿子|女儿|闺女|亲戚|[表堂]?[哥姐弟妹]|[爸妈爹娘叔舅姨嫂])"
)
# In 帮我 and 我想 the speaker is only the one who asks.
_ME = re.compile(
    rf"(?<![帮替诉教])(?<!麻烦){_I}(?![们想要能可问查看瞅就先来是说不得需替帮店这那]|的?(?:人|手下|团队)|[管负名]|手[下底上])"
    rf"(?<![给发]{_I})|给{_I}(?=[排扣算发打上买交记])|{_I}这(?![边儿里店家])|{_I}是不是|{_I}那[张份笔个几些两]|本人|自己"
)
_SURELY_ME = re.compile(
    rf"{_I}(?:的(?!人|同)|自己|本人|咋|怎么|为[什啥何]|[还却都也]?没|这个?[月周]|[上下]个?[月周]|[今昨明前后]天)"
    rf"|(?:就|就剩|只有|唯独|扣|欠){_I}"
)
_PRONOUN = re.compile(
    r"(?<![其吉])[他她](?![们俩妈娘])|(?<![a-z])ta(?![a-z])|[这那]个?人(?![工力效事数员])|此人|[这那]位"
)
_THEY = re.compile("[他她](?:们|俩)俩?|[这那](?:[些几两]个?|俩)人")
_OTHER = re.compile(rf"别人|人家|某人|有个人|[跟和同]{_I}(?:一[起块个]|搭|同)[^ ,]{{0,5}}?的|(?:隔壁|旁边)那?个?[的人]")
_ANOTHER = re.compile("另外?(?:一|那)[个位家]人?")
_GROUP = re.compile(
    "(?<![找问跟和])谁(?![知能来管]|负责|在?处理|在跟)|[哪那][些几]个?(?:人|位)|哪个人|哪位|大家|大伙|[所全][有部体]的?人|全员|每个?人|"
    "其他人|其余人|[多几]少?[个号位]?人(?![工力])|人数|名单|有(?:没有)?人(?![管接理来]|处理|跟进)|人员有哪|哪个还?[没未]|(?<![我俺])的人(?:$|有)"
)
_HERE = re.compile("[我咱俺]们|咱|整体|总体|总的")
_THERE = re.compile("那[边儿里]|(?<!其)他家|[这那该][家个间]?(?:.?店|公司|地方)")
_ORDINAL = re.compile(
    "(?:第(?P<nth>[0-9]{1,2}|[一二两三四五六七八九十]{1,3})|(?P<last>最后一?))(?:[个位名条项版款件张间套台笔单]|$)(?![月星礼季])人?"
)

_ANYONE = re.compile("人(?![工力事])")
_ON_BEHALF = re.compile("[帮给替为代把]我?$")
_ERRAND = re.compile(f"[给为]{_RELATIVE.pattern}(?P<deed>[^ ,]{{2,}})")
_OPENS = re.compile("[我俺]?(?:[的有那这]?一?个?)")
_BESIDE = re.compile("[跟和与同找问被陪送接][一个位我的]*$")
_ALSO_ASKS = re.compile("[谁哪多几]|名单|人数|有人")
# In 李四说我的证过期了 and 王姐给我批了吗, the name is not whom the question is about.
_SPEAKER = re.compile(
    rf"[\ue000-\uf8ff](?=(?:[跟和]{_I})?[又还都也]?(?:说|告诉|通知|让|叫){_I}(?!.*[他她])"
    rf"|[又还]?没?(?:[扣欠]了?{_I}|把{_I}的|[给帮替]{_I}[排扣算验批买交记]))"
)
_SOMEONE = rf"(?:[\ue000-\uf8ff他她]|{_I})(?:[和跟与、,]?[\ue000-\uf8ff])*"
EXCEPTED = re.compile(
    rf"(?:除[了去开掉]?|(?<![算含看])不[算含看]|不包括){_SOMEONE}(?:[以之]?外)?|{_SOMEONE}(?:[以之]外|除外)"
)


class References:
    def __init__(self, terms: Terms, people: Iterable[str] = ()) -> None:
        """`people` are the labels of the entities that are persons: 这位读者 is 他."""
        called = [re.compile(f"(?:[这那该][个位名]|该){re.escape(label)}(?![数们]|手册)") for label in people]
        self._patterns: dict[Reference, list[re.Pattern[str]]] = {
            "pronoun": [*called, _PRONOUN],
            "they": [_THEY],
            "other": [_OTHER, _RELATIVE, *terms.others],
            "another": [_ANOTHER],
            "group": [_GROUP, _THEY, *terms.groups],
            "here": [_HERE, *terms.here],
            "there": [_THERE],
        }

    def read(self, text: str) -> tuple[Reference, ...]:
        found: list[Reference] = [word for word, group in self._patterns.items() if any(p.search(text) for p in group)]
        rest = _OTHER.sub(" ", _RELATIVE.sub(" ", text))
        # In 我的 + an organisation's word, it is the organisation that is asked about.
        for pattern in self._patterns["here"][1:]:
            rest = pattern.sub("人", rest)
        # Beside someone else, a passing 我 is not enough to make the question the asker's own.
        beside_others = {"pronoun", "they", "other", "another"} & set(found)
        mine = _SURELY_ME.search(rest) or (not beside_others and _ME.search(rest))
        return ("me", *found) if mine else tuple(found)

    def with_someone(self, text: str, cues: tuple[str, ...]) -> bool:
        """Whether one of the cues stands before another person who is not named, as in 跟同事."""
        patterns = (*self._patterns["other"], _PRONOUN, _ANYONE)
        starts = (found.start() for pattern in patterns for found in pattern.finditer(text))
        return any(text[:start].rstrip("一个位我的").endswith(cues) for start in starts)

    def without_background(self, text: str) -> str:
        """In a request for an action, others are mostly part of the story: 我妈住院了, 跟同事. 帮我妈 is not."""

        def unless_acted_for(found: re.Match[str]) -> str:
            acted_for = _ON_BEHALF.search(found.string[: found.start()]) and not found.string.startswith(
                "了", found.end()
            )
            return found[0] if acted_for else " "

        for pattern in (_RELATIVE, _GROUP, *([_PRONOUN] if _RELATIVE.search(text) else [])):
            text = pattern.sub(unless_acted_for, text)
        for pattern in self._patterns["other"]:
            text = pattern.sub(
                lambda found: found[0] if _OPENS.fullmatch(found.string[: found.start()]) else unless_acted_for(found),
                text,
            )
        return _PRONOUN.sub(lambda found: " " if _BESIDE.search(text[: found.start()]) else found[0], text)

    def acts_for_someone(self, text: str) -> bool:
        """As 帮他 and 替我同事 do."""
        found = (one for pattern in (*self._patterns["other"], _PRONOUN) for one in pattern.finditer(text))
        return any(re.search("[帮替代]我?$", text[: one.start()]) and one[0] != "别人" for one in found)

    def acted_for(self, before: str) -> bool:
        """Whether the words before a name make it that of someone for whom a thing is to be done."""
        return bool(_ON_BEHALF.search(before))

    def without_pointing(self, text: str) -> str:
        for pattern in (pattern for group in self._patterns.values() for pattern in group):
            text = pattern.sub(lambda words: "谁" if _ALSO_ASKS.search(words[0]) else "", text)
        return text


def without_errands(text: str, action: str) -> str:
    """给我爸过生日 is part of the story, since what is done for him shares no character with the `action`'s name."""
    return _ERRAND.sub(lambda found: found[0] if {*found["deed"]} & {*action} else " ", text)


def without_bystanders(text: str) -> str:
    return _SPEAKER.sub(" ", EXCEPTED.sub(" 大家 ", text))


def read_ordinal(text: str) -> tuple[int | None, str]:
    """The place in a list that the text points to (from 0, or -1 for the last), and the text without it."""
    if (found := _ORDINAL.search(text)) is None:
        return None, text
    rest = text[: found.start()] + text[found.end() :]
    if found["last"]:
        return -1, rest
    value = next((amount.value for amount in read_amounts(found["nth"])), None)
    return (int(value) - 1, rest) if value else (None, text)
