from datetime import date, datetime, time, timedelta
from zipfile import ZipFile

import openpyxl
import pytest
from support.documents import repacked, workbook

from youju.errors import SetupError
from youju.tables import Heading, read_table

COLUMNS = ["text", "intent"]
CELLS = [("我要退款, 快点", "退款"), ("13800138000", "7")]
CSV = 'text,intent\n"我要退款, 快点",退款\n13800138000,7\n'
JSON_LINES = '{"Intent": "退款", "text": "我要退款, 快点", "id": [1]}\n\n{"text": 13800138000, "intent": 7.0}'


def cells(path, columns=COLUMNS):
    return [row.cells for row in read_table(path, columns)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", CSV),
        ("a.CSV", CSV.replace("\n", "\r\n")),
        ("a.csv", "sep=;\nText;INTENT\n我要退款, 快点;退款\n13800138000;7"),
        ("a.tsv", "id\t intent \ttext\t\n1\t退款\t我要退款, 快点\t\n2\t7\t13800138000\n"),
        ("a.csv", '客服记录,\n\n"text", "intent"\n"我要退款, 快点", 退款\n,\n\n13800138000,7,,\n'),
        ("a.csv", '*Text（必填）,in tent：\n"我要退款, 快点",退款\n="13800138000",\'7\n'),
        ("a.csv", "text，intent\n我要退款, 快点，退款\n13800138000，7\n"),
        ("a.csv", CSV.replace("\n138", "\n\ufefftext,intent\n138")),
        ("a.json", "[\n" + JSON_LINES.replace("\n\n", ",\n") + "\n]"),
        ("a.csv", CSV.replace("款\n", "款\0\n") + "\n" * 100),
        ("a.jsonl", JSON_LINES),
        ("a.txt", JSON_LINES),
    ],
)
def test_text_files_as_people_save_them(tmp_path, name, text, encoding):
    (tmp_path / name).write_bytes(text.encode(encoding))
    assert cells(tmp_path / name) == CELLS


def test_a_workbook_with_a_cover_sheet_a_title_and_numbers(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["说明"])
    sheet = book.create_sheet("记录")
    for row in [[], [None, "客服记录"], [None, "Text", "Intent"], [None, *CELLS[0]], [], [None, 13800138000, 7]]:
        sheet.append(row)
    book.save(tmp_path / "a.xlsx")
    assert cells(tmp_path / "a.xlsx") == CELLS
    assert read_table(tmp_path / "a.xlsx", COLUMNS)[1].where.endswith("a.xlsx, sheet 记录, row 6")


def test_no_sheet_and_no_merged_cell_is_passed_over(tmp_path):
    book = openpyxl.Workbook()
    for sheet, text in [(book.active, "旧的"), (book.create_sheet("二月"), "退钱")]:
        for row in [COLUMNS, [text, "退款"], ["退货"]]:
            sheet.append(row)
        sheet.merge_cells("B2:B3")
    book.save(tmp_path / "a.xlsx")
    with pytest.raises(SetupError, match="the sheets Sheet, 二月 all have the columns"):
        cells(tmp_path / "a.xlsx")
    book["Sheet"].sheet_state, book.active = "hidden", 1
    book.save(tmp_path / "a.xlsx")
    assert cells(tmp_path / "a.xlsx") == [("退钱", "退款"), ("退货", "退款")]


def test_an_id_that_a_spreadsheet_has_rounded_is_not_taken_for_another(tmp_path):
    book = openpyxl.Workbook()
    for id in ["id", 202603200000001, "17.0", "2.02603E+11", 2.02603200000000001e17]:
        book.active.append([id])
    book.active["A5"].number_format = "0"
    book.save(tmp_path / "a.xlsx")
    rows = read_table(tmp_path / "a.xlsx", [Heading("id", identifies=True)], lenient=True)
    assert [row.problem[:25] or row.cells[0] for row in rows] == [
        "202603200000001",
        "17",
        *["a spreadsheet has rounded"] * 2,
    ]


