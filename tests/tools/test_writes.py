"""A contract's writes over MCP mean what they do over HTTP."""

import pytest

from youju.errors import TurnError


def names(catalog):
    return [name for name, *_ in catalog.calls]


def test_a_write_waits_for_its_gate_and_is_done_with_a_receipt(either_server, library, catalog):
    assert library.say("librarian", "给李四减免罚款，因为住院").outcome == "confirm"
    assert catalog.calls == []
    action = library.waive()
    assert (action().state, action().receipt) == ("done", "W-1")
    assert catalog.calls == [("fines.waive", 2, "住院")] and catalog.waived == [action().id]


def test_an_error_that_the_pack_knows_is_a_refusal(either_server, library, catalog):
    action = library.waive("不想交")
    assert action().state == "failed" and "不能减免：理由不成立" in action().text
    assert "Error executing" not in action().text


def test_any_other_error_may_have_come_after_the_commit(either_server, library, catalog):
    catalog.after = catalog.before = lambda: 1 / 0
    action = library.waive()
    library.keep_trying()
    assert action().state == "unconfirmed"
    catalog.before = lambda: None
    library.keep_trying()
    assert (action().state, action().receipt, len(catalog.waived)) == ("done", "W-1", 1)


def test_an_answer_outside_its_schema_is_no_receipt(library, catalog):
    catalog.prefix = "maybe-"
    action = library.waive()
    assert (action().state, action().receipt) == ("unconfirmed", None)


def test_inputs_outside_their_schema_are_not_sent(library, catalog):
    assert library.waive("很长的理由" * 5)().state == "failed"
    assert catalog.calls == []


def test_a_forgotten_session_takes_one_new_handshake(legacy, library, catalog):
    legacy.forgets = 1
    assert "三国演义" in library.say("reader", "我预约了什么书").text
    assert (legacy.methods.count("initialize"), len(catalog.calls), legacy.sessions) == (2, 1, {})
    legacy.forgets = 1
    assert (library.waive()().state, len(catalog.waived)) == ("done", 1)


def test_a_server_that_keeps_forgetting_is_given_up(legacy, library):
    legacy.forgets = 99
    assert library.error("reader", "我预约了什么书") == "tool_unreachable"
    assert legacy.methods.count("initialize") == 2


def test_a_connection_dropped_after_the_commit_is_looked_up_and_not_sent_again(legacy, library, catalog):
    legacy.troubles = {"fines.waive": "drop"}
    action = library.waive()
    assert action().state == "unconfirmed"
    library.keep_trying()
    assert (action().state, action().receipt) == ("done", "W-1")
    assert names(catalog) == ["fines.waive", "fines.receipt"]


@pytest.mark.parametrize(
    "answer",
    [
        (502, None, {}),
        (202, None, {}),
        (307, None, {"Location": "/"}),
        (200, {"jsonrpc": "2.0", "id": None, "error": {"code": -32602, "message": "invalid result"}}, {}),
    ],
)
def test_a_call_with_no_clear_answer_is_not_sent_again_though_the_lookup_finds_nothing(
    legacy, library, catalog, answer
):
    legacy.troubles = {"fines.waive": answer}
    action = library.waive()
    assert legacy.methods.count("tools/call") == 1
    legacy.troubles = {}
    library.keep_trying()
    assert action().state == "unconfirmed" and set(names(catalog)) == {"fines.receipt"}


def test_a_call_that_is_turned_away_has_failed(legacy, library):
    legacy.troubles = {"fines.waive": (403, None, {})}
    assert library.waive()().state == "failed"


@pytest.mark.parametrize("trouble", ["drop", (401, None, {})])
def test_a_failed_handshake_has_sent_nothing_so_it_is_tried_again(legacy, library, catalog, trouble):
    legacy.troubles = {"initialize": trouble}
    action = library.waive()
    assert action().state != "done" and "tools/call" not in legacy.methods
    legacy.troubles = {}
    library.keep_trying()
    assert (action().state, names(catalog)) == ("done", ["fines.waive"])


def test_a_receipt_stands_though_the_session_cannot_be_closed(legacy, library):
    legacy.troubles = {"DELETE": None}
    assert library.waive()().state == "done"


def test_an_app_needs_no_backend_for_a_contract_that_is_all_on_another_server(library):
    library.edit(restore_fine={"server": "catalog", "mcp": {"tool": "fines.restore"}})
    library.configure(backend=None)
    assert library.waive()().state == "done"


def test_what_is_on_a_server_that_is_not_configured_is_not_available(library, api):
    library.configure(servers={})
    for text in ("张三预约了什么书", "给李四减免罚款"):
        reply = library.say("librarian", text)
        assert reply.outcome == "unsupported"
        checks = library.chat.stored_turn("librarian", reply.turn).trace["checks"]
        assert "the server `catalog` is not configured" in [check.get("reason") for check in checks]
    with pytest.raises(TurnError):
        library.waive()
    assert library.say("reader", "我借了哪些书").outcome == "answered" and api.requests == []
