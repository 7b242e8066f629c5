"""How triage has been doing for one tenant: its opinions, held against the labels that the records have now."""

from dataclasses import dataclass
from datetime import datetime

from youju.actions.work import Work
from youju.business.accounts import Asker
from youju.triage.entries import last_assessed
from youju.triage.model import Model
from youju.triage.records import labels_of, numbered, queries_of, tenant_of
from youju.triage.weaknesses import Outcome, Weaknesses, weaknesses_in

_MOST_COUNTED = 1000


@dataclass(frozen=True, slots=True)
class Status:
    learnt: int | None
    """How many records the model has. None while the first is being learnt."""
    threshold: float | None
    wanted_accuracy: float
    records: int
    """The latest that were assessed."""
    since: datetime | None
    sure: int
    """Those that it dispatched, or under `suggest` would have."""
    judged: int
    """Those of them that have a label, or were sent back."""
    accuracy: float | None
    """Among the judged. A wrong dispatch that nobody has changed counts as right."""
    human_share: float | None
    weaknesses: Weaknesses


def status_of(work: Work, asker: Asker, model: Model | None) -> Status:
    """Only records that the asker sees are counted."""
    bundle = work.office.bundle_of(asker.tenant)
    reader, tiers = work.reader(asker, bundle), queries_of(bundle).rules.tiers
    entries = last_assessed(work, tenant_of(asker, bundle), _MOST_COUNTED)
    records = numbered(reader, [one.number for one in entries])
    entries = [one for one in entries if one.number in records]
    outcomes = [
        Outcome(entry.number, entry.opinion, label, judged=entry.returned or label is not None)
        for entry in entries
        if entry.opinion
        for label in [records[entry.number][0].label]
    ]
    sure = [one for one in outcomes if one.sure]
    judged = [not one.wrong for one in sure if one.judged]
    oldest = entries[-1].assessed_at if entries else None
    return Status(
        model and model.size,
        model and model.threshold(tiers),
        tiers.accuracy,
        len(outcomes),
        datetime.fromtimestamp(oldest, work.now.tzinfo) if oldest else None,
        len(sure),
        len(judged),
        sum(judged) / len(judged) if judged else None,
        1 - len(sure) / len(outcomes) if outcomes else None,
        weaknesses_in(outcomes, labels_of(reader)),
    )
