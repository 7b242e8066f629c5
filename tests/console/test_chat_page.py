"""The chat page, in a real browser against a real server."""

from console.chat_page import MARKUP, PHONE, ask, become, last_answer, scrolling_sideways
from playwright.sync_api import expect


def test_an_answer_shows_its_evidence(page):
    answer = ask(page, "我上个月工资多少")
    expect(answer.locator(".text")).to_contain_text("元")
    expect(answer.locator("table").first).to_be_hidden()
    answer.locator("summary").click()
    commission = answer.get_by_role("cell", name="350.00", exact=True).first
    expect(commission).to_be_visible()
    expect(commission).to_have_css("text-align", "right")


def test_a_suggestion_is_asked_with_one_click(page):
    page.get_by_role("button", name="我昨天为什么打不了卡").click()
    answer = last_answer(page)
    expect(answer.locator(".text")).to_contain_text("860")
    expect(answer.locator(".evidence")).to_contain_text("已核查，无发现")


def test_picking_an_option_answers_the_question(page):
    become(page, "manager")
    expect(ask(page, "张伟上个月工资多少")).to_have_attribute("data-outcome", "clarify")
    options = page.locator(".answer").first.get_by_role("button")
    expect(options).to_have_count(2)
    options.first.click()
    expect(last_answer(page)).to_have_attribute("data-outcome", "answered")
    expect(options.last).to_be_disabled()


def test_a_refusal_is_marked(page):
    expect(ask(page, "李四上个月工资多少").locator(".mark")).to_have_text("未受理")


def test_personas_are_grouped_by_app(page, demo_server):
    one = page.request.get(f"{demo_server}/demo/personas").json()["personas"][0]
    personas = [
        one | {"app": label[0], "title": label[0], "subject": label, "label": label} for label in ("a1", "b1", "a2")
    ]
    page.route("**/demo/personas", lambda route: route.fulfill(json={"personas": personas}))
    page.reload()
    expect(page.locator("optgroup[label=a] option")).to_have_text(["a1", "a2"])
    expect(page.locator("optgroup[label=b] option")).to_have_text(["b1"])


def test_each_persona_has_a_conversation_of_its_own(page):
    ask(page, "我明天几点上班")
    become(page, "manager")
    expect(page.locator(".turn")).to_have_count(0)
    with page.expect_request("**/v1/turns") as sent:
        page.get_by_role("button", name="今天谁还没到岗").click()
    assert "conversation" not in sent.value.post_data_json
    expect(last_answer(page)).to_contain_text("魏东升")
    become(page, "worker")
    expect(page.locator(".question")).to_have_text(["我明天几点上班"])


def test_markup_stays_text(page):
    become(page, "manager")
    answer = ask(page, "曾诗涵上个月为什么被扣款")
    answer.locator("summary").click()
    expect(answer.get_by_role("cell", name=MARKUP)).to_be_visible()
    ask(page, MARKUP)
    expect(page.locator(".question").last).to_have_text(MARKUP)
    expect(page.locator("img")).to_have_count(0)


def test_on_a_phone_only_tables_scroll_sideways(visit, demo_server):
    page = become(visit(demo_server, **PHONE), "worker")
    ask(page, "x" * 300)
    ask(page, "我上个月工资多少").locator("summary").click()
    assert scrolling_sideways(page, "html", "body", "header", "main", ".sheet >> nth=0") == [".sheet >> nth=0"]


def test_a_reload_restores_the_persona_and_the_conversation(page):
    become(page, "manager")
    ask(page, "李四上个月工资多少")
    ask(page, "张伟上个月工资多少")
    before = page.locator(".turn").all_text_contents()
    page.reload()
    expect(page.locator(".turn")).to_have_text(before)
    page.locator(".options button").first.click()
    expect(last_answer(page)).to_have_attribute("data-outcome", "answered")

    page.get_by_role("button", name="新对话").click()
    page.reload()
    expect(page.locator("#greeting")).to_be_visible()
    expect(page.locator(".turn")).to_have_count(0)


def test_a_retry_after_a_lost_reply_does_not_ask_twice(page):
    ask(page, "我明天几点上班")
    page.route("**/v1/turns", lambda route: (route.fetch(), route.abort()), times=1)
    page.locator("#message").fill("我上个月工资多少")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="重试").click()
    expect(last_answer(page)).to_have_attribute("data-outcome", "answered")
    page.reload()
    expect(page.locator(".question")).to_have_text(["我明天几点上班", "我上个月工资多少"])


def test_enter_does_not_send_while_composing_or_over_the_limit(page):
    field = page.locator("#message")
    field.fill("gongzi")
    field.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    field.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    field.press("Shift+Enter")
    expect(field).to_have_value("gongzi\n")
    field.fill("问" * 4001)
    field.press("Enter")
    expect(page.locator("#length")).to_contain_text("删去 1 字")
    expect(page.locator(".turn")).to_have_count(0)


def test_an_installation_takes_the_token_from_the_address_and_has_no_switcher(visit, served):
    page = visit(f"{served.url}#token={served.token('worker')}")
    expect(page.locator("#greeting")).to_be_visible()
    expect(page.locator("#switcher")).to_be_hidden()
    assert "token" not in page.url
    page.reload()
    expect(ask(page, "我明天几点上班")).to_have_attribute("data-outcome", "answered")


def test_an_installation_asks_for_a_token_until_it_gets_a_good_one(visit, served):
    page = visit(served.url)

    def enter(token):
        page.get_by_label("访问令牌").fill(token)
        page.keyboard.press("Enter")

    for bad in ("mistyped", "令牌"):
        enter(bad)
        expect(page.get_by_label("访问令牌")).to_have_value("")
        expect(page.locator("#token-problem")).to_be_visible()
    enter(served.token("manager"))
    expect(page.locator("#who")).to_contain_text("周明远")

    page.get_by_role("button", name="退出").click()
    page.reload()
    expect(page.get_by_label("访问令牌")).to_be_visible()
