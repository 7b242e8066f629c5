"""Each schedule that runs for an account."""

from sqlalchemy import JSON, Boolean, Column, Double, Index, Integer, Table, Text

from youju.store.tables import metadata

subscriptions = Table(
    "subscriptions",
    metadata,
    Column("id", Text, primary_key=True),
    Column("app", Text, nullable=False),
    Column("subject", Text, nullable=False),
    Column("schedule", Text, nullable=False),
    Column("configured", Boolean, nullable=False),
    Column("timing", Text, nullable=False),
    Column("seen", JSON, nullable=False),
    Column("ran_at", Double),
    Column("result", Text),
    Column("revision", Integer, nullable=False),
    Column("wake_at", Double),
    Column("leased_until", Double, nullable=False),
    Column("leases", Integer, nullable=False),
    Index("subscriptions_of_subject", "app", "subject"),
    Index("subscriptions_due", "app", "wake_at"),
)
