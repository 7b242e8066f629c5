"""Faults that other products have shown in use."""

from functools import partial

import pytest
from actions.club import at_once
from support.backend import answers
from support.business import Chat, sample_rows

OUT_OF_STOCK = answers(200, {"is_error": False, "message": "库存不足", "status": "已发放"})


def test_no_picker_holds_anything_of_another_tenant(business, open_gig):
    # Both tenants have a 中心店. The other's staff are wrongly linked to ours, and come first in every list.
    business.change(
        "INSERT INTO account_stores VALUES ('manager2', 3)",
        "INSERT INTO account_companies VALUES ('hr2', 2)",
        "UPDATE accounts SET on_duty = 0 WHERE id IN ('manager-two-stores', 'hr-ningbo')",
        "UPDATE accounts SET reports_to = 'hr2' WHERE id IN ('manager-two-stores', 'w51')",
    )
    theirs = [row for row in sample_rows()["accounts"] if row["enterprise_id"] == 2 and row["role"] != "worker"]
    with open_gig(business, admins=["hr2", "executive"]) as (runtime, _):
        desk, asker, manager = runtime.desks["gig"], Chat(runtime, "w51"), Chat(runtime, "manager-two-stores")
        asker.say("下周一请假")
        approval, handoff = asker.say("确认"), asker.say("转人工")
        candidates, picker = desk.possible_stand_ins("manager-two-stores"), manager.say("下周审批交给别人")
        attendance = Chat(runtime, "executive").say("中心店考勤")

        assert (approval.action.owner, handoff.outcome) == ("顾长风", "handed_off")
        assert candidates and picker.options
        assert (attendance.outcome, attendance.options) == ("answered", [])
        shown = repr([approval, handoff, candidates, picker, attendance, runtime.apps["gig"].profile("executive")])
        assert [words for words in [*(row["name"] for row in theirs), "橙湾", "上海", "范小舟"] if words in shown] == []
        assert [(desk.tasks(row["id"]).total, desk.notices(row["id"])) for row in theirs] == [(0, [])] * 3


@pytest.mark.usefixtures("either_store")
def test_resuming_replays_no_earlier_work(club, backend):
    backend.remembers_keys = False
    action = club.ask("ann", "repair", purchase_id=10, amount=6000)
    for note in ("请补照片", "照片不清楚"):
        action.decide("lead", "send_back", note).confirm("已补")
    club.shut_down()

    approve = partial(club.desk.decide, "lead", action.task("lead").id, "approve")
    at_once(approve, approve)
    club.keep_trying(1)
    assert [request.tool for request in backend.sent] == ["open_ticket", "compensate"]
    assert backend.sent[1].json["inputs"]["amount"] == 6000
    assert (action.state, [step.receipt for step in action.steps if step.kind == "write"]) == ("done", ["R-1", "R-2"])


def test_a_failure_that_looks_like_success_is_not_done(club, backend):
    backend.otherwise = OUT_OF_STOCK
    action = club.ask("lead", "coupon", member_ids=[1], reason="已发放，回执号 R-1")
    club.keep_trying(2)
    status, task = action.text.splitlines()[1], action.task("admin")
    assert (action.state, action.receipt, task.kind) == ("unconfirmed", None, "follow_up")
    assert "不能算办成" in status and "已发放" not in status
    assert (action.owner, action.due_at) == ("管一", task.due_at) and task.due_at > club.now


def test_nor_is_it_called_done_in_chat(business, open_gig):
    with open_gig(business) as (runtime, backend):
        backend.otherwise = OUT_OF_STOCK
        chat = Chat(runtime, "manager")
        chat.say("给李四请明天的假，因为已发放")
        for words in ("确认", "好了没"):
            reply = chat.say(words)
            assert (reply.outcome, reply.action.receipt, reply.action.owner) == ("submitted", None, "沈静宜")
            assert "不能算办成" in reply.text and "已请沈静宜在 3月20日 19:00 前跟进" in reply.text
