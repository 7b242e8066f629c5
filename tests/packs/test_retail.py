"""The retail pack: its cases, and its metrics against a calculation in plain Python."""

import re
from collections import Counter
from contextlib import contextmanager
from datetime import date, datetime
from decimal import Decimal
from pathlib import Path

import pytest
from support.business import NOW, ZONE, Business
from support.retail import Books, Card, Entry, comparisons, idle_comparisons, months
from typer.testing import CliRunner

from youju.actions.ledger import SYSTEM
from youju.business.metrics.tally import Tally
from youju.business.reader import Reader
from youju.cli import app
from youju.config import AppConfig, Config
from youju.demo.data import demo_rows
from youju.identity.registrar import Registrar
from youju.pack.source import find_pack
from youju.period import Period
from youju.runtime import Runtime

PACK = find_pack("retail")
ONLINE = Path(__file__).parents[2] / "benchmarks" / "online-retail"
ASKERS = {"manager": (1, {"1"}), "hq": (1, {"1", "2", "3", "4"}), "hq2": (2, {"5", "6"})}
PERIODS = [Period.of_days(date(2025, 1, 1), NOW.date()), *months(date(2026, 2, 1), NOW.date())]
LISTS = ["goods_price", "order_lookup", "order_list", "refund_list", "top_members"]
LISTS += ["member_visits", "members_joined", "member_birthdays"]


@pytest.fixture(scope="module")
def rows():
    return demo_rows(PACK / "demo", NOW)


@pytest.fixture
def empty(engine, request, tmp_path):
    return Business(
        f"sqlite:///{tmp_path}/a.db" if engine == "sqlite" else request.getfixturevalue(engine).new_database()
    )


@contextmanager
def readers(pack, business, models, home):
    config = Config(home=home, apps={"retail": AppConfig(pack=str(pack), database=business.address)})
    with Runtime(config, clock=lambda: NOW.replace(tzinfo=ZONE), cache=models, chat=False, background=False) as runtime:
        office = runtime.desks["retail"].office
        if not office.bundle.catalog.objects["member"].absent:
            Registrar(office, SYSTEM).resolve()
        with office.database.session() as session:
            yield lambda who: Reader(
                office.bundle, session, office.accounts.look_up(who, session), NOW, {}, office.held
            )


def books_of(rows, brand):
    """And who each record is: those of one brand with one WeChat id are one person."""
    old, new, orders, visits = (
        [row for row in rows[table] if row["brand_id"] == brand]
        for table in ("legacy_cards", "crm_members", "pos_orders", "visits")
    )
    who = {row["card_no"]: row["wx_unionid"] or row["card_no"] for row in old}
    who |= {row["id"]: row["union_id"] or row["id"] for row in new}

    def entry(row, day, fen=0, returned=False):
        return Entry(
            str(row["store_id"]), day, who.get(row["card_no"] or row["crm_member_id"]), Decimal(fen) / 100, returned
        )

    real = {row["id"]: row for row in orders if not row["is_test"]}
    refunds = [row for row in rows["pos_refunds"] if row["order_id"] in real]
    refunded = {row["order_id"]: row["amount_fen"] for row in refunds}
    agreed = {"Y": True, "N": False, "granted": True, "refused": False}.get
    return who, Books(
        [
            entry(row, row["sold_on"], row["paid_fen"], refunded.get(key) == row["paid_fen"])
            for key, row in real.items()
        ],
        [entry(real[row["order_id"]], row["refunded_on"], row["amount_fen"]) for row in refunds],
        [entry(row, row["visited_on"]) for row in visits],
        [
            Card(str(r["shop_id"]), r["opened"], who[r["card_no"]], r["cancelled"], agreed(r["sms_ok"]), r["grade"])
            for r in old
        ]
        + [
            Card(str(r["store_id"]), r["registered_on"], who[r["id"]], closed, agreed(r["marketing"]), tier)
            for r in new
            for closed, tier in [(r["status"] == "closed", {"basic": 1, "silver": 2, "gold": 3}[r["tier"]])]
        ],
    )


def youju(*arguments):
    result = CliRunner().invoke(app, arguments)
    assert result.exit_code == 0, result.output
    return result.output


def test_the_check_prints_the_inventory():
    printed = youju("pack", "check", "retail")
    assert {"old_crm", "new_crm", "pos"} <= set(re.findall(r"^interface (\w+)", printed, re.MULTILINE))


def test_a_hundred_cases_pass_the_gate():
    assert int(re.search(r"(\d+) of \d+ cases passed", youju("eval", "retail", "--scenarios", "0"))[1]) >= 100


def test_every_metric_equals_an_independent_calculation(empty, rows, models, tmp_path):
    schema = re.sub("--.*", "", (PACK / "demo" / "schema.sql").read_text(encoding="utf-8"))
    empty.change(*filter(str.strip, schema.split(";")))
    for table, content in rows.items():
        empty.insert(table, *content)
    with readers(PACK, empty, models, tmp_path) as reader_of:
        for subject, (brand, stores) in ASKERS.items():
            reader, (who, books) = reader_of(subject), books_of(rows, brand)
            assert len(set(who.values())) < len(who), "some records must be one person"
            figures = [*comparisons(reader, books, stores, PERIODS)]
            figures += idle_comparisons(reader, books, stores, PERIODS[1], who.get)
            figures += goods_comparisons(reader, rows["pos_orders"], stores, PERIODS[1])
            assert [one for one in figures if one[2] != one[3]] == []
            assert subject != "hq" or {name for name, _, found, _ in figures if found} == set(
                reader.bundle.metrics.gauges
            )
        assert lookups(reader_of("hq")) == {"sources": 2, "bought": 3, "named": 1, "stores": 3, "running": 3}


