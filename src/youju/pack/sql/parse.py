"""The SQL that a pack may write."""

import sqlglot
from sqlglot import exp
from sqlglot.errors import ParseError, SqlglotError

from youju.pack.faults import TextError, unknown

OWN_FUNCTIONS = {
    "about": 1,
    "named": 1,
    "start_of": 1,
    "end_of": 1,
    "month_of": 1,
    "add_days": 2,
    "add_minutes": 2,
    "days_between": 2,
    "minutes_between": 2,
}
"""Youju's functions, with how many arguments each takes."""

# Each of these means the same on all three databases, and none can read a table, a file or a setting.
_PORTABLE = (
    *(exp.And, exp.Or, exp.Case, exp.If, exp.Exists, exp.Coalesce, exp.Nullif, exp.Cast, exp.Date),
    *(exp.Count, exp.Sum, exp.Min, exp.Max, exp.Avg, exp.RowNumber, exp.Rank, exp.DenseRank, exp.Lag, exp.Lead),
    *(exp.Abs, exp.Round, exp.Least, exp.Greatest),
    *(exp.Lower, exp.Upper, exp.Length, exp.Trim, exp.Replace, exp.Substring, exp.StrPosition),
)


def parse(text: str) -> exp.Expr:
    try:
        statements = [statement for statement in sqlglot.parse(text) if statement]
    except ParseError as error:
        first = error.errors[0] if error.errors else {}
        raise TextError(f"SQL is not understood near `{first.get('highlight')}`", first.get("line") or 1) from None
    except SqlglotError:
        raise TextError("SQL is not understood; is a quote left open?") from None
    if len(statements) != 1:
        raise TextError("write one SQL statement")
    return statements[0]


def parse_reading(text: str) -> exp.Query:
    """A query over the customer's own tables."""
    query = parse(text)
    if not isinstance(query, exp.Query) or query.find(exp.Into, exp.Lock, exp.Insert, exp.Update, exp.Delete):
        raise TextError("write a SELECT; Youju only reads")
    return query


def parse_select(text: str) -> exp.Select:
    """A query over the ontology: one SELECT, with portable functions only."""
    query = parse_reading(text)
    if not isinstance(query, exp.Select) or query.find(exp.SetOperation, exp.Lateral, exp.Values):
        raise TextError("write one plain SELECT; in place of UNION, use several tools")
    for call in query.find_all(exp.Func):
        name = call.name.lower() if isinstance(call, exp.Anonymous) else call.sql_name().lower()
        if not isinstance(call, _PORTABLE) and name not in OWN_FUNCTIONS:
            raise unknown("function", name, OWN_FUNCTIONS, line_of(call))
        if name in OWN_FUNCTIONS and len(call.expressions) != OWN_FUNCTIONS[name]:
            raise TextError(f"`{name}` takes {OWN_FUNCTIONS[name]} argument(s)", line_of(call))
    for clause in query.find_all(exp.From, exp.Join):
        source = clause.this
        plain = isinstance(source, exp.Table) and isinstance(source.this, exp.Identifier)
        if not (plain or (isinstance(source, exp.Subquery) and isinstance(source.this, exp.Select))):
            raise TextError("FROM and JOIN take an object, a view or a SELECT in brackets", line_of(clause))
    for limit in query.find_all(exp.Limit, exp.Offset, exp.Fetch):
        if not (isinstance(limit, exp.Limit) and limit.expression.is_int and not limit.args.get("offset")):
            raise TextError("LIMIT takes a whole number, and there is no OFFSET", line_of(limit))
    for member in query.find_all(exp.In):
        if member.args.get("field") and not isinstance(member.args["field"], exp.Placeholder):
            raise TextError("IN takes a list, a sub-query or a :slot", line_of(member))
    return query


def calls(query: exp.Expr, name: str) -> list[exp.Anonymous]:
    return [call for call in query.find_all(exp.Anonymous) if call.name.lower() == name]


def line_of(node: exp.Expr) -> int:
    return next((part.meta["line"] for part in node.walk() if "line" in part.meta), 1)


def column(name: str, table: str | None = None) -> exp.Column:
    return exp.column(name, table, quoted=True)
