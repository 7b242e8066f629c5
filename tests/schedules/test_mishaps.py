"""Schedules on the starter pack's library, when clocks, accounts, lists and processes do not behave."""

import sqlite3
from contextlib import ExitStack, closing
from datetime import UTC, datetime, timedelta

import pytest
from actions.club import eventually
from support.backend import ENVIRONMENT, VARIABLES, MockBackend
from support.business import write
from support.processes import serving

from youju.config import Config
from youju.pack.source import STARTER
from youju.runtime import Runtime
from youju.schedules.running import run_due
from youju.store.store import Overtaken, Store

START, DAY = datetime(2026, 3, 20, 12, tzinfo=UTC), timedelta(days=1)
OUT = """---
title: 未还图书
domain: lending
capability: query
unattended: true
tools:
  out:
    label: 未还
    sql: SELECT id, reader_id, title, due_on, fine FROM loan ORDER BY due_on
    limit: %d
    each: "《{{ title }}》罚款 {{ fine }}"
---
"""
METRICS = """
dimensions: {borrower: {label: 读者, key: reader_id, name: reader_name}}
metrics:
  fines: {label: 罚款, meaning: 合计, version: 1, owner: head, source: loan, formula: SUM(fine), window: "due_on IN :period"}
"""  # noqa: E501
RANKING = """---
title: 罚款排名
domain: lending
capability: analytics
unattended: true
slots: {period: {type: period, default: 本月}}
tools: {out: {label: 排名, measure: {metrics: fines, by: borrower}}}
---
"""
EVERYONE = "groups: {everyone: {label: 所有人, sql: SELECT id FROM accounts WHERE id <> 'head' ORDER BY id DESC}}"


class Library(ExitStack):
    def __init__(self, folder, models):
        super().__init__()
        self.folder, self.now, self.backend = folder, START, self.enter_context(MockBackend())
        (folder / "state").mkdir()
        (folder / "state" / "cache").symlink_to(models)
        self.change((STARTER / "demo" / "schema.sql").read_text())

    def connected(self, name="library.db"):
        return closing(sqlite3.connect(self.folder / name, timeout=30, isolation_level=None))

    def change(self, sql):
        with self.connected() as database:
            database.executescript(sql)

    def configure(self, more="", files={}, at="0 9 * * *", zone="UTC", limit=20, app=""):  # noqa: B006
        pack = {
            "pack.yaml": f"extends: {STARTER}",
            "skills/out/SKILL.md": OUT % limit,
            "schedules.yaml": f"daily: {{title: 日报, at: {at}, skill: out, {more}}}",
        }
        write(self.folder / "pack", pack | files)
        config = f"""home = "state"
            [apps.library]
            pack = "pack"
            database = "sqlite:///library.db"
            schedules = {{daily = ["head"]}}
            timezones = {{1 = "{zone}"}}
            {app}"""
        return write(self.folder, {"youju.toml": config}) / "youju.toml"

    def start(self, *arguments, **options):
        config = Config.load(self.configure(*arguments, **options))
        self.runtime = self.enter_context(Runtime(config, clock=lambda: self.now, background=False))
        self.desk = self.runtime.desks["library"]

    def wait(self, length=DAY):
        self.now += length
        self.runtime.catch_up()

    @property
    def reports(self):
        return [one.text for one in self.desk.notices("head") if one.kind == "report"]

    @property
    def subscription(self):
        return self.runtime.timetables["library"].every()[0]


@pytest.fixture
def library(tmp_path, models, monkeypatch):
    for name, value in ENVIRONMENT.items():
        monkeypatch.setenv(name, value)
    with Library(tmp_path, models) as library:
        yield library


def test_the_hour_that_comes_twice_sets_no_time_in_the_past(library):
    library.now = datetime(2026, 11, 1, 6, 10, tzinfo=UTC)  # 01:10 for the second time
    library.start(at="30 1 * * *", zone="America/New_York")
    assert library.subscription.next_at == datetime(2026, 11, 2, 6, 30, tzinfo=UTC)


def test_an_account_that_is_away_for_a_while_keeps_its_tenants_time(library):
    library.start(zone="Europe/Paris")
    library.change("UPDATE accounts SET role = 'gone' WHERE id = 'head'")
    library.wait()
    assert library.subscription.next_at == datetime(2026, 3, 22, 8, tzinfo=UTC)


def test_a_run_that_is_overtaken_every_time_is_put_off(library, monkeypatch):
    def overtaken(*arguments):
        raise Overtaken

    library.start()
    library.now += DAY
    timetable = library.runtime.timetables["library"]
    monkeypatch.setattr(Store, "record", overtaken)
    run_due(library.runtime.apps["library"], timetable, timetable.office.transact(timetable.rows)[0].id)
    assert library.subscription.next_at == library.now + timedelta(minutes=1)


