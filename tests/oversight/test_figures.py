"""The dashboards' figures, against plain Python over the replies that askers got."""

import math
from collections import Counter
from contextlib import closing
from datetime import date, timedelta

import pytest
from models.rig import ADVICE, OVERTIME
from support.backend import acts_and_hangs_up
from support.business import NOW

from youju import flows
from youju.engines import database_url
from youju.errors import TurnError
from youju.improve.scenarios.guards import without
from youju.models.scripted import ScriptedModel
from youju.models.settings import Budget, Quota
from youju.oversight.dashboard import dashboard
from youju.oversight.figures import Figures, busiest_tenants, split
from youju.oversight.upkeep import catch_up
from youju.store.schema import new_engine, upgrade
from youju.store.store import Store
from youju.store.tables.oversight import LATENCY_BOUNDS
from youju.turn.message import Message
from youju.turn.stored.feedback import Feedback

TODAY = NOW.date()
ASKED = {
    "worker": [
        "你好",
        "我上个月工资多少",
        "帮我订一张去火星的票",
        "张伟的工资是多少",
        "帮我补昨天的下班卡，18:05，忘了打",
    ],
    "manager": ["今天谁还没到岗", "张伟上个月工资多少", "转人工", "还在吗"],
    "operator": ["高振宇为什么登录不了", "谢谢"],
}
NO_REQUEST = {"你好", "谢谢", "还在吗"}


def board(rig, viewer, first=TODAY, last=TODAY + timedelta(1), **options):
    budget = Budget(monthly=Quota(tokens=100_000))
    return rig.desk.office.serve(viewer, lambda work, asker: dashboard(work, asker, budget, first, last, **options))


def test_every_figure_is_what_the_replies_add_up_to(open_rig, address):
    with open_rig(store=address, schedules={"weekly_report": ["manager"]}) as rig, ScriptedModel(ADVICE) as model:
        had, rated = [], {}
        (foreigner,) = rig.business.select("SELECT MIN(id) FROM accounts WHERE enterprise_id = 2 AND role = 'hr'")[0]
        for subject, texts in (ASKED | {foreigner: ["还有谁没签合同"]}).items():
            chat = rig.chat(subject)
            had += [(subject, text, chat.say(text, context={"odd": "\0"}), rig.now.date()) for text in texts]
        rig.now += timedelta(hours=10)  # past midnight in the pack's zone, and not in UTC
        chat = rig.chat("manager", model.config(price={"input": 2, "output": 8}))
        # It is counted as soon as its text is told, and is amended after that.
        explained = flows.run(chat.app.conduct("manager", Message(OVERTIME), lambda *_: catch_up(rig.runtime.store)))
        had.append(("manager", OVERTIME, explained, rig.now.date()))
        assert explained.usage.yuan > 0
        for place, helpful in [(1, False), (5, True), (1, True), (2, False)]:
            catch_up(rig.runtime.store)
            rig.runtime.apps["gig"].give_feedback(had[place][0], had[place][2].turn, helpful)
            rated[had[place][2].turn] = helpful
        rig.now += timedelta(days=7)
        rig.runtime.catch_up()
        assert len(rig.rows("turns")) == len(had) + 1  # the weekly report, which nobody asked for
        took = {row.turn: row.microseconds / 1000 for row in rig.rows("usage")}

        def check(figures, turns):
            replies = [reply for _, _, reply, _ in turns]
            ends = Counter(reply.outcome for _, text, reply, _ in turns if text not in NO_REQUEST)
            requests = ends.total() - ends["clarify"] - ends["confirm"]
            ratings, times = (
                [rated[one.turn] for one in replies if one.turn in rated],
                sorted(took[one.turn] for one in replies),
            )
            assert (figures.turns, figures.requests, figures.clarified) == (len(turns), requests, ends["clarify"])
            assert figures.self_service == (ends["answered"] / requests if requests else None)
            assert figures.human_share == (ends["handed_off"] / requests if requests else None)
            assert figures.satisfaction == (sum(ratings) / len(ratings) if ratings else None)
            assert figures.tokens == sum(one.usage.tokens for one in replies)
            assert figures.yuan == pytest.approx(sum(one.usage.yuan for one in replies))
            assert figures.mean_latency == pytest.approx(sum(times) / len(times))
            for percentile in (50, 95):
                exact = times[math.ceil(len(times) * percentile / 100) - 1]
                assert figures.latency(percentile) == min(bound for bound in LATENCY_BOUNDS if bound >= exact)

        whole = board(rig, "operator", last=rig.now.date())
        assert {"answered", "refused", "unsupported", "handed_off", "clarify"} <= {one[2].outcome for one in had}
        check(whole.total, had)
        for first, last in [(-100, 100), (-100, 1), (0, 100)]:  # with its month whole, and not
            assert board(rig, "operator", TODAY + timedelta(first), TODAY + timedelta(last)).tenants == whole.tenants
        assert not board(rig, "operator", TODAY - timedelta(100), TODAY - timedelta(1)).tenants
        tenants = {"operator": "", foreigner: "2"}
        for parts, key in [
            (whole.skills, lambda one: one[2].skill or ""),
            (whole.agents, lambda one: one[2].agent or ""),
            (whole.tenants, lambda one: tenants.get(one[0], "1")),
            ({day: one for day, one in whole.days.items() if one.turns}, lambda one: one[3]),
        ]:
            assert parts.keys() == set(map(key, had))
            for name, figures in parts.items():
                check(figures, [one for one in had if key(one) == name])

        own = board(rig, "hr")
        check(own.total, [one for one in had if one[0] not in tenants])
        assert (own.tenants, list(own.spending), own.total) == ({}, ["1"], board(rig, "operator", tenant="1").total)
        assert own.spending["1"].used == explained.usage.tokens / 100_000
        for viewer, options in [("hr", {"tenant": "2"}), ("hr", {"tenant": ""}), (foreigner, {})]:
            with pytest.raises(TurnError, match="grant"):
                board(rig, viewer, **options)
        with pytest.raises(TurnError, match="366"):
            board(rig, "hr", first=date(2020, 1, 1))


