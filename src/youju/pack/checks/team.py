"""Agents and routing. A skill's queries are fixed, so what an agent may not read is refused here, before any turn."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from youju.pack.bundle import SkillQueries
from youju.pack.contracts import Charter
from youju.pack.facts import sample_fact
from youju.pack.faults import Address, Faults
from youju.pack.format import Agent, Content, Link
from youju.pack.metrics.measurement import Measurement
from youju.pack.metrics.registry import Registry
from youju.pack.sql.lineage import every_field
from youju.pack.sql.query import Query, Selection
from youju.pack.templates import Templates
from youju.pack.triage import Advice


@dataclass(frozen=True)
class TeamCheck:
    content: Content
    queries: Mapping[str, SkillQueries]
    charters: Mapping[str, Charter]
    metrics: Registry
    templates: Templates
    faults: Faults

    def run(self) -> None:
        for name, agent in self.content.pack.agents.items():
            self._check_agent(("pack", "agents", name), name, agent)
        self._check_table(("pack", "routing"))
        for skill, links in self.content.pack.routing.chains.items():
            for index, link in enumerate(links):
                self._check_link(("pack", "routing", "chains", skill, index), skill, link)

    def _check_agent(self, at: Address, name: str, agent: Agent) -> None:
        content, faults = self.content, self.faults
        fields = [f"{key}.{field}" for key, thing in content.ontology.objects.items() for field in thing.fields]
        for key, what, known in (
            ("skills", "skill", content.skills),
            ("roles", "role", content.pack.roles),
            ("reads", "object", content.ontology.objects),
            ("never_reads", "field", fields),
            ("tools", "tool", content.backend.tools),
            ("consults", "other agent", content.pack.agents.keys() - {name}),
            ("escalates_to", "group", content.people.groups),
        ):
            faults.require((*at, key), what, getattr(agent, key) or [], known)
        for skill in filter(content.skills.__contains__, agent.skills):
            for key, excess in self._beyond(agent, skill):
                faults.add((*at, key), f"`{name}` has the skill `{skill}`, which {excess}")

    def _beyond(self, agent: Agent, name: str) -> Iterator[tuple[str, str]]:
        """Each key of the job description that the skill goes beyond, and how."""
        skill = self.content.skills[name]
        charters = [self.charters[one] for one in skill.contracts if one in self.charters]
        selections: list[Selection] = [*self.queries[name].all(), *(one for each in charters for one in each.queries)]
        objects = {one for selection in selections for one in selection.objects}
        for thing in sorted(objects.difference(agent.reads)) if agent.reads is not None else ():
            yield "reads", f"reads `{thing}`"
        for field in sorted(self._fields(selections).intersection(agent.never_reads)) if agent.never_reads else ():
            yield "never_reads", f"reads `{field}`"
        called = {
            *(tool.call for tool in skill.steps.values() if tool.call),
            *(t for one in charters for t in one.tools),
        }
        for tool in sorted(called.difference(agent.tools)) if agent.tools is not None else ():
            yield "tools", f"calls `{tool}`"
        searched = {one for tool in skill.steps.values() if tool.search for one in tool.search.in_}
        for collection in sorted(searched.difference(agent.knowledge)) if agent.knowledge is not None else ():
            yield "knowledge", f"searches `{collection}`"
        agents = self.content.pack.agents
        for other in skill.related or [] if agent.consults is not None else ():
            holders = [key for key, one in agents.items() if other in one.skills]
            if holders and other not in agent.skills and not set(holders) & set(agent.consults or []):
                yield "consults", f"is related to `{other}`, a skill of `{holders[0]}`"
        for text in self._wording(name) if agent.forbidden else ():
            if found := next(filter(None, (pattern.search(text) for pattern in agent.forbidden)), None):
                yield "forbidden", f"says 「{found[0]}」"

    def _fields(self, selections: list[Selection]) -> set[str]:
        """A copied field counts under both its names."""
        queries = [*selections, *(query for one in selections if isinstance(one, Advice) for query in one.queries)]
        read = {pair for one in queries if isinstance(one, Query) for pair in every_field(one.tree)}
        read |= {pair for one in selections if isinstance(one, Measurement) for pair in one.reads}
        for gauge in self.metrics.bases_of(name for one in selections for name in one.metrics):
            read |= gauge.reads
        objects, named = self.content.ontology.objects, {f"{thing}.{field}" for thing, field in read}
        for thing, name in read:
            if (field := objects[thing].fields.get(name)) and field.from_:
                relation, _, original = field.from_.partition(".")
                named.add(f"{objects[thing].relations[relation].to}.{original}")
        return named

    def _wording(self, name: str) -> Iterator[str]:
        skill = self.content.skills[name]
        yield from (skill.found, skill.empty)
        yield from (text for tool in skill.steps.values() for text in (tool.say, tool.each, tool.then, tool.empty))
        yield from (
            text for link in self.content.pack.routing.chains.get(name, []) for text in (link.say, link.otherwise)
        )
        yield from (
            text for fill in skill.inputs.values() if fill.variants for text in fill.variants.templates.values()
        )
        for contract in (self.content.actions[one] for one in skill.contracts if one in self.content.actions):
            yield from (contract.summary, *contract.say.values(), *(step.say for step in contract.steps.values()))
            yield from (condition.otherwise for condition in contract.preconditions.values())

    def _check_table(self, at: Address) -> None:
        faults, routing, agents = self.faults, self.content.pack.routing, self.content.pack.agents
        entities = self.content.ontology.entities
        faults.require((*at, "duty"), "agent", filter(None, [routing.duty]), agents)
        faults.require((*at, "chains"), "skill", routing.chains, self.content.skills)
        for index, rule in enumerate(routing.priority):
            faults.require((*at, "priority", index, "yields_to"), "skill", rule.yields_to, self.content.skills)
            if faults.require(here := (*at, "priority", index), "agent", [rule.agent], agents):
                faults.require(
                    here, f"skill of `{rule.agent}`", filter(None, [rule.otherwise]), agents[rule.agent].skills
                )
                if not agents[rule.agent].skills:
                    faults.add(here, f"`{rule.agent}` has no skill, so it can take no request")
        for name, page in routing.pages.items():
            faults.require((*at, "pages", name), "agent", [page.agent], agents)
            faults.require((*at, "pages", name), "entity", page.about, entities)
        for index, handover in enumerate(routing.handovers):
            faults.require((*at, "handovers", index), "agent", [*handover.from_, *handover.to], agents)
            faults.require((*at, "handovers", index), "entity", handover.carries, entities)

    def _check_link(self, at: Address, asked: str, link: Link) -> None:
        faults, skills, pack = self.faults, self.content.skills, self.content.pack
        if not faults.require(at, "skill", filter(None, [link.skill, link.then]), skills):
            return
        # A step is run without its own chain, so that must be one which stops nothing.
        guarded = any(own.expect != "any" for own in pack.routing.chains.get(link.skill, []))
        if not skills[link.skill].steps or skills[link.skill].freezes or guarded:
            faults.add(
                at, f"`{link.skill}` cannot be a step: it must only read, and have no chain of its own that can fail"
            )
        if link.then and asked in self._reached_from(link.then):
            faults.add((*at, "then"), f"passing a request to `{link.then}` can lead back to `{asked}`")
        holders = [name for name, agent in pack.agents.items() if link.skill in agent.skills]
        for name, agent in pack.agents.items():
            if asked not in agent.skills or name in holders or not holders:
                continue
            if not set(holders) & set(agent.consults or []):
                faults.add(at, f"`{link.skill}` is a skill of `{holders[0]}`; add that to the `consults` of `{name}`")
            if link.show:
                faults.add(
                    (*at, "show"), "another agent is consulted out of the asker's sight; word its result in `say`"
                )
        columns = [one for query in self.queries[link.skill].tools.values() for one in query.columns]
        row = {one.name: sample_fact(one.field) for one in columns if one.field.type != "id"}
        for key, has_row in (("say", link.expect != "none"), ("otherwise", link.expect == "none")):
            with faults.at(*at, key):
                self.templates.check(getattr(link, key), {**pack.settings, **(row if has_row else {})})

    def _reached_from(self, skill: str) -> list[str]:
        reached = [skill]
        for name in reached:
            onward = (link.then for link in self.content.pack.routing.chains.get(name, []))
            reached += [one for one in dict.fromkeys(onward) if one and one not in reached]
        return reached


def team_warnings(content: Content) -> Iterator[str]:
    """What is allowed, and probably not meant."""
    agents, duty = content.pack.agents, content.pack.routing.duty

    def holdings(agent: Agent) -> set[tuple[str, str]]:
        skills = {name: content.skills[name] for name in agent.skills}
        working = [name for name, skill in skills.items() if skill.steps or skill.contracts]
        parts = {"skill": working, "tool": agent.tools, "knowledge": agent.knowledge, "object": agent.reads}
        return {(kind, name) for kind, names in parts.items() for name in names or []}

    for name, agent in agents.items():
        others = {one for key, other in agents.items() if key != name for one in holdings(other)}
        if name != duty and holdings(agent) <= others:
            yield f"the agent `{name}` has no tool, knowledge or right of its own; merge it into another"
    for name in content.skills if agents else ():
        if all(name not in agent.skills for agent in agents.values()):
            yield f"the skill `{name}` belongs to no agent, so only the asker's rights limit it"
