"""Lengths of time measured from now: 最近七天, 三天前, 前两个月, 这阵子."""

from datetime import datetime, timedelta
from re import Match

from youju.chinese.dates.terms import DIGITS, NOTHING, NUMERALS, Clock, Context, Lexicon, Term, pattern
from youju.chinese.dates.units import DAY, MONTH, ONE_DAY, QUARTER, WEEK, YEAR, Fixed, Part, Unit, around, shift
from youju.chinese.numbers import neighbours, whole_number
from youju.period import Period

WINDOWS = Lexicon()

LENGTH = "(?P<count><N>|半|几|[俩仨]|十几)(?P<half>个半)?(?P<more>个?多|来)?(?P<unit><UNIT>)(?P<and_half>半(?![天夜]))?"
_HOURS = "(?P<count><N>|半)(?P<half>个半)?个?(?P<unit>小时|钟头|分钟)"
_UNITS = {"天": DAY, "日": DAY, "月": MONTH, "度": QUARTER, "年": YEAR}
_HALVES = {WEEK: (DAY, 7, 4), MONTH: (DAY, 30, 15), YEAR: (MONTH, 12, 6)}  # a smaller unit, in a whole and in a half
_LONGEST = 100 * YEAR


def length(match: Match[str]) -> tuple[Unit, int, bool] | None:
    """The unit and count in a match of `LENGTH`, and whether they are only rough."""
    unit, word = _UNITS.get(match["unit"][-1], WEEK), match["count"]
    if pair := neighbours(word):
        count = pair[1]
    else:
        count = {"半": 0, "几": 7 if unit is DAY else 3, "十几": 15}.get(word, whole_number(word))
    rough = bool(pair or "几" in word or match["more"])
    if count is not None and unit in _HALVES and (word == "半" or match["half"] or match["and_half"]):
        unit, whole, half = _HALVES[unit]
        count = count * whole + half
    return (unit, count, rough) if count and unit * count <= _LONGEST else None


def _window(today: datetime, unit: Unit, count: int, *, ahead: bool) -> Fixed:
    """That length of time, starting or ending with today."""
    if ahead:
        return Fixed(Period(today, shift(today, unit, count)))
    return Fixed(Period(shift(today, unit, -count) + ONE_DAY, today + ONE_DAY))


def _duration(match: Match[str]) -> timedelta:
    count = 0.5 if match["count"] == "半" else min(whole_number(match["count"]) or 0, 9999) + bool(match["half"]) / 2
    return timedelta(minutes=count if match["unit"] == "分钟" else count * 60)


_BACK = "最近|过去|(?<![附将接靠])近"
_FORWARD = "未来|接下来|接下去|今后|往后|之后|以后|后面"


@WINDOWS.rule("最过近未接今往之以后", f"(?:{_BACK}|(?P<forward>{_FORWARD}))的?这?{LENGTH}(?:[以之]?内|以?来)?")
def _rolling(match: Match[str], context: Context) -> Term | None:
    if not (found := length(match)):
        return NOTHING
    unit, count, rough = found
    ahead = bool(match["forward"]) or (rough and context.ahead and match[0][0] != "过")
    return Term((_window(context.today, unit, count, ahead=ahead),), vague=rough)


@WINDOWS.rule("最过近未接", f"(?:{_BACK}|(?P<forward>{_FORWARD}))的?{_HOURS}内?")
def _rolling_hours(match: Match[str], context: Context) -> Term | None:
    other = context.now + _duration(match) * (1 if match["forward"] else -1)
    return Term((Fixed(Period(*sorted((context.now, other)))),)) if other != context.now else NOTHING


@WINDOWS.rule("这", f"这(?!一个?(?:月|<WEEK>|季度|年)(?![半多]|以?来)|一天){LENGTH}(?P<past>以?来)?")
def _these(match: Match[str], context: Context) -> Term | None:
    if not (found := length(match)):
        return None
    unit, count, rough = found
    ahead = context.ahead and not match["past"]
    if match["count"] in "半一" or match["half"] or match["past"]:
        return Term((_window(context.today, unit, count, ahead=ahead),), vague=rough)
    first = 0 if ahead else 1 - count
    return Term((Fixed(around(context.today, unit, first, first + count - 1)),), vague=rough)


