"""Tenants' documents. A shelf is one tenant's, or with an empty `tenant` that of all the app's tenants."""

from sqlalchemy import Column, ForeignKey, Index, Integer, LargeBinary, Table, Text, UniqueConstraint

from youju.store.tables import metadata

shelves = Table(
    "knowledge_shelves",
    metadata,
    Column("app", Text, primary_key=True),
    Column("tenant", Text, primary_key=True),
    # Goes up with each change of what is published. It orders those changes, and tells each process to read again.
    Column("stamp", Integer, nullable=False),
)

revisions = Table(
    "knowledge_revisions",
    metadata,
    Column("id", Text, primary_key=True),
    Column("app", Text, nullable=False),
    Column("tenant", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("number", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Column("body", LargeBinary, nullable=False),
    UniqueConstraint("app", "tenant", "name", "number", name="knowledge_revisions_in_order"),
)

contents = Table(
    "knowledge_contents",
    metadata,
    Column("revision", Text, ForeignKey("knowledge_revisions.id"), primary_key=True),
    Column("passages", LargeBinary, nullable=False),
    Column("original", LargeBinary, nullable=False),
)

# A row for each answer that cites a revision, and not a counter, so that turns never wait for one another.
uses = Table(
    "knowledge_uses",
    metadata,
    Column("id", Text, primary_key=True),
    Column("revision", Text, nullable=False),
    Index("knowledge_uses_of_revision", "revision"),
)

vectors = Table(
    "knowledge_vectors",
    metadata,
    Column("key", Text, primary_key=True),
    Column("vector", LargeBinary, nullable=False),
)
