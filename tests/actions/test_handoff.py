"""A person takes a conversation over, and Youju keeps silent until they give it back."""

import pytest
from actions.club import refused
from support.business import Chat, write

NONSENSE = ["阿巴阿巴", "qwer zxcv", "蓝色的风吹过第七个冰箱"]
PAY = "我上个月工资多少"


@pytest.fixture(scope="module")
def installed(new_business, open_gig, tmp_path_factory):
    """The payslip is an `expected` row here."""
    overlay = {
        "pack.yaml": "extends: gig\n",
        "skills/payslip/SKILL.md": "---\ntools:\n  payslip: {expected: true}\n---\n",
    }
    business = new_business()
    with open_gig(business, pack=str(write(tmp_path_factory.mktemp("pack"), overlay))) as (runtime, _):
        yield runtime, business


@pytest.fixture
def desk(installed):
    desk = installed[0].desks["gig"]
    yield desk
    for owner in ("manager", "hr", "executive"):
        for task in desk.tasks(owner).tasks:
            desk.decide(owner, task.id, "reject")


@pytest.fixture
def chat(installed):
    return Chat(installed[0], "worker")


def handoffs(desk, owner="manager"):
    return [task for task in desk.tasks(owner).tasks if task.kind == "handoff"]


def test_the_owner_gets_what_was_said_and_how_the_actions_stand_but_no_answer(chat, desk):
    assert "4,070.00" in chat.say(PAY).text
    chat.say("后天请假")
    chat.say("确认")
    reply = chat.say("转人工")
    (task,) = handoffs(desk)
    assert (reply.outcome, task.action) == ("handed_off", None) and "周明远" in reply.text
    assert PAY in task.summary and "请假：等待审批" in task.summary and "4,070" not in task.summary


def test_youju_only_passes_messages_on_until_the_owner_hands_back(installed, chat, desk):
    chat.say("转人工")
    for words in (PAY, "明天请假", "确认", "转人工"):
        reply = chat.say(words)
        assert (reply.outcome, reply.evidence, reply.action) == ("handed_off", [], None)
    (task,) = handoffs(desk)
    assert "林晓雨：明天请假" in task.summary
    assert "4,070.00" in Chat(installed[0], "worker").say(PAY).text

    desk.reply("manager", task.id, "我来查一下")
    assert "周明远：我来查一下" in chat.say("好").text
    desk.decide("manager", task.id, "approve", "已解释")
    reply = chat.say(PAY)
    assert reply.outcome == "answered" and "已解释" in reply.text
    with refused("task_closed"):
        desk.reply("manager", task.id, "还有一句")


def test_nobody_but_the_owner_speaks_or_hands_back(chat, desk):
    chat.say("转人工")
    (task,) = handoffs(desk)
    for subject in ("worker", "w45", "hr", "manager2", "operator"):
        with refused("task_not_found"):
            desk.reply(subject, task.id, "你好")
        with refused("task_not_found"):
            desk.decide(subject, task.id, "approve")


def test_the_asker_can_leave(chat, desk):
    chat.say("转人工")
    assert (chat.say("取消人工").outcome, handoffs(desk), chat.say(PAY).outcome) == ("cancelled", [], "answered")


def test_three_misses_hand_over_only_when_they_come_in_a_row(chat, desk):
    outcomes = [chat.say(words).outcome for words in [*NONSENSE[:2], PAY, *NONSENSE]]
    assert [outcome == "handed_off" for outcome in outcomes] == [False] * 5 + [True]
    assert NONSENSE[-1] in handoffs(desk)[0].summary


def test_a_missing_expected_row_hands_over(chat, desk):
    reply = chat.say("我2020年1月工资多少")
    assert (reply.outcome, reply.evidence) == ("handed_off", [])
    assert "数据缺失或格式不对" in handoffs(desk)[0].summary


def test_a_misshapen_row_hands_over_and_is_not_shown(installed, desk):
    runtime, business = installed
    business.change("UPDATE payslips SET net_fen = '待定' WHERE worker_id = 45")
    reply = Chat(runtime, "w45").say(PAY)
    assert (reply.outcome, reply.evidence) == ("handed_off", [])
    assert "待定" not in reply.text + handoffs(desk)[0].summary


def test_a_manager_is_not_handed_to_themselves(installed, desk):
    Chat(installed[0], "manager").say("转人工")
    assert (handoffs(desk), len(handoffs(desk, "hr"))) == ([], 1)


def test_with_nobody_to_take_it_youju_says_so_and_goes_on_answering(installed):
    chat = Chat(installed[0], "hr3")
    reply = chat.say("转人工")
    assert reply.outcome != "handed_off" and "没有找到可以接手的人" in reply.text
    assert "handed_off" not in [chat.say(words).outcome for words in NONSENSE]
    assert chat.say("明天谁上班").outcome == "answered"


def test_it_needs_no_backend(business, start):
    assert Chat(start(business), "worker").say("转人工").outcome == "handed_off"
