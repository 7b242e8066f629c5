"""The forms for settings and agents, on the starter pack."""

from support.console import serving, told


def test_a_setting_and_an_agent_become_the_least_change_for_the_tenant(town):
    agents = "agents:\n  desk: {label: 前台, skills: [loans, my_tasks, waive_fine, renewal_diagnosis]}\n"
    town.edit("pack.yaml", "settings:\n", f"{agents}settings:\n")
    head = town.enter_context(serving(town.runtime)).client("head")

    def submitted():
        (release,) = town.by("head").releases(1)
        return release.tenant, release.change.files

    for typed in ("三", ""):
        assert "请填数字" in told(
            head.submit("/console/editing/settings", "settings", **{"setting:most_renewals": typed})
        )
    head.submit("/console/editing/settings", "settings", **{"setting:most_renewals": "３"})
    assert submitted() == ("1", {"pack.yaml": "settings:\n  most_renewals: 3\n"})

    skills = town.office.bundle.manifest.agents["desk"].skills
    assert "没有任何改动" in told(head.submit("/console/editing/agents/desk", "agent", skills=skills))
    head.submit("/console/editing/agents/desk", "agent", skills=skills, tone="简短")
    assert submitted() == ("1", {"pack.yaml": "agents:\n  desk:\n    tone: 简短\n"})
