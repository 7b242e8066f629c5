"""Faults that users of similar products have met."""

import pytest
from support.business import Chat, write

# It takes over a skill and brings no example, since one more would have the pack's models trained again.
ALLOWANCE = {
    "pack.yaml": "extends: gig",
    "skills/insurance_status/SKILL.md": """---
title: 补贴
rules: ['申请.*补贴']
about: [worker]
slots:
  period: null
  asked_for: {type: amount, units: [元, 块], ask: 要申请多少？}
tools:
  covered: null
  policies: null
  uninsured: null
  ending: null
  applicant:
    label: 申请人
    sql: SELECT name FROM worker w WHERE about(w)
    say: "{{ name }}申请补贴 {{ asked_for }}，请确认。"
---
""",
}


def test_a_range_across_midnight_is_one_range(engine, new_business, start):
    business = new_business(engine)
    punch = {"enterprise_id": 1, "company_id": 1, "store_id": 1, "worker_id": 1, "kind": "in", "accepted": 1}
    times = ["2026-03-08 21:59:00", "2026-03-08 22:00:00", "2026-03-09 05:59:00", "2026-03-09 06:01:00"]
    business.insert("punches", *(punch | {"id": 900_000 + n, "punched_at": at} for n, at in enumerate(times)))

    reply = Chat(start(business), "worker").say("查3月8号晚上10点到3月9号早上6点的打卡")
    assert "2026年3月8日 22:00 至 3月9日 06:00（8 小时）" in reply.text
    (evidence,) = reply.evidence
    assert [row["punched_at"] for row in evidence.rows] == times[1:3]


def test_spoken_amounts_are_read_and_a_spread_is_asked_about(business, start, tmp_path):
    runtime = start(business, pack=str(write(tmp_path / "pack", ALLOWANCE)))
    for spoken, stated in {"一千二": "1,200.00", "一千零二": "1,002.00", "4万5": "45,000.00"}.items():
        assert Chat(runtime, "worker").say(f"申请{spoken}的补贴").text == f"林晓雨申请补贴 {stated} 元，请确认。"

    chat = Chat(runtime, "worker")
    question = chat.say("申请两三百的补贴")
    assert (question.outcome, question.evidence) == ("clarify", [])
    assert "两三百" in question.text
    assert "250.00 元" in chat.say("两百五").text

    assert chat.say("申请补贴").text == "要申请多少？"
    assert "8.00 元" in chat.say("8").text


@pytest.mark.parametrize(
    ("limit", "stated", "amounts"),
    [
        ("超过一千二", "超过 1,200.00 元", []),
        ("一千二以上", "不低于 1,200.00 元", [1200]),
        ("超过一千零二", "超过 1,002.00 元", [1200]),
        ("不到4万5", "不到 45,000.00 元", [1200]),
        ("一千到一千二", "1,000.00 元到 1,200.00 元", [1200]),
    ],
)
def test_a_spoken_limit_is_applied_and_stated_back(runtime, limit, stated, amounts):
    reply = Chat(runtime, "manager").say(f"彭永康上个月{limit}的扣款明细")
    assert stated in reply.text
    assert [row["amount"] for row in reply.evidence[0].rows] == amounts


def test_a_condition_that_cannot_be_applied_is_never_dropped_in_silence(runtime):
    assert "没能按「超过三次」筛选" in Chat(runtime, "manager").say("上个月迟到超过三次的有谁").text
    assert "没能按「春节」筛选" in Chat(runtime, "worker").say("我春节出勤了几天").text


def test_another_tenants_store_is_in_no_picker(runtime):
    reply = Chat(runtime, "executive").say("中心店考勤")
    assert (reply.outcome, reply.options) == ("answered", [])
    assert "橙湾" not in repr(reply) and "范小舟" not in repr(reply)
    assert len(Chat(runtime, "operator").say("中心店考勤").options) == 2


def test_the_next_day_in_a_range_is_no_step_from_the_last_question(runtime):
    chat = Chat(runtime, "worker")
    chat.say("我昨天的打卡记录")
    assert "3月8日 22:00 至 3月9日 06:00" in chat.say("查3月8号晚上10点到第二天早上6点的打卡").text
