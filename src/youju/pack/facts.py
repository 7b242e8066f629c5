"""Values as askers read them."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from decimal import ROUND_HALF_UP, Decimal
from functools import total_ordering
from typing import Any

from youju.pack.format import Shape
from youju.period import Period

BLANK = "未登记"
_WEEKDAYS = "一二三四五六日"
_CENT = Decimal("0.01")


@total_ordering
@dataclass(frozen=True, slots=True, eq=False)
class Fact:
    """One value of a row, in its shown unit. A template prints it with that unit and compares it by its value."""

    value: Any
    shape: Shape

    def __str__(self) -> str:
        value, shape = self.value, self.shape
        if value is None:
            return BLANK
        if shape.values:
            return shape.values.get(str(value), str(value))
        if isinstance(value, Decimal):
            figure = f"{rounded(value):,}" if shape.type == "money" else say_number(value)
            return f"{figure}%" if shape.unit == "%" else f"{figure} {shape.unit}".rstrip()
        if isinstance(value, bool):
            return "是" if value else "否"
        if isinstance(value, date):
            return f"{value.year}年{value.month}月" if shape.type == "month" else f"{value.year}年{_say_day(value)}"
        return str(value)

    def __bool__(self) -> bool:
        return bool(self.value)

    def __eq__(self, other: object) -> bool:
        return self.value == (other.value if isinstance(other, Fact) else other)

    def __hash__(self) -> int:
        return hash(self.value)

    def __lt__(self, other: object) -> bool:
        bound = other.value if isinstance(other, Fact) else other
        return self.value is not None and bound is not None and self.value < bound

    def __gt__(self, other: object) -> bool:
        return Fact(other.value if isinstance(other, Fact) else other, self.shape) < self

    def __abs__(self) -> "Fact":
        return Fact(self.value and abs(self.value), self.shape)

    def as_json(self) -> str | float | bool | None:
        value = self.value
        if value is None or (isinstance(value, bool) and not self.shape.values):
            return value
        if isinstance(value, Decimal) and not self.shape.values:
            return int(value) if value == value.to_integral_value() else float(rounded(value))
        if isinstance(value, datetime):
            return value.isoformat(" ", "seconds")
        if isinstance(value, date):
            return value.isoformat()[: 7 if self.shape.type == "month" else 10]
        return str(self)


def sample_fact(shape: Shape) -> Fact:
    values = {"number": Decimal(1), "money": Decimal(1), "flag": True, "datetime": datetime(2000, 1, 1)}
    return Fact(date(2000, 1, 1) if shape.type in ("date", "month") else values.get(shape.type, "x"), shape)


def say_number(value: Decimal) -> str:
    return f"{rounded(value):,}".rstrip("0").rstrip(".")


def say_period(period: Period) -> str:
    first, last = period.first_day, period.last_day
    if not period.whole_days:
        end = period.end
        until = f"{end:%H:%M}" if end.date() == first else _year_if_other(end, first) + _say_day(end)
        hours = say_number(Decimal((end - period.start) / timedelta(hours=1)))
        return f"{first.year}年{_say_day(period.start)} 至 {until}（{hours} 小时）"
    if first.day == 1 and (last + timedelta(days=1)).day == 1:
        if first.year == last.year and (first.month, last.month) == (1, 12):
            return f"{first.year}年"
        opening = f"{first.year}年{first.month}月"
        return opening if (last - first).days < 31 else f"{opening}至{_year_if_other(last, first)}{last.month}月"
    opening = f"{first.year}年{_say_day(first)}"
    return opening if first == last else f"{opening}至{_year_if_other(last, first)}{_say_day(last)}"


def short(fact: Fact) -> str:
    """A day or a moment without its year, for a list under a heading that gives the period."""
    value = fact.value
    if not isinstance(value, date):
        return str(fact)
    return _say_day(value) if isinstance(value, datetime) else f"{_say_day(value)}（周{_WEEKDAYS[value.weekday()]}）"


def clock(fact: Fact) -> str:
    return f"{fact.value:%H:%M}" if isinstance(fact.value, datetime) else str(fact)


def _say_day(day: date) -> str:
    return f"{day.month}月{day.day}日" + (f" {day:%H:%M}" if isinstance(day, datetime) else "")


def _year_if_other(day: date, context: date) -> str:
    return "" if day.year == context.year else f"{day.year}年"


def rounded(value: Decimal) -> Decimal:
    return value.quantize(_CENT, ROUND_HALF_UP) + 0  # adding 0 turns -0.00 into 0.00
