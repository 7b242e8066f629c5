"""Each of the seven checks can refuse on its own, and leaves its reason in the trace."""

import pytest
from support.business import Chat, open_runtime, write

OVERLAY = {
    "pack.yaml": "extends: gig\nroles: {executive: {capabilities: [query]}, hr: {domains: [people, money]}}",
    "ontology.yaml": "objects: {insurance: {absent: true, table: no_such_table}}",
    "skills/payday/SKILL.md": "---\nenabled: false\n---",
}


@pytest.fixture(scope="module")
def overlaid(sample_file, models, tmp_path_factory):
    folder = tmp_path_factory.mktemp("admission")
    with open_runtime(folder, f"sqlite:///{sample_file}", models, pack=str(write(folder / "pack", OVERLAY))) as runtime:
        yield runtime


@pytest.mark.parametrize(
    ("subject", "text", "check", "outcome", "reason"),
    [
        ("hr", "明天的排班", "domain", "refused", "no domain `work`"),
        ("executive", "李四为什么登录不了", "capability", "refused", "no capability `diagnose`"),
        ("hr", "李四的结算批次", "entity_type", "refused", "about a `worker`"),
        ("manager", "上个月的结算批次", "scope", "refused", "denied to `store_manager`"),
        ("manager-no-scope", "明天的排班", "scope", "refused", "holds no `store`"),
        ("worker", "李四的排班", "scope", "refused", "someone other than the asker"),
        ("worker", "工资哪天发", "enabled", "unsupported", "turned off"),
        ("worker", "我有保险吗", "tools", "unsupported", "this customer lacks"),
        ("worker", "我要请假", "risk", "refused", "no backend"),
    ],
)
def test_one_check_refuses(overlaid, subject, text, check, outcome, reason):
    chat = Chat(overlaid, subject)
    reply = chat.say(text)
    assert (reply.outcome, reply.evidence) == (outcome, [])
    (failed,) = [entry for entry in chat.trace()["checks"] if not entry["passed"]]
    assert failed["name"] == check and reason in failed["reason"]


def test_an_absent_object_turns_off_only_the_skills_that_need_it(overlaid):
    chat = Chat(overlaid, "worker")
    assert chat.say("我上个月工资多少").outcome == "answered"
    names = [entry["name"] for entry in chat.trace()["checks"] if entry["passed"]]
    assert names == ["domain", "capability", "entity_type", "scope", "enabled", "tools", "risk"]
    assert chat.say("我的合同签了吗").outcome == "answered"
    assert chat.say("我为什么打不了卡").outcome == "answered"
