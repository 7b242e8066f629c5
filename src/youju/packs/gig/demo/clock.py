"""Dates in the demo are all relative to the moment at which it is built."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

MONTHS_BACK = 6
DAYS_AHEAD = 14


@dataclass(frozen=True)
class Clock:
    now: datetime

    @property
    def today(self) -> date:
        return self.now.date()

    def day(self, offset: int) -> date:
        """Today is 0 and yesterday is -1."""
        return self.today + timedelta(days=offset)

    def month(self, offset: int) -> date:
        """The first day of a month. The present month is 0 and last month is -1."""
        year, month = divmod(self.today.year * 12 + self.today.month - 1 + offset, 12)
        return date(year, month + 1, 1)

    def days_of(self, month: int) -> list[date]:
        first = self.month(month)
        return [first + timedelta(days=n) for n in range((self.month(month + 1) - first).days)]
