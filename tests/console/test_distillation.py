"""A repeated unanswered question becomes a skill, passes the gate, goes out at 5% and is then answered."""

import pytest
from distillation.quarter import ABOUT_SEATS, Quarter
from playwright.sync_api import expect
from support.console import PHONE, Site, listening

from youju.server.app import create_app


@pytest.fixture
def quarter(tmp_path, models):
    with Quarter(tmp_path, models) as quarter:
        app = create_app(quarter.runtime)
        quarter.site = Site(quarter.runtime, app, quarter.enter_context(listening(app)))
        yield quarter


def test_a_repeated_question_becomes_a_skill_that_answers_in_its_share(quarter, visit):
    def open_as(subject, path, **device):
        return visit(quarter.site.url + path, list(quarter.site.client(subject).cookies.items()), **device)

    def in_the_share(subject, wanted):
        greetings = (quarter.ask(subject, "你好") for _ in range(1000))
        return next(one for one in greetings if trial.takes(one.conversation) == wanted)

    quarter.miss(ABOUT_SEATS)
    page = open_as("head", "/console/distillation", **PHONE)
    page.get_by_role("button", name="开始整理").click()
    page.get_by_role("link", name="预约的座位").click()
    expect(page.locator("main")).to_contain_text("{人}预约的座位是哪个")
    expect(page.locator("main")).not_to_contain_text("李四")
    expect(page.get_by_label("要查的对象")).to_have_value("seat")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
    page.get_by_label("开头").fill("{who}{period}订了 {count} 个座位：")
    page.get_by_role("button", name="提交检查").click()
    expect(page.locator("#release")).to_contain_text("检查中")
    quarter.runtime.catch_up()
    expect(page.locator("#release")).to_contain_text("门禁已经通过")

    approver = open_as("deputy", page.get_by_role("link", name="查看发布").get_attribute("href"))
    approver.get_by_role("button", name="批准并试用").click()
    expect(approver.locator("#step h2")).to_have_text("正在 5% 的对话里试用")
    quarter.runtime.catch_up()
    (trial,), question = quarter.office.lineup.trials, "我预约的座位是哪个"

    reply = quarter.ask("reader", question, in_the_share("reader", True))
    assert reply.text == "您订了 1 个座位：\n· 姓名 张三、阅览室 南阅览室、日期 2026年3月21日"
    assert quarter.ask("reader", question, in_the_share("reader", False)).skill is None
    assert quarter.ask("reader2", question, in_the_share("reader2", True)).skill is None
    everyone = quarter.ask("librarian", "看下预约的座位", in_the_share("librarian", True)).text
    assert "北阅览室" in everyone and "别馆" not in everyone

    page.reload()
    expect(page.locator("#release .stat").first).to_contain_text("5 / 5")
    assert "座位" not in quarter.site.client("head2").get("/console/distillation?state=drafted").text
