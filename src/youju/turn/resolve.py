"""From a draft to a request: whom it is about, found inside the asker's scope, or else a question."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from math import prod

from youju.actions.snapshots import Snapshot
from youju.business.directory import Record, unique
from youju.pack.catalog import Catalog
from youju.pack.format import Skill, Slot, holds
from youju.pack.sql.query import Selection
from youju.telemetry import traces
from youju.turn.context import Context
from youju.turn.memory import MOST_PARTS, Draft, Offer, Subject
from youju.turn.names import Match, match, narrowed, settled, storable
from youju.understand.intent import Mention
from youju.understand.slots import Unclear, periods_in, words_in
from youju.understand.text import normalize

MOST_OPTIONS = 8


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    offers: tuple[Offer, ...] = ()
    slot: str | None = "whom"
    listed: tuple[Subject, ...] = ()
    numbered: bool = False
    """The options are spelt out in the text, as those that are `listed` always are."""
    code: str | None = None


@dataclass(frozen=True, slots=True)
class Request:
    name: str
    skill: Skill
    draft: Draft
    """With each subject settled that can be."""
    records: tuple[Record, ...] = ()
    strays: tuple[str, ...] = ()
    """Entities that were named and that the skill cannot be about."""
    about_others: bool = False
    """Someone who may ask only about themselves asks about anyone else."""
    question: Question | None = None
    snapshots: Mapping[str, Snapshot] = field(default_factory=dict[str, Snapshot])
    """For each slot that takes one, once the request is admitted."""

    def records_by_kind(self) -> list[list[Record]]:
        kinds = dict.fromkeys(record.kind for record in self.records)
        return [[record for record in self.records if record.kind == kind] for kind in kinds]

    def blind(self, query: Selection, catalog: Catalog) -> bool:
        """Whether the query reads what the asker cannot see of a record that they see only in part."""
        wholes = {catalog.entities[record.kind].objects[0] for record in self.records if record.partial}
        return any(catalog.follows(name, whole) for whole in wholes for name in query.objects)


@traces.step("resolve")
def resolve(name: str, draft: Draft, context: Context) -> Request:
    skill, entities, asker = context.bundle.skills[name], context.bundle.catalog.entities, context.asker
    if len(draft.subjects) > 2 * MOST_PARTS:  # a place may come with each person
        return Request(
            name, skill, replace(draft, subjects=draft.subjects[: 2 * MOST_PARTS + 1]), question=_ask_fewer(context)
        )
    heeded = {entity.sort(kind) for kind, entity in entities.items() if kind not in skill.ignores}
    accepted = {entities[kind].sort(kind) for kind in skill.about}
    matches = narrowed([match(subject, context) for subject in draft.subjects if subject.sort in heeded])
    subjects = [settled(m.record, m, context) if m.record else m.subject for m in matches]
    sorts = {entity.sort(kind) for kind, entity in entities.items()}
    foreign = [one.mention.text for one in draft.subjects if one.sort not in sorts and not skill.contracts]
    draft = replace(draft, subjects=tuple(dict.fromkeys(subjects)), unheeded=(*draft.unheeded, *foreign[:1]))
    records = unique(m.record for m in matches if m.record and m.record.kind not in skill.ignores)

    strays = [record.kind for record in records if record.kind not in skill.about]
    for unsettled in (m.subject for m in matches if not m.record and m.subject.sort not in accepted):
        strays.append(next(kind for kind, entity in entities.items() if entity.sort(kind) == unsettled.sort))

    person = context.bundle.catalog.person_among(skill.about)
    confined = person in asker.scope and person not in context.bundle.manifest.account.sets
    homes = _homes_of(person, context.bundle.catalog) if confined and person and not skill.contracts else ()
    peopled = [m for m in matches if m.subject.style == "person" or (m.record.kind in homes if m.record else homes)]
    if confined and _about_others(draft, peopled):
        return Request(name, skill, draft, about_others=True)
    names_person = any(subject.style == "person" for subject in draft.subjects)
    means_me = confined or ("me" in draft.references and "group" not in draft.references)
    if person and person in asker.identity and means_me and not names_person:
        myself = context.directory.keyed(person, asker.identity[person])
        if myself is None:
            return Request(name, skill, draft, question=Question(context.bundle.say("ask_not_found", name=asker.name)))
        records.append(myself)

    # A name that did not resolve never gives way to the asker's own.
    if all(m.record for m in matches):
        owns = (context.directory.all(kind) for kind in _lacking(skill, records))
        records += [own[0] for own in owns if len(own) == 1]

    request = Request(name, skill, draft, tuple(records), tuple(strays))
    unsettled = next((m for m in matches if not m.record), None)
    question = _ask_which(unsettled, request, context) if unsettled else _ask_whom(request, person, context)
    return replace(request, question=_ask_value(request, context) or question or _ask_missing(request, context))


def _homes_of(person: str, catalog: Catalog) -> list[str]:
    """The places that people belong to. Only naming one of those asks about the other people in it."""
    owners = catalog.owners[catalog.entities[person].objects[0]]
    return [kind for kind, entity in catalog.entities.items() if entity.style == "place" and kind in owners]


def _about_others(draft: Draft, matches: list[Match]) -> bool:
    people = [m for m in matches if m.subject.style == "person"]
    if people:
        # The asker's scope holds one person, so any name that is not surely found is someone else's.
        return not all(m.record for m in people) or "another" in draft.references
    return "me" not in draft.references and bool(matches or set(draft.references) - {"here", "there"})


def _ask_which(unsettled: Match, request: Request, context: Context) -> Question:
    say, mention, draft = context.bundle.say, unsettled.subject.mention, request.draft
    code = None if unsettled.records and unsettled.sure else context.bundle.code_for("not_found", request.name)
    if not unsettled.records:
        others = replace(draft, subjects=tuple(one for one in draft.subjects if one != unsettled.subject))
        kinds = _lacking(request.skill, request.records)[:1]
        offers = tuple(offer for kind in kinds for offer in _own(kind, others, context))
        return Question(say("ask_not_found", name=mention.text), offers, numbered=True, code=code)
    shown = unsettled.records[:MOST_OPTIONS]
    labels = [context.directory.describe(record) for record in shown]
    chosen = [settled(record, unsettled, context) for record in shown]
    offers = [
        Offer(
            label if labels.count(label) == 1 else f"{label}#{number}",
            replace(draft, subjects=tuple(subject if one == unsettled.subject else one for one in draft.subjects)),
        )
        for number, (label, subject) in enumerate(zip(labels, chosen, strict=True), start=1)
    ]
    label, total = context.bundle.catalog.entities[shown[0].kind].label, len(unsettled.records)
    text = say("ask_namesake" if unsettled.sure else "ask_near", name=mention.text, label=label, total=total)
    more = say("ask_more_detail", shown=len(shown)) if total > len(shown) else ""
    return Question(context.bundle.language.run_on(text, more), tuple(offers), listed=tuple(chosen), code=code)


def _ask_whom(request: Request, person: str | None, context: Context) -> Question | None:
    draft, say = request.draft, context.bundle.say
    if person is None or any(record.kind == person for record in request.records):
        return None
    many = bool(request.records) or "group" in draft.references
    label = context.bundle.catalog.entities[person].label
    if request.skill.one_person:
        return Question(request.skill.ask_whom or say("ask_whom", label=label))
    if {"pronoun", "another"} & set(draft.references) and "group" not in draft.references and not request.records:
        text = say("ask_whom", label=label)
    elif request.skill.contracts:  # the contract asks, if it needs to know
        return None
    elif "me" in draft.references and not many:
        text = say("ask_not_linked", label=label)
    elif request.skill.ask_whom and not many:
        text = request.skill.ask_whom
    else:
        return None
    everyone = Offer(say("option_everyone", label=label), replace(draft, references=("group",)))
    return Question(text, () if request.skill.contracts else (everyone,))


def among_listed(question: Question, request: Request, listed: Iterable[Subject | None], context: Context) -> Question:
    """他 after a short list is one of those in it."""
    person, draft = context.bundle.catalog.person_among(request.skill.about), request.draft
    people = [one for one in dict.fromkeys(listed) if one and one.kind == person]
    if question.slot != "whom" or question.listed or draft.subjects or "pronoun" not in draft.references:
        return question
    found = [match(one, context) for one in people] if len(people) <= MOST_OPTIONS else []
    records = {settled(one.record, one, context): one.record for one in found if one.record}
    offers = [
        Offer(context.directory.describe(record), replace(draft, subjects=(one,))) for one, record in records.items()
    ]
    text = context.bundle.say("ask_which_listed")
    return Question(text, tuple(offers), listed=tuple(records)) if offers else question


def _ask_value(request: Request, context: Context) -> Question | None:
    draft, slots, say = request.draft, request.draft.slots, context.bundle.say
    invalid = context.bundle.code_for("value_invalid", request.name)
    for name, value in slots.items():
        if isinstance(value, Unclear) and value.type == "period":
            return Question(say("ask_date", words=value.words), slot=name, code=invalid)
        if isinstance(value, Unclear) and value.type == "length":
            return Question(say("ask_length", words=value.words), slot=name, code=invalid)
        if isinstance(value, Unclear) and value.type == "amount" and name in request.skill.slots:
            without = replace(draft, slots={key: other for key, other in slots.items() if key != name})
            required = request.skill.slots[name].ask or request.skill.contracts
            offers = () if required else (Offer(say("option_any_amount"), without),)
            return Question(say("ask_amount", words=value.words), offers, name, code=invalid)
        if isinstance(value, Unclear) and value.type == "choice" and (slot := request.skill.slots.get(name)):
            meant = [choice for choice, words in slot.choices.items() if value.words in map(normalize, words)]
            return _ask_choice(say("ask_meaning", words=value.words), name, meant, request, context)
        if name == request.skill.snapshot_slot and len(words_in(slots, name)) > 1:
            return Question(say("ask_one_reference"), slot=name)
    periods = [periods_in(slots, name) for name in request.skill.slots]
    if prod(map(len, [*request.records_by_kind(), *filter(None, periods)])) > MOST_PARTS:
        return _ask_fewer(context)
    return None


def _ask_missing(request: Request, context: Context) -> Question | None:
    """For all that the skill requires at once, with the options of the first."""
    skill = request.skill
    sought = {kind for tool in skill.tools.values() for kind, wanted in tool.when.items() if wanted is False}
    questions = [_ask_for(kind, request, context) for kind in _lacking(skill, request.records) if kind not in sought]
    questions += [
        _ask_choice(slot.ask, name, list(slot.choices), request, context)
        for name, slot in skill.slots.items()
        if slot.ask and _is_unsettled(name, slot, request)
    ]
    run_on = context.bundle.language.run_on
    return replace(questions[0], text=run_on(*(one.text for one in questions))) if questions else None


def ask_unfound(request: Request, context: Context) -> Question | None:
    """For what a skill requires, once the tools that it has for doing without have found nothing."""
    return next((_ask_for(kind, request, context) for kind in _lacking(request.skill, request.records)), None)


def _ask_for(kind: str, request: Request, context: Context) -> Question:
    return Question(request.skill.requires[kind], _own(kind, request.draft, context), numbered=True)


def _is_unsettled(name: str, slot: Slot, request: Request) -> bool:
    if name in (said := request.draft.slots):
        return slot.single and len(words_in(said, name)) > 1
    given = {**{record.kind: True for record in request.records}, **said}
    return not any(holds(when, given) for when in slot.defaults.values())


def _lacking(skill: Skill, records: Iterable[Record]) -> list[str]:
    named = {record.kind for record in records}
    return [kind for kind in skill.requires if kind not in named]


def _own(kind: str, draft: Draft, context: Context) -> tuple[Offer, ...]:
    """None where the asker has too many to choose among."""
    own, style = context.directory.all(kind), context.bundle.catalog.entities[kind].style
    subjects = (Subject(Mention(style, normalize(record.name)), kind, storable(record.key)) for record in own)
    return tuple(
        Offer(context.directory.describe(record), replace(draft, subjects=(*draft.subjects, subject)))
        for record, subject in zip(own, subjects, strict=True)
        if len(own) <= MOST_OPTIONS
    )


def _ask_choice(text: str, name: str, choices: list[str], request: Request, context: Context) -> Question:
    draft, slot, metrics = request.draft, request.skill.slots[name], context.bundle.content.metrics.metrics

    def label(choice: str) -> str:
        word = slot.choices[choice][0]
        alike = slot.metrics and name in draft.slots
        return context.bundle.say("option_meaning", label=word, meaning=metrics[choice].meaning) if alike else word

    offers = (Offer(label(one), replace(draft, slots={**draft.slots, name: (one,)})) for one in choices[:MOST_OPTIONS])
    return Question(text, tuple(offers), name, numbered=True)


def _ask_fewer(context: Context) -> Question:
    return Question(context.bundle.say("ask_fewer", most=MOST_PARTS), slot=None)
