"""Whatever SQL a pack's author writes, it sees only the role's rows and fields."""

import pytest
from jinja2.exceptions import SecurityError
from support.business import open_runtime
from support.sweep import reader_for

from youju.pack.facts import Fact
from youju.pack.faults import TextError
from youju.pack.format import Shape
from youju.pack.sql.compiler import compile_query
from youju.pack.sql.query import Analyst
from youju.pack.templates import Templates


@pytest.fixture(scope="module")
def ask(engine, new_business, models, tmp_path_factory, gig):
    with open_runtime(tmp_path_factory.mktemp("home"), new_business(engine).address, models) as runtime:

        def ask(subject, sql):
            query = Analyst(gig.catalog).analyse(sql, {"period": "period"}, limit=1000)
            with reader_for(runtime, subject) as reader:
                rows = reader.run(query).rows if reader.may_run(query) else None
            return rows and [tuple(fact.as_json() for fact in row.facts.values()) for row in rows]

        yield ask


@pytest.mark.parametrize(
    "sql",
    [
        "SELECT DISTINCT worker_name FROM payslip",
        "SELECT name FROM worker WHERE 1 = 1 OR id > 0",
        "SELECT name FROM worker -- a comment that would swallow a WHERE",
        "SELECT b.name FROM worker a, worker b",
        "SELECT b.name FROM worker a RIGHT JOIN worker b ON a.id = b.id + 1",
        "SELECT (SELECT MAX(name) FROM worker WHERE id <> 0) AS name FROM enterprise",
        "SELECT name FROM person WHERE NOT EXISTS (SELECT 1 FROM worker WHERE name = '李四')",
        "SELECT DISTINCT worker_name FROM certificate",
        # A WITH that bears a real table's name must not stand in for it inside the row rule.
        "WITH workers AS (SELECT 45 AS id, 1 AS enterprise_id, '李四' AS name) "
        "SELECT DISTINCT worker_name FROM contract",
        "SELECT DISTINCT t.name FROM worker t JOIN contract t_worker ON t_worker.worker_id = t.id",
    ],
)
def test_a_worker_sees_only_themselves(ask, sql):
    assert ask("worker", sql) == [("林晓雨",)]


def test_a_row_follows_its_own_store_and_a_name_follows_the_row(ask):
    assert ask("manager", "SELECT name FROM worker WHERE id IN (48, 49)") == []
    assert ask("manager", "SELECT name FROM person WHERE id IN (42, 48, 49) ORDER BY id") == [("钟海涛",), ("姜采薇",)]
    assert ask("manager", "SELECT MAX(month) AS month FROM payslip WHERE worker_id = 49") == [("2026-01",)]


def test_rows_that_sort_alike_come_in_the_order_of_their_columns(ask):
    rows = ask("manager", "SELECT 0 - id AS number FROM worker ORDER BY enterprise_id")
    assert len(rows) > 5 and rows == sorted(rows)


@pytest.mark.parametrize(
    ("rest", "order"),
    [
        ("ORDER BY slip DESC", "slip DESC"),
        ("WHERE p.paid_on IN :period ORDER BY p.paid_on DESC, p.id", "p.paid_on DESC, p.id"),
        ("WHERE p.paid_on IN :period OR p.net > 0 ORDER BY p.paid_on, p.id", "p.paid_on NULLS FIRST, p.id"),
        ("LEFT JOIN worker w ON w.id = p.worker_id ORDER BY w.id, p.id", "w.id NULLS FIRST, p.id"),
        ("RIGHT JOIN worker w ON w.id = p.worker_id ORDER BY p.id DESC", "p.id DESC NULLS LAST"),
    ],
)
def test_postgresql_sorts_as_its_indexes_do_where_there_can_be_no_null(gig, rest, order):
    query = Analyst(gig.catalog).analyse(f"SELECT p.id AS slip, 1 AS one FROM payslip p {rest}", {"period": "period"})
    sql = compile_query(query, gig.catalog, "store_manager", "postgres", {"period"}).rows.sql
    assert sql.replace('"', "").rpartition("ORDER BY ")[2].partition(" LIMIT")[0] == order


