"""A change is split into parts that add up, as the plan for that store says."""

from decimal import Decimal
from itertools import groupby

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.business import Chat, write

from youju.business.metrics.attribution import among_factors, among_members, in_cents
from youju.pack.facts import rounded
from youju.pack.metrics.formula import Formula

AMOUNTS = st.decimals(1, 10**7, places=3)
OVERRIDES = """
overrides:
  enterprise: {"1": {thresholds: {hours_delivered: {below: 99.9, advice: 企业的建议}}}}
  company: {"1": {diagnoses: {labour_cost: {splits: {只看提成: commission}}}}}
  store: {"2": {thresholds: {hours_delivered: {below: 1}}}}
"""


def splits(reply):
    whole, *rows = reply.evidence[0].rows
    parts = groupby((row for row in rows if row["effect"] is not None), lambda row: row["split"])
    return whole, {split: {row["part"]: Decimal(str(row["effect"])) for row in own} for split, own in parts}


@pytest.mark.parametrize("subject", ["manager", "operator"])
def test_every_plan_adds_up_with_nothing_unexplained(subject, runtime, gig):
    for name in gig.skills["change_diagnosis"].slots["metric"].metrics:
        chat = Chat(runtime, subject)
        chat.say("上个月的人效为什么降了")
        whole, parts = splits(chat.say(f"{gig.metrics.gauges[name].metric.label}呢"))
        assert chat.last.evidence[0].plan.metric == name
        assert whole["effect"] == pytest.approx(whole["value"] - whole["before"])
        assert parts or (subject, name) in {("manager", one) for one in ("commission", "bonus", "deductions")}
        for split, effects in parts.items():
            assert sum(effects.values()) == Decimal(str(whole["effect"]))
            assert "其余" not in effects or split == "按门店"


def test_a_planted_cause_is_found(business, start):
    chat = Chat(start(business), "executive")
    _, before = splits(chat.say("上个月人工成本为什么变了"))
    business.change(
        "UPDATE payslips SET bonus_fen = bonus_fen + 900000, net_fen = net_fen + 900000 "
        "WHERE id = (SELECT MIN(id) FROM payslips WHERE store_id = 3 AND period = '2026-02')"
    )
    _, after = splits(chat.say("上个月人工成本为什么变了"))
    assert after["按工资构成"] == before["按工资构成"] | {"奖金": before["按工资构成"]["奖金"] + 9000}
    assert after["按门店"] == before["按门店"] | {"中心店": before["按门店"]["中心店"] + 9000}
    assert chat.last.chart["data"]["values"][0]["label"] == "奖金"


def test_unfilled_shifts_explain_fewer_hours(business, start):
    february = "store_id = 1 AND work_date BETWEEN '2026-02-01' AND '2026-02-07'"
    business.change(f"UPDATE shifts SET worker_id = NULL WHERE {february}", f"DELETE FROM attendance WHERE {february}")
    reply = Chat(start(business), "executive").say("分析一下西湖店上个月总工时下降的原因")
    assert next(iter(splits(reply)[1]["按排班与执行"])) == "排班满足率"
    assert "低于警戒线 95%。空班偏多" in reply.text


def test_plans_and_thresholds_are_overridden_by_tenant_company_and_store(business, start, tmp_path):
    runtime = start(business, tenants={"1": write(tmp_path / "own", {"metrics.yaml": OVERRIDES})})

    def asked(subject, whom=""):
        reply = Chat(runtime, subject).say(f"{whom}上个月的人工成本为什么变了")
        return list(splits(reply)[1]), "企业的建议" in reply.text, reply.evidence[0].plan.overrides

    assert asked("hr2") == (["按工资构成", "按门店"], False, [])
    assert asked("executive") == (["按工资构成", "按门店"], True, ["enterprise"])
    assert asked("manager") == asked("executive", "西湖店") == (["只看提成"], True, ["enterprise", "company"])
    assert asked("executive", "滨江店") == (["只看提成"], False, ["enterprise", "company", "store"])
    # What a formula does not explain is shown, and not spread over its parts.
    assert set(splits(Chat(runtime, "manager").say("上个月的人工成本为什么变了"))[1]["只看提成"]) == {"提成", "其余"}


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.sampled_from(["a * b + c", "100 * a / (b + c)", "a - b - c"]), st.lists(AMOUNTS, min_size=6, max_size=6))
def test_parts_add_up_to_the_cent_and_what_stood_still_gets_none(text, amounts):
    formula = Formula.read(text)
    before, after = dict(zip("abc", amounts, strict=False)), dict(zip("abc", [*amounts[3:5], amounts[2]], strict=True))
    change = rounded(formula(after)) - rounded(formula(before))
    parts, rest = in_cents(among_factors(formula, before, after), change)
    assert (sum(parts.values()), rest, parts["c"]) == (change, 0, 0)


def test_members_that_moved_against_each_other_are_both_seen():
    totals, moves = {"a": Decimal(100), "b": Decimal(10)}, {"up": {"a": 30, "b": 0}, "down": {"a": -30, "b": 0}}
    effects = among_members(Formula.read("a / b"), totals, totals, moves)
    assert {key: rounded(effect) for key, effect in effects.items()} == {"up": 3, "down": -3}
