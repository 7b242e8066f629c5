"""An answer as an xlsx, and feedback on it."""

from dataclasses import replace
from datetime import datetime
from io import BytesIO
from urllib.parse import unquote

import openpyxl
import pytest
from python_calamine import CalamineWorkbook
from sqlalchemy import select
from support.business import NOW, ZONE, Chat

from youju.errors import TurnError
from youju.store.tables import audit
from youju.turn.message import Evidence, Heading, Reply
from youju.turn.stored.feedback import Feedback
from youju.turn.stored.report import report_of

PAY = "李四2026年2月工资多少"
TEXTS = [
    *("=1+1", "{=SUM(A1)}", "+8613800000000", "@x", "-2", "00123", "110101199003071234", "1e5", "TRUE", "#N/A"),
    *("https://example.com/a", "mailto:a@example.com", "2026-03-20", "3/4", " spaced ", "'quoted", "<r>a&b</r>"),
    *("a\x00b\x07c\x1bd", "two\r\nlines", "_x0041_", "𠮷😀"),
]


def found(label="记录", columns=(), rows=(), **fields):
    rows = [dict(zip([column.name for column in columns], row, strict=True)) for row in rows]
    return replace(Evidence("tool", label, NOW.replace(tzinfo=ZONE), list(columns), rows, len(rows), False), **fields)


def report(bundle, *evidence, question="问题", text="回答"):
    return report_of(question, Reply("c", "t", "answered", None, None, text, evidence=list(evidence)), bundle)


def opened(content):
    return openpyxl.load_workbook(BytesIO(content))


def audited(runtime, turn):
    events = select(audit.c.event, audit.c.detail).where(audit.c.turn == turn, audit.c.event != "turn")
    return [tuple(row) for row in runtime.store.select(events.order_by(audit.c.id))]


def test_text_stays_text(gig):
    evidence = found("记录", [Heading("a", "=A1", "")], [[text] for text in TEXTS])
    content = report(gig, evidence, question="=HYPERLINK(A1)", text="-1+2\n@SUM(A1)").content
    cells = [cell for sheet in opened(content) for row in sheet.rows for cell in row if isinstance(cell.value, str)]
    assert len(cells) > len(TEXTS)
    assert {(cell.data_type, cell.number_format, cell.hyperlink) for cell in cells} == {("s", "@", None)}
    # openpyxl leaves the format's escapes of control characters as they are.
    book = CalamineWorkbook.from_filelike(BytesIO(content))
    overview, listed = (book.get_sheet_by_index(at, load_merged_cells=False).to_python() for at in (0, 1))
    assert [text for (text,) in listed] == ["=A1", *TEXTS]
    assert [row[1] for row in overview[:3]] == ["=HYPERLINK(A1)", "-1+2", "@SUM(A1)"]


@pytest.mark.parametrize(
    ("type", "value", "cell", "format"),
    [
        ("money", -4070, -4070, "#,##0.00"),
        ("number", 12, 12, "#,##0"),
        ("number", 135.85, 135.85, "#,##0.00"),
        ("number", 12345678901234567, "12345678901234567", "@"),
        ("number", None, None, "General"),
        ("flag", False, "否", "@"),
        ("month", "2026-02", datetime(2026, 2, 1), "yyyy-mm"),
        ("date", "2026-03-10", datetime(2026, 3, 10), "yyyy-mm-dd"),
        ("datetime", "2026-03-10 08:55:07", datetime(2026, 3, 10, 8, 55, 7), "yyyy-mm-dd hh:mm:ss"),
        ("date", "0001-01-01", "0001-01-01", "@"),
        ("date", "****3-10", "****3-10", "@"),
        ("code", "20260310", "20260310", "@"),
    ],
)
def test_a_value_keeps_its_type(gig, type, value, cell, format):
    sheet = opened(report(gig, found("记录", [Heading("a", "数", "元", type)], [[value]])).content)["记录"]
    assert (sheet["A1"].value, sheet["A2"].value, sheet["A2"].number_format) == ("数（元）", cell, format)


