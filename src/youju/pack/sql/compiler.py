"""A checked query, compiled for one role, one database and the slots that a request has."""

import itertools
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from sqlglot import exp

from youju.pack.catalog import Catalog
from youju.pack.sql.dialects import Dialect, Statement, bound, one_of, one_of_pairs, render, spelt
from youju.pack.sql.lineage import aggregates, computed_type, condition_around, origin, select_in, source_of, sources
from youju.pack.sql.ordering import break_ties, sort_as_indexed
from youju.pack.sql.parse import COMPARISONS, calls, column
from youju.pack.sql.query import Query
from youju.pack.sql.scope import behind_a_fence, owner_column, scoped

Witness = tuple[tuple[str, int], ...]
"""For one object that a row was made from: each owner, and the place in the row of the hidden column that names it."""

READ_AHEAD = 2000
"""A list that is cut is read this far all the same. Counting it in SQL would do all of the query's work again."""

_Owners = list[list[tuple[str, exp.Expr]]]


@dataclass(frozen=True, slots=True)
class Compiled:
    rows: Statement
    most_read: int
    """`rows` gives one more if there are more, and then only `count` tells how many."""
    count: Statement
    witnesses: tuple[Witness, ...]
    count_witnesses: tuple[Witness, ...]
    grants: frozenset[str]
    tallied: bool
    """The last column counts the rows behind a total. A total of none is no row."""


def compile_query(
    query: Query, catalog: Catalog, role: str, dialect: Dialect, given: Collection[str], *, fenced: bool = False
) -> Compiled:
    """`given` names the parameters that have a value, and each entity asked about as `about.<entity>`."""
    tree = query.tree.copy()
    _drop_absent(tree, given)
    _spell_slots(tree, catalog, query.parameters)
    for mark in calls(tree, "about"):
        kinds = sorted(name.removeprefix("about.") for name in given if name.startswith("about."))
        matches = [_named(column(owner_column(kind), mark.expressions[0].name), kind, catalog) for kind in kinds]
        mark.replace(exp.paren(exp.and_(*matches)) if matches else exp.true())
    for call in calls(tree, "named"):
        call.replace(exp.Boolean(this=f"about.{call.expressions[0].name}" in given))

    _fold_constants(tree)
    _group_distinct(tree)
    tallied = aggregates(tree) and not tree.args.get("group")
    if not (dialect == "mysql" and tree.args.get("limit")):  # it would sort every row to find the first few
        break_ties(tree, query, catalog, role)
    if dialect == "postgres":
        sort_as_indexed(tree, catalog)
    hidden = _carry_owners(tree, catalog, role)
    witnesses = tuple(tuple((owner, tree.named_selects.index(name)) for owner, name in group) for group in hidden)
    if tallied:
        tree.select(exp.Count(this=exp.Star()).as_("_rows"), copy=False)
    _replace_objects(tree, catalog, role, fenced)

    own_limit = tree.args.get("limit")
    tree.set("limit", None)
    most = int(own_limit.expression.name) if own_limit else None
    statement = render(tree, dialect)
    listed = statement.sql + (f" LIMIT {most}" if most is not None else "")
    most_read = max(query.limit, READ_AHEAD)
    rows = replace(
        statement, sql=f"{statement.sql} LIMIT {most_read + 1 if most is None else min(most, most_read + 1)}"
    )
    # A cut list's total is guarded as any total is: by the least and the greatest owner behind it.
    extremes = _extremes([[(owner, column(name)) for owner, name in group] for group in hidden])
    counting = exp.select("COUNT(*)", *(value for group in extremes for _, value in group))
    places = itertools.count(1)
    counted = tuple(tuple((owner, next(places)) for owner, _ in group) for group in extremes)
    count = f"{render(counting, dialect).sql} FROM ({listed}) AS listed"
    grants = frozenset(catalog.grant(role, *read) for read in query.reads)
    return Compiled(rows, most_read, replace(statement, sql=count), witnesses, counted, grants, tallied)


def _named(owner: exp.Expr, kind: str, catalog: Catalog) -> exp.Expr:
    merged = kind in catalog.entities and catalog.entities[kind].merged
    return one_of(owner, f"group.{kind}") if merged else owner.eq(bound(f"about.{kind}"))


def _drop_absent(tree: exp.Select, given: Collection[str]) -> None:
    """A condition that names an empty slot is left out. Elsewhere it is NULL, and nothing is IN it."""
    for mark in list(tree.find_all(exp.Placeholder)):
        if mark.name in given or mark.root() is not tree:
            continue
        if condition := condition_around(mark):
            condition.replace(exp.true())
        else:
            whole = mark.parent if isinstance(mark.parent, exp.In | exp.Anonymous) else mark
            whole.replace(exp.false() if isinstance(whole, exp.In) else exp.null())


