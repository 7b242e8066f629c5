"""Triage replayed over records whose label is known. It learns in memory, and writes nothing anywhere."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from youju.actions.work import Work
from youju.business.accounts import Asker
from youju.errors import SetupError
from youju.models.encoder import Encoder
from youju.pack.bundle import Bundle
from youju.tables import Heading
from youju.triage.arrivals import from_file, headings_of
from youju.triage.assess import Assessment, Assessor
from youju.triage.clerk import AT_ONCE
from youju.triage.history import labelled, syllabus_of
from youju.triage.lessons import Lessons
from youju.triage.model import Model
from youju.triage.records import Labels, Record, labels_of, queries_of, tenant_of, tenant_reader
from youju.triage.reviews import label_named
from youju.triage.weaknesses import Outcome, Weaknesses, weaknesses_in

_CURVE = (0.0, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.98, 0.99)


@dataclass(frozen=True, slots=True)
class Figures:
    group: str | None
    """None for all records together."""
    records: int
    dispatched: int
    accuracy: float | None
    """Among those dispatched."""
    human_share: float
    completion: float
    """The share that ends at the right label by itself, or by a person's picking one of the suggestions."""
    minutes_before: float | None
    """How long a record waited for its label, on average."""
    minutes_after: float | None
    """An estimate: a right dispatch takes the time that assessing it took, and any other record as long as before."""


@dataclass(frozen=True, slots=True)
class Point:
    threshold: float
    accuracy: float | None
    human_share: float


@dataclass(frozen=True, slots=True)
class Report:
    learnt: int
    threshold: float | None
    """From the records that were learnt, and from none of those replayed."""
    whole: Figures
    groups: list[Figures]
    curve: list[Point]
    calibration_error: float
    """How far confidence is from accuracy, on average over ten bands."""
    seconds_to_learn: float
    records_a_second: float
    passed_over: list[str]
    """Rows of the file that were not replayed, and why."""
    weaknesses: Weaknesses


@dataclass(frozen=True, slots=True)
class Trial:
    name: str
    """The record's number, or else its place in the file."""
    fields: Mapping[str, str]
    label: str
    group: str
    minutes: float | None = None


def dry_run(work: Work, asker: Asker, encoder: Encoder | None, share: float, file: Path | None) -> Report:
    """With a `file`, all of the history is learnt. Without, the latest `share` of it is replayed."""
    bundle = work.office.bundle_of(asker.tenant)
    reader, rules = tenant_reader(work, tenant_of(asker, bundle)), queries_of(bundle).rules
    history, labels, passed_over = labelled(work, reader), labels_of(reader), list[str]()
    if file:
        trials, passed_over = _from_file(file, bundle, labels)
        # A record that is learnt and then replayed would only show that it is remembered.
        replayed = {one.fields.get(rules.number) for one in trials}
        history = [record for record in history if record.number not in replayed]
    else:
        cut = len(history) - round(len(history) * share)
        history, trials = history[:cut], [_trial(record) for record in history[cut:]]
    if not (history and trials):
        problem = f"{len(history)} labelled records to learn from, and {len(trials)} to replay; both are needed"
        raise SetupError("\n".join([problem, *passed_over[:5]]))
    reader.finish()
    began = time.perf_counter()
    model = Model(syllabus_of(history, labels), encoder, None)
    assessor, learnt = Assessor(reader, model, labels, Lessons()), time.perf_counter()
    parts = (trials[start : start + AT_ONCE] for start in range(0, len(trials), AT_ONCE))
    assessed = [one for part in parts for one in assessor.assess([trial.fields for trial in part])]
    each = (time.perf_counter() - learnt) / len(trials)
    results = list(zip(trials, assessed, strict=True))
    groups = sorted({trial.group for trial in trials}) if any(trial.group for trial in trials) else []
    return Report(
        model.size,
        assessor.threshold,
        _figures(None, results, each),
        [_figures(group, [one for one in results if one[0].group == group], each) for group in groups],
        [_point(threshold, results) for threshold in sorted({*_CURVE, assessor.threshold or 0})],
        _calibration_error(results),
        learnt - began,
        1 / each,
        passed_over,
        weaknesses_in([Outcome(trial.name, one.opinion, trial.label) for trial, one in results], labels),
    )


_Results = Sequence[tuple[Trial, Assessment]]


def _trial(record: Record) -> Trial:
    rules = record.rules
    arrived, done = record.moment(rules.arrived_at), record.moment(rules.labelled_at)
    minutes = max((done - arrived).total_seconds(), 0) / 60 if arrived and done else None
    return Trial(record.number, record.fields, record.label or "", record.fields.get(rules.group or "", ""), minutes)


def _from_file(path: Path, bundle: Bundle, labels: Labels) -> tuple[list[Trial], list[str]]:
    rules, trials, passed_over = queries_of(bundle).rules, list[Trial](), list[str]()
    fields, main = bundle.catalog.fields[rules.object], rules.text[-1]
    needed = {main: headings_of(bundle)[main], rules.label: ("label", *filter(None, [fields[rules.label].label]))}
    more = [Heading(name, tuple(filter(None, [fields[name].label])), True) for name in filter(None, [rules.group])]
    known: dict[str, str | None] = {}
    for row in from_file(path, bundle, needed, more):
        said = row.fields.get(rules.label, "")
        if said not in known:
            known[said] = label_named(said, labels)
        if row.problem or (label := known[said]) is None:
            passed_over.append(f"{row.where}: {row.problem or f'`{said}` is no label that may be chosen'}")
        else:
            name = row.fields.get(rules.number, row.where)
            trials.append(Trial(name, row.fields, label, row.fields.get(rules.group or "", "")))
    return trials, passed_over


def _is_right(trial: Trial, assessment: Assessment) -> bool:
    return assessment.first is not None and assessment.first.label == trial.label


def _mean(values: Sequence[float]) -> float | None:
    return fmean(values) if values else None


def _figures(group: str | None, results: _Results, seconds_each: float) -> Figures:
    sent = [_is_right(trial, one) for trial, one in results if one.sure]
    offered = sum(trial.label in (its.label for its in one.suggestions) for trial, one in results if not one.sure)
    timed = [(trial.minutes, one.sure and _is_right(trial, one)) for trial, one in results if trial.minutes is not None]
    return Figures(
        group,
        len(results),
        len(sent),
        _mean(sent),
        1 - len(sent) / len(results),
        (sum(sent) + offered) / len(results),
        _mean([minutes for minutes, _ in timed]),
        _mean([seconds_each / 60 if spared else minutes for minutes, spared in timed]),
    )


def _point(threshold: float, results: _Results) -> Point:
    """A record that goes to a person for another reason than doubt does so at any threshold."""
    sent = [
        _is_right(trial, one)
        for trial, one in results
        if one.basis in ("confident", "unsure", "no_threshold") and one.first and one.first.confidence >= threshold
    ]
    return Point(threshold, _mean(sent), 1 - len(sent) / len(results))


def _calibration_error(results: _Results) -> float:
    gaps = [0.0] * 10
    for trial, one in results:
        confidence = one.first.confidence if one.first else 0
        gaps[min(int(confidence * 10), 9)] += confidence - _is_right(trial, one)
    return sum(map(abs, gaps)) / len(results)
