"""Text, dates and numbers as people save them, in each reader that takes them."""

import os

import pytest
from support.business import write

from youju.actions.inputs import read_value
from youju.caches import forget_unused
from youju.errors import SetupError
from youju.files import decode
from youju.identity.values import spelling
from youju.knowledge.drafts import uploads_of
from youju.pack.format import Input
from youju.triage.orders import _typed


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
@pytest.mark.parametrize("text", ["已～\n", "我～\n", "房东收～\n", "好👍\n"])
def test_text_that_looks_odd_is_still_read(text, encoding):
    assert decode(text.encode(encoding), "a") == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "gb18030"])
@pytest.mark.parametrize(
    "text",
    [
        "",
        "ID3,MZ\n1,2\n",
        "id,name\n1,王喆\n",
        "id,name\n1,陈军旻\n2,唐静𠮷\n",
        "id,text\n1,請問上個月的薪資什麼時候發\n",
        "# Where the business keeps its data, which is only ever read.\n" * 40 + "label: 门店\n",
    ],
    ids=["empty", "like a signature", "rare name", "rare names", "traditional", "one word"],
)
def test_little_or_unusual_chinese_is_read(text, encoding):
    assert decode(text.encode(encoding), "a") == text


@pytest.mark.parametrize(
    "content",
    [
        "text,intent\n請問上個月的薪資什麼時候發,薪資\n我要請假,請假\n".encode("big5"),
        "text,intent\nI don’t know why it’s late,delay\n".encode("cp1252"),
        "name\nRenée Müller\n".encode("cp1252"),
        "text,intent\n先月の給料はいつ振り込まれますか,給与\n".encode("shift_jis"),
        "text,intent\n지난달 급여는 언제 들어옵니까,급여\n휴가를 신청하고 싶습니다,휴가\n".encode("euc_kr"),
        "text\n上个月的工资什么时候发".encode()[:-1],
        "text\n上个月的工资什么时候发".encode("gbk")[:-1] + b"\n",
        "text\nhello\n".encode("utf-16-le"),
    ],
    ids=["big5", "apostrophes", "accents", "shift_jis", "euc_kr", "cut short", "a byte lost", "no mark"],
)
def test_another_encoding_is_refused_and_not_taken_for_chinese(content):
    with pytest.raises(SetupError, match=r"a\.csv: .*another encoding.*save it again as UTF-8"):
        decode(content, "a.csv")


@pytest.mark.parametrize(
    ("type", "cells", "value"),
    [
        (
            "date",
            ["2026/3/8", "2026.03.08", "2026年3月8日", "20260308", "２０２６-3-8", "2026/3/8 0:00:00"],
            "2026-03-08",
        ),
        ("datetime", ["2026/3/8 8:30", "2026年3月8日8:30", "2026-03-08T08：30：00"], "2026-03-08 08:30:00"),
        ("time", ["8:30", "08:30:00"], "08:30"),
        ("money", ["1,234.50", "１２３４．５", "￥1234.5", "1234.5元", "1.2345E+03"], 123450),
        ("phone", ["139 0000 0001", "+86 139-0000-0001"], "13900000001"),
        ("date", ["3/8/2026", "46089", "2026/2/30", "2026/3"], None),
        ("number", ["12,5", "1.234,5", "0,500", "nan", "1e999999", "约12"], None),
    ],
)
def test_a_cell_has_one_reading_or_is_refused(type, cells, value):
    declared = Input(label="值", type=type)

    def read(cell):
        try:
            return read_value(_typed(cell, declared), declared)
        except ValueError:
            return None

    assert [read(cell) for cell in cells] == [value] * len(cells)


def test_a_date_of_birth_is_the_same_however_it_was_saved():
    assert {spelling("date", one) for one in ["1990-03-17", "17/03/1990", "3/17/1990", "32949"]} == {"19900317"}


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("documents.yml", "a.md: {roles: [hr]}", "rename it to documents.yaml"),
        ("documents.yaml.txt", "a.md: {roles: [hr]}", "rename it to documents.yaml"),
        ("documents.yaml", "a.md: {title: 甲}\na.md: {roles: [hr]}", "given twice"),
        ("documents.yaml", "a.md: {title: 甲，roles：hr}", "`roles：hr` is read as part of the value"),
        ("documents.yaml", "a.md: {valid_until: 1/2/2026}", "with its year first"),
    ],
)
def test_whom_a_document_is_for_is_never_passed_over(tmp_path, name, text, cause):
    with pytest.raises(SetupError, match=cause):
        uploads_of([write(tmp_path, {"a.md": "甲", name: text}) / "a.md"])


def test_a_description_may_be_typed_in_chinese(tmp_path):
    described = "a.md: {valid_from: 2026年4月1日, valid_until: 2026/12/31, facets: {model: [甲，乙]}}"
    (upload,) = uploads_of([write(tmp_path, {"a.md": "甲", "documents.yaml": described}) / "a.md"])
    assert (str(upload.about.valid_from), str(upload.about.valid_until)) == ("2026-04-01", "2026-12-31")
    assert upload.about.facets == {"model": ["甲", "乙"]}


def test_a_cache_forgets_only_its_own_unused_files(tmp_path):
    key = "0" * 32
    unused = [f"analysis-{key}.pickle", f"renamed-{key}.lock", f"triage/a/intents-{key}.npz"]
    write(tmp_path, dict.fromkeys([*unused, "encoders/a/model.onnx", f"intents-{key}.npz"], ""))
    for name in [*unused, "encoders/a/model.onnx"]:
        os.utime(tmp_path / name, (0, 0))
    forget_unused(tmp_path)
    assert {path.name for path in tmp_path.rglob("*.*")} == {"model.onnx", f"intents-{key}.npz"}
