"""What a rule about one contract looks at, and how it says what it finds."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from youju.pack.catalog import Catalog
from youju.pack.contracts import Charter
from youju.pack.faults import Address, TextError, unknown
from youju.pack.format import Content, Contract, Deed, Operation, Stage
from youju.pack.format.base import When
from youju.pack.format.contract import keys_of
from youju.pack.templates import Templates

Findings = Iterator[tuple[Address, str | TextError]]


@dataclass(frozen=True, slots=True)
class Use:
    """One call of a tool: by a stage, by a step, or in the undoing of a step."""

    name: str
    owed: Stage | Deed
    tool: str
    undoes: bool = False

    @property
    def at(self) -> Address:
        return ("undo", "steps", self.name) if self.undoes else (*place_of(self.name, self.owed), "tool")

    def sources(self, operation: Operation) -> dict[str, str]:
        """For each of the tool's inputs, the name of what it is sent."""
        return {name: self.owed.with_.get(name, name) for name in operation.inputs}


@dataclass(frozen=True)
class Subject:
    charter: Charter
    content: Content
    catalog: Catalog
    templates: Templates

    @property
    def contract(self) -> Contract:
        return self.charter.contract

    @property
    def owed(self) -> list[tuple[str, Stage | Deed]]:
        """Unlike `obligations`, this loses no stage whose name or `before` is faulty."""
        return [*self.contract.stages.items(), *self.contract.steps.items()]

    @property
    def keys(self) -> dict[str, str]:
        """The snapshot inputs, by what a tool calls their keys."""
        return {keys_of(name): name for name, given in self.contract.inputs.items() if given.type == "snapshot"}

    @property
    def writes(self) -> dict[str, Deed]:
        return {name: step for name, step in self.contract.steps.items() if step.kind == "write"}

    @property
    def uses(self) -> list[Use]:
        undo = {} if self.contract.undo == "none" else self.contract.undo.steps
        return [
            *(Use(name, owed, owed.tool) for name, owed in self.owed if owed.tool),
            *(Use(name, step, undo[name], undoes=True) for name, step in self.writes.items() if name in undo),
        ]

    @property
    def calls(self) -> list[tuple[Use, Operation]]:
        """The uses of tools that exist."""
        backend = self.content.backend
        return [(use, backend.tool(use.tool)) for use in self.uses if use.tool in backend.tools]

    @property
    def conditions(self) -> dict[Address, When]:
        """Every `when`, and every `optional` that is one."""
        contract = self.contract
        found: dict[Address, When] = {("when",): contract.when}
        for name, given in contract.inputs.items():
            found["inputs", name, "when"] = given.when
            found["inputs", name, "optional"] = {} if isinstance(given.optional, bool) else given.optional
        found |= {("preconditions", name, "when"): one.when for name, one in contract.preconditions.items()}
        found |= {(*place_of(name, owed), "when"): owed.when for name, owed in self.owed}
        if contract.undo != "none":
            undone = contract.undo.preconditions
            found |= {("undo", "preconditions", name, "when"): one.when for name, one in undone.items()}
        return {at: when for at, when in found.items() if when}

    def stages_before(self, use: str, undoes: bool = False) -> list[Stage]:
        """Those that come before a step, or before its undoing, whatever their conditions."""
        contract = self.contract
        if undoes:
            return list(contract.stages.values()) if contract.undo != "none" and contract.undo.gate == "same" else []
        order = list(contract.steps)
        later = order[order.index(use) + 1 :]
        return [stage for stage in contract.stages.values() if stage.before not in later]

    def names_in(self, wording: str) -> set[str]:
        """Wording that cannot be read is reported by whatever compiles it."""
        try:
            return self.templates.variables(wording) if "{" in wording else set()
        except TextError:
            return set()


def place_of(name: str, owed: Stage | Deed) -> Address:
    return ("gate" if isinstance(owed, Stage) else "steps", name)


def strangers(at: Address, what: str, names: Iterable[str], known: Collection[str]) -> Findings:
    return (((*at, name), unknown(what, name, known)) for name in names if name not in known)


def listing(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)
