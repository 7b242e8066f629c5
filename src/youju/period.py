"""A stretch of local time."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Self


@dataclass(frozen=True, slots=True, order=True)
class Period:
    """From `start` up to, and not including, `end`. Both are naive, in the pack's time zone."""

    start: datetime
    end: datetime

    @classmethod
    def of_days(cls, first: date, last: date) -> Self:
        return cls(datetime.combine(first, time()), datetime.combine(last + timedelta(days=1), time()))

    @classmethod
    def of_month(cls, year: int, month: int) -> Self:
        return cls(datetime(year, month, 1), datetime(year + month // 12, month % 12 + 1, 1))

    @property
    def first_day(self) -> date:
        return self.start.date()

    @property
    def last_day(self) -> date:
        return (self.end - timedelta(microseconds=1)).date()

    @property
    def whole_months(self) -> bool:
        return self.whole_days and self.start.day == self.end.day == 1

    @property
    def whole_days(self) -> bool:
        return self.start.time() == self.end.time() == time()

    def joined(self, other: "Period") -> "Period | None":
        """None if there is a gap between them."""
        touch = self.start <= other.end and other.start <= self.end
        return Period(min(self.start, other.start), max(self.end, other.end)) if touch else None
