"""The gig demo's business in any database, and conversations with it."""

import re
from datetime import date, datetime
from functools import cache
from zoneinfo import ZoneInfo

from sqlalchemy import text

from support.servers import engine_for
from youju.config import AppConfig, Config
from youju.demo.data import demo_rows
from youju.pack.source import find_pack
from youju.runtime import Runtime
from youju.turn.message import Message

GIG = find_pack("gig")
NOW = datetime(2026, 3, 20, 15)
ZONE = ZoneInfo("Asia/Shanghai")


@cache
def sample_rows():
    return demo_rows(GIG / "demo", NOW)


class Business:
    """A writable connection, as the customer's own systems have."""

    def __init__(self, address):
        self.address = address
        self.engine = engine_for(address)

    def fill(self, rows=None):
        self._make_tables()
        for table, content in (rows or sample_rows()).items():
            self.insert(table, *content)
        if self.engine.name == "postgresql":
            self.change("ANALYZE")
        return self

    def copy_on(self, server):
        """Made by the server itself, which is far quicker than filling."""
        original = self.engine.url.database
        if self.engine.name == "postgresql":
            return Business(server.new_database(f"TEMPLATE {original}"))
        copy = Business(server.new_database())
        copy._make_tables()
        copy.change(*(f"INSERT INTO {table} SELECT * FROM {original}.{table}" for table in sample_rows()))
        return copy

    def _make_tables(self):
        schema = re.sub("--.*", "", (GIG / "demo" / "schema.sql").read_text())
        if self.engine.name == "mysql":
            schema = schema.replace("TIMESTAMP", "DATETIME")
        with self.engine.begin() as connection:
            for statement in filter(str.strip, schema.split(";")):
                connection.exec_driver_sql(statement)

    def insert(self, table, *rows):
        columns, mark = list(rows[0]), "?" if self.engine.name == "sqlite" else "%s"
        values = (map(row.__getitem__, columns) for row in rows)
        stored = [tuple([str(value) if isinstance(value, date) else value for value in row]) for row in values]
        sql = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join([mark] * len(columns))})"
        with self.engine.begin() as connection:
            connection.exec_driver_sql(sql, stored)

    def change(self, *statements):
        with self.engine.begin() as connection:
            for statement in statements:
                connection.execute(text(statement))

    def select(self, sql):
        with self.engine.connect() as connection:
            return [tuple(row) for row in connection.execute(text(sql))]


def open_runtime(home, address, models, *, now=NOW, store=None, background=False, **app):
    app = AppConfig(**{"pack": "gig", "database": address} | app)
    config = Config(home=home, store=store, apps={"gig": app})
    return Runtime(config, clock=lambda: now.replace(tzinfo=ZONE), cache=models, background=background)


class Chat:
    """One account's conversation."""

    def __init__(self, runtime, subject):
        self.app, self.subject, self.last = runtime.apps["gig"], subject, None

    def say(self, text="", **fields):
        self.last = self.app.turn(self.subject, Message(text, self.last and self.last.conversation, **fields))
        return self.last

    def pick(self, words):
        (option,) = [option for option in self.last.options if words in option.label]
        return self.say(choice=option.id)

    def trace(self):
        return self.app.stored_turn(self.subject, self.last.turn).trace


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content)
    return folder
