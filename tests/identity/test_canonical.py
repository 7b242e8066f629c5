"""Canonical ids in scoped SQL, and what `pack check` says of them."""

import shutil
from uuid import UUID

import pytest
from identity.library import PACK, reader

from youju.errors import TurnError
from youju.identity import canonical
from youju.identity.registrar import Registrar
from youju.pack.faults import PackError
from youju.pack.loader import load_pack

SAME_PERSON = "FROM reader r JOIN reader same ON same.person = r.person JOIN loan l ON l.reader_id = same.id"


@pytest.mark.parametrize("ids", [[9, 10, 11, 12, 13, 14], ["旧:1", "a'\"%s?\\", "A1", "007", "7", "b" * 64]])
def test_queries_count_people_within_the_askers_scope(library, engine, ids):
    first = [reader(id, "张伟", branch=branch, union_id="oA") for id, branch in zip(ids, (1, 1, 2), strict=False)]
    others = reader(ids[3]), reader(ids[4], library=2, union_id="oA"), reader(ids[5], library=2, union_id="oA")
    lib = library([*first, *others], engine, "INTEGER" if ids[0] == 9 else "VARCHAR(64)")
    assert lib.people() == 4
    elsewhere = Registrar(lib.another_process(), "owner")
    elsewhere.resolve()

    assert [lib.people(who) for who in ("east", "west", "director", "other", "operator")] == [2, 1, 2, 1, 3]
    assert lib.ask("east", "SELECT COUNT(*) AS n FROM loan GROUP BY person ORDER BY n") == [1, 2]
    assert lib.ask("director", "SELECT COUNT(DISTINCT borrower) AS n FROM loan WHERE borrower = person") == [2]
    of_his = f"SELECT COUNT(DISTINCT l.id) AS n {SAME_PERSON} WHERE r.name = '张伟'"
    assert [lib.ask(who, of_his) for who in ("east", "west", "director")] == [[2], [1], [3]]
    elsewhere.undo(elsewhere.show(str(ids[0])).merges[0].id)
    assert lib.people() == 3


@pytest.mark.parametrize(
    ("engine", "key", "ids"),
    [
        ("sqlite", "TEXT COLLATE NOCASE", ["a", "b", "B"]),
        ("mysql", "VARCHAR(9) CHARACTER SET latin1", ["a", "é", "É"]),
        ("postgresql", "UUID", [str(UUID(int=number)) for number in range(3)]),
    ],
)
def test_ids_are_exact_whatever_their_type_and_collation(library, engine, key, ids):
    alike = {"name": "李娜", "phone": "13912345678"}
    lib = library(
        [reader(ids[0], union_id="oA"), reader(ids[1], union_id="oA", **alike), reader(ids[2], **alike)], engine, key
    )
    lib.registrar.resolve()
    people = "SELECT COUNT(DISTINCT person) AS n FROM reader"
    assert lib.ask("director", people) == [2]
    lib.decide("approve")
    assert lib.ask("director", people) == [1]


def test_too_many_merged_ids_stop_only_the_queries_that_need_them(library, monkeypatch):
    lib = library([reader(id, union_id="oA") for id in (1, 2, 3)])
    lib.registrar.resolve()
    monkeypatch.setattr(canonical, "MOST_MERGED", 1)
    assert lib.ask("director", "SELECT COUNT(*) AS n FROM loan") == [3]
    with pytest.raises(TurnError, match="超过了 1 条的上限") as refused:
        lib.people()
    assert refused.value.code == "merged_too_many"


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("identity", "union_id: opaque", "phone: code", "identity.yaml:3: a phone is no reliable key"),
        ("identity", "union_id: opaque", "union_id: phone", "a phone is no reliable key"),
        ("ontology", "union_id: {type: id}", "union_id: {type: id, column: mobile_no}", "a phone is no reliable key"),
        (
            "identity",
            "name: name",
            "nam: name",
            "identity.yaml:4: unknown field of `reader` `nam`; did you mean `name`",
        ),
        ("identity", "name: name", "union_id: code", "both a key and evidence"),
        ("identity", "reader:", "raeder:", "unknown object `raeder`"),
        ("ontology", "{library: library_id, ", "{", "needs the owner `library`"),
        ("ontology", "of: reader_id", "of: borrower", "unknown stored field `borrower`"),
        ("ontology", "canonical: reader, of", "of", "`of` goes with `canonical`"),
        ("ontology", "reader, of: reader_id", "reader, column: reader_id", "name its source with `of`"),
        ("ontology", "reader: id}", "reader: person}", "a merge must not change who sees a row"),
        ("ontology", "by: reader_id}", "by: reader_id}\n      head: {to: reader, by: person}", "must not change who"),
    ],
)
def test_pack_check_finds_faults(tmp_path, file, old, new, fault):
    path = shutil.copytree(PACK, tmp_path / "pack") / f"{file}.yaml"
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(PackError) as found:
        load_pack(path.parent, thorough=True)
    assert fault in str(found.value)
