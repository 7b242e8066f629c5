from datetime import date, datetime, time

import pytest
from support.documents import repacked, workbook

from youju.knowledge.reading import Passage, read_passages

ALLOWANCES = [["杭州", "店长", 300], [None, "店员", 220], ["宁波", "店长", 260], [None, "店员", 180]]


def texts(name, content):
    return [passage.text for passage in read_passages(name, content)]


@pytest.mark.parametrize("encoding", ["gbk", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t", "，"])
def test_a_table_of_questions_is_the_same_however_it_is_saved(encoding, delimiter):
    content = "问题,答案\r\n夜班补贴多少,每班35元\r\n".replace(",", delimiter).encode(encoding)
    assert read_passages("问答.CSV", content) == [Passage("每班35元", ("问答",), row=2, question="夜班补贴多少")]


def test_rows_of_a_csv_count_as_in_a_spreadsheet():
    content = '常见问题,,,\n\n序号,分类,Q,A\n1,假期,怎么请假,"先申请,\n再审批"\n,,,\n2,薪酬,何时发薪,10日\n'.encode()
    assert read_passages("a.csv", content) == [
        Passage("先申请,\n再审批", ("a", "常见问题", "分类：假期"), row=4, question="怎么请假"),
        Passage("10日", ("a", "常见问题", "分类：薪酬"), row=6, question="何时发薪"),
    ]


def test_merged_cells_reach_every_row_under_them():
    rows = [["差旅标准"], [], ["城市", "岗位", "住宿标准"], *ALLOWANCES, ["注：含早餐。"]]
    passages = read_passages("a.xlsx", workbook({"住宿": rows}, merged=["A1:C1", "A4:A5", "A6:A7", "A8:C8"]))
    assert passages[3] == Passage(
        "城市：宁波；岗位：店员；住宿标准：180", ("a", "住宿", "差旅标准"), sheet="住宿", row=7
    )
    assert [passage.text for passage in passages[4:]] == ["注：含早餐。"]


def test_a_merged_value_is_shared_but_an_empty_one_is_not():
    rows = [["岗位", "餐补", "话费"], ["店长", 20, 100], ["店员", None, None]]
    assert texts("a.xlsx", workbook({"s": rows}, merged=["B2:B3"]))[1] == "岗位：店员；餐补：20"


def test_two_header_rows_with_their_merges_or_saved_as_csv():
    rows = [
        ["城市", "岗位", "标准", None],
        [None, None, "住宿", "餐费"],
        ["宁波", "店长", 260, 70],
        [None, "店员", 180, 50],
    ]
    merged = workbook({"s": rows}, merged=["A1:A2", "B1:B2", "C1:D1", "A3:A4"])
    flat = "\n".join(",".join(str(cell or "") for cell in row) for row in rows).encode()
    assert texts("a.xlsx", merged) == texts("a.csv", flat)
    assert texts("a.csv", flat)[1] == "城市：宁波；岗位：店员；标准 住宿：180；标准 餐费：50"


def test_tables_under_each_other_keep_their_own_headers():
    rows = [
        [],
        [None, "城市", None, "住宿"],
        [None, "宁波", None, 180],
        [],
        [None, "交通"],
        [None, "岗位", None, "席别"],
    ]
    passages = read_passages("a.xlsx", workbook({"Sheet1": [*rows, [None, "店长", None, "二等座"]]}))
    assert [(passage.row, passage.headings, passage.text) for passage in passages] == [
        (3, ("a",), "城市：宁波；住宿：180"),
        (7, ("a", "交通"), "岗位：店长；席别：二等座"),
    ]


def test_names_and_values_have_no_header():
    assert texts("a.csv", "额定电压,220V\n功率,1500W".encode()) == ["额定电压：220V", "功率：1500W"]


def test_a_figure_typed_in_full_width_is_one_figure():
    assert texts("a.csv", "名称,比例\n补贴,１２．５％".encode()) == ["名称：补贴；比例：12.5%"]


def test_hidden_sheets_and_columns_are_left_out():
    rows = [["品名", "进价", "售价"], ["滤网", 8, 20]]
    content = workbook({"价格": rows, "底价": rows, "空": [], "配件": [rows[0], ["水泵", 50, 90]]}, hidden=["底价"])
    hide = b'<cols><col min="2" max="2" hidden="1"/></cols><sheetData>'
    content = repacked(content, "xl/worksheets/sheet1.xml", lambda xml: xml.replace(b"<sheetData>", hide))
    assert texts("a.xlsx", content) == ["品名：滤网；售价：20", "品名：水泵；进价：50；售价：90"]


def test_values_read_as_the_sheet_shows_them():
    cases = [
        (0.15, "0%", "15%"),
        (0.12345, "0.00%", "12.35%"),
        (0.1 + 0.2, "General", "0.3"),
        (13800138000, "General", "13800138000"),
        (2.5, "0", "3"),
        (7, "000", "007"),
        (-1200.5, '"¥"#,##0.00;[Red]\\-"¥"#,##0.00', "-¥1,200.50"),
        (35, '0"元/班"', "35元/班"),
        (1234.5, '_ * #,##0.00_ ;_ * \\-#,##0.00_ ;_ * "-"??_ ;_ @_ ', "1,234.50"),
        (12000, '0\\.0,"万"', "12000"),
        (date(2026, 3, 8), 'yyyy"年"m"月"d"日"', "2026年3月8日"),
        (date(2026, 3, 8), "mm-dd-yy", "2026-03-08"),
        (datetime(2026, 3, 8, 22, 5), "yyyy/m/d h:mm", "2026/3/8 22:05"),
        (time(9, 0), "h:mm", "9:00"),
    ]
    rows = [["项目", "值"], *(["甲", value] for value, _, _ in cases)]
    content = workbook({"s": rows}, formats={f"B{row}": code for row, (_, code, _) in enumerate(cases, 2)})
    assert texts("a.xlsx", content) == [f"项目：甲；值：{shown}" for _, _, shown in cases]


def test_a_formula_gives_its_saved_value():
    content = workbook({"s": [["岗位", "合计"], ["店员", "=100+80"]]})
    saved = repacked(content, "xl/worksheets/sheet1.xml", lambda xml: xml.replace(b"</f><v></v>", b"</f><v>180</v>"))
    assert texts("a.xlsx", saved) == ["岗位：店员；合计：180"]


def test_a_csv_whose_first_header_row_names_groups():
    content = "人员,,标准,\n城市,岗位,住宿,餐费\n宁波,店员,180,50".encode()
    assert texts("a.csv", content) == ["人员 城市：宁波；人员 岗位：店员；标准 住宿：180；标准 餐费：50"]
