"""What follows when one of triage's contracts ends, whoever asked for it and by whatever way."""

from collections.abc import Callable
from dataclasses import replace

from youju.actions.action import Action, Notice
from youju.actions.tasks import close
from youju.actions.work import Work
from youju.business.guard import plain_text
from youju.business.records import one_record
from youju.pack.bundle import Bundle
from youju.store.store import new_id
from youju.store.tables.triage import triage_entries
from youju.triage.entries import TRIED_AGAIN, Entry, Listener, entries_of, entries_where, put
from youju.triage.lessons import Lesson, lesson_of, teach
from youju.triage.orders import may_dispatch
from youju.triage.records import labels_of, name_of, queries_of, reader_within, tenant_among, text_of


def follow(rouse: Callable[[], None], work: Work, action: Action) -> None:
    """`rouse` is told once a record has become due."""
    bundle = work.office.bundle_of(action.tenant)
    if bundle.triage is None or action.contract not in (rules := bundle.triage.rules).contracts:
        return
    if action.contract == rules.intake and action.undoes:
        return
    own = entries_where(work, triage_entries.c.action == action.id)
    own = [one for one in own if one.action == action.id]
    if action.state != "done":
        written = any(step.kind == "write" and step.state == "done" for step in action.steps)
        for entry in (one for one in own if one.state in ("filing", "dispatching")):
            put(work, replace(entry, filed=entry.filed or written, reason=action.reason or ""), "failed")
        return
    if action.contract == rules.intake:
        _filed(work, bundle, action, own)
    elif own and own[0].automatic and not action.undoes:
        _tell(work, bundle, put(work, replace(own[0], reason=""), "dispatched"))
    else:
        _labelled_by_person(work, bundle, action)
    work.afterwards.append(rouse)


def _filed(work: Work, bundle: Bundle, action: Action, own: list[Entry]) -> None:
    tenant, number = tenant_among(action.owners, bundle), action.shown.get(queries_of(bundle).filed_as or "")
    if own:
        put(work, replace(own[0], filed=True), "waiting")
    elif number and ((known := entries_of(work, tenant, [number]).get(number)) is None or known.state in TRIED_AGAIN):
        listener = Listener(action.asker, action.conversation) if action.conversation else None
        entry = Entry(tenant, number, _actor(work, bundle, action), filed=True, listener=listener)
        put(work, replace(entry, revision=known.revision if known else 0), "waiting")


def _actor(work: Work, bundle: Bundle, action: Action) -> str:
    """Whoever files a record in chat seldom has the right to dispatch it."""
    tenant = bundle.manifest.tenant
    for account in filter(None, map(work.account, work.office.systems)):
        held = account.scope_as_text.items()
        sees = all(str(action.owners.get(owner)) in keys for owner, keys in held if owner != tenant)
        if account.reaches(action.tenant) and sees and may_dispatch(account, bundle):
            return account.subject
    return action.asker


def _labelled_by_person(work: Work, bundle: Bundle, action: Action) -> None:
    rules, tenant = queries_of(bundle).rules, tenant_among(action.owners, bundle)
    key = action.inputs[next(iter(work.office.charter_of(action).contract.inputs))]
    # Unscoped, and only for the lesson: a receipt counts even if its asker has since lost sight of the record.
    record = one_record(bundle.catalog, rules.object, [rules.number, *rules.text], str(key), work.session)
    if record is None or (action.undoes and action.contract == rules.send_back):
        return
    number, *texts = ("" if value is None else str(value) for value in record.values)
    returned = action.contract == rules.send_back or bool(action.undoes)
    if (entry := entries_of(work, tenant, [number]).get(number)) is None and not returned:
        return
    entry = entry or Entry(tenant, number, action.asker)
    label = None if action.undoes or rules.label not in action.inputs else str(action.inputs[rules.label])
    earlier, first = lesson_of(work, name_of(tenant), number), entry.assessment and entry.assessment.first
    corrects = returned or bool(earlier and earlier.corrects) or not (first and first.label == label)
    text, wrong = text_of(dict(zip(rules.text, texts, strict=True)), rules), entry.label if returned else None
    if text:
        teach(work, name_of(tenant), Lesson(number, text, label, wrong, corrects, work.now.timestamp()))
    if entry.task and (task := work.ledger.task(entry.task)) and task.open:
        close(work, task)
    entry = replace(
        entry, label=label, automatic=False, action=action.id, reason="", returned=entry.returned or returned
    )
    if label:
        _tell(work, bundle, put(work, entry, "dispatched"))
    else:
        # Until a replica shows it, the record would seem to have its label still.
        put(work, replace(entry, by=action.asker), "waiting", delay=work.office.replica_lag.total_seconds())


def _tell(work: Work, bundle: Bundle, entry: Entry) -> None:
    """Only someone who may see the label is told it."""
    if entry.listener is None or (reader := work.account(entry.listener.subject)) is None:
        return
    if name := labels_of(reader_within(work, reader, entry.tenant)).get(entry.label or ""):
        text = bundle.say("triage_told", number=plain_text(entry.number), label=name)
        notice = Notice(new_id(), work.now, text, "message", name_of(entry.tenant), rights=reader.rights)
        work.ledger.tell(reader.subject, replace(notice, conversation=entry.listener.conversation))
