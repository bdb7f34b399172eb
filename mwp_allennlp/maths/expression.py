"""Immutable expression trees, and the relations between them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Union


@dataclass(frozen=True)
class Number:
    value: Fraction


@dataclass(frozen=True)
class Unknown:
    name: str


@dataclass(frozen=True)
class Operation:
    """
    `+`, `*`, `max`, `min`, `gcd` and `lcm` take two operands or more; `-`, `/`, `^` and `%` (remainder) two;
    `neg`, `abs`, `sqrt`, `floor` and `ceiling` one; `pi` none.
    """

    operator: str
    operands: tuple["Expression", ...]


Expression = Union[Number, Unknown, Operation]


@dataclass(frozen=True)
class Relation:
    """An equation or inequality; `operator` is one of `=`, `!=`, `<`, `<=`, `>` and `>=`."""

    operator: str
    left: Expression
    right: Expression


def number(value: int | Fraction) -> Number:
    return Number(Fraction(value))


def apply(operator: str, *operands: Expression) -> Operation:
    return Operation(operator, operands)


def walk(node: Expression | Relation) -> Iterator[Expression]:
    """Every expression in `node`, parents first, in reading order."""
    if isinstance(node, Relation):
        yield from walk(node.left)
        yield from walk(node.right)
        return
    yield node
    if isinstance(node, Operation):
        for operand in node.operands:
            yield from walk(operand)


def unknowns_in(*nodes: Expression | Relation) -> list[str]:
    """The unknowns' names in order of first appearance."""
    return list(dict.fromkeys(part.name for node in nodes for part in walk(node) if isinstance(part, Unknown)))


def substitute(expression: Expression, values: Mapping[str, Expression]) -> Expression:
    if isinstance(expression, Unknown):
        return values.get(expression.name, expression)
    if isinstance(expression, Operation):
        return Operation(expression.operator, tuple(substitute(operand, values) for operand in expression.operands))
    return expression
