"""Hidden dimensions, unknown values in an average, vast periods, and what the lock must notice."""

import shutil
from decimal import Decimal
from pathlib import Path

import pytest
from metrics.test_definitions import METRICS, edit
from support.business import Chat, open_runtime, sample_rows, write
from support.sweep import reader_for

from youju.business.metrics.tally import Tally
from youju.errors import SetupError, TurnError
from youju.pack.source import STARTER
from youju.period import Period

OVERLAY = {
    "pack.yaml": "extends: gig",
    "ontology.yaml": "objects: {payslip: {fields: {store_name: {roles: [executive]}}}}",
    "metrics.yaml": """
metrics:
  mean_bonus:
    {label: 平均奖金, meaning: 平均, version: 1, owner: hr, source: payslip, window: "month IN :period",
     formula: "AVG(NULLIF(bonus, 0))", type: money, unknowns: zero}
""",
}


@pytest.fixture(scope="module")
def narrowed(sample_file, models, learnt, tmp_path_factory):
    folder = tmp_path_factory.mktemp("edges")
    pack = str(write(folder / "pack", OVERLAY))
    with open_runtime(folder / "home", f"sqlite:///{sample_file}", models, pack=pack) as runtime:
        yield runtime


def test_a_dimension_that_is_hidden_costs_only_its_own_part_of_an_answer(narrowed):
    text = Chat(narrowed, "hr").say("上个月人工成本为什么涨了").text
    assert "按工资构成" in text and "西湖店" not in text
    text = Chat(narrowed, "hr").say("上个月各门店的人工成本").text
    assert "不能按门店拆分" in text and "西湖店" not in text


def test_an_average_counts_an_unknown_value_as_zero_if_told_to(narrowed):
    bonuses = [row["bonus_fen"] for row in sample_rows()["payslips"] if row["period"] == "2026-02"]
    with reader_for(narrowed, "operator") as reader:
        (sums,) = Tally(reader, {}).over(["mean_bonus"], [Period.of_month(2026, 2)])
    assert 0 in bonuses and round(sums["mean_bonus"], 2) == round(Decimal(sum(bonuses)) / len(bonuses) / 100, 2)


def test_ten_years_are_answered_and_a_thousand_are_refused(narrowed):
    assert Chat(narrowed, "hr").say("最近十年的出勤率").outcome == "answered"
    with pytest.raises(TurnError) as raised:
        Chat(narrowed, "hr").say("1000年到2026年的出勤率")
    assert raised.value.code == "too_many_groups"


@pytest.fixture
def pack(tmp_path):
    return write(shutil.copytree(STARTER, tmp_path / "pack"), {"metrics.yaml": METRICS})


def test_a_view_is_part_of_a_definition_however_often_it_is_named(pack):
    ontology = (pack / "ontology.yaml").read_text() + "views: {staff: SELECT id FROM reader WHERE id = %d}"
    write(pack, {"ontology.yaml": ontology % 1})
    assert edit(pack, ("fine = 0", "reader_id IN (SELECT staff.id FROM staff)")).exit_code == 0
    write(pack, {"ontology.yaml": ontology % 2})
    assert "the definition of `fines`" in edit(pack).output


def test_a_lock_that_cannot_be_written_is_named(pack, monkeypatch):
    def write_text(path, *arguments, write=Path.write_text):
        if path.name == "metrics.lock":  # permissions would not stop root
            raise PermissionError(13, "Permission denied")
        return write(path, *arguments)

    monkeypatch.setattr(Path, "write_text", write_text)
    error = edit(pack).exception
    assert isinstance(error, SetupError) and "metrics.lock: Permission denied" in str(error)


def test_a_member_with_two_names_counts_its_people_once(runtime, business, start, tmp_path):
    files = {
        "pack.yaml": "extends: gig",
        "ontology.yaml": "objects: {attendance: {fields: {store_name: "
        "{from: null, label: 门店, column: \"CASE WHEN work_date < '2026-02-15' THEN '旧名' ELSE '新名' END\"}}}}",
    }
    renamed = start(business, pack=str(write(tmp_path / "pack", files)))
    plain, changed = (
        Chat(one, "manager").say("上个月各门店的出勤人数排名").evidence[0].rows for one in (runtime, renamed)
    )
    assert changed[0]["attendees"] == plain[0]["attendees"]
