"""What `pack check` holds a metric to."""

import shutil

import pytest
from support.business import write
from typer.testing import CliRunner

from youju.cli import app
from youju.pack.faults import PackError
from youju.pack.loader import load_pack
from youju.pack.source import STARTER

METRICS = """\
metrics:
  fines:
    label: 罚款总额
    meaning: 罚款合计
    version: 1
    owner: librarian
    source: loan
    formula: SUM(fine)
    window: due_on IN :period
    exclusions: {没有罚款: fine = 0}
  fined:
    {label: 罚款笔数, meaning: 笔数, version: 1, owner: librarian, source: loan,
     formula: COUNT(*), window: "due_on IN :period"}
  average:
    {label: 平均罚款, meaning: 平均, version: 1, owner: librarian, type: money, formula: fines / fined}
"""
SKILL = """\
---
title: 罚款
domain: lending
capability: analytics
slots: {period: {type: period, default: 本月}}
tools: {total: {label: 合计, %s}}
---
"""


@pytest.fixture
def pack(tmp_path):
    return write(shutil.copytree(STARTER, tmp_path / "pack"), {"metrics.yaml": METRICS})


def edit(pack, *changes):
    text = (pack / "metrics.yaml").read_text()
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    write(pack, {"metrics.yaml": text})
    return CliRunner().invoke(app, ["pack", "check", str(pack)])


def test_a_definition_changes_only_with_its_version(pack):
    assert "3 new version(s) recorded" in edit(pack).output
    assert edit(pack, ("罚款合计", "所有罚款"), ("SUM(fine)", "SUM( fine )")).exit_code == 0

    changed = edit(pack, ("fine = 0", "fine <= 100"))
    assert changed.exit_code == 1
    assert "metrics.yaml:5: the definition of `fines`" in changed.output and "`average`" in changed.output
    assert "`fined`" not in changed.output
    with pytest.raises(PackError, match="new `version`"):
        load_pack(pack)

    assert edit(pack, ("version: 1\n", "version: 2\n"), ("平均, version: 1", "平均, version: 2")).exit_code == 0
    assert edit(pack, ("version: 2\n", "version: 1\n")).exit_code == 1  # an old number is not free again


def test_an_overlay_may_change_the_mapping_and_not_the_definition(pack, tmp_path):
    edit(pack)
    load_pack(pack, [write(tmp_path / "mapped", {"ontology.yaml": "objects: {loan: {table: lendings}}"})])
    with pytest.raises(PackError, match="`fined`"):
        load_pack(pack, [write(tmp_path / "changed", {"metrics.yaml": "metrics: {fined: {formula: COUNT(fine)}}"})])


def test_the_built_in_packs_have_recorded_every_version(gig):
    assert {name: list(versions)[-1] for name, versions in gig.content.metric_versions.items()} == {
        name: f"v{gauge.metric.version}" for name, gauge in gig.metrics.gauges.items()
    }


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("SUM(fine)", "fine", ":8: a metric is a number made of aggregates"),
        ("SUM(fine)", "SUM(fine) + fine", ":8: a metric is a number made of aggregates"),
        ("SUM(fine)", "SUM(fien)", ":8: unknown field `fien`"),
        ("fine = 0", "fnie = 0", ":10: unknown field `fnie`"),
        ("window: due_on IN :period", "window: fine > 0", ":9: a metric with a `source` needs a `window`"),
        ("source: loan\n", "source: loan JOIN reader\n", "is no name"),
        ("fines / fined", "fines / average", "none of which is made of this one"),
        ("fines / fined", "SUM(fines)", "only other metrics"),
        ("fines / fined", "fines / find", "unknown metric `find`; did you mean `fined`?"),
        ("label: 平均罚款", "label: 罚款总额", "another metric is labelled"),
        ("owner: librarian\n", "owner: nobody\n", ":6: unknown role `nobody`"),
        ("metrics:\n", "diagnoses: {fines: {splits: {按馆: branch}}}\nmetrics:\n", "unknown metric or dimension"),
    ],
)
def test_a_faulty_definition_is_reported_once_at_its_line(pack, old, new, fault):
    output = edit(pack, (old, new)).output
    assert fault in output and ("1 fault(s)" in output or "is no name" in fault)


def test_an_analytics_skill_aggregates_only_through_metrics(pack):
    def load(tool):
        examples = "\n".join(f"罚款统计{'吧' * count}" for count in range(20))
        return load_pack(write(pack, {"skills/fines/SKILL.md": SKILL % tool, "skills/fines/examples.txt": examples}))

    assert load("sql: SELECT value FROM fines, columns: {value: 罚款}").queries["fines"].tools["total"].metrics == {
        "fines"
    }
    load("measure: {metrics: average, by: time}")
    with pytest.raises(PackError, match="aggregates only through metrics"):
        load("sql: SELECT SUM(fine) AS fine FROM loan")
