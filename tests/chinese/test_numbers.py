# ruff: noqa: SIM905
from decimal import Decimal

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from youju.chinese.numbers import read_amounts, whole_number

UNITS = ("元", "块", "块钱", "小时", "个小时", "个钟")


def read(text, units=UNITS):
    return [(text[amount.start : amount.end], amount.value, amount.unit) for amount in read_amounts(text, units)]


@pytest.mark.parametrize(
    ("words", "value", "unit"),
    [
        ("一千二", "1200", ""),
        ("一千零二", "1002", ""),
        ("4万5", "45000", ""),
        ("两百五", "250", ""),
        ("一万二千三", "12300", ""),
        ("一万零五百", "10500", ""),
        ("1万2000", "12000", ""),
        ("一亿二千万", "120000000", ""),
        ("1.5万", "15000", ""),
        ("一点五万", "15000", ""),
        ("0万", "0", ""),
        ("3k", "3000", ""),
        ("1,200.50", "1200.5", ""),
        ("200 元", "200", "元"),
        ("一块钱", "1", "块钱"),
        ("十二块五", "12.5", "块"),
        ("三块五毛", "3.5", "块"),
        ("三块零五", "3.05", "块"),
        ("三块五毛二", "3.52", "块"),
        ("五毛钱", "0.5", ""),
        ("壹万零伍拾元伍角", "10050.5", "元"),
        ("一百七十四个小时", "174", "个小时"),
        ("八个半小时", "8.5", "小时"),
        ("半个钟", "0.5", "个钟"),
        ("三点五小时", "3.5", "小时"),
    ],
)
def test_an_amount_is_read_with_its_span_and_unit(words, value, unit):
    assert read(f"是{words}吗") == [(words, Decimal(value), unit)]


@pytest.mark.parametrize(
    "words", "两三百 七八十 几百 三千多 百来块 三到五百 300-500元 十几块 二十几 上千块 三个多小时 五块多".split()
)
def test_a_spread_has_no_value(words):
    assert [found[:2] for found in read(f"要{words}吧")] == [(words, None)]


@pytest.mark.parametrize(
    "text",
    "查一下 一共 一起 万一 千万别 十分感谢 第二个 第12 13800138000 a102 张三 一块去 一点一点 几块钱 1.2.3".split(),
)
def test_words_spelt_with_numerals_are_no_amounts(text):
    assert read(text) == []


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("两百一天", [200]),
        ("200一共", [200]),
        ("15块1小时", [15, 1]),
        ("给我来十块", [10]),
        ("扣了200多少能退", [200]),
        ("100和200", [100, 200]),
        ("五", [5]),
    ],
)
def test_an_amount_ends_where_the_next_word_begins(text, values):
    assert [value for _, value, _ in read(text)] == values


def spell(number):
    """The standard written form, built independently of the reader."""
    if number >= 10_000:
        high, low = divmod(number, 10_000)
        return spell(high) + "万" + ("零" if 0 < low < 1000 else "") + (spell(low) if low else "")
    places = zip(f"{number:04}", ("千", "百", "十", ""), strict=True)
    words = "".join("零一二三四五六七八九"[int(digit)] + (place if digit != "0" else "") for digit, place in places)
    return "零".join(filter(None, words.split("零")))


@seed(1)
@settings(deadline=None, database=None)
@given(st.integers(1, 9_999_999))
def test_any_number_reads_back(number):
    formal = spell(number).translate(str.maketrans("一二三四五六七八九十百千", "壹贰叁肆伍陆柒捌玖拾佰仟"))
    assert whole_number(spell(number)) == number
    for words in (spell(number), formal, str(number), f"{number:,}"):
        assert read(f"{words}元") == [(f"{words}元", number, "元")]


@seed(2)
@settings(max_examples=500, deadline=None, database=None)
@given(st.text("0159.,- 零一二两五十百千万亿点几多半个块元毛分钱到第kw小时٣²", max_size=30) | st.text(max_size=30))
def test_any_text_gives_ordered_spans(text):
    edges = [0]
    for amount in read_amounts(text, UNITS):
        assert edges[-1] <= amount.start < amount.end <= len(text)
        assert amount.unit in (*UNITS, "")
        edges.append(amount.end)
