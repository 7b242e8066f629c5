"""A store that a released version wrote opens whole, replays, and can be continued."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from youju.store.tables import metadata
from youju.turn.message import Message

FORMATS = sorted(Path(__file__).with_name("formats").glob("*.sql"))


@pytest.fixture(params=FORMATS, ids=lambda path: path.stem)
def old(request, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as store:
        store.executescript(request.param.read_text())
    return tmp_path / "old.db"


def select(path, sql):
    with closing(sqlite3.connect(path)) as store:
        store.row_factory = sqlite3.Row
        return [dict(row) for row in store.execute(sql)]


def test_it_gains_todays_tables_and_loses_nothing(old, business, start):
    tables = select(old, "SELECT name FROM sqlite_master WHERE type = 'table' AND name <> 'alembic_version'")
    before = {table["name"]: select(old, f"SELECT * FROM {table['name']}") for table in tables}
    with start(business, store=f"sqlite:///{old}").store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    for table, rows in before.items():
        after = select(old, f"SELECT {', '.join(rows[0])} FROM {table}")
        assert [row for row in rows if row not in after] == []
    for statement in ("DELETE FROM audit", "UPDATE audit SET event = 'other'"):
        with pytest.raises(sqlite3.IntegrityError, match="append-only"):
            select(old, statement)


def test_it_replays_what_was_said_and_continues_from_the_open_choice(old, business, start):
    turns = select(old, "SELECT conversation, text, reply FROM turns ORDER BY position")
    app, conversation = start(business, store=f"sqlite:///{old}").apps["gig"], turns[0]["conversation"]
    first, last = app.conversation("manager", conversation).turns
    stored = [(turn["text"], json.loads(turn["reply"])["text"]) for turn in turns]
    assert [(turn.text, turn.reply.text) for turn in (first, last)] == stored
    assert first.reply.evidence[0].rows[0]["net"] == 3474.55
    assert app.turn("manager", Message(first.text, message_id="first")) == first.reply

    reply = app.turn("manager", Message(conversation=conversation, choice=last.reply.options[1].id))
    assert reply.outcome == "answered" and "2,937.20" in reply.text
    assert app.turn("manager", Message("转人工", conversation)).outcome == "handed_off"
