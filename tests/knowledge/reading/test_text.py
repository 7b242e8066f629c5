"""Text and Markdown, and through them the cutting that all formats share."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from youju.knowledge.reading import Passage, read_passages

RULE = "休息日加班且不能安排补休的，按本人小时工资的200%支付加班费；法定节假日加班的，按300%支付，不得以补休代替。"
HANDBOOK = f"""考勤制度
目录
第一章 总则……………1
第一章 总则
第一条 {RULE}
前款不适用于兼职人员。
第二条 年休假
工作满一年的，年休假5天。
第三条 夜班补贴每班35元
第四条 有下列情形之一的，予以辞退：
（一）连续旷工
（二）伪造记录
第二章 差旅
2.1 年度预算
2.1.1 每人不超过8000元。
2.1.2 超出部分须审批。
"""


def read(text, name="a.txt"):
    return [(" > ".join(passage.headings), passage.text) for passage in read_passages(name, text.encode())]


def texts(text, name="a.txt"):
    return [text for _, text in read(text, name)]


def test_numbers_alone_give_headings_and_one_passage_a_rule():
    assert read(HANDBOOK) == [
        ("考勤制度 > 第一章 总则", f"第一条 {RULE}\n前款不适用于兼职人员。"),
        ("考勤制度 > 第一章 总则 > 第二条 年休假", "工作满一年的，年休假5天。"),
        ("考勤制度 > 第一章 总则", "第三条 夜班补贴每班35元"),
        ("考勤制度 > 第一章 总则", "第四条 有下列情形之一的，予以辞退：\n（一）连续旷工\n（二）伪造记录"),
        ("考勤制度 > 第二章 差旅 > 2.1 年度预算", "2.1.1 每人不超过8000元。"),
        ("考勤制度 > 第二章 差旅 > 2.1 年度预算", "2.1.2 超出部分须审批。"),
    ]


@pytest.mark.parametrize("encoding", ["gbk", "utf-8-sig", "utf-16"])
def test_windows_saves_the_same_text(encoding):
    content = HANDBOOK.replace("\n", "\r\n\r\n").replace("第一条", "\u3000\u3000第一条").encode(encoding)
    assert read_passages("C:\\文档\\A.TXT", content) == read_passages("a.txt", HANDBOOK.encode())


def test_a_text_file_has_no_page_and_its_name_stands_in_for_a_title():
    assert read_passages("补贴.txt", "夜班补贴每班35元。".encode()) == [Passage("夜班补贴每班35元。", ("补贴",))]


@pytest.mark.parametrize("name", ["a.txt", "a.md"])
@pytest.mark.parametrize("columns", [20, 28, 40])
def test_hard_wraps_are_undone(name, columns):
    wrapped = "\n".join(RULE[start : start + columns] for start in range(0, len(RULE), columns))
    assert texts(f"{wrapped}\n\n{wrapped}", name) == [RULE, RULE]


@pytest.mark.parametrize("end", ["。", ""])
def test_one_rule_a_line_is_one_passage_a_line(end):
    lines = [
        f"夜班补贴每班35元，随当月工资发放{end}",
        f"餐补每天20元，出差期间已经领取伙食补助的不再另行发放{end}",
        f"迟到一次扣10元{end}",
    ]
    assert texts("\n".join(lines)) == lines


def test_a_question_keeps_its_answer():
    pairs = ["问：能调休吗？\n答：可以。", "问：几点上班\n答：九点。"]
    assert texts("一、常见问题\n" + "\n".join(pairs)) == pairs


def test_a_long_rule_is_cut_at_sentences_and_each_part_names_it():
    passages = read_passages("a.txt", f"第九条 {RULE * 20}".encode())
    assert "".join(passage.text for passage in passages) == f"第九条 {RULE * 20}"
    assert all(len(passage.text) <= 500 and passage.text.endswith("。") for passage in passages)
    assert [passage.headings for passage in passages] == [("a",), ("a", "第九条"), ("a", "第九条")]


def test_look_alikes_become_ordinary_but_punctuation_and_units_stay():
    assert texts("⼯作满⼀年的⻔店（①类），\u200b１２m²。") == ["工作满一年的门店（①类），12m²。"]


def test_markdown_reads_as_it_shows():
    source = """---
title: "产品手册"
owner: 售后
---
## 安装
按**顺序**操作：

1. 接通`220V`电源
1. 打开[设置](https://example.com/a)，等待~~5~~3分钟

```sh
# not a heading
reset --all
```
<!-- 草稿 -->
##故障

代码见下表：

| 代码 | 处理 |
|---|---|
| E1 | 重启<br>或 a \\| b |

<table><tr><th>城市<th>岗位<th>标准<tr><td rowspan="2">宁波<td>店长<td>260<tr><td>店员<td>180</table>
"""
    assert read(source, "a.md") == [
        (
            "产品手册 > 安装",
            "按顺序操作：\n1. 接通220V电源\n2. 打开设置 (https://example.com/a)，等待3分钟\n"
            "# not a heading\nreset --all",
        ),
        ("产品手册 > 故障 > 代码见下表", "代码：E1；处理：重启\n或 a | b"),
        ("产品手册 > 故障 > 代码见下表", "城市：宁波；岗位：店长；标准：260"),
        ("产品手册 > 故障 > 代码见下表", "城市：宁波；岗位：店员；标准：180"),
    ]


def test_a_short_section_stays_together():
    source = "# 手册\n## E1\n现象：不排水。\n\n处理：清理滤网。\n## E2\n现象：不加热。"
    assert read(source, "a.md") == [("手册 > E1", "现象：不排水。\n处理：清理滤网。"), ("手册 > E2", "现象：不加热。")]


@settings(max_examples=150, deadline=None)
@given(
    st.sampled_from(["a.txt", "a.md"]),
    st.lists(
        st.tuples(
            st.sampled_from(
                ["", "第一章 ", "第二条 ", "一、", "（一）", "1. ", "3.2 ", "- ", "# ", "## ", "问：", "甲\t"]
            ),
            st.sampled_from(["", "。", "：", "，", "\n", "\t乙"]),
        ),
        min_size=1,
        max_size=10,
    ),
)
def test_no_line_is_ever_lost(name, shapes):
    lines = [f"{start}词{chr(65 + number)}{end}" for number, (start, end) in enumerate(shapes)]
    kept = str(read("\n".join(lines), name))
    assert [line for number, line in enumerate(lines) if f"词{chr(65 + number)}" not in kept] == []


def test_utf_8_that_is_also_valid_gbk_is_read_as_utf_8():
    assert texts("（一）词A") == ["（一）词A"]


def test_a_long_title_is_no_wrapped_line():
    title = "星河连锁有限公司华东区域差旅费用管理办法"
    assert read(f"{title}\n餐补每天50元。") == [(title, "餐补每天50元。")]
