"""What askers thought of their answers, and the turns that ran a diagnosis."""

from sqlalchemy import JSON, Boolean, Column, DateTime, ForeignKey, Index, Integer, Table, Text

from youju.store.tables import metadata

# The last word counts. The audit has the earlier ones, without their notes.
feedback = Table(
    "feedback",
    metadata,
    Column("turn", Text, ForeignKey("turns.id"), primary_key=True),
    Column("helpful", Boolean, nullable=False),
    Column("note", Text, nullable=False),
    Column("score", Integer),
)
VERDICT = feedback.c.helpful, feedback.c.note, feedback.c.score

# Written with the turn, so that listing runs reads no other turn. It holds no business figure.
diagnoses = Table(
    "diagnoses",
    metadata,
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
