"""Internal: sums and products as flat lists, so that derivation rules need not care how they were bracketed."""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import TypeGuard

from mwp_allennlp.maths.expression import Expression, Operation, Relation, apply, number

Signed = tuple[int, Expression]  # 1 if added or multiplied, -1 if subtracted or divided


def is_operation(term: object, *operators: str) -> TypeGuard[Operation]:
    return isinstance(term, Operation) and term.operator in operators


def terms(expression: Expression) -> list[Signed]:
    """A subtracted bracket stays one term."""
    if not is_operation(expression, "+", "-"):
        return [(1, expression)]
    if expression.operator == "-":
        return [*terms(expression.operands[0]), (-1, expression.operands[1])]
    return [term for operand in expression.operands for term in terms(operand)]


def factors(expression: Expression) -> list[Signed]:
    """A divisor stays one factor."""
    if not is_operation(expression, "*", "/"):
        return [(1, expression)]
    if expression.operator == "/":
        return [*factors(expression.operands[0]), (-1, expression.operands[1])]
    return [factor for operand in expression.operands for factor in factors(operand)]


def opened(expression: Expression, joining: str, undoing: str) -> list[Signed]:
    """The terms for "+" and "-", or the factors for "*" and "/", with every bracket opened."""
    if not is_operation(expression, joining, undoing):
        return [(1, expression)]
    return [
        (-sign if place and expression.operator == undoing else sign, part)
        for place, operand in enumerate(expression.operands)
        for sign, part in opened(operand, joining, undoing)
    ]


def add_up(signed: Sequence[Signed]) -> Expression:
    sign, first = signed[0]
    start = first if sign > 0 else apply("neg", first)
    return reduce(lambda total, term: apply("+" if term[0] > 0 else "-", total, term[1]), signed[1:], start)


def multiply_out(signed: Sequence[Signed]) -> Expression:
    sign, first = signed[0]
    start = first if sign > 0 else apply("/", number(1), first)
    return reduce(lambda total, factor: apply("*" if factor[0] > 0 else "/", total, factor[1]), signed[1:], start)


def without(signed: Sequence[Signed], unwanted: Sequence[Signed]) -> list[Signed] | None:
    """The rest of a chain, or None if it lacks any of `unwanted`."""
    rest = list(signed)
    for item in unwanted:
        if item not in rest:
            return None
        rest.remove(item)
    return rest


def on_sides(relations: Sequence[Relation], change: Callable[[Expression], Expression]) -> tuple[Relation, ...]:
    return tuple(Relation(relation.operator, change(relation.left), change(relation.right)) for relation in relations)
