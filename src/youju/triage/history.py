"""Which of a tenant's records may be learnt from."""

from collections.abc import Sequence

from youju.actions.work import Work
from youju.business.reader import Reader
from youju.pack.triage import CONFIRMED
from youju.triage.entries import own_labels
from youju.triage.lessons import Lesson, forget, lessons_of
from youju.triage.model import Syllabus
from youju.triage.records import Labels, Record, Tenant, labels_of, name_of, queries_of, read, tenant_reader

_LONGEST_LAG = 600
"""Seconds after which a label in the database that differs from a lesson's is the newer, and no replica's delay."""


def labelled(work: Work, reader: Reader) -> list[Record]:
    """The oldest first, and without the classifier's own dispatches that nothing has confirmed."""
    own = own_labels(work, reader.asker.tenant)
    history = read(reader, queries_of(reader.bundle).history)
    return [
        one for one in reversed(history) if one.label and (own.get(one.number) != one.label or one.facts[CONFIRMED])
    ]


def syllabus_of(records: Sequence[Record], labels: Labels, lessons: Sequence[Lesson] = ()) -> Syllabus:
    taught = {one.number: one for one in lessons}
    cases = [
        (one.number, one.text, one.label)
        for one in records
        if not ((lesson := taught.get(one.number)) and (lesson.label or lesson.wrong == one.label))
    ]
    cases += [(one.number, one.text, one.label) for one in reversed(lessons)]
    kept = [(number, text, label) for number, text, label in cases if text and label]
    return Syllabus([one[0] for one in kept], [one[1] for one in kept], [one[2] for one in kept], dict(labels))


def todays_syllabus(work: Work, tenant: Tenant) -> Syllabus:
    """A lesson is forgotten once somebody has since given its record another label in the business's own system."""
    reader, before = tenant_reader(work, tenant), work.now.timestamp() - _LONGEST_LAG
    records, lessons = labelled(work, reader), lessons_of(work, name_of(tenant)).all
    present = {one.number: one.label for one in records}
    overruled = {
        one.number
        for one in lessons
        if one.at < before
        and (label := present.get(one.number))
        and (label != one.label if one.label else label == one.wrong)
    }
    if overruled:
        forget(work, name_of(tenant), sorted(overruled))
    return syllabus_of(records, labels_of(reader), [one for one in lessons if one.number not in overruled])
