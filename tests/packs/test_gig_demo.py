"""The demo's rows add up and hold their planted stories, whenever they are built."""

import sqlite3
from datetime import date, datetime, timedelta
from pathlib import Path

import pytest
import yaml

from youju.packs.gig.demo import data
from youju.packs.gig.demo.stories import PLANTED

FOLDER = Path(data.__file__).parent
MOMENTS = {
    "new year": datetime(2027, 1, 1, 0, 0),
    "monday at five past midnight": datetime(2026, 6, 15, 0, 5),
    "leap day": datetime(2028, 2, 29, 12, 30),
    "the first after a short month": datetime(2027, 3, 1, 9, 0),
    "payday": datetime(2026, 8, 10, 6, 3),
    "the end of a month": datetime(2026, 10, 31, 23, 59),
}


class Demo:
    def __init__(self, now):
        self.tables = data.rows(now)
        self.db = sqlite3.connect(":memory:")
        self.db.executescript((FOLDER / "schema.sql").read_text(encoding="utf-8"))
        for table, rows in self.tables.items():
            columns = [column[1] for column in self.db.execute(f"PRAGMA table_info({table})")]
            assert all(row.keys() == set(columns) for row in rows), table
            values = ([str(row[c]) if isinstance(row[c], date) else row[c] for c in columns] for row in rows)
            self.db.executemany(f"INSERT INTO {table} VALUES ({','.join('?' * len(columns))})", values)
        last = now.replace(day=1) - timedelta(1)
        before = last.replace(day=1) - timedelta(1)
        self.values = {"now": str(now), "today": str(now.date()), "last": f"{last:%Y-%m}", "before": f"{before:%Y-%m}"}

    def rows(self, sql):
        return self.db.execute(sql, self.values).fetchall()

    def ids(self, sql):
        return {row[0] for row in self.rows(sql)}


@pytest.fixture(scope="module", params=MOMENTS)
def demo(request):
    demo = Demo(MOMENTS[request.param])
    yield demo
    demo.db.close()


FAULTS = {
    "a punch after now": "SELECT id FROM punches WHERE punched_at > :now",
    "attendance before the day has passed": "SELECT id FROM attendance WHERE work_date >= :today",
    "a date that lies ahead": """
        SELECT id FROM workers WHERE hired_on > :today OR left_on > :today OR left_on < hired_on
        UNION SELECT id FROM payslips WHERE paid_on > :today OR period > :last""",
    "two shifts in a day": """
        SELECT worker_id FROM shifts WHERE worker_id IS NOT NULL GROUP BY worker_id, work_date HAVING count(*) > 1""",
    "a shift outside employment": """
        SELECT s.id FROM shifts s JOIN workers w ON w.id = s.worker_id
        WHERE w.hired_on IS NULL OR work_date < hired_on OR work_date >= left_on""",
    "a past shift without attendance": """
        SELECT s.id FROM shifts s LEFT JOIN attendance a USING (worker_id, work_date, store_id)
        WHERE s.worker_id IS NOT NULL AND work_date < :today AND ends_at <= datetime(:now, '-10 minutes')
        AND (a.id IS NULL) = (s.status = 'published')""",
    "an accepted punch without a shift": """
        SELECT p.id FROM punches p JOIN stores ON stores.id = p.store_id
        WHERE accepted AND (distance_m > fence_m OR NOT face_matched OR NOT EXISTS (
            SELECT 1 FROM shifts s WHERE s.worker_id = p.worker_id AND s.store_id = p.store_id
            AND work_date BETWEEN date(punched_at, '-1 day') AND date(punched_at) AND status = 'published'
            AND punched_at BETWEEN datetime(starts_at, '-1 hour') AND datetime(ends_at, '+1 hour')))""",
    "minutes that are not the punches'": """
        SELECT a.id FROM attendance a JOIN shifts s USING (worker_id, work_date)
        LEFT JOIN punches p ON p.worker_id = a.worker_id AND accepted
            AND punched_at BETWEEN datetime(starts_at, '-1 hour') AND datetime(ends_at, '+1 hour')
        GROUP BY a.id HAVING minutes * 60 != CASE count(p.id) WHEN 2 THEN
            strftime('%s', min(max(punched_at), ends_at)) - strftime('%s', max(min(punched_at), starts_at))
            ELSE 0 END""",
    "hours that are not a payslip's": """
        SELECT a.worker_id FROM (
            SELECT worker_id, substr(work_date, 1, 7) AS period, sum(minutes) AS minutes FROM attendance GROUP BY 1, 2
        ) a LEFT JOIN payslips p USING (worker_id, period)
        WHERE period <= :last AND a.minutes != coalesce(p.minutes, 0)""",
    "a payslip that does not add up": """
        SELECT p.id FROM payslips p JOIN workers w ON w.id = worker_id LEFT JOIN pay_items ON payslip_id = p.id
        GROUP BY p.id HAVING net_fen != base_fen + commission_fen + bonus_fen - deduction_fen OR net_fen <= 0
        OR (base_fen * 60 != minutes * hourly_rate_fen AND worker_id != 18)
        OR commission_fen != total(amount_fen * (kind = 'commission'))
        OR bonus_fen != total(amount_fen * (kind = 'bonus'))
        OR deduction_fen != total(amount_fen * (kind = 'deduction'))""",
    "a batch that is not its payslips": """
        SELECT b.id FROM settlement_batches b
        LEFT JOIN payslips p ON batch_id = b.id AND p.company_id = b.company_id AND p.period = b.period
        GROUP BY b.id HAVING total_fen != total(net_fen) OR max((pay_status = 'pending') = (status = 'paid'))""",
    "a day without revenue": "SELECT day FROM store_days WHERE revenue_fen <= 0 OR day >= :today",
    "a worker without an account": "SELECT id FROM workers WHERE 'w' || id NOT IN (SELECT id FROM accounts)",
}


