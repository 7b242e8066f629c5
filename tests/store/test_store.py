"""The store on SQLite and on PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy.exc import DBAPIError
from support.business import Chat

from youju.engines import database_url
from youju.errors import SetupError, TurnError
from youju.store.schema import open_engine
from youju.store.store import Store
from youju.store.tables import metadata
from youju.turn.message import Message


@pytest.fixture(params=["sqlite", "postgresql"])
def address(request, tmp_path):
    return (
        f"sqlite:///{tmp_path}/own.db"
        if request.param == "sqlite"
        else request.getfixturevalue("postgresql").new_database()
    )


def select(runtime, sql):
    with runtime.store.engine.begin() as connection:
        result = connection.exec_driver_sql(sql)
        return result.scalars().all() if result.returns_rows else None


def counts(runtime):
    return [
        select(runtime, f"SELECT COUNT(*) FROM {table}")[0]
        for table in ("conversations", "turns", "evidence", "usage", "audit")
    ]


def test_migrations_build_exactly_the_tables_however_many_start_at_once(address, monkeypatch):
    monkeypatch.setattr("youju.store.store.open_engine", open_engine)  # and not the suite's shortcut
    with ThreadPoolExecutor(4) as pool:
        stores = list(pool.map(Store, [database_url(address)] * 4))
    with stores[0].engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    for store in stores:
        store.close()


def test_a_store_from_a_newer_version_is_refused(address, business, start):
    select(start(business, store=address), "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(SetupError, match="newer Youju"):
        start(business, store=address)


@pytest.mark.parametrize("sql", ["UPDATE audit SET subject = 'x'", "DELETE FROM audit"])
def test_the_audit_log_only_grows(address, business, start, sql):
    runtime = start(business, store=address)
    Chat(runtime, "worker").say("你好")
    with pytest.raises(DBAPIError, match="append-only"):
        select(runtime, sql)
    assert select(runtime, "SELECT subject FROM audit") == ["worker"]


def test_a_conversation_outlives_a_restart(address, business, start):
    question = Chat(start(business, store=address), "manager").say("张伟上个月超过1.5k的提成\0\ud83d")
    again = Chat(start(business, store=address), "manager")
    again.last = question
    answer = again.pick("0041")
    assert "超过 1,500.00 元" in answer.text and "2026年2月" in answer.text
    assert [turn.reply for turn in again.app.conversation("manager", answer.conversation).turns] == [question, answer]


def test_a_repeated_message_does_nothing_twice_across_runtimes(address, business, start):
    runtimes = [start(business, store=address) for _ in range(2)]
    message = Message("我上个月工资多少", message_id="once")
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda n: runtimes[n % 2].apps["gig"].turn("worker", message), range(16)))
    assert all(reply == replies[0] for reply in replies)
    assert counts(runtimes[0]) == [1, 1, 1, 1, 1]
    assert runtimes[0].apps["gig"].turn("worker2", message).turn != replies[0].turn


def test_simultaneous_turns_each_see_the_one_before(address, business, start):
    runtimes = [start(business, store=address) for _ in range(2)]
    first = Chat(runtimes[0], "worker").say("我昨天的打卡记录")
    message = Message("前一天呢", first.conversation)
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda n: runtimes[n % 2].apps["gig"].turn("worker", message), range(12)))
    texts = [turn.reply.text for turn in runtimes[0].apps["gig"].conversation("worker", first.conversation).turns]
    assert [text.split("日")[0] for text in texts] == [f"您2026年3月{day}" for day in range(19, 6, -1)]


def test_a_turn_is_recorded_whole_or_not_at_all(address, business, start):
    runtime = start(business, store=address)
    select(runtime, "ALTER TABLE audit RENAME TO elsewhere")
    with pytest.raises(TurnError) as caught:
        Chat(runtime, "worker").say("我上个月工资多少")
    assert caught.value.code == "store_unavailable"
    select(runtime, "ALTER TABLE elsewhere RENAME TO audit")
    assert counts(runtime) == [0, 0, 0, 0, 0]


def test_a_restart_of_the_stores_server_goes_unnoticed(postgresql, business, start):
    chat = Chat(start(business, store=postgresql.new_database()), "worker")
    chat.say("我上个月工资多少")
    postgresql.stop()
    postgresql.start()
    assert "2026年1月" in chat.say("那上上个月呢").text
