"""A typed yes counts only when it is unambiguous."""

import pytest
from support.business import GIG, NOW, Chat, open_runtime

from youju.demo.backend import SampleBackend

YES = [
    "确认",
    "确定",
    "好的",
    "嗯嗯好的",
    "可以",
    "是的",
    "OK",
    "确认提交",
    "好的，谢谢",
    "確認",
    "确认了",
    "确认申诉",
    "没问题 提交吧",
]
NOT_YES = [
    *(
        "嗯",
        "哦",
        "好吧",
        "应该可以吧",
        "可以吗",
        "确认？",
        "确认吗",
        "对了",
        "好了",
        "不确定",
        "我确认一下",
        "确认一下工资",
    ),
    *(
        "确认工资",
        "先别确认",
        "好的，不过先等等",
        "确认的话会怎么样",
        "他说可以",
        "谢谢",
        "不好",
        "好像不对",
        "确认，但是再想想",
    ),
]


@pytest.fixture(scope="module")
def acting(new_business, models, tmp_path_factory):
    business = new_business()
    backend = SampleBackend(GIG / "demo", business.engine.url.database, lambda: NOW)
    with (
        backend.serving() as address,
        open_runtime(
            tmp_path_factory.mktemp("home"), business.address, models, backend=address, autonomy="act"
        ) as runtime,
    ):
        yield runtime


def state_after(runtime, answer):
    chat, desk = Chat(runtime, "worker"), runtime.desks["gig"]
    proposal = chat.say("上个月扣的80我不认，我要申诉")
    assert proposal.outcome == "confirm"
    chat.say(answer)
    state = desk.action("worker", proposal.action.id).state
    for action in desk.actions("worker"):
        if "cancel" in action.can:
            desk.cancel("worker", action.id)
    return state


@pytest.mark.parametrize("answer", YES)
def test_a_plain_yes_confirms(acting, answer):
    assert state_after(acting, answer) == "awaiting_approval"


@pytest.mark.parametrize("answer", NOT_YES)
def test_nothing_else_does(acting, answer):
    assert state_after(acting, answer) in ("proposed", "cancelled")


@pytest.mark.parametrize(
    ("answer", "state"),
    [
        *((one, "cancelled") for one in ("算了再想想", "算了我先自己问问", "等下先别", "算了看看我下周排班")),
        *((one, "proposed") for one in ("算了就这样提交吧", "等下先别急", "👍", "你确定？", "啥意思")),
    ],
)
def test_second_thoughts_drop_a_proposal_whatever_follows_them(acting, answer, state):
    assert state_after(acting, answer) == state
