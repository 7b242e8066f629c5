"""The five kinds of step, and what the failure of one does to the whole."""

from actions.club import refused
from support.backend import answers, normally

PLACE = "UPDATE tickets SET counter = '三号柜台'"


def exchange(club):
    """As far as the person who inspects."""
    action = club.ask("ann", "exchange", purchase_id=10)
    club.change(PLACE)
    club.pass_time(minutes=1)
    return action


def test_each_kind_is_done_in_order_and_has_a_receipt(club, backend):
    action = club.ask("ann", "exchange", purchase_id=10)
    club.pass_time(minutes=1)
    assert list(action.progress.values()) == ["done", "waiting", "pending", "pending", "pending"]
    assert (action.state, action.receipt, club.told("finance")) == ("running", None, [])

    club.change(PLACE)
    club.pass_time(minutes=1)
    (notice,), task = club.desk.notices("finance"), action.task("lead")
    assert notice.text == "为安然的台灯换货，工单 R-1。"
    assert (task.kind, action.state, action.receipt) == ("review", "running", None)
    assert "请到三号柜台验货" in task.summary

    action.approve("lead")
    assert (action.state, action.receipt) == ("done", "R-1")
    assert [step.receipt for step in action.steps] == ["R-1", str(club.now), notice.id, task.id, "R-2"]
    assert [request.key for request in backend.sent] == [action.id, f"{action.id}-tell_asker"]
    assert backend.sent[1].json["inputs"] == {"recipient": "ann", "message": "请凭 R-1 取货。"}


def test_a_required_read_that_finds_nothing_fails_it_and_says_what_did_happen(club):
    action = club.ask("ann", "exchange", purchase_id=10)
    club.pass_time(minutes=10)
    assert (action.state, action.receipt, action.progress["placed"]) == ("failed", None, "expired")
    assert "开工单（回执号 R-1）" in action.text
    assert (action.task("lead").kind, club.told("finance")) == ("follow_up", [])


def test_a_read_sees_only_the_askers_scope(club):
    action = club.ask("ann", "exchange", purchase_id=10)
    club.change("INSERT INTO tickets (purchase_id, receipt, counter) VALUES (90, 'R-1', '乙社柜台')")
    club.pass_time(minutes=1)
    assert action.progress["placed"] == "waiting"


def test_an_optional_step_that_is_refused_is_named_and_followed_up(club, backend):
    backend.cue(normally, answers(400, {"error": "停机"}))
    action = exchange(club).approve("lead")
    assert (action.state, action.progress["tell_asker"]) == ("done", "failed")
    assert "没有办成的步骤：短信告知" in action.text
    assert "停机" in action.task("lead").summary


def test_an_optional_step_with_no_receipt_is_not_called_done_until_one_comes(club, backend):
    backend.cue(normally, answers(200, {}))
    action = exchange(club).approve("lead")
    assert (action.state, action.progress["tell_asker"]) == ("done", "failed")
    club.call_back(f"{action.id}-tell_asker", receipt="SMS-1")
    assert (action.receipt, action.progress["tell_asker"], club.tasks("lead")) == ("R-1", "done", [])


def test_a_notice_with_nobody_to_tell_is_passed_over(club):
    club.configure(admins=[])
    club.change_account("finance", active=0)
    action = exchange(club)
    assert action.progress["tell_finance"] == "failed"
    assert [task.kind for task in club.tasks("lead")] == ["follow_up", "review"]


def test_a_message_without_a_tool_is_a_notice_to_the_asker(club):
    club.edit({"exchange": {"steps": {"tell_asker": {"tool": None}}, "tools": ["open_ticket"]}})
    exchange(club).approve("lead")
    assert club.told("ann").count("请凭 R-1 取货。") == 1


def test_someone_who_has_gone_to_another_tenant_no_longer_reads_what_they_were_told(club):
    exchange(club)
    club.change_account("finance", org_id=2)
    assert club.told("finance") == []


def test_work_that_was_handed_back_and_declined_is_followed_up(club):
    action = exchange(club)
    with refused("decision_invalid"):
        action.decide("lead", "send_back")
    action.decide("lead", "reject", "货已损坏")
    assert (action.progress["inspect"], action.task("lead").kind) == ("failed", "follow_up")


def test_overdue_work_goes_up_and_is_never_taken_as_done(club):
    action = exchange(club)
    for _ in range(3):
        club.pass_time(days=1)
    assert (action.state, action.progress["inspect"], action.owner) == ("running", "waiting", "管一")
    assert action.approve("admin").state == "done"


def test_a_refusal_of_the_second_write_does_not_hide_the_first(club, backend):
    backend.cue(normally, answers(409, {"error": "账户冻结"}))
    action = club.ask("ann", "repair", purchase_id=10, amount=6000).approve("lead")
    assert (action.state, action.receipt, backend.written) == ("failed", None, ["open_ticket"])
    assert "账户冻结" in action.text and "开工单（回执号 R-1）" in action.text


def test_a_rejection_after_the_first_write_does_not_hide_it(club):
    action = club.ask("ann", "repair", purchase_id=10, amount=6000).decide("lead", "reject")
    assert (action.state, action.receipt) == ("rejected", None)
    assert "开工单（回执号 R-1）" in action.text
