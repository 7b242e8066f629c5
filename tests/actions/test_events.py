"""A business system's event stands for the confirmation, and never for an approval."""

from functools import partial

import pytest
from actions.club import BOOKING, at_once, refused

CLOSING = {"purchase_id": 10}
REFUND = {"purchase_id": 10, "amount": 6000}


def test_an_event_runs_in_the_tenant_of_its_record(club, backend):
    id = club.desk.submit("platform", "e-1", "close", {"purchase_id": 90}).id
    assert club.desk.action("platform", id).state == "done"
    assert backend.writes[0].json == {"tenant": 2, "actor": "platform", "inputs": {"purchase_id": 90}}


def test_an_event_passes_no_stage_even_from_an_account_that_could(club, backend):
    club.configure(systems=["lead"])
    action = club.desk.submit("lead", "e-1", "coupon", {"member_ids": [1]})
    assert (action.state, action.owner, backend.sent) == ("awaiting_approval", "管一", [])


def test_what_is_refused_leaves_no_action(club, backend):
    for subject, inputs, code in [
        ("chief", CLOSING, "not_a_system"),
        ("admin", CLOSING, "not_a_system"),
        ("platform", CLOSING | {"tenant": 2}, "tenant_supplied"),
        ("platform", CLOSING | {"org_id": 1}, "tenant_supplied"),
        ("platform", {"purchase_id": 990}, "record_not_found"),
        ("platform", {"purchase_id": 404}, "record_not_found"),
        ("erp", {"purchase_id": 90}, "record_not_found"),
        ("erp", {}, "input_missing"),
    ]:
        with refused(code):
            club.desk.submit(subject, "e-1", "close", inputs)
        assert club.desk.actions(subject) == []
    assert backend.sent == []


def test_an_event_that_came_before_its_record_can_be_sent_again(club):
    submit = partial(club.desk.submit, "erp", "e-1", "close", {"purchase_id": 13})
    with refused("record_not_found"):
        submit()
    club.change("INSERT INTO purchases VALUES (13, 1, '书架', 'open', 0)")
    assert submit().id == submit().id


@pytest.mark.usefixtures("either_store")
def test_an_event_has_one_effect_however_often_and_whenever_it_comes(club, backend):
    submit = partial(club.desk.submit, "erp", "e-1", "book")
    (id,) = {action.id for action in at_once(*[partial(submit, BOOKING)] * 6)}
    club.shut_down()
    club.pass_time(days=30)
    again = club.desk.submit("erp", "e-1", "book", dict(reversed(BOOKING.items())))
    assert (again.id, again.state, len(backend.sent)) == (id, "done", 1)


def test_an_id_belongs_to_one_content_and_one_system(club):
    first = club.desk.submit("erp", "e-1", "refund", REFUND)
    with refused("event_differs"):
        club.desk.submit("erp", "e-1", "refund", REFUND | {"amount": 1})
    assert club.desk.submit("platform", "e-1", "close", {"purchase_id": 90}).id != first.id


def test_a_redelivery_does_not_confirm_what_was_sent_back(club):
    club.desk.submit("erp", "e-1", "refund", REFUND)
    club.desk.decide("lead", club.tasks("lead")[0].id, "send_back")
    assert (club.desk.submit("erp", "e-1", "refund", REFUND).state, club.tasks("lead")) == ("proposed", [])
