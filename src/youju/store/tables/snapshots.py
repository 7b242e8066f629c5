"""Sets of keys that a tool has frozen."""

from sqlalchemy import JSON, Column, Double, Index, Table, Text

from youju.store.tables import metadata

snapshots = Table(
    "snapshots",
    metadata,
    Column("reference", Text, primary_key=True),
    Column("app", Text, nullable=False),
    Column("tenant", Text),
    Column("body", JSON, nullable=False),
    # Both become NULL once it has expired. The rest stays, so that it is called stale and not unknown.
    Column("members", JSON(none_as_null=True)),
    Column("purge_at", Double),
    Index("snapshots_to_purge", "purge_at"),
)