def test_everything_adds_up(demo):
    assert [fault for fault, sql in FAULTS.items() if demo.rows(sql)] == []


def test_the_same_moment_gives_the_same_rows():
    assert data.rows(MOMENTS["payday"]) == data.rows(MOMENTS["payday"])


def test_each_rejected_punch_has_only_its_planted_causes(demo):
    causes = {
        "s.id IS NULL": {2},
        "punched_at NOT BETWEEN datetime(starts_at, '-1 hour') AND datetime(ends_at, '+1 hour')": {3},
        "distance_m > fence_m": {1, 4, 10},
        "NOT face_matched": {5, 10},
        "realname_status != 'verified'": {6},
        """2 > (SELECT count(*) FROM contracts c WHERE c.worker_id = w.id AND c.status = 'signed'
            AND date(punched_at) BETWEEN starts_on AND ends_on)""": {7},
        "w.id IN (SELECT worker_id FROM certificates WHERE expires_on < date(punched_at))": {8},
        "login_status != 'normal'": {9},
        "date(punched_at) = date(:today, '-1 day')": set(range(1, 12)),
        "punched_at < (SELECT max(punched_at) FROM punches WHERE worker_id = w.id)": set(),
    }
    rejected = """
        SELECT w.id FROM punches p JOIN workers w ON w.id = p.worker_id JOIN stores ON stores.id = p.store_id
        LEFT JOIN shifts s ON s.worker_id = w.id AND work_date = date(punched_at) WHERE NOT accepted AND """
    assert {cause: demo.ids(rejected + cause) for cause in causes} == causes


def test_each_pay_difference_has_only_its_planted_causes(demo):
    assert demo.rows("""
        SELECT worker_id, (a.minutes - b.minutes) / 60, a.base_fen * 60 / a.minutes - b.base_fen * 60 / b.minutes,
            a.commission_fen - b.commission_fen, a.bonus_fen - b.bonus_fen, a.deduction_fen - b.deduction_fen
        FROM payslips a JOIN payslips b USING (worker_id)
        WHERE a.period = :last AND b.period = :before AND worker_id IN (17, 18, 19, 20) ORDER BY 1
    """) == [(17, -48, 0, 0, 0, 0), (18, 0, -300, 0, 0, 0), (19, 0, 0, -60000, 0, 0), (20, 0, 0, 0, 0, 26000)]


