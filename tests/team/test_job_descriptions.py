"""What `pack check` holds an agent to."""

import pytest

from youju.pack.checks.team import team_warnings
from youju.pack.faults import PackError
from youju.pack.loader import load_pack

CONSULT = {"skill": "renewal_diagnosis"}


@pytest.mark.parametrize(
    ("team", "fault"),
    [
        ({"agents": {"desk": {"reads": ["reader"]}}}, "`desk` has the skill `loans`, which reads `loan`"),
        ({"agents": {"rules": {"never_reads": ["loan.renewals"]}}}, "`renewal_diagnosis`, which reads `loan.renewals`"),
        ({"agents": {"desk": {"never_reads": ["reader.name"]}}}, "`loans`, which reads `reader.name`"),
        ({"agents": {"fines": {"never_reads": ["loan.fine"]}}}, "`waive_fine`, which reads `loan.fine`"),
        ({"agents": {"fines": {"tools": ["waive_fine"]}}}, "which calls `restore_fine`"),
        ({"agents": {"fines": {"forbidden": ["已.免"]}}}, "which says 「已减免」"),
        ({"agents": {"desk": {"never_reads": ["loan.fien"]}}}, "unknown field `loan.fien`"),
        ({"priority": [{"words": ["罚"], "agent": "fines", "otherwise": "loans"}]}, "unknown skill of `fines`"),
        ({"chains": {"loans": [{"skill": "waive_fine"}]}}, "it must only read"),
        (
            {
                "agents": {"desk": {"consults": []}},
                "files": {"skills/loans/SKILL.md": "---\nrelated: [waive_fine]\n---"},
            },
            "is related to `waive_fine`, a skill of `fines`",
        ),
        ({"chains": {"loans": [CONSULT]}}, "add that to the `consults` of `desk`"),
        ({"chains": {"waive_fine": [CONSULT | {"show": True}]}}, "out of the asker's sight"),
        ({"chains": {"waive_fine": [CONSULT | {"then": "waive_fine"}]}}, "can lead back to `waive_fine`"),
        ({"chains": {"waive_fine": [CONSULT | {"say": "{{ fine }}"}]}}, "unknown name in wording `fine`"),
    ],
)
def test_a_skill_cannot_go_beyond_its_agent(overlay, team, fault):
    with pytest.raises(PackError) as raised:
        load_pack(overlay(**team))
    assert fault in str(raised.value)


def test_an_agent_with_nothing_of_its_own_is_warned_of(overlay, gig):
    (warning,) = team_warnings(load_pack(overlay()).content)
    assert warning.startswith("the agent `desk` has no tool, knowledge or right of its own")
    assert list(team_warnings(load_pack(overlay({"desk": {"knowledge": ["hours"]}})).content)) == []
    assert (len(gig.manifest.agents), list(team_warnings(gig.content))) == (9, [])
