"""Nothing that touches money, contracts, identity, disputes, privacy or safety is done on the asker's word alone."""

from youju.pack.checks.subject import Findings, Subject
from youju.pack.format import Deed, Stage

_STAGE = "a stage with no `when` and no `asker_counts`"


def concerns_are_declared(subject: Subject) -> Findings:
    for concern, cause in _inherited(subject).items():
        if concern not in subject.contract.touches:
            yield ("touches",), f"add `{concern}` to `touches`: {cause}"


def concerns_wait_for_a_person(subject: Subject) -> Findings:
    contract = subject.contract
    undone = {use.name: operation for use, operation in subject.calls if use.undoes}
    ungated: dict[str, list[str]] = {}
    undoing: dict[str, None] = {}
    for concern in dict.fromkeys([*contract.touches, *_inherited(subject)]):
        steps = _concerned(subject, concern)
        if first := next((name for name in steps if not _guarded(subject, name)), None):
            ungated.setdefault(first, []).append(concern)
        for name, operation in undone.items():
            if (name in steps or concern in operation.touches) and not first and not _guarded(subject, name, True):
                undoing[concern] = None
    for name, concerns in ungated.items():
        touched = " and ".join(concerns)
        yield ("gate",), f"the step `{name}` touches {touched}, so a person must approve first: put {_STAGE} before it"
    if undoing:
        advice = f"it must pass the contract's gate (`gate: same`), and that needs {_STAGE}"
        yield ("undo", "gate"), f"undoing this touches {' and '.join(undoing)}, so {advice}"


def gate_fits_the_risk(subject: Subject) -> Findings:
    risk, stages = subject.contract.risk, subject.contract.stages.values()
    if risk == "L2" and not stages:
        yield ("risk",), "L2 means that someone approves; add a stage to `gate`"
    if risk == "L3" and all(stage.asker_counts for stage in stages):
        yield ("risk",), "L3 means that someone other than the asker approves; add a stage with no `asker_counts`"


def _inherited(subject: Subject) -> dict[str, str]:
    """Each concern that the contract has whatever it declares, and why."""
    amount = next((name for name, given in subject.contract.inputs.items() if given.type == "money"), None)
    found = {"money": f"the input `{amount}` is an amount of money"} if amount else {}
    return found | {
        concern: f"the tool `{use.tool}` touches it" for use, tool in subject.calls for concern in tool.touches
    }


def _concerned(subject: Subject, concern: str) -> list[str]:
    """The steps whose tools touch it. Where no tool says so it could be any write, or with none any step."""
    steps = [(use, tool) for use, tool in subject.calls if isinstance(use.owed, Deed) and not use.undoes]
    return [use.name for use, tool in steps if concern in tool.touches] or list(
        subject.writes or subject.contract.steps
    )


def _guarded(subject: Subject, step: str, undoes: bool = False) -> bool:
    def always_someone_else(stage: Stage) -> bool:
        return not stage.asker_counts and stage.when in ({}, subject.contract.steps[step].when)

    return any(map(always_someone_else, subject.stages_before(step, undoes)))
