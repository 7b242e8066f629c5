"""What a message takes over from the conversation so far."""

from collections.abc import Collection
from dataclasses import replace
from datetime import timedelta

from youju.chinese.dates.units import MONTH, shift
from youju.language import Language
from youju.pack.bundle import Bundle
from youju.pack.format import Skill, holds
from youju.period import Period
from youju.turn.memory import Draft, Matters, Memory, Subject, ending_with
from youju.understand.amending import amended, gives_up, in_same_week
from youju.understand.bounds import Bounds
from youju.understand.intent import Intent
from youju.understand.particulars import not_taken, restates
from youju.understand.references import Reference
from youju.understand.slots import Slots, Unclear, periods_in, words_in
from youju.understand.small_words import adds_up
from youju.understand.text import bare

_BARE_WORD = 3


def follow(intent: Intent, skill: str | None, slots: Slots, memory: Memory, bundle: Bundle) -> Draft:
    """The question that `intent` puts, were `skill` its skill."""
    if declared := bundle.skills.get(skill or (memory.topic and memory.topic.skill) or ""):
        intent = replace(intent, mentions=not_taken(intent.mentions, declared.slots, slots))
    said = Draft(skill, *_pointed_at(intent, memory), slots, intent.unheeded, words=(intent.words,))
    if declared and (names := declared.snapshot_slots):
        said = replace(said, slots={**said.slots, **_snapshots(names, intent.snapshots, memory.matters)})
    if intent.step and memory.period:
        said = replace(said, slots={**slots, "period": _stepped(memory.period, intent.step, bundle.language)})
    if intent.turn_type == "follow_up":
        if memory.stretch and adds_up(intent.words) and not said.slots:
            said = replace(said, slots={"period": (memory.stretch,)})
        narrows = declared is not None and _only_narrows(said, declared, bundle)
        if declared and declared.contracts and not restates(intent.words):
            said = _grown(said if intent.corrects else _with_things(said, memory), declared, memory)
        another = intent.continues and not (declared and declared.keeps)
        unfinished = memory.waiting or (memory.matters.confirming and not another)
        draft = _amend(memory.topic or Draft(), said, keep_others=intent.corrects or unfinished or narrows)
        if declared and memory.topic and intent.amendment:
            draft = replace(draft, slots=amended(declared, memory.topic.slots, said.slots, intent.amendment))
        elif declared and not declared.contracts:
            draft = _without_stale_baseline(draft, said)
            dated = in_same_week(said.slots, intent.words, memory.period, declared.ahead)
            draft = replace(draft, slots=_in_the_same_sense(memory.topic or Draft(), said, draft.slots, declared))
            draft = replace(draft, slots={**draft.slots, **dated})
        around = memory.topic or draft
    elif declared and memory.topic and _adds_to(memory.topic, declared, said):
        around = draft = _amend(memory.topic, _grown(said, declared, memory), keep_others=False)
    else:
        if declared and skill:
            before = bundle.skills.get(memory.topic.skill or "") if memory.topic and intent.continues else None
            handed_on = before.keeps if before and skill in before.leads_to and before.keeps in declared.about else None
            said = _with_kept(said, declared, declared.keeps or handed_on, memory)
        topic = _as_answered(memory, skill, bundle) if declared and skill else None
        around = draft = _carry_over(topic, said, intent, bundle) if topic else said
        proposed = memory.topic if memory.matters.confirming else None
        if proposed and (gives_up(intent.words) or _instead(said, proposed, intent, bundle)):
            draft = replace(draft, proposal=proposed.proposal)  # and so it is withdrawn
    return _split_within(around, said, draft, bundle)


def _instead(said: Draft, topic: Draft, intent: Intent, bundle: Bundle) -> bool:
    """Whether the action that was proposed leads to another, which is then asked for in its place."""
    before, skill = bundle.skills.get(topic.skill or ""), bundle.skills.get(said.skill or "")
    rule = before.leads_to.get(said.skill or "") if before and skill and skill.contracts else None
    return bool(rule and rule.fullmatch(bare(intent.words)))


