"""Whether an action may run. Nothing here reads a database or a clock, so a recorded verdict can be had again."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from youju.actions.action import Inputs
from youju.pack.format import Contract, holds

Autonomy = Literal["off", "suggest", "act"]


@dataclass(frozen=True, slots=True)
class Situation:
    """All that a verdict depends on, besides the contract."""

    role: str
    inputs: Inputs
    autonomy: Autonomy = "act"
    stopped: bool = False
    may_read: bool = True
    """The role sees everything that the contract reads, and the customer has it."""
    faults: dict[str, str] = field(default_factory=dict[str, str])
    """What is wrong with each input that was given and is not among `inputs`."""
    unmet: tuple[str, ...] = ()
    """The preconditions that do not hold."""
    changed: tuple[str, ...] = ()
    """What no longer is as it was shown when the action was proposed."""
    step: str | None = None
    """The step that is about to be taken. None asks about the whole action."""
    approved: tuple[str, ...] = ()
    unseen: tuple[str, ...] = ()
    """Inputs that name a record outside the asker's scope, or none at all."""
    tenants: tuple[str | None, ...] = ()
    """The asker's, if they have one, and each record's. None is a tenant that was needed and not found."""


@dataclass(frozen=True, slots=True)
class Ruling:
    check: str
    code: str | None = None
    """None when it passed."""
    about: tuple[str, ...] = ()
    """The inputs, preconditions or stages that it failed for."""


@dataclass(frozen=True, slots=True)
class Verdict:
    decision: Literal["refuse", "ask", "suggest", "await_approval", "run"]
    rulings: tuple[Ruling, ...]
    """In the order of the checks, up to the one that ended it."""

    @property
    def ground(self) -> Ruling:
        """The ruling that a refusal or a question rests on."""
        return self.rulings[-1]

    @property
    def held(self) -> bool:
        """A switch is in the way, and nothing is wrong with the action itself."""
        return self.decision == "suggest" or self.ground.code in ("switched_off", "stopped")


Failure = tuple[str, tuple[str, ...]]


def adjudicate(contract: Contract | None, situation: Situation) -> Verdict:
    if contract is None:
        return Verdict("refuse", (Ruling("contract", "no_contract"),))
    rulings: list[Ruling] = []
    for name, check in _CHECKS.items():
        failure = check(contract, situation)
        rulings.append(Ruling(name, *failure) if failure else Ruling(name))
        # A gate that is still shut is no refusal: the action waits at it.
        if rulings[-1].code and name != "gate":
            return Verdict("ask" if name == "inputs" else "refuse", tuple(rulings))
    waits = any(ruling.code for ruling in rulings)
    decision = "suggest" if situation.autonomy == "suggest" else "await_approval" if waits else "run"
    return Verdict(decision, tuple(rulings))


def covers(contract: Contract, inputs: Inputs) -> bool:
    """Whether the inputs that are known so far meet the contract's `when`."""
    return holds({name: wanted for name, wanted in contract.when.items() if name in inputs}, inputs)


def _contract(contract: Contract, situation: Situation) -> Failure | None:
    if strays := tuple(name for name in situation.faults if name not in contract.inputs):
        return "not_in_contract", strays
    if not covers(contract, situation.inputs):
        return "not_in_contract", tuple(contract.when)
    if not situation.may_read or (contract.roles is not None and situation.role not in contract.roles):
        return "not_for_role", ()
    return ("switched_off", ()) if situation.autonomy == "off" else None


def _state(contract: Contract, situation: Situation) -> Failure | None:
    if situation.stopped:
        return "stopped", ()
    if situation.unmet:
        return "precondition", situation.unmet
    return ("changed", situation.changed) if situation.changed else None


def _inputs(contract: Contract, situation: Situation) -> Failure | None:
    if situation.faults:
        return "input_invalid", tuple(situation.faults)
    inputs = situation.inputs
    missing = tuple(name for name in contract.inputs if contract.needs(name, inputs) and name not in inputs)
    return ("input_missing", missing) if missing else None


def _gate(contract: Contract, situation: Situation) -> Failure | None:
    shut: list[str] = []
    for name, owed in contract.obligations.items():
        if name == situation.step:
            break
        if owed.kind == "approve" and holds(owed.when, situation.inputs) and name not in situation.approved:
            shut.append(name)
    return ("needs_approval", tuple(shut)) if shut else None


def _tenant(contract: Contract, situation: Situation) -> Failure | None:
    # Another tenant's record gets the same ruling as one that does not exist.
    if situation.unseen:
        return "record_not_found", situation.unseen
    if None in situation.tenants:
        return "tenant_not_found", ()
    return ("tenants_differ", ()) if len(set(situation.tenants)) > 1 else None


_CHECKS: dict[str, Callable[[Contract, Situation], Failure | None]] = {
    "contract": _contract,
    "state": _state,
    "inputs": _inputs,
    "gate": _gate,
    "tenant": _tenant,
}
