"""What a turn may spend. The most that a call can cost is set aside before it is made, so no race overspends."""

import math
import time
from collections.abc import Generator, Iterable
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime

from sqlalchemy import bindparam, func, select, text

from youju.lazy import lazy
from youju.models.settings import Budget, ModelConfig, Quota, Role
from youju.store.prepared import Prepared
from youju.store.store import Author, Change, Overtaken, Store, new_id
from youju.store.tables import model_calls
from youju.store.tables.quotas import quotas

_NO_LIMIT = 2**62
# The same on SQLite and on PostgreSQL.
_ADD = Prepared(
    text(
        "INSERT INTO budgets (key, tokens, microyuan) VALUES (:key, :tokens, :microyuan) ON CONFLICT (key) DO UPDATE"
        " SET tokens = budgets.tokens + :tokens, microyuan = budgets.microyuan + :microyuan"
        " WHERE budgets.tokens + :tokens <= :most_tokens AND budgets.microyuan + :microyuan <= :most_microyuan"
    )
)
_NOTE = Prepared.insert(model_calls)
_QUOTA = Prepared(select(quotas.c.tokens, quotas.c.yuan).filter_by(app=bindparam("app"), tenant=bindparam("tenant")))


@dataclass(frozen=True, slots=True)
class Cost:
    input: int = 0
    output: int = 0
    microyuan: int = 0

    @classmethod
    def of(cls, model: ModelConfig, input: int, output: int) -> "Cost":
        return cls(input, output, math.ceil(input * model.price.input + output * model.price.output))

    @property
    def tokens(self) -> int:
        return self.input + self.output


@dataclass
class Meter:
    """One turn's. A process that dies before it has paid leaves what it set aside spent."""

    store: Store
    budget: Budget
    author: Author
    conversation: str
    turn: str
    now: datetime
    """In the pack's time zone, which says when a month ends."""
    steps: int = 0
    calls: int = 0
    tokens: int = 0
    microyuan: int = 0
    _owed: list[Change] = field(default_factory=list[Change])
    _started: float = field(default_factory=time.monotonic)

    @property
    def seconds_left(self) -> float:
        return self._started + self.budget.seconds_a_turn - time.monotonic()

    def step(self) -> bool:
        """A call of a model or of a tool, if the turn has one left."""
        self.steps += 1
        return self.steps <= self.budget.steps_a_turn and self.seconds_left > 0

    def set_aside(self, most: Cost) -> bool:
        limits = self._limits
        if any(most.tokens > tokens or most.microyuan > microyuan for tokens, microyuan in limits.values()):
            return False
        try:
            self.pay(*(_added(key, most.tokens, most.microyuan, limit) for key, limit in limits.items()))
        except Overtaken:
            return False
        return True

    def owe(self, changes: Iterable[Change]) -> None:
        """They go with the turn's next commit, since a commit costs far more than a row."""
        self._owed += changes

    @contextmanager
    def paying(self) -> Generator[list[Change]]:
        """Around a commit that takes what is owed along."""
        yield self._owed
        self._owed = []

    def pay(self, *more: Change) -> None:
        with self.paying() as owed:
            self.store.write([*owed, *more])

    def settle(self, aside: Cost, cost: Cost, model: str, role: Role, outcome: str, seconds: float) -> None:
        self.calls, self.tokens, self.microyuan = (
            self.calls + 1,
            self.tokens + cost.tokens,
            self.microyuan + cost.microyuan,
        )
        tokens, microyuan = cost.tokens - aside.tokens, cost.microyuan - aside.microyuan
        row = vars(self.author) | {"id": new_id(), "conversation": self.conversation, "turn": self.turn}
        row |= {"model": model, "role": role, "outcome": outcome, "milliseconds": round(seconds * 1000)}
        row |= {"input_tokens": cost.input, "output_tokens": cost.output, "microyuan": cost.microyuan}
        row |= {"month": f"{self.now:%Y-%m}", "at": self.now.astimezone(UTC)}
        corrections = [_added(key, tokens, microyuan, (_NO_LIMIT, _NO_LIMIT)) for key in self._limits]
        self.owe([*corrections, Change(_NOTE, values=row)])

    @lazy
    def _limits(self) -> dict[str, tuple[int, int]]:
        app, tenant = self.author.app, self.author.tenant
        quota = quota_of(self.store, app, self.budget, tenant)
        microyuan = _NO_LIMIT if quota.yuan is None else round(quota.yuan * 1e6)
        return {
            month_key(self.now, app, tenant): (quota.tokens, microyuan),
            repr(("conversation", self.conversation)): (self.budget.tokens_a_conversation, _NO_LIMIT),
        }


def quota_of(store: Store, app: str, budget: Budget, tenant: str | None) -> Quota:
    """The one that an admin has set, or else the configuration's."""
    for tokens, yuan in store.select(_QUOTA, app=app, tenant=tenant or ""):
        return Quota(tokens=tokens, yuan=yuan)
    return budget.of(tenant)


def counts_money(store: Store, app: str, budget: Budget, tenant: str | None = None) -> bool:
    """Whether a model of this tenant's, or of the app's, could meet a quota in yuan, and so needs a price."""
    in_yuan = select(quotas.c.tenant).where(quotas.c.app == app, quotas.c.yuan.is_not(None))
    return budget.counts_money or any(tenant in (None, one) for (one,) in store.select(in_yuan))


def month_key(now: datetime, app: str, tenant: str | None) -> str:
    """Of the row that a tenant's monthly quota is held against."""
    return repr(("month", f"{now:%Y-%m}", app, tenant))


def spent(store: Store, month: str, by: list[str]) -> list[tuple[object, ...]]:
    """The columns in `by`, then calls, tokens and millionths of a yuan; the dearest first."""
    groups = [model_calls.c[name] for name in by]
    tokens, cost = func.sum(model_calls.c.input_tokens + model_calls.c.output_tokens), func.sum(model_calls.c.microyuan)
    totals = select(*groups, func.count(), tokens, cost).where(model_calls.c.month == month).group_by(*groups)
    return [tuple(row) for row in store.select(totals.order_by(cost.desc(), tokens.desc()))]


def _added(key: str, tokens: int, microyuan: int, limit: tuple[int, int]) -> Change:
    values = {"key": key, "tokens": tokens, "microyuan": microyuan, "most_tokens": limit[0], "most_microyuan": limit[1]}
    return Change(_ADD, compares=True, values=values)
