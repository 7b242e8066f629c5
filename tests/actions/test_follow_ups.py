"""A person settles what the backend left in doubt."""

import pytest
from actions.club import BOOKING, refused
from support.backend import acts_and_hangs_up, answers, hangs_up


@pytest.fixture(autouse=True)
def forgetful(backend):
    backend.remembers_keys = backend.finds_receipts = False


def in_doubt(club, cue=hangs_up):
    club.backend.cue(cue)
    return club.ask("ann", "book", **BOOKING)


def test_only_a_receipt_lets_the_owner_call_it_done(club, backend):
    action = in_doubt(club, acts_and_hangs_up)
    assert action.id in action.task("lead").summary
    for receipt in (None, "", " "):
        with refused("receipt_required"):
            action.decide("lead", "approve", "应该办了", receipt)
    action.decide("lead", "approve", receipt="R-1")
    club.keep_trying()
    assert (action.state, action.receipt, len(backend.sent)) == ("done", "R-1", 1)


def test_the_asker_can_neither_settle_nor_withdraw_nor_repeat_it(club, backend):
    action = in_doubt(club)
    with refused("task_not_found"):
        club.desk.decide("ann", action.task("lead").id, "approve", receipt="R-1")
    with refused("too_late"):
        action.cancel()
    assert (club.ask("ann", "book", **BOOKING).id, len(backend.sent)) == (action.id, 1)


def test_a_rejected_follow_up_fails_it_and_a_later_receipt_still_counts(club):
    action = in_doubt(club).decide("lead", "reject", "系统里没有")
    assert (action.state, club.tasks("lead")) == ("failed", [])
    club.call_back(action.id, receipt="R-7")
    assert (action.state, action.receipt) == ("done", "R-7")
    assert "R-7" in club.told("ann")[-1]


def test_a_retry_sends_once_more_and_a_second_doubt_is_followed_up_again(club, backend):
    action = in_doubt(club)
    backend.cue(hangs_up)
    action.decide("lead", "retry")
    club.keep_trying()
    assert (action.state, len(backend.sent)) == ("unconfirmed", 2)
    assert (action.decide("lead", "retry").state, len(backend.writes)) == ("done", 1)


def test_a_receipt_that_comes_while_a_retry_is_held_stops_the_retry(club, backend):
    action = in_doubt(club, acts_and_hangs_up)
    club.switch("stop", "on")
    action.decide("lead", "retry")
    club.call_back(action.id, receipt="R-1")
    club.switch("stop", "off")
    club.keep_trying()
    assert (action.receipt, len(backend.writes)) == ("R-1", 1)


def test_what_the_owner_did_by_hand_while_the_backend_was_unreachable_is_not_sent_as_well(club, backend):
    backend.stop()
    action = club.ask("ann", "book", **BOOKING).decide("lead", "approve", receipt="BY-HAND")
    backend.start()
    club.keep_trying()
    assert (action.receipt, backend.sent) == ("BY-HAND", [])


def test_what_has_never_reached_the_backend_can_be_withdrawn(club, backend):
    backend.stop()
    action = club.close()
    backend.start()
    action.cancel()
    club.keep_trying()
    assert (action.state, backend.sent, club.tasks("lead")) == ("cancelled", [], [])


def test_closing_the_follow_up_of_a_refusal_makes_nothing_done(club, backend):
    action = in_doubt(club, answers(409, {"error": "约满了"}))
    with refused("decision_invalid"):
        action.decide("lead", "retry")
    action.decide("lead", "approve", "已电话告知")
    assert (action.state, action.receipt, club.tasks("lead"), len(backend.sent)) == ("failed", None, [], 1)


def test_an_overdue_follow_up_goes_up_and_never_lapses(club):
    action, holders = in_doubt(club), []
    for _ in range(4):
        club.pass_time(hours=4)
        holders.append(action.owner)
    assert (holders, action.state) == (["宗总监", "管一", "管一", "管一"], "unconfirmed")
    assert action.decide("admin", "reject").state == "failed"


def test_a_retry_is_checked_again_like_any_write(club, backend):
    action = in_doubt(club)
    club.change_account("ann", active=0)
    action.decide("lead", "retry")
    club.keep_trying()
    assert len(backend.sent) == 1
