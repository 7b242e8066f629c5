"""An admitted request's tools, run once for each subject and period that it names."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from itertools import product
from typing import Any

from youju.actions.inputs import minutes
from youju.actions.snapshots import SnapshotView
from youju.business.directory import Record
from youju.business.guard import Misshapen
from youju.business.metrics.tally import Tally
from youju.business.reader import Result
from youju.errors import YoujuError
from youju.pack.format import Slot, holds
from youju.pack.metrics.measurement import Measurement
from youju.pack.search import Search
from youju.pack.triage import Advice
from youju.period import Period
from youju.telemetry import traces
from youju.turn.context import Context
from youju.turn.figures.measuring import Measuring
from youju.turn.figures.tool import measure
from youju.turn.halt import Undecided
from youju.turn.resolve import Request, ask_unfound
from youju.turn.team.recalling import recalled
from youju.turn.tools.advise import advise
from youju.turn.tools.documents import search
from youju.turn.tools.freeze import freeze
from youju.understand.bounds import Bounds
from youju.understand.slots import periods_in

_VAST, _HAIR = Decimal(10**15), Decimal("0.0001")


@dataclass(frozen=True, slots=True)
class Findings:
    records: tuple[Record, ...]
    values: Mapping[str, Any]
    """Each slot's value as it was used, defaults included."""
    results: Mapping[str, Result]
    unseen: tuple[str, ...]
    """Tools that were not run, because finding nothing would only have meant seeing nothing."""
    frozen: Mapping[str, SnapshotView] = field(default_factory=dict[str, SnapshotView])
    notes: tuple[str, ...] = ()
    """What was taken from memory, in words."""


class Halted(YoujuError):
    """A tool has found what it refuses on. The findings hold that tool's result alone."""

    def __init__(self, code: str, findings: Findings) -> None:
        super().__init__(code)
        self.code, self.findings = code, findings


@traces.step("run")
def run(request: Request, context: Context, *, remembering: bool = True) -> list[Findings]:
    said = {name: value for name, value in request.draft.slots.items() if name in request.skill.slots}
    remembered = recalled(request.skill, said, context) if remembering else {}
    said |= {name: value for name, (value, _) in remembered.items()}
    notes = tuple(context.bundle.say("memory_used", label=one.label, words=one.words) for _, one in remembered.values())
    periods = {name: periods for name in said if (periods := periods_in(said, name))}
    return [
        replace(_run_once(request, records, said | dict(zip(periods, chosen, strict=True)), context), notes=notes)
        for records in product(*(one for one in request.records_by_kind() if one[0].kind != request.skill.compares))
        for chosen in product(*periods.values())
    ]


def _run_once(request: Request, records: tuple[Record, ...], said: Mapping[str, Any], context: Context) -> Findings:
    queries, about = context.bundle.queries[request.name], {record.kind: record.key for record in records}
    given, values = {**dict.fromkeys(about, True), **said}, dict[str, Any]()
    for name, slot in request.skill.slots.items():
        value = said.get(name)
        if value is None and (words := next((one for one, when in slot.defaults.items() if holds(when, given)), None)):
            value = _default(slot, words, request, context)
        if value is None and name in queries.latest:
            value = _period_of(context.reader.run(queries.latest[name], bound_values(request, said), about))
        if value is None and slot.default is not None:
            value = _default(slot, slot.default, request, context)
        if value is not None:
            values[name] = _widened(value, slot) if isinstance(value, Period) else value

    results: dict[str, Result] = {}
    unseen: list[str] = []
    frozen: dict[str, SnapshotView] = {}
    state: dict[str, Any] = {**dict.fromkeys(about, True), **values}
    revealed = dict([request.draft.reveal] if request.draft.reveal else [])
    fixed = (name for tool in request.skill.steps.values() if tool.measure for name in tool.measure.metrics)
    tally = Tally(context.reader, about, fixed)
    for name, tool in request.skill.steps.items():
        explained = any(state.get(check) for check in request.skill.checks or request.skill.tools)
        if not holds(tool.when, state) or (explained and name in request.skill.otherwise):
            continue
        if request.blind(queries.tools[name], context.bundle.catalog):
            unseen.append(name)
            continue
        if isinstance(query := queries.tools[name], Measurement):
            results[name] = measure(Measuring(query.measure, request, values, tally, context))
        elif isinstance(query, Search):
            results[name] = search(query, request, context)
        elif isinstance(query, Advice):
            results[name] = advise(tool, query, request, records, results.values(), context)
        else:
            results[name] = context.reader.run(query, bound_values(request, values), about, reveal=revealed.get(name))
        if tool.freeze:
            results[name], frozen[name] = freeze(request, name, results[name], values, about, context)
        state[name] = bool(results[name].rows)
        if tool.refuse and (code := tool.refuse.found if state[name] else tool.refuse.empty):
            raise Halted(code, Findings(records, values, {name: results[name]}, ()))
        if tool.expected and not state[name]:
            raise Misshapen("database_mismatch", f"the tool `{name}` found no row, and one is expected")
    if not any(result.rows for result in results.values()) and (question := ask_unfound(request, context)):
        raise Undecided(question)
    return Findings(records, values, results, tuple(unseen), frozen)


def bound_values(request: Request, values: Mapping[str, Any]) -> dict[str, Any]:
    """The values as queries take them."""

    def stored(value: Any, slot: Slot) -> Any:
        if slot.type == "range":
            low = -_VAST if value.low is None else value.low * slot.scale + (0 if value.with_low else _HAIR)
            return low, _VAST if value.high is None else value.high * slot.scale - (0 if value.with_high else _HAIR)
        match slot.type:
            case "amount":
                return value.low * slot.scale
            case "time":
                return minutes(value[0])
            case "day":
                return value[0].first_day
            case _:
                return value if slot.type in ("period", "choice") else value[0]

    keys = {name: snapshot.keys for name, snapshot in request.snapshots.items()}
    return {name: stored(value, request.skill.slots[name]) for name, value in values.items()} | keys


def _default(slot: Slot, text: str, request: Request, context: Context) -> Any:
    if slot.type == "period":
        return context.bundle.language.read_dates(text, context.reader.now, ahead=request.skill.ahead)[0].period
    return Bounds(Decimal(text), Decimal(text)) if slot.type == "amount" else (text,)


def _period_of(result: Result) -> Period | None:
    fact = next((fact for row in result.rows for fact in row.facts.values() if fact), None)
    if fact is None:
        return None
    day = fact.value
    return Period.of_month(day.year, day.month) if fact.shape.type == "month" else Period.of_days(day, day)


def _widened(period: Period, slot: Slot) -> Period:
    """To what the records can tell apart, so that the period stated back is the one that was read."""
    first, last = period.first_day, period.last_day
    if slot.grain == "month":
        return Period(Period.of_month(first.year, first.month).start, Period.of_month(last.year, last.month).end)
    return Period.of_days(first, last) if slot.grain == "day" else period
