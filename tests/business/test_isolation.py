"""The first promise: for every tool and role, rows outside the asker's scope have no effect on the reply."""

from collections import Counter, namedtuple
from datetime import date, timedelta
from random import Random

import pytest
from support.business import NOW, Business, Chat, open_runtime, sample_rows
from support.sweep import run_every_tool

# Written from the pack's rules and the raw tables, with none of the compiler's help.
SCOPES = {
    "worker": ("worker_id", {1}),
    "manager": ("store_id", {1}),
    "manager-two-stores": ("store_id", {2, 3}),
    "hr": ("company_id", {1}),
    "executive": ("enterprise_id", {1}),
}
OWN_KEY = {"workers": "worker_id", "stores": "store_id", "companies": "company_id", "enterprises": "enterprise_id"}
NAMES = ["林晓雨", "张伟", "李四", "赵启明", "钟海涛", "西湖店", "中心店", "滨江店"]
WHOM = ["", "我", "张伟", "李四", "赵启明", "钟海涛", "姜采薇", "范小舟", "西湖店", "滨江店", "中心店", "13900000045"]
Seen = namedtuple("Seen", "outcome text options evidence")


def in_scope(table, row, subject, by_id):
    column, ids = SCOPES[subject]
    if table == "pay_items":
        return in_scope("payslips", by_id["payslips"][row["payslip_id"]], subject, by_id)
    if table in ("certificates", "contracts", "insurance"):
        return in_scope("workers", by_id["workers"][row["worker_id"]], subject, by_id)
    owners = row | ({OWN_KEY[table]: row["id"]} if table in OWN_KEY else {})
    if owners["enterprise_id"] != 1:
        return False
    if table == "enterprises" or (subject == "worker" and table == "stores"):
        return True
    if subject == "worker" and table == "job_posts":
        return row["status"] == "open"
    return owners.get(column) in ids


def scrambled(subject, random):
    """The sample business with every row outside the scope changed, dropped or doubled."""
    tables = {table: list(map(dict, rows)) for table, rows in sample_rows().items()}
    by_id = {table: {row.get("id"): row for row in rows} for table, rows in sample_rows().items()}
    changed = Counter()
    mine = {
        t: [r for r in rows if t.startswith("account") or in_scope(t, r, subject, by_id)] for t, rows in tables.items()
    }
    # Of someone who worked in the scope, the name is seen; so is the name of the store of a row in scope.
    named = {
        (t, row[key])
        for rows in ("shifts", "attendance", "punches", "payslips")
        for row in mine[rows]
        for t, key in [("workers", "worker_id"), ("stores", "store_id")]
    }
    parents = {"workers", "stores", "companies", "enterprises", "payslips"}

    for table, rows in tables.items():
        kept = set(map(id, mine[table]))
        # Each value once, so that a rare one, which may be all that a skill looks for, is drawn too.
        values = {column: list(dict.fromkeys(row[column] for row in rows)) for column in rows[0]}
        fixed = {"id", "day", *(column for column in values if column.endswith("_id"))}
        free = sorted(values.keys() - fixed - ({"status"} if table == "job_posts" else set()))
        result = []
        for row in rows:
            if id(row) not in kept:
                changed[table] += 1
                for column in free:
                    if column != "name" or (table, row.get("id")) not in named:
                        row[column] = other(column, row[column], values[column], random)
                if "id" in row and random.random() < 0.3:
                    result.append(row | {"id": row["id"] + 1_000_000})
                if table not in parents and random.random() < 0.2:
                    continue
            result.append(row)
        tables[table] = result
    assert changed["workers"] and changed["payslips"] and changed["pay_items"]
    return tables


def other(column, value, column_values, random):
    if column == "name" and random.random() < 0.5:
        return random.choice(NAMES)
    if column == "phone" and random.random() < 0.2:
        return "13900000045"
    if isinstance(value, date) and random.random() < 0.5:
        today = value.replace(NOW.year, NOW.month, NOW.day)
        return random.choice([value, today]) + timedelta(days=random.randint(-40, 40))
    return value + random.randint(1, 999) if column.endswith("_fen") else random.choice(column_values)


def seen_on_asking(question, runtime, subject):
    chat = Chat(runtime, subject)
    replies = [chat.say(text) for text in (question, "那上个月呢")]
    return [Seen(one.outcome, one.text, [option.label for option in one.options], one.evidence) for one in replies]


def questions_and_replies(runtime, subject):
    """Each name is tried with every skill, unless it leads to no row with ten of them: then it stops before any."""
    skills = [(name, skill.title) for name, skill in runtime.apps["gig"].office.bundle.skills.items() if skill.steps]
    for whom in WHOM:
        found = False
        for count, (name, title) in enumerate(Random(subject + whom).sample(skills, len(skills))):
            if count < 10 or found:
                seen = seen_on_asking(question := f"{whom}的{title}", runtime, subject)
                found = found or any(one.evidence for one in seen)
                yield name, question, seen


@pytest.mark.parametrize("subject", SCOPES)
def test_rows_outside_the_scope_change_nothing(subject, runtime, models, tmp_path_factory):
    """Each of two scrambled businesses gets every query, and half of the questions."""
    asked, results = list(questions_and_replies(runtime, subject)), run_every_tool(runtime, subject)
    assert len({name for name, _, seen in asked for one in seen if one.outcome == "answered"}) >= 21

    for seed in (0, 1):
        folder = tmp_path_factory.mktemp("scrambled")
        business = Business(f"sqlite:///{folder}/business.db").fill(scrambled(subject, Random(seed)))
        with open_runtime(folder, business.address, models) as changed:
            for _, question, seen in asked[seed::2]:
                assert seen_on_asking(question, changed, subject) == seen, question
            assert run_every_tool(changed, subject) == results


def test_the_same_changes_show_to_someone_who_may_see_them(runtime, gig, models, tmp_path):
    business = Business(f"sqlite:///{tmp_path}/business.db").fill(scrambled("manager", Random(0)))
    with open_runtime(tmp_path, business.address, models) as changed:
        before, after = run_every_tool(runtime, "operator"), run_every_tool(changed, "operator")
    # The newest month on record, which is all that some skills ask in SQL, need not move.
    keys = [key for key in before if key[1] in gig.queries[key[0]].tools and key[1] != "newest_pay"]
    assert {key[0] for key in keys if before[key] != after[key]} == {key[0] for key in keys}
