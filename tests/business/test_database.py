"""The connection only reads, gives up in time, and names what went wrong."""

import sqlite3

import pytest
from support.business import Business, Chat
from support.ports import free_port
from support.sweep import reader_for

from youju.business.database import Database, DatabaseError
from youju.engines import database_url
from youju.errors import SetupError, TurnError
from youju.pack.faults import PackError
from youju.pack.sql.query import Analyst

LOCK = {
    "sqlite": "BEGIN EXCLUSIVE",
    "postgresql": "LOCK TABLE payslips IN ACCESS EXCLUSIVE MODE",
    "mysql": "LOCK TABLES payslips WRITE",
}


@pytest.fixture(scope="module")
def shared(engine, new_business):
    return new_business(engine)


@pytest.fixture
def database(shared, request):
    """Only a test of the time limit has a short one."""
    database = Database(database_url(shared.address), timeout=getattr(request, "param", 60), timezone="Asia/Shanghai")
    with database.session() as session:
        yield session
    database.close()


def error_of(chat, text="我上个月工资多少"):
    with pytest.raises(TurnError) as caught:
        chat.say(text)
    assert not any(word in str(caught.value).lower() for word in ("payslip", "select", "net_fen", "127.0.0.1"))
    return caught.value.code


@pytest.mark.parametrize("sql", ["UPDATE workers SET name = 'x'", "DELETE FROM punches", "DROP TABLE store_days"])
def test_it_cannot_write(database, shared, sql):
    with pytest.raises(DatabaseError, match=r"(?i)read.?only"):
        database.read(sql)
    assert shared.select("SELECT name FROM workers WHERE id = 1") == [("林晓雨",)]


@pytest.mark.parametrize("database", [0.5], indirect=True)
def test_a_slow_statement_is_stopped_and_the_connection_goes_on(database):
    with pytest.raises(DatabaseError) as caught:
        database.read("SELECT MAX(a.id + b.id + c.id) FROM punches a, punches b, punches c")
    assert caught.value.cause == "database_timeout"
    assert database.read("SELECT COUNT(*) FROM enterprises") == [(3,)]


def test_a_locked_database_is_named_and_nothing_is_lost(engine, shared, start):
    chat = Chat(start(shared, statement_timeout=1.5), "worker")
    with shared.engine.connect() as holder:
        holder.exec_driver_sql(LOCK[engine])
        with pytest.raises(TurnError, match="锁定") as caught:
            chat.say("我上个月工资多少", message_id="again")
    assert caught.value.code == "database_locked"
    assert "4,070.00" in chat.say("我上个月工资多少", message_id="again").text


@pytest.mark.parametrize("kind", ["postgresql", "mysql"])
def test_an_outage_is_named_and_a_restart_goes_unnoticed(kind, request, new_business, start):
    server, chat = request.getfixturevalue(kind), Chat(start(new_business(kind)), "worker")
    server.stop()
    try:
        assert error_of(chat) == "database_unreachable"
    finally:
        server.start()
    assert chat.say("我上个月工资多少").outcome == "answered"
    server.stop()
    server.start()
    assert chat.say("我上个月工资多少").outcome == "answered"


def test_missing_columns_are_named_at_the_start_and_hidden_from_askers(engine, new_business, start):
    business = new_business(engine)
    chat = Chat(start(business), "worker")
    business.change("ALTER TABLE payslips DROP COLUMN net_fen", "DROP TABLE insurance")
    assert error_of(chat) == "database_mismatch"
    assert chat.say("我明天几点上班").outcome == "answered"

    with pytest.raises(PackError) as caught:
        start(business)
    table, column = caught.value.faults
    assert "`insurance` cannot be read" in table.message
    assert "`payslip.net`" in column.message and "net_fen" in column.message
    assert "net_fen" in column.place.file.read_text().split("\n")[column.place.line - 1]


@pytest.mark.parametrize("scheme", ["postgresql", "mysql"])
def test_an_unreachable_server_is_named_without_its_password(scheme, start):
    with pytest.raises(SetupError, match="cannot reach") as caught:
        start(Business(f"{scheme}://youju:hunter2@127.0.0.1:{free_port()}/business"))
    assert "hunter2" not in str(caught.value)


def test_a_missing_file_is_not_created(tmp_path, start):
    with pytest.raises(SetupError, match=r"cannot reach .*nowhere\.db"):
        start(Business(f"sqlite:///{tmp_path}/nowhere.db"))
    assert not (tmp_path / "nowhere.db").exists()


@pytest.mark.parametrize("spelling", ["REPLACE({}, ' ', 'T')", "{} || '.000000'", "SUBSTR({}, 1, 16)"])
def test_sqlite_times_may_be_spelt_in_any_usual_way(spelling, business, start, runtime):
    with sqlite3.connect(business.engine.url.database) as connection:
        for table, column in [("punches", "punched_at"), ("shifts", "starts_at"), ("shifts", "ends_at")]:
            connection.execute(f"UPDATE {table} SET {column} = {spelling.format(column)}")
    respelt = start(business)
    for text in ["西湖店昨天8点到9点的打卡记录", "今天谁还没到岗", "黄子轩为什么打不了卡"]:
        assert Chat(respelt, "manager").say(text).text == Chat(runtime, "manager").say(text).text


def test_a_value_of_the_wrong_type_is_an_error_and_never_a_guess(business, start):
    business.change("UPDATE payslips SET paid_on = '10/03/2026' WHERE worker_id = 1")
    runtime = start(business)
    reply = Chat(runtime, "worker").say("我上个月工资多少")
    assert (reply.outcome, reply.evidence) == ("handed_off", [])
    business.change("UPDATE accounts SET status = 'disabled' WHERE role <> 'worker'")
    assert error_of(Chat(runtime, "worker")) == "database_mismatch"


def test_a_flag_stored_as_a_letter_is_not_taken_for_a_yes_and_a_date_of_zeros_is_blank(gig, business, start):
    query = Analyst(gig.catalog).analyse("SELECT face_matched, punched_at FROM punch LIMIT 1", {})
    runtime = start(business)

    def read(flag):
        business.change(f"UPDATE punches SET face_matched = '{flag}', punched_at = '0000-00-00 00:00:00'")
        with reader_for(runtime, "worker") as reader:
            return [fact.value for fact in reader.run(query).rows[0].facts.values()]

    assert [read(flag) for flag in ("1", "0", "")] == [[True, None], [False, None], [None, None]]
    with pytest.raises(DatabaseError, match="`face_matched` holds 'N', no flag"):
        read("N")
