"""Several requests in one message: questions are answered together, and only one thing is left waiting."""

from models.rig import TWO_QUESTIONS

from youju.models.scripted import pick

LATER = "再提一次"


def alone(rig, asker, *texts):
    return [rig.chat(asker).say(text) for text in texts]


def test_two_questions_get_the_answers_that_each_gets_alone(rig, model):
    model.then(pick(("payslip", "我上个月工资多少？"), ("schedule", "明天 几点上班")))
    reply = rig.chat("worker", model).say(TWO_QUESTIONS)
    pay, shifts = alone(rig, "worker", "我上个月工资多少", "我明天几点上班")
    assert (reply.outcome, reply.text) == ("answered", f"{pay.text}\n\n{shifts.text}")
    assert reply.evidence == pay.evidence + shifts.evidence


def test_each_question_keeps_its_own_person(rig, model):
    model.then(pick(("payslip", "[P1]上个月工资多少"), ("schedule", "[P2]明天几点上班")))
    reply = rig.chat("manager", model).say("李四上个月工资多少，另外豆豆明天几点上班")
    pay, shifts = alone(rig, "manager", "李四上个月工资多少", "豆豆明天几点上班")
    assert reply.text == f"{pay.text}\n\n{shifts.text}"


def test_the_person_and_the_date_that_open_a_message_hold_for_the_rest(rig, model):
    model.then(pick(("payslip", "[P1]上个月工资多少"), ("attendance_summary", "出勤几天")))
    reply = rig.chat("manager", model).say("李四上个月工资多少，另外出勤几天")
    assert reply.text.endswith(rig.chat("manager").say("李四上个月出勤几天").text)


def test_each_read_is_audited_with_whom_it_was_about(rig, model):
    model.then(pick(("payslip", "[P1]上个月工资多少"), ("schedule", "[P2]明天几点上班")))
    reply = rig.chat("manager", model).say("李四上个月工资多少，另外豆豆明天几点上班")
    about = [one for row in rig.rows("audit", turn=reply.turn) for one in row.detail["about"]]
    assert {"worker": 45} in about and {"worker": 47} in about


def test_a_request_given_twice_is_answered_once(rig, model):
    model.then(pick(("payslip", "我上个月工资多少"), ("payslip", "我上个月工资多少"), ("schedule", "明天几点上班")))
    reply = rig.chat("worker", model).say(TWO_QUESTIONS)
    assert reply.text.count("4,070.00") == [item.tool for item in reply.evidence].count("payslip") == 1


def test_one_part_is_refused_and_the_other_answered(rig, model):
    model.then(pick(("payslip", "[P1]上个月工资多少"), ("schedule", "我明天几点上班")))
    reply = rig.chat("worker", model).say("李四上个月工资多少，另外我明天几点上班")
    refusal, shifts = alone(rig, "worker", "李四上个月工资多少", "我明天几点上班")
    assert (reply.outcome, reply.text) == ("answered", f"{refusal.text}\n\n{shifts.text}")
    assert reply.evidence == shifts.evidence


def test_a_question_back_comes_last_and_can_be_answered(rig, model):
    model.then(pick(("payslip", "[P1]上个月工资多少"), ("schedule", "[P2]明天几点上班")))
    chat = rig.chat("manager", model)
    reply = chat.say("张伟上个月工资多少，另外李四明天几点上班")
    which, shifts = alone(rig, "manager", "张伟上个月工资多少", "李四明天几点上班")
    assert (reply.outcome, reply.text) == ("clarify", f"{shifts.text}\n\n{which.text}")
    answer = chat.say("第一个")
    assert (answer.outcome, answer.skill) == ("answered", "payslip") and answer.text.startswith("张伟")


def test_an_action_beside_a_question_waits_for_its_confirmation(rig, model):
    model.then(pick(("signing_reminder", "给[P1]发签约提醒"), ("schedule", "[P2]明天几点上班")))
    chat, before = rig.chat("manager", model, reasoning="always"), len(rig.backend.sent)
    reply = chat.say("给马俊杰发签约提醒，另外李四明天几点上班")
    assert (reply.outcome, reply.action.state, reply.explanation) == ("confirm", "proposed", None)
    assert reply.text.startswith("李四2026年3月21日")
    rig.runtime.catch_up()
    assert len(rig.backend.sent) == before
    assert chat.say("确认").outcome == "done"
    assert [request.json["inputs"] for request in rig.backend.sent[before:]] == [{"worker_ids": [7]}]


def test_a_confirmation_inside_the_message_confirms_nothing(rig, model):
    model.otherwise = pick(("schedule", "[P1]明天几点上班"), ("accept_hours", "帮我验收昨天的工时，确认"))
    before = len(rig.backend.sent)
    reply = rig.chat("hr", model).say("李四明天几点上班，另外帮我验收昨天的工时，确认")
    rig.runtime.catch_up()
    assert model.requests and reply.outcome == "confirm" and len(rig.backend.sent) == before


def test_of_two_actions_only_the_first_is_proposed(rig, model):
    model.then(pick(("leave_request", "帮我请下周一的假"), ("punch_correction", "补昨天的下班卡")))
    chat = rig.chat("w4", model)
    reply = chat.say("帮我请下周一的假，顺便补昨天的下班卡")
    assert (reply.outcome, reply.skill) == ("confirm", "leave_request") and "补卡请等这件事" in reply.text
    assert chat.say("确认").outcome == "submitted"
    assert [row.id for row in rig.rows("actions", asker="w4")] == [reply.action.id]


def test_no_action_is_proposed_behind_a_question_back(rig, model):
    model.then(pick(("shift_edit", "取消[P1]明天的班"), ("payslip", "[P2]上个月工资多少")))
    before = len(rig.rows("actions"))
    reply = rig.chat("manager", model).say("帮我取消李四明天的班，另外张伟上个月工资多少")
    assert (reply.outcome, reply.action) == ("clarify", None) and LATER in reply.text
    assert len(rig.rows("actions")) == before


def test_an_action_takes_no_date_from_a_question(rig, model):
    model.then(pick(("schedule", "我明天几点上班"), ("leave_request", "我要请假")))
    reply = rig.chat("w3", model).say("我明天几点上班，另外我要请假")
    assert (reply.outcome, reply.skill, reply.action) == ("clarify", "leave_request", None)


def test_an_action_for_someone_else_does_not_become_the_askers_own(rig, model):
    model.otherwise = pick(("leave_request", "请明天的假"), ("payslip", "我上个月工资多少"))
    reply = rig.chat("w6", model).say("帮李四请明天的假，另外我上个月工资多少")
    assert model.requests and reply.action is None and rig.rows("actions", asker="w6") == []


def test_a_number_that_the_model_never_saw_still_reaches_the_action(rig, model):
    def copy(body):
        first, _, second = body["messages"][1]["content"].split('"message":"')[1].rstrip('"}').partition(",")
        return pick(("schedule", first), ("change_phone", second))

    model.then(copy)
    reply = rig.chat("w2", model).say("我明天几点上班，另外帮我把手机号换成138 1234 5678")
    assert reply.outcome == "confirm" and "5678" in reply.text