def _spell_slots(tree: exp.Select, catalog: Catalog, types: Mapping[str, str]) -> None:
    def type_of(value: exp.Expr) -> str | None:
        found = origin(value)
        return catalog.fields[found[0]][found[1]].type if found else computed_type(value)

    for comparison in list(tree.find_all(*COMPARISONS)):
        sides = [(side, type_of(side)) for side in comparison.iter_expressions()]
        # Against a bare date a time sorts rightly however it is spelt, and left bare it keeps its index.
        against_dates = all(type_ == "date" for _, type_ in sides[1:]) and isinstance(comparison, exp.GTE | exp.LT)
        for side in (side for side, type_ in sides if type_ == "datetime" and not against_dates):
            side.replace(spelt("moment", side.copy()))
    for member in reversed(list(tree.find_all(exp.In))):
        if mark := member.args.get("field"):
            value, name = member.this, mark.name
            match types[name]:
                case "period":
                    test = _within(value, type_of(value), name)
                case "range":
                    test = value.between(bound(name, "low"), bound(name, "high"))
                case "pairs" if isinstance(value, exp.Tuple):
                    test = one_of_pairs(value, name)
                case _:
                    test = one_of(value, name)
            member.replace(exp.paren(test))
    for call in calls(tree, "start_of"):
        call.replace(bound(call.expressions[0].name, "first_day"))
    for call in calls(tree, "end_of"):
        call.replace(bound(call.expressions[0].name, "last_day"))


def _within(value: exp.Expr, type_: str | None, period: str) -> exp.Expr:
    if type_ == "month":
        return value.between(bound(period, "first_month"), bound(period, "last_month"))
    # The days come first and bare, so that an index serves them.
    days = (value >= bound(period, "first_day")).and_(value < bound(period, "day_after"))
    if type_ != "datetime":
        return days
    moment = spelt("moment", value.copy())
    return days.and_(moment >= bound(period, "start"), moment < bound(period, "end"))


def _fold_constants(tree: exp.Select) -> None:
    """A database will use no index for one side of an OR, even where the other side is plainly false."""
    for node in reversed(list(tree.find_all(exp.And, exp.Or, exp.Not, exp.Paren))):
        sides = list(node.iter_expressions())
        constant = next((side for side in sides if isinstance(side, exp.Boolean)), None)
        if constant is None:
            continue
        if isinstance(node, exp.Not):
            node.replace(exp.Boolean(this=not constant.this))
        elif isinstance(node, exp.Paren) or constant.this == isinstance(node, exp.Or):
            node.replace(constant)
        else:
            node.replace(next(side for side in sides if side is not constant))


def _group_distinct(tree: exp.Select) -> None:
    """DISTINCT as GROUP BY, so that the owners' hidden columns can be added without telling rows apart."""
    for select in tree.find_all(exp.Select):
        if select.args.get("distinct") and not aggregates(select):
            select.set("distinct", None)
            select.group_by(*(str(place + 1) for place in range(len(select.selects))), copy=False)


def _carry_owners(select: exp.Select, catalog: Catalog, role: str) -> list[list[tuple[str, str]]]:
    """Adds hidden columns that name the owners of what each row was made from, for the result guard.

    A row that stands for many carries the least and the greatest of theirs.
    """
    groups: _Owners = []
    for alias, source in sources(select).items():
        if isinstance(source, exp.Table):
            rule = catalog.rule(source.name, role)
            inner = [[(owner, owner_column(owner)) for owner in rule.owners]] if rule and rule.owners else []
        else:
            inner = _carry_owners(select_in(source), catalog, role)
        groups.extend([(owner, column(name, alias)) for owner, name in group] for group in inner)

    if aggregates(select):
        groups = _extremes(groups)

    named: list[list[tuple[str, str]]] = [[] for _ in groups]
    for names, group in zip(named, groups, strict=True):
        for owner, value in group:
            names.append((owner, f"_{len(select.selects)}"))
            select.select(value.as_(names[-1][1], quoted=True), copy=False)
    return named


def _extremes(groups: _Owners) -> _Owners:
    return [
        [(owner, extreme(this=spelt("orderable", value.copy()))) for owner, value in group]
        for group in groups
        for extreme in (exp.Min, exp.Max)
    ]


def _replace_objects(tree: exp.Select, catalog: Catalog, role: str, fenced: bool) -> None:
    used: defaultdict[int, set[str]] = defaultdict(set)
    for read in tree.find_all(exp.Column):
        used[id(source_of(read, read.table))].add(read.name)
    for table in list(tree.find_all(exp.Table)):
        names = used[id(table)]
        fields = {name for name in names if not name.startswith("_")}
        owners = {name.removeprefix("_") for name in names - fields}
        rows = scoped(catalog, table.name, role, fields, owners)
        table.replace(exp.Subquery(this=behind_a_fence(rows) if fenced else rows, alias=table.args["alias"]))
