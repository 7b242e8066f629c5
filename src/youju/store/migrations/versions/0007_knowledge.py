"""Tenants' documents: their revisions, originals and passages, how often each is cited, and passages' vectors."""

from alembic import op
from sqlalchemy import Column, ForeignKey, Index, Integer, LargeBinary, Text, UniqueConstraint

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "knowledge_shelves",
        Column("app", Text, primary_key=True),
        Column("tenant", Text, primary_key=True),
        Column("stamp", Integer, nullable=False),
    )
    op.create_table(
        "knowledge_revisions",
        Column("id", Text, primary_key=True),
        Column("app", Text, nullable=False),
        Column("tenant", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("number", Integer, nullable=False),
        Column("state", Text, nullable=False),
        Column("body", LargeBinary, nullable=False),
        UniqueConstraint("app", "tenant", "name", "number", name="knowledge_revisions_in_order"),
    )
    op.create_table(
        "knowledge_contents",
        Column("revision", Text, ForeignKey("knowledge_revisions.id"), primary_key=True),
        Column("passages", LargeBinary, nullable=False),
        Column("original", LargeBinary, nullable=False),
    )
    op.create_table(
        "knowledge_uses",
        Column("id", Text, primary_key=True),
        Column("revision", Text, nullable=False),
        Index("knowledge_uses_of_revision", "revision"),
    )
    op.create_table(
        "knowledge_vectors",
        Column("key", Text, primary_key=True),
        Column("vector", LargeBinary, nullable=False),
    )
