"""Ways round the routing table and the chains, and messages that only look like memory's."""

import json
from contextlib import closing

import pytest
from support.servers import engine_for

from youju.flows import StepAside
from youju.models.scripted import ScriptedModel
from youju.pack.faults import PackError
from youju.pack.format.memory import Topic
from youju.pack.loader import load_pack
from youju.pack.source import STARTER
from youju.turn.message import Message
from youju.understand.remembering import Remembering, read_remembering

TO_FINES = [{"words": ["红楼梦"], "agent": "fines", "otherwise": "waive_fine"}]
TWO = "张三为什么不能续借？另外李四借了哪些书 有红楼梦吗"
SPAN = {"memory.yaml": "personal: {span: {label: 常看的时间, agents: [desk, rules], said_as: ['我只看(.+)']}}"}
METRICS = """
dimensions: {borrower: {label: 读者, key: reader_id, name: reader_name}}
metrics:
  fines: {label: 罚款, meaning: 合计, version: 1, owner: head, source: loan, formula: SUM(fine), window: "due_on IN :period"}
  renewed: {label: 续借, meaning: 合计, version: 1, owner: head, source: loan, formula: SUM(renewals), window: "due_on IN :period"}
diagnoses: {fines: {watch: [renewed]}}
"""  # noqa: E501
FIGURES = """---
title: 罚款统计
domain: lending
capability: analytics
unattended: true
slots: {period: {type: period, default: 本月}}
tools: {total: {label: 合计, measure: {metrics: fines, %s}}}
---
"""


def with_figures(measure):
    return {"metrics.yaml": METRICS, "skills/figures/SKILL.md": FIGURES % measure}


def test_a_priority_word_holds_for_its_part_of_a_message(talk):
    reply = talk(priority=TO_FINES).say(TWO)
    assert (reply.agent, reply.skill) == ("fines", "waive_fine") and "张三不能续借" in reply.text


def test_a_model_cannot_advise_past_a_priority_word(talk):
    def first_skill(body):
        return json.dumps({"requests": [{"skill": next(iter(json.loads(body["messages"][1]["content"])["skills"]))}]})

    with ScriptedModel(first_skill) as model:
        reply = talk(with_models=[model.config()], reasoning="never", priority=TO_FINES).say(TWO)
    assert model.requests and reply.agent == "fines"


def test_a_follow_up_stays_with_the_agent_that_a_priority_word_chose(talk):
    chat = talk(priority=[{"words": ["借了"], "agent": "rules"}], pages={"shelf": "desk"})
    assert chat.say("李四借了哪些书", page="shelf").agent == "rules"
    reply = chat.say("那张三呢", page="shelf")
    assert (reply.agent, reply.handover) == ("rules", None) and "红楼梦" in reply.text


def test_me_is_neither_the_pages_record_nor_the_one_handed_over(talk, tmp_path):
    engine = engine_for(f"sqlite:///{tmp_path}/library.db")
    with engine.begin() as database:
        database.exec_driver_sql("UPDATE accounts SET reader_id = 1 WHERE id = 'librarian'")
    chat = talk(
        pages={"reader": {"agent": "desk", "about": "reader"}},
        handovers=[{"from": "desk", "to": "rules", "carries": "reader"}],
    )
    assert "红楼梦" in chat.say("我借了哪些书", page="reader", reader=2).text
    chat.say("李四借了哪些书")
    assert "您不能续借" in chat.say("我为什么不能续借").text


@pytest.mark.parametrize("engine", ["sqlite", "postgresql"])
def test_a_pages_key_of_the_wrong_type_is_a_record_that_is_not_found(talk, engine, request):
    options = {}
    if engine != "sqlite":
        options["database"] = request.getfixturevalue(engine).new_database()
        with engine_for(options["database"]).begin() as database:
            database.exec_driver_sql((STARTER / "demo" / "schema.sql").read_text())
    chat = talk(pages={"reader": {"agent": "desk", "about": "reader"}}, **options)
    for key in ("2", 2):
        assert "西游记" in chat.say("借了哪些书", page="reader", reader=key).text
    for key in ("2abc", "", "2\0", 10**30, 2.5, [2]):
        chat.last = None
        reply = chat.say("借了哪些书", page="reader", reader=key)
        assert (reply.outcome, reply.evidence) == ("clarify", [])


