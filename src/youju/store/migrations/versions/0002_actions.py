"""The ledger of actions, with their tasks, locks, notices and switches."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, DateTime, Double, Index, Integer, Text, UniqueConstraint, text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("audit", Column("action", Text))
    of_action = text("action IS NOT NULL")
    op.create_index("audit_of_action", "audit", ["action"], sqlite_where=of_action, postgresql_where=of_action)
    op.create_table(
        "charters",
        Column("app", Text, primary_key=True),
        Column("hash", Text, primary_key=True),
        Column("contract", Text, nullable=False),
        Column("version", Integer, nullable=False),
        Column("document", Text, nullable=False),
        Column("created_at", DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "actions",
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
        UniqueConstraint("fingerprint", "open", name="actions_once"),
        Index("actions_of_asker", "app", "asker", "id"),
        Index("actions_due", "app", "wake_at"),
    )
    op.create_table(
        "tasks",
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
    op.create_table(
        "locks",
        Column("resource", Text, primary_key=True),
        Column("action", Text, nullable=False),
        Column("until", Double),
        Column("revision", Integer, nullable=False),
    )
    op.create_table(
        "events",
        Column("app", Text, primary_key=True),
        Column("subject", Text, primary_key=True),
        Column("id", Text, primary_key=True),
        Column("digest", Text, nullable=False),
        Column("action", Text, nullable=False),
    )
    op.create_table(
        "outbox",
        Column("id", Text, primary_key=True),
        Column("app", Text, nullable=False),
        Column("subject", Text, nullable=False),
        Column("conversation", Text),
        Column("told", Boolean, nullable=False),
        Column("body", JSON, nullable=False),
        Index("outbox_of_subject", "app", "subject", "id"),
        Index("outbox_of_conversation", "conversation", "told"),
    )
    op.create_table(
        "switches",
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
    op.create_table(
        "stand_ins",
        Column("app", Text, primary_key=True),
        Column("subject", Text, primary_key=True),
        Column("stand_in", Text, nullable=False),
        Column("since", Double, nullable=False),
        Column("until", Double, nullable=False),
    )
