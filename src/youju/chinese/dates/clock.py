"""Times of day: 晚上, 三点半, 22:00, 差五分八点."""

from re import Match

from youju.chinese.dates.terms import DIGITS, NOTHING, NUMERALS, Clock, Context, DayPart, Lexicon, Term
from youju.chinese.numbers import whole_number

CLOCK = Lexicon()

CLOCK.ignore(
    "早晚上中下", "(?:早上|晚上|[上中下]午)好(?![像多几久])|下午茶|(?<=(?<![周期拜十五])[一整])(?:[早晚]上|[上下]午)"
)
CLOCK.ignore("一两二", "(?<=[这那有下差少多快慢好早])[一两二]点(?![半钟整多]|<N>分)|一点[都也儿点]")
CLOCK.ignore(DIGITS + NUMERALS, "<N>点(?:建议|要求|意见|原因|问题|<N>(?!分)(?:<MEASURE>|天))")

_BEFORE_CLOCK = "(?=(?!一点(?![半钟]))<N>[点:时])"


@CLOCK.rule(
    "凌清早上晨中正下午傍晚夜半深次隔第翌白",
    f"(?P<DAWN>凌晨)|(?P<MORNING>早[上晨]|清[晨早]|上午|白天|(?<=[今明昨])[早晨]|早{_BEFORE_CLOCK})"
    "|(?P<NOON>[中正]午)|(?P<AFTERNOON>下午|午后|傍晚)"
    f"|(?P<EVENING>晚[上间]|夜晚|(?<=[今明昨前])晚|晚{_BEFORE_CLOCK})|(?P<NIGHT>夜[里间]|[半深午]夜|(?<=[今明昨前])夜)"
    "|(?P<NEXT_DAY>(?:[次翌]日|隔天|第[二2]天)(?=[凌清早上中下晚]|<N>[点:时]))",
)
def _part_of_day(match: Match[str], _context: Context) -> Term:
    return Term(day_parts=(DayPart[match.lastgroup or ""],), weak=bool(match["NEXT_DAY"]))


_AFTER_DAY_PART = "(?:(?<=[午晨])|(?<=[早晚]上)|(?<=[今昨明][早晚]))"


@CLOCK.rule(DIGITS, _AFTER_DAY_PART + r"(?P<hour>[0-9]{1,2})\.(?P<minute>[0-5][0-9])(?!<MEASURE>)")
@CLOCK.rule(
    DIGITS,
    "(?P<hour>[0-9]{1,2})(?::(?P<minute>[0-9]{2})(?::(?P<second>[0-9]{2}))?(?![0-9])分?|(?= ?[ap]m(?![a-z])))"
    "(?: ?(?P<half>[ap])m)?",
)
def _digital(match: Match[str], _context: Context) -> Term:
    found = match.groupdict()
    clock = Clock(*(int(found.get(field) or 0) for field in Clock._fields))
    if found.get("half") == "p":
        return Term(clock=clock, day_parts=(DayPart.AFTERNOON,))
    # 06:00 is on the 24-hour dial, where 6:00 may be on either.
    return Term(clock=clock, day_parts=(DayPart.DAWN,) if found.get("half") or match[0][0] == "0" else ())


@CLOCK.rule("差", "差(?:(?P<minutes><N>)分钟?|一刻)(?P<hour><N>)点")
@CLOCK.rule(DIGITS + NUMERALS, "(?P<hour><N>)点差(?:一刻|(?P<minutes><N>)分)")
def _to_the_hour(match: Match[str], _context: Context) -> Term:
    hour, minutes = whole_number(match["hour"]), whole_number(match["minutes"] or "15")
    return Term(clock=Clock(hour - 1 or 12, 60 - minutes)) if hour and minutes and minutes < 60 else NOTHING


@CLOCK.rule(
    DIGITS + NUMERALS,
    "(?P<hour><N>)(?:点钟?|时(?![间候薪长段]))(?:(?P<half>半)|(?P<quarters>[一三13])刻|整|多(?!少)"
    "|过?(?P<minute><N>)(?:分钟?(?:(?P<second><N>)秒)?|(?<![点过][一两])(?![月号日点])))?",
)
def _spoken(match: Match[str], _context: Context) -> Term:
    hour, minute, second = (whole_number(match[field] or "0") for field in Clock._fields)
    if hour is None or minute is None or second is None or hour > 30:
        return NOTHING
    if match["half"] or match["quarters"]:
        minute = 30 if match["half"] else 15 if match["quarters"] in "一1" else 45
    return Term(clock=Clock(hour, minute, second), form="{}点", weak=match[0] in ("一点", "一时"))
