"""Arithmetic over metrics. It is done on their sums, after the database has made them."""

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Self

from sqlglot import exp

from youju.pack.faults import TextError
from youju.pack.sql.parse import parse

Values = Mapping[str, Decimal | None]
_OPERATORS: dict[type[exp.Expr], Callable[[Decimal, Decimal], Decimal]] = {
    exp.Add: operator.add,
    exp.Sub: operator.sub,
    exp.Mul: operator.mul,
    exp.Div: operator.truediv,
}


@dataclass(frozen=True, slots=True)
class Formula:
    tree: exp.Expr
    inputs: tuple[str, ...]

    @classmethod
    def read(cls, text: str) -> Self:
        tree = parse(text)
        for node in tree.walk():
            named = isinstance(node, exp.Identifier) or (isinstance(node, exp.Column) and not node.table)
            if not (named or node.is_number or isinstance(node, (*_OPERATORS, exp.Paren, exp.Neg))):
                raise TextError("with no `source`, a formula has only other metrics, numbers, brackets and + - * /")
        return cls(tree, tuple(dict.fromkeys(column.name for column in tree.find_all(exp.Column, bfs=False))))

    @property
    def divides(self) -> bool:
        return self.tree.find(exp.Div) is not None

    def __call__(self, values: Values) -> Decimal | None:
        """None where an input has no value, or a divisor is 0."""
        known = {name: value for name in self.inputs if (value := values[name]) is not None}
        try:
            return _value(self.tree, known) if len(known) == len(self.inputs) else None
        except ArithmeticError:
            return None


def _value(node: exp.Expr, values: Mapping[str, Decimal]) -> Decimal:
    match node:
        case exp.Column():
            return values[node.name]
        case exp.Literal():
            return Decimal(node.name)
        case exp.Paren() | exp.Neg():
            return _value(node.this, values) * (-1 if isinstance(node, exp.Neg) else 1)
        case _:
            return _OPERATORS[type(node)](_value(node.this, values), _value(node.expression, values))
