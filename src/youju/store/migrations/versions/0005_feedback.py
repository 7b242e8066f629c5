"""What askers thought of their answers, and the turns that ran a diagnosis."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, DateTime, ForeignKey, Index, Text

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "feedback",
        Column("turn", Text, ForeignKey("turns.id"), primary_key=True),
        Column("helpful", Boolean, nullable=False),
        Column("note", Text, nullable=False),
    )
    op.create_table(
        "diagnoses",
        Column("turn", Text, primary_key=True),
        Column("metric", Text, primary_key=True),
        Column("digest", Text, primary_key=True),
        Column("overrides", JSON, nullable=False),
        Column("app", Text, nullable=False),
        Column("subject", Text, nullable=False),
        Column("tenant", Text),
        Column("at", DateTime(timezone=True), nullable=False),
        Index("diagnoses_of_subject", "app", "subject", "turn"),
    )
