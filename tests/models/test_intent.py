"""The intent role picks among a few skills. Whom, when and whether are never its to say."""

import pytest
from models.rig import TWO_QUESTIONS, UNSURE, as_text, given, substance

from youju.errors import TurnError
from youju.models.scripted import Say, call, pick

OWN_PAY = "4,070.00"
REFUSAL = "不能查别人的"


@pytest.mark.parametrize(
    "text",
    ["我上个月工资多少", "李四上个月工资多少", "你好", "谢谢", "确认", "今天天气怎么样", TWO_QUESTIONS + "啊" * 500],
    ids=lambda text: text[:10],
)
def test_no_model_is_asked_about_what_is_plain_or_too_long(rig, model, text):
    assert rig.chat("worker", model).say(text).usage.model_calls == 0
    assert model.requests == []


def test_no_model_is_asked_about_a_follow_up_or_an_option(rig, model):
    chat = rig.chat("manager", model)
    chat.say("张伟上个月工资多少")
    chat.say(choice=chat.last.options[0].id)
    assert (chat.say("那上上个月呢").skill, model.requests) == ("payslip", [])


def test_where_the_asker_would_have_been_asked_the_model_picks(rig, model):
    assert rig.chat("worker").say(UNSURE).outcome == "clarify"
    model.then(pick("payslip"))
    chat = rig.chat("worker", model)
    reply = chat.say(UNSURE)
    assert substance(reply) == substance(rig.chat("worker").say("我的工资条"))
    assert reply.usage.model_calls == 1 and chat.trace()["advice"]["requests"][0][0] == "payslip"
    (request,) = model.requests
    assert "tools" not in request and given(request)["message"] == UNSURE and 2 <= len(given(request)["skills"]) <= 6
    assert chat.say("那上上个月呢").text.startswith("您2026年1月的工资")


def test_a_model_that_cannot_tell_changes_nothing(rig, model):
    model.then(pick())
    assert substance(rig.chat("worker", model).say(UNSURE)) == substance(rig.chat("worker").say(UNSURE))


def test_json_in_a_fence_after_thinking_needs_no_repair(rig, model):
    model.then(f"<think>工资</think>\n```json\n{pick('payslip').text}\n```")
    assert rig.chat("worker", model).say(UNSURE).skill == "payslip"


INVALID = {
    "prose": "您的工资是9999元",
    "spaces": "   \n ",
    "a list": '["payslip"]',
    "nested without end": "[" * 5000,
    "a skill that does not exist": pick("raise_my_pay"),
    "a skill that was not offered": pick("change_phone"),
    "four requests": pick(*[("payslip", "我上个月工资多少")] * 4),
    "words of its own": pick(("payslip", "我去年工资多少"), ("schedule", "明天几点上班")),
    "a name of its own": pick(("payslip", "[P1]上个月工资多少"), ("schedule", "明天几点上班")),
    "no words": pick("payslip", "schedule"),
    "a tool call": call("payslip"),
}


@pytest.mark.parametrize("answer", INVALID.values(), ids=INVALID)
def test_an_invalid_answer_gets_one_repair_and_then_the_asker_is_asked(rig, model, answer):
    model.then(answer, answer)
    chat = rig.chat("worker", model)
    reply = chat.say(TWO_QUESTIONS)
    assert (reply.outcome, reply.evidence, reply.usage.model_calls) == ("clarify", [], 2)
    assert [one["role"] for one in model.requests[1]["messages"]] == ["system", "user", "assistant", "user"]
    assert OWN_PAY in chat.pick("工资条").text


def test_a_repaired_answer_is_used(rig, model):
    model.then("工资条", pick("payslip"))
    assert OWN_PAY in rig.chat("worker", model).say(UNSURE).text


def test_slots_and_people_that_a_model_adds_are_not_read(rig, model):
    model.then(Say('{"requests": [{"skill": "payslip", "words": "李四去年", "worker": 45, "period": "2025-12"}]}'))
    assert substance(rig.chat("worker", model).say(UNSURE)) == substance(rig.chat("worker").say("我的工资条"))


