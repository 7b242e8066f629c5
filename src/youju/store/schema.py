"""Opening the store, and bringing it up to today's format."""

import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from pydantic_core import from_json, to_json
from sqlalchemy import URL, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError

from youju.errors import SetupError

WAIT_SECONDS = 10
_MIGRATION_LOCK = 0x796F756A75


def open_engine(url: URL) -> Engine:
    on_sqlite = url.get_backend_name() == "sqlite"
    engine = create_engine(
        url,
        connect_args={"timeout": WAIT_SECONDS} if on_sqlite else {"connect_timeout": WAIT_SECONDS},
        json_serializer=lambda value: to_json(value, inf_nan_mode="null").decode(),  # pyright: ignore[reportUnknownLambdaType]
        json_deserializer=from_json,
        pool_size=16,
        pool_use_lifo=True,
        pool_pre_ping=not on_sqlite,
        hide_parameters=True,
    )
    if on_sqlite:
        event.listen(engine, "connect", _prepare_sqlite)
    address = url.render_as_string(hide_password=True)
    try:
        _upgrade(engine, on_sqlite)
    except CommandError as error:
        raise SetupError(f"the store at {address} was written by a newer Youju; upgrade to open it ({error})") from None
    except DBAPIError as error:
        raise SetupError(f"cannot open the store at {address}: {error.orig}") from None
    return engine


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    # FULL, because a turn that was acknowledged must outlive a power cut.
    connection.executescript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")


def _upgrade(engine: Engine, on_sqlite: bool) -> None:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    with engine.begin() as connection:
        # Of the processes that start together, one migrates and the rest find it done.
        if on_sqlite:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
