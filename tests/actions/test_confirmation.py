"""A proposal is the asker's own, frozen, short-lived, and confirmed once."""

from datetime import timedelta
from functools import partial

import pytest
from actions.club import at_once, refused


def test_nothing_is_sent_before_the_confirmation_and_then_exactly_what_was_shown(club, backend):
    action = club.propose("ann", "close", purchase_id=10)
    club.pass_time(minutes=14)
    assert (action.state, action.receipt, backend.sent) == ("proposed", None, [])
    assert "结清安然的台灯，余额 100.00 元" in action.text

    action.confirm()
    (write,) = backend.writes
    assert (write.key, write.json) == (action.id, {"tenant": 1, "actor": "ann", "inputs": {"purchase_id": 10}})
    assert (action.state, action.receipt) == ("done", "R-1")
    assert "R-1" in club.told("ann")[-1]


def test_nobody_else_can_confirm_cancel_undo_or_see_it(club):
    action, desk = club.propose("ann", "close", purchase_id=10), club.desk
    for subject in ("bob", "lead", "admin", "operator", "zoe"):
        for method in (desk.confirm, desk.cancel, desk.undo, desk.action, desk.history):
            with refused("action_not_found"):
                method(subject, action.id)
    assert action.state == "proposed"


@pytest.mark.parametrize("swept", [True, False])
def test_a_proposal_lapses_after_15_minutes(club, backend, swept):
    action = club.propose("ann", "close", purchase_id=10)
    club.now += timedelta(minutes=15)
    if swept:
        club.runtime.catch_up()
    assert (action.confirm().state, backend.sent) == ("expired", [])
    assert club.close().state == "done"


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE purchases SET balance_fen = 9000",
        "UPDATE purchases SET item = '冰箱'",
        "UPDATE purchases SET status = 'closed'",
        "UPDATE purchases SET member_id = 2",
    ],
)
def test_a_proposal_that_no_longer_shows_the_truth_cannot_be_confirmed(club, backend, change):
    action = club.propose("ann", "close", purchase_id=10)
    club.change(change)
    assert (action.confirm().state, backend.sent) == ("expired", [])


@pytest.mark.usefixtures("either_store")
def test_many_confirmations_at_once_send_one_request(club, backend):
    action = club.propose("ann", "close", purchase_id=10)
    at_once(*[action.confirm] * 8)
    assert (action.confirm().state, len(backend.sent), action.events.count("confirmed")) == ("done", 1, 1)


@pytest.mark.usefixtures("either_store")
def test_a_confirmation_and_a_cancellation_at_once_never_both_count(club, backend):
    for purchase in (10, 11, 20, 40, 50):
        action = club.propose("chief", "close", purchase_id=purchase)
        cancelled = at_once(action.confirm, action.cancel)[1] != "too_late"
        sent = [request.key for request in backend.sent].count(action.id)
        assert (action.state, sent) == (("cancelled", 0) if cancelled else ("done", 1))


@pytest.mark.usefixtures("either_store")
def test_the_same_request_from_many_threads_is_one_action(club):
    proposals = at_once(*[partial(club.desk.propose, "ann", "close", {"purchase_id": 10})] * 8)
    assert len({proposal.id for proposal in proposals}) == len(club.desk.actions("ann")) == 1


def test_the_same_request_finds_the_open_one_however_it_is_spelt(club):
    action = club.refund()
    assert club.propose("ann", "refund", amount=6000.0, purchase_id="10", reason="再催一下").id == action.id
    assert club.refund(amount=100).id != action.id
    assert len(club.tasks("lead")) == 2

    listed = club.ask("chief", "coupon", member_ids=[1, 2])
    assert club.propose("chief", "coupon", member_ids=[2, "1", 2]).id == listed.id


def test_a_corrected_proposal_replaces_the_old_one(club):
    old = club.propose("ann", "refund", purchase_id=10, amount=100, reason="坏了")
    new = club.propose("ann", "refund", purchase_id=10, amount=100, reason="不想要了")
    assert (old.confirm().state, new.state) == ("cancelled", "proposed")


def test_a_repeat_of_what_was_done_today_warns_the_asker_and_the_approver(club):
    club.refund(amount=100).approve("lead", "finance")
    again = club.propose("ann", "refund", purchase_id=10, amount=100)
    assert "已经办过一次（回执号 R-1）" in again.text
    assert "已经办过一次（回执号 R-1）" in again.confirm().task("lead").summary
    again.cancel()
    club.pass_time(days=1)
    assert "已经办过" not in club.propose("ann", "refund", purchase_id=10, amount=100).text


def test_a_warning_is_shown_and_stops_nothing(club):
    action = club.propose("ann", "refund", purchase_id=10, amount=10000)
    assert "退完就没有余额了" in action.text
    assert action.confirm().approve("lead", "finance").state == "done"


def test_a_request_is_withdrawn_while_it_waits_and_not_once_it_is_sent(club, backend):
    waiting = club.refund()
    task = waiting.task("lead")
    assert (waiting.cancel().cancel().state, club.tasks("lead")) == ("cancelled", [])
    with refused("task_closed"):
        club.desk.decide("lead", task.id, "approve")
    with refused("too_late"):
        club.close().cancel()
    assert backend.written == ["close"]
