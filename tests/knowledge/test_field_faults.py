"""Faults that users of similar products have met: each file is added, asked about, and must be cited rightly."""

import pytest
from knowledge.office import quoted
from support.documents import pdf, word, workbook


@pytest.mark.parametrize("encoding", ["gbk", "utf-8-sig", "utf-16"])
def test_a_csv_gives_the_same_answer_in_any_encoding(office, encoding):
    office.add(f"{encoding}.csv", "问题,答案\r\n夜班补贴多少,每班35元\r\n".encode(encoding), title="问答")
    assert office.ask("夜班补贴多少").text == "根据《问答》第1版第2行“夜班补贴多少”：「每班35元」"
    assert not office.ask("高温补贴多少").evidence


def test_merged_cells_give_each_row_its_own_amount(office):
    rows = [
        ["城市", "职位", "住宿标准"],
        ["杭州", "店长", 300],
        [None, "店员", 220],
        ["宁波", "店长", 260],
        [None, "店员", 180],
    ]
    office.add("差旅.xlsx", workbook({"住宿": rows}, merged=["A2:A3", "A4:A5"]))
    for subject in ("worker", "manager"):  # one has a store in 宁波 within scope, and the other has none
        reply = office.ask("宁波店员住宿标准", subject)
        assert reply.text.startswith("根据《差旅》第1版工作表「住宿」第5行")
        assert quoted(reply) == ["城市：宁波；职位：店员；住宿标准：180"]
    assert len(quoted(office.ask("店员的住宿标准是多少"))) == 2
    assert not office.ask("上海店员住宿标准").evidence


def test_only_a_page_that_exists_is_cited(office):
    office.add("一页.pdf", pdf("迟到一次扣20元。"))
    office.add("三页.pdf", pdf("本办法适用于全体人员。", "", "婚假为10天，须提前申请。"))
    office.add("文本.txt", "离职须提前7天告知。")
    office.add("文档.docx", word("# 制度", "## 病假", "病假须提供医院证明。"))
    replies = [office.ask(text) for text in ("迟到了会怎么样", "婚假有多少天", "不想干了提前几天说", "病假要什么证明")]
    assert [reply.evidence[0].rows[0]["page"] for reply in replies] == [1, 3, None, None]
    assert ["第1页" in replies[0].text, "第3页" in replies[1].text, "页" in replies[2].text] == [True, True, False]
