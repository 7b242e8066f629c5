"""The apartments pack: its cases, its queries on each engine, and the walls between its operators."""

import json
import re
from datetime import date, datetime
from decimal import Decimal
from itertools import product

import pytest
from support.business import NOW, Business
from support.commands import youju
from support.sweep import comparable

from youju.business.reader import Reader
from youju.config import AppConfig, Config
from youju.demo.backend import SampleBackend
from youju.demo.data import build_demo_database, demo_rows
from youju.errors import TurnError
from youju.pack.loader import load_pack
from youju.pack.source import find_pack
from youju.period import Period
from youju.runtime import Runtime
from youju.samples import open_sandbox

PACK = find_pack("apartments")
ASKERS = {
    1: ["tenant", "applicant", "housekeeper", "manager", "finance", "owner"],
    2: ["tenant2", "housekeeper2", "manager2", "finance2", "owner2"],
}
SUBJECTS = [{}, {"resident": 2}, {"resident": 20}, {"building": 3}, {"building": 4}, {"landlord": 1}, {"landlord": 4}]
SLOTS = {
    "period": Period.of_days(date(2026, 2, 1), date(2026, 4, 30)),
    "price": (Decimal("150000.0001"), Decimal(250000)),
    "budget": Decimal(240000),
    "layout": ("single", "studio"),
    "order": ("dearest",),
    "urgency": ("urgent",),
    "baseline": Period.of_month(2026, 1),
    "debt": (Decimal(100000), Decimal(900000)),
    "around": Decimal(220000),
    "item": ("utilities",),
    "by": ("building",),
    "which": ("out", "in"),
}
INPUTS = {"description": "302漏水满地", "term": "year", "leaves_on": date(2026, 4, 10)}
# A resident and their lease have one id. Each comes with an amount that some precondition turns on.
RECORDS = {1: 117500, 2: 500000, 5: 285000, 7: 1, 15: 1, 22: 349500}


def filled(address, rows):
    business = Business(address)
    schema = re.sub("--.*", "", (PACK / "demo" / "schema.sql").read_text(encoding="utf-8"))
    business.change(*filter(str.strip, schema.split(";")))
    for table, content in rows.items():
        business.insert(table, *content)
    business.engine.dispose()
    return address


def calls(bundle):
    """Every query of every skill and contract, with and without its optional values."""
    for name in bundle.queries.keys() - bundle.searches.keys():
        queries = bundle.queries[name]
        subjects = [about for about in SUBJECTS if set(about) <= set(bundle.skills[name].about)]
        for (tool, query), about in product((queries.tools | queries.latest).items(), subjects):
            yield (name, tool, str(about)), query, {}, about
            yield (name, tool, str(about), "slots"), query, SLOTS, about
        for (tool, query), room in product(queries.tools.items(), (302, 402)):
            yield (name, tool, room), query, {"room_number": Decimal(room), "term": ("year",)}, {}
    for key, amount in RECORDS.items():
        values = INPUTS | {"key": key, "lease_id": key, "resident_id": key, "amount": amount}
        for name, queries in bundle.queries.items():
            yield from (((name, input, key), query, values, {}) for input, query in queries.finds.items())
        for name, charter in bundle.charters.items():
            queries = [*charter.queries, *(charter.undo.queries if charter.undo else [])]
            yield from (((name, number, key), query, values, {}) for number, query in enumerate(queries))


def results(address, subjects, home, models):
    config = Config(home=home, apps={"apartments": AppConfig(pack="apartments", database=address)})
    found = {}
    with Runtime(config, cache=models, chat=False, background=False) as runtime:
        office = runtime.desks["apartments"].office
        for subject in subjects:
            with office.database.session() as session:
                reader = Reader(office.bundle, session, office.accounts.look_up(subject, session), NOW)
                for key, query, values, about in calls(office.bundle):
                    if reader.may_run(query):
                        found[subject, key] = comparable(query, reader.run(query, values, about))
    return found


@pytest.fixture(scope="module")
def rows():
    return demo_rows(PACK / "demo", NOW)


@pytest.fixture(scope="module")
def on_sqlite(rows, models, tmp_path_factory):
    home = tmp_path_factory.mktemp("apartments")
    return results(filled(f"sqlite:///{home}/all.db", rows), [*ASKERS[1], *ASKERS[2], "platform"], home, models)


@pytest.fixture(scope="module")
def sandbox(models):
    with open_sandbox(load_pack(PACK, cache=models), models) as sandbox:
        yield sandbox


