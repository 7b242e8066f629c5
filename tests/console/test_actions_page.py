"""Actions and hand-offs in a browser. The site is shared, so each test asks for leave on a day of its own."""

import itertools
from contextlib import suppress
from datetime import timedelta

import pytest
from console.chat_page import ask, last_answer, press, scrolling_sideways, tab_to
from playwright.sync_api import TimeoutError as NoRequest
from playwright.sync_api import expect
from support.business import NOW
from support.console import MARKUP, PHONE

DAYS = (NOW.date() + timedelta(days=ahead) for ahead in itertools.count(40, 2))


def card_in(place, state):
    card = place.locator(".action")
    expect(card).to_have_attribute("data-state", state)
    return card


def propose_leave(page):
    """Gives the words that tell this request from the others."""
    day = next(DAYS)
    words = f"{day.year}年{day.month}月{day.day}日"
    card_in(ask(page, f"我要在{words}请假"), "proposed")
    return words


def request_leave(page):
    words = propose_leave(page)
    press(last_answer(page), "确认")
    card_in(last_answer(page), "awaiting_approval")
    return words


@pytest.fixture
def decide(site):
    def decide(words, decision, note=""):
        (task,) = (task for task in site.desk.tasks("manager").tasks if words in task.summary)
        site.desk.decide("manager", task.id, decision, note)

    return decide


