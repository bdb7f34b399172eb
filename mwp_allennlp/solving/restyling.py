"""Rearranges a story's expressions as a teacher writes them. Their values stay the same."""

from dataclasses import replace

from mwp_allennlp.explaining.algebra.systems import substituted
from mwp_allennlp.explaining.givens import with_root_signs
from mwp_allennlp.language.chains import is_operation
from mwp_allennlp.maths.expression import Expression, Number, Operation, Unknown, apply, substitute, unknowns_in
from mwp_allennlp.maths.system import System
from mwp_allennlp.quantities.units import Unit
from mwp_allennlp.solving.answer_units import calculated_unit


def restyled(expression: Expression) -> Expression:
    return with_root_signs(_regrouped(expression))


def with_letter(system: System, letter: str) -> System:
    """A system in x, with the text's own letter in its place."""
    own: dict[str, Expression] = {"x": Unknown(letter)}
    asked, integers = (tuple(substitute(part, own) for part in parts) for parts in (system.asked, system.integers))
    return System(tuple(substituted(relation, own) for relation in system.relations), asked, integers)


def _regrouped(expression: Expression) -> Expression:
    """$2 + ($13 + 3) needs no brackets, and its 3 is money too. A percent is taken of the money, not of the years."""
    if not isinstance(expression, Operation):
        return expression
    operands = list(map(_regrouped, expression.operands))
    if expression.operator == "+" and is_operation(last := operands[-1], "+") and not unknowns_in(expression):
        operands[-1:] = last.operands
    if expression.operator == "*" and len(operands) == 2 and _is_money(operands[1]):
        inner = operands[0].operands if is_operation(operands[0], "*") else ()
        if len(inner) == 2 and sum(map(_is_percent, inner)) == 1:
            other, percent = sorted(inner, key=_is_percent)
            return apply("*", apply("*", operands[1], percent), other)
    unit = calculated_unit(expression) if expression.operator in ("+", "-") else None
    if unit and unit.is_money:
        operands = [_in_unit(operand, unit) for operand in operands]
    return Operation(expression.operator, tuple(operands))


def _is_money(expression: Expression) -> bool:
    return isinstance(expression, Number) and (calculated_unit(expression) or Unit()).is_money


def _is_percent(expression: Expression) -> bool:
    top = expression.operands[0] if is_operation(expression, "/") else None
    unit = top.written.unit if isinstance(top, Number) and top.written else None
    return bool(unit and unit.numerator.is_percent)


def _in_unit(operand: Expression, unit: Unit) -> Expression:
    if isinstance(operand, Number) and operand.written and not operand.written.unit:
        return Number(operand.value, replace(operand.written, unit=unit))
    return operand
