"""Autonomy and the stop switch."""

import pytest
from actions.club import refused
from support.backend import hangs_up, normally

from youju.actions.admin import switch_as_admin, switches_for
from youju.errors import TurnError


def decisions(club):
    """For a closing and a refund in the first tenant, and a closing in the second."""
    requests = [("ann", "close", {"purchase_id": 10}), ("ann", "refund", {"purchase_id": 10, "amount": 1})]
    requests.append(("zoe", "close", {"purchase_id": 90}))
    return [club.desk.adjudicate(*request).decision for request in requests]


def test_by_default_it_only_suggests(club, backend):
    del club.app["autonomy"]
    with refused("action_not_allowed") as raised:
        club.close()
    assert "结清安然的台灯" in str(raised.value) and "没有做任何改动" in str(raised.value)
    assert (club.desk.actions("ann"), backend.sent) == ([], [])


def test_with_no_backend_no_switch_turns_actions_on(club):
    club.configure(backend=None)
    club.switch("autonomy", "act")
    assert decisions(club) == ["refuse"] * 3


def test_the_narrowest_autonomy_counts(club):
    club.switch("autonomy", "off")
    assert decisions(club) == ["refuse", "refuse", "refuse"]
    club.switch("autonomy", "act", contract="close")
    assert decisions(club) == ["run", "refuse", "run"]
    club.switch("autonomy", "suggest", tenant="1")
    assert decisions(club) == ["suggest", "suggest", "run"]
    club.switch("autonomy", "act", tenant="1", contract="refund")
    assert decisions(club) == ["suggest", "await_approval", "run"]
    club.switch("autonomy", "default", tenant="1")
    assert decisions(club) == ["run", "await_approval", "run"]


def test_a_stop_holds_just_what_it_covers_and_a_narrower_resume_does_not_lift_it(club):
    club.switch("stop", "on", tenant="1", contract="close")
    assert decisions(club) == ["refuse", "await_approval", "run"]
    club.switch("stop", "on")
    club.switch("stop", "off", tenant="2")
    assert decisions(club) == ["refuse"] * 3


def test_a_tenants_stop_holds_an_unrestricted_asker(club):
    club.switch("stop", "on", tenant="2")
    with refused("actions_stopped"):
        club.close("operator", 90)


def test_a_stop_refuses_a_confirmation_and_keeps_the_proposal(club):
    action = club.propose("ann", "close", purchase_id=10)
    club.switch("stop", "on")
    with refused("actions_stopped"):
        action.confirm()
    club.switch("stop", "off")
    assert action.confirm().state == "done"


@pytest.mark.parametrize(("setting", "on", "off"), [("stop", "on", "off"), ("autonomy", "suggest", "default")])
def test_queued_work_is_held_through_a_restart_and_goes_on_as_soon_as_it_may(club, backend, setting, on, off):
    action = club.refund().approve("lead")
    club.switch(setting, on)
    action.approve("finance")
    club.shut_down()
    club.keep_trying()
    assert (action.state, backend.sent) == ("running", [])
    assert "暂停" in action.text
    club.switch(setting, off)
    club.runtime.catch_up()
    assert (action.state, len(backend.sent)) == ("done", 1)


def test_held_work_can_be_withdrawn(club, backend):
    action = club.refund().approve("lead")
    club.switch("stop", "on")
    action.approve("finance").cancel()
    club.switch("stop", "off")
    club.keep_trying(1)
    assert (action.state, backend.sent) == ("cancelled", [])


def test_a_stop_holds_a_retry(club, backend):
    backend.cue(hangs_up)
    action = club.close()
    club.switch("stop", "on")
    club.keep_trying()
    assert (action.state, len(backend.sent)) == ("unconfirmed", 1)
    club.switch("stop", "off")
    club.runtime.catch_up()
    assert action.state == "done"


def test_a_stop_during_one_write_keeps_its_receipt_and_holds_the_next(club, backend):
    undoing = club.ask("ann", "repair", purchase_id=10, amount=6000).approve("lead").undo().confirm()
    backend.cue(lambda request, act: (club.switch("stop", "on"), normally(request, act))[1])
    undoing.approve("lead")
    club.keep_trying(1)
    assert (list(undoing.progress.values()), backend.written[-1]) == (["done", "done", "pending"], "reclaim")


def test_an_admin_switches_and_sees_only_their_own_tenant(club):
    office = club.desk.office
    switch_as_admin(office, "admin2", "stop", "on")
    assert decisions(club) == ["run", "await_approval", "refuse"]
    for subject, tenant in [("admin", "2"), ("chief", None), ("operator", None), ("lead2", "2")]:
        with refused("not_an_admin"):
            switch_as_admin(office, subject, "stop", "off", tenant)
    assert switches_for(office, "admin") == []
    assert [(one.by, one.tenant, one.at) for one in switches_for(office, "admin2")] == [("admin2", "2", club.now)]


def test_an_admin_who_has_lost_their_tenant_does_not_gain_all(club):
    club.change_account("admin", org_id=None)
    with refused("not_an_admin"):
        switch_as_admin(club.desk.office, "admin", "stop", "on")


def test_a_stop_that_would_stop_nothing_is_refused(club):
    with refused("contract_not_found"):
        club.switch("stop", "on", contract="clsoe")
    for value, tenant in [("yes", None), ("on", "7"), ("on", "")]:
        with refused("request_invalid"):
            club.switch("stop", value, tenant=tenant)


def test_a_tenants_id_in_another_spelling_is_refused_or_stops_that_tenant(club):
    try:
        club.switch("stop", "on", tenant="01")
    except TurnError as error:
        assert error.code == "request_invalid"
    else:
        assert decisions(club)[0] == "refuse"
