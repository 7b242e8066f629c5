"""How records stand, as one person may see it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from youju.actions.work import Work
from youju.business.accounts import Asker
from youju.triage.assess import Assessment, Basis, Suggestion, similar_cases
from youju.triage.batches import Line, by_tenant
from youju.triage.entries import Entry, State, entries_of
from youju.triage.records import Labels, Tenant, labels_of, numbered, reader_within


@dataclass(frozen=True, slots=True)
class CaseView:
    id: str
    label: str
    text: str


@dataclass(frozen=True, slots=True)
class RecordView:
    id: str
    state: State
    where: str = ""
    """Its place in the batch."""
    reason: str = ""
    label: str | None = None
    name: str | None = None
    """The label's."""
    automatic: bool = False
    basis: Basis | None = None
    suggestions: Sequence[Suggestion] = ()
    found: dict[str, str] = field(default_factory=dict[str, str])
    """By look-up, the name of what it found."""
    similar: Sequence[CaseView] = ()
    action: str | None = None
    task: str | None = None


def views_of(work: Work, asker: Asker, lines: Sequence[Line]) -> list[RecordView]:
    views = {tenant: _of_tenant(work, asker, tenant, numbers) for tenant, numbers in by_tenant(lines).items()}
    return [
        RecordView(one.number, "refused", one.where, one.problem)
        if one.problem
        else replace(views[one.tenant][one.number], where=one.where)
        for one in lines
    ]


def _of_tenant(work: Work, asker: Asker, tenant: Tenant, numbers: Sequence[str]) -> dict[str, RecordView]:
    reader, stored = reader_within(work, asker, tenant), entries_of(work, tenant, numbers)
    seen, labels = numbered(reader, numbers), labels_of(reader)
    entries = [
        stored.get(number) or Entry(tenant, number, "", "labelled" if label else "left", label=label)
        for number in dict.fromkeys(numbers)
        for label in [seen[number][0].label if number in seen else None]
    ]
    # Of a record that has left the asker's scope, they learn only how their handing it in has ended.
    shown = [one for one in entries if one.number in seen or (one.by == asker.subject and not one.filed)]
    views = {one.number: RecordView(one.number, one.state) for one in entries}
    cases = similar_cases(reader, [one.assessment or _UNASSESSED for one in shown])
    for entry, similar in zip(shown, cases, strict=True):
        listed = [CaseView(one.record.number, one.label, one.text) for one in similar]
        views[entry.number] = replace(_view(entry, labels), similar=listed)
    return views


_UNASSESSED = Assessment("", "no_text")


def _view(entry: Entry, labels: Labels) -> RecordView:
    assessment, label = entry.assessment or _UNASSESSED, None if entry.state == "failed" else entry.label
    return RecordView(
        entry.number,
        entry.state,
        reason=entry.reason,
        label=label,
        name=labels.get(label or ""),
        automatic=entry.automatic and label is not None,
        basis=entry.assessment and assessment.basis,
        suggestions=[one for one in assessment.suggestions if one.label in labels],
        found={name: one.name for name, one in assessment.found.items() if one.key},
        action=entry.action,
        task=entry.task if entry.state == "review" else None,
    )
