"""Conversations, turns, evidence, usage and an audit log that can only grow."""

from alembic import op
from sqlalchemy import JSON, BigInteger, Column, DateTime, ForeignKey, Integer, Text, UniqueConstraint

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "bundles",
        Column("hash", Text, primary_key=True),
        Column("document", Text, nullable=False),
        Column("created_at", DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "conversations",
        Column("id", Text, primary_key=True),
        Column("app", Text, nullable=False),
        Column("subject", Text, nullable=False),
        Column("tenant", Text),
        Column("created_at", DateTime(timezone=True), nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "turns",
        Column("id", Text, primary_key=True),
        Column("conversation", Text, ForeignKey("conversations.id"), nullable=False),
        Column("position", Integer, nullable=False),
        Column("app", Text, nullable=False),
        Column("subject", Text, nullable=False),
        Column("tenant", Text),
        Column("message_id", Text),
        Column("text", Text, nullable=False),
        Column("context", JSON, nullable=False),
        Column("outcome", Text, nullable=False),
        Column("skill", Text),
        Column("bundle", Text, ForeignKey("bundles.hash"), nullable=False),
        Column("rights", JSON, nullable=False),
        Column("reply", JSON, nullable=False),
        Column("memory", JSON, nullable=False),
        Column("trace", JSON, nullable=False),
        Column("created_at", DateTime(timezone=True), nullable=False),
        UniqueConstraint("conversation", "position", name="turns_in_order"),
        UniqueConstraint("app", "subject", "message_id", name="turns_once"),
    )
    op.create_table(
        "evidence",
        Column("turn", Text, ForeignKey("turns.id"), primary_key=True),
        Column("items", JSON, nullable=False),
    )
    op.create_table(
        "usage",
        Column("turn", Text, ForeignKey("turns.id"), primary_key=True),
        Column("model_calls", Integer, nullable=False),
        Column("tokens", Integer, nullable=False),
        Column("microseconds", BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "audit",
        Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
        Column("at", DateTime(timezone=True), nullable=False),
        Column("app", Text, nullable=False),
        Column("subject", Text, nullable=False),
        Column("tenant", Text),
        Column("event", Text, nullable=False),
        Column("turn", Text),
        Column("detail", JSON, nullable=False),
    )

    if op.get_bind().dialect.name == "sqlite":
        for change in ("update", "delete"):
            op.execute(
                f"CREATE TRIGGER audit_no_{change} BEFORE {change} ON audit "
                "BEGIN SELECT RAISE(ABORT, 'the audit log is append-only'); END"
            )
    else:
        op.execute(
            "CREATE FUNCTION audit_refuse() RETURNS trigger LANGUAGE plpgsql "
            "AS $$ BEGIN RAISE 'the audit log is append-only'; END $$"
        )
        op.execute(
            "CREATE TRIGGER audit_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit "
            "FOR EACH STATEMENT EXECUTE FUNCTION audit_refuse()"
        )
