"""A receipt or a refusal that comes before, after or instead of the response."""

import pytest
from actions.club import refused
from support.backend import acts_and_answers, answers, hangs_up, normally


@pytest.fixture
def promised(club, backend):
    """An action whose backend has said that it will call back."""
    club.edit(tools={"close": {"callback_within": "10m"}})
    backend.finds_receipts = False
    backend.cue(answers(202, {}))
    return club.close()


def test_a_promise_is_no_receipt_and_the_callback_is(club, backend, promised):
    club.pass_time(minutes=9)
    assert (promised.state, promised.receipt, club.tasks("lead"), backend.lookups) == ("running", None, [], [])
    club.call_back(promised.id, receipt=77)
    events, told = promised.events, club.told("ann")
    assert club.call_back(promised.id, receipt=77) == "done"
    assert (promised.receipt, promised.events, club.told("ann")) == ("77", events, told)


def test_a_refusal_by_callback_fails_it_once(club, promised):
    for _ in range(2):
        assert club.call_back(promised.id, error="库存不足") == "failed"
    assert "库存不足" in promised.task("lead").summary


def test_a_callback_that_is_overdue_is_followed_up_and_nothing_is_sent_again(club, backend, promised):
    club.keep_trying()
    assert (promised.state, promised.task("lead").kind, len(backend.sent)) == ("unconfirmed", "follow_up", 1)
    club.call_back(promised.id, receipt="R-5")
    assert (promised.state, club.tasks("lead")) == ("done", [])


def test_a_callback_that_was_lost_is_made_up_for_by_a_lookup(club, backend):
    club.edit(tools={"close": {"callback_within": "10m"}})
    backend.cue(acts_and_answers(202, {}))
    action = club.close()
    club.pass_time(minutes=10)
    assert (action.state, action.receipt) == ("done", "R-1")


@pytest.mark.parametrize("response", [normally, answers(202, {}), answers(409, {"error": "重复"}), hangs_up])
def test_a_callback_that_overtakes_the_response_is_not_overruled_by_it(club, backend, response):
    def call_back_first(request, act):
        club.call_back(request.key, receipt=act())
        return response(request, act)

    backend.cue(call_back_first)
    action = club.close()
    club.keep_trying(1)
    assert (action.state, action.receipt, club.tasks("lead"), len(backend.sent)) == ("done", "R-1", [], 1)
    assert len(club.told("ann")) == 1


def test_a_refusal_does_not_take_back_a_receipt(club):
    action = club.close()
    assert (club.call_back(action.id, error="其实失败了"), action.receipt) == ("done", "R-1")


def test_a_second_and_different_receipt_is_followed_up_once(club):
    action = club.close()
    club.call_back(action.id, receipt="R-2")
    assert action.receipt == "R-1" and "R-2" in action.task("lead").summary
    action.approve("lead")
    club.call_back(action.id, receipt="R-2")
    assert club.tasks("lead") == []


def test_a_second_receipt_is_followed_up_whatever_it_looks_like(club):
    action = club.refund().approve("lead", "finance")
    club.call_back(action.id, receipt=60)
    assert [task.kind for task in club.tasks("lead")] == ["follow_up"]


def test_a_late_receipt_of_one_step_does_not_make_the_whole_done_or_start_the_rest(club, backend):
    backend.cue(hangs_up)
    action = club.ask("ann", "repair", purchase_id=10, amount=6000).decide("lead", "reject")
    club.call_back(action.id, receipt="T-1")
    club.keep_trying(1)
    assert (action.state, action.receipt, action.task("lead").kind) == ("failed", None, "follow_up")
    assert "T-1" in club.told("ann")[-1] and len(backend.sent) == 1


def test_a_key_that_was_never_sent_is_not_found(club):
    waiting, done = club.refund(), club.close(purchase_id=11)
    for key in (waiting.id, f"{waiting.id}-pay", f"{done.id}-close", f"{done.id}-", "", "\0"):
        with refused("action_not_found"):
            club.call_back(key, receipt="R-9")
    with refused("request_invalid"):
        club.call_back(done.id, decision="approve", approver="王芳")
    assert waiting.state == "awaiting_approval"
