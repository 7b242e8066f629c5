"""schedules.yaml."""

from youju.pack.faults import Faults
from youju.pack.format import Content
from youju.pack.format.skill import MOST_LISTED


def with_whole_watches(content: Content) -> Content:
    """A row that the usual `limit` cut off would never raise its alert."""
    skills = dict(content.skills)
    for schedule in content.schedules.values():
        skill, name = skills.get(schedule.skill), schedule.watch or ""
        tool = skill.steps.get(name) if skill else None
        if skill and tool and (tool.sql or tool.call) and "limit" not in tool.model_fields_set:
            part = next(part for part in ("tools", "checks", "otherwise") if name in getattr(skill, part))
            whole = getattr(skill, part) | {name: tool.model_copy(update={"limit": MOST_LISTED})}
            skills[schedule.skill] = skill.model_copy(update={part: whole})
    return content.model_copy(update={"skills": skills})


def check_schedules(content: Content, faults: Faults) -> None:
    for name, schedule in content.schedules.items():
        at = ("schedules", name)
        faults.require((*at, "roles"), "role", schedule.roles, content.pack.roles)
        if schedule.acts and schedule.roles:
            faults.add(
                (*at, "roles"), "a schedule with a `task` or a `contract` runs only for accounts in the configuration"
            )
        if (schedule.acts or schedule.again_after) and not schedule.watch:
            faults.add(at, "name under `watch` the tool on whose rows it acts")
        if task := schedule.task:
            faults.require((*at, "task"), "group", [*task.to, *task.escalate], content.people.groups)
        if schedule.contract and faults.require((*at, "contract"), "contract", [schedule.contract], content.actions):
            contract = content.actions[schedule.contract]
            faults.require((*at, "input"), "input", [schedule.input or ""], contract.inputs)
            if others := [key for key, one in contract.inputs.items() if key != schedule.input and one.needed({})]:
                faults.add((*at, "contract"), f"nothing gives the input `{others[0]}`; a schedule gives only one")
        if not faults.require((*at, "skill"), "skill", [schedule.skill], content.skills):
            continue
        skill = content.skills[schedule.skill]
        if not skill.steps:
            faults.add((*at, "skill"), "a schedule runs a skill that reads; it writes only through its `contract`")
        if schedule.watch and faults.require(
            (*at, "watch"), f"tool of `{schedule.skill}`", [schedule.watch], skill.steps
        ):
            tool = skill.steps[schedule.watch]
            if task and not (tool.each or tool.measure):
                faults.add((*at, "task"), f"a task is worded by `each`, and the tool `{schedule.watch}` has none")
