"""The schedules that run for each account."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Double, Index, Integer, Text

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "subscriptions",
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
