"""Sets of keys that a tool has frozen."""

from alembic import op
from sqlalchemy import JSON, Column, Double, Index, Text

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "snapshots",
        Column("reference", Text, primary_key=True),
        Column("app", Text, nullable=False),
        Column("tenant", Text),
        Column("body", JSON, nullable=False),
        Column("members", JSON),
        Column("purge_at", Double),
        Index("snapshots_to_purge", "purge_at"),
    )
