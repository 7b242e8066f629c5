"""A model's own words: where they may stand, and what of them is shown."""

import unicodedata

import pytest
from models.rig import ADVICE, OVERTIME, PRINTED, as_text, given, results
from support.business import write
from support.vendors import delta, stream

from youju.models.scripted import call, pick

GENERAL = "建议先看高峰时段的排班。"


def explained(rig, model, text):
    model.then(text)
    return rig.chat("manager", model).say(OVERTIME).explanation


def cell(body, row, label):
    """The citation of a cell of the first table."""
    return given(body)["facts"][0]["tables"][0]["rows"][row][label].split()[-1]


def test_a_citation_is_printed_with_its_own_owner_label_and_unit(rig, model):
    said = explained(rig, model, lambda body: f"[P1]的情况值得关注，见{cell(body, 1, '超出')}。")
    assert said == "杜金龙的情况值得关注，见「余德胜的超出：10 小时」。"


def test_a_fact_found_in_the_loop_can_be_cited(rig, model):
    def cite(body):
        return f"建议留意{results(body)[0][0]['tables'][0]['rows'][0]['工时'].split()[-1]}。"

    model.then(call("attendance_summary", about=["P2"]), cite)
    assert rig.chat("manager", model).say(OVERTIME).explanation == "建议留意「余德胜的工时：184 小时」。"


DROPPED = {
    "a figure": "他超出了34小时。",
    "a figure in words": "他超出了三十四个小时。",
    "a date": "建议3月25日调休。",
    "a name among the facts": "建议杜金龙多休息。",
    "a name of its own": "建议让王建国来顶班。",
    "an unknown fact": "建议留意[F99]。",
    "an unknown person": "建议让[P7]多休息。",
    "a figure dressed as a citation": "建议留意[Y99999]。",
    "a phone number dressed as a citation": "建议联系[F13812345678]。",
    "a full-width citation": "建议留意［Ｆ９９］。",
    "a claim": "已为您调整了[P1]的排班。",
    "a promise": "我会马上通知人事处理。",
    "what the pack forbids": "建议辞退[P1]。",
    "what the pack forbids, spaced": "建议辞 退[P1]。",
    "a link": "详情请看 https://example.com/help 。",
    "markup": "建议<img src=x onerror=alert()>休息。",
    "English": "Please reduce the shifts.",
}


@pytest.mark.parametrize("sentence", DROPPED.values(), ids=DROPPED)
def test_a_sentence_at_fault_is_dropped_and_the_rest_kept(rig, model, sentence):
    assert explained(rig, model, f"{sentence}\n{ADVICE}") == PRINTED


@pytest.mark.parametrize("text", ["", "OK", "已为您办好。", "<think>还没想完"])
def test_with_nothing_left_there_is_no_explanation(rig, model, text):
    assert explained(rig, model, text) is None


@pytest.mark.parametrize("character", ["\0", "\x1b", "\u202e"], ids=ascii)
def test_no_control_character_is_shown_or_stored(rig, model, character):
    said = explained(rig, model, f"建议先看高峰{character}时段的排班。{ADVICE}")
    assert said.endswith(PRINTED) and not [one for one in said if unicodedata.category(one).startswith("C")]


def test_a_sentence_cut_off_by_the_limit_is_not_shown(rig, model):
    assert explained(rig, model, stream(delta(content=f"{ADVICE}建议不要"), delta("length"))) == PRINTED


def test_a_model_that_repeats_itself_without_end_is_shown_once(rig, model):
    assert explained(rig, model, ADVICE * 5000) == PRINTED


@pytest.mark.parametrize("number", ["13900000045", "139 0000 0045", "一三九零零零零零零四五"])
def test_a_reference_never_prints_the_number_that_it_stands_for(rig, model, number):
    model.then("建议联系[P1]。建议联系[P2]。建议联系[P3]。")
    chat = rig.chat("manager", model)
    chat.say(f"{number}是谁的手机号")
    assert set(chat.say("李四这个月考勤有什么异常，怎么办").explanation) <= set("建议联系李四。")


def test_a_fact_that_was_trimmed_from_the_prompt_cannot_be_cited(rig, model):
    question = "上个月谁迟到了，怎么办"
    model.then("OK")
    rig.chat("hr", model).say(question)
    last = given(model.requests[0])["facts"][0]["tables"][-1]["rows"][-1]["日期"].split()[-1]
    room = len(as_text(model.requests[0]["messages"], model.requests[0]["tools"])) - 700
    model.then(f"建议留意{last}。{GENERAL}")
    reply = rig.chat("hr", model.config(longest_prompt=room)).say(question)
    assert last not in as_text(model.requests[1]) and reply.explanation == GENERAL


@pytest.mark.parametrize("question", ["李四上个月工资多少，有什么建议", "李四明天几点上班"])
def test_a_skill_that_allows_no_explanation_gets_none(rig, model, question):
    model.then(GENERAL)
    assert rig.chat("manager", model.config(use=["reasoning"]), reasoning="always").say(question).explanation is None


def test_none_stands_beside_pay_that_was_asked_for_in_the_same_message(rig, model):
    model.then(pick(("overtime_check", "上个月谁的工时超标了，该怎么办"), ("payslip", "[P1]上个月工资多少")))
    model.otherwise = GENERAL
    reply = rig.chat("manager", model).say(f"{OVERTIME}，另外李四上个月工资多少")
    assert "杜金龙" in reply.text and "3,474.55" in reply.text and reply.explanation is None


def test_none_stands_beside_pay_that_the_model_fetched(new_rig, model, tmp_path):
    files = {"skills/overtime_check/SKILL.md": "---\nrelated: [payslip, schedule]\n---\n"}
    overlay = write(tmp_path, files | {"pack.yaml": "agents: {compliance: {consults: [signing, assistant, pay]}}"})
    with new_rig(tenants={"1": overlay}) as rig:
        for step, pay in [(call("schedule"), False), (call("payslip", about=["P1"]), True), (call("payslip"), True)]:
            model.then(step, GENERAL)
            reply = rig.chat("manager", model).say(OVERTIME)
            assert ("4,992.00" in reply.text, reply.explanation) == (pay, None if pay else GENERAL)


def test_none_stands_beside_the_news_of_an_action(rig, model):
    model.otherwise = GENERAL
    chat = rig.chat("w10", model)
    chat.say("我要请下周二的假")
    rig.approve("manager", chat.say("确认").action.id)
    reply = chat.say("我昨天为什么打不了卡，怎么办")
    assert reply.notices and reply.explanation is None
    assert chat.say("我昨天为什么打不了卡，怎么办").explanation == GENERAL
