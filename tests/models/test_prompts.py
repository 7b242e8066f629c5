"""What a model is sent. The scan in tests/conftest.py reads each of these prompts too."""

import re

import pytest
from models.leaks import MARK
from models.rig import OVERTIME, TWO_QUESTIONS, as_text, calls, given, names_in, obliging, results, tools
from support.business import sample_rows

from youju.models.scripted import call

SPELLINGS = {
    "plain": "13900000045",
    "spaced": "139 0000 0045",
    "each digit apart": "1 3 9 0 0 0 0 0 0 4 5",
    "dashed": "139-0000-0045",
    "widely dashed": "139 -- 0000 -- 0045",
    "dotted": "139.0000.0045",
    "like an amount": "13,900,000,045",
    "on three lines": "139\n0000\n0045",
    "with a country": "+86 (139) 0000 0045",
    "full-width": "１３９００００００４５",
    "with invisible spaces": "139\u200b0000\u200b0045",
    "circled": "①③⑨⓪⓪⓪⓪⓪⓪④⑤",
    "Chinese numerals": "一三九零零零零零零四五",
    "as it is spoken": "幺三九 〇〇〇〇 〇〇四五",
    "with circles for noughts": "一三九○○○○○○四五",
    "financial numerals": "壹叁玖零零零零零零肆伍",
    "traditional financial numerals": "壹參玖零零零零零零肆伍",
    "mixed": "139零零零零0045",
    "a stranger's": "138 1234 5678",
    "a landline": "0571-88886666",
    "an identity card": "339900198102010016",
    "an identity card with its date set off": "339900 1981-02-01 0016",
    "a bank card": "6200 0000 0000 0079 194",
    "an e-mail address": "lisi.work@example.com",
}
_LEFT_OVER = re.compile(r"[0-9零〇一幺壹]{3}|[四肆][五伍]|example")


@pytest.fixture(scope="module")
def marked(new_business, new_rig):
    """The tenant is 770011, and no record or account has an id that could be taken for anything else."""
    business = new_business()
    for table, rows in sample_rows().items():
        ids = [column for column in rows[0] if re.fullmatch(r"(\w+_)?id|reports_to", column)]
        of_accounts = {"account_id", "reports_to"} | ({"id"} if table == "accounts" else set())
        moved = [f"{id} = {id} || '-{MARK}'" if id in of_accounts else f"{id} = {id} + {MARK}" for id in ids]
        business.change(f"UPDATE {table} SET {', '.join(moved)}")
    with new_rig(business) as rig:
        yield rig


def every_tool(body):
    """Calls each tool once, three at a time."""
    if "tools" not in body:
        return obliging(body)
    rest = [name for name in tools(body) if name != "ask_back"][len(results(body)) :]
    return calls(*map(call, rest[:3])) if rest else "OK"


@pytest.mark.parametrize("account", ["worker", "hr", "operator"])
def test_no_skill_shows_a_model_an_id_or_a_name(marked, model, account):
    model.otherwise = every_tool
    chat = marked.chat(f"{account}-{MARK}", model, reasoning="always", tokens_a_conversation=10**7)
    whom = "我" if account == "worker" else "李四"
    for question in ["上个月工资多少", "的档案", "的合同签了吗", "昨天为什么打不了卡", "明天几点上班"]:
        assert chat.say(whom + question).usage.model_calls > 1
    for question in ["上个月的结算批次什么状态", "有什么岗位在招", "西湖店有哪些用工风险", TWO_QUESTIONS]:
        chat.say(question)
    assert {row.tenant for row in marked.rows("model_calls", subject=chat.subject)} <= {"770011", None}
    assert not re.search(r"77\d{4}", as_text(*model.requests))
    assert names_in(*model.requests) == set()


@pytest.mark.parametrize("number", SPELLINGS.values(), ids=SPELLINGS)
def test_a_number_that_the_asker_types_reaches_neither_role_then_or_later(rig, model, number):
    model.otherwise = obliging
    chat = rig.chat("manager", model)
    chat.say(f"李四上个月工资多少，另外他的合同签了吗，备注{number}")
    chat.say(f"记一下{number}")
    chat.say(OVERTIME)
    said = [given(model.requests[0])["message"], *(turn["said"] for turn in given(model.requests[-1])["last_turns"])]
    assert len(said) == 3
    assert not _LEFT_OVER.search("".join(said)), said


