"""Each way that a turn can end: what is said, what is offered, and what is remembered."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any

from youju.actions.wording import ActionView
from youju.business.guard import mask_numbers
from youju.pack.format import Outcome
from youju.period import Period
from youju.telemetry import traces
from youju.turn.admit import Check, usable_skills
from youju.turn.context import Context
from youju.turn.figures.figure import Figures
from youju.turn.follow import follow
from youju.turn.memory import Draft, Memory, Offer, Subject
from youju.turn.message import Evidence
from youju.turn.names import storable
from youju.turn.resolve import Question, Request
from youju.turn.run import Findings
from youju.turn.tools.documents import nearby
from youju.turn.word import chart_of, evidence, word
from youju.understand.intent import Intent, Mention

MOST_SUGGESTED, _FEW = 8, 2
_OF_ACTIONS = {"refuse_others": "refuse_for_others", "refuse_scope": "verdict_not_for_role"}


@dataclass(frozen=True, slots=True)
class Response:
    outcome: Outcome
    text: str
    memory: Memory
    skill: str | None = None
    offers: tuple[Offer, ...] = ()
    evidence: list[Evidence] = field(default_factory=list[Evidence])
    answers: tuple[tuple[Request, Findings], ...] = ()
    """What the text and the evidence were made from."""
    chart: dict[str, Any] | None = None
    action: ActionView | None = None
    lead: str = ""
    """What the text says before how the action stands."""
    reported: tuple[str, ...] = ()
    """The asker's own actions whose state it gives."""
    listed: tuple[str, ...] = ()
    handoff: str | None = None
    notices: tuple[str, ...] = ()
    missed: bool = False
    """The message was not understood."""
    code: str | None = None
    snapshots: tuple[str, ...] | None = None
    """The references that take the place of the conversation's; None leaves that as it is."""


@traces.step("word")
def answer(request: Request, findings: list[Findings], memory: Memory, context: Context) -> Response:
    text = "\n\n".join(word(request, part, context) for part in findings)
    shown = [item for part in findings for item in evidence(request, part, context)]
    # A list stays good for 第二个呢 and 另一个 while the talk is of someone in it.
    in_list = {(one.kind, one.key) for one in memory.listed if one} & {(s.kind, s.key) for s in request.draft.subjects}
    earlier = memory.stretch if memory.topic and memory.topic.skill == request.name else None
    memory = replace(about(request.draft, memory), listed=memory.listed if in_list else ())
    offers: tuple[Offer, ...] = ()
    if len(findings) == 1:
        period: Period | None = findings[0].values.get("period")
        memory = replace(memory, period=period, stretch=(period and earlier and earlier.joined(period)) or period)
        memory = _with_list(request, findings[0], memory, context)
        offers = _reveal_offers(request, findings[0], context)
    if any(tool.search for tool in request.skill.steps.values()) and not any(item.rows for item in shown):
        return _unsupported_by_documents(text, request, memory, context)
    answers, drawn = tuple((request, part) for part in findings), chart_of(request, findings, context)
    return Response("answered", text, memory, request.name, offers, shown, answers, drawn)


def _unsupported_by_documents(text: str, request: Request, memory: Memory, context: Context) -> Response:
    sections, run_on = nearby(request, context), context.bundle.language.run_on
    # They are in the text too, for a channel that has no buttons.
    named = context.bundle.say("nearby_sections", titles=[*sections]) if sections else ""
    response = _offering_a_person(run_on(text, named), memory, context)
    return replace(response, skill=request.name, offers=(*sections.values(), *response.offers))


def _offering_a_person(text: str, memory: Memory, context: Context) -> Response:
    offers = ways_to_a_person(context)
    text = context.bundle.language.run_on(text, *(context.bundle.say("offer_person", title=o.label) for o in offers))
    return Response("unsupported", text, memory, offers=offers)


def ways_to_a_person(context: Context) -> tuple[Offer, ...]:
    """One, or none."""
    skills, anyone = context.bundle.skills, replace(context, agent=None)
    people = usable_skills(anyone, (name for name, skill in skills.items() if skill.capability == "handoff"))
    return tuple(Offer(skills[name].title, Draft(name)) for name in people[:1])


def together(parts: list[Response], put_off: list[str], context: Context) -> Response:
    """Several requests' responses as one. The last is the one that the conversation goes on from."""
    last, later = parts[-1], [context.bundle.say("put_off", titles=put_off)] if put_off else []
    answered = last.outcome in ("refused", "unsupported") and any(part.outcome == "answered" for part in parts)
    return replace(
        last,
        outcome="answered" if answered else last.outcome,
        text="\n\n".join(dict.fromkeys([*(part.text for part in parts[:-1]), *later, last.text])),
        evidence=[item for part in parts for item in part.evidence],
        snapshots=next((part.snapshots for part in reversed(parts) if part.snapshots is not None), None),
        answers=tuple(answer for part in parts for answer in part.answers),
        chart=next((part.chart for part in parts if part.chart), None),
    )


