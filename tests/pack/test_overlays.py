"""An overlay changes part of a pack for one customer or one tenant."""

import re

import pytest
from support.business import Chat, write
from support.sweep import reader_for

from youju.errors import SetupError
from youju.pack.loader import load_pack

MAPPING = """
objects:
  payslip:
    table: salary
    fields:
      net: {column: ROUND(net_yuan * 100)}
      worker_id: {type: id, column: staff_no}
  certificate:
    table: null
    select: SELECT * FROM certificates WHERE kind <> 'health'
"""


def test_a_customers_own_tables_are_mapped(engine, new_business, start, runtime, tmp_path):
    business = new_business(engine)
    business.change(
        "ALTER TABLE payslips RENAME TO salary",
        "ALTER TABLE salary RENAME COLUMN worker_id TO staff_no",
        "ALTER TABLE salary ADD COLUMN net_yuan DECIMAL(12, 2)",
        "UPDATE salary SET net_yuan = net_fen / 100.0, net_fen = 0",
    )
    pack = write(tmp_path / "pack", {"pack.yaml": "extends: gig", "ontology.yaml": MAPPING})
    mapped = start(business, pack=str(pack))
    for subject, text in [
        ("worker", "我上个月工资怎么变少了"),
        ("worker", "我上个月的扣款"),
        ("hr", "上个月所有人的工资条"),
    ]:
        assert Chat(mapped, subject).say(text).text == Chat(runtime, subject).say(text).text
    assert "没有查到" in Chat(mapped, "worker").say("我的健康证什么时候到期").text


def test_one_tenants_overlay_is_not_anothers(business, start, tmp_path):
    files = {
        "skills/overtime_check/SKILL.md": "---\nslots: {ceiling: {default: 100}}\n---",
        "terms.yaml": "aliases: {store: {旗舰店: 虹桥店, 总店: 西湖店}}",
        "phrases.yaml": "thanks: 应该的。",
    }
    runtime = start(business, tenants={"2": write(tmp_path / "second", files)})
    assert "100 小时" in Chat(runtime, "hr2").say("上个月谁的工时超标了").text
    assert "174 小时" in Chat(runtime, "hr").say("上个月谁的工时超标了").text
    assert Chat(runtime, "hr2").say("旗舰店有多少人").text.startswith("虹桥店")
    assert Chat(runtime, "hr2").say("总店有多少人").outcome == "clarify"
    assert Chat(runtime, "worker2").say("谢谢").text == "应该的。"
    with runtime.store.engine.connect() as store:
        bundles = dict(store.exec_driver_sql("SELECT tenant, hash FROM turns JOIN bundles ON hash = bundle").all())
    assert bundles["1"] != bundles["2"]


def test_a_tenant_cannot_widen_its_own_scope(business, start, tmp_path):
    overlay = write(tmp_path / "greedy", {"pack.yaml": "roles: {hr: {scope: [enterprise]}}"})
    with pytest.raises(SetupError, match="cannot change"):
        start(business, tenants={"2": overlay})


def test_a_fault_in_an_overlay_is_reported_in_the_overlay(tmp_path):
    pack = write(tmp_path, {"pack.yaml": "extends: gig", "ontology.yaml": "objects:\n  punch:\n    tabel: x"})
    with pytest.raises(SetupError, match=rf"^{tmp_path}/ontology.yaml:3: unknown key `tabel`$"):
        load_pack(pack)


def test_packs_that_extend_each_other_are_refused(tmp_path):
    write(tmp_path, {"a/pack.yaml": "extends: ../b", "b/pack.yaml": "extends: ../a"})
    with pytest.raises(SetupError, match="circle"):
        load_pack(tmp_path / "a")


@pytest.mark.parametrize("shared", ["false", "true"])
def test_a_tenant_cannot_unhook_an_object_from_its_tenant(business, start, tmp_path, shared):
    rules = f"objects: {{job_post: {{shared: {shared}, owner: {{enterprise: null}}, access: {{hr: {{scope: []}}}}}}}}"
    with pytest.raises(SetupError):
        start(business, tenants={"2": write(tmp_path / "greedy", {"ontology.yaml": rules})})


def test_an_overlay_for_no_tenant_is_an_error(business, start, tmp_path):
    with pytest.raises(SetupError, match="no tenant `02`"):
        start(business, tenants={"02": write(tmp_path / "typo", {"phrases.yaml": "thanks: 好。"})})


def test_a_tighter_rule_reaches_owned_rows_lookups_and_stored_turns(business, start, tmp_path):
    chat = Chat(start(business), "hr")
    contracts, shifts = chat.say("梁国栋的合同"), Chat(start(business), "hr").say("明天的排班")
    rules = """objects:
      worker:
        access: {hr: {scope: [enterprise, company], where: status <> 'left'}}
        fields: {phone: {roles: [worker, hr]}}"""
    tighter = start(business, pack=str(write(tmp_path / "pack", {"pack.yaml": "extends: gig", "ontology.yaml": rules})))

    app = tighter.apps["gig"]
    assert app.conversation("hr", contracts.conversation).turns == []
    assert app.stored_turn("hr", shifts.turn).reply == shifts
    with reader_for(tighter, "hr") as reader:
        assert (
            reader.run(app.office.bundle.queries["contract_status"].tools["contracts"], about={"worker": 14}).rows == []
        )
    profile = Chat(tighter, "manager").say("李四的档案")
    assert profile.outcome == "answered" and "139" not in repr(profile.evidence)


def test_a_reveal_is_of_one_column_of_one_row(business, start, tmp_path):
    colleagues = """---
tools:
  colleagues:
    label: 同事
    when: {worker: true}
    sql: SELECT name, phone FROM worker WHERE store_id IN (SELECT store_id FROM worker w WHERE about(w)) ORDER BY id
    each: "{{ name }} {{ phone }}"
---"""
    pack = write(tmp_path / "pack", {"pack.yaml": "extends: gig", "skills/worker_profile/SKILL.md": colleagues})
    chat = Chat(start(business, pack=str(pack)), "manager")
    chat.say("李四的档案")
    assert re.findall(r"139\d{8}", chat.pick("完整手机号").text) == ["13900000045"]