# 后三天 mostly follows an event (下单后三天). It counts from now only where a clause may start.
_OPENS_A_CLAUSE = pattern(r"(?<![^\W我他她们看查下问那])")


@WINDOWS.rule(
    "前头后最上下",
    "(?:(?<![以之提目当])前面?|头|(?<![以之然])后|最后|[上下](?=[两二三2-9几]个?(?:<WEEK>|个月|个季度)(?!班)))"
    f"(?!半|<N>月|<N>日期){LENGTH}",
)
def _first_or_last(match: Match[str], context: Context) -> Term | None:
    """The units before or after the present one or, after a larger unit, its first or last: 3月前三天."""
    if not (found := length(match)):
        return None
    unit, count, rough = found
    side = match[0][0]
    first, last = (1, count) if side in "前头上" else (-count, -1)
    inside = {whole: (Part(whole, unit, first, last),) for whole in Unit if whole > unit and side not in "上下"}
    if side in "头最" or (side == "后" and not _OPENS_A_CLAUSE.match(match.string, match.start())):
        return Term(inside=inside)
    if side == "前" and unit is QUARTER and count > 1:
        return Term(inside[YEAR])
    period = around(context.today, unit, -last, -first)
    return Term((Fixed(period),), inside, vague=rough or (unit is DAY and count <= 2))


_AWAY = "[以之]?(?P<side>前(?![台厅往天])|后(?![厨台勤天]))"
# These name a date and count nothing: 3月前, 15日之前, 2025年后, 25年以来, 三季度以来.
_NAMED = "<N>(?:月|季度|日[以之]?[前后来])|(?:[0-9]{4}|[零〇一二三四五六七八九]{4})年|(?:1[6-9]|2[0-9])年[以之]"


@WINDOWS.rule(
    DIGITS + NUMERALS + "半几俩仨",
    f"(?<!提前)(?!{_NAMED}){LENGTH}(?:{_AWAY}|[以之]?内|(?P<past>以来|来(?![不着了得回])))",
)
def _from_now(match: Match[str], context: Context) -> Term | None:
    if not (found := length(match)):
        return None
    unit, count, rough = found
    if not match["side"]:
        if match["count"] == "几":
            return NOTHING  # a question
        return Term((_window(context.today, unit, count, ahead=context.ahead and not match["past"]),), vague=rough)
    if rough:
        return Term((_window(context.today, unit, count, ahead=match["side"] == "后"),), vague=True)
    day = shift(context.today, unit, count if match["side"] == "后" else -count)
    return Term((Fixed(around(day, DAY), DAY),))


@WINDOWS.rule("再", f"再过{LENGTH}")
def _in_so_long(match: Match[str], context: Context) -> Term | None:
    found = length(match)
    return found and Term((Fixed(around(shift(context.today, *found[:2]), DAY), DAY),), vague=found[2])


@WINDOWS.rule(DIGITS + NUMERALS + "半", _HOURS + _AWAY)
def _hours_from_now(match: Match[str], context: Context) -> Term:
    moment = context.now + _duration(match) * (1 if match["side"] == "后" else -1)
    return Term((Fixed(around(moment, DAY), DAY),), clock=Clock(moment.hour, moment.minute))


WINDOWS.ignore("离", "离[^,。?!]{0,4}最近")


@WINDOWS.rule(
    "最近这前过刚现目当此眼",
    "(?P<present>刚才|刚刚(?!好)|(?<![出发体表实兑提变])现在|(?<![项科账])目前|当前|此刻|眼下|这会儿)"
    "|(?P<past>前一?(?:阵子?|段时间|段日子)|前些(?:天|日子)|前不久)|(?P<soon>过(?:[两几些]天|一?阵子|一?段时间))"
    "|(?:最近|这)一?(?:段时间|阵子|段日子)|这些(?:天|日子)|最近(?!的?一[次笔条个张份期])|(?<![附靠])近[期来日]",
)
def _loosely(match: Match[str], context: Context) -> Term:
    days = 1 if match["present"] else 7 if match[0][-1] in "天日" else 30
    ahead = bool(match["soon"]) or (context.ahead and not match["past"])
    return Term((_window(context.today, DAY, days, ahead=ahead),), vague=True)