def _as_answered(memory: Memory, name: str, bundle: Bundle) -> Draft | None:
    """The topic, with the period that it was answered for even if none was named.

    为什么, and whatever else a figure leads to, asks about that of the figure. An action is about the newest record
    that was just shown.
    """
    topic, skill = memory.topic, bundle.skills[name]
    if not (topic and memory.period and (before := bundle.skills.get(topic.skill or ""))):
        return topic
    diagnoses = any(tool.measure and tool.measure.diagnose for tool in skill.tools.values())
    explains = _measures(before) and (diagnoses or (name in before.leads_to and skill.domain != before.domain))
    acts_on_it = skill.contracts and any(slot.latest for slot in before.slots.values())
    return replace(topic, slots={"period": (memory.period,), **topic.slots}) if explains or acts_on_it else topic


def _measures(skill: Skill) -> bool:
    return any(tool.measure for tool in skill.tools.values())


def _snapshots(names: list[str], typed: tuple[str, ...], matters: Matters) -> Slots:
    """The conversation's make up for those that were not typed. Too many stay together, and get a question."""
    if len(typed) > len(names):
        return {names[0]: typed}
    held = matters.last_snapshots if names[1:] else tuple(filter(None, [matters.snapshot]))
    return {name: (one,) for name, one in zip(names[::-1], ending_with(held, typed)[::-1], strict=False)}


def _only_narrows(said: Draft, skill: Skill, bundle: Bundle) -> bool:
    """Whether the places named leave the question one about the person: they are things, or have no answer alone."""
    things = any(bundle.catalog.entities[kind].plain_words for kind in skill.about) and skill.ask_whom is not None
    return (skill.one_person or things) and all(one.style == "place" for one in said.subjects)


def _without_stale_baseline(draft: Draft, said: Draft) -> Draft:
    """What the last period was compared with is no baseline for one that is no later."""
    new = periods_in(said.slots, "period")[:1]
    stale = [
        name
        for name in draft.slots.keys() - said.slots
        for one in periods_in(draft.slots, name)
        if new and one >= new[0]
    ]
    return replace(draft, slots={name: value for name, value in draft.slots.items() if name not in stale})


def _in_the_same_sense(topic: Draft, said: Draft, slots: Slots, skill: Skill) -> Slots:
    """After 一千五以内, 一千八呢 is a ceiling too. After 昨天的日报, 月报呢 is not about yesterday."""
    slots = dict(slots)
    for name, value in said.slots.items():
        if isinstance(value, Bounds) and isinstance(before := topic.slots.get(name), Bounds):
            slots[name] = before.moved_to(value)
    # An exact amount takes the place of a limit in the same unit, which it might contradict.
    units = [one.units for name, one in skill.slots.items() if one.type == "amount" and name in said.slots]
    for name, slot in skill.slots.items():
        if slot.type == "range" and name not in said.slots and slot.units in units:
            slots.pop(name, None)
    if "period" not in said.slots and _implies_period(skill, said) and _implies_period(skill, topic):
        slots.pop("period", None)
    return slots


def _implies_period(skill: Skill, said: Draft) -> bool:
    return "period" in skill.slots and any(holds(when, said.slots) for when in skill.slots["period"].defaults.values())


def _adds_to(topic: Draft, skill: Skill, said: Draft) -> bool:
    """Whether a question with words that grow leads back to itself, as one that is narrowed does."""
    rule = skill.leads_to.get(topic.skill or "") if said.skill == topic.skill else None
    return bool(rule and rule.fullmatch(bare(said.words[0]))) and any(slot.grows for slot in skill.slots.values())


def _grown(said: Draft, skill: Skill, memory: Memory) -> Draft:
    earlier = memory.topic.slots if memory.topic else {}
    growing = (name for name, slot in skill.slots.items() if slot.grows and name in said.slots)
    words = {name: dict.fromkeys([*words_in(earlier, name), *words_in(said.slots, name)]) for name in growing}
    return replace(said, slots={**said.slots, **{name: ("，".join(parts),) for name, parts in words.items()}})


def _with_things(said: Draft, memory: Memory) -> Draft:
    """The 我 in more of a request's story does not take the place of what the request is about."""
    things = [one for one in memory.topic.subjects if one.style != "person" and one.key] if memory.topic else []
    return replace(said, subjects=tuple(things)) if said.references == ("me",) and not said.subjects else said


