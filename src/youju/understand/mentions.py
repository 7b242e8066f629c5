"""A sentence with each name in it folded into one character, so that no later reader trips on a name."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from youju.pack.bundle import Bundle
from youju.understand.intent import Mention
from youju.understand.names import PERSON, PLACE, Name, Spotter, Style
from youju.understand.text import normalize

MARKS: dict[Style, str] = {"person": PERSON, "place": PLACE}
FOLDED = re.compile("[\ue000-\uf8ff]")
_UNMISTAKABLE = 5
_FIRST_MARK = 0xE100
_SOME_ADVICE = re.compile("[点些个](?:建议|意见)")
_NO_NAME = re.compile(
    "[0-9.零一二两三四五六七八九十百千万块元]+|(?:[0-9]+[年月日号]?)+|周[一二三四五六日末][也都就的我要请再不能去有没上]?"
    "|[送接带陪抱哄].?[娃孩爸妈].?|哈[喽啰罗]|它们?|东西|机子|[0-9一两二三四五六七八九十几各每][家个间]门?.|[上下这本]?个?(?:礼拜|星期).?"
)
_CALLED = re.compile("(?:小(?:姑娘|伙子|姐姐|哥哥?|妹妹?|助手)|美女|帅哥)(?=[ ,]|[帮请麻我你您])")
"""What the asker calls whoever they are speaking to."""
_NUMBER = re.compile(
    r"(?<![0-9a-z])(?:\+?86[ -]?)?(?P<number>1[3-9][0-9](?:[ -]?[0-9]{4}){2}|1 [3-9](?: [0-9]){9})(?![0-9])"
    r"|(?:尾号|尾数|后[四4]位)是?为? ?(?P<last_digits>[0-9]{4})(?![0-9])"
    r"|(?<![0-9a-z.-])(?P<mistyped>[0-9]{9,18}x?)(?![0-9])"
)


@dataclass(frozen=True, slots=True)
class Folded:
    text: str
    mentions: Mapping[str, Mention]
    """By the character that stands for each."""

    def mentioned_in(self, clause: str) -> tuple[Mention, ...]:
        return tuple(dict.fromkeys(self.mentions[mark] for mark in FOLDED.findall(clause)))

    def as_typed(self, words: str) -> str:
        return FOLDED.sub(lambda mark: self.mentions[mark[0]].text.lower(), words)

    def as_example(self, clause: str) -> str:
        """The clause as the pack's examples are written: one mark for any person, one for any place, numbers kept."""

        def spelt(mark: re.Match[str]) -> str:
            mention = self.mentions[mark[0]]
            if mention.kind:
                return mention.text.lower()
            if mention.form == "name":
                return MARKS[mention.style]
            return mention.text if mention.form == "number" else f"尾号{mention.text}"

        return FOLDED.sub(spelt, clause)


Look = tuple[re.Pattern[str], Mention]
"""A pattern, and what a match of it is."""
Span = tuple[int, int, Mention]


def looks_of(bundle: Bundle) -> list[Look]:
    """Of the entities that say how they are typed. Their aliases are as fixed as that."""
    looks: list[Look] = []
    for kind, entity in bundle.catalog.entities.items():
        looks += [(pattern, Mention(entity.style, "", form, kind)) for form, pattern in entity.typed.items()]
        aliases = bundle.content.terms.aliases.get(kind, {}) if entity.typed else {}
        looks += [(re.compile(re.escape(normalize(alias))), Mention(entity.style, "", kind=kind)) for alias in aliases]
    return looks


def spans_of(looks: Sequence[Look], text: str) -> list[Span]:
    return [
        (*found.span(), replace(mention, text=found[0].upper()))
        for pattern, mention in looks
        for found in pattern.finditer(text)
        if found[0]
    ]


def fold(
    text: str,
    spotter: Spotter,
    known: Mapping[str, Style],
    lean: float,
    plain: Collection[Style],
    looks: Sequence[Look],
) -> Folded:
    """`plain` are the styles whose names are ordinary words."""
    text = FOLDED.sub(" ", text)
    if (called := _CALLED.match(text)) and called[0] not in known:
        text = text[called.end() :].lstrip(" ,")
    spans = spans_of(looks, text)
    fixed = [range(start, end) for start, end, _ in spans]
    spans += [
        (
            *found.span(),
            Mention("person", re.sub("[ -]", "", found[form]), "last_digits" if form == "last_digits" else "number"),
        )
        for found in _NUMBER.finditer(text)
        if (form := found.lastgroup)
    ]
    # A long name that a record bears is no ordinary word, however it is punctuated.
    borne = [
        (*found.span(), Mention(style, name))
        for name, style in known.items()
        if len(name) >= _UNMISTAKABLE or style in plain
        for found in re.finditer(re.escape(name), text)
    ]
    spans += borne
    named = [
        (name.start, name.end, Mention(name.style, text[name.start : name.end]))
        for name in _rejoined(spotter.spot(text, known, lean=lean), text, known)
        if not any(one.style in plain and _is_of(name, start, end, one.style) for start, end, one in borne)
    ]
    spans += [
        (start, end, mention)
        for start, end, mention in named
        if mention.text in known or not (_NO_NAME.fullmatch(mention.text) or _SOME_ADVICE.match(text, start))
        if mention.text in known or not any(start < one.stop and one.start < end for one in fixed)
    ]
    return folded_at(text, spans)


def _is_of(name: Name, start: int, end: int, style: Style) -> bool:
    """Whether a spotted name is a piece of the known one there, or only a word that describes it."""
    return name.start < end + (name.style == style) and start < name.end


def _rejoined(names: list[Name], text: str, known: Mapping[str, Style]) -> list[Name]:
    """A double surname, or a city before a brand, may be spotted as a name of its own."""
    whole: list[Name] = []
    for name in names:
        last = whole[-1] if whole else None
        if (
            last
            and (last.start + 2, last.end, last.style) == (name.start, name.start, name.style)
            and text[name.start : name.end] not in known
            and (name.style == "place" or text[last.start : last.end] not in known)
        ):
            name = replace(name, start=whole.pop().start)
        whole.append(name)
    return whole


def folded_at(text: str, spans: list[Span]) -> Folded:
    """Of spans that overlap, the first and then the longest counts."""
    pieces: list[str] = []
    mentions: dict[str, Mention] = {}
    position = 0
    for start, end, mention in sorted(spans, key=lambda span: (span[0], -span[1])):
        if start >= position:
            mark = chr(_FIRST_MARK + len(mentions))
            mentions[mark] = mention
            pieces += [text[position:start], mark]
            position = end
    return Folded("".join(pieces) + text[position:], mentions)
