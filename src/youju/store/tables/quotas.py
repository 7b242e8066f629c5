"""Tenants' monthly quotas for models. An empty tenant stands for the accounts that have none."""

from sqlalchemy import BigInteger, Column, Double, Integer, Table, Text

from youju.store.tables import metadata

# Each stands in place of the configuration's.
quotas = Table(
    "quotas",
    metadata,
    Column("app", Text, primary_key=True),
    Column("tenant", Text, primary_key=True),
    Column("tokens", BigInteger, nullable=False),
    Column("yuan", Double),
)

# Its key lets only one process give each.
quota_warnings = Table(
    "quota_warnings",
    metadata,
    Column("app", Text, primary_key=True),
    Column("tenant", Text, primary_key=True),
    Column("month", Text, primary_key=True),
    Column("percent", Integer, primary_key=True, autoincrement=False),
)