def _with_kept(said: Draft, skill: Skill, keeps: str | None, memory: Memory) -> Draft:
    """What only fills one of an action's other inputs does not say which record is meant."""
    fills = {fill.from_ for fill in skill.inputs.values()} - {keeps}
    kept = memory.recent.get(keeps or "")
    if kept is None or "me" in said.references or any(subject.sort not in fills for subject in said.subjects):
        return said
    return replace(said, subjects=(kept, *said.subjects))


def _split_within(around: Draft, said: Draft, draft: Draft, bundle: Bundle) -> Draft:
    """各家呢 stays inside whatever was being spoken of, unless that is itself one of them."""
    chosen = {one for value in said.slots.values() if isinstance(value, tuple) for one in value}
    kinds = chosen & bundle.content.metrics.dimensions.keys() & bundle.catalog.entities.keys()
    if said.subjects or not kinds:
        return draft
    return replace(draft, subjects=tuple(subject for subject in around.subjects if subject.kind not in kinds))


def _amend(topic: Draft, said: Draft, keep_others: bool) -> Draft:
    """A follow-up is the last question with something changed."""
    amended = replace(topic, slots={**topic.slots, **said.slots}, unheeded=said.unheeded or topic.unheeded)
    if not _says_whom(said):
        return amended
    if not (said.subjects and keep_others):
        return replace(amended, subjects=said.subjects, references=said.references)
    # A correction or an answer replaces only its like. A name that stays is looked up again, in the new light.
    sorts = {subject.sort for subject in said.subjects}
    kept = [Subject(s.mention) if s.has_namesake else s for s in topic.subjects if s.sort not in sorts]
    references = said.references or tuple(word for word in topic.references if word == "me")
    return replace(amended, subjects=(*kept, *said.subjects), references=references)


def _carry_over(topic: Draft, said: Draft, intent: Intent, bundle: Bundle) -> Draft:
    """A whole question borrows whom and when it leaves unsaid, if it leans on the last one or stays in its domain."""
    before, skill = bundle.skills.get(topic.skill or ""), bundle.skills[said.skill or ""]
    leans = intent.continues or intent.corrects
    # A name that was never settled is dropped with the question that it was in.
    settled = all(subject.key is not None for subject in topic.subjects)
    same_domain = settled and before is not None and before.domain == skill.domain
    # With no skill before, the last message was only a name or a date, and this one says what of it.
    completes = before is None

    # A bare word, straight after a question about someone, is asked of them too.
    terse = len(intent.words) <= _BARE_WORD and not skill.contracts and any(s.style == "person" for s in topic.subjects)

    if leans or completes or same_domain or (settled and (skill.ask_whom or terse)):
        entities = {kind: bundle.catalog.entities[kind] for kind in skill.about}
        # What has a fixed look is soon said again, and in an action it may be only where something is sent.
        all_sorts = before is None or (leans and not before.contracts)
        sorts = {entity.sort(kind) for kind, entity in entities.items() if all_sorts or not entity.typed}
        said = _with_whom(_without_idle_references(said, skill, bundle), topic, sorts, with_references=leans)
        if said.subjects and not said.references and _only_narrows(said, skill, bundle) and not skill.one_person:
            said = replace(said, subjects=(*(one for one in topic.subjects if one.style == "person"), *said.subjects))
    same_direction = before is None or before.ahead == skill.ahead or intent.corrects
    references = () if intent.references == ("group",) and _measures(skill) else intent.references  # 谁 only ranks
    says_only_what = bool(skill.contracts) or not (intent.mentions or references)
    in_a_story = before is not None and before.contracts and "period" not in before.slots
    periods = () if in_a_story else periods_in(topic.slots, "period")
    implied = _implies_period(skill, said)
    if periods and same_direction and not implied and (leans or completes or (same_domain and says_only_what)):
        said = replace(said, slots={"period": periods, **said.slots})
    if before and intent.continues and said.skill in before.leads_to and not skill.contracts:
        led = bool(before.leads_to[said.skill or ""].fullmatch(bare(intent.words)))
        said = _with_conditions(said, skill, topic, before, amounts=led and not intent.mentions)
        if led and skill is not before:
            said = replace(said, words=(*topic.words, *said.words))  # 什么意思 is asked of what was just said
    return _with_metric(said, skill, topic, before) if before and (leans or same_domain) else said