def ask(question: Question, draft: Draft, memory: Memory) -> Response:
    memory = replace(about(draft, memory), waiting=True, asked=question.slot, listed=question.listed)
    # The options are in the text too, for a channel that has no buttons.
    lines = numbered(question.offers) if question.listed or question.numbered else []
    text = "\n".join([mask_numbers(question.text), *lines])
    return Response("clarify", text, memory, draft.skill, question.offers, code=question.code)


def numbered(offers: tuple[Offer, ...]) -> list[str]:
    return [f"{number}. {offer.label}" for number, offer in enumerate(offers, start=1)]


def refuse(request: Request, refusal: Check, memory: Memory, context: Context) -> Response:
    bundle, title = context.bundle, request.skill.title
    label = bundle.catalog.entities[request.strays[0]].label if request.strays else ""
    text = bundle.say(refusal.phrase or "", title=title, label=label)
    settled = tuple(subject for subject in request.draft.subjects if subject.key is not None)
    # 那上个月呢 must be refused too, so the question stays the topic, without what it could not be about.
    kept = request.draft if request.about_others else replace(request.draft, subjects=() if request.strays else settled)
    memory = about(
        replace(kept, skill=None, slots={}) if request.skill.contracts and not request.about_others else kept, memory
    )
    if refusal.phrase == "not_available":
        return Response("unsupported", _with_suggestions(text, context), memory, request.name)
    if request.skill.contracts and (phrase := _OF_ACTIONS.get(refusal.phrase or "")):
        return Response("refused", bundle.say(phrase, title=title), memory, request.name)
    if refusal.name == "entity_type":
        return _with_skills_about(request, Response("refused", text, memory, request.name), context)
    own = Offer(bundle.say("option_myself", title=title), replace(request.draft, subjects=(), references=("me",)))
    return Response("refused", text, memory, request.name, (own,) if refusal.phrase == "refuse_others" else ())


def _with_skills_about(request: Request, refused: Response, context: Context) -> Response:
    """What can be asked about the kind of record that was named, if that is only one or two things."""
    skills = context.bundle.skills
    fitting = (name for name, one in skills.items() if request.strays[0] in one.about and not one.contracts)
    names = usable_skills(replace(context, agent=None), fitting)
    if not 0 < len(names) <= _FEW:
        return refused
    offers = tuple(Offer(skills[name].title, replace(request.draft, skill=name)) for name in names)
    hint = context.bundle.say("can_ask", titles=[offer.label for offer in offers])
    return replace(refused, text=context.bundle.language.run_on(refused.text, hint), offers=offers)


def without_skill(intent: Intent, draft: Draft, memory: Memory, context: Context) -> Response:
    response = _without_skill(intent, draft, memory, context)
    return replace(response, missed=intent.turn_type in ("request", "follow_up", "no"))


def _without_skill(intent: Intent, draft: Draft, memory: Memory, context: Context) -> Response:
    bundle, say = context.bundle, context.bundle.say
    if intent.candidates:
        # A choice between what the asker may use and what they may not is no choice, unless nothing else is left.
        skills = {name: bundle.skills[name] for name in intent.candidates}
        names = [name for name, one in skills.items() if bundle.is_open_to(context.asker.role, one)] or list(skills)
        offers = [
            Offer(skills[name].title, follow(intent, name, intent.candidates[name], memory, bundle)) for name in names
        ]
        question = Question(say("ask_skill", titles=[offer.label for offer in offers]), tuple(offers), slot=None)
        # The options hold its dates. A new question does not inherit them from a message that was not understood.
        return ask(question, replace(offers[0].draft, skill=None, slots={}), memory)
    if intent.turn_type == "follow_up" and draft.subjects:
        sorts = {subject.sort for subject in draft.subjects}
        kinds = {kind for kind, entity in bundle.catalog.entities.items() if entity.sort(kind) in sorts}
        skills = [name for name in suggested_skills(context) if kinds & set(bundle.skills[name].about)]
        offers = [Offer(bundle.skills[name].title, replace(draft, skill=name)) for name in skills[:4]]
        terms = [subject.mention.text for subject in draft.subjects]
        return ask(Question(say("ask_what", terms=terms), tuple(offers), slot=None), draft, memory)
    if intent.turn_type == "follow_up" and memory.waiting and memory.offers and memory.offers[0].draft.skill:
        offers = [
            replace(one, draft=replace(one.draft, slots={**one.draft.slots, **intent.slots})) for one in memory.offers
        ]
        return ask(
            Question(say("ask_skill", titles=[one.label for one in offers]), tuple(offers), slot=None), draft, memory
        )
    topic = bundle.skills.get(memory.topic.skill or "") if memory.topic else None
    acting = bool(topic and topic.contracts) or any(offer.command for offer in memory.offers)
    match intent.turn_type:
        case "choice":
            return Response("clarify", say("ask_again"), memory, offers=memory.offers)
        case "no" if intent.remark:
            return _offering_a_person(say("displeased"), memory, context)
        case "no" if memory.topic:
            waiting = replace(memory, waiting=True, offers=(), listed=())
            return Response("clarify", say("ask_reword"), waiting, memory.topic.skill)
        case "decline":
            return Response("cancelled", say("option_dropped"), Memory(recent=memory.recent))
        case "cancel" if memory.waiting:
            return Response("cancelled", say("option_dropped" if acting else "cancelled"), Memory())
        case "thanks" | "cancel":
            return Response("unsupported", say("thanks"), memory, offers=memory.offers)
        case other:
            opening = say("greeting", title=bundle.manifest.title) if other == "greeting" else say("unsupported")
            # 他 is now whoever this message named, and no longer the one before.
            memory = replace(memory, recent=about(draft, memory).recent) if intent.mentions else memory
            return Response("unsupported", _with_suggestions(opening, context), memory, offers=memory.offers)


