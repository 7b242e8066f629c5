"""A contract's stages and steps, the tools that they call, their receipts and their undoing."""

from string import Template

from youju.pack.checks.backend import sends
from youju.pack.checks.requests import can_hold
from youju.pack.checks.subject import Findings, Subject, Use, place_of, strangers
from youju.pack.faults import TextError
from youju.pack.format import Deed, Stage

_MEANINGS = {
    "tool": "the tool that it calls",
    "sql": "the query that must find a row",
    "to": "the group that it goes to",
    "say": "the message",
}
_TASK = ("to", "within", "escalate")
# For each kind: the keys that it needs, and the others that have an effect. A tool brings `with` and `say`.
_KEYS = {
    "write": (("tool",), ()),
    "read": (("sql",), ("within", "columns")),
    "notify": (("to", "say"), ("escalate", "tool")),
    "send": (("say",), ("tool",)),
    "hand_back": (("to", "say"), _TASK),
}


def references_are_known(subject: Subject) -> Findings:
    contract, content = subject.contract, subject.content
    yield from strangers(("roles",), "role", contract.roles or [], content.pack.roles)
    if contract.roles == []:
        yield ("roles",), "no role may ask for this; list some, or leave `roles` out to allow all"
    yield from strangers(("same",), "input", contract.same, contract.inputs)
    for name, owed in subject.owed:
        for key, groups in (("to", owed.to), ("escalate", owed.escalate)):
            yield from strangers((*place_of(name, owed), key), "group", groups, content.people.groups)
    for name, stage in contract.stages.items():
        yield from strangers(("gate", name, "before"), "step", filter(None, [stage.before]), contract.steps)
    for name, condition in contract.preconditions.items():
        at = ("preconditions", name, "until")
        yield from strangers(at, "step", filter(None, [condition.until]), [*contract.steps, *contract.stages])
    if contract.undo != "none":
        steps = [f"undo_{name}" for name in contract.undo.steps]
        for name, condition in contract.undo.preconditions.items():
            at = ("undo", "preconditions", name, "until")
            yield from strangers(at, "step of the undoing", filter(None, [condition.until]), steps)


def stages_have_one_approver(subject: Subject) -> Findings:
    for name, stage in subject.contract.stages.items():
        if bool(stage.to) == bool(stage.tool):
            yield ("gate", name), "a stage has either `to`, the group that approves, or `tool`, for your own flow"
        elif stage.tool:
            yield from _ignored(name, stage, ("tool", "with_", "within", "before"), "a stage with a `tool`")
        else:
            yield from _ignored(name, stage, (*_TASK, "before", "asker_counts"), "a stage with no `tool`")
    for use, operation in subject.calls:
        if use.owed.kind == "approve" and operation.how and not sends(operation.how, "key"):
            yield use.at, f"the request of `{use.tool}` never sends `$key`, so no callback could bring the decision"


def steps_fit_their_kind(subject: Subject) -> Findings:
    for name, step in subject.contract.steps.items():
        needed, others = _KEYS[step.kind]
        for key in needed:
            # A tool is sent the summary where there is no message.
            if not getattr(step, key) and not (key == "say" and step.tool):
                yield ("steps", name), f"the `{step.kind}` step `{name}` needs `{key}`: {_MEANINGS[key]}"
        with_tool = ("with_", "say") if step.tool and "tool" in (*needed, *others) else ()
        yield from _ignored(name, step, (*needed, *others, *with_tool), f"this `{step.kind}` step")


def receipts_prove_it(subject: Subject) -> Findings:
    contract = subject.contract
    if found := list(strangers(("receipts",), "step", contract.receipts, contract.steps)):
        yield from found
        return
    for name in subject.writes.keys() - contract.receipts:
        yield ("receipts",), f"add `{name}`: an action is not done without the receipt of each write"
    first = contract.steps[contract.receipts[0]]
    if first.when or first.kind == "read":
        cause = "is not always taken" if first.when else "only reads"
        yield (
            ("receipts",),
            f"the first receipt is the one that the asker is shown, and `{contract.receipts[0]}` {cause}",
        )


