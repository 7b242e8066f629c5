"""A skill's tool that asks the classifier."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal

from youju.business.directory import Record as Named
from youju.business.guard import Row
from youju.business.reader import Reader, Result
from youju.pack.facts import Fact
from youju.pack.format import Shape, Tool
from youju.pack.triage import MOST_ADVISED, Advice
from youju.triage.assess import Assessment, Assessor, similar_cases
from youju.triage.records import (
    Record,
    Tenant,
    labels_of,
    mentioned,
    queries_of,
    read,
    reader_within,
    tenant_of,
    tenant_of_record,
)
from youju.turn.context import Context
from youju.turn.halt import Lengthy, Refusal
from youju.turn.resolve import Request

_PATIENCE = 15
"""Seconds that a question waits for a first model."""


def advise(
    tool: Tool, query: Advice, request: Request, named: Sequence[Named], earlier: Iterable[Result], context: Context
) -> Result:
    """About the record that is named, or the only one that an `earlier` tool found, or else the message itself."""
    assert tool.triage is not None
    bundle, work, words = context.bundle, context.work, " ".join(request.draft.words)
    record = next(iter(_meant(named, earlier, context) or mentioned(context.reader, words)), None)
    columns = query.shown[context.asker.role]
    tenant = tenant_of_record(work, bundle, record) if record else tenant_of(context.asker, bundle)
    if bundle.manifest.tenant and tenant is None:
        return Result(columns, [], 0)
    said = tool.triage.stock.sub(" ", words) if tool.triage.stock else words
    fields = record.fields if record else {queries_of(bundle).rules.text[-1]: said}
    reader = reader_within(work, context.asker, tenant)
    assessment = _assessed(fields, tenant, query.limit, context)
    if tool.triage.give == "suggestions":
        found = _suggestions(assessment, record and record.number, context)
    else:
        found = _similar(assessment, reader, query.limit)

    def fact(value: object, shape: Shape) -> Fact:
        return value if isinstance(value, Fact) else Fact(value, shape)

    context.reader.grants |= reader.grants
    rows = [Row({one.name: fact(row[one.name], one.field) for one in query.columns}, {}, None) for row in found]
    return Result(columns, rows, len(rows))


def suggested_labels(key: object, context: Context) -> list[str]:
    """For the record with this key: the one that triage is sure of, or else the likeliest few."""
    triage = queries_of(context.bundle)
    for record in read(context.reader, triage.keyed, {"key": key}):
        tenant = tenant_of_record(context.work, context.bundle, record)
        assessment = _assessed(record.fields, tenant, MOST_ADVISED, context)
        labels = [one.label for one in assessment.suggestions]
        # A single label would be taken, so one that is in doubt comes with the others.
        return labels[:1] if assessment.sure else list(dict.fromkeys([*labels, *labels_of(context.reader)]))
    return []


def _meant(named: Sequence[Named], earlier: Iterable[Result], context: Context) -> list[Record]:
    triage, entities = queries_of(context.bundle), context.bundle.catalog.entities
    kinds = [kind for kind, entity in entities.items() if entity.objects[0] == triage.rules.object]
    found = {row.keys[kind] for result in earlier for row in result.rows for kind in kinds if kind in row.keys}
    keys = [one.key for one in named if one.kind in kinds] or (found if len(found) == 1 else ())
    return [record for key in keys for record in read(context.reader, triage.keyed, {"key": key})]


def _assessed(fields: Mapping[str, str], tenant: Tenant, most: int, context: Context) -> Assessment:
    if (model := context.school.model(tenant, _PATIENCE * context.aside)) is None:
        raise Refusal("learning", context.bundle.say("triage_learning")) if context.aside else Lengthy
    reader = reader_within(context.work, context.asker, tenant)
    return Assessor.of(context.work, reader, tenant, model).assess([fields], most)[0]


def _suggestions(assessment: Assessment, number: str | None, context: Context) -> list[dict[str, object]]:
    labels, rows = labels_of(context.reader), list[dict[str, object]]()
    for one in (one for one in assessment.suggestions if one.label in labels):
        percent = Decimal(one.percent)
        # The classifier's own figure is not why a corrected label comes first.
        by_correction = Fact(percent, Shape(values={str(percent): context.bundle.say("triage_by_correction")}))
        likelihood, sure = by_correction if one.corrected else percent, assessment.sure and one is assessment.first
        rows.append({"number": number, "label": one.name, "likelihood": likelihood, "sure": sure})
    return rows


def _similar(assessment: Assessment, reader: Reader, most: int) -> list[dict[str, object]]:
    (cases,) = similar_cases(reader, [assessment], most)
    return [{**one.record.facts, "number": one.record.number, "label": one.label, "text": one.text} for one in cases]
