"""What people do: choose the label of a record that triage was unsure of, and send a dispatch back."""

import re
from dataclasses import replace

from youju.actions.action import Action, Task
from youju.actions.reviews import open_review
from youju.actions.work import Work
from youju.business.accounts import Asker
from youju.business.guard import plain_text
from youju.business.organisation import owners_of
from youju.pack.bundle import Bundle
from youju.triage.assess import Assessment, similar_cases
from youju.triage.entries import Entry, entries_of, put
from youju.triage.lookups import squeezed
from youju.triage.orders import labelling, order
from youju.triage.records import Labels, Record, Tenant, labels_of, name_of, numbered, queries_of, reader_within

_SENDING_TO = "(?:改派|重派|分派|改分|[派分转改交])[给到成为去]?"
_NAMING = re.compile(f"(?:请|麻烦|应该?|该|要|还是|这个)*(?:{_SENDING_TO}|是|给|归|属于|选)?(.*?)(?:处理|的)?[吧啊呀]?")
_CLAUSE = re.compile("[,;。:!]")


def refer(work: Work, entry: Entry, record: Record, assessment: Assessment) -> None:
    """The task cites only cases that its owner sees, and may then pass only to someone who sees them too."""
    bundle, rules = work.office.bundle_of(name_of(entry.tenant)), record.rules
    found = owners_of(bundle.catalog, rules.object, record.key, work.session)
    owners = {owner: key if isinstance(key, int | None) else str(key) for owner, key in found.items()}
    thing, field = bundle.catalog.objects[rules.object].label, bundle.catalog.fields[rules.object][rules.label].label
    doubts = assessment.opinion.doubts
    why = bundle.say("triage_returned" if entry.returned else f"triage_{assessment.basis}")
    lines = [
        bundle.say("triage_record", thing=thing, number=plain_text(record.number), text=plain_text(record.as_typed)),
        "".join([entry.reason or why, *doubts]),
        _suggested(bundle, assessment),
    ]
    title, seen = bundle.say("triage_title", thing=thing, field=field), ((rules.object, record.key),)
    matter = "triage", record.number
    task = open_review(work, name_of(entry.tenant), matter, title, "\n".join(lines), None, owners, seen)
    if owner := task.owner and work.account(task.owner):
        (cases,) = similar_cases(reader_within(work, owner, entry.tenant), [assessment])
        lines += [
            bundle.say("triage_case", number=plain_text(one.record.number), label=one.label, text=one.text)
            for one in cases
        ]
        route = replace(task.route, records=(*seen, *((rules.object, one.record.key) for one in cases)))
        work.ledger.put(replace(task, summary="\n".join(lines), route=route), None)
    put(work, replace(entry, task=task.id, reason=entry.reason or "".join([why, *doubts])), "review")


def take_decision(work: Work, reviewer: Asker, task: Task, note: str) -> None:
    """A note that names a label chooses it. With none, approving takes the first suggestion."""
    assert task.matter
    bundle, number = work.office.bundle_of(task.tenant), task.matter[1]
    entry = entries_of(work, task.tenant, [number])[number]
    reader, assessment = reader_within(work, reviewer, entry.tenant), entry.assessment
    assert assessment is not None
    labels = labels_of(reader)
    label = label_named(note, labels)
    if label is None and task.decision != "approve":
        put(work, replace(entry, reason=note), "left")
        return
    # A note may be a label that is misspelt, and that must not pass for agreement.
    label = label or (assessment.first.label if assessment.first and not note else None)
    if label is None or label not in labels:
        raise no_such_label(bundle, labels)
    if not (records := numbered(reader, [number]).get(number)):
        raise bundle.error("triage_not_found")
    contract = queries_of(bundle).rules.dispatch
    action = order(work, reviewer, contract, labelling(bundle, contract, records[0], label, assessment.keys))
    put(work, replace(entry, action=action.id, label=label, automatic=False, reason=""), "dispatching")


def send_back(work: Work, asker: Asker, tenant: Tenant, record: Record, label: str | None, note: str) -> Action:
    """What it teaches, and the review that follows if there is no `label`, wait for the receipt."""
    bundle = work.office.bundle_of(name_of(tenant))
    if record.label in (None, label):
        raise bundle.error("triage_same_label" if record.label else "triage_not_dispatched")
    contract = queries_of(bundle).rules.send_back
    action = order(work, asker, contract, labelling(bundle, contract, record, label, note=note))
    entry = entries_of(work, tenant, [record.number]).get(record.number)
    if entry is None or entry.label != record.label:  # somebody else has labelled it
        entry = entry or Entry(tenant, record.number, asker.subject)
        put(work, replace(entry, label=record.label, automatic=False), "labelled")
    return action


def label_named(words: str, labels: Labels) -> str | None:
    """The one label that a whole clause names, by its name or else its value. So 不是X names none."""
    if exact := [label for label, name in labels.items() if name == words.strip()]:
        return exact[0] if len(exact) == 1 else None
    clauses = [squeezed(words), *_CLAUSE.split(squeezed(words))]
    said = {*clauses, *(found[1] for found in map(_NAMING.fullmatch, clauses) if found)}
    said |= {clause[at.end() :] for clause in clauses for at in re.finditer(f"^{_SENDING_TO}", clause)}
    named = [label for label, name in labels.items() if squeezed(name) in said]
    named = named or [label for label in labels if label == words.strip()]
    return named[0] if len(named) == 1 else None


def no_such_label(bundle: Bundle, labels: Labels) -> Exception:
    return bundle.error("label_not_found", names=list(labels.values())[:20], more=len(labels) > 20)


def _suggested(bundle: Bundle, assessment: Assessment) -> str:
    listed = [{"name": one.name, "percent": None if one.corrected else one.percent} for one in assessment.suggestions]
    return bundle.say("triage_suggested", suggestions=listed)
