"""memory.yaml, and the slots that memory fills."""

from youju.pack.faults import Faults
from youju.pack.format import Content


def check_memory(content: Content, faults: Faults) -> None:
    memory, pack = content.memory, content.pack
    for kind, topics in (("personal", memory.personal), ("enterprise", memory.enterprise)):
        for name, topic in topics.items():
            faults.require(("memory", kind, name, "agents"), "agent", topic.agents, pack.agents)
            if not all(pattern.groups for pattern in topic.said_as):
                faults.add(("memory", kind, name, "said_as"), "each pattern needs a group: the words to keep")
            faults.require(("memory", kind, name, "roles"), "role", topic.roles, pack.roles)
    for name in memory.enterprise.keys() & memory.personal.keys():
        faults.add(("memory", "enterprise", name), f"`{name}` is personal already")

    for name, skill in content.skills.items():
        for key, slot in ((key, slot) for key, slot in skill.slots.items() if slot.remembered):
            at, topic = ("skills", name, "slots", key, "remembered"), memory.topics.get(slot.remembered or "")
            faults.require(at, "topic of memory.yaml", [slot.remembered or ""], memory.topics)
            if skill.contracts or skill.freezes or slot.ask:
                faults.add(at, "what an action, a snapshot or a required slot needs is said, and never remembered")
            if topic and not any(name in pack.agents[one].skills for one in topic.agents if one in pack.agents):
                faults.add(at, f"no agent that has this skill may read `{slot.remembered}`")
