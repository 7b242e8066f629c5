"""An ORDER BY that gives one order on every database, and that an index can serve."""

import itertools
from collections.abc import Iterator

from sqlglot import exp

from youju.pack.catalog import Catalog
from youju.pack.sql.lineage import sources
from youju.pack.sql.parse import COMPARISONS, column
from youju.pack.sql.query import Query


def break_ties(tree: exp.Select, query: Query, catalog: Catalog, role: str) -> None:
    """By the query's own columns, or which of two equal rows comes first would change with the database's plan."""
    if (order := tree.args.get("order")) is None:
        return
    sorted_by = {_sorted_by(term, tree) for term in order.expressions}
    # With a term that it does not need, MySQL would sort every row where an index gave the order.
    if _tells_rows_apart(sorted_by, tree, catalog):
        return
    for place, (output, one) in enumerate(zip(tree.selects, query.columns, strict=True), start=1):
        if one.field.visible_to(role) and not one.field.mask and output.unalias() not in sorted_by:
            order.append("expressions", exp.Ordered(this=exp.Literal.number(place), nulls_first=True))


def sort_as_indexed(tree: exp.Select, catalog: Catalog) -> None:
    """NULL is least in a pack and greatest in PostgreSQL's indexes. Where there can be none, their order will do."""
    for select in tree.find_all(exp.Select):
        if order := select.args.get("order"):
            never_null = {*_never_null(select, catalog)}
            for term in (term for term in order.expressions if _sorted_by(term, select) in never_null):
                term.set("nulls_first", bool(term.args.get("desc")))


def _sorted_by(term: exp.Ordered, select: exp.Select) -> exp.Expr:
    named = {exp.column(output.alias, quoted=True): output.unalias() for output in select.selects}
    return named.get(term.this) or term.this


def _never_null(select: exp.Select, catalog: Catalog) -> Iterator[exp.Expr]:
    """The keys of objects that every row is made from, and the columns that every row has been compared by."""
    if all(join.side in ("", "LEFT") for join in select.args.get("joins") or ()):
        for alias, source in sources(select).items():
            if isinstance(source, exp.Table) and source.parent and not source.parent.args.get("side"):
                yield column(catalog.objects[source.name].key, alias)
    if isinstance(where := select.args.get("where"), exp.Where):
        for condition in where.walk(prune=lambda node: not isinstance(node, exp.Where | exp.And | exp.Paren)):
            if isinstance(condition, COMPARISONS):
                yield from (side for side in condition.iter_expressions() if isinstance(side, exp.Column))


def _tells_rows_apart(values: set[exp.Expr], tree: exp.Select, catalog: Catalog) -> bool:
    """Each object's key is among the values, or is what it is joined by."""

    def is_settled(alias: str, source: exp.Expr) -> bool:
        on = source.parent and source.parent.args.get("on")
        joined_by = on.iter_expressions() if isinstance(on, exp.EQ) else ()
        return isinstance(source, exp.Table) and column(catalog.objects[source.name].key, alias) in {
            *values,
            *joined_by,
        }

    return all(itertools.starmap(is_settled, sources(tree).items()))