def set_hidden(page, hidden):
    page.evaluate(
        """value => {
            Object.defineProperty(document, "hidden", {value, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def look_again(page):
    """Coming back to a tab spares the wait for the next poll."""
    set_hidden(page, False)
    return page


def test_request_approve_receipt_by_keyboard_alone(page, browse):
    day = next(DAYS)
    words = f"{day.year}年{day.month}月{day.day}日"
    tab_to(page, page.locator("#message")).type(f"我要在{words}请假\n")
    tab_to(page, page.get_by_role("button", name="确认")).press("Enter")
    card = card_in(last_answer(page), "awaiting_approval")
    expect(card).to_contain_text("等周明远处理")
    expect(card.locator(".steps li")).to_have_text(["店长审批等待中", "登记请假未开始"])
    expect(card.locator(".receipt")).to_have_count(0)

    manager = browse("manager")
    tab_to(manager, manager.get_by_role("link", name="待办")).press("Enter")
    tab_to(manager, manager.locator(".task", has_text=words)).press("Enter")
    manager.wait_for_url("**/tasks/*")
    tab_to(manager, manager.get_by_label("备注")).type("去吧\n")  # Enter in a field decides nothing
    tab_to(manager, manager.get_by_role("button", name="同意")).press("Enter")
    expect(manager.locator("#flash")).to_contain_text("已同意")

    card = card_in(look_again(page).locator(".notice"), "done")
    receipt = card.locator(".receipt").text_content()
    tab_to(page, card.get_by_role("button", name="撤销")).press("Enter")
    expect(card_in(last_answer(page), "proposed")).to_contain_text("撤销请假")
    tab_to(page, page.get_by_role("link", name="我的申请")).press("Enter")
    expect(page.get_by_role("row").filter(has_text="已办妥").first).to_contain_text(receipt)
    tab_to(page, page.get_by_role("button", name="取消").first).press("Enter")
    expect(page.locator("#flash")).to_contain_text("已经取消")


def test_withdrawing_from_the_list_asks_first(browse):
    page = browse("worker", **PHONE)
    words = request_leave(page)
    press(page, "菜单")
    page.get_by_role("link", name="我的申请").click()
    row = page.locator("tr", has_text=words)
    for answer, state in (("取消", "等待审批"), ("撤回", "已取消")):
        press(row, "撤回")
        press(page.get_by_role("dialog"), answer)
        expect(row.locator(".badge")).to_have_text(state)
    assert scrolling_sideways(page, "html", ".sheet") == []


def test_a_proposal_can_be_confirmed_later_but_only_once_and_then_withdrawn(page):
    propose_leave(page)
    ask(page, "我明天几点上班")
    proposal = page.locator(".answer").first
    press(proposal, "确认")
    card = card_in(last_answer(page), "awaiting_approval")
    expect(proposal.locator("button:disabled")).to_have_text(["确认", "取消"])
    press(card, "撤回")
    card_in(last_answer(page), "cancelled")

    page.reload()
    expect(page.locator(".question").nth(2)).to_have_text("确认")
    expect(page.locator(".state")).to_have_text(["已取消"] * 3)
    expect(page.locator(".action button:enabled")).to_have_count(0)


def test_a_corrected_proposal_can_no_longer_be_confirmed(page):
    propose_leave(page)
    day = next(DAYS)
    card_in(ask(page, f"改成{day.year}年{day.month}月{day.day}日"), "proposed")
    expect(page.locator(".action").first.get_by_role("button", name="确认")).to_be_disabled()
    card_in(ask(page, "取消"), "cancelled")


def test_news_appears_by_itself_and_once(page, decide):
    decide(request_leave(page), "reject", MARKUP)
    expect(page.locator(".notice")).to_contain_text(MARKUP)
    card_in(page.locator(".notice"), "rejected")
    expect(ask(page, "我明天几点上班")).not_to_contain_text("新消息")
    before = page.locator("#turns > *").all_text_contents()
    page.reload()
    expect(page.locator("#turns > *")).to_have_text(before)
    expect(page.locator("img")).to_have_count(0)


def test_news_that_a_reply_brings_first_takes_its_place_before_that_turn(page, decide):
    # Before the request, since the poll that follows it could still be on its way when the news is made.
    page.route("**/v1/notices", lambda route: route.abort())
    decide(request_leave(page), "send_back", "请补充证明")
    answer = ask(page, "我明天几点上班")
    expect(answer).to_contain_text("【新消息】")
    page.unroute("**/v1/notices")
    expect(look_again(page).locator(".notice:has(+ .turn)")).to_contain_text("请补充证明")
    expect(answer).not_to_contain_text("请补充证明")
    press(card_in(page.locator(".notice"), "proposed"), "取消")
    card_in(last_answer(page), "cancelled")


def test_a_receipt_that_came_with_the_reply_is_not_news(browse):
    manager = browse("manager")
    day = next(DAYS)
    ask(manager, f"给李四请假，{day.year}年{day.month}月{day.day}日")
    receipt = card_in(ask(manager, "确认"), "done").locator(".receipt").text_content()
    manager.reload()
    expect(manager.locator(".turn")).to_have_count(2)
    expect(manager.locator(".text", has_text=receipt)).to_have_count(1)


def test_the_page_asks_often_while_something_is_open_seldom_otherwise_and_never_while_hidden(page):
    def asks_within(seconds, patience=0.5):
        quiet = 0
        while quiet < 10:  # the next look is planned once the last has ended
            page.wait_for_timeout(50)
            quiet = 0 if under_way else quiet + 1
        with suppress(NoRequest), page.expect_request("**/v1/notices", timeout=patience * 1000) as asked:
            page.clock.fast_forward(seconds * 1000)
            return bool(asked.value)
        return False

    under_way = set()
    page.clock.install()
    page.on("request", lambda request: under_way.add(request))
    for ending in ("requestfinished", "requestfailed"):
        page.on(ending, lambda request: under_way.discard(request))
    with page.expect_response("**/v1/notices"):
        propose_leave(page)
    set_hidden(page, True)
    assert not asks_within(61)
    with page.expect_response("**/v1/notices"):
        set_hidden(page, False)
    assert asks_within(20, patience=20)
    with page.expect_response("**/v1/notices"):
        ask(page, "取消")
    assert asks_within(61, patience=20)
    assert not asks_within(20)


def test_take_over_on_a_phone_and_hand_back(page, browse):
    propose_leave(page)
    manager = browse("manager", "/console/inbox?kind=handoff", **PHONE)
    ask(page, "转人工")
    look_again(manager).locator(".task", has_text="需要人工帮助").click()
    manager.get_by_label("回复林晓雨").fill("我来")
    ask(page, "x" * 200)
    press(page.locator(".action"), "取消")  # which does not end the hand-off
    card_in(last_answer(page), "cancelled")
    expect(manager.locator(".thread")).to_contain_text("xxxx")
    manager.keyboard.type("看看\n")  # neither the focus nor the draft is lost when a message comes
    expect(manager.locator(".thread .ours")).to_have_text("周明远：我来看看")
    expect(look_again(page).locator(".notice")).to_contain_text("周明远：我来看看")
    assert scrolling_sideways(manager, "html", "#task") == []
    press(manager, "交还给助手")
    expect(manager.locator("#flash")).to_contain_text("已交还")
    expect(look_again(page).locator(".notice").last).to_contain_text("已结束人工服务")
    expect(ask(page, "我明天几点上班")).to_have_attribute("data-outcome", "answered")
    manager.context.clear_cookies()
    expect(look_again(manager).locator("#outdated")).to_be_visible()


def test_an_outside_agents_proposal_is_confirmed_on_the_page(page, site):
    token = site.token("worker")
    call = {"name": "leave_request", "arguments": {"text": f"{next(DAYS):%Y年%m月%d日}"}}
    body = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call}
    assert page.request.post(f"{site.url}/mcp", data=body, headers={"Authorization": f"Bearer {token}"}).ok
    notice = look_again(page).locator(".notice", has_text="外部助手")
    press(card_in(notice, "proposed"), "确认")
    card_in(last_answer(page), "awaiting_approval")
    press(last_answer(page), "撤回")
    card_in(notice, "cancelled")
