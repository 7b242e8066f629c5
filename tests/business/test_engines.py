"""Every query of the gig pack, for every role, gives on PostgreSQL and MySQL what it gives on SQLite."""

import pytest
from support.business import open_runtime
from support.sweep import ASKERS, run_every_tool


@pytest.fixture(scope="module")
def expected(runtime):
    return {subject: run_every_tool(runtime, subject) for subject in ASKERS}


@pytest.mark.parametrize("server", ["postgresql", "mysql"])
def test_all_engines_agree(server, expected, new_business, models, tmp_path):
    with open_runtime(tmp_path, new_business(server).address, models) as runtime:
        for subject in ASKERS:
            assert run_every_tool(runtime, subject) == expected[subject]


def test_the_sample_business_gives_every_tool_something_to_find(expected, gig):
    found = {(skill, tool) for results in expected.values() for (skill, tool, *_), (_, rows) in results.items() if rows}
    idle = {(skill, tool) for skill, queries in gig.queries.items() for tool in queries.tools} - found
    # These are faults in the data that the sample business does not have; test_diagnoses.py plants them.
    assert idle <= {
        ("pay_difference", "unexplained"),
        ("payment_diagnosis", "no_bank_card"),
        ("payment_diagnosis", "not_due"),
        ("compliance_check", "no_certificate"),
        ("login_diagnosis", "disabled"),
    }
