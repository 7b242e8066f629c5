"""How much of each tenant's monthly quota for models is used, setting it, and warning before it runs out."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from sqlalchemy import select

from youju.actions.action import Notice
from youju.actions.grants import holders, reach
from youju.actions.work import Office, Work
from youju.business.accounts import Asker
from youju.business.mapping import missing_tenants, tenant_names
from youju.errors import TurnError
from youju.models.budget import month_key
from youju.models.settings import Budget, ModelConfig, Quota
from youju.store.store import new_id
from youju.store.tables import budgets
from youju.store.tables.oversight import tallies
from youju.store.tables.quotas import quota_warnings, quotas

WARN_AT = (80, 95)
"""Percent. A call is refused before it could pass the quota, so 100 is never reached."""


@dataclass(frozen=True, slots=True)
class Spending:
    """This calendar month's, with what is set aside for calls under way."""

    tokens: int
    yuan: float
    quota: Quota
    configured: bool
    """The quota is the configuration's."""

    @property
    def used(self) -> float:
        """The share of the quota, in tokens or in yuan, whichever is nearer its end."""
        pairs = (self.tokens, self.quota.tokens), (self.yuan, self.quota.yuan)
        return max(spent / most if most else 1.0 for spent, most in pairs if most is not None)


def spending(work: Work, budget: Budget, tenants: Sequence[str]) -> dict[str, Spending]:
    """The empty name stands for the accounts of no tenant."""
    app, read = work.office.name, work.ledger.select
    keys = {tenant: month_key(work.now, app, tenant or None) for tenant in tenants}
    rows = read(select(budgets).where(budgets.c.key.in_(keys.values())))
    spent = {row.key: (row.tokens, row.microyuan / 1e6) for row in rows}
    rows = read(select(quotas).where(quotas.c.app == app, quotas.c.tenant.in_(tenants)))
    stored = {row.tenant: Quota(tokens=row.tokens, yuan=row.yuan) for row in rows}
    return {
        tenant: Spending(*spent.get(key, (0, 0.0)), stored.get(tenant) or budget.of(tenant), tenant not in stored)
        for tenant, key in keys.items()
    }


def set_quota(work: Work, admin: Asker, tenant: str | None, quota: Quota | None, models: Sequence[ModelConfig]) -> None:
    """None goes back to the configuration's. `models` are those that may serve the tenant."""
    if reach(work, admin) is not None:
        raise TurnError("not_an_admin", "Only an admin of the whole app sets a quota.")
    if tenant is not None and missing_tenants(work.office.bundle, work.session, [tenant]):
        raise TurnError("request_invalid", "There is no such tenant.")
    if quota and quota.yuan is not None and (free := [one.name for one in models if not one.has_price]):
        raise TurnError("request_invalid", f"A quota in yuan needs the price of `{free[0]}`.")
    key = {"app": work.office.name, "tenant": tenant or ""}
    for table in (quotas, quota_warnings):
        work.ledger.add(table.delete().filter_by(**key))
    if quota:
        work.ledger.add(quotas.insert().values(**key, **quota.model_dump()))
    work.ledger.record("quota_set", tenant, **(quota.model_dump() if quota else {}))


def warn_of_quotas(office: Office, budget: Budget) -> None:
    """Tells a tenant's admins, and the app's, once a month for each of `WARN_AT`."""
    office.transact(partial(_warn, budget=budget))


def _warn(work: Work, budget: Budget) -> None:
    key, read = {"app": work.office.name, "month": f"{work.now:%Y-%m}"}, work.ledger.select
    counted = select(tallies.c.tenant).filter_by(app=key["app"], cut="months", day=key["month"])
    if not (tenants := [tenant for (tenant,) in read(counted.where(tallies.c.tokens > 0))]):
        return
    given = set(map(tuple, read(select(quota_warnings.c.tenant, quota_warnings.c.percent).filter_by(**key))))
    for tenant, spent in spending(work, budget, tenants).items():
        percent = max((one for one in WARN_AT if spent.used * 100 >= one), default=None)
        if percent is None or (tenant, percent) in given:
            continue
        work.ledger.add(quota_warnings.insert().values(**key, tenant=tenant, percent=percent))
        # The app's own wording, since the app's admins read it too.
        bundle = work.office.bundle
        name = (tenant_names(bundle, work.session) or {}).get(tenant, tenant)
        text = bundle.say("quota_warning", tenant=name, percent=min(int(spent.used * 100), 100))
        for admin in holders(work, "admin", tenant or None):
            work.ledger.tell(admin.subject, Notice(new_id(), work.now, text, "message", tenant or None))
