"""A read tool's rows are worded, guarded and stored as a query's are."""

import asyncio
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from sqlalchemy import select
from tools.library import overlay
from tools.mocks import hold

from youju.errors import TurnError
from youju.models.scripted import ScriptedModel, call
from youju.outgoing import NoAnswer
from youju.store.tables import audit
from youju.turn.message import Message

MINE, CARD = "我预约了什么书", "我的借书证积分"


def card(library=1, **changes):
    return {
        "errcode": 0,
        "data": {"library": library, "card": {"reader_id": 1, "points": 80, "frozen": False} | changes},
    }


def test_rows_are_worded_and_listed_as_evidence(either_server, library, catalog):
    catalog.holds = [hold(password="hunter2")]
    reply = library.say("reader", "我上个月预约了什么书")
    assert reply.text.startswith("您预约了 1 本书：\n· 《三国演义》2026年3月21日")
    assert "10:00到馆，押金 12.50 元" in reply.text and "2026年2月" in reply.text
    assert catalog.calls == [("holds.list", 1, 1, "2026-02-01")]
    (evidence,) = reply.evidence
    shown = {"holder": "张三", "title": "三国演义", "ready_at": "2026-03-21 10:00:00", "deposit": 12.5}
    assert evidence.rows == [shown | {"contact": "139****0001"}]


def test_the_current_protocol_needs_no_session(library, catalog):
    library.say("reader", MINE)
    assert [headers["mcp-method"] for headers in catalog.headers] == ["server/discover", "tools/call"]
    assert {headers["authorization"] for headers in catalog.headers} == {"Bearer catalog-secret"}


def test_it_answers_under_asyncio_too(library):
    assert asyncio.run(library.runtime.turn("library", "reader", Message(MINE))).outcome == "answered"


def test_each_http_api_gets_its_own_secret_and_mixes_with_sql(library, api):
    api.document = card()
    assert library.say("reader", CARD).text == "您有 80 分。\n在借 1 本。"
    api.document = {"days": [{"hours": "周一 9:00"}], "total": 7}
    (evidence,) = library.say("reader", "几点开门").evidence
    assert (evidence.total, evidence.truncated) == (7, True)
    assert api.requests == [
        ("/cards/1?library=1&by=reader", "Bearer cards-secret"),
        ("/main/hours", "Bearer main-secret"),
    ]


def test_no_rows_is_an_answer(library, catalog):
    catalog.holds = []
    assert library.say("reader", MINE).text == "您没有预约。"


def test_a_field_follows_the_role_and_a_number_is_revealed_only_as_a_step(library):
    reply = library.say("librarian", "张三预约了什么书")
    assert reply.evidence[0].rows[0]["remark"] == "常逾期"
    revealed = library.chat.turn("librarian", Message("", reply.conversation, choice=reply.options[0].id))
    assert revealed.evidence[0].rows[0]["contact"] == "13900000001"


def test_long_lists_and_text_are_cut(library, catalog):
    catalog.holds = [hold("书\n13912345678" + "长" * 400)] * 5
    (evidence,) = library.say("reader", MINE).evidence
    assert (len(evidence.rows), evidence.total, evidence.truncated) == (3, 5, True)
    assert evidence.rows[0]["title"].startswith("书 139****5678长") and len(evidence.rows[0]["title"]) == 301


@pytest.mark.parametrize(
    ("subject", "text", "stray"),
    [
        ("reader", MINE, {"reader_id": 2}),
        ("reader", MINE, {"library_id": 2}),
        ("librarian", "预约了什么书", {"library_id": 2, "reader_id": 3}),
        ("librarian", "张三预约了什么书", {"reader_id": 2}),
        ("auditor", "张三预约了什么书", {"reader_id": 2}),
    ],
)
def test_one_foreign_row_stops_the_turn_even_beyond_the_cut(library, catalog, subject, text, stray):
    catalog.holds = [hold()] * 3
    assert library.say(subject, text).outcome == "answered"
    catalog.holds.append(hold("金瓶梅", **stray))
    reply = library.say(subject, text)
    assert (reply.outcome, reply.evidence) == ("refused", []) and "三国演义" not in reply.text
    assert sum("scope_breach" in tuple(row) for row in library.runtime.store.select(select(audit))) == 1


def test_an_owner_outside_the_row_is_checked_too(library, api):
    api.document = card(library=2)
    assert library.say("reader", CARD).outcome == "refused"


def test_nothing_is_called_about_someone_else(library, catalog):
    assert library.say("reader", "李四预约了什么书").outcome == "refused"
    assert catalog.calls == []


def test_a_role_that_the_owners_cannot_be_tied_to_is_denied(library, api):
    rows = {"shared": False, "owner": {"library": "library_id"}}
    api.document = {"days": [{"hours": "9:00", "library_id": 1}], "total": 1}
    library.edit(get_hours={"rows": rows})
    assert (library.say("reader", "几点开门").outcome, api.requests) == ("refused", [])
    assert library.say("librarian", "几点开门").outcome == "answered"
    library.edit(get_hours={"rows": rows | {"access": {"reader": ["library"], "librarian": "denied"}}})
    assert [library.say(who, "几点开门").outcome for who in ("reader", "librarian")] == ["answered", "refused"]


