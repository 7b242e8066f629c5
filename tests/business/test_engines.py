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


def test_the_comparison_is_not_of_empty_results(expected, gig):
    found = {(skill, tool) for results in expected.values() for (skill, tool, *_), (_, rows) in results.items() if rows}
    tools = {(skill, tool) for skill, declared in gig.skills.items() for tool, one in declared.steps.items() if one.sql}
    assert len(found & tools) > 0.85 * len(tools)
