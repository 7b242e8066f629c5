"""The pack's wording of what the tools found. No figure in a reply comes from anywhere else."""

from collections.abc import Mapping
from itertools import groupby
from typing import Any

from youju.business.directory import Record
from youju.business.guard import mask_numbers
from youju.business.reader import Result
from youju.pack.facts import Fact
from youju.pack.format import Shape, Slot, Tool
from youju.period import Period
from youju.turn.context import Context
from youju.turn.figures.chart import chart, overlaid
from youju.turn.figures.figure import Figures
from youju.turn.figures.tool import basis_of, say_basis
from youju.turn.figures.wording import say_figures
from youju.turn.message import Evidence, Heading
from youju.turn.names import storable
from youju.turn.resolve import Request
from youju.turn.run import Findings
from youju.turn.tools.freeze import account_of, account_of_pair, where_kept
from youju.understand.bounds import Bounds

_DAY = Shape(type="date")
_NOT_STATED = ("choice", "snapshot")


def word(request: Request, findings: Findings, context: Context) -> str:
    bundle, skill, results = context.bundle, request.skill, findings.results
    names = wording_names(request, findings, context)
    said = {
        name: _lines(skill.steps[name], result, names, findings.values, context) for name, result in results.items()
    }
    # Two tools that find nothing may say so in the same words.
    lines = [line for own in dict.fromkeys(tuple(said.get(name, [])) for name in skill.tools) for line in own]
    checks = [name for name in skill.checks if name in results]
    if causes := [name for name in checks if results[name].rows]:
        lines.append(bundle.templates.render(skill.found, names | {"count": len(causes)}))
        for number, name in enumerate(causes, start=1):
            first, *rest = said[name] or [skill.checks[name].label]
            lines += [f"{number}. {first}", *rest]
    elif checks or not lines:
        empty = bundle.templates.render(skill.empty, names | {"count": 0})
        lines.append(empty or bundle.say("nothing", who=names["who"], title=skill.title))
        lines += [line for name in skill.otherwise for line in said.get(name, [])]
        lines += [bundle.say("checked", labels=[skill.checks[name].label for name in checks])] if checks else []
    lines += [line for view in findings.frozen.values() for line in account_of(view, context)]
    lines += account_of_pair(request, context)
    unheeded = () if results and all(skill.steps[name].search for name in results) else request.draft.unheeded
    unseen = [skill.steps[name].label for name in findings.unseen]
    lines += [
        bundle.say("partly_seen", name=record.name, unseen=unseen) for record in findings.records if record.partial
    ]
    lines += [bundle.say("unheeded", words=mask_numbers(words)) for words in unheeded]
    lines += findings.notes
    lines += dict.fromkeys(note for result in results.values() if isinstance(result, Figures) for note in result.notes)
    text, queries = "\n".join(filter(None, lines)), bundle.queries[request.name].tools
    frozen = findings.frozen.get
    if bases := [one for name in results for one in basis_of(queries[name], results[name], frozen(name), context)]:
        text += f"\n{say_basis(bases, text, context)}"
    text = "\n".join([text, *(where_kept(view, context) for view in findings.frozen.values() if view.reference)])

    # Each name, date and amount that narrowed the queries is stated back, even where the pack's wording forgets it.
    used = {name for tool in results for name in queries[tool].parameters}
    terms = [str(names["who"])] if len(findings.records) > bool(names["me"]) else []
    terms += [names[name] for name in findings.values if name in used and skill.slots[name].type not in _NOT_STATED]
    unsaid = [term for term in terms if term not in text]
    return f"{text}\n{bundle.say('understood', terms=unsaid)}" if unsaid else text


def wording_names(request: Request, findings: Findings, context: Context) -> dict[str, Any]:
    slots = request.skill.slots
    stated = {name: _stated(value, slots[name], context) for name, value in findings.values.items()}
    return {
        **context.bundle.manifest.settings,
        **dict.fromkeys(slots, ""),
        **stated,
        **_whom(request, findings, context),
    }


