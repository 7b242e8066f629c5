"""Documents in a turn: a skill's search, and the questions that the documents turn out to answer."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from functools import partial

from youju.business.directory import Record
from youju.business.guard import Row
from youju.business.organisation import owners_of_entity
from youju.business.reader import Result
from youju.knowledge.audience import Keys, Standpoint
from youju.knowledge.nearby import title_of
from youju.knowledge.revision import Entry
from youju.knowledge.search import Disagreement, Inquiry, Stacks
from youju.knowledge.shelves import count_use
from youju.knowledge.words import asks_something
from youju.pack.facts import Fact
from youju.pack.search import Search
from youju.turn.admit import usable_skills
from youju.turn.context import Context
from youju.turn.follow import follow
from youju.turn.halt import Undecided
from youju.turn.memory import Draft, Memory, Offer
from youju.turn.resolve import MOST_OPTIONS, Question, Request
from youju.understand.intent import Intent
from youju.understand.text import normalize

_MOST_FOR_A_MODEL, _MOST_NEARBY, _LONGEST_TITLE = 2, 2, 30
_MOST_PLACED = 20
"""Of a scope's records, how many are followed up to their owners."""


def search(query: Search, request: Request, context: Context) -> Result:
    draft = request.draft
    named = _named(draft.words, context)
    stacks = context.library.stacks(_tenant(named, context))
    found = _inquiry(stacks, request.name, query, draft.words, context, named).answer()
    if isinstance(found, Disagreement):
        label, values = stacks.labels[found.facet], found.values[:MOST_OPTIONS]
        offers = [Offer(value, replace(draft, words=(*draft.words, f"{label} {value}"))) for value in values]
        text = context.bundle.say("ask_facet", label=label, values=values, more=values != found.values)
        raise Undecided(Question(text, tuple(offers), found.facet))
    quoted = [hit.entry for hit in found[: query.limit]]
    for revision in dict.fromkeys(entry.revision.id for entry in quoted):
        count_use(context.work.ledger, revision)
    return Result(query.columns, [_row(entry, query, context) for entry in quoted], len(found))


def nearby(request: Request, context: Context) -> dict[str, Offer]:
    """For a question that no passage surely answers: the sections that may, by title. Each can be asked for."""
    words = request.draft.words
    named = _named(words, context)
    stacks = context.library.stacks(_tenant(named, context))
    titles = (
        title
        for query in _searches_of(request.name, context)
        for entry in _inquiry(stacks, request.name, query, words, context, named).nearest()[:_MOST_NEARBY]
        if 0 < len(title := title_of(entry)) <= _LONGEST_TITLE
        and _inquiry(stacks, request.name, query, [*words, title], context, named).answer()
    )
    return {
        title: Offer(context.bundle.say("option_section", title=title), replace(request.draft, words=(*words, title)))
        for title in titles
    }


def background(text: str, context: Context) -> list[Row]:
    """For a language model: the passages that bear on a message, whether or not they answer it."""
    if not (usable := usable_skills(context, context.bundle.searches)):
        return []
    named = _named([text], context)
    stacks = context.library.stacks(_tenant(named, context), patient=False)
    found = {
        hit.entry.passage.text: (hit, query)
        for skill, query in _all(context)
        if skill in usable
        for hit in _inquiry(stacks, skill, query, [text], context, named).bearing()
    }
    best = sorted(found.values(), key=lambda pair: (pair[0].closeness, pair[0].support), reverse=True)
    return [_row(hit.entry, query, context) for hit, query in best[:_MOST_FOR_A_MODEL]]


def turned_to_documents(intent: Intent, draft: Draft, memory: Memory, context: Context) -> Draft:
    """The draft, unless the message goes on with a question to the documents, or they plainly answer it."""
    bundle, topic = context.bundle, memory.topic
    if topic and intent.words and (words := _going_on(intent, topic, memory, context)):
        return Draft(topic.skill, slots=topic.slots if memory.waiting else {}, words=(*topic.words, words))
    if not (bundle.searches and intent.words):
        return draft
    if intent.turn_type != "request" or (draft.skill in bundle.searches and len(bundle.searches) == 1):
        return draft
    others = [bundle.skills[name] for name in (draft.skill, *intent.candidates) if name and name not in bundle.searches]
    # What is asked of the business's own records, or of a person, is never answered with a general rule.
    if others and (intent.references or intent.period or others[0].capability == "handoff" or others[0].tasks):
        return draft
    if not others and len(intent.candidates) == 1:  # "Did you mean the documents?" would only put the search off
        ((only, slots),) = intent.candidates.items()
        return follow(intent, only, slots, memory, bundle) if usable_skills(context, [only]) else draft
    named = _named([intent.words], context)
    if others and any(bundle.catalog.entities[record.kind].style == "person" for record in named):
        return draft
    listed = bool(others) and bundle.searches.keys().isdisjoint(intent.candidates)
    stacks = context.library.stacks(_tenant(named, context), patient=not listed)
    if listed:  # the pack's examples already say which questions its own documents are for
        stacks = replace(stacks, editions=stacks.editions[1:])
    if not any(edition.revisions for edition in stacks.editions):
        return draft
    inquiries = [(name, _inquiry(stacks, name, one, [intent.words], context, named)) for name, one in _all(context)]
    # A classifier that leans to the documents, and a passage that answers, are together enough.
    likeliest = draft.skill or next(iter(intent.candidates), None)
    if likeliest and any(name == likeliest and inquiry.answer() for name, inquiry in inquiries):
        return draft if draft.skill else follow(intent, likeliest, intent.candidates[likeliest], memory, bundle)
    plain = (
        name for name, one in inquiries if one.is_plainly_answered(listed=listed) and usable_skills(context, [name])
    )
    return next((Draft(name, words=(intent.words,)) for name in plain), draft)


