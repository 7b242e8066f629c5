"""Dates and times that are numbered: 2026年, 3月, 15号, 第二周, 2026.3.8, 三点半."""

from datetime import datetime
from re import Match

from youju.understand.dates.terms import DIGITS, NOTHING, NUMERALS, Clock, Context, Lexicon, Term, pattern
from youju.understand.dates.units import (
    CENTURY,
    DAY,
    DECADE,
    MONTH,
    QUARTER,
    WEEK,
    YEAR,
    Fixed,
    Part,
    Unit,
    around,
    nth,
)
from youju.understand.dates.words import WEEKDAYS
from youju.understand.numbers import whole_number

FIGURES = Lexicon()
_ANY = DIGITS + NUMERALS

# What comes before a number that labels, ranks or counts something.
_LABELLED = pattern(
    "(?<=[第#¥$a-su-z])|(?<=[工编单账帐卡机证尾序型学]号|号码|编码|证码|密码|电话|手机)|(?<=[工编单账帐卡机证尾]号[是为:])"
)
_COUNTED = pattern("(?<=[了满干做共有达约过续签])|(?<=工作|工龄)")
_THING = "[店门楼线位机桌房厅馆仓库柜窗床车院岗栋室口]|员工|工位|收银|门店"
_NOT_A_THING = "店[长里员]|门店|门口|线[上下]|[机]器|岗位|位置"
# A bare numeral is a day only where the phrase clearly stops after it.
_STOPS = r"(?:$|[^\w.%:/]|[的那当这和跟与到至我他她有没是打请上下早晚中凌考排班之以])"


def _year(number: int, context: Context) -> Fixed:
    """Two digits name the latest such year that is no more than twenty years off."""
    if number < 100:
        latest = context.today.year + 20
        number = latest - (latest - number) % 100
    return Fixed(around(datetime(number, 1, 1), YEAR), YEAR)


def _date(context: Context, year: str | None, month: str, day: str | None, *, weak: bool = False) -> Term:
    path = (nth(YEAR, MONTH, int(month)), *([nth(MONTH, DAY, int(day))] if day else []))
    return Term((_year(int(year), context), *path) if year else path, form="{}号" if day else "{}月", weak=weak)


def _numbered(within: Unit, unit: Unit, numeral: str) -> Part | None:
    """Part number `numeral`, or two neighbours as in 三四月."""
    number = whole_number(numeral)
    if number and len(numeral) == 2 and number > 11 and not (set(numeral) & set(DIGITS + "十廿卅")):
        first, last = divmod(number, 10)
        return Part(within, unit, first, last) if last == first + 1 else None
    return None if number is None or number > 99 else nth(within, unit, number)


FIGURES.ignore(_ANY, f"(?:{_LABELLED.pattern})(?:[0-9]+(?![0-9]*月)|<N>(?!月))")
FIGURES.ignore(DIGITS, r"[0-9]{3,4}-[0-9]{3,4}-[0-9]{4}|0[0-9]{2,3}-[0-9]{7,8}|(?:[0-9]{1,3}\.){3}[0-9]+")


@FIGURES.rule(
    DIGITS,
    r"(?P<year>(?:19|20)[0-9]{2}|[0-9]{2}(?=[./][0-9]{1,2}[./]|-[0-9]{2}-[0-9]))(?P<mark>[-./ ])(?P<month>[0-9]{1,2})"
    r"(?:(?P=mark)(?P<day>[0-9]{1,2})(?![0-9])[号日t]?|(?<! [0-9])(?<! [0-9]{2})(?!<MEASURE>)(?:月份?)?)",
)
@FIGURES.rule(
    DIGITS, "(?P<year>19[5-9][0-9]|20[0-4][0-9])(?P<month>0[1-9]|1[0-2])(?P<day>[0-2][0-9]|3[01])?(?!<MEASURE>|[a-z])"
)
def _full_date(match: Match[str], context: Context) -> Term | None:
    if not match["day"] and "." in match[0] and not 1 <= int(match["month"]) <= 12:
        return None  # 2026.50 is money
    return _date(context, match["year"], match["month"], match["day"])


