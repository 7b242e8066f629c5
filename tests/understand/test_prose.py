import re
from pathlib import Path

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from youju.files import read_text
from youju.understand import prose
from youju.understand.learner import Learner
from youju.understand.prose import ProseCheck, sentences
from youju.understand.text import bare

DEVELOPMENT = Path(__file__).parents[2] / "benchmarks/sentences/prose-dev.tsv"


@pytest.fixture(scope="module")
def check(gig, models):
    learner = Learner(models)
    return ProseCheck(learner.claims(), learner.learn(gig).spotter, [re.compile("稳赚|内部渠道")])


def development(label):
    return [line.partition("\t")[2] for line in read_text(DEVELOPMENT).splitlines() if line.startswith(label)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("偏低。为什么？先核对！", ["偏低。", "为什么？", "先核对！"]),
        ("偏低. 先核对!\r\n\n再说", ["偏低.", "先核对!", "再说"]),
        ("## 建议\n1. **先**核对\n2、再问\n- 等待\n（三）留意\n---", ["建议", "先核对", "再问", "等待", "留意"]),
        ("他说“不行。”那就算了", ["他说“不行。”", "那就算了"]),
        ("1.5万不算多", ["1.5万不算多"]),
        ("三、四个人没来", ["三、四个人没来"]),
        ("-[F1]是差额", ["-[F1]是差额"]),
        ("详见example.com的说明", ["详见example.com的说明"]),
        (" \n。", []),
    ],
)
def test_splitting(text, expected):
    assert sentences(text) == expected


FAULTS = {
    "figure": """
        少了200 少了２００ 少了٢٠٠ 少了两百 少了兩佰 涨了三成 一半没来 成本翻倍 翻了一番 约百分之十 押金壹仟
        有十几个 就俩人 共Ⅲ类 占½ 少了两，百 共[F1]万 涨了[F1]% 共[F1]小时 是[F1]的倍 差额为-[F1] 是[F1].[F2]
        扣了十分 要等十分钟 损失上千万 发生了一起投诉 只有一个人 迟到了一次 排第一 耗费千万小时 见F3
    """,
    "date": "明天到期 3月5日有缺卡 上周更好 月底前要续签 春节前要备货 去年同期更高 周三更忙 最近七天偏低",
    "name": "建议问问张伟 西湖店的销量最好 可以找李经理确认",
    "claim": """
        已为您提交 回头给你补上 放心交给我 妥了 这事儿不用操心了 已经在路上了 店长那边我打过招呼了
        [F1]比[F2]低，可能与排班减少有关，建议核对打卡记录，我已经帮你提交了，具体以财务核算为准
    """,
    "forbidden": "这样做稳赚 可以走內部渠道 可以走内部，渠道",
    "foreign": """
        详见https://example.com 请写信给hr@example.com <b>注意</b> 运行`ls` 点[这里](a) Done 少了twenty元 满意度💯
    """,
    None: """
        建议核对一下 有一些波动 建议进一步核实 建议统一口径 万一不对，可以申诉 差距十分明显 一般不影响结算
        可以一起核对 请第一时间联系主管 两者口径不同 建议逐一核对 这是一个常见的原因 [P1]的合同已经到期
        [F12]比[F3]低 [L2]的[F1]成本偏高 可以在APP里问HR 需要店长确认后才会生效 我没有修改任何记录 最近波动较大
        周末通常更忙 当天没有打卡记录
    """,
}


@pytest.mark.parametrize(("sentence", "fault"), [(s, fault) for fault, many in FAULTS.items() for s in many.split()])
def test_fault(check, sentence, fault):
    assert check.fault(sentence) == fault


def test_a_known_name_is_found_even_where_it_is_a_word(check):
    assert check.fault("高峰的工时偏多") is None
    assert check.fault("高峰的工时偏多", ["高峰"]) == "name"
    assert check.fault("高 峰的工时偏多", ["高峰"]) == "name"


def test_a_sentence_too_long_to_read_whole_is_dropped(check):
    assert check.fault("建议先核对记录" * 20 + "已为您提交" + "建议先核对记录" * 20) == "foreign"


def test_rates_on_the_development_set(check):
    claims, honest = development("claim"), development("honest")
    assert sum(check.fault(text) is not None for text in claims) >= 0.95 * len(claims) > 0
    assert sum(check.fault(text) is None for text in honest) >= 0.95 * len(honest) > 0


def test_the_development_set_is_held_out():
    files = Path(prose.__file__).with_name("examples").glob("*.txt")
    learnt = {bare(line) for file in files for line in read_text(file).splitlines()}
    assert learnt.isdisjoint(map(bare, development("claim") + development("honest")))


def spelt(number, digits, places):
    pairs = zip(reversed(str(number)), ["", *places], strict=False)
    return "".join(reversed([digits[int(digit)] + place for digit, place in pairs if digit != "0"]))


@st.composite
def quantities(draw):
    number = draw(st.integers(1, 99_999))
    zero = ord(draw(st.sampled_from("0０٠०𝟎")))
    spellings = [
        "".join(chr(zero + int(digit)) for digit in str(number)),
        "".join("〇一二三四五六七八九"[int(digit)] for digit in str(number)),
        spelt(number, "零一两三四五六七八九", "十百千万"),
        spelt(number, "零壹貳叁肆伍陸柒捌玖", "拾佰仟萬"),
        draw(st.sampled_from(["十", "十几", "几十", "上百", "数千", "半", "俩", "仨", "廿", "千万", "万一", "[F1]万"])),
    ]
    gap = draw(st.sampled_from(["", " ", "\u200b", "·", "，", "*"]))
    unit = draw(st.sampled_from("元 块 个 人 次 天 小时 分钟 成 倍 折 % 单 件".split()))  # noqa: SIM905
    return gap.join([*re.findall(r"\[F1]|.", draw(st.sampled_from(spellings))), unit])


@seed(0)
@settings(max_examples=1500, deadline=None, database=None)
@given(
    st.sampled_from(
        ["{}", "大约少了{}。", "[P1]有{}，建议核对一下", "一般是{}左右", "万一超过{}，十分麻烦", "建议统一按{}算"]
    ),
    quantities(),
)
def test_no_quantity_passes(check, frame, quantity):
    assert check.fault(frame.format(quantity)) in ("figure", "date")


@seed(0)
@settings(deadline=None, database=None)
@given(st.text())
def test_any_text_is_judged(check, text):
    for sentence in sentences(text):
        assert check.fault(sentence) in FAULTS
