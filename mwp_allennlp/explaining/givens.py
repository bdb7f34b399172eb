"""Gives each number of a system the look that it has in the working."""

import re
from fractions import Fraction

from mwp_allennlp.explaining import numerals
from mwp_allennlp.explaining.algebra.terms import is_sum
from mwp_allennlp.maths.expression import Expression, Number, Operation, Relation, Unknown, Written, unknowns_in, walk
from mwp_allennlp.maths.system import System
from mwp_allennlp.quantities.writer import decimal_places

_FRACTION = re.compile(r"[-−]?(?:[0-9,]+ )?[0-9]+/([1-9][0-9,]*)")


def system_as_shown(system: System) -> System:
    relations = (Relation(old.operator, as_shown(old.left), as_shown(old.right)) for old in system.relations)
    return System(tuple(relations), tuple(map(as_shown, system.asked)), system.integers)


def as_shown(expression: Expression) -> Expression:
    """A percent becomes one number, and so does a fraction that was parsed as a division of bare numbers."""
    if _is_bare_quotient(expression):
        return _shown(expression, has_fractions=False, is_alone=True)
    has_fractions = any(_is_bare_quotient(part) and abs(_quotient(part).value) < 1 for part in walk(expression))
    return _shown(expression, has_fractions)


def as_shown_in_algebra(relation: Relation) -> Relation:
    """Money loses its sign, and whole numbers that divide make a fraction."""
    left, right = (in_algebra(side) for side in (relation.left, relation.right))
    return Relation(relation.operator, left, right)


def with_root_signs(expression: Expression) -> Expression:
    """The language has a square root only as the power 1/2, which pupils meet years later."""
    if not isinstance(expression, Operation):
        return expression
    operands = tuple(map(with_root_signs, expression.operands))
    if expression.operator == "^" and operands[1] == Number(Fraction(1, 2)):
        return Operation("sqrt", operands[:1])
    return Operation(expression.operator, operands)


def without_currencies(expression: Expression) -> Expression:
    if isinstance(expression, Operation):
        return Operation(expression.operator, tuple(map(without_currencies, expression.operands)))
    if not isinstance(expression, Number) or not numerals.currency_of(expression):
        return expression
    return numerals.decimal(expression.value, places=2 if decimal_places(expression.value) == 1 else None)


def _shown(expression: Expression, has_fractions: bool, is_alone: bool = False) -> Expression:
    if isinstance(expression, Number):
        return _number(expression)
    if not isinstance(expression, Operation):
        return expression
    if expression.operator == "/":
        top, bottom = expression.operands
        unit = top.written.unit if isinstance(top, Number) and top.written else None
        if isinstance(top, Number) and unit and unit.numerator.is_percent and bottom == Number(Fraction(100)):
            return numerals.percent(top.value / 100)
        if has_fractions and not is_alone and _is_bare_quotient(expression) and _quotient(expression).value % 1:
            return _quotient(expression)
    keeps_division = expression.operator in ("floor", "ceiling", "round")
    operands = tuple(_shown(operand, has_fractions, keeps_division) for operand in expression.operands)
    return Operation(expression.operator, operands)


def _is_whole_quotient(expression: Expression) -> bool:
    if not isinstance(expression, Operation) or expression.operator != "/":
        return False
    top, bottom = expression.operands
    if not (isinstance(top, Number) and isinstance(bottom, Number)):
        return False
    return top.value.denominator == bottom.value.denominator == 1 and bottom.value > 1


def _is_bare_quotient(expression: Expression) -> bool:
    return _is_whole_quotient(expression) and all(
        part.written is None for part in walk(expression) if isinstance(part, Number)
    )


def _quotient(expression: Expression) -> Number:
    top, bottom = (int(part.value) for part in walk(expression) if isinstance(part, Number))
    return numerals.fraction(top, bottom)


def _number(number: Number) -> Number:
    value, written = number.value, number.written
    if written is None:
        return numerals.decimal(value) if numerals.is_short_decimal(value) else numerals.lowest_terms(value)
    if written.style in ("clock", "year"):
        return Number(value, Written(written.numeral, written.style))
    if currency := numerals.currency_in(written.unit):
        return numerals.decimal(value, currency)
    if written.style in ("fraction", "mixed"):
        match = _FRACTION.fullmatch(written.numeral)
        if match is None or (value * int(match[1].replace(",", ""))).denominator != 1:
            return numerals.lowest_terms(value, written.style == "mixed")
        return Number(value, Written(written.numeral, written.style))
    places = len(written.numeral.partition(".")[2])
    is_as_typed = places and written.numeral[-places:].isdigit() and (value * 10**places).denominator == 1
    return numerals.decimal(value, places=places if is_as_typed else None)


def in_algebra(expression: Expression) -> Expression:
    if isinstance(expression, Number):
        return without_currencies(expression)
    if not isinstance(expression, Operation):
        return expression
    if _is_whole_quotient(expression):
        return _quotient(expression)
    operands = [in_algebra(operand) for operand in expression.operands]
    if expression.operator == "*" and len(operands) == 2:
        is_letter_after_a_sum = isinstance(operands[1], Unknown) and is_sum(operands[0])
        if (isinstance(operands[1], Number) or is_letter_after_a_sum) and unknowns_in(operands[0]):
            operands.reverse()
        if operands[0] == Number(Fraction(1)) and unknowns_in(operands[1]):
            return operands[1]
    return Operation(expression.operator, tuple(operands))
