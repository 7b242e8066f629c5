import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from youju.understand.names import PERSON, Name, Spotter

# [person], <place>, and after a bar the name that is on record.
CASES = {
    "full names": """[张三]的工资 查下[赵启明]上个月的工资条 [欧阳娜娜]的考勤 [邬思源]请假了吗 [章伟]的公资
        [何丽]何时发薪 [买买提·艾力]的工资 [高飞]的高温补贴 [钱峰]的钱到了吗 我是[张伟] [kevin]上个月工资
        [白雪]的工资""",
    "nicknames": """[燕子]上个月工资多少 [小王]工资多少 [老李]呢 [阿强]的班 [大刘]几点上班 [豆豆]的班 [小胖]来了吗
        [强哥]工资多少 [张姐]今天上班吗 [王师傅]的合同 [李阿姨]打卡了吗 [刘店长]的电话 [邱总]在吗""",
    "places": """<西湖店>的人效 <万达广场店>的考勤 <三号店>人效 <城西银泰门店>的排班 <星河餐饮有限公司>的结算
        <滨江>那家店 <滨江>上周的考勤 <蓝海餐饮>的结算 <西湖店>店长是谁 <北京分公司>的成本""",
    "lists and follow-ups": """[张三]和[李四] [张三]、[李四]、[王五]的合同 [李四]的呢 那[王芳]呢 [王五] 不对,是<西湖店>
        换成<滨江店> <西湖店>和<滨江店>对比 <西湖店>的[小王]来了吗 [刘洋]和[陈静]的工时""",
    "words that begin like names": """我钱呢 高温补贴 全勤奖 何时发薪 查下上周 公资 金额不对 余额呢 方便吗 白班还是夜班
        小时工多少钱 老是打不了卡 周一的班 黄金周排班 中秋加班费 支付宝能收吗 发到微信行吗 建行卡可以吗""",
    "people and places in general": """店长的工资 同事工资多少 老板说的 小伙子没来 店里几个人 本店考勤 我们店的人效
        这家店呢 各门店对比 哪个店最好 全店出勤 新店招人吗 便利店招人吗 公司规定 保险公司电话""",
    "short replies": "好的 确认 取消 算了 第二个 不是 那上周呢 那加班费呢 家里有事 感冒发烧 手机没电了 回老家 ok",
    "odd names on record": """[豆豆]的工资|豆豆 [高兴]上个月工资|高兴 [钱进]的钱呢|钱进 [amy]呢|amy
        [周一鸣]周一的班|周一鸣 <3号店>的考勤|3号店 <杭州西湖文化广场店>人效|杭州西湖文化广场店 [大海]的班|大海
        [成功]的工资|成功 <西湖>的考勤|西湖 [张伟]上个月|张伟 [张伟]明天的班|张伟 [小周]周末上班吗|小周""",
    "records within longer words": """我上了多少小时|小时 帮助中心在哪|中心 申诉石沉大海了|大海
        打卡成功了吗|成功 大小周怎么排|小周 [张伟强]的工资|张伟 [王小明]的班|小明
        <瘦西湖店>的考勤|西湖店 <西湖店>的考勤|西湖 <13号店>的考勤|3号店""",
}


def misread(spotter, cases):
    wrong = []
    for case in cases:
        marked, _, record = case.partition("|")
        text = shown = re.sub(r"[\[\]<>]", "", marked)
        known = {record: "place" if re.search("店|西湖|中心", record) else "person"} if record else {}
        for name in reversed(spotter.spot(text, known)):
            left, right = "[]" if name.style == "person" else "<>"
            shown = shown[: name.start] + left + shown[name.start : name.end] + right + shown[name.end :]
        if shown != marked:
            wrong.append(shown)
    return wrong


@pytest.fixture(scope="module")
def spotter(learnt):
    return learnt.spotter


@pytest.mark.parametrize("kind", CASES)
def test_reads_each_kind_of_sentence(spotter, kind):
    # The spotter is learnt, and any edit to the examples may tip one close call.
    wrong = misread(spotter, CASES[kind].split())
    assert len(wrong) <= 1, wrong


def test_a_question_about_someone_else_is_told_from_one_about_oneself(spotter):
    assert spotter.spot("王芳上个月工资多少") == [Name(0, 2, "person")]
    assert spotter.spot("我上个月工资多少") == []


def test_a_name_is_found_at_the_end_of_the_longest_text(spotter):
    assert spotter.spot("我想问一下工资的事," * 399 + "王芳的工资多少") == [Name(3990, 3992, "person")]


def test_a_record_settles_the_style(spotter):
    assert spotter.spot("王建国的考勤", {"王建国": "place"}) == [Name(0, 3, "place")]


def test_a_known_name_is_not_cut_out_of_a_latin_word(spotter):
    assert spotter.spot("我的payslip呢", {"pay": "person"}) == []


@settings(deadline=None)
@given(st.text(st.characters(codec="utf-8") | st.sampled_from(f"张伟小王西湖店的和a1·\n{PERSON}")), st.data())
def test_any_text_gives_ordered_spans_within_it(spotter, text, data):
    records = st.slices(len(text)).map(lambda part: text[part.start : part.stop])
    known = data.draw(st.dictionaries(records, st.sampled_from(["person", "place"])))
    names = spotter.spot(text, known)
    assert all(0 <= name.start < name.end <= len(text) for name in names)
    assert all(one.end <= following.start for one, following in pairwise(names))


def test_threads_agree(spotter):
    texts = [re.sub(r"[\[\]<>|]", "", case) for cases in CASES.values() for case in cases.split()]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(spotter.spot, texts)) == list(map(spotter.spot, texts))


def test_a_pack_with_no_marks_gets_a_spotter_that_loads_without_training_libraries(tmp_path):
    sentences = ["我想挂号", "明天还有号吗", "化验结果出来了吗", "怎么取消预约"]
    spotter = Spotter.train(sentences, suffixes=["院区"], cache=tmp_path)
    cases = ["[王建国]的化验结果", "那[李芳]呢", "[小张]明天还有号吗", "换成<城东院区>", "哪个院区", *sentences]
    assert len(misread(spotter, cases)) <= 1

    program = f"""
import sys
from pathlib import Path
from youju.understand.names import Spotter
spotter = Spotter.train({sentences!a}, suffixes={["院区"]!a}, cache=Path(sys.argv[1]))
print(spotter.spot({"那李芳呢"!a}), sorted({{"sklearn", "scipy", "pypinyin"}} & set(sys.modules)))
"""
    loaded = subprocess.run([sys.executable, "-c", program, tmp_path], capture_output=True, text=True, check=True)
    assert loaded.stdout.strip() == f"{[Name(1, 3, 'person')]} []"
    assert len(list(tmp_path.glob("*.npz"))) == 1
