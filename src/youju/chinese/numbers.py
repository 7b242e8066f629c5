"""Numbers as people say and type them: 一千二, 4万5, 1.5万, 十二块五, 八个半小时."""

import re
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache

from youju.language import Amount

_DIGITS = {
    character: value
    for value, spellings in enumerate("零〇 一壹 二两贰俩 三叁仨 四肆 五伍 六陆 七柒 八捌 九玖".split())  # noqa: SIM905
    for character in spellings
}
_PLACES = dict(zip("十拾百佰千仟k万w亿", (10, 10, 100, 100, 1000, 1000, 1000, 10**4, 10**4, 10**8), strict=True))
_TO_ARABIC = str.maketrans({character: str(value) for character, value in _DIGITS.items()})
_DIGIT = f"[{''.join(_DIGITS)}]"
_PLACE = "[十拾百佰千仟万亿]"

_PIECE = re.compile(r"[0-9]+(?:\.[0-9]+)?|.")
_NUMERAL = re.compile(
    r"(?:[0-9]+(?:,[0-9]{3}(?![0-9]))*(?:\.[0-9]+)*(?:[kw](?![a-z])| (?=[千万亿]))?"
    "|(?!(?<=[0-9百千万kw])一[共起直下样般定天个次人月年晚小单件])"  # 两百一天 is 200 a day, and not 210
    rf"{_DIGIT}(?:点(?={_DIGIT}))?|十点(?={_DIGIT})|{_PLACE}"
    rf"|(?:[几数]|(?<=[0-9十百千])[多来余]|(?<![加补算扣马晚早])上(?!十))(?={_PLACE})|(?<={_PLACE})几)+|半"
)
_SPOKEN_DECIMAL = re.compile(rf"(.+)点({_DIGIT}+)({_PLACE}*)")
_ROUGH = re.compile(rf"[几数多来余上]|(?![零〇]){_DIGIT}(?![零〇]){_DIGIT}")
_OR_SO = re.compile("多(?![少久大])|[来余把](?=[块元个天])|出头")
_UP_TO = re.compile(" ?(?:到|至|-|~|—) ?")
_SMALL_CHANGE = re.compile(
    rf"(?:零(?P<only>[0-9]|{_DIGIT})分?|(?P<tenths>[0-9]|{_DIGIT})(?:(?P<dimes>[毛角])(?:(?P<cents>[0-9]|{_DIGIT})分?)?"
    rf"|(?P<bare>[0-9]|{_DIGIT})?(?![0-9.个天次人位件张份小共起直下样般定点月号年周分]|{_PLACE})))钱?"
)
_METRES = re.compile(
    rf"(?P<whole>[12一两])(?:[米m](?P<after>(?:[0-9]|{_DIGIT}){{1,2}})|\.(?P<before>[0-9]{{1,2}}) ?[米m])(?![0-9a-z])"
)
_CURRENCY = frozenset(("元", "块", "圆"))
# Words that are spelt with numerals and count nothing.
_IDIOM = re.compile(
    "万一|千万|万万|[十万]分(?!钟)|十足|一块[儿去来走吃上干做的]|三七二十一|一五一十|一点一[点滴]|[百千]分之"
)
_LONGEST = 24


def read_amounts(text: str, units: Sequence[str] = ()) -> list[Amount]:
    """The amounts in a normalised text, in order. Blank its dates out first, or 3月 is read as 3."""
    unit_pattern = _unit_pattern(tuple(units))
    amounts: list[Amount] = []
    previous: Amount | None = None
    position = 0
    while numeral := _NUMERAL.search(text, position):
        position = numeral.end()
        if _is_label(text, numeral):
            continue
        amount = _with_unit(text, numeral, unit_pattern)
        change = _SMALL_CHANGE.match(text, numeral.start()) if _CURRENCY.intersection(units) else None
        if change and change["dimes"] and not amount.unit:  # 五毛
            amount = Amount(change.start(), change.end(), _fraction(change), "")
        if metres := "厘米" in units and _METRES.match(text, numeral.start()):  # 一米七五
            spelt = metres["whole"] + (metres["after"] or metres["before"]).ljust(2, "0")
            amount = Amount(*metres.span(), Decimal(spelt.translate(_TO_ARABIC)), "厘米")
        position = amount.end
        if previous and _UP_TO.fullmatch(text, previous.end, amount.start):
            if amounts and amounts[-1] is previous:
                amounts.pop()
            amount = Amount(previous.start, amount.end, None, amount.unit or previous.unit)
        previous = amount
        if amount.unit or (change and change["dimes"]) or _stands_alone(text, numeral):
            amounts.append(amount)
    return amounts


