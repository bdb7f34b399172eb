"""Immutable expression trees, and the relations between them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Union

from mwp_allennlp import limits
from mwp_allennlp.errors import LimitError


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


def checked_unknowns(*nodes: Expression | Relation) -> list[str]:
    """`unknowns_in`, without recursion, refusing trees too deep or too large for the code that does recurse."""
    names: dict[str, None] = {}
    pending: list[tuple[Expression | Relation, int]] = [(node, 1) for node in reversed(nodes)]
    size = 0
    while pending:
        node, depth = pending.pop()
        if type(node) is Operation:
            size += len(node.operands)
            if depth >= limits.MAX_DEPTH:
                raise LimitError(f"an expression is nested too deeply; the limit is {limits.MAX_DEPTH} levels")
            if size > limits.MAX_OPERANDS:
                raise LimitError(f"the equations are too long; the limit is {limits.MAX_OPERANDS:,} operands")
            for operand in node.operands[::-1]:
                if type(operand) is not Number:
                    pending.append((operand, depth + 1))
        elif type(node) is Unknown:
            names[node.name] = None
        elif type(node) is Relation:
            pending += ((node.right, 1), (node.left, 1))
    return list(names)
