"""Someone who decides another's tasks, under the same test."""

from datetime import timedelta

import pytest
from actions.club import refused


def test_a_stand_in_decides_and_is_recorded_by_their_own_name(club):
    club.desk.name_stand_in("lead", "lead-east")
    action = club.refund()
    assert action.owner == "董主管"
    assert club.told("lead-east") == club.told("lead") != []
    assert action.approve("lead-east").steps[0].person == "董主管"
    assert club.tasks("lead") == []


def test_a_stand_in_keeps_a_principal_who_is_off_duty_reachable(club):
    club.desk.name_stand_in("lead", "lead-east")
    club.change_account("lead", on_duty=0)
    assert club.refund().owner == "董主管"


def test_only_an_active_colleague_of_the_same_tenant_can_be_named(club):
    club.change_account("lead-deputy", active=0)
    club.desk.name_stand_in("lead", "lead-east")
    assert [person.subject for person in club.desk.possible_stand_ins("lead")] == ["lead-east", "finance"]
    for subject in ("lead2", "ann", "lead", "lead-deputy", "nobody", ""):
        with refused("stand_in_not_found"):
            club.desk.name_stand_in("lead", subject)
    assert club.refund().owner == "董主管"


def test_a_stand_in_is_named_for_90_days_at_most(club):
    for length in (timedelta(days=91), timedelta(0)):
        with refused("request_invalid"):
            club.desk.name_stand_in("lead", "lead-east", club.now + length)


@pytest.mark.parametrize(
    "end",
    [
        lambda club: club.pass_time(hours=1),
        lambda club: club.desk.name_stand_in("lead", None),
        lambda club: club.desk.name_stand_in("lead", "finance"),
        lambda club: club.change_account("lead-east", org_id=2),
        lambda club: club.change_account("lead", active=0),
    ],
    ids=["time is up", "taken back", "replaced", "moved away", "principal disabled"],
)
def test_a_former_stand_in_can_neither_see_nor_decide(club, end):
    club.desk.name_stand_in("lead", "lead-east", club.now + timedelta(hours=1))
    task = club.refund().task("lead-east")
    end(club)
    with refused("task_not_found"):
        club.desk.decide("lead-east", task.id, "approve")
    assert club.tasks("lead-east") == []


def test_a_stand_in_decides_neither_their_own_request_nor_their_own_matter(club):
    club.desk.name_stand_in("lead", "finance")
    club.refund("finance")
    club.refund("chief", purchase_id=40)
    assert (len(club.tasks("lead")), club.tasks("finance")) == (2, [])


def test_standing_in_does_not_let_one_person_approve_two_stages(club):
    club.desk.name_stand_in("finance", "lead")
    action = club.refund().approve("lead")
    with refused("task_not_found"):
        club.desk.decide("lead", action.task("finance").id, "approve")

    club.desk.name_stand_in("lead", "finance")
    assert club.refund(amount=100).approve("finance").owner == "管一"


def test_a_stand_ins_own_stand_in_gets_nothing(club):
    club.desk.name_stand_in("lead", "lead-east")
    club.desk.name_stand_in("lead-east", "lead-deputy")
    club.refund()
    assert club.tasks("lead-deputy") == []
