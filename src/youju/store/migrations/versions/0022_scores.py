"""Ratings from 1 to 5."""

from alembic import op
from sqlalchemy import BigInteger, Column, Integer

revision = "0022"
down_revision = "0021"


def upgrade() -> None:
    for table in ("feedback", "counted_turns"):
        op.add_column(table, Column("score", Integer))
    for name in ("scores", "stars"):
        op.add_column("tallies", Column(name, BigInteger, nullable=False, server_default="0"))
