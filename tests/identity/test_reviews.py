"""Proposals as review tasks."""

import pytest
from identity.library import id_number, reader

from youju.actions.decisions import decide
from youju.errors import TurnError

HER = {"phone": "13912345678", "born_on": "1992-11-21", "address": "杭州市文一西路969号3幢"}


def twice(name, first, **fields):
    return [reader(id, name, phone=f"139123456{first:02}", **fields) for id in (first, first + 1)]


def test_a_review_says_how_the_records_compare_and_the_store_holds_no_whole_value(library):
    lib = library([reader(1, "李丽娜", id_number=id_number(1), **HER), reader(2, "李莉娜", **HER)])
    lib.registrar.resolve()
    (task,) = lib.tasks()
    assert (task.kind, task.title) == ("review", "读者身份复核")
    assert task.summary.split("\n")[:7] == [
        "读者 1 和 2 是同一个人吗？估计可能性 99%。",
        "证件号：无法比较（****" + id_number(1)[-4:] + " / 未填）",
        "姓名：同音或只差一点（李** / 李**）",
        "手机号：相同（139****5678 / 139****5678）",
        "生日：相同",
        "地址：相同（杭州市文一西**** / 杭州市文一西****）",
        "号码可能由家人共用或已经换了主人，不能只凭号码判断。",
    ]
    assert lib.people() == 2
    lib.decide("approve")
    (merge,) = lib.registrar.show("2").merges
    assert (lib.people(), merge.by, merge.reason) == (1, "east", "same phone, born_on, address; close name")
    stored = lib.stored()
    assert "139****5678" in stored
    assert not [value for value in (*HER.values(), "丽娜", "19921121", id_number(1)) if value in stored]


def test_a_review_goes_only_to_someone_who_sees_both_records(library, engine):
    across = reader(3, "张伟", **HER), reader(4, "张伟", branch=2, **HER)
    lib = library([*twice("李娜", 1, branch=2), *across], engine)
    lib.registrar.resolve()
    assert [len(lib.tasks(who)) for who in ("east", "west", "director", "other")] == [0, 1, 1, 0]
    (task,) = lib.tasks("west")
    lib.business.change("UPDATE readers SET branch_id = 1 WHERE id = 2")
    with pytest.raises(TurnError, match="没有找到"):
        lib.desk.decide("west", task.id, "approve")
    assert (lib.tasks("west"), len(lib.tasks("director"))) == ([], 2)


def test_only_so_many_are_open_and_the_likeliest_come_first(library):
    weak, strong = twice(None, 1), twice("李娜", 3, born_on="1992-11-21")
    lib = library([*weak, *strong, *twice("赵敏", 5), *twice("王芳", 7)], rules="open_reviews: 1")
    (outcome,) = lib.registrar.resolve()
    assert (outcome.open_reviews, outcome.waiting) == (1, 3)
    lib.business.change("DELETE FROM readers WHERE id = 8")
    assert [lib.decide("reject").summary[:8] for _ in range(3)] == ["读者 3 和 4", "读者 5 和 6", "读者 1 和 2"]
    assert lib.tasks() == []


def test_a_rejected_pair_is_not_joined_by_a_detour_or_by_a_key(library):
    lib = library([reader(id, "李娜", **HER) for id in (1, 2, 3)])
    lib.registrar.resolve()
    assert len(lib.tasks()) == 2  # the third pair follows from these
    lib.decide("reject")
    assert len(lib.tasks()) == 1
    lib.decide("approve")
    lib.business.change(f"UPDATE readers SET id_number = '{id_number(1)}'")
    lib.registrar.resolve()
    assert (lib.sources(1), lib.sources(2), lib.tasks()) == (["1", "3"], ["2"], [])


def test_several_decisions_in_one_turn_are_made_together(library):
    lib = library([*twice("李娜", 1), *twice("赵敏", 3), *twice("王芳", 5)], rules="open_reviews: 2")
    lib.registrar.resolve()
    ids = [task.id for task in lib.tasks()]
    lib.office.serve("east", lambda work, asker: [decide(work, asker, work.ledger.task(id), "approve") for id in ids])
    assert (lib.people(), len(lib.tasks())) == (4, 1)


@pytest.mark.parametrize("change", ["union_id = 'oA'", "phone = id, name = id"])
def test_a_review_closes_when_the_records_settle_it(library, change):
    lib = library(twice("李娜", 1))
    assert lib.registrar.resolve()[0].open_reviews == 1
    lib.business.change(f"UPDATE readers SET {change}")
    lib.registrar.resolve()
    assert lib.tasks() == []


def test_the_report_counts_what_reviewers_have_decided(library):
    lib = library([*twice("李娜", 1), *twice(None, 3), *twice("赵敏", 5, union_id="oA")])
    lib.registrar.resolve()
    lib.decide("approve")
    lib.decide("reject")
    lib.registrar.undo(lib.registrar.show("5").merges[0].id)
    report = lib.registrar.report()
    lowest, highest = report.lines[0], report.lines[-1]
    assert (report.automatic_merges, report.keys_alone.false_merges, report.keys_alone.missed_links) == (1, 1, 1)
    assert (lowest.reviews, lowest.reviewed.false_merges, lowest.all_accepted.false_merges) == (2, 1, 2)
    assert (highest.reviews, highest.reviewed.missed_links, highest.all_accepted.false_merges) == (1, 0, 1)
