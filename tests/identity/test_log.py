"""Runs, the log, and undoing."""

import random
from datetime import timedelta

import pytest
from identity.library import id_number, reader

from youju.errors import SetupError, TurnError
from youju.identity import resolve
from youju.identity.registrar import Registrar

ONE, TWO = id_number(1), id_number(2)
THRICE = [reader(id, "张伟", id_number=ONE) for id in (10, 9, 11)]
ALIKE = [reader(id, "李娜", phone="13912345678") for id in (1, 2)]


def test_a_canonical_id_keeps_its_sources_reason_version_and_time(library):
    lib = library(THRICE[:2])
    lib.registrar.resolve()
    began, lib.clock.now = lib.clock.now, lib.clock.now + timedelta(days=1)
    lib.add(THRICE[2])
    (outcome,) = lib.registrar.resolve()
    assert (outcome.records, outcome.people, outcome.merged) == (3, 1, 1)

    person, earlier = lib.registrar.show("11"), lib.registrar.show("10", at=began)
    assert (person.canonical, person.sources, person.effective_at) == ("9", ["9", "10", "11"], lib.clock.now)
    assert [(one.reason, one.rules, one.by) for one in person.merges] == [("same id_number", 3, "youju")] * 2
    assert (earlier.sources, earlier.effective_at) == (["9", "10"], began)
    assert earlier.version < person.version


def test_running_again_changes_nothing(library):
    lib = library(THRICE + ALIKE)
    lib.registrar.resolve()
    before, lib.clock.now = lib.stored(), lib.clock.now + timedelta(hours=1)
    (outcome,) = lib.registrar.resolve()
    assert (outcome.merged, outcome.proposed, outcome.open_reviews) == (0, 0, 1)
    assert lib.stored() == before


def test_tenants_are_never_matched_with_each_other(library):
    lib = library([reader(id, "张伟", library=id, id_number=ONE, phone="13912345678") for id in (1, 2)])
    assert [(one.tenant, one.merged, one.proposed) for one in lib.registrar.resolve()] == [("1", 0, 0), ("2", 0, 0)]


def test_undoing_in_any_order_leaves_what_the_other_merges_make(library):
    chain = [reader(1, id_number=ONE), reader(2, id_number=ONE, union_id="oA"), reader(3, union_id="oA")]
    lib = library([*chain, reader(4, union_id="oA"), reader(5, id_number=ONE)])
    lib.registrar.resolve()
    merges = lib.registrar.show("1").merges
    assert len(merges) == 4
    random.Random(1).shuffle(merges)
    while merges:
        lib.registrar.undo(merges.pop().id)
        expected = {str(id): {str(id)} for id in range(1, 6)}
        for merge in merges:
            joined = expected[merge.first] | expected[merge.second]
            expected |= dict.fromkeys(joined, joined)
        assert {id: set(lib.sources(id)) for id in expected} == expected
        assert lib.people() == 5 - len(merges)


def test_a_later_run_respects_a_split_until_it_is_lifted(library):
    lib = library(THRICE)
    lib.registrar.resolve()
    merge = lib.registrar.show("9").merges[0]
    assert [one.sources for one in lib.registrar.undo(merge.id, "不是一个人")] == [["9", "11"], ["10"]]
    before = lib.stored()
    lib.registrar.undo(merge.id)
    lib.registrar.resolve()
    assert lib.stored() == before  # not by way of 11 either

    lib.add(reader(12, "张伟", id_number=ONE))
    lib.registrar.resolve()
    assert lib.sources(12) == ["12"]  # it may be either
    assert len(lib.tasks()) == 1  # since approving both would join them
    split = lib.registrar.show("10").history[-1]
    assert (split.event, split.reason, split.by, split.undoes) == ("split", "不是一个人", "owner", merge.id)
    lib.registrar.undo(split.id)
    lib.registrar.resolve()
    assert (lib.people(), lib.tasks()) == (1, [])
    with pytest.raises(TurnError, match="nothing to undo"):
        lib.registrar.undo(split.id + 1)


@pytest.mark.parametrize(
    ("change", "left"),
    [(f"id_number = '{TWO}'", ["10", "11"]), ("library_id = 2", ["10", "11"]), ("id_number = NULL", ["9", "10", "11"])],
)
def test_a_merge_lapses_when_its_key_is_corrected_or_a_record_leaves_the_tenant(library, change, left):
    lib = library(THRICE)
    lib.registrar.resolve()
    lib.business.change(f"UPDATE readers SET {change} WHERE id = 9")
    lib.registrar.resolve()
    assert lib.sources(10) == left


@pytest.mark.parametrize("store", ["sqlite", "postgresql"])
def test_a_run_that_another_process_overtakes_starts_again(library, monkeypatch, store):
    lib = library(THRICE + ALIKE, store)
    commit, other = lib.office.store.commit, Registrar(lib.another_process(), "other")

    def overtaken_by(interruption):
        def late(changes):
            monkeypatch.undo()
            interruption()
            commit(changes)

        monkeypatch.setattr(lib.office.store, "commit", late)
        return lib.registrar.resolve()[0]

    assert overtaken_by(other.resolve).merged == 0
    assert (len(lib.registrar.show("9").history), len(lib.tasks())) == (2, 1)
    lib.add(reader(12, "张伟", id_number=ONE))
    assert overtaken_by(lambda: other.undo(other.show("9").merges[0].id)).merged == 0


def test_a_run_that_fails_in_one_tenant_stores_nothing(library, monkeypatch):
    lib = library([*THRICE, reader(1, library=2)])
    before, refill = lib.stored(), resolve.refill
    monkeypatch.setattr(resolve, "refill", lambda book: refill(book) if book.tenant == "1" else 1 / 0)
    with pytest.raises(ZeroDivisionError):
        lib.registrar.resolve()
    assert lib.stored() == before


@pytest.mark.parametrize(
    ("ids", "problem"),
    [
        (["a", "a"], "two records of `reader` have the key `a`"),
        (["长" * 22], "more than 64 bytes"),
        ("abcd", "more than 3"),
    ],
)
def test_records_that_cannot_be_resolved_are_refused(library, monkeypatch, ids, problem):
    monkeypatch.setattr(resolve, "MOST_RECORDS", 3)
    with pytest.raises(SetupError, match=problem):
        library([reader(id) for id in ids], key="TEXT").registrar.resolve()


def test_a_tenant_with_an_overlay_is_resolved_by_its_own_rules(library):
    readers = [reader(id, library=1 + id // 3, union_id="oA") for id in (1, 2, 3, 4)]
    lib = library(readers, overlay={"identity.yaml": "reader: {keys: {union_id: null}}"})
    assert [(one.tenant, one.merged) for one in lib.registrar.resolve()] == [("1", 1), ("2", 0)]
