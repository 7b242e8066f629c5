"""What triage makes of records. Nothing here writes, so a dry run and a real one go the same way."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, Self

from youju.actions.work import Work
from youju.business.guard import plain_text
from youju.business.reader import Reader
from youju.pack.triage import MOST_ADVISED
from youju.triage.lessons import Lessons, Ruling, lessons_of
from youju.triage.lookups import Found, look_up
from youju.triage.model import Model
from youju.triage.records import Labels, Record, Tenant, labels_of, numbered, queries_of, tenant_reader, text_of

Basis = Literal["confident", "corrected", "unsure", "disputed", "unresolved", "retired", "no_threshold", "no_text"]
DISPATCHED: tuple[Basis, ...] = ("confident", "corrected")
"""The others say why a person decides."""
LONGEST_QUOTED = 120


@dataclass(frozen=True, slots=True)
class Suggestion:
    label: str
    name: str
    confidence: float
    """The classifier's own, even where a correction has put this label first."""
    corrected: bool = False

    @property
    def percent(self) -> int:
        return min(round(self.confidence * 100), 99)


@dataclass(frozen=True, slots=True)
class Opinion:
    """What is kept of an assessment, to hold against the label that the record ends with."""

    basis: Basis
    label: str | None
    doubts: tuple[str, ...]
    """Of the look-ups."""


@dataclass(frozen=True, slots=True)
class Assessment:
    text: str
    basis: Basis
    suggestions: tuple[Suggestion, ...] = ()
    found: dict[str, Found] = field(default_factory=dict[str, Found])
    similar: tuple[str, ...] = ()
    """Numbers from the whole tenant, which only `similar_cases` may turn into anything that is shown."""

    @property
    def sure(self) -> bool:
        return self.basis in DISPATCHED

    @property
    def first(self) -> Suggestion | None:
        return next(iter(self.suggestions), None)

    @property
    def opinion(self) -> Opinion:
        doubts = tuple(one.doubt for one in self.found.values() if one.doubt)
        return Opinion(self.basis, self.first and self.first.label, doubts)

    @property
    def keys(self) -> dict[str, str]:
        return {name: one.key for name, one in self.found.items() if one.key}


@dataclass(frozen=True, slots=True)
class Case:
    record: Record
    label: str
    """Its name."""
    text: str


class Assessor:
    """For one tenant, at one moment. The reader's scope is where look-ups are made."""

    def __init__(self, reader: Reader, model: Model, labels: Labels, lessons: Lessons) -> None:
        self._reader, self._model, self._labels, self._lessons = reader, model, labels, lessons
        self._rules = queries_of(reader.bundle).rules
        self.threshold = model.threshold(self._rules.tiers)

    @classmethod
    def of(cls, work: Work, reader: Reader, tenant: Tenant, model: Model) -> Self:
        whole = tenant_reader(work, tenant)
        return cls(reader, model, labels_of(whole), lessons_of(work, whole.asker.tenant))

    def assess(self, records: Sequence[Mapping[str, str]], most: int = MOST_ADVISED) -> list[Assessment]:
        """Takes each record's fields."""
        texts = [text_of(fields, self._rules) for fields in records]
        found, similar = look_up(self._reader, records), self._model.similar(texts)
        assessed: list[Assessment] = []
        for at, ranked in enumerate(self._model.rank(texts, self.threshold)):
            ruling = self._lessons.ruling(texts[at])
            likely = self._likely(dict(ranked), ruling) if texts[at] else []
            suggestions = tuple(one for one in likely if one.label in self._labels)[:most]
            basis = self._basis(likely, ruling, found[at]) if texts[at] else "no_text"
            others = tuple(one for one in similar[at] if one != records[at].get(self._rules.number))
            assessed.append(Assessment(texts[at], basis, suggestions, found[at], others))
        return assessed

    def _likely(self, chances: dict[str, float], ruling: Ruling | None) -> list[Suggestion]:
        """With those that may not be chosen now."""
        if ruling and ruling.wrong in chances:
            rest = max(1 - chances.pop(ruling.wrong), sum(chances.values()), 1e-300)
            chances = {label: chance / rest for label, chance in chances.items()}
        taught = ruling and ruling.label
        others = (label for label, chance in chances.items() if chance >= self._rules.tiers.suggest and label != taught)
        return [
            Suggestion(label, self._labels.get(label, ""), chances.get(label, 0), label == taught)
            for label in filter(None, [taught, *others])
        ]

    def _basis(self, likely: Sequence[Suggestion], ruling: Ruling | None, found: Mapping[str, Found]) -> Basis:
        if self.threshold is None:
            return "no_threshold"
        if any(one.doubt and self._rules.lookups[name].review for name, one in found.items()):
            return "unresolved"
        # What would have gone to a label that is closed now does not belong to the runner-up any the more.
        if likely and likely[0].label not in self._labels:
            return "retired"
        if ruling:
            return "corrected" if ruling.settled else "disputed"
        return "confident" if likely and likely[0].confidence >= self.threshold else "unsure"


def similar_cases(reader: Reader, assessments: Sequence[Assessment], most: int = MOST_ADVISED) -> list[list[Case]]:
    """Those that the reader sees, as they are now."""
    labels, seen = labels_of(reader), dict[str, list[Record]]()

    def cases(one: Assessment) -> list[Record]:
        return [record for number in one.similar for record in seen.get(number, [])[:1] if record.label in labels]

    # Most readers see the first few, so the rest are read only for those who do not.
    seen |= numbered(reader, [number for one in assessments for number in one.similar[:most]])
    seen |= numbered(reader, [number for one in assessments if len(cases(one)) < most for number in one.similar[most:]])
    return [
        [
            Case(record, labels[record.label or ""], plain_text(record.as_typed, LONGEST_QUOTED))
            for record in cases(one)[:most]
        ]
        for one in assessments
    ]
