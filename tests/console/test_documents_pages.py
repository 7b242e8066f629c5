import pytest
from console.chat_page import ask
from playwright.sync_api import expect
from support.business import Chat
from support.console import MARKUP, open_site, told, words_of

from youju.actions.grants import take_back
from youju.knowledge.drafts import Upload, about_from
from youju.knowledge.librarian import Librarian

SHELF = "/console/documents"


@pytest.fixture(scope="module")
def site(sample_file, models, learnt, tmp_path_factory):
    """`hr` reviews for tenant 1. Each test has documents of its own."""
    with open_site(tmp_path_factory.mktemp("documents"), sample_file, models) as site:
        site.grant("hr", "admin")
        yield site


def upload(client, name, text, page=f"{SHELF}/new", **fields):
    return client.submit(page, "upload", {"file": (name, text.encode())} if name else None, **fields)


def move(client, page, to):
    return client.submit(str(page.url), "state", to=to)


def test_a_document_is_uploaded_published_and_cited(browse, site):
    page = browse("executive", SHELF, site=site)
    page.get_by_role("link", name="上传文档").click()
    text = f"# 储物柜\n\n## 押金\n\n储物柜押金为 35 元，离职时退还。\n\n## 清理\n\n每周五清理。{MARKUP}"
    page.get_by_label("文件").set_input_files({"name": "储物柜.txt", "mimeType": "text/plain", "buffer": text.encode()})
    page.get_by_role("button", name="读取并提交审核").click()
    expect(page.locator("#passages")).to_contain_text(MARKUP)
    expect(page.locator("#standing")).to_contain_text("等待沈静宜审核")
    page.get_by_label("问题").fill("储物柜押金多少")
    page.keyboard.press("Enter")
    expect(page.locator("#tried")).to_contain_text("35 元")
    assert "35" not in Chat(site.runtime, "worker").say("储物柜押金多少").text

    review = browse("hr", page.url.removeprefix(site.url), site=site)
    review.get_by_role("button", name="通过并发布").click()
    expect(review.locator("#flash")).to_contain_text("第 1 版已发布")
    answer = ask(browse("worker", site=site), "储物柜押金多少")
    expect(answer).to_contain_text("《储物柜》第1版")
    expect(answer).to_contain_text("35 元")


def test_revisions_are_made_restored_retired_and_downloaded(site):
    author, reviewer = site.client("executive"), site.client("hr")

    def answer(subject="manager"):
        return Chat(site.runtime, subject).say("班车几点发车").text

    def review():
        return reviewer.get(f"/console/inbox/tasks/{site.desk.tasks('hr').tasks[-1].id}")

    first = upload(author, "班车.md", "# 班车\n\n班车每天 7 点发车。", roles=["store_manager"])
    assert move(author, first, "approve").status_code == 404
    move(reviewer, first, "approve")
    assert "7 点" in answer() and "7 点" not in answer("worker")

    second = upload(author, "班车(终稿).md", "# 班车\n\n班车每天 8 点发车。", f"{first.url}/revise")
    assert "8 点" in words_of(review(), "added") and "7 点" in words_of(review(), "removed")
    move(reviewer, second, "approve")
    assert "8 点" in answer() and "8 点" not in answer("worker")
    assert ".md" in told(upload(author, "班车.txt", "九点", f"{first.url}/revise"))
    assert "没有产生新版本" in told(upload(author, None, "", f"{second.url}/revise"))

    opened_up = upload(author, None, "", f"{second.url}/revise", roles=[])
    assert "所有人 原来：店长" in words_of(review()) and "正文和已发布的版本相同" in words_of(review())
    move(reviewer, opened_up, "approve")
    assert "8 点" in answer("worker")
    withdrawn = upload(author, None, "", f"{second.url}/revise", valid_from="2027-01-01")
    assert told(move(author, withdrawn, "withdraw")) == "第 4 版已撤回。"
    assert move(reviewer, withdrawn, "approve").status_code == 409

    move(author, first, "restore")
    assert "7 点" in answer()
    move(author, first, "retire")
    assert "点发车" not in answer() and "已停用" in words_of(author.get(SHELF, params={"words": "班车"}))
    assert author.get(f"{second.url}/original").text.endswith("8 点发车。")


def test_conflicts_are_shown_and_a_refusal_keeps_what_was_typed(site):
    client = site.client("executive")
    added = upload(client, "夜班.md", "# 通知\n\n## 夜班补贴\n\n22:00 以后下班的班次算夜班，夜班补贴每班 45 元。")
    assert "每班 45 元" in words_of(added, "conflicts") and "每班 30 元" in words_of(added, "conflicts")
    for name, fields, cause in [
        ("旧.doc", {}, "不能读取这种文件"),
        (None, {}, "请选择一个文件"),
        ("a.md", {"question0": "宿舍几点熄灯", "words0": "十一点"}, "宿舍几点熄灯"),
        ("a.md", {"question0": "宿舍几点熄灯"}, "只填了一半"),
        ("a.md", {"valid_from": "2026-05-02", "valid_until": "2026-05-01"}, "不能早于"),
        ("a.md", {"valid_from": "明天"}, "valid_from"),
    ]:
        refused = upload(client, name, "雨伞可以借。", title="雨伞须知", **fields)
        assert refused.is_client_error and cause in told(refused) and 'value="雨伞须知"' in refused.text
    assert "雨伞" not in client.get(SHELF).text


def test_a_document_is_linked_only_to_places_of_the_tenants(site):
    client = site.client("hr2")
    assert "滨江店" in site.client("executive").get(f"{SHELF}/new").text
    assert 'value="store:2"' not in client.get(f"{SHELF}/new").text
    assert 'value="store:2"' not in site.client("operator").get(f"{SHELF}/new?tenant=2").text
    assert upload(client, "停车.md", "停车免费。", links=["store:2"]).status_code == 422


def test_a_question_put_as_another_role_opens_no_shared_document(site):
    secret = Upload("费率.md", "# 费率\n\n平台服务费率为 6%。".encode(), about_from({"roles": ["operator"]}))
    Librarian(site.runtime.libraries["gig"], "test", "*", owner=True).add([secret])
    asked = {"question": "平台服务费率是多少", "role": "operator"}
    assert "为 6%" in site.client("operator").get(f"{SHELF}/try", params=asked | {"tenant": "1"}).text
    client = site.client("executive")
    assert "为 6%" not in client.get(f"{SHELF}/try", params=asked).text and "费率" not in client.get(SHELF).text


def test_an_author_publishes_only_what_nobody_else_could_review(site):
    operator = site.client("operator")
    site.business.insert(
        "accounts", {"id": "ops2", "role": "operator", "name": "另一位", "status": "active", "on_duty": 1}
    )
    site.grant("ops2", "admin")
    added = upload(operator, "客服.md", "# 热线\n\n热线 9 点开通。", f"{SHELF}/new?tenant=")
    assert "另一位管理员" in words_of(added, "standing") and move(operator, added, "approve").status_code == 404
    assert "通过并发布" in site.client("ops2").get(added.url).text
    site.desk.office.serve("operator", lambda work, admin: take_back(work, admin, "ops2", "admin"))
    assert told(move(operator, added, "approve")) == "第 1 版已发布。"