def _going_on(intent: Intent, topic: Draft, memory: Memory, context: Context) -> str | None:
    """The words to add to the question, if that is what the message is: 那二楼呢, or which product is meant."""
    skill = topic.skill or ""
    query = next(iter(_searches_of(skill, context)), None) if skill else None
    if query is None or intent.turn_type not in ("request", "follow_up"):
        return None
    stacks = context.library.stacks(_tenant(_named(topic.words, context), context))
    words = f"{stacks.labels.get(memory.asked or '', '')} {intent.words}".strip()
    said = _inquiry(stacks, skill, query, [words], context, _named([words], context)).narrowing
    if said.facets and not asks_something(said.rests[0]):
        return words
    leans = intent.turn_type == "follow_up" or (intent.continues and intent.skill in (None, skill))
    return intent.words if leans else None


def _searches_of(skill: str, context: Context) -> list[Search]:
    return [one for one in context.bundle.queries[skill].tools.values() if isinstance(one, Search)]


def _all(context: Context) -> list[tuple[str, Search]]:
    return [(skill, query) for skill, queries in context.bundle.searches.items() for query in queries]


def _inquiry(
    stacks: Stacks, skill: str, query: Search, words: Sequence[str], context: Context, named: Sequence[Record]
) -> Inquiry:
    asker, bundle = context.asker, context.bundle
    agent = bundle.serving(skill, asker.role, context.agent)
    allowed = bundle.manifest.agents[agent].knowledge if agent else None
    # No collection has the empty name, and no collections at all would mean every one.
    collections = query.collections or frozenset(() if allowed is None else ["", *allowed])
    home, kinds = partial(_home, context), frozenset(record.kind for record in named)
    standpoint = Standpoint(asker.role, context.reader.now.date(), agent, collections, asker.scope_as_text, home, kinds)
    if (key := (agent, collections, *words, *stacks.editions)) not in context.inquiries:
        aside = [normalize(name) for record in named for name in record.names]
        context.inquiries[key] = Inquiry(stacks, standpoint, words, aside)
    return context.inquiries[key]


def _named(words: Sequence[str], context: Context) -> list[Record]:
    """The records in the asker's scope with a whole name, or short name, in the question."""
    text = normalize(" ".join(words))
    found = (one for kind in context.bundle.catalog.entities for one in context.directory.occurring_in(kind, text))
    return [record for record in found if any(normalize(name) in text for name in record.names)]


def _tenant(named: Sequence[Record], context: Context) -> str | None:
    """Someone who is over all tenants gets the documents of the one whose record they name, and else of none."""
    if context.asker.scope:
        return context.asker.tenant
    tenant = context.bundle.manifest.tenant or ""
    tenants = {str(key) for one in named if (key := _owners(one.kind, one.key, context).get(tenant)) is not None}
    return tenants.pop() if len(tenants) == 1 else None


def _home(context: Context) -> Keys:
    asker, entities = context.asker, context.bundle.catalog.entities
    home = {owner: set(keys) for owner, keys in asker.scope_as_text.items()}
    for kind, keys in asker.scope.items():
        for key in keys[:_MOST_PLACED] if kind in entities else ():
            for owner, held in _owners(kind, key, context).items():
                home.setdefault(owner, set()).add(str(held))
    return {owner: frozenset(keys) for owner, keys in home.items()}


def _owners(kind: str, key: object, context: Context) -> dict[str, object]:
    return owners_of_entity(context.bundle.catalog, kind, key, context.work.session)


def _row(entry: Entry, query: Search, context: Context) -> Row:
    revision, passage, labels = entry.revision, entry.passage, context.bundle.manifest.facets
    products = [f"{labels.get(name, name)} {'/'.join(values)}" for name, values in revision.about.facets.items()]
    values = {
        "document": revision.title,
        "revision": revision.number,
        "applies_to": "、".join([*products, *(link.name for link in revision.links[:MOST_OPTIONS])]),
        "section": " › ".join(passage.headings[1:][-2:]),
        "page": passage.page,
        "sheet": passage.sheet,
        "row": passage.row,
        "question": passage.question,
        "text": passage.text,
        "file": revision.file,
        "original": revision.id,
    }
    return Row({one.name: Fact(_shown(values[one.name]), one.field) for one in query.columns}, {}, None)


def _shown(value: str | int | None) -> Decimal | str | None:
    """A text is on one line, so that no part of a document can pass for a line of the pack's wording."""
    return Decimal(value) if isinstance(value, int) else " ".join((value or "").split()) or None
