"""A pack that changes while an action is open, and one that differs by tenant."""

import pytest
from actions.club import refused
from support.backend import hangs_up

from youju.errors import SetupError

ONE_STAGE = {"version": 2, "gate": {"finance": None, "lead": {"asker_counts": False}}}
ITEM_RENAMED = {"objects": {"purchase": {"fields": {"item": None, "goods": {"label": "物品", "column": "item"}}}}}


def rename_a_field(club):
    """So that the contracts as they were no longer fit the ontology."""
    inputs = {"inputs": {"purchase_id": {"show": "{{ goods }}"}}}
    club.edit(dict.fromkeys(["close", "refund", "repair", "exchange"], inputs), ontology=ITEM_RENAMED)


def test_an_action_finishes_under_the_contract_and_the_tools_that_it_began_with(club, backend):
    old = club.refund()
    club.edit({"refund": ONE_STAGE}, tools={"refund": {"inputs": ["amount", "purchase_id", "reason"]}})
    assert (old.approve("lead").state, old.version) == ("awaiting_approval", 1)
    new = club.ask("ann", "refund", purchase_id=11, amount=100, reason="坏了").approve("lead")
    assert (new.state, new.version, old.approve("finance").state) == ("done", 2, "done")
    assert ["reason" in request.json["inputs"] for request in backend.writes] == [True, False]


def test_an_action_outlives_its_contract(club):
    action = club.refund()
    club.remove("refund")
    with refused("contract_not_found"):
        club.refund(purchase_id=11)
    assert action.approve("lead", "finance").state == "done"


def test_a_stop_on_a_contract_that_was_removed_can_be_lifted(club):
    action = club.refund()
    club.switch("stop", "on", contract="refund")
    action.approve("lead", "finance")
    club.remove("refund")
    club.switch("stop", "off", contract="refund")
    club.keep_trying(1)
    assert action.state == "done"


def test_scope_follows_the_newest_pack(club, backend):
    action = club.refund().approve("lead")
    club.edit(ontology={"objects": {"purchase": {"access": {"member": "denied"}}}})
    assert (action.approve("finance").state, backend.sent) == ("failed", [])


def test_an_open_action_that_the_ontology_no_longer_serves_ends_in_words(club, backend):
    proposed, waiting = club.propose("ann", "close", purchase_id=11), club.refund().approve("lead")
    rename_a_field(club)
    assert (proposed.confirm().state, waiting.approve("finance").state, backend.sent) == ("expired", "failed", [])


def test_a_receipt_counts_even_when_the_ontology_no_longer_serves_the_contract(club, backend):
    backend.cue(hangs_up)
    action = club.close()
    rename_a_field(club)
    club.keep_trying(1)
    assert (club.call_back(action.id, receipt="R-5"), len(backend.sent)) == ("done", 1)


def test_a_tenant_has_its_own_chain_whoever_asks_and_the_others_keep_theirs(club):
    club.configure(tenants={"2": club.overlay("second", {"actions/refund": ONE_STAGE})})
    for asker in ("zoe", "operator"):
        assert club.refund(asker, 90, 100).approve("lead2").state == "done"
    for asker in ("ann", "operator"):
        assert club.refund(asker, 10, 100).approve("lead").state == "awaiting_approval"


def test_a_tenants_stricter_chain_binds_an_unrestricted_asker_and_an_event(club, backend):
    gate = {"risk": "L2", "gate": {"finance": {"label": "财务审批", "to": "finance"}}}
    club.configure(tenants={"2": club.overlay("second", {"actions/close": gate})})
    club.close("operator", 90)
    club.desk.submit("platform", "e-1", "close", {"purchase_id": 90})
    assert (len(club.tasks("finance2")), backend.sent) == (2, [])


def test_a_tenant_cannot_change_how_the_apps_credentials_are_sent(club):
    defaults = {"defaults": {"request": {"query": {"key": "$token"}}}}
    club.configure(tenants={"2": club.overlay("second", {"backend": defaults})})
    with pytest.raises(SetupError, match="cannot change the backend's"):
        club.close()
