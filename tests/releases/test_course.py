"""From a change to a live version, and back."""

import gc
import shutil
import weakref

import pytest
from releases.town import BAD, HOURS, Town, refused, seen_by, worded

from youju.releases.autonomy import set_autonomy
from youju.releases.release import Change
from youju.releases.texts import files_for
from youju.store import store
from youju.store.tables import audit
from youju.store.tables.oversight import counted_turns

_RAISED = audit.select().with_only_columns(audit.c.detail).filter_by(event="autonomy_raised")


def test_a_change_is_tried_on_a_sticky_share_then_promoted_and_rolled_back(town):
    shown = town.checked(worded("欢迎再来"), "head")
    id, (scores,) = shown.release.id, shown.report.comparisons
    assert (shown.release.state, shown.release.tenant, scores.changed.passed, scores.changed.cases) == (
        "ready",
        "1",
        3,
        3,
    )
    assert [(one.keys[-1], one.before, one.after) for one in shown.report.differences] == [("then", "", "欢迎再来")]
    refused("release_not_now", town.by("deputy").promote, id)
    refused("release_own", town.by("head").approve, id)
    assert town.by("deputy").approve(id).share == 5

    town.runtime.catch_up()
    (trial,) = town.office.lineup.trials
    few = {name for name in map(str, range(10_000)) if trial.takes(name)}
    assert 400 < len(few) < 600
    town.move("set_share", id, 50)
    assert all(map(town.office.lineup.trials[0].takes, few))
    firsts = [town.ask("librarian") for _ in range(30)]
    tried = ["欢迎再来" in first.text for first in firsts]
    assert tried == ["欢迎再来" in town.ask("librarian", after=first).text for first in firsts]
    assert not any("欢迎再来" in town.ask("librarian2").text for _ in range(10))
    town.runtime.apps["library"].give_feedback("librarian", firsts[tried.index(True)].turn, False)
    town.count_turns()
    figures = town.by("head").figures(id)
    assert (figures.trial.served, figures.trial.conversations, figures.trial.unhelpful) == (
        2 * sum(tried),
        sum(tried),
        1,
    )
    assert (figures.live.turns, figures.live.unhelpful) == (60 - 2 * sum(tried), 0)

    town.move("promote", id)
    assert all("欢迎再来" in town.ask("librarian", after=first).text for first in firsts[:8])
    assert town.by("head").figures(id) == figures
    scheduled = counted_turns.update().filter_by(id=firsts[tried.index(False)].turn).values(ending="scheduled")
    town.runtime.store.commit([store.Change(scheduled)])
    assert town.by("head").figures(id).live.turns == figures.live.turns - 1
    town.start()
    assert "欢迎再来" in town.ask("librarian").text and "欢迎再来" not in town.ask("librarian2").text
    retired = weakref.ref(town.office.bundle_of("1"))
    town.move("roll_back", id)
    gc.collect()
    assert "欢迎再来" not in town.ask("librarian").text and retired() is None


def test_the_gate_stops_a_change_that_breaks_a_case(town):
    shown = town.checked(BAD)
    assert shown.release.state == "failed"
    assert [(one.kind, one.place, one.problems[0]) for one in shown.report.findings] == [
        ("broken", "pack/cases/lending.yaml:4", "`红楼梦` is missing"),
        ("broken", "pack/cases/lending.yaml:14", "`西游记` is missing"),
    ]
    refused("release_not_now", town.by("ops2").approve, shown.release.id, shown.report.concessions)


