"""What a message takes over from the conversation so far."""

from dataclasses import replace
from datetime import datetime, timedelta

from youju.pack.bundle import Bundle
from youju.period import Period
from youju.turn.memory import Draft, Memory, Subject
from youju.understand.intent import Intent
from youju.understand.names import Style
from youju.understand.references import Reference
from youju.understand.slots import Slots


def follow(intent: Intent, skill: str | None, slots: Slots, memory: Memory, bundle: Bundle) -> Draft:
    """The question that `intent` puts, were `skill` its skill."""
    said = Draft(skill, *_pointed_at(intent, memory), slots)
    if intent.turn_type == "follow_up":
        return _amend(memory.topic or Draft(), said, intent, memory)
    return _carry_over(memory.topic, said, intent, bundle) if memory.topic and skill else said


def _amend(topic: Draft, said: Draft, intent: Intent, memory: Memory) -> Draft:
    """A follow-up is the last question with something changed."""
    slots = said.slots.over(topic.slots)
    if intent.step and memory.period:
        slots = Slots({"period": (_stepped(memory.period, intent.step),)}).over(slots)
    if not _says_whom(said):
        return replace(topic, slots=slots)
    if not (said.subjects and (intent.corrects or memory.waiting)):
        return replace(said, skill=topic.skill, slots=slots)
    # A correction or an answer replaces only its like. A name that stays is looked up again, in the new light.
    styles = {subject.style for subject in said.subjects}
    kept = [Subject(s.mention) if s.style == "person" else s for s in topic.subjects if s.style not in styles]
    references = said.references or tuple(word for word in topic.references if word == "me")
    return Draft(topic.skill, (*kept, *said.subjects), references, slots)


def _carry_over(topic: Draft, said: Draft, intent: Intent, bundle: Bundle) -> Draft:
    """A whole question borrows whom and when it leaves unsaid, if it leans on the last one or stays in its domain."""
    before, skill = bundle.skills.get(topic.skill or ""), bundle.skills[said.skill or ""]
    leans = intent.continues or intent.corrects or before is None
    # A name that was never settled is dropped with the question that it was in.
    stays = before is not None and not _says_whom(said) and all(s.key is not None for s in topic.subjects)
    same_domain = stays and before is not None and before.domain == skill.domain

    if not _says_whom(said) and (leans or same_domain or (stays and skill.ask_whom)):
        accepted = {bundle.catalog.entities[kind].style for kind in skill.about}
        subjects = tuple(subject for subject in topic.subjects if subject.style in accepted)
        said = replace(said, subjects=subjects, references=topic.references if leans else said.references)
    periods = topic.slots.periods.get("period")
    if periods and (leans or same_domain) and (before is None or before.ahead == skill.ahead or intent.corrects):
        said = replace(said, slots=said.slots.over(Slots({"period": periods})))
    return said


def _says_whom(draft: Draft) -> bool:
    return bool(draft.subjects or set(draft.references) - {"there"})


def _pointed_at(intent: Intent, memory: Memory) -> tuple[tuple[Subject, ...], tuple[Reference, ...]]:
    """The names in the message and whom its pointing words stand for; then the words that found nobody."""
    subjects = [Subject(mention) for mention in intent.mentions]
    references: list[Reference] = list(intent.references)
    if intent.ordinal is not None and (memory.listed or intent.turn_type == "follow_up"):
        listed = memory.listed[intent.ordinal] if -len(memory.listed) <= intent.ordinal < len(memory.listed) else None
        subjects += [listed] if listed else []
        references += [] if listed else ["pronoun"]
    if "me" not in references and "pronoun" in references and intent.ordinal is None:
        subjects += _recent(memory, "person", subjects)
    if "there" in references:
        subjects += _recent(memory, "place", subjects)
    return tuple(subjects), tuple(references)


def _recent(memory: Memory, style: Style, named: list[Subject]) -> list[Subject]:
    subject = memory.recent.get(style)
    return [subject] if subject and not any(other.style == style for other in named) else []


def _stepped(period: Period, steps: int) -> Period:
    start, end = period.start, period.end
    if not (period.whole_days and start.day == end.day == 1):
        length = (period.last_day - period.first_day + timedelta(days=1)) * steps
        return Period(start + length, end + length)
    first, after = start.year * 12 + start.month - 1, end.year * 12 + end.month - 1
    moved = [month + (after - first) * steps for month in (first, after)]
    return Period(*(datetime(month // 12, month % 12 + 1, 1) for month in moved))
