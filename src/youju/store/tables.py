"""The tables as they are today. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Column,
    DateTime,
    ForeignKey,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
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
)
