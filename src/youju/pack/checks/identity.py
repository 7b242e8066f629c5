"""identity.yaml, and the fields that hold canonical ids."""

import re
from contextlib import suppress

from sqlglot import exp

from youju.pack.catalog import Catalog
from youju.pack.faults import Faults, TextError
from youju.pack.format import Access, Content, Field, Identity, Object
from youju.pack.sql.parse import parse

_PHONE = re.compile(r"(?i)phone|mobile|(?<![a-z])(?:tel|cell)(?![a-z])|手机|电话")


def check_identity(content: Content, catalog: Catalog, faults: Faults) -> None:
    for name, identity in content.identity.items():
        if faults.require(("identity",), "object", [name], catalog.objects):
            _check_rules(name, identity, catalog, faults)
    for kind, entity in catalog.entities.items():
        if entity.merged:
            at = ("ontology", "entities", kind, "merged")
            faults.require(at, "object in identity.yaml", entity.objects[:1], content.identity)
    for name, thing in catalog.objects.items():
        for key, field in thing.fields.items():
            at = ("ontology", "objects", name, "fields", key)
            if field.canonical:
                faults.require(at, "object in identity.yaml", [field.canonical], content.identity)
                stored = [one for one, its in catalog.fields[name].items() if not (its.from_ or its.canonical)]
                faults.require(at, "stored field", [field.of or thing.key], stored)
                if field.column or field.from_ or ("type" in field.model_fields_set and field.type != "id"):
                    faults.add(at, "a canonical id has no `column`, `from` or `type`; name its source with `of`")
            elif field.of:
                faults.add(at, "`of` goes with `canonical`")
            if catalog.fields[name][key].canonical and key in _ruling(thing):
                problem = "cannot be a key, an owner, a relation's `by` or part of a row rule"
                faults.add(at, f"the canonical id `{key}` {problem}: a merge must not change who sees a row")


def _check_rules(name: str, identity: Identity, catalog: Catalog, faults: Faults) -> None:
    at, fields = ("identity", name), catalog.fields[name]
    known = [key for key, field in fields.items() if not field.canonical]
    faults.require((*at, "evidence"), f"field of `{name}`", identity.evidence, known)
    faults.require((*at, "keys"), f"field of `{name}`", identity.keys, known)
    if not identity.fields:
        faults.add(at, "give `keys`, `evidence` or both")
    for key, kind in identity.keys.items():
        if kind == "phone" or (key in fields and _is_phone(key, fields[key])):
            advice = f"people share and give up their numbers; write `{key}: phone` under `evidence`"
            faults.add((*at, "keys", key), f"a phone is no reliable key: {advice}")
        elif key in identity.evidence:
            faults.add((*at, "keys", key), f"`{key}` is both a key and evidence; a key is weighed as evidence anyway")
    tenant = catalog.manifest.tenant
    if tenant and tenant not in catalog.owners[name]:
        faults.add(at, f"`{name}` needs the owner `{tenant}`, since records are matched only within a tenant")


def _is_phone(name: str, field: Field) -> bool:
    return field.mask == "phone" or bool(_PHONE.search(f"{name} {field.label} {field.column or ''}"))


def _ruling(thing: Object) -> set[str]:
    """The fields that decide who sees a row, or what else is seen with it."""
    names = {thing.key, *thing.owner.values(), *(relation.by for relation in thing.relations.values())}
    for access in thing.access.values():
        if isinstance(access, Access) and access.where:
            with suppress(TextError):  # which is reported with the rule
                names |= {column.name for column in parse(access.where).find_all(exp.Column)}
    return names
