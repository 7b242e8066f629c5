"""A loaded pack."""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from sqlglot import exp

from youju.errors import TurnError
from youju.language import Language
from youju.pack.catalog import Catalog
from youju.pack.contracts import Charter, ContractCompiler
from youju.pack.facts import LANGUAGES
from youju.pack.faults import Address, Faults, Place
from youju.pack.fetch import Fetch, grants_of
from youju.pack.format import Cause, Content, Manifest, Skill
from youju.pack.lookups import Lookup
from youju.pack.metrics.measurement import Measurement
from youju.pack.metrics.registry import Registry
from youju.pack.search import Search
from youju.pack.source import Example
from youju.pack.sql.compiler import Compiled, compile_query
from youju.pack.sql.dialects import Dialect
from youju.pack.sql.query import Analyst, Query, Selection, Views
from youju.pack.templates import Templates
from youju.pack.triage import Advice, TriageQueries

_CODE_NAME = re.compile("[A-Za-z0-9]+(?:_[A-Za-z0-9]+)+")


@dataclass(frozen=True, slots=True)
class SkillQueries:
    tools: Mapping[str, Query | Fetch | Measurement | Search | Advice]
    latest: Mapping[str, Query]
    finds: Mapping[str, Query]
    servers: frozenset[str]
    """Those that the app must have for the skill to be available."""

    def all(self) -> list[Selection]:
        return [*self.tools.values(), *self.latest.values(), *self.finds.values()]