def _without_idle_references(said: Draft, skill: Skill, bundle: Bundle) -> Draft:
    """我们这儿 does not say which person, nor 我 which thing."""
    entities = [bundle.catalog.entities[kind] for kind in skill.about]
    idle = ("here",) if skill.one_person else ("me",) if all(one.plain_words for one in entities) and entities else ()
    return replace(said, references=()) if said.references == idle else said


def _with_conditions(said: Draft, skill: Skill, topic: Draft, before: Skill, amounts: bool) -> Draft:
    """A skill that another leads to is asked of the same matter, so a slot that both declare alike still holds."""
    types = ("choice", "amount", "range") if amounts else ("choice",)
    alike = {name for name, slot in skill.slots.items() if slot.type in types and before.slots.get(name) == slot}
    return replace(said, slots={**{name: topic.slots[name] for name in topic.slots.keys() & alike}, **said.slots})


def _with_metric(said: Draft, skill: Skill, topic: Draft, before: Skill) -> Draft:
    """为什么降了 and 各家呢 are about the metric that was just measured, in a skill that has none of its own."""
    for name, slot in before.slots.items():
        measured = topic.slots.get(name, (slot.default,))
        for key, own in skill.slots.items() if slot.metrics else ():
            if not own.default and isinstance(measured, tuple) and measured[0] in own.metrics:
                return replace(said, slots={key: measured[:1], **said.slots})
    return said


def _with_whom(said: Draft, topic: Draft, sorts: Collection[str], with_references: bool) -> Draft:
    earlier = tuple(subject for subject in topic.subjects if subject.sort in sorts)
    if not _says_whom(said):
        # A place that was named beside 我 is still where the asker's own records are.
        own = earlier and "me" in topic.references
        return replace(
            said, subjects=earlier, references=topic.references if with_references or own else said.references
        )
    if said.references == ("group",) and not said.subjects:
        # 谁 asks about everyone, but still in the place that was being spoken of.
        return replace(said, subjects=tuple(subject for subject in earlier if subject.style == "place"))
    return said


def _says_whom(draft: Draft) -> bool:
    return bool(draft.subjects or set(draft.references) - {"there"})


def _pointed_at(intent: Intent, memory: Memory) -> tuple[tuple[Subject, ...], tuple[Reference, ...]]:
    """The names in the message and whom its pointing words stand for; then those words."""
    words, listed, recent = intent.references, memory.listed, memory.recent
    subjects = [Subject(mention) for mention in intent.mentions if mention.form != "again"]
    again = {one.kind for one in intent.mentions if one.form == "again"} - {subject.sort for subject in subjects}
    subjects += [subject for sort, subject in recent.items() if sort in again and intent.ordinal is None]
    named = {subject.style for subject in subjects}

    others = [one for one in listed if one and one.has_namesake and one != recent.get(one.style)]
    if "another" in words and len(others) == 1 and all(s.mention == others[0].mention for s in subjects):
        return (others[0],), ()
    if intent.ordinal is not None and (listed or intent.turn_type == "follow_up"):
        line = listed[intent.ordinal] if -len(listed) <= intent.ordinal < len(listed) else None
        return ((*subjects, line), words) if line else (tuple(subjects), (*words, "pronoun"))
    if "they" in words and not subjects:
        earlier = memory.topic.subjects if memory.topic else ()
        lines = [one for one in dict.fromkeys(listed) if one and not (one.mention.kind and (earlier or recent))]
        people = [s for s in earlier if s.style == "person"] or lines  # a thing with a fixed look is hardly 他们
        subjects += people or earlier
    if "pronoun" in words and "me" not in words and "person" not in named and "person" in recent:
        subjects.append(recent["person"])
    if "there" in words and "place" not in named and "place" in recent:
        subjects.append(recent["place"])
    return tuple(subjects), words


def _stepped(period: Period, steps: int, language: Language) -> tuple[Period] | Unclear:
    start, end = period.start, period.end
    try:
        if period.whole_days and start.day == end.day == 1:
            months = ((end.year - start.year) * 12 + end.month - start.month) * steps
            return (Period(shift(start, MONTH, months), shift(end, MONTH, months)),)
        length = (period.last_day - period.first_day + timedelta(days=1)) * steps
        return (Period(start + length, end + length),)
    except (ValueError, OverflowError):
        return Unclear("period", language.period(period))