@pytest.mark.parametrize("number", SPELLINGS.values(), ids=SPELLINGS)
def test_a_number_in_a_rows_free_text_is_not_sent(marked, model, number):
    marked.business.change(f"UPDATE pay_items SET reason = '错单，联系{number}处理' WHERE id = {531 + MARK}")
    model.then("OK")
    marked.chat(f"manager-{MARK}", model, reasoning="always").say("肖建平上个月为什么扣款")
    (row,) = given(model.requests[0])["facts"][0]["tables"][0]["rows"]
    assert row["事由"].startswith("错单") and not _LEFT_OVER.search(row["事由"]), row["事由"]


def test_a_masked_field_is_left_out_and_a_revealed_one_is_never_sent(rig, model):
    model.otherwise = "OK"
    chat = rig.chat("hr", model, reasoning="always")
    assert "139****0045" in chat.say("李四的手机号").text
    revealed = chat.pick("完整")
    assert "13900000045" in revealed.text and revealed.usage.model_calls == 0
    chat.say(OVERTIME)
    assert len(model.requests) == 2 and len(given(model.requests[1])["last_turns"]) == 2
    assert "0045" not in as_text(*model.requests)


def test_the_digits_that_tell_namesakes_apart_are_not_sent(rig, model):
    chat = rig.chat("manager", model)
    assert "0040" in chat.say("张伟这个月出勤几天").text
    model.then("OK")
    chat.say(OVERTIME)
    assert "0040" not in as_text(*model.requests)


def test_dates_and_amounts_are_not_taken_for_personal_numbers(rig, model):
    model.then("OK")
    rig.chat("hr", model, reasoning="always").say("2026-02-01到2026-02-28的结算批次什么状态")
    sent = given(model.requests[0])
    assert sent["message"].startswith("2026-02-01到2026-02-28") and "189,102.85 元" in as_text(sent["facts"])


def test_under_auto_no_ones_pay_is_sent(rig, model):
    chat = rig.chat("manager", model)
    assert "3,474.55" in chat.say("李四上个月工资多少").text
    model.then("OK")
    chat.say(OVERTIME)
    assert "3,474.55" not in as_text(*model.requests)


@pytest.mark.parametrize(
    ("asker", "before"),
    [("hr", ["明天谁上班"]), ("manager", ["范小舟这个月出勤几天"]), ("w5", ["我要请下周三的假", "确认"])],
    ids=["a long list", "someone who is not found", "an approver"],
)
def test_the_names_in_earlier_turns_are_references_too(rig, model, asker, before):
    model.otherwise = obliging
    chat = rig.chat(asker, model, reasoning="always")
    for text in [*before, "这个月考勤有什么异常，怎么办"]:
        chat.say(text)
    assert len(given(model.requests[-1])["last_turns"]) == len(before)
    assert names_in(*model.requests) == set()


@pytest.mark.parametrize("name", ["窦欣悦", "豆豆", "13900000047"])
def test_one_person_is_one_reference_however_they_were_named(rig, model, name):
    model.then("OK")
    rig.chat("manager", model).say(f"{name}这个月考勤有什么异常，怎么办")
    sent = given(model.requests[0])
    assert sent["message"].startswith(sent["facts"][0]["about"][0])


def test_twelve_rows_of_a_result_are_sent_with_its_count(rig, model):
    model.then("OK")
    reply = rig.chat("manager", model, reasoning="always").say("明天谁上班")
    table = given(model.requests[0])["facts"][0]["tables"][0]
    assert len(table["rows"]) == 12 < reply.evidence[0].total == int(table["count"].split()[0])


def test_only_the_glossary_entries_that_the_message_has_are_sent(rig, model):
    model.then("OK")
    rig.chat("manager", model).say("这个月谁缺卡了，怎么办")
    assert list(given(model.requests[0])["terms"]) == ["缺卡"]


def test_the_prompt_at_turn_50_is_at_most_a_fifth_longer_than_at_turn_5(rig, model):
    """The same two turns come before each, and those between ask for other things."""
    model.otherwise = obliging
    chat, sizes = rig.chat("manager", model, tokens_a_conversation=10**7), {}
    topics = ["上个月工资多少", "的合同签了吗", "的保险", "的健康证什么时候到期", "的档案", "昨天的打卡记录", "的提成"]
    for turn in range(1, 51):
        usual = {3: "李四明天几点上班", 4: "李四这个月出勤几天", 0: OVERTIME}
        chat.say(usual.get(turn % 5, f"李四{topics[turn % len(topics)]}"))
        sizes[turn] = len(as_text(model.requests[-1]["messages"])) if chat.last.usage.model_calls else 0
    assert 0 < sizes[50] <= 1.2 * sizes[5]
