"""Just before each write everything is checked again, with the resource locked and the replica caught up."""

import shutil
from functools import partial

import pytest
from actions.club import at_once, refused
from support.backend import answers, hangs_up


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE purchases SET balance_fen = 5999",
        "UPDATE purchases SET status = 'closed'",
        "UPDATE purchases SET item = '冰箱'",
        "UPDATE purchases SET member_id = 2 WHERE id = 10",
        "UPDATE members SET branch_id = 2 WHERE id = 1",
        "DELETE FROM purchases",
        "UPDATE accounts SET active = 0 WHERE id = 'ann'",
        "UPDATE accounts SET org_id = 2 WHERE id = 'ann'",
    ],
)
def test_what_changed_during_the_approval_stops_the_write(club, backend, change):
    action = club.refund().approve("lead")
    club.change(change)
    action.approve("finance")
    assert (club.desk.action("lead", action.id).state, backend.sent) == ("failed", [])
    assert action.task("lead").kind == "follow_up"


def test_an_approval_in_one_tenant_does_not_follow_the_record_to_another(club, backend):
    action = club.refund("operator").approve("lead")
    club.change("UPDATE members SET org_id = 2 WHERE id = 1")
    assert (action.approve("finance").state, backend.sent) == ("failed", [])


def test_rights_are_checked_between_two_writes(club, backend):
    action = club.ask("lead-deputy", "repair", purchase_id=10, amount=6000)
    club.change_account("lead-deputy", branch_id=2)
    assert (action.approve("lead").state, backend.written) == ("failed", ["open_ticket"])


def test_an_asker_whose_rights_have_narrowed_no_longer_reads_what_it_was_about(club):
    action = club.close("lead")
    club.change_account("lead", branch_id=2)
    seen = [club.desk.action("lead", action.id), club.desk.actions("lead"), club.desk.history("lead", action.id)]
    assert "安然" not in repr([seen, club.told("lead"), club.desk.confirm("lead", action.id)])
    with refused("record_not_found"):
        action.undo()


def test_a_check_that_fails_after_a_try_means_doubt_and_not_failure(club, backend):
    backend.cue(hangs_up)
    action = club.close()
    club.change("UPDATE purchases SET status = 'closed'")
    club.keep_trying()
    assert (action.state, len(backend.sent)) == ("unconfirmed", 1)


def test_an_unconfirmed_action_holds_its_resource_against_other_contracts_and_nothing_else(club, backend):
    backend.cue(hangs_up, answers(503))
    refund = club.refund().approve("lead", "finance")
    close = club.close()
    club.keep_trying(1)
    assert (refund.state, close.state) == ("unconfirmed", "running")
    assert "另一个操作" in close.text
    assert (club.close(purchase_id=11).state, club.close("zoe", 90).state) == ("done", "done")

    refund.decide("lead", "reject")
    club.keep_trying(1)
    assert close.state == "done"


def test_the_next_holder_of_a_lock_is_judged_by_what_the_last_one_wrote(club, backend):
    backend.cue(hangs_up)
    refund, close = club.refund().approve("lead", "finance"), club.close()
    club.keep_trying(2)
    assert (refund.state, close.state, backend.written) == ("done", "failed", ["refund"])


def test_no_lock_is_held_while_a_person_is_awaited(club):
    club.ask("ann", "repair", purchase_id=10, amount=6000)
    assert club.close().state == "done"


@pytest.mark.usefixtures("either_store")
def test_refunds_that_are_approved_at_once_cannot_overdraw(club, backend):
    refunds = [club.refund(amount=6000 + more).approve("lead") for more in range(4)]
    at_once(*[partial(club.desk.decide, "finance", task.id, "approve") for task in club.tasks("finance")])
    club.keep_trying(2)
    assert sorted(refund.state for refund in refunds) == ["done", "failed", "failed", "failed"]
    assert backend.written == ["refund"]


def test_a_lagging_replica_neither_hides_a_receipt_nor_lets_a_second_write_through(club, backend):
    replica = shutil.copy(club.database, club.folder / "replica.db")
    club.configure(database=f"sqlite:///{replica}", replica_lag=30)
    first, second = (club.refund(amount=amount).approve("lead", "finance") for amount in (6000, 7000))
    club.pass_time(seconds=29)
    assert (first.state, second.state) == ("done", "running")
    assert "已经办过一次" in club.propose("ann", "refund", purchase_id=10, amount=6000).text

    club.shut_down()
    shutil.copy(club.database, replica)
    club.pass_time(seconds=30)
    assert (second.state, backend.written) == ("failed", ["refund"])
    assert "余额不够退" in second.text
