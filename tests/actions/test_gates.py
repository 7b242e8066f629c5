"""Who is asked to approve, who may not be, and what becomes of an approval that does not come."""

from functools import partial

import pytest
from actions.club import BOOKING, at_once, refused


def owners(club):
    """The accounts that have a task."""
    staff = ["lead", "lead-deputy", "lead-east", "finance", "chief", "owner", "admin", "operator"]
    return [subject for subject in [*staff, "lead2", "finance2", "admin2"] if club.tasks(subject)]


def test_the_stages_come_in_order_and_nothing_is_sent_before_the_last(club, backend):
    action = club.refund()
    assert (action.state, action.owner, owners(club)) == ("awaiting_approval", "林主管", ["lead"])
    action.approve("lead")
    assert (action.state, owners(club), backend.sent) == ("awaiting_approval", ["finance"], [])
    action.approve("finance")
    assert (action.state, owners(club), backend.written) == ("done", [], ["refund"])
    assert [step.person for step in action.steps] == ["林主管", "钱财务", None]


def test_only_the_owner_can_decide_or_see(club):
    action = club.refund()
    task = action.task("lead")
    for subject in ("ann", "bob", "lead-deputy", "lead-east", "finance", "chief", "admin", "operator", "lead2"):
        with refused("task_not_found"):
            club.desk.decide(subject, task.id, "approve")
    with refused("action_not_found"):
        club.desk.action("finance", action.id)
    assert club.desk.action("lead", action.id).summary == "为安然的台灯退款 60.00 元"
    assert "台灯" not in repr(club.desk.notices("lead"))


def test_a_rejection_ends_it_and_tells_the_asker_why(club, backend):
    action = club.refund().approve("lead").decide("finance", "reject", "票据不全")
    assert (action.state, action.receipt, backend.sent, owners(club)) == ("rejected", None, [], [])
    assert "票据不全" in club.told("ann")[-1]


def test_a_decision_is_made_once(club):
    action = club.refund()
    decide = partial(club.desk.decide, "lead", action.task("lead").id)
    with refused("decision_invalid"):
        decide("retry")
    assert decide("approve") == decide("approve")
    with refused("task_closed"):
        decide("reject")
    assert action.progress == {"lead": "done", "finance": "waiting", "pay": "pending"}


@pytest.mark.usefixtures("either_store")
def test_of_an_approval_a_rejection_and_a_withdrawal_at_once_one_counts(club, backend):
    for amount in range(1, 4):
        action = club.refund(amount=amount).approve("lead")
        decide = partial(club.desk.decide, "finance", action.task("finance").id)
        _, rejection, withdrawal = at_once(partial(decide, "approve"), partial(decide, "reject"), action.cancel)
        sent = [request.key for request in backend.sent].count(action.id)
        outcome = action.state, sent, rejection != "task_closed", withdrawal != "too_late"
        assert outcome in [("done", 1, False, False), ("rejected", 0, True, False), ("cancelled", 0, False, True)]


def test_the_first_on_duty_gets_it(club):
    club.change("UPDATE accounts SET on_duty = 1 - on_duty WHERE role = 'lead'")
    club.refund()
    assert owners(club) == ["lead-deputy"]


def test_an_approver_who_asks_for_someone_else_passes_their_own_stage_only(club):
    action = club.refund("lead")
    assert action.progress == {"lead": "done", "finance": "waiting", "pay": "pending"}


def test_a_confirmation_passes_one_stage_at_most(club):
    club.edit({"coupon": {"gate": {"again": {"label": "复核", "to": "lead", "asker_counts": True}}}})
    assert (club.ask("lead", "coupon", member_ids=[1]).state, owners(club)) == ("awaiting_approval", ["admin"])


def test_an_asker_who_has_left_the_group_since_proposing_passes_nothing(club):
    action = club.propose("lead", "coupon", member_ids=[1])
    club.change_account("lead", role="director")
    assert action.confirm().state == "awaiting_approval"


def test_an_asker_never_gets_their_own_task(club):
    club.refund("finance").approve("lead")
    assert owners(club) == ["admin"]


@pytest.mark.parametrize("asker", ["lead", "chief"])
def test_nobody_approves_their_own_matter_whoever_asks(club, asker):
    action = club.refund(asker, purchase_id=30)
    assert (action.progress["lead"], owners(club)) == ("waiting", ["admin"])


@pytest.mark.parametrize("asker", ["lead", "chief"])
def test_nobody_approves_a_list_that_they_are_on(club, backend, asker):
    club.ask(asker, "coupon", member_ids=[1, 3])
    assert (backend.sent, owners(club)) == ([], ["admin"])


def test_one_person_approves_one_stage(club, backend):
    club.change("UPDATE accounts SET active = 0 WHERE id IN ('lead', 'finance')")
    action = club.refund().approve("admin")
    assert (action.state, action.owner, club.tasks("admin"), backend.sent) == ("awaiting_approval", None, [], [])


def test_a_second_account_does_not_make_a_second_person(club):
    club.change_account("lead", member_id=4)
    assert club.refund("finance").owner == "管一"
    assert club.refund().approve("lead").owner == "管一"


