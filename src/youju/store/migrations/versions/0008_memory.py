"""Personal memory and enterprise memory."""

from alembic import op
from sqlalchemy import Column, Double, Text

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    for table, keys in (("personal_memory", ("subject", "tenant")), ("enterprise_memory", ("tenant",))):
        op.create_table(
            table,
            *(Column(key, Text, primary_key=True) for key in ("app", *keys, "topic")),
            Column("words", Text, nullable=False),
            Column("at", Double, nullable=False),
        )