def test_any_labels_make_names_of_sheets_and_of_the_file(gig):
    labels = ["../a\\b[1]:*?\r\n\x01", "说明", "ab", "AB", "长" * 40, "长" * 41, "'History'", "", "😀" * 16]
    made = report(gig, *map(found, labels))
    names = ["说明", "a b 1", "说明 (2)", "ab", "AB (2)", "长" * 31, "长" * 27 + " (2)", "History (2)", "_", "😀" * 15]
    assert opened(made.content).sheetnames == names
    assert made.name == "a b 1-20260320-1500.xlsx"


def test_a_cut_list_says_so_on_both_sheets(gig):
    cut = found("记录", [Heading("a", "数", "")], [[1], [2]], total=57, truncated=True)
    for sheet in opened(report(gig, cut).content):
        assert "共 57 条，这里只有前 2 条" in str(list(sheet.values)[-1])


def test_both_are_audited_and_end_with_the_askers_rights(business, start, postgresql):
    runtime = start(business, store=postgresql.new_store())
    app, turn = runtime.apps["gig"], Chat(runtime, "manager").say(PAY).turn
    app.report("manager", turn)
    app.give_feedback("manager", turn, True, "好")
    app.give_feedback("manager", turn, False, " 不\0对 ")
    assert app.stored_turn("manager", turn).feedback == Feedback(False, "不\ufffd对")
    business.change("UPDATE accounts SET role = 'worker', worker_id = 1 WHERE id = 'manager'")
    for attempt in (lambda: app.report("manager", turn), lambda: app.give_feedback("manager", turn, False)):
        with pytest.raises(TurnError) as refusal:
            attempt()
        assert refusal.value.code == "turn_not_found"
    said = [("feedback", {"helpful": True}), ("feedback", {"helpful": False})]
    assert audited(runtime, turn) == [("report", {"reads": [{"payslip": 1}]}), *said]


@pytest.fixture(scope="module")
def clients(served):
    with served.client("manager") as manager, served.client("worker") as worker:
        yield manager, worker


def test_the_report_downloads_under_a_chinese_name_for_its_asker_alone(clients):
    manager, worker = clients
    reply = manager.post("/v1/turns", json={"text": PAY}).json()
    response = manager.get(f"/v1/turns/{reply['turn']}/report.xlsx")
    plain, encoded = response.headers["content-disposition"].split("; filename*=UTF-8''")
    assert plain == 'attachment; filename="report.xlsx"' and encoded.isascii()
    assert unquote(encoded).startswith("工资") and encoded.endswith(".xlsx")
    overview, payslip = opened(response.content)
    assert (overview["B1"].value, overview["B2"].value) == (PAY, reply["text"].split("\n")[0])
    assert [row[:2] for row in payslip.values] == [("月份", "实发（元）"), (datetime(2026, 2, 1), 3474.55)]

    assert worker.get(f"/v1/turns/{reply['turn']}/report.xlsx").json()["code"] == "turn_not_found"
    question = manager.post("/v1/turns", json={"text": "张伟工资多少"}).json()
    assert manager.get(f"/v1/turns/{question['turn']}/report.xlsx").json()["code"] == "no_evidence"


def test_feedback_is_bounded_and_comes_back_with_the_turn(clients):
    manager, worker = clients
    turn = f"/v1/turns/{manager.post('/v1/turns', json={'text': PAY}).json()['turn']}"
    assert manager.get(turn).json()["feedback"] is None
    for body in ({"helpful": True}, {"helpful": False, "note": "少了提成"}):
        assert manager.post(f"{turn}/feedback", json=body).json() == {"note": "", "score": None} | body
    assert worker.post(f"{turn}/feedback", json={"helpful": True}).status_code == 404
    for body in ({}, {"helpful": "yes"}, {"helpful": True, "note": "长" * 1001}):
        assert manager.post(f"{turn}/feedback", json=body).status_code == 422
    for body in ({"score": 0}, {"score": 6}, {"score": True}, {"score": 4.5}, {"score": 5, "helpful": False}):
        assert manager.post(f"{turn}/feedback", json=body).status_code == 422
    assert manager.get(turn).json()["feedback"] == {"helpful": False, "note": "少了提成", "score": None}
    assert manager.post(f"{turn}/feedback", json={"score": 4}).json() == {"helpful": True, "note": "", "score": 4}
