"""From handing in to a dispatch or a review, and what people then do."""

from datetime import timedelta

import pytest

from youju.actions.admin import switch_as_owner
from youju.errors import TurnError
from youju.triage.history import todays_syllabus

NORTHERN = {"id": "N-1", "customer": "北辰纺织", "description": "漏油还跳闸"}


def sent(sandbox):
    return [call.tool.partition("_")[0] for call in sandbox.backend.applied()]


def learnt(sandbox):
    syllabus = sandbox.desk.office.transact(lambda work: todays_syllabus(work, 1))
    return dict(zip(syllabus.numbers, syllabus.labels, strict=True))


def test_a_sure_record_is_filed_as_typed_and_dispatched_with_its_evidence(sandbox, hand_in):
    typed = "您好，小钢炮电机不转了。\n" + "> 以前的邮件\n" * 100 + "> 完"
    (result,) = hand_in(typed)
    assert (result.state, result.name, result.automatic) == ("dispatched", "电气组", True)
    assert result.found == {"customer_id": "青禾食品有限公司", "product_id": "KY-75A"}
    assert [(case.label, "电机不转" in case.text) for case in result.similar] == [("电气组", True)] * 3
    filed, dispatched = sandbox.backend.applied()
    assert (filed.inputs["description"], dispatched.inputs["team_id"], dispatched.tenant) == (typed, 1, 1)


def test_a_bad_record_stops_no_other_and_handing_in_again_doubles_nothing(sandbox, hand_in):
    good = {"id": 7001, "customer": "青禾食品", "description": "皮带断了"}
    records = [good, good, good | {"description": "别的事"}, good | {"id": ""}, good | {"id": "N-2", "tenant": 2}, [1]]
    records += [good | {"id": "N-3", "customer": "远山机械"}, {"id": "N-4"}, {"id": "R-1001"}]
    records += [good | {"id": "N-5", "description": "长" * 4001}]
    for _ in range(2):
        results = hand_in(*records)
        assert [one.state for one in results] == ["dispatched"] * 2 + ["refused"] * 6 + ["labelled", "refused"]
        assert sent(sandbox) == ["submit", "dispatch"]
    reasons = "不一样", "own `number`", '"tenant"', "JSON object", "不止一个客户", "没有给出", "", "4000"
    assert all(words in one.reason for words, one in zip(reasons, results[2:], strict=True))
    assert results[3].where == "record 4"
    assert hand_in(good | {"id": "N-3", "customer": "13900000003"})[0].state == "dispatched"


def test_suggest_writes_nothing_a_stop_holds_and_both_are_made_up_for(sandbox, hand_in):
    office, record = sandbox.desk.office, NORTHERN | {"description": "皮带断了"}
    switch_as_owner(office, "shell", "autonomy", "suggest")
    (result,) = hand_in(record)
    assert (result.state, result.suggestions[0].name, sent(sandbox)) == ("suggested", "机械组", [])
    switch_as_owner(office, "shell", "autonomy", "act")
    switch_as_owner(office, "shell", "stop", "on", contract="dispatch_request")
    assert (hand_in(record)[0].state, sent(sandbox)) == ("waiting", ["submit"])
    switch_as_owner(office, "shell", "stop", "off", contract="dispatch_request")
    sandbox.pass_time(timedelta(seconds=5))
    assert sent(sandbox) == ["submit", "dispatch"]


def test_what_the_backend_refuses_is_not_called_dispatched(sandbox, sorter, hand_in):
    sandbox.change("CREATE TRIGGER busy BEFORE UPDATE ON requests BEGIN SELECT RAISE(IGNORE); END")
    (result,) = hand_in(NORTHERN | {"description": "皮带断了"})
    assert (result.state, result.label) == ("failed", None)
    sandbox.change("DROP TRIGGER busy")
    assert hand_in({"id": "N-1"})[0].state == "dispatched"
    assert sent(sandbox) == ["submit", "dispatch"]


def test_a_review_cites_only_what_its_owner_sees_and_takes_no_misspelt_label(sandbox, sorter, hand_in):
    (result,) = hand_in(NORTHERN | {"description": "皮带断了", "model": "KY-75B"})
    (task,) = sandbox.desk.tasks("north").tasks
    cited = [int(line[5:9]) for line in task.summary.splitlines() if line.startswith("相似")]
    assert (task.id, "没有找到型号" in task.summary) == (result.task, True)
    assert len(cited) == 3 and not any(number % 2 for number in cited)  # the odd ones are of the south
    with pytest.raises(TurnError, match="电气组、机械组、软件组"):
        sandbox.desk.decide("north", task.id, "approve", "电器组")
    sandbox.desk.decide("north", task.id, "approve")
    assert (sorter.record("north", "N-1").name, sandbox.backend.applied()[-1].actor) == ("机械组", "north")


