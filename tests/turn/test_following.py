"""Messages that mean what they do only because of the turn before."""

import pytest
from support.business import Chat

from youju.understand.classifier import decided
from youju.understand.expectation import Expectation
from youju.understand.narrowing import narrowed_to
from youju.understand.spelling import Spelling
from youju.understand.vernacular import in_standard_words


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


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("上上个月嘞", "上上个月呢"),
        ("好嘞", "好嘞"),
        ("扣了几多", "扣了多少"),
        ("扣了好多钱", "扣了好多钱"),
        ("要好多钱", "要多少钱"),
        ("等了好久才到", "等了好久才到"),
        ("头一个", "第一个"),
        ("头一个月", "头一个月"),
    ],
)
def test_regional_words_are_read_as_standard_ones(typed, read):
    assert in_standard_words(typed) == read


def test_a_regional_particle_continues_the_last_question(runtime):
    assert after(runtime, "worker", "上个月提成多少", "上上个月嘞").text.startswith("您2026年1月提成")


def test_a_question_is_less_likely_to_be_an_action(gig):
    torn = decided([("punch_correction", 0.6), ("punch_diagnosis", 0.4)], "none")
    expected = Expectation(gig, "worker", None)
    assert [expected.applied(torn, False, asks).label for asks in (False, True)] == [None, "punch_diagnosis"]


def test_the_skills_that_were_just_offered_are_likelier(gig):
    torn = decided([("payslip", 0.6), ("roster", 0.4)], "none")
    assert [Expectation(gig, "hr", None, offered).applied(torn, False).label for offered in ((), ("payslip",))] == [
        None,
        "payslip",
    ]


@pytest.mark.parametrize(
    ("text", "condition"),
    [
        ("只要金卡的", "金卡"),
        ("那按件数排一下", "按件数"),
        ("放宽到30天呢", "30天"),
        ("三楼以上", "三楼以上"),
        ("扣款明细", None),
        ("按键失灵", None),
        ("按时发吗", None),
        ("只要钱吗", None),
    ],
)
def test_a_message_that_only_sets_a_condition(text, condition):
    assert narrowed_to(text) == condition


def test_a_condition_that_the_skill_cannot_apply_is_reported(runtime):
    reply = after(runtime, "manager", "在职名单", "只要戴眼镜的")
    assert reply.skill == "roster" and "没能按「戴眼镜」筛选" in reply.text


def test_a_follow_up_to_a_refused_question_is_refused_for_the_same_reason(runtime):
    reply = after(runtime, "worker", "上个月的结算批次", "这个月的呢")
    assert (reply.outcome, reply.skill) == ("refused", "settlement_batches")


def test_a_pronoun_is_whoever_was_named_last_even_in_a_message_that_got_no_answer(runtime):
    chat = Chat(runtime, "manager")
    chat.say("黄子轩昨天怎么打不上卡")
    assert chat.say("胡志鹏会做饭吗").outcome == "unsupported"
    assert chat.say("他账号还能登吗").text.startswith("胡志鹏")


def test_what_the_assistant_is_called_names_nobody(runtime):
    assert "4,070.00" in after(runtime, "worker", "小姑娘帮我看看上个月工资").text
    assert after(runtime, "worker", "小妹上个月工资多少").outcome == "refused"


def test_a_masked_number_is_revealed_by_asking_in_words(runtime):
    assert "13900000035" in after(runtime, "manager", "魏东升电话", "别打星号啊").text


def test_a_call_before_a_question_is_no_request_of_its_own(runtime):
    reply = after(runtime, "manager", "人呢 今天还有哪个没来")
    assert (reply.outcome, reply.skill) == ("answered", "attendance_exceptions")
