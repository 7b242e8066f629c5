"""The texts that a change may have. Its wording runs in a server that tenants share, where nothing can stop it.

A rehearsal cannot show that it ends, since it may be slow on real values alone. So it is kept to what always does.
"""

from collections.abc import Iterator
from typing import Any

from jinja2 import Environment, TemplateSyntaxError, nodes

from youju.releases.trees import Keys, is_under, mapping_at

LONGEST_TEXT, LONGEST_WORDING = 20_000, 2000
_PLAIN = (
    *(nodes.Output, nodes.TemplateData, nodes.If, nodes.For, nodes.CondExpr, nodes.And, nodes.Or, nodes.Not),
    *(nodes.Compare, nodes.Operand, nodes.Test, nodes.Add, nodes.Sub, nodes.Neg, nodes.Concat, nodes.Name),
    *(nodes.Getattr, nodes.Getitem, nodes.Slice, nodes.Const, nodes.List, nodes.Tuple, nodes.Dict, nodes.Pair),
    *(nodes.Filter, nodes.Call, nodes.Keyword),
)
_FILTERS = {"abs", "clock", "default", "first", "int", "join", "last", "length", "lower", "short", "string", "upper"}
_METHODS = {"changed", "endswith", "get", "items", "lstrip", "rstrip", "split", "startswith", "strip"}
_LONGEST_SEPARATOR = 10
_NEVER_RENDERED = ("skills.*.guidance|views", "skills.*.tools|checks|otherwise.*.sql")


def unfit_texts(value: Any, keys: Keys) -> Iterator[tuple[Keys, str]]:
    if isinstance(value, str) and (problem := _problem(value, keys)):
        yield keys, problem
    for item in value if isinstance(value, list) else ():
        yield from unfit_texts(item, keys)
    for key, inner in mapping_at(value).items():
        yield from unfit_texts(inner, (*keys, key))


def _problem(text: str, keys: Keys) -> str | None:
    is_wording = ("{{" in text or "{%" in text) and not any(is_under(keys, one) for one in _NEVER_RENDERED)
    if len(text) > (most := LONGEST_WORDING if is_wording or keys[:2] == ("pack", "settings") else LONGEST_TEXT):
        return f"has more than {most:,} characters"
    try:
        tree = Environment().parse(text if is_wording else "")
    except TemplateSyntaxError:
        return None  # `pack check` says where, if it is wording at all
    except RecursionError:
        return "is nested too deeply"
    excess = next(filter(None, (_excess(node, keys) for node in tree.find_all(nodes.Node))), None)
    return excess and f"has {excess}, which only wording in the pack's files may have"


def _excess(node: nodes.Node, keys: Keys) -> str | None:
    match node:
        case nodes.For() if node.recursive or node.find(nodes.For) or keys[-1] == "each":
            return "a loop within a loop"
        case nodes.Filter() if node.name not in _FILTERS:
            return f"the filter `{node.name}`"
        case nodes.Filter(name="join") if node.find(nodes.Filter) or not _is_separator(node):
            return "a `join` of more than a list and a short text"
        case nodes.Call() if not (isinstance(node.node, nodes.Getattr) and node.node.attr in _METHODS):
            return f"a call of something other than {', '.join(sorted(_METHODS))}"
        case nodes.BinExpr() if not isinstance(node, _PLAIN):
            return f"`{node.operator}`"
        case _:
            return None if isinstance(node, _PLAIN) else "a statement other than `if` and `for`"


def _is_separator(join: nodes.Filter) -> bool:
    given = [one for one in join.iter_child_nodes() if one is not join.node]
    return all(isinstance(one, nodes.Const) and len(str(one.value)) <= _LONGEST_SEPARATOR for one in given)