def undo_takes_back_each_write(subject: Subject) -> Findings:
    if (undo := subject.contract.undo) == "none":
        return
    if found := list(strangers(("undo", "steps"), "`write` step", undo.steps, subject.writes)):
        yield from found
        return
    for name, step in subject.writes.items():
        if name not in undo.steps:
            yield ("undo", "steps"), f"nothing takes `{name}` back; name the tool that does, or write `undo: none`"
        elif undo.steps[name] == step.tool:
            yield ("undo", "steps", name), f"`{step.tool}` would do `{name}` again; name the tool that takes it back"


def tools_are_allowed(subject: Subject) -> Findings:
    allowed, declared = subject.contract.tools, subject.content.backend.tools
    yield from strangers(("tools",), "tool", allowed, declared)
    reads = {name for name, tool in declared.items() if tool.access == "read"}
    for name in reads.intersection(allowed) - {use.tool for use in subject.uses}:
        yield ("tools",), f"`{name}` is a read tool, which only a skill may call"
    for use in subject.uses:
        if use.tool in reads:
            yield use.at, f"`{use.tool}` is a read tool: it changes nothing, and gives no receipt"
        elif use.tool in declared and use.tool not in allowed:
            yield use.at, f"`{use.tool}` is not among this contract's `tools`, the only ones that it may call"
        elif use.tool not in allowed:
            yield from strangers(use.at, "tool", [use.tool], declared)


def tools_get_their_inputs(subject: Subject) -> Findings:
    calls = subject.calls
    for use, operation in calls:
        at, supplied, sources = place_of(use.name, use.owed), _supplied(subject, use), use.sources(operation)
        in_path = Template(operation.request.path).get_identifiers() if operation.request else []
        for name, source in sources.items():
            if source not in supplied and name in use.owed.with_:
                yield from strangers((*at, "with", name), "input or earlier step", [source], supplied)
            elif source not in supplied:
                advice = "add an input of that name, or say under `with` what it is sent"
                yield use.at, TextError(f"nothing gives `{use.tool}` its input `{name}`; {advice}", name=name)
            elif name in in_path and _may_be_absent(subject, use, source):
                yield use.at, f"`{source}` may be absent, and the path of `{use.tool}` cannot do without it"
        if not use.undoes:
            taken = [name for other, called in calls if other.owed is use.owed for name in called.inputs]
            yield from strangers((*at, "with"), f"input of `{use.tool}`", use.owed.with_, taken)
            if isinstance(use.owed, Deed) and use.owed.say and "message" not in sources.values():
                yield (*at, "say"), f"nobody would get this message: `{use.tool}` has no input `message`"


def inputs_reach_a_tool(subject: Subject) -> Findings:
    """Otherwise the asker confirms something that the backend never hears of."""
    contract, calls = subject.contract, [call for call in subject.calls if not call[0].undoes]
    if not subject.writes or not subject.writes.keys() <= {use.name for use, _ in calls}:
        return
    used = {source for use, operation in calls for source in use.sources(operation).values()}
    used |= {name for keys, name in subject.keys.items() if keys in used}
    used |= {name for when in subject.conditions.values() for name in when}
    used |= {name for query in subject.charter.reads.values() for name in query.parameters}
    for step in contract.steps.values():
        used |= subject.names_in(step.say) if step.kind == "hand_back" else set[str]()
    for name, given in contract.inputs.items():
        if given.optional is not True and name not in used:
            yield ("inputs", name), f"`{name}` is asked for, and no tool is sent it; add it to a tool's `inputs`"


def _supplied(subject: Subject, use: Use) -> list[str]:
    owed = subject.contract.obligations
    order = list(owed)
    earlier = order if use.undoes or use.name not in order else order[: order.index(use.name)]
    receipts = [name for name in earlier if owed[name].kind != "approve" or owed[name].tool]
    addressed = ["recipient"] if use.owed.kind in ("notify", "send") else []
    return [*subject.contract.inputs, *subject.keys, *receipts, "message", *addressed]


def _may_be_absent(subject: Subject, use: Use, name: str) -> bool:
    contract = subject.contract
    return name in contract.inputs and can_hold(contract.inputs, contract.when, use.owed.when, {name: False})


def _ignored(name: str, owed: Stage | Deed, effective: tuple[str, ...], what: str) -> Findings:
    for field in owed.model_fields_set - {"kind", "label", "when", *effective}:
        if getattr(owed, field):
            key = field.removesuffix("_")
            yield (*place_of(name, owed), key), f"`{key}` has no effect on {what}; remove it"
