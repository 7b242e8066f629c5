"""The figures of one period, for someone with the `audit` grant. They hold no business data."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from sqlalchemy import select

from youju.actions.work import Work
from youju.business.accounts import Asker
from youju.errors import TurnError
from youju.models.settings import Budget
from youju.oversight.figures import Figures, busiest_tenants, split
from youju.oversight.quotas import Spending, spending
from youju.oversight.search import tenant_for
from youju.oversight.upkeep import advance
from youju.store.tables.oversight import FAILED, counted_actions

LONGEST_PERIOD, TENANTS_A_PAGE, _MOST_SUSPECTS = 366, 20, 10


@dataclass(frozen=True, slots=True)
class Dashboard:
    tenant: str | None
    total: Figures
    days: dict[date, Figures]
    agents: dict[str, Figures]
    """The busiest first, as are skills and tenants. The empty name stands for none."""
    skills: dict[str, Figures]
    tenants: dict[str, Figures]
    """One page of them, and only where no tenant is chosen."""
    more_tenants: bool
    spending: dict[str, Spending]
    """Of the tenant, or of those listed."""
    suspects: list[Any]
    """The latest rows of `counted_actions` that have a failure."""


def dashboard(
    work: Work, viewer: Asker, budget: Budget, first: date, last: date, tenant: str | None = None, page: int = 0
) -> Dashboard:
    tenant, store, app = tenant_for(work, viewer, tenant), work.office.store, work.office.name
    if not 0 <= (last - first).days < LONGEST_PERIOD:
        raise TurnError(
            "request_invalid",
            f"A period ends no sooner than it begins, and has at most {LONGEST_PERIOD} days.",
            "period_invalid",
        )
    advance(store)
    daily = split(store, app, first, last, tenant, "day")
    served = split(store, app, first, last, tenant, "agent", "skill")
    days = (first + timedelta(number) for number in range((last - first).days + 1))
    busiest = {} if tenant else busiest_tenants(store, app, first, last, page * TENANTS_A_PAGE, TENANTS_A_PAGE + 1)
    tenants = dict(list(busiest.items())[:TENANTS_A_PAGE])

    row = counted_actions.c
    suspects = select(counted_actions).where(row.app == app, row.day.between(str(first), str(last)), FAILED)
    suspects = suspects.where(row.tenant == tenant) if tenant else suspects
    return Dashboard(
        tenant=tenant,
        total=Figures.total(daily.values()),
        days={day: daily.get((day.isoformat(),), Figures()) for day in days},
        agents=_merged(served, 0),
        skills=_merged(served, 1),
        tenants=tenants,
        more_tenants=len(busiest) > len(tenants),
        spending=spending(work, budget, [tenant] if tenant else list(tenants) or [""]),
        suspects=store.select(suspects.order_by(row.day.desc()).limit(_MOST_SUSPECTS)),
    )


def _merged(figures: dict[tuple[str, ...], Figures], place: int) -> dict[str, Figures]:
    parts: defaultdict[str, list[Figures]] = defaultdict(list)
    for key, one in figures.items():
        parts[key[place]].append(one)
    return dict(sorted(((name, Figures.total(own)) for name, own in parts.items()), key=lambda pair: -pair[1].turns))
