"""Undoing is an action of its own."""

import pytest
from actions.club import refused
from support.backend import answers, hangs_up, normally


def test_an_undoing_is_confirmed_and_has_its_own_key_and_receipt(club, backend):
    action = club.close()
    undoing = action.undo()
    assert (undoing.state, undoing.undoes, action.undo().id) == ("proposed", action.id, undoing.id)
    assert (action.state, backend.written) == ("done", ["close"])
    undoing.confirm()
    assert (action.state, undoing.state, undoing.receipt) == ("undone", "done", "R-2")
    assert [(request.tool, request.key) for request in backend.sent] == [("close", action.id), ("reopen", undoing.id)]
    for again in (action, undoing):
        with refused("too_late"):
            again.undo()


def test_it_passes_the_same_gate_afresh(club, backend):
    action = club.refund().approve("lead", "finance")
    undoing = action.undo().confirm().approve("lead")
    assert "撤销" in undoing.task("finance").summary
    undoing.decide("finance", "reject")
    assert (action.state, backend.written) == ("done", ["refund"])
    action.undo().confirm().approve("lead", "finance")
    assert (action.state, backend.written) == ("undone", ["refund", "recharge"])


def test_writes_are_taken_back_last_first_with_their_receipts_and_all_behind_the_gate(club, backend):
    undoing = club.ask("ann", "repair", purchase_id=10, amount=6000).approve("lead").undo().confirm()
    assert len(backend.sent) == 2
    undoing.approve("lead")
    assert backend.written == ["open_ticket", "compensate", "reclaim", "void_ticket"]
    assert backend.writes[-1].json["inputs"] == {"purchase_id": 10, "ticket": "R-1"}


@pytest.mark.parametrize(("cue", "state"), [(hangs_up, "unconfirmed"), (answers(409), "failed")])
def test_nothing_is_called_undone_without_a_receipt(club, backend, cue, state):
    backend.cue(normally, cue)
    action = club.close()
    assert (action.undo().confirm().state, action.state) == (state, "done")


def test_only_what_is_done_recent_and_reversible_can_be_undone(club, backend):
    old, final = club.close(), club.ask("lead", "coupon", member_ids=[1])
    backend.cue(answers(409))
    club.pass_time(days=7, seconds=1)
    for action in (old, final, club.close(purchase_id=11), club.refund(purchase_id=11)):
        with refused("too_late"):
            action.undo()


def test_an_undoing_has_its_own_preconditions_and_obeys_the_stop(club):
    action = club.close()
    club.switch("stop", "on", contract="close")
    with refused("actions_stopped"):
        action.undo()
    club.switch("stop", "off", contract="close")
    club.change("UPDATE purchases SET status = 'open'")
    with refused("precondition_failed"):
        action.undo()