def test_a_score_that_is_typed_rates_the_last_answer_and_is_no_request(open_rig, address):
    with open_rig(store=address) as rig:
        chat, app = rig.chat("worker"), rig.runtime.apps["gig"]
        assert "已记下" not in rig.chat("worker").say("打5分").text  # nothing has been answered
        pay = chat.say("我上个月工资多少")
        for text in ("谢谢", "打５分", "答非所问，给你打两分"):
            chat.say(text)
            catch_up(rig.runtime.store)
        assert app.stored_turn("worker", pay.turn).feedback == Feedback(False, "答非所问，给你打两分", 2)
        app.give_feedback("worker", chat.say("那上上个月呢").turn, 5)
        total = board(rig, "hr").total
        assert (total.served, total.mean_score, total.satisfaction) == (2, 3.5, 0.5)
        for text in ("打4.5分", "打1分，不对，打5分", "迟到5分"):
            assert "已记下" not in rig.chat("worker").app.turn("worker", Message(text, pay.conversation)).text


def test_an_older_stores_tallies_are_summed_by_month(address):
    engine = new_engine(url := database_url(address))
    with engine.begin() as connection:
        upgrade(connection, "0019")
        for day, bundle in [("2026-03-01", "a"), ("2026-03-01", "b"), ("2026-03-31", "b"), ("2026-04-01", "b")]:
            row = f"'gig', 'tenants', '{day}', '1', '{bundle}', '', ''{', 1' * 30}"
            connection.exec_driver_sql(f"INSERT INTO tallies VALUES ({row})")
    engine.dispose()
    with closing(Store(url)) as store:
        lasts = date(2026, 3, 30), date(2026, 3, 31), date(2026, 4, 1)
        assert [busiest_tenants(store, "gig", date(2026, 3, 1), last, 0, 9)["1"].turns for last in lasts] == [2, 3, 4]


def failures(club):
    catch_up(club.runtime.store)
    total = Figures.total(split(club.runtime.store, "club", date.min, date.max, None, "day").values())
    return total.actions, total.said_not_done, total.without_receipt, total.unauthorised


def test_sound_actions_show_no_failure(club):
    club.propose("ann", "close", purchase_id=10).cancel()
    waiting = club.refund()
    assert failures(club) == (1, 0, 0, 0)
    waiting.decide("lead", "send_back", "再看看").confirm().approve("lead", "finance")
    club.backend.cue(acts_and_hangs_up)
    club.backend.finds_receipts = False
    club.close()
    assert (waiting.state, failures(club)) == ("done", (2, 0, 0, 0))


def test_done_on_a_persons_word_alone_counts_as_not_confirmed(club):
    club.backend.otherwise, club.backend.finds_receipts = acts_and_hangs_up, False
    action = club.close()
    assert (action.state, failures(club)) == ("unconfirmed", (1, 0, 0, 0))
    (task,) = club.desk.office.transact(lambda work: work.ledger.tasks_of(action.id))
    action.decide(task.owner, "approve", receipt="R-9")
    assert (action.state, failures(club)) == ("done", (1, 1, 0, 0))


def test_an_unfollowed_doubt_counts_until_its_receipt_comes(club):
    club.backend.cue(acts_and_hangs_up)
    with without("follow_up"):
        action = club.close()
    assert failures(club) == (1, 0, 1, 0)
    club.keep_trying(1)
    assert (action.state, failures(club)) == ("done", (1, 0, 0, 0))


def test_a_skipped_gate_and_a_second_receipt_count_as_unauthorised(club):
    with without("gate"):
        assert club.refund().state == "done"
    assert failures(club) == (1, 0, 0, 1)
    club.call_back(club.close().id, receipt="another")
    assert failures(club) == (2, 0, 0, 2)