def test_deleting_the_cases_that_it_breaks_is_noticed(town):
    shown = town.checked(BAD | {"cases/lending.yaml": "- {as: reader, turns: [{say: 我借的书什么时候到期啊}]}"})
    assert [(one.kind, bool(one.problems)) for one in shown.report.findings] == [
        ("withdrawn", True),
        ("withdrawn", False),
        ("withdrawn", True),
    ]
    refused("release_unaccepted", town.by("ops2").approve, shown.release.id, shown.report.concessions[1:])


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        (
            {"skills/loans/SKILL.md": "---\n\ntools: {loans: {sql: SELECT x FROM readers}}\n---"},
            "skills/loans/SKILL.md:3: ",
        ),
        (
            {"ontology.yaml": "objects:\n  loan:\n    fields:\n      shelf: {label: 书架, column: shelf}"},
            "ontology.yaml:4: the field",
        ),
        ({"pack.yaml": "models: {intent: nobody}"}, "pack.yaml:1: unknown model for intent `nobody`"),
        ({"cases/a.yaml": "- {as: head, turns: [{say: 书呢, change: \"ATTACH 'DB' AS real\"}]}"}, "`ATTACH"),
    ],
)
def test_a_fault_is_placed_and_cannot_be_waved_through(town, files, fault):
    shown = town.checked({name: text.replace("DB", str(town.database)) for name, text in files.items()})
    assert shown.release.state == "failed" and shown.report.faults[0].startswith(fault)
    refused("release_not_now", town.by("ops").expect_failures, shown.release.id)


def test_with_no_sample_data_it_says_so_and_a_sole_publisher_approves(town):
    (town.pack / "demo" / "schema.sql").unlink()
    town.configure(admins=["head", "head2", "nobody"])
    shown = town.checked(BAD, "head")
    assert "no demo/schema.sql" in shown.report.untested and str(town.folder) not in shown.report.untested
    refused("release_unaccepted", town.by("head").approve, shown.release.id)
    assert town.by("head").approve(shown.release.id, ["untested"]).state == "approved"


def test_a_pack_that_is_mapped_to_other_tables_is_still_gated(town):
    town.sql("ALTER TABLE loans RENAME TO lendings; ALTER TABLE lendings ADD shelf TEXT")
    town.pack.rename(town.folder / "base")
    town.pack.mkdir()
    (town.pack / "pack.yaml").write_text("extends: ../base")
    (town.pack / "ontology.yaml").write_text("objects: {loan: {table: lendings, fields: {shelf: {label: 书架}}}}")
    report = town.checked(BAD).report
    assert report.remapped and report.comparisons[0].live.passed == 3 and len(report.failures) == 2


def test_changes_in_flight_do_not_undo_each_other(town):
    town.drop_cases()
    seen = town.by("ops").live().seen
    first, rival = town.approved(worded("甲")), town.approved(worded("乙"))
    other = town.approved({"pack.yaml": "title: 新助手"})
    town.by("ops").promote(first)
    refused("release_not_now", town.by("ops").promote, other)
    town.runtime.catch_up()
    town.move("promote", other)
    assert town.state(rival) == "conflicted"
    assert "甲" in town.ask("head").text and town.office.bundle.manifest.title == "新助手"
    refused("release_conflict", town.by("ops").submit, Change("from an old form", worded("丙"), seen=seen))
    town.move("roll_back", first)
    assert "甲" not in town.ask("head").text and town.office.bundle.manifest.title == "新助手"


def test_a_new_skill_reaches_tenants_with_their_own_and_leaves_cleanly(town):
    town.drop_cases()
    town.released(worded("本馆的话"), "head")
    hours = town.released(HOURS)
    asked = town.ask("librarian", "几点开馆")
    assert "九点" in asked.text and "本馆的话" in town.ask("librarian").text
    shown = town.checked({"skills/hours/SKILL.md": "---\nenabled: false\n---"}, "head2")
    assert (shown.release.state, [one.kind for one in shown.report.findings]) == ("ready", ["turned_off"])
    town.move("approve", shown.release.id, shown.report.concessions)
    town.move("promote", shown.release.id)
    assert "tenant 2 builds on" in refused("release_conflict", town.by("ops").roll_back, hours)
    town.move("roll_back", shown.release.id)
    town.move("roll_back", hours)
    assert town.ask("librarian", "那上个月呢", asked).skill != "hours"


