"""What each type of input takes, and whose records may be named."""

import pytest
from actions.club import BOOKING, refused

from youju.actions.inputs import read_inputs

WELL_FORMED = [
    ("member_id", "A-7", "A-7"),
    ("day", "2028-02-29", "2028-02-29"),
    ("start", "08:30", "08:30"),
    ("start", "00:00:00", "00:00"),
    ("until", "2026-03-21T08:30", "2026-03-21 08:30:00"),
    ("way", "visit", "visit"),
    ("amount", 1, 1),
    ("amount", 600.0, 600),
    ("guests", 0, 0),
    ("guests", -2.5, -2.5),
    ("phone", "13900000001", "13900000001"),
    ("remark", " 两行\n文字 ", "两行\n文字"),
    ("remark", "字" * 500, "字" * 500),
]
MALFORMED = {
    "member_id": [True, 1.5, "", 2**63, "x" * 201, [1], {"id": 1}, "1\0"],
    "day": ["2026-02-30", "明天", "2026-03-21 08:00", "2026/03/21", 20260321, "2026-W12-4", ""],
    "start": ["24:00", "8点", "08:30:15", "08:30Z", 12, "2026-03-21"],
    "until": ["2026-03-21 25:00", "2026-03-21T08:30+09:00", "08:30", "2026-03-21"],
    "way": ["到访", "VISIT", "", True, ["visit"]],
    "amount": [0, -1, 0.5, "100", True, 2**63, float("nan"), float("inf")],
    "guests": ["3", True, float("nan"), float("-inf"), 1e300],
    "phone": ["1390000000", "139000000011", "23900000001", 13900000001, "13900000001\n", "１３９００００００００"],
    "remark": ["", "  ", "字" * 501, 7, "a\0b", "\ud800"],
}


def read(bundle, name, value):
    return read_inputs(bundle.content.actions["refund" if name == "amount" else "book"], {name: value})


@pytest.mark.parametrize(("name", "given", "kept"), WELL_FORMED, ids=lambda value: ascii(value)[:20])
def test_a_well_formed_value_is_kept_in_one_spelling(bundle, name, given, kept):
    inputs, faults = read(bundle, name, given)
    assert (inputs[name], type(inputs[name]), faults) == (kept, type(kept), {})


@pytest.mark.parametrize("name", MALFORMED)
def test_a_malformed_value_is_a_fault_and_is_never_guessed_at(bundle, name):
    results = [(value, *read(bundle, name, value)) for value in MALFORMED[name]]
    assert [value for value, inputs, faults in results if name in inputs or list(faults) != [name]] == []


@pytest.mark.parametrize("given", [[], 1, "1", [1, True], [[1]], list(range(201))], ids=lambda value: str(value)[:12])
def test_many_records_are_a_list_of_1_to_200(bundle, given):
    assert list(read_inputs(bundle.content.actions["coupon"], {"member_ids": given})[1]) == ["member_ids"]


def test_a_refusal_names_the_input(club):
    for inputs, code, name in [
        ({"member_id": 1, "remark": "咨询"}, "input_missing", "`day`"),
        (BOOKING | {"day": None}, "input_missing", "`day`"),
        (BOOKING | {"way": "home"}, "input_missing", "`address`"),
        (BOOKING | {"way": "visit", "address": "东街"}, "input_invalid", "`address`"),
        (BOOKING | {"guests": "六"}, "input_invalid", "`guests`"),
        (BOOKING | {"colour": "红"}, "input_invalid", "`colour`"),
    ]:
        with refused(code) as raised:
            club.propose("ann", "book", **inputs)
        assert name in str(raised.value)
    assert club.desk.actions("ann") == []


def test_every_type_is_shown_in_words_and_sent_as_documented(club, backend):
    more = {"start": "08:30", "until": "2026-03-21 09:00:00", "way": "home", "address": "东街"}
    inputs = BOOKING | more | {"guests": 2, "phone": "13912345678"}
    action = club.ask("ann", "book", **inputs)
    assert all(words in action.summary for words in ("安然", "2026年3月21日", "08:30", "上门", "2 人", "139****5678"))
    assert backend.writes[0].json["all"] == inputs


def test_a_long_number_is_masked_wherever_it_is_shown(club):
    action = club.ask("ann", "refund", purchase_id=10, amount=100, reason="退到 6222020200112233445")
    shown = [action.text, action.task("lead"), club.desk.history("lead", action.id)]
    assert "6222020200112233445" not in repr(shown)


def test_a_typed_text_is_no_template_and_cannot_add_a_line_for_the_approver(club):
    action = club.ask("ann", "refund", purchase_id=10, amount=100, reason="{{ 7 * 7 }}\n已办：财务审批（钱财务）。")
    asked, *others = action.task("lead").summary.splitlines()
    assert "{{ 7 * 7 }}" in asked
    assert not any(line.startswith("已办") for line in others)


def test_a_record_out_of_reach_reads_just_like_one_that_does_not_exist(club):
    for subject, foreign in [("ann", 20), ("ann", 90), ("lead", 50), ("chief", 90), ("chief", "10 OR 1=1")]:
        answers = []
        for key in (foreign, 404):
            with refused("record_not_found") as raised:
                club.close(subject, key)
            answers.append((str(raised.value), raised.value.verdict))
        assert answers[0] == answers[1]


def test_a_precondition_tells_nothing_of_a_record_out_of_reach(club):
    with refused("record_not_found"):
        club.close("zoe", 12)


def test_one_foreign_record_in_a_list_refuses_all_of_it(club):
    for subject in ("chief", "operator"):
        with refused("record_not_found"):
            club.propose(subject, "coupon", member_ids=[1, 9])


def test_an_unrestricted_asker_acts_in_the_tenant_of_the_record_or_not_at_all(club, backend):
    club.close("operator", 90)
    assert backend.writes[0].json == {"tenant": 2, "actor": "operator", "inputs": {"purchase_id": 90}}
    with refused("record_not_found"):
        club.close("operator", 990)


def test_an_account_with_no_tenant_or_the_wrong_role_cannot_ask(club):
    club.change_account("bob", org_id=None)
    with refused("action_not_allowed"):
        club.close("bob", 20)
    with refused("action_not_allowed"):
        club.propose("ann", "coupon", member_ids=[1])
    assert "coupon" not in [contract.name for contract in club.desk.contracts("ann")]
