"""A pack's query, checked against the ontology, with the shape of each column that it gives."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from sqlglot import exp
from sqlglot.errors import OptimizeError
from sqlglot.optimizer.normalize_identifiers import normalize_identifiers
from sqlglot.optimizer.pushdown_projections import pushdown_projections
from sqlglot.optimizer.qualify import qualify
from sqlglot.schema import MappingSchema

from youju.pack.catalog import Catalog
from youju.pack.faults import TextError, unknown
from youju.pack.format import Field, Shape
from youju.pack.sql.lineage import computed_type, origin, output_of, source_of
from youju.pack.sql.parse import calls, line_of, parse_select


@dataclass(frozen=True, slots=True)
class Column:
    name: str
    field: Field
    entity: str | None = None
    """The entity whose key this column holds."""

    def shown_to(self, role: str) -> bool:
        return self.field.type != "id" and (self.field.roles is None or role in self.field.roles)


@dataclass(frozen=True, eq=False)
class Query:
    tree: exp.Select
    columns: tuple[Column, ...]
    parameters: Mapping[str, str]
    """The type of each parameter that it binds."""
    shown: Mapping[str, tuple[Column, ...]]
    """For each role that may run it, the columns that the role sees."""
    lacks_data: bool
    """It reads an object that this customer does not have."""
    limit: int


class Analyst:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._schema = MappingSchema({name: dict.fromkeys(fields, "text") for name, fields in catalog.fields.items()})

    def analyse(
        self,
        text: str,
        parameters: Mapping[str, str],
        *,
        about: Collection[str] = (),
        views: Mapping[str, exp.Select] = {},
        shapes: Mapping[str, Shape] = {},
        limit: int = 1,
    ) -> Query:
        """`parameters` gives the type of each name that the query may bind."""
        tree = self._qualify(self.expand(text, views))
        _check_parameters(tree, parameters)
        self._check_narrowing(tree, about)
        # What a view offers and this query does not use is neither read nor needed.
        tree = pushdown_projections(tree)
        names = tree.named_selects
        if len(set(names)) != len(names) or any(name.startswith("_") for name in names):
            raise TextError("give each computed column a name of its own with AS")
        if spare := shapes.keys() - set(names):
            raise unknown("column", min(spare), names)
        columns = tuple(self._column(output, shapes.get(output.alias)) for output in tree.selects)
        objects = {table.name for table in tree.find_all(exp.Table)}
        roles = [role for role in self._roles(tree) if all(self._catalog.rule(name, role) for name in objects)]
        return Query(
            tree=tree,
            columns=columns,
            parameters={mark.name: parameters[mark.name] for mark in tree.find_all(exp.Placeholder)},
            shown={role: tuple(column for column in columns if column.shown_to(role)) for role in roles},
            lacks_data=any(self._catalog.objects[name].absent for name in objects),
            limit=limit,
        )

    def expand(self, text: str, views: Mapping[str, exp.Select]) -> exp.Select:
        """The query with each view and WITH written out in place, so that no name can shadow a real table."""
        return self._inline(normalize_identifiers(parse_select(text)), dict(views))

    def _inline(self, select: exp.Select, views: dict[str, exp.Select]) -> exp.Select:
        for cte in select.ctes:
            views[cte.alias] = self._inline(cte.this, dict(views))
        select.set("with_", None)
        if nested := select.find(exp.With):
            raise TextError("WITH belongs at the top of the query", line_of(nested))
        for table in list(select.find_all(exp.Table)):
            if not table.db and table.name in views:
                table.replace(views[table.name].subquery(table.alias_or_name))
            elif table.db or table.name not in self._catalog.objects:
                name = ".".join(part.name for part in table.parts)
                raise unknown("object", name, [*self._catalog.objects, *views], line_of(table))
        return select

    def _qualify(self, tree: exp.Select) -> exp.Select:
        for call in calls(tree, "about") + calls(tree, "named"):
            call.set("expressions", [exp.Literal.string(call.expressions[0].name)])
        try:
            return qualify(tree, schema=self._schema, identify=True)
        except OptimizeError as error:
            named = re.search(r"(?:Column '|Unknown column: )(?:\"?\w+\"?\.)?\"?(\w+)", str(error))
            if named is None:
                raise TextError(str(error)) from None
            name = named[1]
            line = next((line_of(column) for column in tree.find_all(exp.Column) if column.name == name), 1)
            fields = [field for table in tree.find_all(exp.Table) for field in self._catalog.fields[table.name]]
            if fields.count(name) > 1:
                raise TextError(f"say which object's `{name}` is meant", line) from None
            raise unknown("field", name, fields, line) from None

    def _check_narrowing(self, tree: exp.Select, about: Collection[str]) -> None:
        for call in calls(tree, "named"):
            if (kind := call.expressions[0].name) not in self._catalog.entities:
                raise unknown("entity", kind, self._catalog.entities, line_of(call))
        marks = calls(tree, "about")
        if about and not marks:
            raise TextError("add about(<object>) to a WHERE, or the answer will not be about whom it names")
        for mark in marks:
            alias = mark.expressions[0].name
            source = source_of(mark, alias)
            if not isinstance(source, exp.Table):
                raise TextError(f"about({alias}) needs an object of that name in its FROM", line_of(mark))
            if lacking := [kind for kind in about if kind not in self._catalog.owners[source.name]]:
                raise TextError(f"`{source.name}` has no owner `{lacking[0]}` to be narrowed to", line_of(mark))

    def _column(self, output: exp.Expr, declared: Shape | None) -> Column:
        value = output.unalias()
        field, entity = Field(type=computed_type(value) or "number"), None
        if found := origin(value):
            thing, name = found
            field = self._catalog.fields[thing][name]
            entity = next((kind for kind, route in self._catalog.owners[thing].items() if route == (name,)), None)
            if output.alias != name and not isinstance(value, exp.Column):
                field = field.model_copy(update={"label": ""})
        changes = {key: getattr(declared, key) for key in declared.model_fields_set} if declared else {}
        # Whatever is computed from a guarded field is guarded as that field is.
        for read in self._read_by(value):
            if read.mask:
                changes |= {"mask": read.mask, "reveal": read.reveal if read is field else []}
            if read.roles is not None:
                changes["roles"] = [role for role in read.roles if role in changes.get("roles", read.roles)]
        if changes.get("type") == "money":
            changes = {"unit": self._catalog.manifest.currency, "scale": None} | changes
        field = field.model_copy(update=changes)
        return Column(output.alias, field, entity if entity in self._catalog.entities else None)

    def _read_by(self, value: exp.Expr) -> list[Field]:
        fields: list[Field] = []
        # A sub-query's FROM is followed column by column, since it may list more than is used.
        nodes = value.walk(prune=lambda node: isinstance(node, exp.From | exp.Join))
        for column in (node for node in nodes if isinstance(node, exp.Column)):
            source = source_of(column, column.table)
            if isinstance(source, exp.Table):
                fields.append(self._catalog.fields[source.name][column.name])
            elif source is not None:
                fields += self._read_by(output_of(source, column.name))
        return fields

    def _roles(self, tree: exp.Select) -> frozenset[str]:
        """A hidden field that is merely listed is left out. One that filters or sorts would make the answer wrong."""
        roles = set(self._catalog.manifest.roles)
        for select in tree.find_all(exp.Select):
            clauses = [select.args.get(clause) for clause in ("where", "group", "having", "order")]
            clauses += [join.args.get("on") for join in select.args.get("joins") or []]
            for field in (field for clause in clauses if clause for field in self._read_by(clause)):
                if field.roles is not None:
                    roles &= set(field.roles)
        return frozenset(roles)


def _check_parameters(tree: exp.Select, parameters: Mapping[str, str]) -> None:
    for mark in tree.find_all(exp.Placeholder):
        line = line_of(mark.parent or mark)
        if mark.name not in parameters:
            raise unknown("parameter", mark.name, parameters, line)
        after_in = mark.arg_key == "field"
        as_bound = isinstance(mark.parent, exp.Anonymous) and mark.parent.name.lower() in ("start_of", "end_of")
        match parameters[mark.name]:
            case "period" if not (after_in or as_bound):
                raise TextError(f"use a period as `IN :{mark.name}`, or in start_of() or end_of()", line)
            case "choice" | "range" if not after_in:
                raise TextError(f"this slot stands for several values; write `IN :{mark.name}`", line)
            case kind if (as_bound and kind != "period") or (after_in and kind not in ("period", "choice", "range")):
                raise TextError(f"`:{mark.name}` is a single value", line)
            case _:
                pass