@dataclass(frozen=True, eq=False)
class Bundle:
    """A pack with its overlays applied: checked, unchanging, and named by its content."""

    content: Content
    tree: Mapping[str, Any]
    examples: tuple[Example, ...]
    folders: tuple[Path, ...]
    places: dict[Address, Place]
    catalog: Catalog
    queries: Mapping[str, SkillQueries]
    lookups: Mapping[str, Mapping[str, list[Lookup]]]
    charters: Mapping[str, Charter]
    views: Views
    metrics: Registry
    templates: Templates
    triage: TriageQueries | None
    trees: Sequence[exp.Select]
    """Every query of the pack's over the ontology."""
    fenced: frozenset[Address]
    _compiled: dict[object, Compiled] = field(default_factory=dict[object, Compiled], init=False)

    @cached_property
    def manifest(self) -> Manifest:
        return self.content.pack

    @cached_property
    def language(self) -> Language:
        return LANGUAGES[self.manifest.language]

    @cached_property
    def skills(self) -> Mapping[str, Skill]:
        return self.content.skills

    @property
    def document(self) -> str:
        """All that decides how a turn goes, as JSON."""
        parts = {key: value for key, value in self.tree.items() if key not in ("cases", "demo", "metric_versions")}
        examples = [(example.label, example.text) for example in self.examples]
        return json.dumps(parts | {"examples": examples}, ensure_ascii=False)

    @cached_property
    def hash(self) -> str:
        return hashlib.sha256(self.document.encode()).hexdigest()[:16]

    @cached_property
    def grants(self) -> dict[str, frozenset[str]]:
        """For each role, the terms on which it sees each field of an object or of a read tool."""
        reads = {name: tool.rows for name, tool in self.content.backend.tools.items() if tool.rows}
        return {
            role: grants.union(*(grants_of(name, rows, role, self.catalog) for name, rows in reads.items()))
            for role, grants in self.catalog.grants.items()
        }

    @cached_property
    def searches(self) -> dict[str, list[Search]]:
        """Those of each skill that does nothing but search documents."""
        return {
            name: [query for query in self.queries[name].tools.values() if isinstance(query, Search)]
            for name, skill in self.skills.items()
            if skill.only_searches
        }

    def compiled(self, query: Query, role: str, dialect: Dialect, given: frozenset[str]) -> Compiled:
        key = (query, role, dialect, given)
        if (compiled := self._compiled.get(key)) is None:
            compiled = compile_query(query, self.catalog, role, dialect, given, fenced=self._is_fenced(query))
            self._compiled[key] = compiled
        return compiled

    def _is_fenced(self, query: Query) -> bool:
        skills = (("skills", name) for name, own in self.queries.items() if query in own.all())
        return not self.fenced.isdisjoint([*skills, *(("metrics", "metrics", name) for name in query.metrics)])

    def restore(self, document: str) -> Charter:
        compiler = ContractCompiler(
            self.catalog, Analyst(self.catalog), self.views, self.templates, Faults(self.places)
        )
        return compiler.restore(document)

    def alias_of(self, skill: str) -> str:
        """What a model knows a skill as: its id, unless that is a table's name too."""
        return f"skill_{list(self.skills).index(skill)}" if skill in self._tables else skill

    def describe(self, skill: str) -> str:
        return self._descriptions[skill]

    def guidance_of(self, skill: str) -> str:
        return self._guidance[skill]

    @cached_property
    def _guidance(self) -> dict[str, str]:
        return {name: self._without_tables(skill.guidance) for name, skill in self.skills.items()}

    @cached_property
    def _descriptions(self) -> dict[str, str]:
        return {name: self._describe(name) for name in self.skills}

    def _describe(self, skill: str) -> str:
        own, tools = self.skills[skill], self.content.backend.tools
        lines = [f"{own.title}: {self.guidance_of(skill).partition(chr(10) * 2)[0]}".rstrip(": ")]
        writes = (step.tool for name in own.contracts for step in self.content.actions[name].steps.values())
        for name in filter(None, dict.fromkeys([*(step.call for step in own.steps.values()), *writes])):
            limits = {"Use only when": tools[name].use_when, "Not for": tools[name].not_for}
            said = " ".join(f"{heading}: {text.strip()}" for heading, text in limits.items() if text)
            lines += [self._without_tables(f"{tools[name].label}. {said}")] if said else []
        return "\n".join(lines)

    def _without_tables(self, text: str) -> str:
        """An author may mention a table. One that is an ordinary word too tells a model nothing."""
        return _CODE_NAME.sub(lambda name: "…" if name[0] in self._tables else name[0], text)

    def terms_in(self, text: str) -> dict[str, str]:
        return {word: meaning for word, meaning in self.content.terms.glossary.items() if word.lower() in text}

    @cached_property
    def _tables(self) -> frozenset[str]:
        return frozenset(thing.table.rpartition(".")[2] for thing in self.catalog.objects.values() if thing.table)

    def is_open_to(self, role: str, skill: Skill) -> bool:
        """By the role alone. Admission checks more."""
        held = self.manifest.roles[role]
        limits = ((skill.domain, held.domains), (skill.capability, held.capabilities))
        return skill.is_for(role) and all(allowed is None or own in allowed for own, allowed in limits)

    def agents_with(self, skill: str | None, role: str) -> list[str]:
        return [name for name in self._holders.get(skill, []) if self.manifest.agents[name].serves(role)]

    def serving(self, skill: str, role: str, asking: str | None) -> str | None:
        """The agent that is `asking` if it has the skill, or else one that has it and may be consulted."""
        holders, agent = self.agents_with(skill, role), self.manifest.agents.get(asking or "")
        allowed = [asking, *(holders if agent is None or agent.consults is None else agent.consults)]
        return next((name for name in allowed if name in holders), None)

    def within_reach(self, skill: str, role: str, asking: str | None) -> bool:
        return skill not in self._holders or self.serving(skill, role, asking) is not None

    @cached_property
    def _holders(self) -> dict[str | None, list[str]]:
        agents = self.manifest.agents
        return {
            skill: [name for name in agents if skill in agents[name].skills]
            for one in agents.values()
            for skill in one.skills
        }

    def say(self, phrase: str, /, **context: object) -> str:
        return self.templates.render(self.content.phrases[phrase], context)

    def fill(self, template: str, context: Mapping[str, object]) -> str:
        """A contract's wording, in which a name with no value, such as an optional input's, is empty."""
        blanks = dict.fromkeys(self.templates.variables(template), "")
        return self.templates.render(template, {**blanks, **self.manifest.settings, **context})

    def code_for(self, cause: Cause, skill: str | None = None) -> str:
        own = self.skills[skill].codes if skill else {}
        return own.get(cause) or self.manifest.codes.get(cause, cause)

    def versions_of(self, metrics: Iterable[str]) -> dict[str, int]:
        declared = self.content.metrics.metrics
        return {name: declared[name].version for name in sorted(metrics) if name in declared}

    def error(self, code: str, /, **context: object) -> TurnError:
        return TurnError(code, self.say(code, **context))