def test_a_chain_checks_everyone_who_is_named(talk):
    overdue = {"skill": "loans", "ask": "2026年3月10号", "expect": "none", "otherwise": "请先还《{{ title }}》。"}
    chat = talk(chains={"renewal_diagnosis": [overdue]})
    for names in ("张三和李四", "李四和张三"):
        assert "请先还《西游记》" in chat.say(f"{names}为什么不能续借").text


def test_a_consultation_shows_no_value_but_the_one_that_is_said(talk):
    link = {"skill": "renewal_diagnosis", "say": "《{{ title }}》不能续借。"}
    reply = talk(agents={"desk": {"consults": ["rules"]}}, chains={"loans": [link]}).say("张三和李四借了哪些书")
    assert [item.rows for item in reply.evidence if item.tool != "loans"] == [[{"title": "红楼梦"}]]


def test_memory_does_not_narrow_what_a_chain_checks(talk):
    files = SPAN | {"skills/loans/SKILL.md": "---\nslots: {period: {remembered: span}}\n---"}
    chat = talk(files=files, chains={"waive_fine": [{"skill": "loans", "expect": "none", "otherwise": "先还书。"}]})
    chat.say("记住常看的时间是2020年")
    assert chat.say("申请减免李四的罚款，因为他住院了").outcome == "refused"


def test_a_model_is_not_offered_a_skill_without_its_chain(talk):
    with ScriptedModel("OK") as model:
        team = {"agents": {"desk": {"consults": ["rules"]}}, "chains": {"renewal_diagnosis": [{"skill": "loans"}]}}
        talk(with_models=[model.config()], reasoning="always", **team).say("李四借了哪些书")
    assert len(model.requests[0]["tools"]) == 2  # `loans`, and asking back


def test_a_chain_runs_before_a_skill_that_has_no_tools(talk):
    chat = talk(chains={"my_tasks": [{"skill": "loans", "expect": "none", "otherwise": "先催还。"}]})
    assert "先催还" in chat.say("我的待办").text


def test_a_chain_that_reads_metrics_steps_aside(talk):
    chat = talk(files=with_figures(""), chains={"loans": [{"skill": "figures"}]})
    with closing(chat.app.conduct("librarian", Message("李四借了哪些书"))) as flow:
        assert isinstance(next(flow, None), StepAside)


@pytest.mark.parametrize(
    ("measure", "field"), [("by: borrower", "reader.name"), ("against: previous, diagnose: true", "loan.renewals")]
)
def test_what_an_agent_never_reads_is_in_no_dimension_and_no_diagnosis(overlay, measure, field):
    agents = {"counter": {"label": "统计", "skills": ["figures"], "never_reads": [field]}}
    with pytest.raises(PackError, match=f"`figures`, which reads `{field}`"):
        load_pack(overlay(agents, with_figures(measure)))


def test_a_priority_word_needs_an_agent_with_a_skill(overlay):
    with pytest.raises(PackError, match="`duty` has no skill"):
        load_pack(overlay(priority=[{"words": ["投诉"], "agent": "duty"}]))


def test_an_open_question_keeps_its_answer_and_its_options(talk):
    chat = talk(files=SPAN)
    assert chat.say("申请减免李四的罚款").outcome == "clarify"
    assert "理由：我只看了一天" in chat.say("我只看了一天").text
    assert [one.label for one in chat.say("你记得我什么").options] == ["确认", "取消"]
    assert chat.say("确认").outcome == "submitted"


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("忘了我的尺码", None),
        ("忘记尺码了", None),
        ("你忘记我的尺码了", None),
        ("记住了，谢谢", None),
        ("记住密码的功能用不了", None),
        ("你知道我哪些天有课", None),
        ("你记得我什么时候来", None),
        ("忘了我的尺码吧", Remembering("erase", "size")),
        ("请忘记我的尺码", Remembering("erase", "size")),
        ("把我的尺码忘了", Remembering("erase", "size")),
        ("记住，明天有雨", Remembering("keep")),
        ("你记得我什么呀", Remembering("show")),
    ],
)
def test_what_only_mentions_remembering(text, meant):
    assert read_remembering(text, {"size": Topic(label="尺码", agents=["guide"])}) == meant
