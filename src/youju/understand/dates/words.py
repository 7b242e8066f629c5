"""Dates that are named, not numbered: 昨天, 上个月, 周三, 月底, 国庆, 晚上."""

from re import Match

from youju.understand.dates.terms import NOTHING, Context, Lexicon, Term, pattern
from youju.understand.dates.units import CENTURY, DAY, MONTH, QUARTER, WEEK, YEAR, Fixed, Part, Unit, around, nth

WORDS = Lexicon()
WEEKDAYS = dict(zip("一二三四五六七1234567日天", [*range(1, 8), *range(1, 8), 7, 7], strict=True))

# What follows 周 is no weekday in 上周一共, 这周三次 or 本周日报.
_COUNTS = r"(?![0-9]|个人[的信考]|人[员数力效事工手]|名单|单量)<MEASURE>|天(?!气)|[号月]|\.[0-9]"
_WEEKDAY = (
    "(?:末|六[日天](?![报结气])|日(?![均期程志常薪]|报(?![名到道表告])|结(?![算束果]))|天(?![天气数])"
    "|(?:一(?![共直般样定些切致律]|整|周(?![报会二三四五六日])|起(?![到至床])|下(?![午班])|点[都也儿])"
    f"|[二三四五六七]|[1-7](?![0-9]))(?!{_COUNTS}))"
)


def _relative(context: Context, unit: Unit, offset: int) -> Fixed:
    return Fixed(around(context.today, unit, offset), unit)


def _weekday(name: str) -> Part:
    return nth(WEEK, DAY, WEEKDAYS[name]) if name in WEEKDAYS else Part(WEEK, DAY, 6, 7)


WORDS.ignore("一", "一下(?!个(?:月|<WEEK>))")
WORDS.ignore("早晚上中下", "(?:早上|晚上|[上中下]午)好(?![像多几久])|下午茶")
WORDS.ignore("农阴", "[农阴]历(?:<N>年)?(?:(?:<N>|[正腊冬])月)?初?<N>?[号日]?")

_VERB = "(?<=[看查问找算对计说讲询认])"
WORDS.ignore("下", f"{_VERB}下(?=下|周[报围边])")


@WORDS.rule("下", f"{_VERB}下(?=<WEEK>{_WEEKDAY}|[月年](?![的份]|<N>)|一[月季])")
def _softened_verb(_match: Match[str], context: Context) -> Term | None:
    """看下周三 is 看 + 下周三 to someone who looks ahead, and 看下 + 周三 to someone who looks back."""
    return None if context.ahead else NOTHING


@WORDS.rule("每", f"每一?[个逢]?(?:<WEEK>{_WEEKDAY}?|[天日月年晚]|季度)")
def _recurrence(match: Match[str], _context: Context) -> Term:
    return Term(recurring=True)


@WORDS.rule("去上", "(?:(?P<year>去年|上一?年度?)|上个?(?P<month>月)|上个?<WEEK>)的?(?:同期|同一?时期|这个?时候)")
def _same_period(match: Match[str], _context: Context) -> Term:
    return Term(echo=YEAR if match["year"] else MONTH if match["month"] else WEEK)


_DAY_OFFSETS = {"前": -2, "后": 2} | dict.fromkeys("昨作左琴寻去旧", -1) | dict.fromkeys("明名听来", 1)


@WORDS.rule(
    "大前昨今明后本当作左名金琴寻听去旧来",
    "(?P<further>大{1,3}(?=[前后]))?(?:"
    "(?P<year>(?:今|(?<![过失])去|旧|(?<![证声])明|(?<![以之提目当])前|(?<![以之然最])后|(?<![以原未本起下出])来)年(?![龄纪])度?)"
    "|[今昨明](?:天|儿个?|填|日(?!期))|[今明]朝|今个儿?(?![月星礼])|[昨明]个儿?(?![人月])|(?<![基成版])本日"
    "|(?<![以之提目当然最])[前后](?:天(?![天气数性])|儿个?|日(?![期结薪报均]))"
    "|(?<![工操合动制写报签姓排实点奖现资佣押])[作左名金]天(?![数天])|(?<!打)[琴寻听]日(?![期结])"
    "|(?:[今昨明]|(?<![以之提目当然最])前)(?=[晚夜晨]|早(?!退)|[上中下]午))",
)
def _nearby(match: Match[str], context: Context) -> Term:
    further = len(match["further"] or "")
    offset = _DAY_OFFSETS.get(match[0][further], 0)
    offset += further if offset > 0 else -further
    return Term((_relative(context, YEAR if match["year"] else DAY, offset),))


# With no 个 to vouch for it, 上, 下 or 本 may end the word before: 马上月底, 剩下周三, 基本月薪.
_ENDS_A_WORD = pattern(
    "(?<=[马早晚身以线网路])上|(?<=[一以剩线私名手底])下|(?<=[基成版样资])本|(?<=[如至])今|(?<=[应相])当"
)


@WORDS.rule(
    "上下这本今当呢着",
    "(?P<which>上{1,4}|下{1,4}|[这本今当]|[呢着](?=个))一?(?P<counted>[个各哥格])?(?:"
    f"(?:<WEEK>|(?<=[上下这本个])[州洲])(?![围边岁年]|期(?!间))(?P<weekday>{_WEEKDAY})?"
    "|(?P<month>月(?!亮)份?|(?<=[个各])(?:[越悦]|约(?![定会])|号头))|(?P<quarter>季度?(?!节))"
    "|(?P<year>年(?![纪龄假终薪检])度?)|(?P<century>世纪))",
)
def _this_or_next(match: Match[str], context: Context) -> Term | None:
    which = match["which"]
    if _ENDS_A_WORD.match(match.string, match.start()) and (len(which) > 1 or not match["counted"]):
        return None
    units = (("month", MONTH), ("quarter", QUARTER), ("year", YEAR), ("century", CENTURY))
    unit = next((unit for name, unit in units if match[name]), WEEK)
    whole = _relative(context, unit, which.count("下") - which.count("上"))
    if match["weekday"]:
        return Term((whole, _weekday(match["weekday"])), form="周{}")
    return Term((whole,), vague=which == "当")


