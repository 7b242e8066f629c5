"""Objects, their owners and row rules, and entities."""

from sqlglot import exp
from sqlglot.errors import SqlglotError

from youju.pack.catalog import Catalog
from youju.pack.faults import Faults
from youju.pack.format import Access, Entity, Object, Ontology
from youju.pack.sql.parse import parse, parse_reading
from youju.pack.sql.scope import pointing_field


def sound_objects(ontology: Ontology, faults: Faults) -> Ontology:
    """The ontology without the objects whose links lead nowhere, which nothing else could be checked against."""
    objects = dict(ontology.objects)
    while unsound := [name for name, thing in objects.items() if not _links_hold(name, thing, objects, faults)]:
        faults.broken.update(unsound)
        objects = {name: thing for name, thing in objects.items() if name not in unsound}
    return ontology.model_copy(update={"objects": objects})


def _links_hold(name: str, thing: Object, objects: dict[str, Object], faults: Faults) -> bool:
    at = ("ontology", "objects", name)
    held = [faults.require((*at, "relations", key), "object", [to.to], objects) for key, to in thing.relations.items()]
    if not all(held):
        return False
    for key, field in thing.fields.items():
        if field.from_:
            relation, borrowed = field.from_.split(".")
            held.append(faults.require((*at, "fields", key), "relation", [relation], thing.relations))
            if held[-1]:
                stored = [key for key, other in objects[thing.relations[relation].to].fields.items() if not other.from_]
                held.append(faults.require((*at, "fields", key), "stored field", [borrowed], stored))
    if thing.owned_through:
        held.append(faults.require((*at, "owned_through"), "relation", [thing.owned_through], thing.relations))

    chain, link = [name], thing
    while link and (relation := link.relations.get(link.owned_through or "")):
        if relation.to in chain:
            faults.add((*at, "owned_through"), f"ownership runs in a circle: {' → '.join([*chain, relation.to])}")
            return False
        chain.append(relation.to)
        link = objects.get(relation.to)
    return all(held)


def check_objects(catalog: Catalog, faults: Faults) -> None:
    manifest = catalog.manifest
    for name, thing in catalog.objects.items():
        at = ("ontology", "objects", name)
        _check_mapping(name, thing, faults)
        for key, field in catalog.fields[name].items():
            faults.require((*at, "fields", key), "role", [*field.reveal, *(field.roles or [])], manifest.roles)
            if field.type != "id" and not field.label:
                faults.add((*at, "fields", key), f"`{key}` needs a label")
        if faults.require((*at, "seen_through"), "object", thing.seen_through, catalog.objects):
            for other in thing.seen_through:
                if pointing_field(catalog, other, name) is None:
                    faults.add((*at, "seen_through"), f"`{other}` has no owner whose id is the key of `{name}`")
        faults.require((*at, "access"), "role", thing.access, manifest.roles)
        for role, access in thing.access.items():
            if isinstance(access, Access) and role in manifest.roles:
                _check_access(catalog, name, role, access, faults)


def _check_mapping(name: str, thing: Object, faults: Faults) -> None:
    at = ("ontology", "objects", name)
    if (thing.table is None) == (thing.select is None):
        if not {"table", "select"} & faults.broken:
            faults.add(at, f"`{name}` needs either `table` or `select`; an overlay removes the other with null")
    elif thing.select:
        with faults.at(*at, "select"):
            if parse_reading(thing.select).find(exp.Placeholder):
                faults.add((*at, "select"), "an object's SELECT takes no parameters")
    else:
        try:
            exp.to_table(thing.table or "")
        except SqlglotError:
            faults.add((*at, "table"), f"`{thing.table}` is no table name")
    for key, field in thing.fields.items():
        if field.column:
            with faults.at(*at, "fields", key, "column"):
                if parse(field.column).find(exp.Placeholder):
                    faults.add((*at, "fields", key, "column"), "a `column` takes no parameters")


def _check_access(catalog: Catalog, name: str, role: str, access: Access, faults: Faults) -> None:
    at = ("ontology", "objects", name, "access", role)
    owners, tenant, scope = catalog.owners[name], catalog.manifest.tenant, catalog.manifest.roles[role].scope
    faults.require(at, f"owner of `{name}`", access.scope, owners)
    faults.require(at, f"owner in the scope of `{role}`", access.scope, [] if scope == "unrestricted" else scope)
    shared = catalog.objects[name].shared and tenant not in owners
    if tenant and tenant not in access.scope and scope != "unrestricted" and not shared:
        advice = f"add `{tenant}` to its scope, or mark an object that no tenant owns as `shared`"
        faults.add(at, f"this rule would show one tenant's rows to another; {advice}")
    if access.where:
        with faults.at(*at, "where"):
            condition = parse(access.where)
            if condition.find(exp.Placeholder, exp.Select):
                faults.add((*at, "where"), "a row rule's `where` has no parameters and no sub-query")
            fields = [column.name for column in condition.find_all(exp.Column)]
            faults.require((*at, "where"), "field", fields, catalog.fields[name])


def entity_is_sound(catalog: Catalog, kind: str, entity: Entity, faults: Faults) -> bool:
    at = ("ontology", "entities", kind)
    if not faults.require((*at, "objects"), "object", entity.objects, catalog.objects):
        return False
    sound = faults.require(at, "field", [*entity.names, *entity.numbers], catalog.fields[entity.objects[0]])
    for name in entity.objects:
        thing = catalog.objects[name]
        sound &= faults.require((*at, "names"), f"field of `{name}`", entity.names[:1], catalog.fields[name])
        if thing.owner.get(kind) != thing.key:
            faults.add((*at, "objects"), f"`{name}` must name its key as the owner `{kind}`: `{kind}: {thing.key}`")
            sound = False
    return sound