def evidence(request: Request, findings: Findings, context: Context) -> list[Evidence]:
    as_of = context.reader.now.replace(tzinfo=context.bundle.manifest.timezone)
    return [
        Evidence(
            tool=name,
            label=request.skill.steps[name].label,
            as_of=as_of,
            columns=[Heading.of(column.name, column.field) for column in result.columns],
            rows=[{column.name: row.facts[column.name].as_json() for column in result.columns} for row in result.rows],
            total=result.total,
            truncated=result.cut,
            snapshot=findings.frozen.get(name) or next((one.view for one in request.snapshots.values()), None),
            metrics=basis_of(
                context.bundle.queries[request.name].tools[name], result, findings.frozen.get(name), context
            ),
            plan=result.plan if isinstance(result, Figures) else None,
        )
        for name, result in findings.results.items()
    ]


def chart_of(request: Request, findings: list[Findings], context: Context) -> dict[str, Any] | None:
    return overlaid([drawn for part in findings if (drawn := _first_chart(request, part, context))])


def _first_chart(request: Request, findings: Findings, context: Context) -> dict[str, Any] | None:
    for name, result in findings.results.items():
        kind = request.skill.steps[name].chart
        if kind and isinstance(result, Figures) and (drawn := chart(result, kind, findings.records, context.bundle)):
            return drawn
    return None


def _lines(
    tool: Tool, result: Result, names: Mapping[str, Any], values: Mapping[str, Any], context: Context
) -> list[str]:
    render = context.bundle.templates.render
    if tool.measure and isinstance(result, Figures) and (result.rows or not tool.empty):
        bounds = values.get(tool.measure.only or "")
        only = _say_range(bounds, result.asked[0].field, context) if bounds and result.asked else ""
        said = say_figures(result, tool.limit, only, names, context.bundle.say)
        return [line for line in (*said, render(tool.then, names) if result.rows else "") if line]
    if not result.rows and tool.search and not tool.empty:
        return [context.bundle.say("no_passage")]
    if not result.rows:
        return [render(tool.empty, names)] if tool.empty else []
    rows = [row.facts for row in result.rows]
    names = {**names, "count": result.total, "rows": rows}
    lines = [render(tool.say, {**names, **rows[0]})]
    lines += [f"· {line}" for row in rows if (line := render(tool.each, {**names, **row}))]
    lines += [context.bundle.say("passage", **row) for row in rows if tool.search and not tool.each]
    if result.cut and not tool.freeze:
        lines.append(context.bundle.say("more_passages" if tool.search else "cut", total=result.total, shown=len(rows)))
    return [line for line in (*lines, render(tool.then, {**names, **rows[0]})) if line]


def _whom(request: Request, findings: Findings, context: Context) -> dict[str, Any]:
    bundle, asker = context.bundle, context.asker
    me = next((r for r in findings.records if asker.identity.get(r.kind) == r.key), None)
    # From the widest to the narrowest.
    order = list(bundle.catalog.entities)
    others = sorted((r for r in findings.records if r is not me), key=lambda record: -order.index(record.kind))
    namesakes = {(subject.kind, subject.key) for subject in request.draft.subjects if subject.has_namesake}

    def called(record: Record) -> str:
        return context.directory.describe(record) if (record.kind, storable(record.key)) in namesakes else record.name

    alike = (bundle.language.listed(map(called, some)) for _, some in groupby(others, lambda record: record.kind))
    who = bundle.language.nested(list(alike))
    if me:
        who = bundle.say("you_at", place=who) if who else bundle.say("you")
    named = dict.fromkeys(request.skill.about, "") | {record.kind: record.name for record in findings.records}
    today = Fact(context.reader.now.date(), _DAY, bundle.language)
    return named | {"who": who or bundle.manifest.roles[asker.role].reach, "me": me is not None, "today": today}


def _say_range(bounds: Bounds, shape: Shape, context: Context) -> str:
    low, high = (
        None if end is None else str(Fact(end, shape, context.bundle.language)) for end in (bounds.low, bounds.high)
    )
    return context.bundle.say("range", low=low, high=high, with_low=bounds.with_low, with_high=bounds.with_high)


def _stated(value: Any, slot: Slot, context: Context) -> str:
    language = context.bundle.language
    if isinstance(value, Period):
        return language.period(value)
    if isinstance(value, Bounds):
        unit = slot.units[0] if slot.units else ""
        shape = Shape(type="money" if unit == context.bundle.manifest.currency else "number", unit=unit)
        return str(Fact(value.low, shape, language)) if slot.type == "amount" else _say_range(value, shape, context)
    if slot.type != "choice":
        return language.period(value[0]) if slot.type == "day" else mask_numbers(value[0]) * (slot.type != "text")
    return language.listed(slot.choices[choice][0] for choice in value if choice in slot.choices)
