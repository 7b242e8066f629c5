"""Causes that the sample business does not have, and sums that must hold for everyone in it."""

from decimal import Decimal

import pytest
from support.business import Chat


def causes(reply):
    checks = {"failures", "comparison", "last_paid"}
    return [item.tool for item in reply.evidence if item.rows and item.tool not in checks]


@pytest.mark.parametrize(
    ("changes", "text", "expected"),
    [
        (["UPDATE accounts SET status = 'disabled' WHERE worker_id = 45"], "李四为什么登录不了", ["disabled"]),
        (
            ["UPDATE workers SET status = 'left', login_status = 'locked' WHERE id = 45"],
            "李四为什么登录不了",
            ["locked", "left"],
        ),
        (["DELETE FROM certificates WHERE worker_id = 45"], "李四有没有用工风险", ["no_certificate"]),
        (["DELETE FROM shifts WHERE worker_id = 45"], "李四今天为什么打不了卡", ["day_off"]),
        (
            ["UPDATE payslips SET pay_status = 'pending', planned_pay_on = '2026-03-20' WHERE period = '2026-02'"],
            "李四的工资怎么还没到账",
            ["not_due"],
        ),
        (
            [
                "UPDATE payslips SET pay_status = 'pending' WHERE period = '2026-02'",
                "UPDATE workers SET bank_card_no = NULL",
            ],
            "李四的工资怎么还没到账",
            ["overdue", "no_bank_card"],
        ),
        (
            ["UPDATE payslips SET net_fen = net_fen - 1 WHERE worker_id = 17 AND period = '2026-02'"],
            "许文博上个月工资为什么少了",
            ["base_pay", "unexplained"],
        ),
    ],
)
def test_every_cause_is_found_and_no_other(business, start, changes, text, expected):
    business.change(*changes)
    assert causes(Chat(start(business), "manager").say(text)) == expected


def test_a_renewed_certificate_and_a_night_shift_are_no_causes(business, start):
    business.insert("certificates", {"id": 900_000, "worker_id": 8, "kind": "health", "expires_on": "2027-03-01"})
    business.change(
        "DELETE FROM shifts WHERE worker_id = 8 AND work_date = '2026-03-18'",
        "UPDATE shifts SET work_date = '2026-03-18', starts_at = '2026-03-18 23:00:00', "
        "ends_at = '2026-03-19 08:30:00' WHERE worker_id = 8 AND work_date = '2026-03-19'",
    )
    reply = Chat(start(business), "manager").say("朱慧敏昨天为什么打不了卡")
    assert causes(reply) == []
    assert "没有查到打不上卡的原因" in reply.text


def test_only_those_who_may_see_batches_learn_where_one_is_held_up(runtime):
    assert "等待资金" in Chat(runtime, "executive").say("方静姝的工资为什么没到账").text
    for subject, text in [("w51", "我的工资为什么没到账"), ("manager-two-stores", "方静姝的工资为什么没到账")]:
        reply = Chat(runtime, subject).say(text)
        assert causes(reply) == ["overdue"] and "等待资金" not in repr(reply)


def test_the_causes_of_a_difference_add_up_for_everyone(runtime, business):
    pairs = business.select(
        "SELECT a.worker_id, a.net_fen - b.net_fen FROM payslips a JOIN payslips b ON a.worker_id = b.worker_id "
        "JOIN accounts ON accounts.id = 'w' || a.worker_id AND status = 'active' "
        "WHERE a.period = '2026-02' AND b.period = '2026-01'"
    )
    assert len(pairs) > 90
    for worker, fen in pairs:
        found = {
            item.tool: item.rows[0]
            for item in Chat(runtime, f"w{worker}").say("我2月工资为什么比1月少").evidence
            if item.rows
        }
        change = {tool: Decimal(str(row.get("change", 0))) for tool, row in found.items()}
        parts = sum(change.get(tool, 0) for tool in ("base_pay", "commission", "bonus")) - change.get("deduction", 0)
        assert parts == change["comparison"] == Decimal(fen) / 100
        if base := found.get("base_pay"):
            assert Decimal(str(base["by_hours"])) + Decimal(str(base["by_rate"])) == change["base_pay"]


def test_what_cannot_be_seen_is_not_called_checked(business, start):
    business.change("UPDATE workers SET login_status = 'frozen' WHERE name = '钟海涛'")
    chat = Chat(start(business), "manager")
    assert chat.say("钟海涛为什么登录不了").outcome == "refused"
    reply = chat.say("钟海涛为什么打不了卡")
    assert "没能核对：" in reply.text and "账号状态" in reply.text.partition("没能核对：")[2]
    assert "账号状态" not in reply.text.partition("没能核对：")[0]


@pytest.mark.parametrize("old_ends", ["2026-03-01", "2026-04-01"])
def test_an_unsigned_renewal_is_unsigned_whatever_its_id(business, start, old_ends):
    business.change(f"UPDATE contracts SET ends_on = '{old_ends}' WHERE worker_id = 45")
    dates = {"sent_on": "2026-02-20", "starts_on": old_ends, "ends_on": "2027-04-01"}
    business.insert("contracts", {"id": -1, "worker_id": 45, "kind": "service", "status": "unsigned"} | dates)
    assert "李四" in Chat(start(business), "manager").say("还有谁没签合同").text


def test_a_named_months_pay_is_not_blamed_on_anothers(business, start):
    business.change("UPDATE payslips SET pay_status = 'failed' WHERE worker_id = 45 AND period = '2026-01'")
    chat = Chat(start(business), "manager")
    assert causes(chat.say("李四2月的工资为什么没到账")) == []
    assert causes(chat.say("1月的呢")) == ["failed"]