def whole_number(numeral: str) -> int | None:
    """The value of 26, 二十六, 廿六 or, digit by digit, 二〇二六. None if it is no well-formed whole number."""
    plain = numeral.translate(_TO_ARABIC)
    if plain.isdecimal():
        return int(plain)
    value = _value(numeral.replace("廿", "二十").replace("卅", "三十"))
    return None if value is None or value % 1 else int(value)


def neighbours(numeral: str) -> tuple[int, int] | None:
    """The two numbers in a spoken guess such as 三四 or 两三."""
    low, high = (_DIGITS.get(character, 0) for character in numeral) if len(numeral) == 2 else (0, 0)
    return (low, high) if low and (high == low + 1 or (low, high) == (3, 5)) else None


def _value(numeral: str) -> Decimal | None:
    if spoken := _SPOKEN_DECIMAL.fullmatch(numeral):
        whole = _value(spoken[1])
        return None if whole is None else _value(f"{whole}.{spoken[2].translate(_TO_ARABIC)}{spoken[3]}")
    terms: list[tuple[Decimal, int]] = []  # each with the place that made it, largest first
    digits: Decimal | None = None
    implied = Decimal(1)  # what a last lone digit counts: hundreds in 一千二, ones in 一千零二
    for piece in _PIECE.findall(numeral):
        if place := _PLACES.get(piece):
            count = digits
            while place >= 10**4 and terms and terms[-1][1] < place:
                count = (count or 0) + terms.pop()[0]
            if terms and terms[-1][1] <= place:
                return None
            terms.append((Decimal(place) * (1 if count is None else count), place))
            digits, implied = None, Decimal(place // 10)
        elif digits is not None or not (piece in _DIGITS or piece[0].isdecimal()):
            return None
        elif _DIGITS.get(piece) == 0:
            implied = Decimal(1)
        else:
            digits = Decimal(piece.translate(_TO_ARABIC))
            if len(piece) > 1:
                implied = Decimal(1)
    total = sum((term for term, _ in terms), (digits or 0) * implied)
    return Decimal(int(total)) if terms and total == int(total) else total


@lru_cache(maxsize=256)
def _unit_pattern(units: tuple[str, ...]) -> re.Pattern[str]:
    named = "|".join(map(re.escape, sorted(filter(None, units), key=len, reverse=True))) or "(?!)"
    return re.compile(
        rf" ?(?:个(?:(?P<half>半)|(?P<rough>多)|)个??)??(?P<unit>{named})(?P<and_half>半(?![天年个小夜]))?"
    )


def _is_label(text: str, numeral: re.Match[str]) -> bool:
    """Whether the numeral names something (第二, a12, a phone number) or is part of an idiom."""
    before = text[numeral.start() - 1 : numeral.start()]
    return (
        len(numeral[0]) > _LONGEST
        or before == "第"
        or (before.isascii() and before.isalpha() and not text.endswith("rmb", 0, numeral.start()))
        or bool(re.search(r"(?<![.0-9])[0-9]{8}|\..*\.", numeral[0]) or _IDIOM.match(text, numeral.start()))
    )


def _stands_alone(text: str, numeral: re.Match[str]) -> bool:
    """Whether the numeral is an amount even with no unit. A lone 一 or 三 is far more often part of a word."""
    word = numeral[0]
    if word[0].isdecimal() or text.rstrip("。.!吧") == word != "半":
        return True
    if text.endswith(("前", "倒数"), 0, numeral.start()) and text[numeral.end() : numeral.end() + 1] in "的呢是有":
        return True  # the first places of a ranking
    return len(word) > 1 and ("点" in word or any(character in _PLACES for character in word))


def _fraction(change: re.Match[str]) -> Decimal:
    digits = (change["tenths"] or "0") + (change["only"] or change["cents"] or change["bare"] or "")
    return Decimal(f"0.{digits.translate(_TO_ARABIC)}")


def _with_unit(text: str, numeral: re.Match[str], unit_pattern: re.Pattern[str]) -> Amount:
    word, end = numeral[0].replace(",", "").replace(" ", ""), numeral.end()
    value = Decimal("0.5") if word == "半" else None if _ROUGH.search(word.partition("点")[0]) else _value(word)
    if or_so := _OR_SO.match(text, end):
        value, end = None, or_so.end()
    unit = unit_pattern.match(text, end)
    if not unit:
        return Amount(numeral.start(), end, value, "")
    end, extra = unit.end(), Decimal("0.5") if unit["half"] or unit["and_half"] else 0
    if unit["unit"] in _CURRENCY and (change := _SMALL_CHANGE.match(text, end)):
        end, extra = change.end(), _fraction(change)
    if or_so := _OR_SO.match(text, end):
        value, end = None, or_so.end()
    return Amount(numeral.start(), end, None if value is None or unit["rough"] else value + extra, unit["unit"])
