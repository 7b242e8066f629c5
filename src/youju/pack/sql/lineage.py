"""Where the columns of a qualified query come from."""

from sqlglot import exp

from youju.pack.format.ontology import FieldType

# These give a value of the same kind as their first operand: a sum of money is money.
_KEEP_SHAPE = (
    *(exp.Alias, exp.Paren, exp.Window, exp.Coalesce, exp.Nullif, exp.Least, exp.Greatest, exp.Lag, exp.Lead),
    *(exp.Sum, exp.Min, exp.Max, exp.Avg, exp.Abs, exp.Round, exp.Neg, exp.Add, exp.Sub),
    *(exp.Lower, exp.Upper, exp.Trim, exp.Replace, exp.Substring, exp.DPipe),
)
_RESULTS: dict[str, FieldType] = {
    "month_of": "month",
    "add_days": "date",
    "start_of": "date",
    "end_of": "date",
    "add_minutes": "datetime",
}


def sources(select: exp.Select) -> dict[str, exp.Expr]:
    """What the query reads from, by alias."""
    clauses = [select.args.get("from_"), *(select.args.get("joins") or [])]
    return {clause.this.alias_or_name: clause.this for clause in clauses if clause}


def source_of(node: exp.Expr, alias: str) -> exp.Expr | None:
    """The object or sub-query that `alias` names where `node` stands."""
    select = node.find_ancestor(exp.Select)
    while select is not None:
        if source := sources(select).get(alias):
            return source
        select = select.find_ancestor(exp.Select)
    return None


def select_in(subquery: exp.Expr) -> exp.Select:
    select = subquery.unnest()
    assert isinstance(select, exp.Select)
    return select


def output_of(subquery: exp.Expr, name: str) -> exp.Expr:
    return next(output for output in select_in(subquery).selects if output.alias_or_name == name)


def origin(value: exp.Expr) -> tuple[str, str] | None:
    """The object and field whose shape `value` has, if it has one's."""
    root = _root(value)
    source = source_of(root, root.table) if isinstance(root, exp.Column) else None
    return (source.name, root.name) if source else None


def computed_type(value: exp.Expr) -> FieldType | None:
    """The type of a value that has no field's shape, where its form tells."""
    root = _root(value)
    if isinstance(root, exp.Date):
        return "date"
    if isinstance(root, exp.Anonymous):
        return _RESULTS.get(root.name.lower())
    if isinstance(root, exp.Predicate | exp.Connector | exp.Not | exp.Boolean):
        return "flag"
    return "text" if root.is_string else None


def _root(value: exp.Expr) -> exp.Expr:
    """The innermost expression that decides the shape of `value`."""
    if isinstance(value, exp.Column):
        source = source_of(value, value.table)
        return _root(output_of(source, value.name)) if isinstance(source, exp.Subquery) else value
    if isinstance(value, exp.Subquery):
        return _root(select_in(value).selects[0])
    if isinstance(value, exp.Case):
        return _root(value.args["ifs"][0])
    if isinstance(value, exp.If):
        return _root(value.args["true"])
    return _root(value.this) if isinstance(value, _KEEP_SHAPE) else value


def aggregates(select: exp.Select) -> bool:
    """Whether a row of the result stands for many."""
    if select.args.get("group") or select.args.get("having"):
        return True
    return any(
        call.find_ancestor(exp.Select) is select and not isinstance(call.parent, exp.Window)
        for output in select.selects
        for call in output.find_all(exp.AggFunc)
    )
