"""Charts: that they are Vega-Lite, and the page that draws them, with its download and feedback."""

from xml.etree import ElementTree

import openpyxl
import vl_convert
from console.chat_page import ask, scrolling_sideways
from playwright.sync_api import expect
from support.business import Chat
from support.console import MARKUP, PHONE

WHY = "上个月的人效为什么降了"
NAMES = [MARKUP, "constructor", 'a"b\\c.d[0]', "杭州市西湖区文三路数字生活街区旗舰体验店"]


def test_each_kind_compiles_as_vega_lite_and_draws_any_name_as_it_is(runtime):
    marks = []
    for question in ("上个月每天的出勤率走势", "上个月各门店人工成本排名", WHY):
        chart = Chat(runtime, "executive").say(question).chart
        chart["data"]["values"] = [{"label": name, "value": value} for value, name in enumerate(NAMES, start=-1)]
        drawn = ElementTree.fromstring(vl_convert.vegalite_to_svg(chart, allowed_base_urls=[]))
        points = [node for node in drawn.iter() if node.get("aria-roledescription") in ("bar", "point")]
        assert all(name in point.get("aria-label") for name, point in zip(NAMES, points, strict=True))
        marks.append(points[0].get("aria-roledescription"))
    assert marks == ["point", "bar", "bar"]


def test_a_diagnosis_is_drawn_downloaded_and_judged_on_a_phone(browse, tmp_path):
    page = browse("manager", **PHONE)
    answer = ask(page, WHY)
    answer.locator("[aria-roledescription=bar]").first.hover()
    expect(answer.locator(".tip")).to_contain_text("对人效的影响")
    assert scrolling_sideways(page, "#scroller", ".plot") == []
    answer.locator("summary").click()
    expect(answer.locator(".bases dt").first).to_contain_text("人效第 1 版")
    meaning = answer.locator(".bases dd").first.inner_text()

    with page.expect_download() as download:
        answer.get_by_role("button", name="下载 Excel").click()
    assert download.value.suggested_filename.startswith("经营指标变化原因-")
    download.value.save_as(tmp_path / "report.xlsx")
    overview = openpyxl.load_workbook(tmp_path / "report.xlsx")["说明"]
    assert ("人效", meaning, 1) in [(label, text, version) for label, text, _, version in overview.values]

    answer.get_by_role("button", name="2 分").click()
    answer.get_by_role("textbox", name="补充说明").fill(MARKUP)
    page.keyboard.press("Enter")
    expect(answer.get_by_role("status")).to_have_text("已记下，谢谢。")
    (run, *_) = page.evaluate("import('./static/api.js').then(({ get }) => get('v1/diagnoses'))")["diagnoses"]
    assert (run["text"], run["feedback"]) == (WHY, {"helpful": False, "note": MARKUP, "score": 2})

    cited = ask(page, "助手能做什么")
    cited.locator("summary").click()
    expect(cited.locator(".citation figcaption").first).to_contain_text("使用帮助》第 1 版 · 助手能做什么")
    with page.expect_download() as download:
        cited.get_by_role("button", name="下载原件").first.click()
    assert download.value.suggested_filename == "help.md"

    # Without Vega, the rest of the answer is still there.
    page.route("**/vega.js", lambda route: route.abort())
    page.reload()
    expect(page.locator(".plot")).to_contain_text("图表没能显示")
    expect(page.get_by_role("button", pressed=True)).to_have_accessible_name("2 分：不满意")
