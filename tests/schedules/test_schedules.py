"""Reports, alerts and reminders: on time, once, in one account's scope, and writing only through contracts."""

import threading
import time
from contextlib import ExitStack
from datetime import datetime, timedelta

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import select
from support.backend import ENVIRONMENT, VARIABLES, MockBackend
from support.business import GIG, NOW, ZONE, write

from youju.config import AppConfig, Config
from youju.errors import SetupError
from youju.pack.faults import PackError
from youju.pack.loader import load_pack
from youju.runtime import Runtime
from youju.schedules.running import run_due
from youju.server.app import create_app
from youju.store.store import Store, StoreError
from youju.store.tables import turns
from youju.store.tables.schedules import subscriptions

MONDAY, TOMORROW = datetime(2026, 3, 23, 9), datetime(2026, 3, 21, 10)
TASKS = """
renewals: {title: 续证, at: 0 10 * * *, skill: certificates_ending, watch: ending, task: {to: stranger}}
"""
STRANGER = "groups: {stranger: {label: 别店, sql: \"SELECT id FROM accounts WHERE id IN ('manager', 'manager-two-stores') ORDER BY id DESC\"}}"  # noqa: E501


class Site(ExitStack):
    def __init__(self, business, home, cache):
        super().__init__()
        self.business, self.now, self._home, self._cache = business, NOW, home, cache
        self.backend = self.enter_context(MockBackend())

    def start(self, background=False, store=None, **app):
        app = {"pack": "gig", "backend": self.backend.address, "secrets": VARIABLES, "autonomy": "act"} | app
        config = Config(home=self._home, store=store, apps={"gig": AppConfig(database=self.business.address, **app)})
        runtime = Runtime(config, clock=lambda: self.now.replace(tzinfo=ZONE), cache=self._cache, background=background)
        self.runtime = self.enter_context(runtime)
        return runtime

    def at(self, moment):
        self.now = moment
        self.runtime.catch_up()

    def reports(self, subject):
        return [one for one in self.runtime.desks["gig"].notices(subject) if one.kind == "report"]


@pytest.fixture
def site(business, tmp_path, models, monkeypatch):
    for name, value in ENVIRONMENT.items():
        monkeypatch.setenv(name, value)
    with Site(business, tmp_path / "home", models) as site:
        yield site


def test_a_report_comes_at_the_tenants_own_time_in_each_accounts_scope(site):
    runtime = site.start(schedules={"weekly_report": ["manager", "executive", "hr2"]}, timezones={"2": "Asia/Urumqi"})
    site.at(MONDAY - timedelta(minutes=1))
    assert site.reports("manager") == []
    site.at(MONDAY)
    (own,), (whole,) = site.reports("manager"), site.reports("executive")
    assert own.text.startswith("【经营周报】") and "2026年3月16日至3月22日" in own.text
    assert "滨江店" in whole.text and "滨江店" not in own.text
    assert runtime.apps["gig"].stored_turn("manager", own.turn).reply.chart
    assert site.reports("hr2") == []
    site.at(MONDAY + timedelta(hours=2))
    assert [len(site.reports(one)) for one in ("manager", "hr2")] == [1, 1]

    site.business.change("UPDATE account_stores SET store_id = 2 WHERE account_id = 'manager'")
    assert site.reports("manager") == []


def test_an_account_can_run_its_own_early_and_it_still_comes_at_its_time(site):
    runtime = site.start(schedules={"weekly_report": ["manager", "executive"]})
    client = TestClient(create_app(runtime))

    def run_now(subject):
        headers = {"Authorization": f"Bearer {runtime.tokens.issue('gig', subject)}"}
        return client.post("/v1/schedules/weekly_report/runs", headers=headers).status_code

    assert [run_now(subject) for subject in ("manager", "manager", "hr")] == [202, 202, 404]
    site.at(NOW)
    assert [len(site.reports(one)) for one in ("manager", "executive")] == [1, 0]
    site.at(MONDAY)
    assert [len(site.reports(one)) for one in ("manager", "executive")] == [2, 1]


