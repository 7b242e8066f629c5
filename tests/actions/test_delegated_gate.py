"""An approval in the customer's own flow."""

import pytest
from actions.club import refused
from support.backend import acts_and_hangs_up, answers


@pytest.fixture(autouse=True)
def delegated(club):
    stage = {"to": None, "tool": "open_approval"}
    club.edit({"refund": {"gate": {"finance": stage}, "tools": ["open_approval", "refund", "recharge"]}})


def test_the_receipt_for_opening_the_approval_is_no_approval(club, backend):
    action = club.refund().approve("lead")
    key = f"{action.id}-finance"
    assert (backend.writes[0].key, backend.writes[0].json["inputs"]) == (key, {"message": action.summary})
    club.call_back(key, receipt="FLOW-2")
    club.keep_trying()
    assert (action.state, backend.written, club.tasks("finance")) == ("awaiting_approval", ["open_approval"], [])

    for _ in range(2):
        club.call_back(key, decision="approve", approver="王芳")
    assert (action.state, action.steps[1].person, backend.written) == ("done", "王芳", ["open_approval", "refund"])


def test_a_rejection_is_final(club, backend):
    action = club.refund().approve("lead")
    club.call_back(f"{action.id}-finance", decision="reject", approver="王芳", note="超出预算")
    club.call_back(f"{action.id}-finance", decision="approve", approver="王芳")
    assert (action.state, backend.written) == ("rejected", ["open_approval"])
    assert "超出预算" in action.text


def test_a_callback_passes_no_stage_that_was_not_sent_out(club, backend):
    action = club.refund()
    for key in (f"{action.id}-lead", f"{action.id}-finance", action.id):
        for said in ({"decision": "approve", "approver": "王芳"}, {"receipt": "R-9"}):
            with refused("action_not_found"):
                club.call_back(key, **said)
    assert (action.progress["lead"], backend.sent) == ("waiting", [])


def test_an_approval_of_what_was_withdrawn_does_nothing(club, backend):
    action = club.refund().approve("lead").cancel()
    assert club.call_back(f"{action.id}-finance", decision="approve", approver="王芳") == "cancelled"
    assert backend.written == ["open_approval"]


def test_when_it_is_overdue_someone_follows_up_and_cannot_approve_in_its_place(club, backend):
    action = club.refund().approve("lead")
    club.pass_time(hours=48)
    assert (action.task("lead").kind, club.tasks("finance")) == ("follow_up", [])
    action.decide("lead", "approve", receipt="R-9")
    club.keep_trying()
    assert (action.state, backend.written) == ("awaiting_approval", ["open_approval"])
    club.call_back(f"{action.id}-finance", decision="approve", approver="王芳")
    assert action.state == "done"


def test_an_approval_whose_opening_was_not_answered_is_opened_once(club, backend):
    backend.cue(acts_and_hangs_up)
    action = club.refund().approve("lead")
    club.keep_trying()
    assert (action.state, len(backend.sent), club.tasks("lead")) == ("awaiting_approval", 1, [])


def test_a_flow_that_refuses_to_open_fails_the_action(club, backend):
    backend.cue(answers(422, {"error": "没有这个审批流"}))
    action = club.refund().approve("lead")
    assert (action.state, action.task("lead").kind, backend.writes) == ("failed", "follow_up", [])
