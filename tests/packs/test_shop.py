"""The shop pack: its cases, its queries on each engine, its schedules, and a rush for one coupon."""

import re
import runpy
from datetime import timedelta
from pathlib import Path

import pytest
from support.business import NOW, ZONE, Business
from support.sweep import comparable

from youju.business.reader import Reader
from youju.config import AppConfig, Config
from youju.demo.data import build_demo_database, demo_rows
from youju.improve.cases import run_cases
from youju.pack.checks.team import team_warnings
from youju.pack.loader import load_pack
from youju.pack.source import find_pack
from youju.pack.sql.query import Query
from youju.runtime import Runtime
from youju.samples import open_sandbox

PACK = find_pack("shop")
rush = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/coupons.py"))["rush"]
SAID = {"message": "年货节 满100减10 户外 外套", "liked": "零食", "manner": ("cheap",), "which": ("over",)}
SAID |= {"called": "户外券", "height": 170, "weight": 120, "kilos": 60, "view": ("slow",), "top": 3}
INPUTS = {"customer_id": 1, "purchase_id": 1, "coupon_id": 2, "channel_id": 1, "amount": 3000, "body": "上新"}
INPUTS |= {"brief": "冲锋衣上新", "operation": "raise", "copies": 30}


@pytest.fixture(scope="module")
def shop():
    return load_pack(PACK, thorough=True)


def test_the_cases_pass_the_gate_and_each_agent_has_a_job_of_its_own(shop, models):
    with open_sandbox(shop, models) as sandbox:
        verdicts = list(run_cases(shop, shop.content.cases, sandbox))
    failed = [one for one in verdicts if one.problems]
    assert len(verdicts) >= 110 and len(failed) <= len(verdicts) * (1 - shop.manifest.eval.gate), failed
    assert list(team_warnings(shop.content)) == []


def results(address, home, models):
    """Of every query of every skill and contract, with and without the values that a message may give."""
    config, found = Config(home=home, apps={"shop": AppConfig(pack="shop", database=address)}), {}
    with Runtime(config, cache=models, chat=False, background=False) as runtime:
        office = runtime.desks["shop"].office
        parts = [*(one.all() for one in office.bundle.queries.values())]
        parts += [one.queries for one in office.bundle.charters.values()]
        with office.database.session() as session:
            readers = [
                Reader(office.bundle, session, office.accounts.look_up(who, session), NOW)
                for who in ("shopper", "manager")
            ]
            for number, query in enumerate(one for part in parts for one in part if isinstance(one, Query)):
                reader = next(one for one in readers if one.may_run(query))
                for values in (INPUTS, INPUTS | SAID):
                    found[number, len(values)] = comparable(query, reader.run(query, values | {"key": 1}))
    return found


@pytest.mark.parametrize("server", ["postgresql", "mysql"])
def test_every_query_gives_what_it_gives_on_sqlite(server, request, models, tmp_path):
    rows = demo_rows(PACK / "demo", NOW)
    rows["orders"] = rows["orders"][:13] + rows["orders"][-100:]
    rows["interests"] = rows["interests"][:100]
    found = []
    for address in (f"sqlite:///{tmp_path}/shop.db", request.getfixturevalue(server).new_database()):
        business = Business(address)
        business.change(*filter(str.strip, (PACK / "demo" / "schema.sql").read_text(encoding="utf-8").split(";")))
        for table, content in rows.items():
            business.insert(table, *content)
        business.engine.dispose()
        found.append(results(address, tmp_path, models))
    assert found[0] == found[1] and sum(map(bool, found[0].values())) > len(found[0]) / 2


def test_the_report_comes_and_low_stock_and_lapsed_customers_raise_tasks(shop, models, tmp_path):
    build_demo_database(PACK / "demo", tmp_path / "shop.db", NOW)
    app = AppConfig(pack="shop", database=f"sqlite:///{tmp_path}/shop.db", schedules=shop.content.demo.schedules)
    now = [NOW.replace(hour=8, tzinfo=ZONE)]
    with Runtime(
        Config(home=tmp_path, apps={"shop": app}), clock=lambda: now[0], cache=models, background=False
    ) as runtime:
        desk = runtime.desks["shop"]
        for _ in range(3):  # the second run finds nothing new
            runtime.catch_up()
            now[0] += timedelta(hours=2.5)
        tasks = {who: [one.summary for one in desk.tasks(who).tasks] for who in ("manager", "manager2", "marketer")}
        reports = {who: "".join(one.text for one in desk.notices(who)) for who in ("manager", "manager2")}
    assert sorted(re.findall("羽绒服|帐篷|牛肉干|乌龙茶", str(tasks["manager"]))) == ["帐篷", "牛肉干", "羽绒服"]
    assert len(tasks["manager2"]) == 1 and "乌龙茶" in tasks["manager2"][0]
    assert str(tasks["marketer"]).count("邵文博") == 1 and "沈青禾" not in str(tasks["marketer"])
    assert "退款率 49.48%" in reports["manager"] and "49.48%" not in reports["manager2"]


@pytest.mark.parametrize("locked", [True, False])
def test_only_the_lock_keeps_a_rush_through_two_agents_to_the_stock(locked, models, tmp_path):
    result = rush(tmp_path, models, requests=6, stock=1, locked=locked, delay=0.4)
    assert result.agents == {"guide": 3, "marketing": 3}
    assert result.issued == result.states["done"]
    assert result.issued == 1 if locked else result.issued > 1
