"""What `pack check` says of each contract that passes: enough to sign it off without reading its file."""

from collections.abc import Iterator
from datetime import timedelta

from youju.pack.bundle import Bundle
from youju.pack.checks.people import parameters_in
from youju.pack.checks.requests import can_hold, in_words
from youju.pack.checks.subject import Subject
from youju.pack.format import Deed, Input, Stage
from youju.pack.format.base import When
from youju.pack.sql.parse import parse_reading


def report(bundle: Bundle, name: str) -> str:
    charter = bundle.charters[name]
    contract, subject = charter.contract, Subject(charter, bundle.content, bundle.catalog, bundle.templates)
    rows = {
        "for": [", ".join(contract.roles or ["every role"]) + _only(contract.when)],
        "touches": [", ".join(contract.touches) or "nothing"],
        "inputs": [_input(key, given) for key, given in contract.inputs.items()],
        "checks": [", ".join(contract.preconditions) or "none"],
        "gate": [_owed(key, stage) for key, stage in contract.stages.items()] or ["none"],
        "steps": [_owed(key, step) for key, step in contract.steps.items()],
        "receipts": [", ".join(contract.receipts)],
        "lock": [" ".join(contract.lock.split()) or "none"],
        "undo": [_undo(subject)],
        "caution": list(dict.fromkeys(_cautions(subject))),
    }
    lines = [f"  {'' if index else key:<9} {text}" for key, texts in rows.items() for index, text in enumerate(texts)]
    return "\n".join([f"{name} {contract.title}: version {contract.version}, {charter.hash}, {contract.risk}", *lines])


def _input(name: str, given: Input) -> str:
    kind = f"{'records' if given.many else given.type} of {given.of}" if given.of else given.type
    choices = f" of {', '.join(given.choices)}" if given.choices else ""
    optional = "" if isinstance(given.optional, bool) else f" if {in_words(given.optional)}"
    return f"{name} {given.label}: {kind}{choices}{_only(given.when)}{', optional' if given.optional else ''}{optional}"


def _owed(name: str, owed: Stage | Deed) -> str:
    waits = owed.kind in ("approve", "hand_back", "read")
    parts = [
        owed.kind,
        owed.to and f"{'by' if owed.kind == 'approve' else 'to'} {' or '.join(owed.to)}",
        owed.tool and f"through {owed.tool}",
        waits and f"within {_length(owed.within)}",
        owed.escalate and f"and then {', '.join(owed.escalate)}",
    ]
    said = " ".join(part for part in parts if isinstance(part, str))
    if isinstance(owed, Stage):
        said += (f", before {owed.before}" if owed.before else "") + (", the asker counts" if owed.asker_counts else "")
    return f"{name} {owed.label}: {said}{_only(owed.when)}"


def _undo(subject: Subject) -> str:
    if (undo := subject.contract.undo) == "none":
        return "none"
    gate = "the same gate" if undo.gate == "same" and subject.contract.stages else "no gate"
    return f"{', '.join(undo.steps.values())} within {_length(undo.within)}, with {gate}"


def _cautions(subject: Subject) -> Iterator[str]:
    """What is allowed, and worth a second look."""
    contract, content, name = subject.contract, subject.content, subject.charter.name
    for use, tool in subject.calls:
        if not tool.idempotent and tool.lookup == "none":
            yield f"{use.tool} is not idempotent and has no lookup: a person must settle each answer that is lost"
    for tool in contract.tools:
        if all(use.tool != tool for use in subject.uses):
            yield f"{tool} is allowed, and never called"
    for step in subject.writes:
        if contract.stages and not subject.stages_before(step):
            yield f"{step} is written before any approval, and stays if that is refused"
    order = list(contract.steps)
    for index, (key, step) in enumerate(contract.steps.items()):
        if (
            step.kind in ("read", "hand_back")
            and key not in contract.receipts
            and subject.writes.keys() & order[index:]
        ):
            yield f"{key} is not among the receipts, so the write after it is made even if it fails"
    if subject.writes and not contract.lock:
        yield "there is no lock: two requests may pass their checks at the same time"

    records = {key: given.of or "" for key, given in contract.inputs.items() if given.type == "record"}
    if records and can_hold(contract.inputs, contract.when, dict.fromkeys(records, False)):
        yield "a request may name no record, and then only the asker's account gives the tenant"
    given = {
        "asker",
        "holder",
        *contract.inputs,
        *(one for of in records.values() for one in subject.catalog.owners[of]),
    }
    for group in (group for _, owed in subject.owed for group in (*owed.to, *owed.escalate)):
        if (taken := parameters_in(parse_reading(content.people.groups[group].sql))) and not taken & given:
            yield f"the group {group} takes {', '.join(sorted(taken))}, which this contract does not have"
    by_rule = content.triage and name in (content.triage.dispatch, content.triage.send_back)
    if content.skills and not by_rule and not any(name in skill.contracts for skill in content.skills.values()):
        yield "no skill names it under `contracts`, so it cannot be asked for in chat"


def _only(when: When) -> str:
    return f", only if {in_words(when)}" if when else ""


def _length(length: timedelta) -> str:
    seconds = int(length.total_seconds())
    size, unit = next(pair for pair in ((86400, "d"), (3600, "h"), (60, "m"), (1, "s")) if seconds % pair[0] == 0)
    return f"{seconds // size}{unit}"
