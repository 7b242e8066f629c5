"""The draft that a reviewer is first shown, with no language model."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from youju.distillation.clusters import Cluster
from youju.distillation.draft import Draft, Kind, Use
from youju.distillation.wording import words_in
from youju.pack.bundle import Bundle
from youju.pack.format import Field
from youju.understand.english.small_words import words_of
from youju.understand.text import normalize

PERIODS = ("date", "datetime", "month")
_EVERY, _MOST_HELD_OUT, _MOST_FIELDS, _OF_A_PICK = 3, 5, 4, 3


def suggested(cluster: Cluster, bundle: Bundle, kind: Kind | None = None, thing: str | None = None) -> Draft:
    """It goes on from the cluster's last draft. `kind` and `thing` are what the reviewer has switched to."""
    last, skill, likely = cluster.draft, _likeliest_skill(cluster, bundle), _likeliest_object(cluster, bundle)
    asked = Counter(question.role for question in cluster.questions if question.role in bundle.manifest.roles)
    # Where a person had to answer, what they said is more likely wanted than a list of records.
    by_people = 2 * dict(cluster.reasons).get("handed_off", 0) > len(cluster.questions)
    fitting: Kind = (
        "examples"
        if skill and _fits(skill, likely, cluster, bundle)
        else "skill"
        if likely and not by_people
        else "answer"
    )
    draft = last or Draft(fitting, skill=skill or "", roles=tuple(role for role, _ in asked.most_common()))
    draft = replace(draft, kind=kind or draft.kind, uses=_uses(cluster, bundle) | draft.uses)
    if draft.kind == "skill" and (objects := listable(bundle)):
        chosen = next(one for one in (thing, draft.object, likely, objects[0]) if one in objects)
        draft = draft if chosen == draft.object else about_object(draft, chosen or "", cluster, bundle)
    return replace(draft, domain=draft.domain or _domain(draft, bundle))


def about_object(draft: Draft, name: str, cluster: Cluster, bundle: Bundle) -> Draft:
    catalog, words, said = bundle.catalog, words_in(bundle.manifest.language), _said(cluster)
    fields, label = shown_fields(bundle, name), catalog.objects[name].label
    open_to_all = [key for key, field in fields.items() if field.roles is None and not field.mask]
    wanted = {*open_to_all[:_MOST_FIELDS], *(key for key, field in fields.items() if _mentions(field.label, said))}
    return replace(
        draft,
        title=draft.title or label,
        object=name,
        fields=tuple(key for key in fields if key in wanted),
        period=next((key for key in open_to_all if fields[key].type in PERIODS), ""),
        say=words.say.replace("…", label),
        empty=words.empty.replace("…", label),
        roles=tuple(role for role in draft.roles if catalog.rule(name, role)),
    )


def listable(bundle: Bundle) -> list[str]:
    return [name for name, thing in bundle.catalog.objects.items() if not thing.absent and shown_fields(bundle, name)]


def shown_fields(bundle: Bundle, name: str) -> dict[str, Field]:
    catalog = bundle.catalog
    fields = catalog.fields[name].items()
    return {key: one for key, one in fields if one.type != "id" and not catalog.lacks([name], [(name, key)])}


def teachable(bundle: Bundle) -> list[str]:
    return [name for name, skill in bundle.skills.items() if skill.enabled and not skill.unattended]


def _uses(cluster: Cluster, bundle: Bundle) -> dict[str, Use]:
    """Every third is held out. One that the pack has as an example can be neither another skill's, nor a case."""
    taught = {example.text for example in bundle.examples}
    fresh = [one.key for one in cluster.wordings if one.text not in taught]
    held_out = fresh[1::_EVERY][:_MOST_HELD_OUT] if len(fresh) >= _EVERY else []
    return {
        one.key: "case" if one.key in held_out else "example" if one.key in fresh else "unused"
        for one in cluster.wordings
    }


def _likeliest_skill(cluster: Cluster, bundle: Bundle) -> str | None:
    """What askers picked counts for more than what the classifier offered them."""
    votes, known = Counter[str](), teachable(bundle)
    for question in cluster.questions:
        if question.skill in known:
            votes[question.skill] += _OF_A_PICK if question.picked else 1
    return next((name for name, _ in votes.most_common(1)), None)


def _fits(skill: str, thing: str | None, cluster: Cluster, bundle: Bundle) -> bool:
    """The classifier offers something for nearly anything, even for questions about an object that it does not read."""
    offered = [question.picked for question in cluster.questions if question.skill == skill]
    reads = thing is None or any(thing in query.objects for query in bundle.queries[skill].all())
    return _OF_A_PICK * sum(offered) >= len(cluster.questions) or (reads and 2 * len(offered) > len(cluster.questions))


def _likeliest_object(cluster: Cluster, bundle: Bundle) -> str | None:
    """The word for an owner, such as a customer or a branch, comes in questions about anything."""
    said, mentions = _said(cluster), Counter[str]()
    for kind, entity in bundle.catalog.entities.items():
        if any(kind in role.scope for role in bundle.manifest.roles.values() if role.scope != "unrestricted"):
            said = [text.replace(normalize(entity.label), " ") for text in said]
    for name in listable(bundle):
        own = (field.label for field in shown_fields(bundle, name).values() if not field.from_)
        mentions[name] = 2 * _mentions(bundle.catalog.objects[name].label, said) + sum(
            _mentions(one, said) for one in own
        )
    return next((name for name, count in mentions.most_common(1) if count), None)


def _domain(draft: Draft, bundle: Bundle) -> str:
    """One that all its roles have, and if possible that of the skills which read the same object."""
    manifest = bundle.manifest
    allowed = (domains for name, role in manifest.roles.items() if name in draft.roles and (domains := role.domains))
    shared = set(manifest.domains).intersection(*allowed)
    reading = Counter(
        bundle.skills[name].domain
        for name, queries in bundle.queries.items()
        if any(draft.object in query.objects for query in queries.all())
    )
    return max(manifest.domains, key=lambda name: (name in shared, reading[name], name == "general"))


def _said(cluster: Cluster) -> list[str]:
    return [one.text for one in cluster.wordings]


def _mentions(label: str, said: Collection[str]) -> bool:
    """Whether a third of the wordings have a word of the label, or in Chinese two of its characters in a row."""
    label = normalize(label)
    pairs = [label[at : at + 2] for at in range(len(label) - 1)]
    pieces = [word for word in words_of(label) if word[3:]] if label.isascii() else pairs
    return _EVERY * sum(any(piece in text for piece in pieces) for text in said) >= len(said)