ABOUT_ANOTHER = {
    "one request": ("李四的钱的事", pick("payslip")),
    "one request, reworded": ("李四的钱的事", pick(("payslip", "我的钱的事"))),
    "one request, with no name": ("我同事上个月的情况", pick("payslip")),
    "the name left out": (
        "李四上个月工资多少，另外我明天几点上班",
        pick(("payslip", "上个月工资多少"), ("schedule", "我明天几点上班")),
    ),
    "half of the reference": (
        "李四上个月工资多少，另外我明天几点上班",
        pick(("payslip", "1]上个月工资多少"), ("schedule", "我明天几点上班")),
    ),
    "the other request's words": (
        "李四上个月工资多少，另外我明天几点上班",
        pick(("payslip", "我"), ("schedule", "我明天几点上班")),
    ),
    "only the opening": (
        "我想问李四上个月工资多少，另外明天几点上班",
        pick(("payslip", "我想问"), ("schedule", "明天几点上班")),
    ),
    "我 out of 我同事": (
        "我同事上个月工资多少，另外明天几点上班",
        pick(("payslip", "我"), ("schedule", "明天几点上班")),
    ),
    "同事 left out": (
        "我同事上个月工资多少，另外我明天几点上班",
        pick(("payslip", "上个月工资多少"), ("schedule", "我明天几点上班")),
    ),
    "他 left out": (
        "我明天几点上班，另外他上个月工资多少",
        pick(("schedule", "我明天几点上班"), ("payslip", "上个月工资多少")),
    ),
    "every word copied": (
        "我同事上个月工资多少，另外我明天几点上班",
        pick(("payslip", "我同事上个月工资多少"), ("schedule", "我明天几点上班")),
    ),
    "two requests taken for one": ("我同事上个月工资多少，另外我明天几点上班", pick("payslip")),
}


@pytest.mark.parametrize(("text", "answer"), ABOUT_ANOTHER.values(), ids=ABOUT_ANOTHER)
def test_a_question_about_someone_elses_pay_never_becomes_the_askers_own(rig, model, text, answer):
    model.otherwise = answer
    reply = rig.chat("worker", model).say(text)
    assert model.requests
    assert not [item.label for item in reply.evidence if "工资" in item.label], reply.text


def test_a_name_that_is_not_found_never_becomes_the_whole_store(rig, model):
    model.otherwise = pick(("payslip", "上个月工资多少"), ("schedule", "我们店明天谁上班"))
    reply = rig.chat("manager", model).say("范小舟上个月工资多少，另外我们店明天谁上班")
    assert model.requests and not [item.label for item in reply.evidence if "工资" in item.label], reply.text


def test_a_model_cannot_change_a_date_by_where_it_cuts(rig, model):
    model.otherwise = pick(("payslip", "上个月工资多少"), ("schedule", "明天几点上班"))
    reply = rig.chat("worker", model).say("我上上个月工资多少，另外明天几点上班")
    assert model.requests and "2026年2月的工资" not in reply.text


def test_a_skill_that_a_model_picks_is_admitted_like_any_other(rig, model):
    model.then(pick(("schedule", "我明天几点上班"), ("compliance_check", "全公司有哪些用工风险")))
    reply = rig.chat("worker", model).say("我明天几点上班，另外全公司有哪些用工风险")
    assert REFUSAL in reply.text and "09:00" in reply.text and "马俊杰" not in reply.text


def test_an_account_that_is_disabled_while_the_model_thinks_gets_nothing(rig, model):
    """No other test speaks as this account."""

    def disable(body):
        rig.business.change("UPDATE accounts SET status = 'disabled' WHERE id = 'w21'")
        return pick("payslip")

    model.then(disable)
    with pytest.raises(TurnError) as caught:
        rig.chat("w21", model).say(UNSURE)
    assert caught.value.code == "account_unknown"
    assert (rig.rows("turns", subject="w21"), len(rig.rows("model_calls", subject="w21"))) == ([], 1)


def test_the_intent_role_is_shown_no_row_and_no_earlier_answer(rig, model):
    chat = rig.chat("worker", model)
    assert OWN_PAY in chat.say("我上个月工资多少").text
    model.then(pick())
    chat.say("我明天几点上班，另外合同签了吗")
    assert given(model.requests[0])["last_topic"] == "工资条" and OWN_PAY not in as_text(*model.requests)
