"""What language models were asked and what that cost, and the sums that budgets are held against."""

from alembic import op
from sqlalchemy import BigInteger, Column, DateTime, Index, Integer, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "model_calls",
        Column("id", Text, primary_key=True),
        Column("at", DateTime(timezone=True), nullable=False),
        Column("month", Text, nullable=False),
        Column("app", Text, nullable=False),
        Column("tenant", Text),
        Column("subject", Text, nullable=False),
        Column("conversation", Text, nullable=False),
        Column("turn", Text, nullable=False),
        Column("model", Text, nullable=False),
        Column("role", Text, nullable=False),
        Column("outcome", Text, nullable=False),
        Column("input_tokens", BigInteger, nullable=False),
        Column("output_tokens", BigInteger, nullable=False),
        Column("microyuan", BigInteger, nullable=False),
        Column("milliseconds", Integer, nullable=False),
        Index("model_calls_of_month", "month", "app", "tenant"),
    )
    op.create_table(
        "budgets",
        Column("key", Text, primary_key=True),
        Column("tokens", BigInteger, nullable=False),
        Column("microyuan", BigInteger, nullable=False),
    )
