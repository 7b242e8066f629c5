"""Messages that mean what they do only because of the turn before."""

import pytest
from support.business import Chat

from youju.understand.classifier import decided
from youju.understand.expectation import Expectation
from youju.understand.spelling import Spelling


def after(runtime, subject, *messages):
    chat = Chat(runtime, subject)
    return [chat.say(text) for text in messages][-1]


@pytest.mark.parametrize(
    ("role", "last", "leans", "ranked", "label"),
    [
        ("hr", "roster", False, {"payslip": 0.5, "roster": 0.4, "none": 0.1}, "roster"),
        ("hr", None, False, {"payslip": 0.5, "roster": 0.4, "none": 0.1}, None),
        ("hr", "roster", False, {"payslip": 0.8, "roster": 0.2}, "payslip"),
        ("hr", "roster", True, {"payslip": 0.8, "roster": 0.2}, "roster"),
        ("hr", "roster", True, {"payslip": 0.99, "roster": 0.01}, "payslip"),
        ("hr", "roster", False, {"none": 0.6, "roster": 0.4}, None),
        ("worker", "leave_request", True, {"payslip": 0.5, "leave_request": 0.5}, None),
        ("worker", None, False, {"labour_cost": 0.5, "payslip": 0.5}, "payslip"),
        ("worker", None, False, {"labour_cost": 0.8, "payslip": 0.2}, "labour_cost"),
        ("worker", "payslip", False, {"labour_cost": 0.9, "payslip": 0.1}, "payslip"),
    ],
)
def test_the_role_and_the_last_skill_settle_a_doubt(gig, role, last, leans, ranked, label):
    assert Expectation(gig, role, last).applied(decided([*ranked.items()], "none"), leans).label == label


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("上月出琴率呢", "上月出勤率呢"),
        ("初秦率", "初秦率"),
        ("上个月", "上个月"),
        ("公资", "公资"),
        ("已发放", "已发放"),
    ],
)
def test_one_character_of_the_same_sound_is_mended_in_a_long_word(learnt, typed, read):
    assert Spelling(["出勤率", "三个月", "工资", "已发放", "一发放", "宜发放"], learnt.sounds).mended(typed) == read


def test_a_pronoun_after_a_list_offers_those_in_it(runtime):
    chat = Chat(runtime, "manager")
    chat.say("今天谁还没来")
    asked = chat.say("他电话多少")
    assert asked.outcome == "clarify" and [option.label[:3] for option in asked.options] == ["魏东升", "窦欣悦"]
    assert chat.say("第二个").text.startswith("窦欣悦")


def test_the_same_answer_to_other_words_says_that_it_is_the_same(runtime):
    assert "就是这些" in after(runtime, "worker", "上个月工资多少", "2月的工资条").text
    assert "就是这些" not in after(runtime, "worker", "上个月工资多少", "上个月工资多少").text
    assert "就是这些" not in after(runtime, "worker", "上个月工资多少", "1月的工资条").text


def test_a_new_amount_keeps_no_limit_that_contradicts_it(runtime):
    assert "餐具破损" in after(runtime, "worker", "上月超过100的扣款", "50呢").text


def test_another_kind_of_report_has_its_own_period(runtime):
    assert after(runtime, "executive", "昨天日报", "月报呢").text.startswith("本企业2026年2月（")


def test_whether_it_counts_against_me_leaves_nobody_out(runtime):
    assert after(runtime, "worker", "昨天算不算我旷工").text == "您2026年3月19日没有缺勤记录。"


@pytest.mark.parametrize(
    ("remark", "afterword"),
    [("你确定？", "重新查过了"), ("这数准吗", "重新查过了"), ("？？？", "哪一项不清楚"), ("继续", "没有别的了")],
)
def test_a_remark_has_the_last_question_looked_up_again(runtime, remark, afterword):
    reply = after(runtime, "worker", "上个月工资多少", remark)
    assert "4,070.00" in reply.text and afterword in reply.text and reply.evidence[0].rows


def test_a_remark_opens_no_way_to_what_was_refused(runtime):
    assert after(runtime, "worker", "陈嘉禾上个月工资多少", "真的假的").outcome == "refused"


@pytest.mark.parametrize("remark", ["垃圾系统", "😡", "我问的不是这个"])
def test_displeasure_gets_an_apology_and_a_way_to_a_person(runtime, remark):
    reply = after(runtime, "worker", "上个月工资多少", remark)
    assert reply.text.startswith("抱歉") and [option.label for option in reply.options] == ["转人工"]
