"""The log of merges, and the proposals that wait for a review."""

from alembic import op
from sqlalchemy import Column, Double, Index, Integer, Text

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "identity_heads",
        *(Column(name, Text, primary_key=True) for name in ("app", "object", "tenant")),
        Column("revision", Text, nullable=False),
    )
    op.create_table(
        "identity_log",
        Column("id", Integer, primary_key=True),
        *(Column(name, Text, nullable=False) for name in ("app", "object", "tenant", "event", "first", "second")),
        Column("reason", Text, nullable=False),
        Column("score", Double),
        Column("rules", Integer, nullable=False),
        Column("subject", Text, nullable=False),
        Column("at", Double, nullable=False),
        Column("undoes", Integer),
        Index("identity_log_of_tenant", "app", "object", "tenant", "id"),
    )
    op.create_table(
        "identity_proposals",
        *(Column(name, Text, primary_key=True) for name in ("app", "object", "tenant", "first", "second")),
        Column("score", Double, nullable=False),
        Column("reason", Text, nullable=False),
        Column("task", Text),
    )
