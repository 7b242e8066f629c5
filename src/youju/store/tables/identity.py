"""Which records are one person. These tables hold ids and reasons, and no personal value. An empty tenant is none."""

from sqlalchemy import Column, Double, Index, Integer, Table, Text

from youju.store.tables import metadata

# Every change of a tenant's log or proposals is a compare-and-set of its `revision`.
identity_heads = Table(
    "identity_heads",
    metadata,
    Column("app", Text, primary_key=True),
    Column("object", Text, primary_key=True),
    Column("tenant", Text, primary_key=True),
    Column("revision", Text, nullable=False),
)

# The truth. Rows are only ever added.
identity_log = Table(
    "identity_log",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("app", Text, nullable=False),
    Column("object", Text, nullable=False),
    Column("tenant", Text, nullable=False),
    Column("event", Text, nullable=False),
    Column("first", Text, nullable=False),
    Column("second", Text, nullable=False),
    Column("reason", Text, nullable=False),
    Column("score", Double),
    Column("rules", Integer, nullable=False),
    Column("subject", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("undoes", Integer),
    Index("identity_log_of_tenant", "app", "object", "tenant", "id"),
)

# What the last run proposed and nobody has decided. Those with no `task` wait their turn.
identity_proposals = Table(
    "identity_proposals",
    metadata,
    Column("app", Text, primary_key=True),
    Column("object", Text, primary_key=True),
    Column("tenant", Text, primary_key=True),
    Column("first", Text, primary_key=True),
    Column("second", Text, primary_key=True),
    Column("score", Double, nullable=False),
    Column("reason", Text, nullable=False),
    Column("task", Text),
)
