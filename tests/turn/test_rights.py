"""Rights and rows are read anew on every turn."""

import pytest
from support.business import Chat

from youju.errors import TurnError
from youju.turn.message import Message


def code_of(call, *arguments, **options):
    with pytest.raises(TurnError) as caught:
        call(*arguments, **options)
    return caught.value.code


def test_a_disabled_account_is_out_at_once(business, start):
    chat = Chat(start(business), "worker")
    first = chat.say("我上个月工资多少", message_id="one")
    business.change("UPDATE accounts SET status = 'disabled' WHERE id = 'worker'")
    assert code_of(chat.say, "那上上个月呢") == "account_unknown"
    assert code_of(chat.say, "我上个月工资多少", message_id="one") == "account_unknown"
    assert code_of(chat.app.stored_turn, "worker", first.turn) == "account_unknown"


@pytest.mark.parametrize("subject", ["nobody", "manager-disabled", "", "worker' OR '1'='1", "worker\0"])
def test_an_unknown_account_gets_nothing(runtime, subject):
    assert code_of(Chat(runtime, subject).say, "上个月工资多少") == "account_unknown"


@pytest.mark.parametrize("change", ["role = 'root'", "enterprise_id = NULL", "enterprise_id = 2"])
def test_an_account_that_does_not_add_up_sees_no_row(business, start, change):
    business.change(f"UPDATE accounts SET {change} WHERE id = 'manager'")
    try:
        reply = Chat(start(business), "manager").say("上个月所有人的工资条")
    except TurnError as error:
        assert error.code == "account_unknown"
    else:
        assert not any(item.rows and any(item.rows[0].values()) for item in reply.evidence)


def test_what_was_settled_under_wider_rights_is_gone_with_them(business, start):
    chat = Chat(start(business), "manager")
    answer = chat.say("李四上个月工资多少", message_id="one")
    question = chat.say("张伟的呢")
    business.change("UPDATE account_stores SET store_id = 2 WHERE account_id = 'manager'")

    assert code_of(chat.app.stored_turn, "manager", answer.turn) == "turn_not_found"
    assert code_of(chat.say, "李四上个月工资多少", message_id="one") == "turn_not_found"
    assert chat.app.conversation("manager", answer.conversation).turns == []
    stale = chat.say(choice=question.options[0].id)
    assert (stale.outcome, stale.options, stale.evidence) == ("clarify", [], [])


def test_someone_who_leaves_the_scope_is_not_carried_on(business, start):
    chat = Chat(start(business), "manager")
    assert chat.say("吕欣怡的档案").outcome == "answered"
    business.change("UPDATE workers SET store_id = 2 WHERE name = '吕欣怡'")
    reply = chat.say("她的合同签了吗")
    assert (reply.outcome, reply.evidence) == ("clarify", [])


def test_changed_rows_and_names_show_in_the_next_turn(engine, new_business, start):
    business = new_business(engine)
    chat = Chat(start(business), "manager")
    assert "3,474.55" in chat.say("李四上个月工资多少").text
    business.change(
        "UPDATE payslips SET net_fen = 123456 WHERE worker_id = 45",
        "UPDATE workers SET name = '欧阳岚', nickname = '糖糖' WHERE id = 45",
        "UPDATE stores SET name = '断桥店' WHERE id = 1",
    )
    assert chat.say("那上上个月呢").text.startswith("欧阳岚2026年1月的工资实发 1,234.56 元")
    assert chat.say("糖糖上个月工资多少").text.startswith("欧阳岚")
    assert chat.say("李四上个月工资多少").outcome == "clarify"
    assert chat.say("断桥有多少员工").text.startswith("断桥店")


def test_someone_out_of_scope_reads_as_someone_who_does_not_exist(business, start):
    runtime = start(business)
    questions = [
        (who, text)
        for who in ("worker", "manager", "hr")
        for text in ("范小舟的工资", "13900000050是谁的", "虹桥店的考勤")
    ]

    def replies():
        return [
            (reply.outcome, reply.text, len(reply.options))
            for who, text in questions
            for reply in [Chat(runtime, who).say(text)]
        ]

    before = replies()
    business.change("DELETE FROM workers WHERE id = 50", "DELETE FROM stores WHERE id = 5")
    assert replies() == before
    assert "answered" not in {outcome for outcome, *_ in before}


def test_a_conversation_is_its_askers_alone(runtime):
    chat = Chat(runtime, "manager")
    reply = chat.say("张伟上个月工资多少")
    message = Message(conversation=reply.conversation, choice=reply.options[0].id)
    assert code_of(chat.app.turn, "hr", message) == "conversation_not_found"
    assert code_of(chat.app.stored_turn, "operator", reply.turn) == "turn_not_found"
    assert chat.app.turn("worker", Message(choice=reply.options[0].id)).evidence == []


def test_rights_are_saved_with_the_turn_and_each_read_is_audited(business, start):
    runtime = start(business)
    Chat(runtime, "manager-two-stores").say("你好")
    Chat(runtime, "operator").say("范小舟上个月工资多少")
    with runtime.store.engine.connect() as store:
        rights = store.exec_driver_sql("SELECT rights FROM turns ORDER BY subject").scalars().all()
        (detail,) = store.exec_driver_sql("SELECT detail FROM audit WHERE subject = 'operator'").scalars()
    assert rights[0] == '{"role":"store_manager","scope":{"enterprise":["1"],"store":["2","3"]},"grants":[]}'
    assert '"about":[{"worker":50}],"agent":"pay","reads":[{"payslip":1}]' in detail
