"""What a change may not do. This is held each time that it is loaded, since the files under it may have changed."""

import json
import re
from collections.abc import Iterator
from typing import Any

from youju.pack.faults import Faults
from youju.pack.source import Source
from youju.releases.texts import Texts
from youju.releases.trees import Keys, Tree, differences, is_under, mapping_at, matching, value_at
from youju.releases.wording import unfit_texts

_OF_THE_FILES = (
    "pack.name|extends|language|timezone|currency|tenant|account|eval",
    "pack.roles.*.scope",
    "backend.secrets|defaults",
)
_OF_A_FIELD = "label|unit|scale|values|mask|reveal|roles"
_FOR_A_TENANT = (
    "skills|cases|phrases|metric_versions.*",
    "metrics.metrics|dimensions|diagnoses|thresholds|overrides",
    "terms.glossary|synonyms|common|aliases",
    "pack.title|domains|settings|codes|models",
    "pack.agents.+.label|duties|tone|skills",
    "ontology.objects.+.label",
    "ontology.objects.+.fields.+.label|mask|reveal|roles",
    # An account of no tenant runs a tenant's contract in its own scope, so no query of a contract's is here.
    "actions.+.title|words|version|roles|gate|confirm_within|say",
    "people.follow_up|reviews|stand_ins",
    "people.handoff.to|within|escalate|after_misses",
)
_NOT_FOR_A_TENANT = {
    "actions.*.gate.*.tool|with": "it would call the backend with the app's credentials",
    "skills.*.tools|checks|otherwise.*.call": "it would call the backend with the app's credentials",
    **dict.fromkeys(
        (
            *("skills.*.rules|leads_to", "skills.*.slots.*.stock|pattern", "skills.*.inputs.*.variants"),
            "phrases." + "|".join(f"channel_words_{one}" for one in ("bind", "unbind", "person", "leave", "console")),
        ),
        "a slow regular expression would hold up every tenant",
    ),
}
_OF_A_CALLING_SKILL = "skills.*.title|sample|guidance|enabled|roles"
_SQL = {
    "skills.*": ("tools|checks|otherwise.*.sql", "views.*", "slots.*.latest", "inputs.*.find"),
    "metrics.metrics.*": ("formula|window|exclusions|having",),
}
Findings = Iterator[tuple[Keys, str]]


def lay_within_limits(texts: Texts, source: Source, *, for_a_tenant: bool) -> None:
    before = source.tree
    texts.lay_over(source)
    faults = Faults(source.places)
    for keys, problem in (*_in_the_files(before, source.tree), *_in_its_texts(before, source.tree)):
        faults.add(keys, f"`{'.'.join(keys)}` {problem}")
    for keys, why in _beyond_a_tenant(texts, before, source.tree) if for_a_tenant else ():
        faults.add(keys, f"a tenant's change cannot set `{'.'.join(keys)}`{why and ': '}{why}")
    source.faults += faults.found
    source.fenced.update(_with_new_sql(before, source.tree) if for_a_tenant else ())


def names_in(value: Any) -> set[str]:
    """Every word that could be a name, wherever it stands."""
    return set(re.findall("[a-z][a-z0-9_]*", json.dumps(value, ensure_ascii=False).replace("\\n", " ")))


def _in_the_files(before: Tree, after: Tree) -> Findings:
    """Who is asking, whose each row is, and where the credentials go."""
    fixed = [keys for pattern in _OF_THE_FILES for keys in matching(before, pattern) | matching(after, pattern)]
    objects = mapping_at(before, "ontology", "objects")
    for name, tool in mapping_at(before, "backend", "tools").items():
        keys = ("backend", "tools", name)
        fixed += [keys] if value_at(tool, "access") == "read" else [(*keys, "access"), (*keys, "server")]
    changed = [keys for keys in fixed if value_at(before, *keys) != value_at(after, *keys)]

    for name, thing in objects.items():
        at = ("ontology", "objects", name)
        for keys, old, new in differences(thing, value_at(after, *at), at):
            added = old is None and len(keys) == 5 and keys[3] in ("fields", "relations")
            new_field = added and keys[3] == "fields"
            is_free = keys[3:] == ("label",) or is_under(keys[3:], f"fields.*.{_OF_A_FIELD}")
            if not (added or is_free) or (new_field and keys[4] in _ids(thing)):
                changed.append(keys)
            elif new_field and not mapping_at(new).keys() & {"column", "from", "canonical"}:
                # Or else a rule for a field that the files have since dropped would bring that field back.
                yield keys, "is not in the pack; a new field must give its `column`"
    yield from ((keys, "can be changed only in the pack's files") for keys in changed)


def _in_its_texts(before: Tree, after: Tree) -> Findings:
    for keys, _, value in differences(before, after):
        yield from unfit_texts(value, keys) if keys[0] != "cases" else ()


def _ids(thing: Any) -> list[Any]:
    relations = (value_at(one, "by") for one in mapping_at(thing, "relations").values())
    return [value_at(thing, "key") or "id", *mapping_at(thing, "owner").values(), *relations]


def _beyond_a_tenant(texts: Texts, before: Tree, after: Tree) -> Findings:
    calling = {keys[1] for keys in matching(before, "skills.*.tools|checks|otherwise.*.call")}
    # A setting is sent under `with`, or as the input that has its name.
    reads = [tool for tool in mapping_at(before, "backend", "tools").values() if value_at(tool, "access") == "read"]
    sent = names_in([*matching(before, "skills.*.tools|checks|otherwise.*.with.*").values()])
    for name in sent | names_in([value_at(tool, "inputs") for tool in reads]):
        if value_at(before, "pack", "settings", name) != value_at(after, "pack", "settings", name):
            yield ("pack", "settings", name), "it would be sent to the backend with the app's credentials"
    for keys in texts.touched:
        if not any(is_under(keys, pattern, before) for pattern in _FOR_A_TENANT):
            yield keys, ""
        elif keys[0] == "skills" and keys[1] in calling and not is_under(keys, _OF_A_CALLING_SKILL):
            yield keys, "the skill calls the backend with the app's credentials"
    for pattern, why in _NOT_FOR_A_TENANT.items():
        yield from ((keys, why) for keys in _set_anew(before, after, pattern))


def _with_new_sql(before: Tree, after: Tree) -> Iterator[Keys]:
    for owner, places in _SQL.items():
        changed = (keys for place in places for keys in _set_anew(before, after, f"{owner}.{place}"))
        yield from (keys[: owner.count(".") + 1] for keys in changed)


def _set_anew(before: Tree, after: Tree, pattern: str) -> list[Keys]:
    return [keys for keys, value in matching(after, pattern).items() if value != value_at(before, *keys)]