@FIGURES.rule(
    DIGITS,
    r"(?:(?<=[午晨])|(?<=[早晚]上)|(?<=[今昨明][早晚]))(?P<hour>[0-9]{1,2})\.(?P<minute>[0-5][0-9])(?!<MEASURE>)",
)
@FIGURES.rule(
    DIGITS, "(?P<hour>[0-9]{1,2}):(?P<minute>[0-9]{2})(?::(?P<second>[0-9]{2}))?(?![0-9])分?(?: ?(?P<half>[ap])m)?"
)
def _digital_clock(match: Match[str], _context: Context) -> Term:
    found = match.groupdict()
    parts = {"a": ("dawn",), "p": ("afternoon",)}.get(found.get("half") or "", ())
    if match["hour"][0] == "0":
        parts = parts or ("morning",)
    return Term(clock=Clock(int(match["hour"]), int(match["minute"]), int(found.get("second") or 0)), day_parts=parts)


_DATED = pattern(
    r"[那当这]天|[早晚]上|[上中下]午|凌晨|<WEEK>| [0-9]{1,2}[:点]|<TO>(?:[0-9]{1,2}[-./][0-9]{1,2}(?!<MEASURE>|天)|[今昨明现])"
)


@FIGURES.rule(
    DIGITS,
    r"(?<!月)(?P<month>[0-9]{1,2})(?P<mark>[-./])(?P<day>[0-9]{1,2})(?![0-9]|[./:][0-9])"
    rf"(?:(?P<named>[号日])(?!{_THING})|(?!<MEASURE>|[天月年点季号]|周(?![一二三四五六日])))",
)
def _month_and_day(match: Match[str], context: Context) -> Term | None:
    month, mark, day = match["month"], match["mark"], match["day"]
    padded = month[0] == "0" or (day[0] == "0" and len(day) == 2)
    if not (match["named"] and mark != "-") and not (1 <= int(month) <= 12 and 1 <= int(day) <= 31):
        return None
    sure = padded or bool(_DATED.match(match.string, match.end()))
    if mark == "-" and not sure and not match.string.endswith(("到", "至", "~"), 0, match.start()):
        return None  # 3-5 is a range unless something shows otherwise
    possessed = match.string.startswith("的", match.end()) and day != "5"
    fraction = mark == "/" and int(month) < int(day) <= 4 and not match.string.startswith("的", match.end())
    return _date(
        context, None, month, day, weak=not (sure or match["named"] or possessed or (mark == "/" and not fraction))
    )


