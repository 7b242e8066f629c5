"""What is worked out from the audit in the background. Lists search these tables, so no turn pays for an index.

Times are seconds since 1970.
"""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    text,
)

from youju.store.tables import metadata

_SERIAL = BigInteger().with_variant(Integer, "sqlite")
LATENCY_BOUNDS = (5, 10, 20, 50, 100, 200, 500, 1000, 2000, 3000, 5000, 10000, 30000)
"""In milliseconds."""
BANDS = (*(f"within_{bound}" for bound in LATENCY_BOUNDS), "slower")
FAILURES = ("said_not_done", "without_receipt", "unauthorised")
COUNTERS = (
    *("turns", "served", "handed_off", "unanswered", "refused", "clarified", "helpful", "unhelpful"),
    *("scores", "stars"),
    *("model_calls", "tokens", "microyuan", "microseconds", "actions"),
    *FAILURES,
    *BANDS,
)

# One row. Sealing and counting each move it on by a compare-and-set.
audit_head = Table(
    "audit_head",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("position", BigInteger, nullable=False),
    Column("link", LargeBinary, nullable=False),
    Column("highest", BigInteger, nullable=False),
    Column("counted", BigInteger, nullable=False),
)

# Ids that were passed over, whose transactions may yet commit.
audit_gaps = Table(
    "audit_gaps",
    metadata,
    Column("id", _SERIAL, primary_key=True, autoincrement=False),
    Column("noticed_at", Double, nullable=False),
)

# Each personal part of an audit row has a salt until it is erased, and a digest from then on.
seals = Table(
    "audit_seals",
    metadata,
    Column("position", _SERIAL, primary_key=True, autoincrement=False),
    Column("audit", BigInteger, nullable=False),
    Column("link", LargeBinary, nullable=False),
    Column("subject_salt", LargeBinary),
    Column("subject_digest", LargeBinary),
    Column("detail_salt", LargeBinary),
    Column("detail_digest", LargeBinary),
    Column("at", Double, nullable=False),
    Column("app", Text, nullable=False),
    Column("tenant", Text),
    Column("subject", Text, nullable=False),
    Column("event", Text, nullable=False),
    Column("turn", Text),
    Index("audit_seals_once", "audit", unique=True),
    Index("audit_seals_of_app", "app", "at"),
    Index("audit_seals_of_tenant", "app", "tenant", "at"),
    Index("audit_seals_of_subject", "app", "subject", "at"),
    Index("audit_seals_of_event", "app", "event", "at"),
    Index("audit_seals_of_turn", "turn"),
)

# What each turn and action last added to the tallies, so that a late change can take it back.
counted_turns = Table(
    "counted_turns",
    metadata,
    Column("position", _SERIAL, primary_key=True, autoincrement=False),
    Column("id", Text, ForeignKey("turns.id"), nullable=False),
    Column("at", Double, nullable=False),
    Column("app", Text, nullable=False),
    Column("tenant", Text),
    Column("day", Text, nullable=False),
    Column("bundle", Text, nullable=False),
    Column("agent", Text),
    Column("skill", Text),
    Column("subject", Text, nullable=False),
    Column("opens", Boolean, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("ending", Text),
    Column("helpful", Boolean),
    Column("score", Integer),
    Column("model_calls", Integer, nullable=False),
    Column("tokens", BigInteger, nullable=False),
    Column("microyuan", BigInteger, nullable=False),
    Column("microseconds", BigInteger, nullable=False),
    Index("counted_turns_once", "id", unique=True),
    Index("counted_turns_of_app", "app", "at"),
    Index("counted_turns_of_tenant", "app", "tenant", "at"),
    Index("counted_turns_of_subject", "app", "subject", "at"),
    Index("counted_turns_of_skill", "app", "skill", "at"),
)

FAILED = text(f"({' OR '.join(FAILURES)})")
counted_actions = Table(
    "counted_actions",
    metadata,
    Column("id", Text, primary_key=True),
    Column("app", Text, nullable=False),
    Column("tenant", Text),
    Column("day", Text, nullable=False),
    Column("bundle", Text, nullable=False),
    Column("agent", Text),
    Column("skill", Text),
    Column("contract", Text, nullable=False),
    *(Column(name, Boolean, nullable=False) for name in FAILURES),
    Index("counted_actions_failed", "app", "day", sqlite_where=FAILED, postgresql_where=FAILED),
    sqlite_with_rowid=False,
)

# Everything is counted under four cuts, so that each view is a short range: `app` and `tenant:ID` by agent and skill,
# and `tenants` and `months` by tenant. The `day` of the last is a month. What a cut does not tell apart is empty.
tallies = Table(
    "tallies",
    metadata,
    *(Column(name, Text, primary_key=True) for name in ("app", "cut", "day", "tenant", "agent", "skill")),
    *(Column(name, BigInteger, nullable=False) for name in COUNTERS),
    sqlite_with_rowid=False,
)