def suggested_skills(context: Context) -> list[str]:
    """Those that the pack gives a sample question, in the order of its agents."""
    bundle = context.bundle
    # They are the whole team's, and not only those that the present agent may use.
    usable = [name for name in usable_skills(replace(context, agent=None)) if bundle.skills[name].sample]
    ranked = dict.fromkeys([*(name for agent in bundle.manifest.agents.values() for name in agent.skills), *usable])
    names = [name for name in ranked if name in usable]
    # Whoever may see figures has more use for some of those than for a further question about records.
    figures = [name for name in names if bundle.skills[name].capability == "analytics"][: MOST_SUGGESTED // 2]
    return [*[name for name in names if name not in figures][: MOST_SUGGESTED - len(figures)], *figures]


def _with_suggestions(text: str, context: Context) -> str:
    titles = [context.bundle.skills[name].title for name in suggested_skills(context)]
    return context.bundle.language.run_on(text, context.bundle.say("can_ask", titles=titles) if titles else "")


def about(draft: Draft, memory: Memory) -> Memory:
    """A new topic. A name that was not settled replaces the earlier one too, so that 他 never slips back to it."""
    named = Counter(subject.sort for subject in draft.subjects)
    # 这个 is the thing in hand, and never one from an earlier topic.
    recent = {sort: subject for sort, subject in memory.recent.items() if not subject.mention.kind}
    for subject in draft.subjects:
        recent[subject.sort] = subject
        if named[subject.sort] > 1:
            del recent[subject.sort]
    return Memory(topic=replace(draft, reveal=None), recent=recent)


def _with_list(request: Request, findings: Findings, memory: Memory, context: Context) -> Memory:
    """Remembers the records that an answer listed, for 第二个 and, where there was one, for 他."""
    entities = context.bundle.catalog.entities
    kind = request.skill.lists or context.bundle.catalog.person_among(request.skill.about)
    if kind is None:
        return memory
    lists = [result for result in findings.results.values() if any(kind in row.keys for row in result.rows)]
    keys = [row.keys.get(kind) for result in lists for row in result.rows]
    named = {record.key for record in findings.records if record.kind == kind}
    if named and not (request.skill.lists and set(keys) - named):  # a list of what goes with it is a list all the same
        return memory
    entity, sort = entities[kind], entities[kind].sort(kind)
    unnamed = Mention(entity.style, entity.label, kind=kind if entity.typed else None)
    listed = tuple(None if key is None else Subject(unnamed, kind, storable(key)) for key in keys)
    recent = dict(memory.recent)
    if listed:
        recent.pop(sort, None)
    if len(set(listed)) == 1 and listed[0]:
        recent[sort] = listed[0]
        if entity.plain_words and memory.topic:  # 多少钱 after one thing was offered is about that thing
            memory = replace(memory, topic=replace(memory.topic, subjects=(listed[0],)))
    ranked = _ends(request, lists[0]) if len(lists) == 1 and isinstance(lists[0], Figures) else {}
    return replace(memory, listed=listed or memory.listed, ranked=ranked, recent=recent)


def _ends(request: Request, ranking: Figures) -> dict[str, int]:
    if ranking.order not in ("most", "least"):
        return {}
    most, least = (1, len(ranking.rows))[:: 1 if ranking.order == "most" else -1]
    best, worst = (most, least) if ranking.asked[0].metric.better == "higher" else (least, most)
    orders = (name for tool in request.skill.tools.values() if tool.measure for name in tool.measure.order)
    asked = {"asked": 1} if any(name in request.draft.slots for name in orders) else {}
    return {"most": most, "least": least, "best": best, "worst": worst, **asked}


def _reveal_offers(request: Request, findings: Findings, context: Context) -> tuple[Offer, ...]:
    """Only for one named person: revealing a list would make the audited step a formality."""
    if request.draft.reveal or not any(subject.style == "person" for subject in request.draft.subjects):
        return ()
    return tuple(
        Offer(
            context.bundle.say("reveal", label=column.field.label), replace(request.draft, reveal=(tool, column.name))
        )
        for tool, result in findings.results.items()
        for column in result.columns
        if context.asker.role in column.field.reveal and result.total == 1
    )