def goods_comparisons(reader, orders, stores, period):
    ranked = reader.run(reader.bundle.queries["goods_sales"].tools["ranking"], {"message": "", "period": period}).rows
    found = {row.first: row.facts for row in ranked}
    real = [one for one in orders if str(one["store_id"]) in stores and not one["is_test"]]
    real = [one for one in real if period.first_day <= one["sold_on"] <= period.last_day]
    for goods in found.keys() | {one["goods"] for one in real}:
        paid = [one["paid_fen"] for one in real if one["goods"] == goods]
        yield "goods_orders", goods, found[goods]["orders"].value, len(paid)
        yield "goods_paid", goods, found[goods]["paid"].value, Decimal(sum(paid)) / 100
    split = reader.run(reader.bundle.queries["goods_sales"].tools["by_store"], {"message": "炸锅", "period": period})
    sold = Counter(one["store_id"] for one in real if "炸锅" in one["goods"])
    yield "store_goods_orders", "炸锅", [row.facts["orders"].value for row in split.rows], sorted(sold.values())[::-1]


def lookups(reader):
    """Every query of the skills that look things up runs. For some, how many rows it finds."""
    values, found = {"message": "唤回券", "period": PERIODS[0], "stage": ("over",)}, {}
    for skill, about in {"member_profile": "V000001", "member_orders": "M000001", "campaign_rules": None}.items():
        period = PERIODS[0] if about else Period.of_days(NOW.date(), NOW.date())
        for name, query in reader.bundle.queries[skill].tools.items():
            found[name] = reader.run(query, values | {"period": period}, {"member": about} if about else {}).total
    listing = {"message": "炸锅", "period": PERIODS[1], "typed": "s004031", "top": 3}
    for skill in LISTS:
        assert all(reader.run(query, listing).rows for query in reader.bundle.queries[skill].tools.values()), skill
    asked = {"said": "发唤回券"}, {"store": 1}
    assert [
        row.first for row in reader.run(reader.bundle.queries["issue_coupon"].finds["campaign_id"], *asked).rows
    ] == [1]
    return {name: found[name] for name in ("sources", "bought", "named", "stores", "running")}


def test_invoices_with_thousandths_and_cancellations_need_only_a_mapping(empty, models, tmp_path):
    columns = "InvoiceNo Description Quantity InvoiceDate UnitPrice CustomerID Country".split()  # noqa: SIM905
    lines = [
        ("1", "Pads", 3, "2026-01-31 23:59", "0.001", "7", "Malta"),
        ("1", "Mug", 2, "2026-02-01 00:00", "1.45", "7", "Malta"),
        ("2", "Mug", 1, "2026-02-03 10:00", "1.45", "7", "Spain"),
        ("3", "Jar", 5, "2026-02-04 10:00", "0.85", "", "Spain"),
        ("C4", "Mug", -1, "2026-02-05 10:00", "1.45", "7", "Malta"),
    ]
    moment = "DATETIME" if empty.engine.name == "mysql" else "TIMESTAMP"
    types = {"Quantity": "INTEGER", "InvoiceDate": moment, "UnitPrice": "DECIMAL(12, 3)"}
    declared = ", ".join(f"{one} {types.get(one, 'VARCHAR(20)')}" for one in columns)
    empty.change(f"CREATE TABLE transactions ({declared})")
    empty.insert("transactions", *(dict(zip(columns, line, strict=True)) for line in lines))
    with readers(ONLINE, empty, models, tmp_path) as reader_of:
        names, tally = ["net_sales", "orders", "repeat_rate"], Tally(reader_of("hq"), {})
        (whole,) = tally.over(names, PERIODS[:1])
        assert ([whole[name] for name in names], whole.unknown["buyers"]) == ([Decimal("7.153"), 3, 100], 1)
        assert tally.by(names, "store", PERIODS[1])["Malta"]["net_sales"] == Decimal("-1.45")
        assert not tally.can_read("registered_members")


@pytest.mark.parametrize("now", [datetime(2027, 1, 1), datetime(2028, 2, 29, 23, 59)])
def test_the_demo_is_dated_up_to_today_and_its_stories_hold(now):
    rows, today = demo_rows(PACK / "demo", now), now.date()
    assert max(row["sold_on"] for row in rows["pos_orders"]) == today
    assert max(row["refunded_on"] for row in rows["pos_refunds"]) <= today
    idle = books_of(rows, 1)[1].idle_days("days_since_last_valid_purchase", {"1"}, today)
    assert [idle[person, "1"] for person in ("u-lin", "u-wu", "u-zheng", "u-gao")] == [5, 60, 12, 52]
