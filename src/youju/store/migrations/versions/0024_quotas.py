"""Quotas that are set at run time, and the warnings that have been given of them."""

from alembic import op
from sqlalchemy import BigInteger, Column, Double, Integer, Text

revision = "0024"
down_revision = "0023"


def upgrade() -> None:
    op.create_table(
        "quotas",
        Column("app", Text, primary_key=True),
        Column("tenant", Text, primary_key=True),
        Column("tokens", BigInteger, nullable=False),
        Column("yuan", Double),
    )
    op.create_table(
        "quota_warnings",
        Column("app", Text, primary_key=True),
        Column("tenant", Text, primary_key=True),
        Column("month", Text, primary_key=True),
        Column("percent", Integer, primary_key=True, autoincrement=False),
    )