@FIGURES.rule(_ANY, "(?P<n><N>)(?:(?P<century>世纪)|年代)")
def _era(match: Match[str], _context: Context) -> Term:
    number = whole_number(match["n"])
    if match["century"] and number and 2 <= number <= 30:
        return Term((Fixed(around(datetime(number * 100 - 100, 1, 1), CENTURY), CENTURY),))
    if match["century"] or number is None or number % 10 or not (number < 100 or 1000 <= number < 3000):
        return NOTHING
    if number < 100:
        return Term((nth(CENTURY, DECADE, number // 10 + 1),))
    return Term((Fixed(around(datetime(number, 1, 1), DECADE), DECADE),))


@FIGURES.rule(_ANY, "(?P<n><N>)年(?P<length>了|多(?!少)|半|以上|工龄|经验|老)?度?")
def _numbered_year(match: Match[str], context: Context) -> Term:
    numeral, number = match["n"], whole_number(match["n"])
    if number is not None and 1000 <= number < 3000:
        return Term((_year(number, context),), form="{}年")
    if number is None or number > 99 or len(numeral) != 2 or "十" in numeral or match["length"] or numeral[0] == "两":
        return NOTHING
    counted = bool(_COUNTED.match(match.string, match.start()))
    guess = not numeral.isdecimal() and number % 11 == 1  # 三四年
    return Term(
        (_year(number, context),), form="{}年", weak=counted or guess or 10 <= number <= 15 or 30 <= number <= 60
    )


@FIGURES.rule(_ANY, "(?P<n><N>)(?:月份?|越份)(?P<rate>一[结次发付])?")
def _month(match: Match[str], _context: Context) -> Term:
    part = _numbered(YEAR, MONTH, match["n"])
    if not part or match["rate"] or match["n"] == "两":
        return NOTHING
    return Term(
        (part,),
        form="{}月",
        weak=match[0] == "一月" and match.string[: match.start()][-1:] in tuple(DIGITS + "元块千百万钱"),
    )


@FIGURES.rule(_ANY, f"(?P<n><N>)(?:号(?P<thing>(?!{_NOT_A_THING})(?:{_THING}))?|日(?P<length>[游均]|三餐)?)")
def _day(match: Match[str], _context: Context) -> Term:
    part = _numbered(MONTH, DAY, match["n"])
    if not part or match["thing"] or match["length"] or match["n"] == "两":
        return NOTHING
    counted = match[0][-1] == "日" and bool(_COUNTED.match(match.string, match.start()))
    return Term((part,), form="{}号", weak=counted or not 0 < part.first < 40)


@FIGURES.rule(_ANY + "第", "(?:第(?=<N>个?季)|(?!<N>个))(?P<n><N>)个?季度?(?!节)")
@FIGURES.rule("q", "(?<![a-z])q(?P<n>[1-4])(?![0-9a-z])(?:季度)?")
def _quarter(match: Match[str], _context: Context) -> Term:
    part = _numbered(YEAR, QUARTER, match["n"])
    return Term((part,), form="{}季度", weak=match[0][-1] == "季") if part and match["n"] != "两" else NOTHING


@FIGURES.rule("h", "(?<![a-z])h(?P<n>[12])(?![0-9a-z])")
def _half_year(match: Match[str], _context: Context) -> Term:
    return Term((Part(YEAR, MONTH, int(match["n"]) * 6 - 5, int(match["n"]) * 6),), weak=True)


@FIGURES.rule(
    "第最首",
    "(?:第(?P<n><N>)|最后一?|首)个?(?:(?P<day>[天日])|(?P<month>月)|(?P<quarter>季度)"
    "|(?<=个)<WEEK>(?P<weekday>[一二三四五六日天末])|<WEEK>(?P<then>[一二三四五六日](?![共直])(?!<MEASURE>))?)",
)
def _ordinal(match: Match[str], _context: Context) -> Term:
    """Mostly needs a larger unit before it: 入职第二周 is no date."""
    index = whole_number(match["n"]) if match["n"] else -1 if match[0][0] == "最" else 1
    if index is None or index > 366:
        return NOTHING
    unit = DAY if match["day"] else MONTH if match["month"] else QUARTER if match["quarter"] else WEEK
    name = match["weekday"] or match["then"]
    day = (Part(WEEK, DAY, WEEKDAYS.get(name, 6), WEEKDAYS.get(name, 7)),) if name else ()
    inside = {whole: (nth(whole, unit, index), *day) for whole in Unit if whole > unit}
    if match["weekday"]:
        inside = {whole: (Part(whole, WEEK, index, index, day[0].first - 1), *day) for whole in inside}
    return Term(inside[YEAR] if unit is WEEK and index > 5 else (), inside)


_LITTLE = pattern(
    "(?<=[这那有下差少多快慢好])[一两二]点(?![半钟整多]|<N>分)|一点[都也儿点]|<N>点(?:建议|要求|意见|原因|问题)"
)


@FIGURES.rule(
    _ANY,
    "(?P<hour><N>)(?:点钟?|(?P<formal>时)(?![间候薪长段]))(?:(?P<half>半)|(?P<quarters>[一三13])刻|整|多(?!少)"
    "|[过]?(?P<minute><N>)(?:分钟?(?:(?P<second><N>)秒)?|(?P<decimal>(?=<MEASURE>|天))|(?<![点过][一两三])(?![月号日点])))?",
)
def _spoken_clock(match: Match[str], _context: Context) -> Term:
    hour, minute = whole_number(match["hour"]), whole_number(match["minute"] or "0")
    if (
        hour is None
        or minute is None
        or hour > 30
        or match["decimal"] is not None
        or _LITTLE.match(match.string, match.start())
    ):
        return NOTHING
    if match["half"] or match["quarters"]:
        minute = 30 if match["half"] else 15 if match["quarters"] in "一1" else 45
    clock = Clock(hour, minute, whole_number(match["second"] or "0") or 0)
    return Term(clock=clock, form="{}点", weak=match[0] in ("一点", "一时"))


@FIGURES.rule(_ANY, rf"(?P<n><N>)(?={_STOPS}|q[1-4]|h[12]|全年|第)")
def _bare_numeral(match: Match[str], context: Context) -> Term:
    numeral, number = match["n"], whole_number(match["n"])
    if number and len(numeral) == 4 and 1900 <= number < 2100:
        return Term((_year(number, context),), number=numeral, weak=True)
    is_day = number and number <= 31 and numeral not in ("一", "两")
    return Term(inside={MONTH: (nth(MONTH, DAY, number),)} if number and is_day else {}, number=numeral, form="{}号")


# Any other number is passed over whole, with its unit, so that nothing starts inside 12.5元 or 一周三次.
FIGURES.ignore(_ANY, f"(?:[0-9]+(?:\\.[0-9]+)*|[{NUMERALS}百千万]+)(?:个?<WEEK>|个月|天)?")
