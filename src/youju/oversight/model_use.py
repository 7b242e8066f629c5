"""The calls that were made to language models, summed for an admin. They hold no business data."""

from dataclasses import dataclass
from typing import Literal

from sqlalchemy import ColumnElement, func, select

from youju.actions.work import Work
from youju.store import clock
from youju.store.store import first_id_at
from youju.store.tables import model_calls

MOST_LISTED, _LATELY = 50, 3600


@dataclass(frozen=True, slots=True)
class Use:
    name: str
    calls: int
    failed: int
    tokens: int
    yuan: float
    milliseconds: float
    """The mean."""
    trouble: str | None
    """Why the latest call failed, if it did."""


def use_in(work: Work, tenant: str | None, month: str, by: Literal["model", "subject"]) -> list[Use]:
    """The dearest first. With no tenant, of all."""
    return _summed(work, tenant, by, model_calls.c.month == month)


def use_lately(work: Work, tenant: str | None) -> list[Use]:
    """Of each model in the last hour, by every process."""
    return _summed(work, tenant, "model", model_calls.c.id >= first_id_at(clock.seconds() - _LATELY))


def _summed(work: Work, tenant: str | None, by: str, when: ColumnElement[bool]) -> list[Use]:
    call = model_calls.c
    tokens, cost = func.sum(call.input_tokens + call.output_tokens), func.sum(call.microyuan)
    counts = func.count(), func.count().filter(call.outcome != "ok")
    sums = select(call[by], *counts, tokens, cost, func.avg(call.milliseconds), func.max(call.id))
    sums = sums.where(call.app == work.office.name, when, *([] if tenant is None else [call.tenant == tenant]))
    rows = work.ledger.select(sums.group_by(call[by]).order_by(cost.desc(), tokens.desc(), call[by]).limit(MOST_LISTED))
    latest = select(call.id, call.outcome).where(call.id.in_([row[-1] for row in rows]), call.outcome != "ok")
    troubles = dict(work.ledger.select(latest))
    return [  # PostgreSQL's sums are decimals
        Use(name, calls, failed, int(spent), int(microyuan) / 1e6, float(mean), troubles.get(last))
        for name, calls, failed, spent, microyuan, mean, last in rows
    ]