def test_open_actions_finish_under_the_chain_that_they_began_with(town):
    town.drop_cases()

    def requested(whom):
        return town.ask("librarian", "确认", town.ask("librarian", f"帮{whom}申请减免罚款，因为他住院了")).action

    def approve(action, subject):
        desk = town.runtime.desks["library"]
        desk.decide(subject, next(task.id for task in desk.tasks(subject).tasks if task.action == action.id), "approve")
        return town.office.transact(lambda work: work.ledger.action(action.id)).state

    town.sql("UPDATE accounts SET role = 'librarian' WHERE id = 'deputy'")
    old, tree = requested("李四"), town.office.bundle.tree
    chain = {"desk": {"label": "馆员初审", "to": ["librarian"]}, **tree["actions"]["waive_fine"]["gate"]}
    id = town.approved(files_for(tree, {("actions", "waive_fine", "gate"): chain}), "head")
    assert not town.office.lineup.trials
    refused("release_not_now", town.by("ops").set_share, id, 5)
    town.move("promote", id)
    new = requested("张三")
    assert (old.owner, new.owner, approve(old, "head")) == ("赵六", "钱一", "done")
    town.move("roll_back", id)
    assert (approve(new, "deputy"), approve(new, "head")) == ("awaiting_approval", "done")


def test_a_pilot_tenant_has_all_of_a_change_that_no_share_could_try(town):
    town.drop_cases()
    pilot = town.approved(seen_by("due_on", "head", "ops", "reader"))
    trial = town.approved(worded("欢迎再来"), share=100)
    own = town.approved({"pack.yaml": "title: 本馆"}, "head", share=0)
    refused("release_not_found", town.by("head").set_pilots, pilot, ["1"])
    refused("release_not_now", town.by("ops").set_pilots, own, ["1"])
    refused("request_invalid", town.by("ops").set_pilots, pilot, ["1", ""])

    def served():
        return [town.ask(one, "本馆有哪些书快到期了").outcome == "answered" for one in ("librarian", "librarian2")]

    town.move("set_pilots", pilot, ["1"])
    assert served() == [False, True] and "欢迎再来" not in town.ask("head").text
    assert "trying" in refused("release_not_now", town.by("ops").set_pilots, trial, ["2", "1"])
    town.move("promote", own)
    town.start()
    assert served() == [False, True] and town.office.bundle_of("1").manifest.title == "本馆"
    town.move("roll_back", pilot)
    assert served() == [True, True] and "欢迎再来" in town.ask("head").text


def test_whoever_has_the_next_move_is_told(town):
    def told():
        subjects = "ops", "ops2", "head", "deputy", "head2"
        return {one: len(notices) for one in subjects if (notices := town.runtime.desks["library"].notices(one))}

    id = town.checked(BAD, "head").release.id
    assert told() == {"head": 1}
    town.by("head").expect_failures(id)
    assert told() == {"head": 1, "deputy": 1}


def test_autonomy_rises_only_on_an_evaluation_of_the_live_version(town):
    town.configure(autonomy="suggest")
    set_autonomy(town.office, "head", "off")
    refused("evaluation_needed", set_autonomy, town.office, "head", "default")
    id = town.by("head").evaluate().id
    town.runtime.catch_up()
    set_autonomy(town.office, "head", "act", None, "waive_fine")
    detail = town.office.transact(lambda work: work.ledger.select(_RAISED))
    assert town.state(id) == "evaluated" and [one["evaluation"] for (one,) in detail] == [id]
    town.released(BAD, "head2")
    refused("evaluation_needed", set_autonomy, town.office, "head2", "act")
    refused("evaluation_needed", set_autonomy, town.office, "ops", "act")


def test_the_gate_stops_a_first_skill_which_no_server_would_load(town):
    for part in ("skills", "actions", "cases"):
        shutil.rmtree(town.pack / part)
    files = HOURS | {"out-of-scope.txt": "今天天气\n"}
    assert town.checked(files).report.faults == ["only the pack's files can change whether there are skills"]


def test_on_postgresql(tmp_path, models, postgresql):
    with Town(tmp_path, models, postgresql.new_store()) as town:
        id = town.approved(worded("欢迎再来"), "head", share=100)
        assert "欢迎再来" in town.ask("head").text
        town.count_turns()
        assert town.by("head").figures(id).trial.served == 1
        town.by("head").promote(id)
        assert town.by("head").roll_back(id).state == "rolled_back" and not town.by("head").releases(before=id)