def test_the_worker_earned_less_and_works_every_week(demo):
    (before,), (last,) = demo.rows("SELECT net_fen FROM payslips WHERE worker_id = 1 AND period >= :before ORDER BY id")
    assert before - last >= 73000  # a day more when yesterday's lost shift was last month's
    days = sorted(map(date.fromisoformat, demo.ids("SELECT work_date FROM shifts WHERE worker_id = 1")))
    assert date.fromisoformat(demo.values["today"]) + timedelta(1) in days
    assert all((days[n + 1] - days[n]).days < 7 for n in range(len(days) - 1))


def test_pay_is_held_up_only_where_planted(demo):
    overdue = "SELECT company_id, status FROM settlement_batches WHERE planned_pay_on < :today AND status != 'paid'"
    assert demo.rows(overdue) == [(2, "awaiting_funds"), (4, "calculating"), (5, "paying")]
    assert demo.rows("SELECT worker_id, fail_reason FROM payslips WHERE pay_status = 'failed'") == [
        (16, "银行卡号与户名不符")
    ]


def test_risks_are_only_the_planted_ones(demo):
    def uncovered(table, condition, day):
        return demo.ids(f"""
            SELECT id FROM workers WHERE status = 'active' AND id NOT IN (SELECT worker_id FROM {table}
            WHERE {condition} AND starts_on <= :today AND ends_on >= date(:today, '+{day} days'))""")

    service = "kind = 'service' AND status = 'signed'"
    assert (uncovered("contracts", service, 0), uncovered("contracts", service, 30)) == ({7, 25}, {7, 25, 32})
    assert uncovered("contracts", "kind = 'confidentiality' AND status = 'signed'", 30) == {24}
    assert uncovered("insurance", "status = 'active'", 0) == {26, 27, 28}
    assert uncovered("insurance", "status = 'active'", 30) == {26, 27, 28, 33}
    assert demo.rows("""
        SELECT worker_id, julianday(expires_on) - julianday(:today) FROM certificates
        WHERE expires_on <= date(:today, '+30 days') ORDER BY 1""") == [(1, 20), (8, -2), (29, -15), (34, 6)]
    assert demo.rows("SELECT worker_id, minutes / 60, period = :last FROM payslips WHERE minutes > 174 * 60") == [
        (30, 184, 1),
        (31, 208, 1),
    ]


def test_someone_has_not_arrived_today(demo):
    assert 35 in demo.ids("""
        SELECT worker_id FROM shifts WHERE work_date = :today AND starts_at <= :now AND status = 'published'
        EXCEPT SELECT worker_id FROM punches WHERE punched_at >= datetime(:today, '-1 hour')""")


def test_names_and_places(demo):
    assert demo.rows("SELECT name, group_concat(store_id) FROM workers GROUP BY 1 HAVING count(*) > 1") == [
        ("张伟", "1,1,2,4")
    ]
    away = "SELECT worker_id FROM {} t JOIN workers w ON w.id = worker_id WHERE t.store_id != w.store_id"
    assert demo.ids(away.format("shifts")) == {48, 49}
    assert demo.ids(away.format("payslips")) == {49}


def test_there_is_ordinary_noise(demo):
    assert len(demo.ids("SELECT status FROM attendance WHERE store_id = 1")) == 6
    assert len(demo.ids("SELECT onboarding_step FROM workers")) == 5
    assert demo.ids("SELECT hours_accepted FROM attendance") == {0, 1}
    for kind in ("worker_id IS NULL", "status = 'cancelled'", "date(ends_at) > work_date"):
        assert demo.rows(f"SELECT id FROM shifts WHERE store_id = 1 AND {kind}"), kind
    months = demo.ids("SELECT substr(work_date, 1, 7) FROM shifts WHERE work_date <= :today")
    assert len(months) == 7
    for column in ("hired_on", "left_on"):
        assert months <= demo.ids(f"SELECT substr({column}, 1, 7) FROM workers WHERE enterprise_id = 1")


def test_the_personas_and_the_readme_match_the_rows(demo):
    names = dict(demo.rows("SELECT id, name FROM accounts"))
    for persona in yaml.safe_load((FOLDER / "demo.yaml").read_text(encoding="utf-8"))["personas"]:
        assert persona["label"].endswith(names[persona["subject"]])
    readme = (FOLDER / "README.md").read_text(encoding="utf-8")
    assert [person.name for person in PLANTED if f"{person.id} {person.name}" not in readme] == []
    assert f"{len(demo.tables['workers'])} workers" in readme