@pytest.mark.parametrize("store", ["sqlite", "postgresql"])
def test_it_runs_once_across_restarts_failures_and_racing_runtimes(site, store, request, monkeypatch):
    address = request.getfixturevalue(store).new_store() if store == "postgresql" else None
    options = {"store": address, "schedules": {"weekly_report": ["manager"]}}
    site.start(**options).close()
    site.now = MONDAY + timedelta(weeks=2, hours=1)  # three runs were missed
    runtimes = [site.start(**options), site.start(**options)]
    ((id,),) = site.runtime.store.select(select(subscriptions.c.id))

    def fail(*arguments):
        raise StoreError("the disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(Store, "record", fail)
        site.runtime.catch_up()
    assert site.reports("manager") == []

    # Past the lease, as if each had been taken for dead.
    site.now += timedelta(minutes=2)
    racers = [
        threading.Thread(target=run_due, args=(one.apps["gig"], one.timetables["gig"], id)) for one in runtimes * 2
    ]
    for step in (threading.Thread.start, threading.Thread.join):
        list(map(step, racers))
    site.runtime.catch_up()
    assert len(site.reports("manager")) == len(site.runtime.store.select(select(turns.c.id))) == 1


def test_the_queue_runs_it_with_nobody_asking(site):
    site.start(background=True, schedules={"weekly_report": ["manager"]})
    site.now, deadline = MONDAY, time.monotonic() + 30
    while not site.reports("manager") and time.monotonic() < deadline:
        time.sleep(0.05)
    assert len(site.reports("manager")) == 1


def test_an_alert_is_given_when_a_threshold_is_crossed_and_not_again_while_it_stays(site):
    def absent(day, share):
        site.business.insert(
            "attendance",
            *(
                {
                    "id": day * 1000 + 10**6 + one,
                    "enterprise_id": 1,
                    "company_id": 1,
                    "store_id": 1,
                    "worker_id": 101 + one,
                }
                | {"work_date": f"2026-03-{day}", "status": "absent" if one < share else "normal"}
                | {"minutes": 480 * (one >= share), "hours_accepted": 0}
                for one in range(10)
            ),
        )
        site.at(datetime(2026, 3, day + 1, 8, 30))
        return len(site.reports("manager"))

    site.business.change("DELETE FROM shifts WHERE work_date >= '2026-03-20'")
    site.start(schedules={"staffing_alarms": ["manager"]})
    assert [absent(20, 0), absent(21, 4), absent(22, 5), absent(23, 0), absent(24, 3)] == [0, 1, 1, 1, 2]
    assert "出勤率 60%（之前 100%），低于警戒线 90%" in site.reports("manager")[0].text


def test_a_reminder_is_sent_through_its_contract_and_repeated_only_after_its_pause(site):
    runtime = site.start(schedules={"signing_reminders": ["manager"]})
    for day in range(3):
        site.at(TOMORROW + timedelta(days=day))
    (action,) = runtime.desks["gig"].actions("manager")
    assert action.state == "done" and action.receipt and "马俊杰" in action.summary
    site.at(TOMORROW + timedelta(days=3))
    assert len(runtime.desks["gig"].actions("manager")) == 2


def test_with_the_default_autonomy_nothing_is_written(site):
    runtime = site.start(autonomy="suggest", schedules={"signing_reminders": ["manager"]})
    site.at(TOMORROW)
    assert runtime.desks["gig"].actions("manager") == [] and "马俊杰" in site.reports("manager")[0].text


def test_each_new_row_raises_one_task_for_someone_who_may_see_it(site, tmp_path):
    pack = write(tmp_path / "pack", {"pack.yaml": "extends: gig", "schedules.yaml": TASKS, "people.yaml": STRANGER})
    desk = site.start(pack=str(pack), schedules={"renewals": ["hr"]}).desks["gig"]
    site.at(TOMORROW)
    tasks = desk.tasks("manager").tasks
    assert sum("苏念慈：健康证" in task.summary for task in tasks) == 1
    assert all("苏念慈" not in task.summary for task in desk.tasks("manager-two-stores").tasks)
    for task in tasks:
        desk.decide("manager", task.id, "approve")
    site.at(TOMORROW + timedelta(days=1))
    assert all("苏念慈" not in task.summary for task in desk.tasks("manager").tasks)


def test_a_disabled_account_gets_nothing_and_stops_nothing(site):
    site.start(schedules={"weekly_report": ["manager"]}).close()
    site.business.change("UPDATE accounts SET status = 'disabled' WHERE id = 'manager'")
    runtime = site.start(schedules={"weekly_report": ["manager"]})
    site.at(MONDAY)
    (one,) = runtime.timetables["gig"].every()
    assert (one.result, one.next_at) == ("account_unknown", (MONDAY + timedelta(weeks=1)).replace(tzinfo=ZONE))
    with pytest.raises(SetupError, match="no such active account"):
        site.start(schedules={"weekly_report": ["manger"]})
    with pytest.raises(SetupError, match="the pack has no `weakly`"):
        site.start(schedules={"weakly": ["hr"]})


def test_people_subscribe_themselves_only_to_what_is_for_their_role(site):
    runtime = site.start(schedules={"unsigned_contracts": ["worker"]})
    client = TestClient(
        create_app(runtime), headers={"Authorization": f"Bearer {runtime.tokens.issue('gig', 'worker')}"}
    )
    assert client.put("/v1/schedules/expiring_certificates").status_code == 204
    assert [client.put(f"/v1/schedules/{name}").status_code for name in ("weekly_report", "signing_reminders")] == [
        404
    ] * 2
    assert client.delete("/v1/schedules/unsigned_contracts").json()["code"] == "schedule_configured"
    site.at(TOMORROW)
    (report,) = site.reports("worker")
    assert "林晓雨：健康证" in report.text and "苏念慈" not in report.text
    client.delete("/v1/schedules/expiring_certificates")
    listed = {
        one["schedule"]: (one["result"], bool(one["next_at"]))
        for one in client.get("/v1/schedules").json()["schedules"]
    }
    assert listed == {"unsigned_contracts": ("nothing_new", True), "expiring_certificates": (None, False)}


def test_faulty_schedules_are_reported(tmp_path):
    faulty = """
weekly_report: {at: 0 9 30 2 *}
staffing_alarms: {skill: signing_reminder, watch: null}
signing_reminders: {roles: worker, contract: leave_request, input: worker_id}
"""
    with pytest.raises(PackError) as raised:
        load_pack(GIG, [write(tmp_path, {"schedules.yaml": faulty})])
    for fault in (
        "write a cron time",
        "runs a skill that reads",
        "only for accounts in the configuration",
        "nothing gives",
    ):
        assert fault in str(raised.value)
