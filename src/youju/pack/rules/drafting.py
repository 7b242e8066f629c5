"""A rule that has been read, as a contract. What nothing supplies is left out, for the checks to find."""

import re
from collections.abc import Collection, Iterable
from itertools import count

from youju.pack.bundle import Bundle
from youju.pack.format import Input
from youju.pack.rules.clauses import Clause, Undoing
from youju.pack.rules.opening import Opening
from youju.pack.rules.precedent import Precedent, Written
from youju.pack.rules.words import RuleError

_RECEIPT = "回执"
_WRAP_AT = 90


class Drafter:
    def __init__(self, bundle: Bundle, opening: Opening, clauses: list[Clause], undoing: Undoing) -> None:
        if not clauses or clauses[-1].kind == "approve":
            raise RuleError("a rule ends with a step: something that is done, after any approval")
        self._bundle, self._opening, self._tools = bundle, opening, bundle.content.backend.tools
        self._known = Precedent(bundle, opening, [one.tool or "" for one in clauses if one.kind == "write"])
        self._gate: dict[str, Written] = {}
        self._steps: dict[str, Written] = {}
        waiting: list[Written] = []
        for clause in clauses:
            if clause.kind == "approve":
                name = self._known.step(clause.tool)[0] if clause.tool else clause.to[0]
                waiting.append(self._gate.setdefault(self._free(name), self._owed(clause)))
                continue
            name, step = self._step(clause)
            for stage in waiting if self._steps else []:
                stage["before"] = name
            self._steps[name], waiting = step, []
        self._undo = self._undone(undoing) if undoing.possible else None

    def contract(self) -> Written:
        opening, preconditions, lock = self._opening, self._known.preconditions(), self._known.lock()
        inputs = self._inputs([preconditions, self._undo, lock, *(step.get("sql") for step in self._steps.values())])
        tools = [*(owed["tool"] for owed in self._all_owed if "tool" in owed), *self._undo_steps.values()]
        touches = [concern for tool in tools for concern in self._tools[tool].touches]
        touches += ["money" for given in inputs.values() if given["type"] == "money"]
        record = next((name for name, given in inputs.items() if given["type"] == "record"), None)
        if lock is None and record and self._writes:
            lock = f"{inputs[record].get('of')} {_shown(record)}"
        # The rule asks for every step, so each is needed. The asker is shown a write's receipt if there is one.
        receipts = sorted(self._steps, key=lambda name: (name not in self._writes, self._steps[name]["kind"] == "read"))
        labels = "、".join(step["label"] for step in (self._writes or self._steps).values())
        contract = {
            "title": opening.title,
            "version": 1,
            "risk": "L3" if touches else "L2" if self._gate else "L1",
            "touches": list(dict.fromkeys(touches)),
            "roles": opening.roles,
            "when": {name: _one_or_list(keys) for name, keys in opening.when.items()} or None,
            "inputs": inputs,
            "preconditions": preconditions,
            "summary": _summary(labels, inputs),
            "gate": self._gate or "none",
            "tools": list(dict.fromkeys(tools)),
            "steps": self._steps,
            "receipts": receipts,
            "lock": lock or None,
            "undo": self._undo or "none",
            "say": {"done": f"已{labels}，回执号 {_shown('receipt')}。"},
        }
        return _present(contract)

    @property
    def _writes(self) -> dict[str, Written]:
        return {name: step for name, step in self._steps.items() if step["kind"] == "write"}

    @property
    def _all_owed(self) -> list[Written]:
        return [*self._gate.values(), *self._steps.values()]

    @property
    def _undo_steps(self) -> dict[str, str]:
        return self._undo["steps"] if self._undo else {}

    def _owed(self, clause: Clause) -> Written:
        return _present(
            {
                "label": clause.label,
                "to": _one_or_list(clause.to),
                "within": clause.within,
                "escalate": _one_or_list(clause.escalate),
                "tool": clause.tool,
                "with": (clause.tool and self._known.step(clause.tool)[1]) or None,
            }
        )

    def _step(self, clause: Clause) -> tuple[str, Written]:
        step = {"kind": clause.kind} | self._owed(clause)
        if clause.kind == "read":
            name, query = self._known.reading(clause.label) or ("check", Written())
            return self._free(name), step | query
        takes = self._tools[clause.tool].inputs if clause.tool else ["message"]
        if clause.kind != "write" and "message" in takes and (message := self._message(clause)):
            step["say"] = message
        name = self._known.step(clause.tool)[0] if clause.tool else "_".join([clause.kind, *clause.to[:1]])
        return self._free(name), step

    def _message(self, clause: Clause) -> str | None:
        """None where the rule names a message whose words nothing gives."""
        receipts = [f"已{step['label']}，回执号 {_shown(name)}。" for name, step in self._writes.items()]
        if clause.kind == "hand_back":
            return f"请{clause.content}。"
        if clause.content == _RECEIPT and not receipts:
            raise RuleError(f"「{clause.label}」 comes before any tool has given a receipt")
        if clause.content not in ("", _RECEIPT):
            return None
        return "".join([f"{_shown('summary')}。", *receipts])

    def _undone(self, undoing: Undoing) -> Written:
        steps = {name: self._known.undoing(step["tool"]) for name, step in self._writes.items()}
        if not steps:
            raise RuleError("「可撤销」: the rule calls no tool, so there is nothing to take back")
        for name in (name for name, tool in steps.items() if tool is None):
            step = self._steps[name]
            where = f"`rules.tools.{step['tool']}.undo` in terms.yaml"
            raise RuleError(f"「可撤销」: no tool is known to take back 「{step['label']}」; name one as {where}")
        preconditions = self._known.preconditions(of_undo=True) or None
        return _present({"steps": steps, "within": undoing.within, "preconditions": preconditions})

    def _inputs(self, borrowed: list[object]) -> dict[str, Written]:
        """Those that the tools take, that the conditions test, and that borrowed parts name."""
        calls = [(owed["tool"], owed) for owed in self._all_owed if "tool" in owed]
        calls += [(tool, self._steps[name]) for name, tool in self._undo_steps.items()]
        sent = [owed.get("with", {}).get(name, name) for tool, owed in calls for name in self._tools[tool].inputs]
        order = self._known.input_order
        defined = {*order, *self._bundle.content.terms.rules.inputs}
        named = [name for name in re.findall(r"(?:(?<=\W):|\{\{ ?)([a-z]\w*)", repr(borrowed)) if name in defined]
        wanted = [name for name in (*sent, *self._opening.when, *named) if name not in (*self._steps, *self._gate)]
        inputs: dict[str, Written] = {}

        def add(names: Iterable[str], within: Collection[str] = ()) -> None:
            for name in names:
                if name not in inputs and name not in within and (written := self._known.input(name)):
                    given = Input.model_validate(written)
                    add([*given.when, *(() if isinstance(given.optional, bool) else given.optional)], [*within, name])
                    inputs[name] = written

        add([*(name for name in order if name in wanted), *wanted])
        if not inputs:
            raise RuleError(f"no input is defined; add {', '.join(wanted) or 'one'} under `rules.inputs` in terms.yaml")
        return inputs

    def _free(self, name: str) -> str:
        names = (name if number == 1 else f"{name}_{number}" for number in count(1))
        return next(one for one in names if one not in self._gate and one not in self._steps)


def _summary(labels: str, inputs: dict[str, Written]) -> str:
    """A line break in wording only wraps it."""
    lines = [labels]
    for name, given in inputs.items():
        part = f"，{given['label']}：{_shown(name)}"
        part = f"{{% if {name} %}}{part}{{% endif %}}" if given.get("optional") or given.get("when") else part
        lines[-1:] = [lines[-1] + part] if len(lines[-1] + part) <= _WRAP_AT else [lines[-1], part]
    return "\n".join(lines)


def _shown(name: str) -> str:
    return f"{{{{ {name} }}}}"


def _one_or_list(names: Collection[str]) -> str | list[str] | None:
    return list(names) if len(names) > 1 else next(iter(names), None)


def _present(written: Written) -> Written:
    return {key: value for key, value in written.items() if value is not None}
