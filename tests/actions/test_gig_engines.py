"""Each gig contract, and each query that finds its inputs, from a sentence to the backend on all three databases."""

import pytest
from support.business import Chat, sample_rows


def shift(worker, day):
    rows = sample_rows()["shifts"]
    return next(
        row["id"] for row in rows if (row["store_id"], row["worker_id"], str(row["work_date"])) == (1, worker, day)
    )


def payslip(worker, month):
    return next(row["id"] for row in sample_rows()["payslips"] if (row["worker_id"], row["period"]) == (worker, month))


# The asker, what they say (a number picks that option), the approvers, and what the backend must get.
CASES = {
    "accept_hours": ("manager", ["验收昨天的工时"], [], {"store_id": 1, "work_date": "2026-03-19"}),
    "accept_hours of one person": (
        "hr",
        ["验收李四昨天的工时"],
        [],
        {"store_id": 1, "work_date": "2026-03-19", "worker_id": 45},
    ),
    "signing_reminder": ("manager", ["给马俊杰发签约提醒"], [], {"worker_ids": [7]}),
    "leave_request": (
        "worker",
        ["从下周一开始请三天假"],
        ["manager"],
        {"worker_id": 1, "from_date": "2026-03-23", "to_date": "2026-03-25"},
    ),
    "punch_correction by its time": (
        "worker",
        ["补昨天9点的卡"],
        ["manager"],
        {"worker_id": 1, "work_date": "2026-03-19", "kind": "in", "time": "09:00"},
    ),
    "punch_correction by options": (
        "worker",
        ["我要补卡", 1, "下班", 1],
        ["manager"],
        {"worker_id": 1, "work_date": "2026-03-19", "kind": "out", "time": "17:00"},
    ),
    "shift_change": (
        "worker",
        ["22号的班换到24号"],
        ["manager"],
        {"shift_id": shift(1, "2026-03-22"), "to_date": "2026-03-24"},
    ),
    "shift_change with a colleague": (
        "worker",
        ["我25号的班和李四换到24号"],
        ["w45", "manager"],
        {"shift_id": shift(1, "2026-03-25"), "to_date": "2026-03-24", "with_worker_id": 45},
    ),
    "shift_edit to cancel": (
        "manager",
        ["取消李四明天的班"],
        [],
        {"operation": "cancel", "shift_id": shift(45, "2026-03-21")},
    ),
    "shift_edit to fill": (
        "manager",
        ["把25号的空班排给李四"],
        [],
        {"operation": "fill", "shift_id": shift(None, "2026-03-25"), "worker_id": 45},
    ),
    "shift_edit to create overnight": (
        "manager",
        ["给李四排25号晚上10点到早上6点的班"],
        [],
        {"operation": "create", "store_id": 1, "worker_id": 45, "work_date": "2026-03-25"}
        | {"starts_at": "2026-03-25 22:00:00", "ends_at": "2026-03-26 06:00:00"},
    ),
    "change_phone": (
        "worker",
        ["我要换手机号", "13812345678"],
        ["manager", "hr"],
        {"worker_id": 1, "phone": "13812345678"},
    ),
    "pay_dispute": (
        "worker",
        ["我要申诉2月的工资", "扣款不对"],
        ["manager", "hr"],
        {"payslip_id": payslip(1, "2026-02"), "reason": "扣款不对"},
    ),
}


@pytest.fixture(scope="module")
def acting(engine, new_business, open_gig):
    with open_gig(new_business(engine), replica_lag=0) as opened:
        yield opened


def test_no_contract_is_left_out(gig):
    assert {case.split()[0] for case in CASES} == set(gig.charters)


@pytest.mark.parametrize("case", CASES)
def test_a_sentence_becomes_one_request_with_the_right_inputs(acting, case):
    (runtime, backend), (asker, said, approvers, inputs) = acting, CASES[case]
    chat, desk, before = Chat(runtime, asker), runtime.desks["gig"], len(backend.sent)
    for words in said:
        reply = chat.say(words) if isinstance(words, str) else chat.say(choice=chat.last.options[words - 1].id)
    assert reply.outcome == "confirm", reply.text
    id = chat.say("确认").action.id
    for approver in approvers:
        assert len(backend.sent) == before
        (task,) = [task for task in desk.tasks(approver).tasks if task.action == id]
        desk.decide(approver, task.id, "approve")

    (request,) = backend.sent[before:]
    assert (request.tool, request.json) == (case.split()[0], {"tenant": 1, "actor": asker, "inputs": inputs})
    assert desk.action(asker, id).receipt == backend.receipts[id]


def test_a_foreign_or_ill_typed_key_finds_no_record(acting):
    desk = acting[0].desks["gig"]
    for key in (50, "50", "abc", "1abc", 2**40):
        verdict = desk.adjudicate("manager", "change_phone", {"worker_id": key, "phone": "13812345678"})
        assert (key, verdict.ground.code) == (key, "record_not_found")


def test_a_precondition_on_dates_and_times_refuses(acting):
    desk = acting[0].desks["gig"]
    clash = {"operation": "create", "store_id": 1, "worker_id": 45, "work_date": "2026-03-23"}
    for contract, inputs, unmet in [
        (
            "punch_correction",
            {"worker_id": 1, "work_date": "2026-03-20", "kind": "out", "time": "15:01"},
            "time_has_come",
        ),
        ("leave_request", {"worker_id": 1, "from_date": "2026-03-25", "to_date": "2026-03-24"}, "length"),
        ("shift_edit", clash | {"starts_at": "2026-03-23 16:59", "ends_at": "2026-03-23 20:00"}, "free_for_new"),
    ]:
        assert desk.adjudicate("manager", contract, inputs).ground.about == (unmet,)