def test_a_group_that_names_another_tenants_account_does_not_give_them_the_task(club):
    club.edit({"refund": {"gate": {"lead": {"to": "staff"}}}})
    club.refund()
    assert owners(club) == ["lead-east"]


def test_with_nobody_on_duty_it_goes_to_an_admin_of_that_tenant(club):
    club.change("UPDATE accounts SET on_duty = 0")
    club.refund()
    assert owners(club) == ["admin"]


def test_an_unrestricted_admin_takes_any_tenants_task(club):
    club.configure(admins=["admin", "operator"])
    club.change("UPDATE accounts SET on_duty = 0")
    club.refund("zoe", 90)
    assert owners(club) == ["operator"]


def test_with_no_admin_either_it_goes_up(club):
    club.configure(admins=["admin2"])
    club.change("UPDATE accounts SET on_duty = 0")
    club.refund()
    assert owners(club) == ["chief"]


def test_with_nobody_at_all_it_is_offered_again_and_in_the_end_expires(club, backend):
    club.configure(admins=["admin"])
    club.change_account("lead2", on_duty=0)
    action = club.refund("zoe", 90)
    assert (action.state, action.owner, owners(club)) == ("awaiting_approval", None, [])
    club.change_account("lead2", on_duty=1)
    club.pass_time(minutes=1)
    assert owners(club) == ["lead2"]

    club.change_account("finance2", active=0)
    action.approve("lead2")
    club.pass_time(hours=48)
    assert (action.state, backend.sent) == ("expired", [])


def test_an_overdue_approval_goes_up_in_order_then_to_the_admins_and_then_expires(club, backend):
    action = club.refund()
    task = action.task("lead")
    club.pass_time(hours=23, minutes=59)
    assert owners(club) == ["lead"]
    for owner in ("chief", "owner", "admin"):
        club.pass_time(hours=24)
        assert owners(club) == [owner]
        with refused("task_not_found"):
            club.desk.decide("lead", task.id, "approve")
    club.pass_time(hours=24)
    assert (action.state, action.progress["lead"], owners(club), backend.sent) == ("expired", "expired", [], [])
    assert "审批超过了期限" in club.told("ann")[-1]


def test_an_overdue_approval_with_no_groups_above_it_expires(club):
    action = club.refund().approve("lead")
    club.pass_time(hours=48)
    assert (action.state, owners(club)) == ("expired", [])


def test_going_up_skips_the_asker_and_other_tenants(club):
    club.change_account("lead2", reports_to="chief")
    club.refund("chief")
    club.refund("zoe", 90)
    club.pass_time(hours=24)
    assert owners(club) == ["admin", "admin2"]


def test_an_approver_who_has_been_disabled_cannot_decide_and_the_task_moves_on(club):
    action = club.refund()
    task = action.task("lead")
    club.change_account("lead", active=0)
    with refused("account_unknown"):
        club.desk.decide("lead", task.id, "approve")
    assert (action.owner, action.task("admin").id) == ("管一", task.id)


@pytest.mark.parametrize("move", [{"branch_id": 2}, {"org_id": 2}, {"role": "member"}, {"member_id": 1}], ids=str)
def test_an_approver_who_has_moved_cannot_decide_or_see_and_the_task_moves_on(club, move):
    action = club.refund()
    task = action.task("lead")
    club.change_account("lead", **move)
    with refused("task_not_found"):
        club.desk.decide("lead", task.id, "approve")
    with refused("action_not_found"):
        club.desk.action("lead", action.id)
    assert owners(club) == ["admin"]


def test_an_approver_who_has_gone_to_another_tenant_no_longer_sees_what_they_decided(club):
    action = club.refund()
    task = action.task("lead")
    action.approve("lead")
    club.change_account("lead", org_id=2, branch_id=3)
    with refused("action_not_found"):
        club.desk.action("lead", action.id)
    with refused("task_not_found"):
        club.desk.decide("lead", task.id, "approve")


def test_what_is_sent_back_returns_to_that_stage_with_the_askers_note(club, backend):
    action = club.refund().approve("lead").decide("finance", "send_back", "请补发票")
    assert (action.state, owners(club)) == ("proposed", [])
    assert "请补发票" in club.told("ann")[-1]
    club.pass_time(hours=23)
    action.confirm("发票已寄出")
    assert owners(club) == ["finance"]
    assert "发票已寄出" in action.task("finance").summary
    assert (action.approve("finance").state, backend.written) == ("done", ["refund"])


def test_what_is_sent_back_lapses_after_a_day(club):
    action = club.refund().decide("lead", "send_back")
    club.pass_time(days=1)
    assert (action.confirm().state, owners(club)) == ("expired", [])


def test_a_conditional_stage_is_owed_only_when_its_condition_holds(club):
    stage = {"label": "主管审批", "to": "lead", "when": {"way": "home"}}
    club.edit({"book": {"gate": {"lead": stage}, "risk": "L1"}})
    booking = partial(club.ask, "ann", "book", **BOOKING)
    assert booking(way="visit").state == "done"
    assert booking(way="home", address="东街").state == "awaiting_approval"
