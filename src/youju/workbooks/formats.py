"""A cell's value as its number format shows it: 0.15 as 15%, and 7 as 007."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache

BUILT_IN = {
    1: "0",
    2: "0.00",
    **dict.fromkeys((3, 37, 38, 41), "#,##0"),
    **dict.fromkeys((4, 39, 40, 43), "#,##0.00"),
    **dict.fromkeys((5, 6, 42), "¥#,##0"),
    **dict.fromkeys((7, 8, 44), "¥#,##0.00"),
    9: "0%",
    10: "0.00%",
    **dict.fromkeys((14, 15, 30), "yyyy-mm-dd"),
    16: "m月d日",
    17: "yyyy年m月",
    **dict.fromkeys((18, 20), "h:mm"),
    **dict.fromkeys((19, 21), "h:mm:ss"),
    22: "yyyy-mm-dd h:mm",
    45: "mm:ss",
    # These differ by country, and are given as in China.
    **dict.fromkeys((27, 36, 50, 52, 57), "yyyy年m月"),
    **dict.fromkeys((28, 29, 51, 53, 54, 58), "m月d日"),
    31: "yyyy年m月d日",
    **dict.fromkeys((32, 34, 55), "h时mm分"),
    **dict.fromkeys((33, 35, 56), "h时mm分ss秒"),
}
_TOKEN = re.compile(
    r'(?i)"(?P<quoted>[^"]*)"|[\\!](?P<escaped>.)|\[\$(?P<currency>[^-\]]*)[^\]]*\]'
    r"|(?P<unseen>\[[^\]]*\]|[_*].|AM/PM|上午/下午)|(?P<general>General|G/通用格式|@)|(?P<digits>[#0?][#0?,.]*)"
    r"|(?P<date>y+|m+|d+|h+|s+|a{3,})|(?P<other>.)"
)
_DAY_ZERO = datetime(1899, 12, 30)
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)
_Tokens = tuple[tuple[str | None, str], ...]


@lru_cache(maxsize=4096, typed=True)
def shown(value: object, code: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if (moment := as_moment(value, code)) is not None:
        return _moment(moment, _tokens(code))
    if not isinstance(value, int | float):
        return str(value)
    if not code and value % 1 == 0 and abs(value) < 1e15:
        return str(int(value))
    exact = Decimal(f"{value:.15g}")  # as many digits as a spreadsheet keeps
    return _number(exact, _tokens(code)) or f"{exact:f}"


def as_moment(value: object, code: str) -> date | time | timedelta | None:
    """To the second. calamine gives a count of days for the formats that differ by country."""
    if isinstance(value, int | float) and 0 <= value < 2_900_000 and any(kind == "date" for kind, _ in _tokens(code)):
        at = _DAY_ZERO + timedelta(seconds=round(value * 86_400))
        return at.time() if value < 1 else at if value % 1 else at.date()
    if isinstance(value, time) and value.microsecond:
        return _rounded(datetime.combine(_DAY_ZERO, value)).time()
    if isinstance(value, datetime) and value.microsecond:
        return _rounded(value)
    return value if isinstance(value, date | time | timedelta) else None


def _rounded(at: datetime) -> datetime:
    return at.replace(microsecond=0) + timedelta(seconds=at.microsecond >= 500_000)


@lru_cache(maxsize=256)
def _tokens(code: str) -> _Tokens:
    """Of the section for positive numbers. None of a format with conditions, in which another may apply."""
    tokens = [(found.lastgroup, found[found.lastgroup or 0]) for found in _TOKEN.finditer(code)]
    end = tokens.index(("other", ";")) if ("other", ";") in tokens else len(tokens)
    return () if re.search(r"\[[<>=]", code) else tuple(token for token in tokens[:end] if token[0] != "unseen")


def _number(value: Decimal, tokens: _Tokens) -> str | None:
    """None for fractions, exponents and other formats with several runs of digits: the plain value is safer."""
    if sum(kind in ("digits", "general") for kind, _ in tokens) != 1 or not value.is_finite():
        return None
    size = abs(value) * 100 if ("other", "%") in tokens else abs(value)
    parts = (
        _digits(size, text) if kind == "digits" else f"{size.normalize():f}" if kind == "general" else text
        for kind, text in tokens
    )
    return ("-" if value < 0 else "") + "".join(parts).strip()


def _digits(size: Decimal, pattern: str) -> str:
    thousands = len(pattern) - len(pattern := pattern.rstrip(","))
    whole, _, fraction = pattern.partition(".")
    rounded = _ROUNDING.quantize(size.scaleb(-3 * thousands), Decimal(1).scaleb(-min(len(fraction), 30)))
    before, _, after = format(rounded, ",f" if "," in whole else "f").partition(".")
    after = after.rstrip("0").ljust(fraction.count("0"), "0")
    return before.zfill(whole.count("0")) + (f".{after}" if after else "")


def _moment(value: date | time | timedelta, tokens: _Tokens) -> str:
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    letters = [text[0].lower() for kind, text in tokens if kind == "date"]
    if not letters or any(kind == "date" and text.lower().startswith("mmm") for kind, text in tokens):
        return str(value)
    at = (
        datetime.combine(_DAY_ZERO, value)
        if isinstance(value, time)
        else value
        if isinstance(value, datetime)
        else datetime.combine(value, time())
    )
    text, seen = "", 0
    for kind, token in tokens:
        if kind == "date":
            is_minute = "h" in letters[:seen][-1:] or "s" in letters[seen + 1 : seen + 2]
            token, seen = _date_part(at, token.lower(), is_minute), seen + 1
        text += token
    return text.strip()


def _date_part(at: datetime, token: str, is_minute: bool) -> str:
    if token.startswith(("aaa", "ddd")):
        return "星期" + "一二三四五六日"[at.weekday()]
    number = {"y": at.year, "m": at.minute if is_minute else at.month, "d": at.day, "h": at.hour, "s": at.second}
    return f"{number[token[0]]:0{min(len(token), 2)}}"
