"""What the gate's cases spend on language models comes out of the tenant's monthly quota."""

import json
import math
import tempfile
from collections.abc import Generator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import select

from youju.actions.ledger import SYSTEM
from youju.actions.work import Office
from youju.errors import YoujuError
from youju.models.budget import Cost, Meter, month_key, quota_of
from youju.models.settings import Budget
from youju.store.store import Author, Change, Store, new_id
from youju.store.tables import budgets, model_calls

_NOTED = "model", "role", "outcome", "milliseconds", "input_tokens", "output_tokens", "microyuan"


@dataclass
class Tab:
    """The gate's process writes to `file` after each case, so a run that is stopped is paid for too."""

    file: Path
    tokens: int
    microyuan: float
    """These two are what is left."""

    def take_from(self, sandbox: Store) -> None:
        """Raises once more has been spent than was left."""
        if not (calls := sandbox.select(select(*(model_calls.c[name] for name in _NOTED)))):
            return
        sandbox.commit([Change(model_calls.delete())])
        with self.file.open("a", encoding="utf-8") as file:
            file.write("".join(f"{json.dumps(list(call))}\n" for call in calls))
        self.tokens -= sum(call.input_tokens + call.output_tokens for call in calls)
        self.microyuan -= sum(call.microyuan for call in calls)
        if min(self.tokens, self.microyuan) < 0:
            raise YoujuError("what is left of the month's quota of tokens does not cover the cases")


@contextmanager
def charged_to(tenant: str | None, office: Office, budget: Budget) -> Generator[Tab]:
    now = office.clock().astimezone(office.bundle.manifest.timezone)
    quota = quota_of(office.store, office.name, budget, tenant)
    used = select(budgets.c.tokens, budgets.c.microyuan).filter_by(key=month_key(now, office.name, tenant))
    tokens, microyuan = next(iter(office.store.select(used)), (0, 0))
    meter = Meter(office.store, budget, Author(office.name, SYSTEM, tenant), new_id(), new_id(), now)
    with tempfile.TemporaryDirectory() as scratch:
        (file := Path(scratch, "tab")).touch()
        try:
            yield Tab(file, quota.tokens - tokens, math.inf if quota.yuan is None else quota.yuan * 1e6 - microyuan)
        finally:
            for line in file.read_text("utf-8").split("\n")[:-1]:
                model, role, outcome, milliseconds, *cost = json.loads(line)
                meter.settle(Cost(), Cost(*cost), model, role, outcome, milliseconds / 1000)
            if meter.calls:
                meter.pay()