def test_a_row_that_is_pushed_off_a_cut_list_is_not_new_when_it_is_back(library):
    library.start("watch: out", limit=1)
    for due_on in ("2026-03-25", "2026-03-01", "2026-03-25"):
        library.change(f"UPDATE loans SET due_on = '{due_on}' WHERE id = 1")
        library.wait()
    assert len(library.reports) == 2


def test_a_watched_tool_with_no_limit_misses_no_row(library):
    library.change("".join(f"INSERT INTO loans VALUES ({n}, 1, '书{n}', '2026-04-01', 0, 0);" for n in range(10, 40)))
    library.start("watch: out", {"skills/out/SKILL.md": OUT.replace("    limit: %d\n", "")})
    library.wait()
    assert library.reports[0].count("《书") == 30


def test_a_member_that_enters_a_watched_ranking_is_new(library):
    library.start("watch: out", {"metrics.yaml": METRICS, "skills/out/SKILL.md": RANKING})
    for days in (1, 1, 5):
        library.wait(days * DAY)
    assert ["张三" in text for text in library.reports] == [False, True]


def test_one_refused_row_does_not_stop_the_rest_of_an_action(library):
    contract = """
        title: 催缴
        version: 1
        risk: L1
        touches: []
        inputs: {loan_id: {label: 借阅, type: record, of: loan, many: true, show: "{{ title }}", ask: 哪本？}}
        preconditions: {fined: {forbids: "SELECT title FROM loan WHERE id IN :loan_id AND fine = 0", otherwise: "《{{ title }}》没有罚款。"}}
        summary: "催缴{{ loan_id }}"
        gate: none
        tools: [dun]
        steps: {dun: {kind: write, label: 催缴, tool: dun}}
        receipts: [dun]
        undo: none
        say: {done: "已催缴，回执号 {{ receipt }}。"}
    """  # noqa: E501
    backend = """
        secrets: [token, signing]
        defaults:
          request: {headers: {Youju-Timestamp: $timestamp, Youju-Signature: $signature}}
          signing: {secret: signing, text: "$timestamp\\n$method\\n$path\\n$key\\n$body"}
        tools: {dun: {label: 催缴, inputs: [loan_id]}}
    """
    files = {"actions/dun.yaml": contract, "backend.yaml": backend}
    secrets = ", ".join(f'{name} = "{VARIABLES[name]}"' for name in ("token", "signing"))
    app = f'autonomy = "act"\nbackend = "{library.backend.address}"\nsecrets = {{{secrets}}}'
    library.start("watch: out, contract: dun, input: loan_id", files, app=app)
    library.wait()
    assert [(one.summary, one.state) for one in library.desk.actions("head")] == [("催缴西游记", "done")]
    assert "《红楼梦》没有罚款" in library.reports[0]


@pytest.mark.parametrize(
    "files",
    [
        {"ontology.yaml": "objects: {loan: {fields: {fine: {roles: [head]}, title: {roles: [librarian, reader]}}}}"},
        {"ontology.yaml": "objects: {loan: {access: {librarian: {scope: [library], where: fine = 0}}}}"},
        {"metrics.yaml": METRICS, "skills/out/SKILL.md": RANKING},
    ],
    ids=["another field is hidden", "the row is hidden", "a ranking has other rows"],
)
def test_a_task_shows_nothing_that_its_owner_may_not_read(library, files):
    library.start("watch: out, task: {to: everyone}", files | {"people.yaml": EVERYONE}, app='admins = ["head"]')
    library.wait(7 * DAY)
    given = {who: [task.summary for task in library.desk.tasks(who).tasks] for who in ("reader", "librarian", "head")}
    assert sum("5.00" in summary for own in given.values() for summary in own) == 1
    barred = "reader" if "metrics.yaml" in files else "librarian"
    assert not any("5.00" in summary for summary in given[barred])


def test_a_report_is_hidden_once_the_pack_hides_what_it_shows(library):
    library.start()
    library.wait()
    assert "5.00" in library.reports[0]
    library.start(files={"ontology.yaml": "objects: {loan: {fields: {fine: {roles: [librarian]}}}}"})
    assert library.reports == []


def test_a_run_happens_once_when_the_process_that_began_it_is_killed(library):
    config = library.configure(at="0 0 1 1 *", app="statement_timeout = 60")
    with serving("serve", "--config", config, config=config) as first, library.connected("state/youju.db") as store:

        def one(sql):
            return store.execute(sql).fetchone()[0]

        with library.connected() as business:
            business.execute("BEGIN EXCLUSIVE")  # the run waits here
            store.execute("UPDATE subscriptions SET wake_at = 0")
            eventually(lambda: one("SELECT leases FROM subscriptions"))
            first.process.kill()
            first.process.wait()
        assert one("SELECT COUNT(*) FROM turns") == 0
        with serving("serve", "--config", config, config=config):
            eventually(lambda: one("SELECT wake_at > 0 AND leased_until = 0 FROM subscriptions"))
        assert (one("SELECT COUNT(*) FROM turns"), one("SELECT COUNT(*) FROM outbox")) == (1, 1)