def test_a_number_is_as_the_sheet_shows_it_and_a_day_or_a_time_is_whole(tmp_path):
    cases = [
        (123, "000000", "000123"),
        (123, '"GD"0000', "GD0123"),
        (0.15, "0%", "15%"),
        (100 / 3, '"¥"#,##0.00', "¥33.33"),
        (13800138000, "0.00E+00", "13800138000"),
        (date(2026, 3, 8), 'm"月"d"日"', "2026-03-08"),
        (datetime(2026, 3, 8, 22, 4, 59, 700_000), "m/d/yy h:mm", "2026-03-08 22:05:00"),
        (time(9, 0), "h:mm", "09:00:00"),
        (timedelta(hours=26), "[h]:mm", "26:00"),
        (46089, "0.00%", "2026-03-08"),
    ]
    formats = {f"A{row}": code for row, (_, code, _) in enumerate(cases, 2)}
    content = workbook({"s": [["text"], *([value] for value, _, _ in cases)]}, formats=formats)
    # The last gets 2026年3月8日 as Chinese Excel saves it: by a number, with no code.
    content = repacked(content, "xl/styles.xml", lambda xml: xml.replace(b'<xf numFmtId="10"', b'<xf numFmtId="31"'))
    (tmp_path / "a.xlsx").write_bytes(content)
    assert cells(tmp_path / "a.xlsx", ["text"]) == [(read,) for _, _, read in cases]


@pytest.mark.parametrize("name", ["a.csv", "a.et", "blob"])
def test_a_workbook_is_known_by_its_content(tmp_path, name):
    (tmp_path / name).write_bytes(workbook({"s": [COLUMNS, *CELLS]}))
    assert cells(tmp_path / name) == CELLS


def test_an_opendocument_sheet(tmp_path):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'.format
    rows = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in [COLUMNS, *CELLS])
    with ZipFile(tmp_path / "a.ods", "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr("content.xml", f'<content><table:table table:name="s">{rows}</table:table></content>')
    assert cells(tmp_path / "a.ods") == CELLS


def test_a_stray_value_in_a_sheets_last_cell_does_not_use_up_the_memory(tmp_path):
    content = workbook({"s": [COLUMNS, ["a", "b"]]})
    far = repacked(content, "xl/worksheets/sheet1.xml", lambda xml: xml.replace(b'"B2"', b'"XFD1048576"'))
    (tmp_path / "a.xlsx").write_bytes(far)
    with pytest.raises(SetupError, match=r"a\.xlsx: has more than 20,000,000 cells"):
        cells(tmp_path / "a.xlsx")


def test_a_row_with_an_empty_cell_keeps_its_place(tmp_path):
    (tmp_path / "a.csv").write_text("id,text\n1,a\n2,\n3\n4,d\n")
    assert cells(tmp_path / "a.csv", ["text"]) == [("a",), ("",), ("",), ("d",)]


def test_a_single_column_needs_no_quotes(tmp_path):
    (tmp_path / "a.csv").write_text('text\nhello, there; you\n"quoted, too"\n')
    assert cells(tmp_path / "a.csv", ["text"]) == [("hello, there; you",), ("quoted, too",)]


def test_quotes_in_a_tab_separated_file_may_be_plain_text(tmp_path):
    (tmp_path / "a.tsv").write_text('text\tintent\n"pending" means what\tstatus\n')
    assert cells(tmp_path / "a.tsv") == [('"pending" means what', "status")]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", "", "the file is empty"),
        ("a.csv", "question,label\na,b", "no header row names `text` and `intent`; the first row is: question,label"),
        ("a.csv", "text,text,intent\na,b,c", "line 1: needs one `text`"),
        ("a.csv", 'text,intent\n"a\nb",c\nd,e,f', "line 4: more cells than the header"),
        ("a.csv", 'text,intent\na,b\n"c,d\ne,f\n', "line 3: unexpected end of data"),
        ("a.jsonl", '{"text": "a", "intent": "b"}\n{"text": ', "line 2: each line must be one JSON object"),
        ("a.jsonl", "[1]", "record 1: each record must be one JSON object"),
        ("a.json", '[\n{"text": "a"},\n]', "line [23]: not valid JSON"),
        ("a.jsonl", '{"text": "a"}', "line 1: needs one `intent`, but has text"),
        ("a.jsonl", '{"text": "a", "intent": ["b"]}', "line 1: `intent` must be text or a number"),
        ("a.xlsx", "text,intent", "cannot be opened as a workbook"),
    ],
)
def test_faults_name_the_file_the_line_and_the_cause(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(SetupError, match=f"{name}.*{message}"):
        read_table(tmp_path / name, COLUMNS)


@pytest.mark.parametrize("name", ["gone.csv", "gone.xlsx"])
def test_a_missing_file_is_named(tmp_path, name):
    with pytest.raises(SetupError, match=f"{name}: No such file"):
        read_table(tmp_path / name, COLUMNS)
