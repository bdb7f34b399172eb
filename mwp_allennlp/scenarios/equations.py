"""The equations of a story's record. They include its conversions and rounding, so they give its answers."""

from collections.abc import Sequence
from fractions import Fraction

from mwp_allennlp.explaining.numerals import is_fraction, parts_of
from mwp_allennlp.explaining.request import Request
from mwp_allennlp.language.executor import Execution
from mwp_allennlp.language.scope import UNKNOWN_NAMES
from mwp_allennlp.maths.expression import Expression, Number, Operation, Relation, Unknown, apply, number
from mwp_allennlp.maths.printing import format_relation
from mwp_allennlp.quantities.units import convert


def write_equations(execution: Execution, requests: Sequence[Request]) -> list[str]:
    if execution.inequality:
        return [_write(execution.inequality)]
    relations = [relation for relation in execution.system.relations if relation.operator == "="]
    values = [_finished(value, request) for value, request in zip(execution.system.asked, requests)]
    letters = map(Unknown, UNKNOWN_NAMES[len(execution.members) :])
    relations += [Relation("=", next(letters), value) for value in values if value not in execution.members]
    return list(map(_write, relations))


def _finished(value: Expression, request: Request) -> Expression:
    if request.unit and request.wanted and request.unit != request.wanted:
        factor = convert(Fraction(1), request.unit, request.wanted)
        value = apply("*", value, Number(factor)) if factor >= 1 else apply("/", value, Number(1 / factor))
    return apply("round", value, Number(request.rounding.step)) if request.rounding else value


def _write(relation: Relation) -> str:
    return format_relation(Relation(relation.operator, _as_given(relation.left), _as_given(relation.right)))


def _as_given(expression: Expression) -> Expression:
    """3/4 stays a fraction, where the printer would write 0.75."""
    if isinstance(expression, Operation):
        return Operation(expression.operator, tuple(map(_as_given, expression.operands)))
    if isinstance(expression, Number) and is_fraction(expression):
        parts = parts_of(expression)
        return apply("/", number(parts.improper_top), number(parts.bottom))
    return expression
