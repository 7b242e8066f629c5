"""Reading the tallies. Nothing here asks who is looking: `dashboard.py` does."""

from calendar import monthrange
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import accumulate
from math import inf
from typing import Any, Literal, Self

from sqlalchemy import Subquery, func, select, union_all

from youju.store.store import Store
from youju.store.tables.oversight import BANDS, COUNTERS, LATENCY_BOUNDS, tallies

Dimension = Literal["day", "tenant", "agent", "skill"]


@dataclass(frozen=True, slots=True)
class Figures:
    """Of some turns and actions. A rate is None where there is nothing to divide by."""

    turns: int = 0
    served: int = 0
    handed_off: int = 0
    unanswered: int = 0
    refused: int = 0
    clarified: int = 0
    helpful: int = 0
    unhelpful: int = 0
    scores: int = 0
    stars: int = 0
    """How many of the ratings have a score, and the sum of those."""
    model_calls: int = 0
    tokens: int = 0
    microyuan: int = 0
    microseconds: int = 0
    actions: int = 0
    said_not_done: int = 0
    without_receipt: int = 0
    unauthorised: int = 0
    bands: tuple[int, ...] = (0,) * len(BANDS)
    """How many turns took up to each of `LATENCY_BOUNDS`, and then how many took longer."""

    @classmethod
    def of(cls, counters: Sequence[Any]) -> Self:
        numbers = list(map(int, counters))  # PostgreSQL's sums are decimals
        return cls(**dict(zip(COUNTERS, numbers[: -len(BANDS)], strict=False)), bands=tuple(numbers[-len(BANDS) :]))

    @classmethod
    def total(cls, parts: Iterable["Figures"]) -> Self:
        rows = [(*(getattr(one, name) for name in COUNTERS[: -len(BANDS)]), *one.bands) for one in parts]
        return cls.of(list(map(sum, zip(*rows, strict=True)))) if rows else cls()

    @property
    def requests(self) -> int:
        """The turns in which a request came to an end."""
        return self.served + self.handed_off + self.unanswered + self.refused

    @property
    def ratings(self) -> int:
        return self.helpful + self.unhelpful

    @property
    def self_service(self) -> float | None:
        return share(self.served, self.requests)

    @property
    def human_share(self) -> float | None:
        return share(self.handed_off, self.requests)

    @property
    def satisfaction(self) -> float | None:
        return share(self.helpful, self.ratings)

    @property
    def mean_score(self) -> float | None:
        return share(self.stars, self.scores)

    @property
    def yuan(self) -> float:
        return self.microyuan / 1e6

    @property
    def mean_latency(self) -> float | None:
        """In milliseconds."""
        return share(self.microseconds / 1000, self.turns)

    def latency(self, percentile: int) -> float | None:
        """The least bound, in milliseconds, within which that many turns in a hundred ended; or infinity."""
        reached = zip((*LATENCY_BOUNDS, inf), accumulate(self.bands), strict=True)
        return next((bound for bound, turns in reached if turns and turns * 100 >= percentile * self.turns), None)


def share(part: float, whole: float) -> float | None:
    return part / whole if whole else None


def split(
    store: Store, app: str, first: date, last: date, tenant: str | None, *by: Dimension
) -> dict[tuple[str, ...], Figures]:
    """By anything but the tenant, for which there is `busiest_tenants`. The days are the pack's, and inclusive."""
    cut, days = "app" if tenant is None else f"tenant:{tenant}", (first.isoformat(), last.isoformat())
    return _summed(
        store, by, select(tallies).filter_by(app=app, cut=cut).where(tallies.c.day.between(*days)).subquery()
    )


def busiest_tenants(store: Store, app: str, first: date, last: date, skip: int, most: int) -> dict[str, Figures]:
    """Those with the most turns first. The empty name stands for accounts of no tenant."""
    parts = [
        select(tallies).filter_by(app=app, cut=cut).where(tallies.c.day.in_(days))
        for cut, days in _in_months(first, last).items()
    ]
    counts = union_all(*(part.with_only_columns(tallies.c.tenant, tallies.c.turns) for part in parts)).subquery().c
    ranked = select(counts.tenant).group_by(counts.tenant).order_by(func.sum(counts.turns).desc(), counts.tenant)
    names = [name for (name,) in store.select(ranked.offset(skip).limit(most))]
    found = _summed(
        store, ["tenant"], union_all(*(part.where(tallies.c.tenant.in_(names)) for part in parts)).subquery()
    )
    return {name: found[name,] for name in names}


def _in_months(first: date, last: date) -> dict[str, list[str]]:
    """By cut: the period's whole months, and its other days."""
    days = [first + timedelta(number) for number in range((last - first).days + 1)]
    starts = (day for day in days if day.day == 1 and day.replace(day=monthrange(day.year, day.month)[1]) <= last)
    months = [day.isoformat()[:7] for day in starts]
    return {"months": months, "tenants": [day for day in map(date.isoformat, days) if day[:7] not in months]}


def _summed(store: Store, by: Sequence[Dimension], rows: Subquery) -> dict[tuple[str, ...], Figures]:
    groups = [rows.c[name] for name in by]
    sums = select(*groups, *(func.sum(rows.c[name]) for name in COUNTERS)).group_by(*groups)
    return {row[: len(by)]: Figures.of(row[len(by) :]) for row in store.select(sums.order_by(*groups))}
