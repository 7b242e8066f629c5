"""When triage assessed each record, so that the latest can be found."""

from alembic import op
from sqlalchemy import Column, Double

revision = "0023"
down_revision = "0022"


def upgrade() -> None:
    op.add_column("triage_entries", Column("assessed_at", Double))
    op.create_index("triage_entries_assessed", "triage_entries", ["app", "tenant", "assessed_at"])
