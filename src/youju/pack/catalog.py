"""What follows from the ontology and the roles: each object's fields, its owners and its row rules."""

from dataclasses import dataclass

from youju.pack.format import Access, Field, Manifest, Object, Ontology

Route = tuple[str, ...]
"""The relations to follow from an object, then a field of the last."""

_ID = Field(type="id")


@dataclass(frozen=True, slots=True)
class Rule:
    """Which rows of one object one role sees."""

    owners: tuple[str, ...]
    where: str | None = None


class Catalog:
    def __init__(self, manifest: Manifest, ontology: Ontology) -> None:
        self.manifest = manifest
        self.objects = ontology.objects
        self.entities = ontology.entities
        self.fields = {name: self._fields(thing) for name, thing in self.objects.items()}
        self.owners = {name: self._owners(thing) for name, thing in self.objects.items()}

    def rule(self, name: str, role: str) -> Rule | None:
        """None when the object is denied, which it is unless it can be tied to the role's whole scope."""
        access = self.objects[name].access.get(role)
        if access == "denied":
            return None
        if isinstance(access, Access):
            return Rule(tuple(access.scope), access.where)
        scope = self.manifest.roles[role].scope
        if scope == "unrestricted":
            return Rule(())
        return Rule(tuple(scope)) if set(scope) <= self.owners[name].keys() else None

    def shared_owners(self, name: str, role: str) -> list[str]:
        """The owners that `seen_through` relaxes for this role: never the tenant, nor the row itself."""
        thing, rule = self.objects[name], self.rule(name, role)
        if rule is None or not thing.seen_through or role in thing.access:
            return []
        return [owner for owner in rule.owners if owner != self.manifest.tenant and thing.owner.get(owner) != thing.key]

    def route(self, name: str, field: str) -> Route:
        source = self.fields[name][field].from_
        return tuple(source.split(".")) if source else (field,)

    def _fields(self, thing: Object) -> dict[str, Field]:
        """The declared fields, and as ids those that only the key, an owner or a relation names."""
        ids = (thing.key, *thing.owner.values(), *(relation.by for relation in thing.relations.values()))
        return dict.fromkeys(ids, _ID) | {name: self._complete(thing, field) for name, field in thing.fields.items()}

    def _complete(self, thing: Object, field: Field) -> Field:
        if field.from_ is None:
            in_currency = field.type == "money" and not field.unit
            return field.model_copy(update={"unit": self.manifest.currency}) if in_currency else field
        relation, name = field.from_.split(".")
        other = self.objects[thing.relations[relation].to]
        original = self._complete(other, other.fields[name])
        return original.model_copy(update={key: getattr(field, key) for key in field.model_fields_set})

    def _owners(self, thing: Object) -> dict[str, Route]:
        own: dict[str, Route] = {owner: (field,) for owner, field in thing.owner.items()}
        if (relation := thing.owned_through) is None:
            return own
        inherited = self._owners(self.objects[thing.relations[relation].to])
        return {owner: (relation, *route) for owner, route in inherited.items()} | own