def test_naming_another_label_dispatches_there_and_teaches(sandbox, hand_in):
    (result,) = hand_in(NORTHERN)
    assert (result.basis, {one.name for one in result.suggestions[:2]}) == ("unsure", {"电气组", "机械组"})
    sandbox.desk.decide("north", result.task, "approve", "软件组")
    (again,) = hand_in("您好，漏油，还跳闸！")
    assert (again.state, again.name, again.basis) == ("dispatched", "软件组", "corrected")
    assert learnt(sandbox).keys() & {"N-1", again.id} == {"N-1"}


def test_sending_back_reopens_the_record_and_holds_its_like_until_somebody_knows(sandbox, sorter, hand_in):
    (first,) = hand_in("电机不转")
    assert sorter.send_back("dispatcher", first.id, note="不是我们的").contract == "return_request"
    assert sandbox.backend.applied()[-1].inputs["reason"] == "不是我们的"
    returned, (second,) = sorter.record("dispatcher", first.id), hand_in("电机不转")
    assert [(one.state, "电气组" in [its.name for its in one.suggestions]) for one in (returned, second)] == [
        ("review", False)
    ] * 2
    sandbox.desk.decide("dispatcher", returned.task, "approve", "机械组")
    assert hand_in("电机不转")[0].name == "机械组"


def test_its_own_dispatch_is_learnt_only_once_it_is_confirmed_or_changed(sandbox, sorter, hand_in):
    closed, moved, returned, _ = (one.id for one in hand_in("皮带断了", "轴承异响", "油管漏油", "电机不转"))
    before = learnt(sandbox)
    sandbox.change(f"UPDATE requests SET status = 'closed' WHERE number = '{closed}'")
    sandbox.change(f"UPDATE requests SET team_id = 3 WHERE number = '{moved}'")
    sorter.send_back("dispatcher", returned, "电气组")
    assert len(before) == 120
    assert learnt(sandbox) == before | {closed: "2", moved: "3", returned: "1"}
    sandbox.change(f"UPDATE requests SET team_id = 2 WHERE number = '{returned}'")
    sandbox.pass_time(timedelta(hours=1))
    assert learnt(sandbox)[returned] == "2"
    assert hand_in("油管漏油")[0].basis == "confident"


def test_what_a_closed_label_would_have_had_goes_to_a_person(sandbox, hand_in):
    hand_in("皮带断了")
    sandbox.change("UPDATE teams SET active = 0 WHERE id = 1")
    (result,) = hand_in("电机不转")
    assert (result.state, result.basis, result.suggestions) == ("review", "retired", [])


def test_tenants_and_scopes_stay_apart(sandbox, sorter, hand_in):
    (ours,) = hand_in("一开机就跳闸，白鹭专用")
    (theirs,) = hand_in({"id": ours.id, "customer": "白鹭印刷", "description": "一开机就跳闸"}, by="erp")
    assert ours.similar and not any("白鹭" in case.text for case in ours.similar)
    assert (theirs.state, theirs.basis) == ("review", "no_threshold")
    assert {one.name for one in theirs.suggestions} | {case.label for case in theirs.similar} == {"一组", "二组"}
    assert [one.state for one in hand_in({"id": "R-1001"}, by="erp") + hand_in({"id": ours.id}, by="north")] == [
        "refused"
    ] * 2
    batch = sorter.hand_in("dispatcher", [{"id": "R-1001"}])
    for code, attempt in {
        "batch_not_found": lambda: sorter.progress("other", batch),
        "triage_not_found": lambda: sorter.send_back("north", ours.id),
        "action_not_allowed": lambda: hand_in("漏油", by="customer"),
        "label_not_found": lambda: sorter.send_back("dispatcher", ours.id, "4"),
        "precondition_failed": lambda: sorter.send_back("dispatcher", "R-1001"),
    }.items():
        with pytest.raises(TurnError) as refused:
            attempt()
        assert refused.value.code == code


def test_history_is_read_again_when_it_is_old(sandbox, sorter):
    sandbox.change("DELETE FROM requests WHERE team_id = 5")
    assert sorter.school.model(2).size == 2
    sandbox.change("DELETE FROM requests WHERE team_id = 4 AND number = 'R-1001'")
    assert sorter.school.model(2).size == 2
    sandbox.pass_time(timedelta(hours=6))
    assert sorter.school.model(2).size == 1


def test_an_outage_stops_a_batch_and_a_small_one_goes_before_a_big_one(sandbox, sorter, hand_in, monkeypatch):
    monkeypatch.setattr("youju.triage.clerk.AT_ONCE", 2)
    with monkeypatch.context() as outage:
        outage.setattr(sandbox.backend, "_apply", lambda *call: (503, {}))
        assert [one.state for one in hand_in(*["皮带断了"] * 5)] == ["filing"] * 2 + ["waiting"] * 3
        (urgent,) = hand_in("电机不转")
    sandbox.pass_time(timedelta(seconds=5))
    filed = [call.inputs["number"] for call in sandbox.backend.applied() if "number" in call.inputs]
    assert sorted(filed) == [f"N-{at}00" for at in range(1, 7)]
    assert filed.index(urgent.id) < filed.index("N-500")
    assert sent(sandbox).count("dispatch") == 6
