from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from support.documents import FONT, pdf, scan, write

from youju.knowledge.reading import Unreadable, read_passages

RULE = "休息日加班且不能安排补休的，按本人小时工资的200%支付加班费；法定节假日加班的，按300%支付，不得以补休代替。"
SHORT = "夜班补贴每班35元。"


def read(*pages, **options):
    return [(passage.page, passage.text) for passage in read_passages("a.PDF", pdf(*pages, **options))]


def test_pages_count_from_one_and_blank_ones_count():
    assert read(SHORT) == [(1, SHORT)]
    assert read("本制度自发布之日起施行。", "", SHORT) == [(1, "本制度自发布之日起施行。"), (3, SHORT)]


def test_wrapped_lines_are_joined_and_rules_are_not():
    assert read(f"第一条 {RULE}\n第二条 {RULE}\n\n") == [(1, f"第一条 {RULE}"), (1, f"第二条 {RULE}")]
    assert read(f"{RULE}\n{SHORT}") == [(1, RULE), (1, SHORT)]


def test_a_sentence_over_a_page_break_is_whole_and_the_next_is_on_its_own_page():
    pages = partial(write, text=RULE[:36], top=90), RULE[36:] + SHORT
    assert read(*pages) == [(1, RULE), (2, SHORT)]


def test_headers_footers_and_watermarks_are_left_out():
    def page(canvas, number):
        canvas.drawString(72, 800, "星河公司 内部资料")
        write(canvas, f"第{number}条 补贴{number}元。")
        canvas.drawString(250, 40, f"考勤制度 - {number} -")
        canvas.rotate(45)
        canvas.drawString(400, 100, "严禁外传")

    assert read(*(partial(page, number=n) for n in (1, 2, 3))) == [(n, f"第{n}条 补贴{n}元。") for n in (1, 2, 3)]


def test_larger_type_makes_headings():
    def page(canvas):
        for top, size, text in [(760, 22, "员工手册"), (720, 16, "补贴"), (690, 12, SHORT)]:
            canvas.setFont(FONT, size)
            canvas.drawString(72, top, text)

    assert [passage.headings for passage in read_passages("a.pdf", pdf(page))] == [("员工手册", "补贴")]


def table(canvas, rows, ruled=True):
    """A cell that is None is merged with the one above."""
    for number, row in enumerate(rows):
        top = 700 - 40 * number
        for left, text in zip((72, 172, 272), row, strict=True):
            write(canvas, text or "", top - 16, left + 4, wrap=8)
            if ruled:
                canvas.lines([(x, top, x, top - 40) for x in (left, left + 100 + 20 * (left > 200))])
                edges = [top] * (text is not None) + [top - 40] * (number == len(rows) - 1)
                canvas.lines([(left, y, left + 100 + 20 * (left > 200), y) for y in edges])


@pytest.mark.parametrize("ruled", [True, False])
@pytest.mark.parametrize("header_again", [True, False])
def test_a_table_keeps_its_columns_through_merges_wraps_and_pages(ruled, header_again):
    header = ["城市", "岗位", "标准"]
    first = [header, ["杭州", "店长", "每晚300元，含早餐和停车"], [None, "店员", "220"]]
    second = [header] * header_again + [["宁波", "店长", "260"], [None, "店员", "180"]]
    assert read(*(partial(table, rows=rows, ruled=ruled) for rows in (first, second))) == [
        (1, "城市：杭州；岗位：店长；标准：每晚300元，含早餐和停车"),
        (1, "城市：杭州；岗位：店员；标准：220"),
        (2, "城市：宁波；岗位：店长；标准：260"),
        (2, "城市：宁波；岗位：店员；标准：180"),
    ]


def test_a_page_that_lies_on_its_side_is_read():
    def page(canvas):
        canvas.rotate(90)
        write(canvas, RULE, top=-100)

    assert read(page) == [(1, RULE)]


def test_an_owners_password_alone_does_not_lock_a_file():
    assert read(SHORT, owner_password="secret") == [(1, SHORT)]


def test_a_cover_and_a_scanned_blank_page_are_passed_over():
    assert read(partial(scan, lines=2), partial(scan, lines=0), SHORT) == [(3, SHORT)]


def stamped(canvas):
    scan(canvas)
    canvas.drawString(400, 300, "由扫描软件创建")


@pytest.mark.parametrize(
    ("pages", "named"),
    [
        ([scan], "page 1 of 1"),
        ([scan, SHORT, SHORT], "page 1 of 3"),
        ([SHORT, partial(scan, lines=1), stamped], "pages 2, 3 of 3"),
    ],
)
def test_a_scanned_page_refuses_the_whole_file(pages, named):
    with pytest.raises(Unreadable, match=named) as refusal:
        read(*pages)
    assert refusal.value.code == "file_scanned"


def test_threads_may_read_at_once():
    content = pdf(*[RULE] * 2)
    with ThreadPoolExecutor(8) as pool:
        results = list(pool.map(partial(read_passages, "a.pdf"), [content] * 16))
    assert [[passage.text for passage in result] for result in results] == [[RULE, RULE]] * 16


def test_fonts_that_hide_their_characters_are_refused():
    content = pdf(RULE).replace(b"UniGB-UCS2-H", b"Identity-H  ").replace(b"(GB1)", b"(XX1)")
    with pytest.raises(Unreadable, match="fonts of page 1"):
        read_passages("a.pdf", content)


def test_two_columns_are_read_one_after_the_other():
    def page(canvas):
        write(canvas, f"{RULE[:36]}{RULE[:18]}", wrap=18)
        write(canvas, RULE[18:], left=320, wrap=18)

    assert read(page) == [(1, RULE[:36] + RULE)]
