"""What a rule does not say and the pack does: in its glossary, its other contracts or its ontology."""

from collections.abc import Collection
from typing import Any

from youju.pack.bundle import Bundle
from youju.pack.format import Contract, holds
from youju.pack.format.manifest import ToolTerms
from youju.pack.rules.lines import plain
from youju.pack.rules.opening import Opening

Written = dict[str, Any]
"""A part of a pack as its author wrote it, with no defaults filled in."""


class Precedent:
    """For a rule that opens so and writes with these tools. The contracts most like it are looked at first."""

    def __init__(self, bundle: Bundle, opening: Opening, tools: Collection[str]) -> None:
        self._bundle, self._tools, self._glossary = bundle, set(tools), bundle.content.terms.rules
        self._terms: Written = bundle.tree.get("terms", {}).get("rules", {})
        self._when, skill = opening.when, bundle.skills.get(opening.request)

        def distance(name: str) -> tuple[bool, bool, bool]:
            contract, of_the_skill = bundle.content.actions[name], skill is not None and name in skill.contracts
            return self._tools.isdisjoint(_writes(contract)), not self._overlaps(contract), not of_the_skill

        self._contracts = {name: bundle.content.actions[name] for name in sorted(bundle.content.actions, key=distance)}

    @property
    def input_order(self) -> list[str]:
        """That of a contract with the same tools, whose first record then says whose matter it is here too."""
        return [
            name for contract in self._contracts.values() if self._tools & _writes(contract) for name in contract.inputs
        ]

    def input(self, name: str) -> Written | None:
        for inputs in (self._terms.get("inputs", {}), *(self._written(one)["inputs"] for one in self._contracts)):
            if name in inputs:
                return inputs[name]
        stem, _, ending = name.rpartition("_")
        if ending not in ("id", "ids") or (thing := self._bundle.catalog.objects.get(stem)) is None:
            return None
        return {"label": thing.label, "type": "record", "of": stem} | ({"many": True} if ending == "ids" else {})

    def step(self, tool: str) -> tuple[str, dict[str, str]]:
        """The name and the `with` of the step that calls this tool."""
        owed = (entry for contract in self._contracts.values() for entry in contract.obligations.items())
        name, renamed = next(((name, one.with_) for name, one in owed if one.tool == tool), (tool, dict[str, str]()))
        return self._glossary.tools.get(tool, ToolTerms()).step or name, renamed

    def reading(self, label: str) -> tuple[str, Written] | None:
        reads = list(self._terms.get("reads", {}).items())
        reads += [entry for name in self._contracts for entry in self._written(name)["steps"].items()]
        for name, step in reads:
            if "sql" in step and plain(str(step["label"])) == label:
                return name, {key: step[key] for key in ("sql", "columns") if key in step}
        return None

    def undoing(self, tool: str) -> str | None:
        tools = self._bundle.content.backend.tools
        called = {f"撤销{word}" for word in (tools[tool].label, *tools[tool].words)}
        found = [self._glossary.tools.get(tool, ToolTerms()).undo]
        for contract in self._contracts.values():
            undone = {} if contract.undo == "none" else contract.undo.steps
            found += [undo for step, undo in undone.items() if contract.steps[step].tool == tool]
        found += [name for name, other in tools.items() if called & {other.label, *other.words}]
        return next(filter(None, found), None)

    def lock(self) -> str | None:
        """Contracts that share a tool must share its lock, even if that is none."""
        return next((one.lock for one in self._contracts.values() if self._tools & _writes(one)), None)

    def preconditions(self, *, of_undo: bool = False) -> Written:
        """Those that every contract has which does no more than the rule, so that a draft is no way round them."""
        alike = [name for name, one in self._contracts.items() if set() < _writes(one) <= self._tools]
        alike = [name for name in alike if self._overlaps(self._contracts[name])] or alike
        parts = [self._written(name) for name in alike]
        parts = [part["undo"] for part in parts if part["undo"] != "none"] if of_undo else parts
        first, *others = [part.get("preconditions", {}) for part in parts] or [{}]
        return {name: one for name, one in first.items() if all(other.get(name) == one for other in others)}

    def _overlaps(self, contract: Contract) -> bool:
        return holds({name: wanted for name, wanted in contract.when.items() if name in self._when}, self._when)

    def _written(self, name: str) -> Written:
        return self._bundle.tree["actions"][name]


def _writes(contract: Contract) -> set[str]:
    return {step.tool for step in contract.steps.values() if step.kind == "write" and step.tool}
