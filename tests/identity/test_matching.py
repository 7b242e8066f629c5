"""What merges, what is only proposed, and what is left alone."""

import runpy
from pathlib import Path

import pytest
from identity.library import id_number

from youju.identity.groups import Groups
from youju.identity.matching import Matches
from youju.identity.records import Records
from youju.identity.report import against_truth
from youju.identity.values import spelling
from youju.pack.format import Identity

POPULATIONS = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/populations.py"))
RULES = Identity(**POPULATIONS["CHINESE_RULES"])
ONE, TWO = id_number(1), id_number(2)


def matched(records, rules=RULES):
    return Matches(
        Records(rules, {id: [one.get(field) for field in rules.fields] for id, one in records.items()}), 0.01
    )


def outcome(*records, rules=RULES):
    """The groups that are merged, and the pairs that are proposed. Records are lettered from a."""
    matches, groups = matched(dict(zip("abcdefghijklm", records, strict=False)), rules), Groups()
    matches.merge(groups)
    proposed = {"".join(link.pair) for link in matches.proposals(groups, rules.propose)}
    return {"".join(ids) for ids in groups.members().values()}, proposed


@pytest.mark.parametrize(
    ("kind", "plain", "entered"),
    [
        (
            "phone",
            "13912345678",
            ["+86 139 1234 5678", "0086-139-1234-5678", "１３９１２３４５６７８", "13912345678.0"],
        ),
        ("phone", "1088886666", ["010-88886666", "+86 (10) 8888 6666"]),
        ("phone", "", ["13800138000", "139****5678", "00000000000", "12345"]),
        ("resident_id", "11010519491231002x", ["11010519491231002X", "110105491231002", "110105 19491231 002ｘ"]),
        ("resident_id", "", ["1.10105E+17", "1101**********002X", "111111111111111111"]),
        ("name", "张伟", ["张　伟", "張偉", "张伟先生", "张伟（常客）", "\ufeff张伟"]),
        ("name", "张*", ["张先生", "张女士", "老张", "张", "张*", "张某某"]),
        ("name", "joseoneil", ["José O'Neil", "Mr. JOSE O NEIL"]),
        ("name", "", ["先生", "微信用户", "匿名", "**"]),
        ("date", "19900307", ["1990-03-07", "1990/3/7", "1990年3月7日", "19900307", "1990-03-07 00:00:00"]),
        ("date", "", ["1900-01-01", "1970-01-01 08:00:00", "0000-00-00", "9999-12-31"]),
        ("code", "ab0012", ["AB-0012", " ａｂ 0012"]),
        ("opaque", "oAb_1", [" oAb_1 "]),
        ("opaque", "", ["", " ", "无", "N/A", "null", "000000", "-", "0", "未绑定", "123456"]),
    ],
)
def test_values_are_read_as_people_enter_them(kind, plain, entered):
    assert {one: spelling(kind, one) for one in entered} == dict.fromkeys(entered, plain)


@pytest.mark.parametrize("name", ["张伟", "张玮", "Zhang Wei", "Wei ZHANG", "张先生", "", "微信用户"])
def test_a_key_merges_where_nothing_speaks_against_it(name):
    old = ONE[:6] + ONE[8:17]
    first, second = {"name": "张伟", "phone": "13912345678"}, {"name": name, "phone": "18611112222"}
    assert outcome(first | {"id_number": ONE}, second | {"id_number": old}) == ({"ab"}, set())


@pytest.mark.parametrize(
    "other", [{"name": "张伟强"}, {"name": "李先生"}, {"born_on": "2015-06-01"}, {"sex": "F"}, {"union_id": "oB"}]
)
def test_a_key_only_proposes_records_that_contradict_each_other(other):
    first = {"name": "张伟明", "id_number": ONE, "born_on": "1990-03-07", "sex": "男", "union_id": "oA"}
    assert outcome(first, first | other) == (set(), {"ab"})


def test_no_amount_of_evidence_merges():
    whole = {"name": "张伟", "phone": "13912345678", "born_on": "1990-03-07", "address": "杭州市文一路1号"}
    assert outcome(whole, whole) == (set(), {"ab"})


def test_a_family_a_phones_next_owner_and_a_namesake_are_not_even_proposed():
    home = {"phone": "13912345678", "address": "杭州市文一路1号"}
    assert outcome(
        home | {"name": "张伟", "born_on": "1990-03-07"},
        home | {"name": "李娜", "born_on": "1992-11-21"},
        {"name": "赵敏", "born_on": "1975-05-15", "phone": home["phone"], "address": "成都市人民南路88号"},
        {"name": "张伟", "born_on": "1961-08-30", "phone": "18611112222", "address": "西安市长安街200号"},
    ) == (set(), set())


@pytest.mark.parametrize(
    "key", [{"id_number": ONE[:17] + "0"}, {"union_id": "13912345678"}, {"union_id": "88886666", "phone": "88886666"}]
)
def test_a_wrong_check_digit_or_a_phone_in_a_keys_column_only_proposes(key):
    assert outcome(*[{"name": "张伟"} | key] * 2) == (set(), {"ab"})


def test_a_key_that_too_many_share_merges_none():
    assert outcome(*[{"id_number": ONE}] * 10)[0] == {"abcdefghij"}
    assert outcome(*[{"id_number": ONE}] * 11)[0] == set()


def test_keys_chain_unless_that_would_join_two_different_keys():
    ends = {"id_number": ONE}, {"union_id": "oA"}
    assert outcome(*ends, {"id_number": ONE, "union_id": "oA"})[0] == {"abc"}
    either = {"name": "张伟", "union_id": "oA"}
    one, other = either | {"id_number": ONE}, either | {"id_number": TWO}
    assert outcome(one, other, either, one) == ({"ad"}, {"ab", "ac", "bc"})


def test_a_key_that_two_people_have_used_does_not_merge_the_nameless():
    names = "张伟", "李娜", "", "", "王先生", "王先生", "张伟"
    assert outcome(*({"id_number": ONE, "name": name} for name in names))[0] == {"ag"}


def test_an_opaque_key_keeps_its_case():
    assert outcome({"union_id": "oAbc"}, {"union_id": "oabc"})[0] == set()


@pytest.mark.parametrize("count", [0, 1, 3])
def test_few_records_and_empty_ones_give_nothing(count):
    assert outcome(*[{}] * count) == (set(), set())


@pytest.mark.parametrize(
    ("population", "count", "least"), [("chinese", 3000, 0.97), ("chinese", 40, 0.9), ("latin", 800, 0.995)]
)
def test_a_seeded_population_has_no_false_automatic_merge(population, count, least):
    rules, records = Identity(**POPULATIONS[f"{population.upper()}_RULES"]), POPULATIONS[population](count, seed=2)
    matches = matched({one["id"]: one for one in records}, rules)
    report = against_truth([matches], {one["id"]: one["person"] for one in records})
    (line,) = [line for line in report.lines if line.threshold == rules.propose]
    assert report.automatic_merges > count / 20
    assert (report.keys_alone.false_merges, line.reviewed.false_merges) == (0, 0)
    assert line.reviewed.f1 >= least > report.keys_alone.f1
    assert line.reviews < count / 2


def test_the_order_of_the_rows_makes_no_difference():
    records = POPULATIONS["chinese"](300, seed=3)
    forward, backward = (matched({one["id"]: one for one in order}) for order in (records, records[::-1]))
    assert forward.likely == backward.likely != []
    assert forward.merge(Groups()) == backward.merge(Groups()) != []
