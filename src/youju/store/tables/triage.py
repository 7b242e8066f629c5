"""Triage: the records that it has had, people's corrections, and what each tenant's model is made from.

An empty tenant is none.
"""

from sqlalchemy import Boolean, Column, Double, Index, Integer, LargeBinary, Table, Text, UniqueConstraint

from youju.store.tables import metadata

triage_entries = Table(
    "triage_entries",
    metadata,
    Column("app", Text, primary_key=True),
    Column("tenant", Text, primary_key=True),
    Column("number", Text, primary_key=True),
    Column("state", Text, nullable=False),
    Column("wake_at", Double),
    Column("action", Text),
    Column("own_label", Text),
    Column("revision", Integer, nullable=False),
    Column("body", LargeBinary, nullable=False),
    Column("assessed_at", Double),
    Index("triage_entries_assessed", "app", "tenant", "assessed_at"),
    Index("triage_entries_due", "app", "wake_at"),
    Index("triage_entries_of_action", "action"),
)

triage_batches = Table(
    "triage_batches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("app", Text, nullable=False),
    Column("subject", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("lines", LargeBinary, nullable=False),
    Index("triage_batches_by_age", "created_at"),
)

triage_lessons = Table(
    "triage_lessons",
    metadata,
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

triage_syllabi = Table(
    "triage_syllabi",
    metadata,
    Column("app", Text, primary_key=True),
    Column("tenant", Text, primary_key=True),
    Column("digest", Text, nullable=False),
    Column("bundle", Text, nullable=False),
    Column("read_at", Double, nullable=False),
    Column("body", LargeBinary, nullable=False),
)
