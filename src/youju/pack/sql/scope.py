"""An object as one role sees it: a sub-select that carries the row rule and only the visible fields."""

from collections.abc import Iterable

from sqlglot import exp

from youju.pack.catalog import Catalog, Route, Rule
from youju.pack.sql.dialects import bound, one_of, spelt
from youju.pack.sql.parse import parse, parse_reading


def owner_column(owner: str) -> str:
    """A pack's names cannot start with an underscore, so its SQL can neither read nor forge this column."""
    return f"_{owner}"


def scoped(catalog: Catalog, name: str, role: str, fields: Iterable[str], owners: Iterable[str]) -> exp.Select:
    """The rows of `name` that `role` sees, with these fields and a column for each of these owners."""
    rule = catalog.rule(name, role)
    if rule is None:
        raise PermissionError(f"`{name}` is denied to `{role}`")
    rows = Rows(catalog, name, "t")
    conditions = row_rule(rows, rule)
    held_by = {owner: rows.owner(owner) for owner in owners}

    if shared := catalog.shared_owners(name, role):
        own = exp.and_(*(conditions.pop(owner) for owner in shared))
        for owner in shared:
            # Where the row is not the asker's own, its owner is that of a visible row which points to it.
            seen_as = exp.Coalesce(
                this=exp.case().when(own, rows.owner(owner)), expressions=_pointers(rows, role, owner)
            )
            held_by[owner] = seen_as
        conditions[shared[0]] = held_by[shared[0]].copy().is_(exp.null()).not_()

    outputs = [rows.visible(field, role).as_(field, quoted=True) for field in sorted(fields)]
    outputs += [value.as_(owner_column(owner), quoted=True) for owner, value in sorted(held_by.items())]
    return rows.select(*outputs or [exp.Literal.number(1).as_("_row")]).where(*conditions.values())


def row_rule(rows: "Rows", rule: Rule) -> dict[str, exp.Expr]:
    """The conditions that a visible row meets, by owner."""
    conditions: dict[str, exp.Expr] = {}
    for owner in rule.owners:
        if owner in rows.catalog.manifest.account.sets:
            conditions[owner] = one_of(rows.owner(owner), f"scope.{owner}")
        else:
            conditions[owner] = rows.owner(owner).eq(bound(f"scope.{owner}", "only"))
        if owner == rows.catalog.manifest.tenant:
            conditions[owner] = spelt("broad", conditions[owner])
    if rule.where:
        conditions[""] = exp.paren(parse(rule.where))
        for field in list(conditions[""].find_all(exp.Column)):
            field.replace(rows.field(field.name))
    return conditions


class Rows:
    """An object's table, joined to those of its relations as their fields come to be needed."""

    def __init__(self, catalog: Catalog, name: str, alias: str) -> None:
        self.catalog, self.name, self._alias = catalog, name, alias
        self._joins: dict[Route, exp.Join] = {}

    def field(self, name: str) -> exp.Expr:
        return self._follow(self.catalog.route(self.name, name))

    def visible(self, name: str, role: str) -> exp.Expr:
        roles = self.catalog.fields[self.name][name].roles
        # NULLIF keeps the column's type, which a bare NULL loses on PostgreSQL.
        hidden = roles is not None and role not in roles
        return exp.Nullif(this=self.field(name), expression=self.field(name)) if hidden else self.field(name)

    def owner(self, owner: str) -> exp.Expr:
        return self._follow(self.catalog.owners[self.name][owner])

    def select(self, *outputs: exp.Expr) -> exp.Select:
        select = exp.select(*outputs).from_(self._table(self.name, self._alias))
        select.set("joins", list(self._joins.values()))
        return select

    def _follow(self, route: Route) -> exp.Expr:
        name, alias, owning = self.name, self._alias, True
        for depth, step in enumerate(route[:-1], start=1):
            thing = self.catalog.objects[name]
            relation, joined = thing.relations[step], f"{alias}_{step}"
            owning = owning and step == thing.owned_through
            if route[:depth] not in self._joins:
                key = self._stored(relation.to, joined, self.catalog.objects[relation.to].key)
                self._joins[route[:depth]] = exp.Join(
                    this=self._table(relation.to, joined),
                    on=key.eq(self._stored(name, alias, relation.by)),
                    side=None if owning else "LEFT",
                )
            name, alias = relation.to, joined
        return self._stored(name, alias, route[-1])

    def _stored(self, name: str, alias: str, field: str) -> exp.Expr:
        text = self.catalog.fields[name][field].column
        value = parse(text) if text else exp.column(field)
        for part in value.find_all(exp.Column):
            if not part.table and part.find_ancestor(exp.Select) is None:
                part.set("table", exp.to_identifier(alias))
        return value if isinstance(value, exp.Column) else exp.paren(value)

    def _table(self, name: str, alias: str) -> exp.Expr:
        thing = self.catalog.objects[name]
        return (
            parse_reading(thing.select).subquery(alias) if thing.select else exp.to_table(thing.table or "").as_(alias)
        )


def _pointers(target: Rows, role: str, owner: str) -> list[exp.Expr]:
    catalog = target.catalog
    thing = catalog.objects[target.name]
    found: list[exp.Expr] = []
    for name in thing.seen_through:
        rule = catalog.rule(name, role)
        if rule is None or owner not in rule.owners or catalog.objects[name].absent:
            continue
        rows = Rows(catalog, name, "p")
        link = rows.field(pointing_field(catalog, name, target.name) or "").eq(target.field(thing.key))
        # Inside a CASE the rule offers no index, so the database starts from the link, which is far narrower.
        visible = exp.case().when(exp.and_(*row_rule(rows, rule).values()), "1").eq(1)
        found.append(rows.select(rows.owner(owner)).where(link, visible).limit(1).subquery())
    return found or [exp.null()]


def pointing_field(catalog: Catalog, name: str, target: str) -> str | None:
    """The field of `name` that holds the key of a `target`, found by the owner that both name."""
    thing = catalog.objects[target]
    itself = next((owner for owner, field in thing.owner.items() if field == thing.key), "")
    return catalog.objects[name].owner.get(itself)
