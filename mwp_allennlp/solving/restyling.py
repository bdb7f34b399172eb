"""Rearranges a story's expressions as a teacher writes them. Their values stay the same."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import reduce
from itertools import accumulate

from mwp_allennlp.explaining.algebra.systems import substituted
from mwp_allennlp.explaining.arithmetic.clock import has_time
from mwp_allennlp.explaining.givens import with_root_signs
from mwp_allennlp.language.chains import is_operation
from mwp_allennlp.maths.expression import Expression, Number, Operation, Unknown, apply, substitute, unknowns_in
from mwp_allennlp.maths.system import System
from mwp_allennlp.quantities.units import Unit, unit
from mwp_allennlp.solving.calculated_units import calculated_unit


def restyled(expression: Expression, told: Sequence[Fraction]) -> Expression:
    """`told` are the story's numbers, in its order."""
    match expression:
        case Operation("^", (Number() as side, Number(value=2 | 3, written=None) as power)) if _is_a_whole_measure(
            side
        ):
            return apply("*", *[side] * int(power.value))  # a square's area is set years before powers are taught
        case Operation("+" | "-" as sign, (Operation("+", (Number() as one, same)), Number() as gap)) if (
            one == same and told.count(one.value) == 1
        ):
            return apply("+", one, apply(sign, one, gap))  # the second amount is found before the total
    return with_root_signs(_regrouped(_in_order(expression, told)))


def with_letter(system: System, letter: str) -> System:
    """A system in x, with the text's own letter in its place."""
    own: dict[str, Expression] = {"x": Unknown(letter)}
    asked, integers = (tuple(substitute(part, own) for part in parts) for parts in (system.asked, system.integers))
    return System(tuple(substituted(relation, own) for relation in system.relations), asked, integers)


def _in_order(expression: Expression, told: Sequence[Fraction]) -> Expression:
    """What is gained and lost is added and taken away as the story tells it, if that never goes below zero."""
    terms, first = [], expression
    while isinstance(first, Operation) and first.operator in ("+", "-") and len(first.operands) == 2:
        terms.append((first.operator, first.operands[1]))
        first = first.operands[0]
    numbers = [(sign, term) for sign, term in [*terms, ("+", first)] if isinstance(term, Number)]
    is_plain = len(numbers) > max(len(terms), 2) and len({sign for sign, _ in numbers}) == 2
    if not is_plain or any(told.count(term.value) != 1 or has_time(term) for _, term in numbers):
        return expression
    numbers.sort(key=lambda pair: told.index(pair[1].value))
    if (
        min(accumulate(term.value if sign == "+" else -term.value for sign, term in numbers)) < 0
        or numbers[0][0] == "-"
    ):
        return expression
    start: Expression = numbers[0][1]
    return reduce(lambda total, pair: apply(pair[0], total, pair[1]), numbers[1:], start)


def _regrouped(expression: Expression) -> Expression:
    """$2 + ($13 + 3) needs no brackets, and its 3 is money too. A percent is taken of the money, not of the years."""
    if not isinstance(expression, Operation):
        return expression
    operands = list(map(_regrouped, expression.operands))
    if expression.operator == "^" and operands[1] == Number(Fraction(1)):
        return operands[0]
    if expression.operator == "+" and is_operation(last := operands[-1], "+") and not unknowns_in(expression):
        is_a_second_amount = operands[0] in last.operands
        operands[-1:] = [last] if is_a_second_amount else last.operands
    if expression.operator == "*" and len(operands) == 2 and _is_money(operands[1]):
        inner = operands[0].operands if is_operation(operands[0], "*") else ()
        if len(inner) == 2 and sum(map(_is_percent, inner)) == 1 and any(map(_is_a_time, inner)):
            other, percent = sorted(inner, key=_is_percent)
            return apply("*", apply("*", operands[1], percent), other)
    summed = calculated_unit(expression) if expression.operator in ("+", "-") else None
    if summed and summed.is_money:
        operands = [_in_unit(operand, summed) for operand in operands]
    return Operation(expression.operator, tuple(operands))


def _is_money(expression: Expression) -> bool:
    return isinstance(expression, Number) and (calculated_unit(expression) or Unit()).is_money


def _is_a_whole_measure(number: Number) -> bool:
    return number.value.denominator == 1 and bool(calculated_unit(number))


def _is_a_time(expression: Expression) -> bool:
    return (calculated_unit(expression) or Unit()).dimension == unit("year").dimension


def _is_percent(expression: Expression) -> bool:
    top = expression.operands[0] if is_operation(expression, "/") else None
    unit = top.written.unit if isinstance(top, Number) and top.written else None
    return bool(unit and unit.numerator.is_percent)


def _in_unit(operand: Expression, unit: Unit) -> Expression:
    if isinstance(operand, Number) and operand.written and not operand.written.unit:
        return Number(operand.value, replace(operand.written, unit=unit))
    return operand