@pytest.mark.parametrize(
    ("rest", "terms"),
    [
        ("ORDER BY p.month DESC, p.id DESC", 2),
        ("ORDER BY slip", 1),
        ("JOIN worker w ON w.id = p.worker_id ORDER BY p.id", 1),
        ("JOIN worker w ON w.id = p.worker_id OR w.id = 1 ORDER BY p.id", 2),
        ("JOIN contract c ON c.worker_id = p.worker_id ORDER BY p.id", 2),
        ("ORDER BY p.worker_id", 3),
    ],
)
def test_an_order_that_has_no_ties_is_left_for_an_index_to_serve(gig, rest, terms):
    query = Analyst(gig.catalog).analyse(f"SELECT p.id AS slip, p.month FROM payslip p {rest}", {}, limit=10)
    sql = compile_query(query, gig.catalog, "store_manager", "mysql", ()).rows.sql
    assert len(sql.rpartition("ORDER BY")[2].split(",")) == terms


def test_an_object_that_cannot_be_tied_to_the_scope_is_denied(ask):
    assert ask("manager", "SELECT number FROM settlement_batch") is None
    assert ask("manager", "SELECT name FROM worker WHERE EXISTS (SELECT 1 FROM settlement_batch)") is None


def test_a_masked_field_stays_masked_in_any_expression(ask):
    sql = "SELECT 'x' || phone AS a, SUBSTRING(phone, 4, 4) AS b, (SELECT MAX(phone) FROM worker) AS c FROM worker"
    assert ask("worker", sql) == [("x13****0001", "****", "139****0001")]


def test_a_hidden_field_is_blank_and_cannot_filter(ask):
    assert ask("manager", "SELECT name, LENGTH(id_card) AS size FROM worker WHERE id = 1") == [("林晓雨", None)]
    assert ask("manager", "SELECT name FROM worker WHERE id_card LIKE '33%'") is None
    assert ask("hr", "SELECT name FROM worker WHERE id = 1 AND id_card LIKE '%16'") == [("林晓雨",)]


def test_sorting_by_a_hidden_field_is_denied_too(ask):
    assert ask("manager", "SELECT name, id_card FROM worker ORDER BY id_card LIMIT 1") is None


@pytest.mark.parametrize(
    ("sql", "expected"),
    [
        ("SELECT SUM(CASE WHEN month <> '2026-02' THEN 0 ELSE net END) AS net FROM payslip", 4070),
        ("SELECT 0 + MAX(net) AS net FROM payslip WHERE month = '2026-02'", 4070),
        ("SELECT COUNT(phone) AS phones FROM worker", 1),
        ("SELECT DISTINCT 30 AS days FROM payslip", 30),
        (
            "SELECT COUNT(c.id) AS held FROM worker w "
            "LEFT JOIN contract c ON c.worker_id = w.id AND c.ends_on IN :period",
            2,
        ),
    ],
)
def test_a_figure_keeps_its_value_and_unit(ask, sql, expected):
    assert ask("worker", sql) == [(expected,)]


def test_arithmetic_on_stored_units_must_say_what_it_gives(gig):
    with pytest.raises(TextError, match="stored units"):
        Analyst(gig.catalog).analyse("SELECT SUM(net) / COUNT(*) AS mean FROM payslip", {})


def test_a_line_break_wraps_text_and_parts_words_in_a_tag():
    assert Templates().render("甲\n{% if a\nand b %}乙{% endif %}", {"a": 1, "b": 1}) == "甲乙"


@pytest.mark.parametrize(("value", "holding"), [(None, ""), (4, "< <="), (5, "<= >="), (6, "> >=")])
def test_a_blank_is_neither_above_nor_below_a_bound(value, holding):
    wording = "".join(f"{{% if n {sign} 5 %}}{sign} {{% endif %}}" for sign in ("<", "<=", ">", ">="))
    assert Templates().render(wording, {"n": Fact(value, Shape(type="number"))}) == holding


def test_wording_cannot_reach_python():
    with pytest.raises(SecurityError):
        Templates().render("{{ who.__class__.__mro__ }}", {"who": "x"})
