"""How well triage has done."""

import pytest

from youju.errors import TurnError
from youju.triage.weaknesses import Mistake


@pytest.fixture
def worked(sandbox, sorter, hand_in):
    """Of four that it was sure of, one was sent back, and one was changed in the business's own system."""
    unknown = {"id": "N-900", "customer": "青禾食品", "model": "KY-99", "description": "电机不转"}
    hand_in("皮带断了", "电机不转", "皮带断了", "电机不转", "发票开错了", unknown)
    sorter.send_back("dispatcher", "N-100")
    sandbox.change("UPDATE requests SET team_id = (SELECT id FROM teams WHERE name = '软件组') WHERE number = 'N-200'")


def test_opinions_are_held_against_the_labels_that_records_have_now(sorter, worked):
    status = sorter.status("dispatcher")
    assert (status.records, status.sure, status.accuracy) == (6, 4, 0.5)
    assert status.weaknesses.reasons == {"unsure": 1, "unresolved": 1}
    assert [("KY-99" in doubt, count) for doubt, count in status.weaknesses.not_found.items()] == [(True, 1)]
    assert sorted(status.weaknesses.mistakes, key=lambda one: one.examples) == [
        Mistake("机械组", None, 1, ["N-100"]),
        Mistake("电气组", "软件组", 1, ["N-200"]),
    ]


def test_it_is_for_whoever_dispatches_for_that_whole_tenant(sorter, worked):
    assert sorter.status("other").records == 0
    for subject in ("north", "customer", "erp"):
        with pytest.raises(TurnError) as refusal:
            sorter.status(subject)
        assert refusal.value.code == "action_not_allowed"


def test_a_reviewer_reads_the_text_as_it_was_typed(sandbox, hand_in):
    hand_in("<p>发票开错了，抬头是 ABC！</p>")
    assert "：发票开错了，抬头是 ABC！\n" in sandbox.desk.tasks("dispatcher").tasks[0].summary
