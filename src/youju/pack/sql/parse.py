"""The SQL that a pack may write."""

import sqlglot
from sqlglot import exp
from sqlglot.errors import ParseError, SqlglotError

from youju.pack.faults import TextError, mistyped, unknown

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
COMPARISONS = (exp.EQ, exp.NEQ, exp.LT, exp.LTE, exp.GT, exp.GTE, exp.Between)

# Each of these means the same on all three databases, and none can read a table, a file or a setting.
_PORTABLE = (
    *(exp.And, exp.Or, exp.Case, exp.If, exp.Exists, exp.Coalesce, exp.Nullif, exp.Cast, exp.Date),
    *(exp.Count, exp.Sum, exp.Min, exp.Max, exp.Avg, exp.RowNumber, exp.Rank, exp.DenseRank, exp.Lag, exp.Lead),
    *(exp.Abs, exp.Round, exp.Least, exp.Greatest),
    *(exp.Lower, exp.Upper, exp.Length, exp.Trim, exp.Replace, exp.Substring, exp.StrPosition),
)
_SYNTAX = (
    *(exp.Select, exp.With, exp.CTE, exp.Subquery, exp.From, exp.Join, exp.Table, exp.TableAlias, exp.Alias),
    *(exp.Where, exp.Group, exp.Having, exp.Order, exp.Ordered, exp.Limit, exp.Distinct, exp.Window, exp.WindowSpec),
    *(exp.Column, exp.Identifier, exp.Star, exp.Literal, exp.Null, exp.Boolean, exp.Placeholder, exp.Paren),
    *(exp.EQ, exp.NEQ, exp.LT, exp.LTE, exp.GT, exp.GTE, exp.In, exp.Between, exp.Is, exp.Like, exp.Not, exp.Neg),
    *(exp.Add, exp.Sub, exp.Mul, exp.Div, exp.Mod, exp.DPipe, exp.DataType, exp.DataTypeParam, exp.Func),
)


def parse(text: str) -> exp.Expr:
    try:
        statements = [statement for statement in sqlglot.parse(text) if statement]
    except ParseError as error:
        first = error.errors[0] if error.errors else {}
        hint = mistyped("".join(first.get(part) or "" for part in ("highlight", "start_context")))
        raise TextError(
            f"SQL is not understood near `{first.get('highlight')}`{hint}", first.get("line") or 1
        ) from None
    except SqlglotError:
        raise TextError("SQL is not understood; is a quote left open?") from None
    if len(statements) != 1:
        raise TextError("write one SQL statement")
    for name in () if text.isascii() else statements[0].find_all(exp.Identifier):
        if not name.quoted and (hint := mistyped(name.name)):
            raise TextError(f"`{name.name}` is read as one name{hint}", line_of(name))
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
    if not isinstance(query, exp.Select) or query.find(exp.SetOperation):
        raise TextError("write one plain SELECT; in place of UNION, use several tools")
    for node in query.walk():
        if isinstance(node, exp.Func):
            _check_call(node)
        elif problem := _unportable(node):
            raise TextError(problem, line_of(node))
    return query


def _check_call(call: exp.Func) -> None:
    name = call.name.lower() if isinstance(call, exp.Anonymous) else call.sql_name().lower()
    if not isinstance(call, _PORTABLE) and name not in OWN_FUNCTIONS:
        raise unknown("function", name, OWN_FUNCTIONS, line_of(call))
    if name in OWN_FUNCTIONS and len(call.expressions) != OWN_FUNCTIONS[name]:
        raise TextError(f"`{name}` takes {OWN_FUNCTIONS[name]} argument(s)", line_of(call))
    if name in ("start_of", "end_of") and not isinstance(call.expressions[0], exp.Placeholder):
        raise TextError(f"`{name}` takes a period, such as :period", line_of(call))


def _unportable(node: exp.Expr) -> str | None:
    match node:
        case exp.From() | exp.Join():
            source = node.this
            inner = exp.Identifier if isinstance(source, exp.Table) else exp.Select
            if not isinstance(source.this, inner) or source.args.get("joins"):
                return "FROM and JOIN each take one object, view or SELECT in brackets"
        case exp.Limit() if not node.expression.is_int:
            return "LIMIT takes a whole number"
        case exp.In() if node.args.get("field") and not isinstance(node.args["field"], exp.Placeholder):
            return "IN takes a list, a sub-query or a :slot"
        case exp.Select() if node.args.get("distinct") and (node.args.get("group") or node.find(exp.Window)):
            return "put GROUP BY or OVER () and DISTINCT in separate sub-queries"
        case exp.Tuple() if len(node.expressions) == 2 and node.parent and node.parent.args.get("field"):
            pass
        case _ if not isinstance(node, _SYNTAX):
            return f"`{node.sql()}` is not among the SQL that a pack may use"
        case _:
            pass
    return None


def calls(query: exp.Expr, name: str) -> list[exp.Anonymous]:
    return [call for call in query.find_all(exp.Anonymous) if call.name.lower() == name]


def line_of(node: exp.Expr) -> int:
    return next((part.meta["line"] for part in node.walk() if "line" in part.meta), 1)


def column(name: str, table: str | None = None) -> exp.Column:
    return exp.column(name, table, quoted=True)
