"""The order of the checks, and that a verdict depends on nothing but what is recorded with it."""

from dataclasses import replace

import pytest
from actions.club import refused
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter
from sqlalchemy import select

from youju.actions.adjudicate import Situation, Verdict, adjudicate
from youju.store.tables import audit, charters

SOUND = Situation("member", {"purchase_id": 10, "amount": 100}, approved=("lead", "finance"), tenants=("1",))
FAULTS = [
    ({"faults": {"colour": "no such input"}}, "refuse", "contract", "not_in_contract"),
    ({"may_read": False}, "refuse", "contract", "not_for_role"),
    ({"autonomy": "off"}, "refuse", "contract", "switched_off"),
    ({"stopped": True}, "refuse", "state", "stopped"),
    ({"unmet": ("covered",)}, "refuse", "state", "precondition"),
    ({"changed": ("amount",)}, "refuse", "state", "changed"),
    ({"inputs": {"purchase_id": 10}}, "ask", "inputs", "input_missing"),
    ({"unseen": ("purchase_id",)}, "refuse", "tenant", "record_not_found"),
    ({"tenants": ("1", None)}, "refuse", "tenant", "tenant_not_found"),
]


@pytest.fixture(scope="module")
def contracts(bundle):
    return bundle.content.actions


def test_a_sound_request_passes_every_check_in_the_documented_order(contracts):
    verdict = adjudicate(contracts["refund"], SOUND)
    assert verdict.decision == "run"
    assert [ruling.check for ruling in verdict.rulings] == ["contract", "state", "inputs", "gate", "tenant"]


@pytest.mark.parametrize("first", range(len(FAULTS)))
def test_of_many_faults_the_earliest_is_the_ground(contracts, first):
    changes = {key: value for fault, *_ in FAULTS[first:] for key, value in fault.items()}
    verdict = adjudicate(contracts["refund"], replace(SOUND, approved=(), **changes))
    assert (verdict.decision, verdict.ground.check, verdict.ground.code) == FAULTS[first][1:]


def test_no_contract_and_a_role_that_it_does_not_list_are_refused(contracts):
    assert adjudicate(None, SOUND).ground.code == "no_contract"
    assert adjudicate(contracts["coupon"], replace(SOUND, inputs={"member_ids": [1]})).ground.code == "not_for_role"


def test_a_stage_shuts_only_the_steps_after_it(contracts):
    unapproved = replace(SOUND, approved=())
    decisions = [adjudicate(contracts["repair"], replace(unapproved, step=step)).decision for step in ("ticket", "pay")]
    assert decisions == ["run", "await_approval"]


def rarely(*values):
    return st.sampled_from([*[values[0]] * 5, *values[1:]])


@settings(max_examples=300, deadline=None, derandomize=True)
@given(
    st.builds(
        Situation,
        role=st.just("member"),
        inputs=rarely(SOUND.inputs, {"purchase_id": 10}, {}),
        autonomy=rarely("act", "suggest", "off"),
        stopped=rarely(False, True),
        may_read=rarely(True, False),
        faults=rarely({}, {"reason": "too long"}, {"colour": "no such input"}),
        unmet=rarely((), ("covered",)),
        changed=rarely((), ("amount",)),
        step=st.sampled_from([None, "pay", "no_such_step"]),
        approved=rarely(("lead", "finance"), ("lead",), ("finance",), ("pay",), ()),
        unseen=rarely((), ("purchase_id",)),
        tenants=rarely(("1",), ("1", "2"), (None,), ("1", None)),
    )
)
def test_run_is_given_only_when_nothing_at_all_is_wrong(contracts, situation):
    verdict = adjudicate(contracts["refund"], situation)
    assert (verdict.decision == "run") == (replace(situation, step=None) == SOUND)
    assert verdict == adjudicate(contracts["refund"], situation)


def test_every_recorded_verdict_can_be_had_again_from_the_store_alone(club, bundle):
    club.refund().approve("lead", "finance").undo().confirm().approve("lead", "finance")
    club.desk.adjudicate("ann", "refund", {"purchase_id": 10})
    with refused("record_not_found"):
        club.close("ann", 90)
    with refused("precondition_failed"):
        club.close("ann", 12)
    club.switch("autonomy", "suggest")
    with refused("action_not_allowed"):
        club.close()

    documents = dict(club.rows(select(charters.c.hash, charters.c.document)))
    decisions = set()
    for (detail,) in club.rows(select(audit.c.detail).where(audit.c.event == "verdict")):
        charter = bundle.restore(documents[detail["charter"]])
        situation = TypeAdapter(Situation).validate_python(detail["situation"])
        verdict = adjudicate((charter.undo if detail["undo"] else charter).contract, situation)
        assert verdict == TypeAdapter(Verdict).validate_python(detail["verdict"])
        decisions.add(verdict.decision)
    assert decisions == {"refuse", "ask", "suggest", "await_approval", "run"}


def test_asking_for_a_verdict_proposes_nothing(club):
    assert club.desk.adjudicate("ann", "close", {"purchase_id": 10}).decision == "run"
    assert (club.desk.actions("ann"), club.backend.sent) == ([], [])