@WORDS.rule("周星礼里理双", f"<WEEK>(?P<weekday>{_WEEKDAY})|双休日")
def _bare_weekday(match: Match[str], _context: Context) -> Term:
    return Term((_weekday(match["weekday"] or "末"),), form="周{}")


_PORTIONS = {
    "上旬": Part(MONTH, DAY, 1, 10),
    "中旬": Part(MONTH, DAY, 11, 20),
    "下旬": Part(MONTH, DAY, 21, -1),
    "上半月": Part(MONTH, DAY, 1, 15),
    "下半月": Part(MONTH, DAY, 16, -1),
    "上半年": Part(YEAR, MONTH, 1, 6),
    "下半年": Part(YEAR, MONTH, 7, 12),
    "全年": Part(YEAR, MONTH, 1, 12),
    "全月": Part(MONTH, DAY, 1, -1),
}
_EDGES = {
    "初": {MONTH: _PORTIONS["上旬"], QUARTER: nth(QUARTER, MONTH, 1), YEAR: nth(YEAR, MONTH, 1)},
    "中": {MONTH: _PORTIONS["中旬"], QUARTER: nth(QUARTER, MONTH, 2), YEAR: Part(YEAR, MONTH, 6, 7)},
    "底": {MONTH: _PORTIONS["下旬"], QUARTER: nth(QUARTER, MONTH, 3), YEAR: nth(YEAR, MONTH, 12)},
}


@WORDS.rule("上中下前后全", "[上中下]旬|(?:[上下]半个?月|[上下]半年)(?!班)|[前后]半个?[月年]|全[年月]")
def _portion(match: Match[str], _context: Context) -> Term:
    name = match[0].replace("个", "").replace("前", "上").replace("后", "下")
    return Term((_PORTIONS[name],), vague=name[0] == "全")


@WORDS.rule(
    "月年季初中底末尾",
    "(?P<unit>月|年|季度?)?(?P<edge>初(?![步级始审中次试一二三四五六七八九十])|底(?![薪下层])|[末尾](?![位班款号])"
    r"|中(?=[的到至\W]|$)|(?<=[月年])中(?![心午旬间途秋断奖国]))",
)
def _edge(match: Match[str], _context: Context) -> Term | None:
    parts = _EDGES.get(match["edge"], _EDGES["底"])
    if match["unit"]:
        return Term((parts[{"月": MONTH, "年": YEAR, "季": QUARTER}[match["unit"][0]]],))
    return Term(inside={unit: (part,) for unit, part in parts.items()})


# Month, day, and the days off that the name with 假期 usually means.
_HOLIDAYS = {
    "元旦": (1, 1, 3),
    "情人节": (2, 14, 1),
    "妇女节": (3, 8, 1),
    "三八节": (3, 8, 1),
    "五一": (5, 1, 5),
    "劳动节": (5, 1, 5),
    "六一": (6, 1, 1),
    "儿童节": (6, 1, 1),
    "教师节": (9, 10, 1),
    "国庆": (10, 1, 7),
    "十一": (10, 1, 7),
    "双十一": (11, 11, 1),
    "双11": (11, 11, 1),
    "双十二": (12, 12, 1),
    "双12": (12, 12, 1),
    "平安夜": (12, 24, 1),
    "圣诞": (12, 25, 1),
}
_DAYS_OFF = "假期|小?长假|黄金周|期间|[三五七357]天(?:假期?)?"


@WORDS.rule(
    "".join(name[0] for name in _HOLIDAYS),
    f"(?!十一(?!{_DAYS_OFF}|国庆|放假|那天|当天)|[五六]一(?:年|<MEASURE>|[零二四六八九]))(?P<name>{'|'.join(_HOLIDAYS)})"
    f"(?![路街店])(?:劳动节|儿童节|国庆节?|节)?(?P<days_off>{_DAYS_OFF})?",
)
def _holiday(match: Match[str], _context: Context) -> Term:
    month, day, length = _HOLIDAYS[match["name"]]
    return Term((nth(YEAR, MONTH, month), Part(MONTH, DAY, day, day + length - 1 if match["days_off"] else day)))


_BEFORE_CLOCK = "(?=(?!一点(?![半钟]))<N>[点:时])"


@WORDS.rule(
    "凌清早上晨中正下午傍晚夜半深次隔第翌白",
    f"(?P<dawn>凌晨)|(?P<morning>早[上晨]|清[晨早]|上午|白天|(?<=[今明昨])[早晨]|早{_BEFORE_CLOCK})|(?P<noon>[中正]午)"
    f"|(?P<afternoon>下午|午后|傍晚)|(?P<night>晚[上间]|夜[里间晚]|[半深午]夜|(?<=[今明昨前])[晚夜]|晚{_BEFORE_CLOCK})"
    "|(?P<next_day>(?:[次翌]日|隔天|第[二2]天)(?=[凌清早上中下晚]|<N>[点:时]))",
)
def _part_of_day(match: Match[str], _context: Context) -> Term:
    return Term(day_parts=((match.lastgroup or "").replace("_", " "),), weak=bool(match["next_day"]))