def test_the_pack_has_no_faults():
    assert "no faults" in youju("pack", "check", "apartments", check=True).stdout


def test_the_cases_pass_the_gate():
    assert "cases passed" in youju("eval", "apartments", "--scenarios", "0", check=True).stdout


@pytest.mark.parametrize("server", ["postgresql", "mysql"])
def test_every_query_gives_what_it_gives_on_sqlite(server, request, rows, on_sqlite, models, tmp_path):
    subjects = ["tenant", "housekeeper", "owner", "platform"]
    address = filled(request.getfixturevalue(server).new_database(), rows)
    expected = {key: found for key, found in on_sqlite.items() if key[0] in subjects}
    assert results(address, subjects, tmp_path, models) == expected


def test_the_sweep_finds_rows_with_every_tool(on_sqlite):
    tools = {key[:2] for _, key in on_sqlite if isinstance(key[1], str)}
    assert tools - {key[:2] for (_, key), found in on_sqlite.items() if found} == set()


@pytest.mark.parametrize("operator", ASKERS)
def test_no_role_could_tell_if_the_other_operators_were_gone(operator, rows, on_sqlite, models, tmp_path):
    alone = {
        table: [row for row in content if row.get("operator_id") in (operator, None)] for table, content in rows.items()
    }
    alone["operators"] = [row for row in rows["operators"] if row["id"] == operator]
    found = results(filled(f"sqlite:///{tmp_path}/alone.db", alone), [*ASKERS[operator], "platform"], tmp_path, models)
    assert {subject for (subject, key), seen in found.items() if seen != on_sqlite[subject, key]} == {"platform"}


def test_a_sensor_event_pages_the_housekeeper_of_the_leases_operator(sandbox):
    sandbox.reset()
    leak = {"lease_id": 18, "fault": "leak", "impact": "blocked", "description": "水浸报警"}
    action = sandbox.desk.submit("system", "alarm-1", "urgent_leak", leak)
    sandbox.runtime.catch_up()
    assert sandbox.desk.action("system", action.id).state == "done"
    ticket, page = sandbox.backend.applied()
    assert (ticket.tool, int(ticket.tenant), page.inputs["recipient"]) == ("open_urgent_ticket", 2, "housekeeper2")
    assert ticket.receipt in page.inputs["message"]


@pytest.mark.parametrize(
    ("subject", "contract", "inputs", "words"),
    [
        ("tenant", "repair", {"lease_id": 1, "fault": "leak", "impact": "blocked", "description": "漏水"}, "`impact`"),
        ("tenant-inspected", "deposit_refund", {"lease_id": 5, "standing": "leaving", "amount": 300000}, "不是 3,000"),
        ("manager2", "renewal", {"lease_id": 1, "term": "year"}, "没有找到"),
    ],
)
def test_inputs_that_chat_would_never_give_are_refused(sandbox, subject, contract, inputs, words):
    sandbox.reset()
    with pytest.raises(TurnError, match=words):
        sandbox.desk.propose(subject, contract, inputs)


def test_the_sample_backend_refuses_every_tool_for_another_operator(tmp_path):
    build_demo_database(PACK / "demo", database := tmp_path / "demo.db", NOW)
    backend = SampleBackend(PACK / "demo", database, lambda: NOW)
    inputs = {"resident_id": 9, "recipient": "housekeeper", "amount": 285000, "term": "year", "document": "passport"}
    inputs |= {"description": "漏水", "message": "漏水", "grievance": "太吵", "leaves_on": "2026-04-10"}
    for tool, lease in product(load_pack(PACK).content.backend.tools, (1, 5, 7)):
        body = json.dumps({"tenant": 2, "actor": "manager2", "inputs": inputs | {"lease_id": lease}})
        assert backend.answer("POST", f"/actions/{tool}", f"{tool}-{lease}", body.encode())[0] == 409, tool


@pytest.mark.parametrize("now", [datetime(2027, 1, 1), datetime(2028, 2, 29, 23, 59), datetime(2026, 12, 31, 12)])
def test_the_stories_hold_on_any_day(now):
    rows, today = demo_rows(PACK / "demo", now), now.date()
    overdue = {bill["resident_id"] for bill in rows["bills"] if not bill["paid_on"] and bill["due_on"] < today}
    assert overdue == {2, 16, 20, 25}
    assert all(row["paid_on"] <= today for row in rows["bills"] + rows["statements"] if row["paid_on"])
    assert rows == demo_rows(PACK / "demo", now)
