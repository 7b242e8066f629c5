"""Triage: records' entries, batches, corrections, and what each tenant's model is made from."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Index, Integer, LargeBinary, Text, UniqueConstraint

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "triage_entries",
        Column("app", Text, primary_key=True),
        Column("tenant", Text, primary_key=True),
        Column("number", Text, primary_key=True),
        Column("state", Text, nullable=False),
        Column("wake_at", Double),
        Column("action", Text),
        Column("own_label", Text),
        Column("revision", Integer, nullable=False),
        Column("body", LargeBinary, nullable=False),
        Index("triage_entries_due", "app", "wake_at"),
        Index("triage_entries_of_action", "action"),
    )
    op.create_table(
        "triage_batches",
        Column("id", Text, primary_key=True),
        Column("app", Text, nullable=False),
        Column("subject", Text, nullable=False),
        Column("created_at", Double, nullable=False),
        Column("lines", LargeBinary, nullable=False),
        Index("triage_batches_by_age", "created_at"),
    )
    op.create_table(
        "triage_lessons",
        Column("id", Integer, primary_key=True),
        Column("app", Text, nullable=False),
        Column("tenant", Text, nullable=False),
        Column("number", Text, nullable=False),
        Column("text", Text, nullable=False),
        Column("label", Text),
        Column("wrong", Text),
        Column("corrects", Boolean, nullable=False),
        Column("at", Double, nullable=False),
        UniqueConstraint("app", "tenant", "number", name="triage_lessons_of_record"),
    )
    op.create_table(
        "triage_syllabi",
        Column("app", Text, primary_key=True),
        Column("tenant", Text, primary_key=True),
        Column("digest", Text, nullable=False),
        Column("bundle", Text, nullable=False),
        Column("read_at", Double, nullable=False),
        Column("body", LargeBinary, nullable=False),
    )
