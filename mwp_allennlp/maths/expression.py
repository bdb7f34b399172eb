"""Immutable expression trees, and the relations between them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Literal, Union

from mwp_allennlp import limits
from mwp_allennlp.errors import LimitError

Style = Literal["whole", "decimal", "fraction", "mixed", "clock", "year"]


@dataclass(frozen=True, slots=True)
class Written:
    """How a text gives a number. The value of a clock time is the minutes since midnight."""

    numeral: str  # in digits, neither reduced nor trimmed: "6/8", "2 1/2", "2.50", "4:15 pm"
    style: Style
    unit: Any = None  # a `quantities.units.Unit`, which this layer only carries


@dataclass(frozen=True, slots=True)
class Number:
    value: Fraction
    written: Written | None = field(default=None, compare=False, repr=False)

    def __hash__(self) -> int:
        return hash(self.value.as_integer_ratio())  # a Fraction's own hash is several times slower


@dataclass(frozen=True, slots=True)
class Unknown:
    name: str


@dataclass(frozen=True, slots=True)
class Operation:
    """
    `+`, `*`, `max`, `min`, `gcd` and `lcm` take two operands or more; `-`, `/`, `^`, `%` (remainder) and `round`
    (to a multiple of the second) two; `median` and `mode` any number; `neg`, `abs`, `sqrt`, `floor`, `ceiling` and
    `factorial` one; `pi` none.
    """

    operator: str
    operands: tuple["Expression", ...]


Expression = Union[Number, Unknown, Operation]


@dataclass(frozen=True, slots=True)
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
    pending = [node.right, node.left] if isinstance(node, Relation) else [node]
    while pending:
        yield (part := pending.pop())
        if isinstance(part, Operation):
            pending += part.operands[::-1]


def unknowns_in(*nodes: Expression | Relation) -> list[str]:
    """The unknowns' names in order of first appearance."""
    return list(dict.fromkeys(part.name for node in nodes for part in walk(node) if isinstance(part, Unknown)))


def substitute(expression: Expression, values: Mapping[str, Expression]) -> Expression:
    if isinstance(expression, Unknown):
        return values.get(expression.name, expression)
    if isinstance(expression, Operation):
        return Operation(expression.operator, tuple(substitute(operand, values) for operand in expression.operands))
    return expression


def checked_unknowns(*nodes: Expression | Relation) -> set[str]:
    """The unknowns' names, found without recursion. Refuses trees too deep or too large for code that does recurse."""
    names = set()
    level: list[Expression | Relation] = []
    for node in nodes:
        level += (node.left, node.right) if type(node) is Relation else (node,)
    size = 0
    for _ in range(limits.MAX_DEPTH):
        below: list[Expression | Relation] = []
        for node in level:
            if type(node) is Operation:
                below += node.operands
            elif type(node) is Unknown:
                names.add(node.name)
        if not below:
            return names
        size += len(below)
        if size > limits.MAX_OPERANDS:
            raise LimitError(f"the equations are too long; the limit is {limits.MAX_OPERANDS:,} operands")
        level = below
    raise LimitError(f"an expression is nested too deeply; the limit is {limits.MAX_DEPTH} levels")
