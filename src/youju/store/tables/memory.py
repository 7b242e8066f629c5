"""What is remembered between conversations. An empty tenant stands for an account that has none."""

from sqlalchemy import Column, Double, Table, Text

from youju.store.tables import metadata

personal_memory = Table(
    "personal_memory",
    metadata,
    Column("app", Text, primary_key=True),
    Column("subject", Text, primary_key=True),
    Column("tenant", Text, primary_key=True),
    Column("topic", Text, primary_key=True),
    Column("words", Text, nullable=False),
    Column("at", Double, nullable=False),
)

enterprise_memory = Table(
    "enterprise_memory",
    metadata,
    Column("app", Text, primary_key=True),
    Column("tenant", Text, primary_key=True),
    Column("topic", Text, primary_key=True),
    Column("words", Text, nullable=False),
    Column("at", Double, nullable=False),
)
