"""The tables of turns and actions; each other subject has a file beside this one. A change needs a migration."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    DateTime,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    text,
)

metadata = MetaData()

bundles = Table(
    "bundles",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("document", Text, nullable=False),
    Column("created_at", DateTime(timezone=True), nullable=False),
)

conversations = Table(
    "conversations",
    metadata,
    Column("id", Text, primary_key=True),
    Column("app", Text, nullable=False),
    Column("subject", Text, nullable=False),
    Column("tenant", Text),
    Column("created_at", DateTime(timezone=True), nullable=False),
    sqlite_with_rowid=False,
)

turns = Table(
    "turns",
    metadata,
    Column("id", Text, primary_key=True),
    Column("conversation", Text, ForeignKey("conversations.id"), nullable=False),
    Column("position", Integer, nullable=False),
    Column("app", Text, nullable=False),
    Column("subject", Text, nullable=False),
    Column("tenant", Text),
    Column("message_id", Text),
    Column("text", Text, nullable=False),
    Column("context", JSON, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("skill", Text),
    Column("bundle", Text, ForeignKey("bundles.hash"), nullable=False),
    Column("rights", JSON, nullable=False),
    Column("reply", JSON, nullable=False),
    Column("memory", JSON, nullable=False),
    Column("trace", JSON, nullable=False),
    Column("created_at", DateTime(timezone=True), nullable=False),
    # These two are what orders a conversation and stops a repeat, however many processes there are.
    UniqueConstraint("conversation", "position", name="turns_in_order"),
    UniqueConstraint("app", "subject", "message_id", name="turns_once"),
)

evidence = Table(
    "evidence",
    metadata,
    Column("turn", Text, ForeignKey("turns.id"), primary_key=True),
    Column("items", JSON, nullable=False),
)

usage = Table(
    "usage",
    metadata,
    Column("turn", Text, ForeignKey("turns.id"), primary_key=True),
    Column("model_calls", Integer, nullable=False),
    Column("tokens", Integer, nullable=False),
    Column("microseconds", BigInteger, nullable=False),
    sqlite_with_rowid=False,
)

audit = Table(
    "audit",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("at", DateTime(timezone=True), nullable=False),
    Column("app", Text, nullable=False),
    Column("subject", Text, nullable=False),
    Column("tenant", Text),
    Column("event", Text, nullable=False),
    Column("turn", Text),
    Column("detail", JSON, nullable=False),
    Column("action", Text),
    Index(
        "audit_of_action",
        "action",
        sqlite_where=text("action IS NOT NULL"),
        postgresql_where=text("action IS NOT NULL"),
    ),
)

charters = Table(
    "charters",
    metadata,
    Column("app", Text, primary_key=True),
    Column("hash", Text, primary_key=True),
    Column("contract", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("document", Text, nullable=False),
    Column("created_at", DateTime(timezone=True), nullable=False),
)

# An action and a task are each one document, `body`. The other columns are there to be searched, or to be raced for.
# Their times are seconds since 1970.
actions = Table(
    "actions",
    metadata,
    Column("id", Text, primary_key=True),
    Column("app", Text, nullable=False),
    Column("tenant", Text),
    Column("asker", Text, nullable=False),
    Column("state", Text, nullable=False),
    Column("fingerprint", Text, nullable=False),
    Column("open", Boolean),
    Column("revision", Integer, nullable=False),
    Column("body", JSON, nullable=False),
    Column("wake_at", Double),
    Column("leased_until", Double, nullable=False),
    Column("leases", Integer, nullable=False),
    # `open` is true or NULL, so this lets a request be open only once.
    UniqueConstraint("fingerprint", "open", name="actions_once"),
    Index("actions_of_asker", "app", "asker", "id"),
    Index("actions_due", "app", "wake_at"),
)

tasks = Table(
    "tasks",
    metadata,
    Column("id", Text, primary_key=True),
    Column("app", Text, nullable=False),
    Column("tenant", Text),
    Column("owner", Text),
    Column("action", Text),
    Column("open", Boolean),
    Column("revision", Integer, nullable=False),
    Column("body", JSON, nullable=False),
    Column("wake_at", Double),
    Column("leased_until", Double, nullable=False),
    Column("leases", Integer, nullable=False),
    Index("tasks_of_owner", "app", "owner", "open", "id"),
    Index("tasks_of_action", "action"),
    Index("tasks_due", "app", "wake_at"),
)

locks = Table(
    "locks",
    metadata,
    Column("resource", Text, primary_key=True),
    Column("action", Text, nullable=False),
    Column("until", Double),
    Column("revision", Integer, nullable=False),
)

events = Table(
    "events",
    metadata,
    Column("app", Text, primary_key=True),
    Column("subject", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("digest", Text, nullable=False),
    Column("action", Text, nullable=False),
)

outbox = Table(
    "outbox",
    metadata,
    Column("id", Text, primary_key=True),
    Column("app", Text, nullable=False),
    Column("subject", Text, nullable=False),
    Column("conversation", Text),
    Column("told", Boolean, nullable=False),
    Column("body", JSON, nullable=False),
    Index("outbox_of_subject", "app", "subject", "id"),
    Index("outbox_of_conversation", "conversation", "told"),
)

# The newest row for a tenant, a contract and a setting counts. An empty tenant or contract stands for all.
switches = Table(
    "switches",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("app", Text, nullable=False),
    Column("tenant", Text, nullable=False),
    Column("contract", Text, nullable=False),
    Column("setting", Text, nullable=False),
    Column("value", Text, nullable=False),
    Column("subject", Text, nullable=False),
    Column("at", Double, nullable=False),
    Index("switches_of_tenant", "app", "tenant"),
)

stand_ins = Table(
    "stand_ins",
    metadata,
    Column("app", Text, primary_key=True),
    Column("subject", Text, primary_key=True),
    Column("stand_in", Text, nullable=False),
    Column("since", Double, nullable=False),
    Column("until", Double, nullable=False),
)

model_calls = Table(
    "model_calls",
    metadata,
    Column("id", Text, primary_key=True),
    Column("at", DateTime(timezone=True), nullable=False),
    Column("month", Text, nullable=False),
    Column("app", Text, nullable=False),
    Column("tenant", Text),
    Column("subject", Text, nullable=False),
    Column("conversation", Text, nullable=False),
    Column("turn", Text, nullable=False),
    Column("model", Text, nullable=False),
    Column("role", Text, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("input_tokens", BigInteger, nullable=False),
    Column("output_tokens", BigInteger, nullable=False),
    Column("microyuan", BigInteger, nullable=False),
    Column("milliseconds", Integer, nullable=False),
    Index("model_calls_of_month", "month", "app", "tenant"),
)

budgets = Table(
    "budgets",
    metadata,
    Column("key", Text, primary_key=True),
    Column("tokens", BigInteger, nullable=False),
    Column("microyuan", BigInteger, nullable=False),
)