def test_a_misshapen_answer_goes_to_a_person(library, catalog, api):
    rows = [
        {"title": "no book"},
        hold(reader_id=None),
        hold(reader_id=None, library_id=None),
        hold(reader_id=True),
        hold(deposit="很多"),
        hold(deposit="NaN"),
        hold(deposit=1e30),
        hold(ready_at=1774058400),
        hold(ready_at="明天"),
        hold(book={"title": {"secret": 1}}),
    ]
    for catalog.holds in [*([row] for row in rows), "none"]:
        assert library.say("reader", MINE).outcome == "handed_off", catalog.holds
    for api.document in (card(frozen="false"), {"data": {}}, {"data": {"card": 3}}, "<html>", None):
        assert library.say("reader", CARD).outcome == "handed_off", api.document
    for api.document in ({"days": [{"hours": "\ud800"}], "total": 1}, {"days": [{}]}, {"days": [], "total": 2}):
        assert library.say("reader", "几点开门").outcome == "handed_off", api.document


def test_with_nobody_to_take_over_it_is_an_error(library, catalog):
    library.configure(pack=str(overlay(library.folder, people={"handoff": None})))
    catalog.holds = "none"
    assert library.error("reader", MINE) == "tool_mismatch"


def test_inputs_that_do_not_fit_are_not_sent(library, api):
    library.edit(get_card={"input_schema": {"properties": {"reader": {"minimum": 2}}}})
    assert (library.say("reader", CARD).outcome, api.requests) == ("handed_off", [])


def test_failures_have_stable_codes_and_log_no_secret(library, api, catalog, caplog):
    for api.status, api.document, code in [
        (None, None, "tool_unreachable"),
        (500, card(), "tool_failed"),
        (404, None, "tool_failed"),
        (200, card() | {"errcode": 40001, "errmsg": "bad token cards-secret"}, "tool_failed"),
    ]:
        assert library.error("reader", CARD) == code
    catalog.before = lambda: 1 / 0
    assert library.error("reader", MINE) == "tool_failed"
    assert "bad token ****" in caplog.text and "cards-secret" not in caplog.text


def test_an_answer_that_is_too_long_is_not_read(either_server, library, catalog):
    catalog.holds = [hold("x" * 2_000_000)]
    assert library.error("reader", MINE) == "tool_unreachable"


def test_no_database_session_is_held_while_it_waits(library, catalog):
    idle, seen = library.chat.office.database._idle, []
    catalog.before = lambda: seen.append(len(idle))
    library.say("reader", MINE)
    assert seen == [len(idle)] == [1]


def test_a_server_that_has_gone_silent_holds_one_thread(legacy, library, catalog):
    office, arrived, released = library.chat.office, threading.Event(), threading.Event()

    def read(reader, seconds):
        tool = office.bundle.content.backend.tool("list_holds")
        return office.servers["catalog"].read(
            tool.model_copy(update={"timeout": timedelta(seconds=seconds)}), {"reader": reader}
        )

    def hang():
        if ("holds.list", None, 2, None) in catalog.calls:
            arrived.set()
        released.wait(60)

    catalog.before = hang
    with ThreadPoolExecutor(1) as thread:
        try:
            with pytest.raises(NoAnswer, match="TimeoutError"):
                read(1, seconds=0.3)
            trial = thread.submit(read, 2, seconds=60)
            assert arrived.wait(60)
            assert library.error("reader", MINE) == "tool_unreachable" and not trial.done()
        finally:
            released.set()
    assert trial.result().status == 200 and library.say("reader", MINE).outcome == "answered"


def test_a_stored_turn_is_hidden_once_its_field_is(library):
    turn = library.say("reader", MINE).turn
    library.edit(list_holds={"timeout": "9s"})
    assert library.chat.stored_turn("reader", turn).reply.evidence
    library.edit(list_holds={"rows": {"fields": {"deposit": {"roles": ["head"]}}}})
    with pytest.raises(TurnError, match="没有找到"):
        library.chat.stored_turn("reader", turn)


def test_a_model_is_told_the_limits_and_calls_it_like_any_skill(library, catalog):
    catalog.holds = [hold(), hold("西厢记", reader_id=2, holder="李四")]
    library.configure(reasoning="always")
    with ScriptedModel(call("holds", period="上个月"), "") as model:
        library.models = [model.config(use=["reasoning"])]
        reply = library.say("librarian", "预约了什么书")
    prompts = json.dumps(model.requests, ensure_ascii=False, default=vars)
    assert "Use only when: The question is about books that are reserved" in prompts
    assert "Not for: Books that are already out." in prompts
    assert "西厢记" in prompts and not any(word in prompts for word in ("李四", "0001", "waive", "holds.list"))
    assert catalog.calls == [("holds.list", 1, None, None), ("holds.list", 1, None, "2026-02-01")]
    assert len(reply.evidence) == 2
