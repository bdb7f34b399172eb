"""The unit of a task's answer, where its numbers have one unit between them."""

from collections.abc import Sequence

from mwp_allennlp.maths.expression import Expression, Number, Operation, Relation, Unknown, unknowns_in, walk
from mwp_allennlp.quantities.units import Unit
from mwp_allennlp.solving.bare_maths.task import BareTask, NotBareError

_KEEPS_UNIT = ("+", "-", "neg", "abs", "max", "min", "median", "mode")


def unit_of_answer(task: BareTask) -> Unit | None:
    """Raises NotBareError where units differ or do not fit together, which leaves them to the reader of stories."""
    leaves = (part for node in (*task.relations, *task.asked) for part in walk(node) if isinstance(part, Number))
    given = set(filter(None, map(_of_number, leaves)))
    if not given:
        return None
    if len(given) > 1:
        raise NotBareError
    if _puts_a_measure_in_a_formula(task.relations):
        return None
    for unknown in (Unit(), *given):
        try:
            if all(_unit(link.left, unknown) == _unit(link.right, unknown) for link in task.relations):
                return _shared([_unit(asked, unknown) for asked in task.asked], given) or None
        except NotBareError:
            continue
    raise NotBareError


def _puts_a_measure_in_a_formula(relations: Sequence[Relation]) -> bool:
    """A formula's constant may hide a unit, as the 60 of d = 60t does, so the unit of t does not tell that of d."""
    formulas = [link for link in relations if len(unknowns_in(link)) > 1]
    products = (p for link in formulas for p in walk(link) if isinstance(p, Operation) and p.operator in ("*", "/"))
    has_constant = any(not unknowns_in(factor) for product in products for factor in product.operands)
    return has_constant and any(isinstance(link.right, Number) and link not in formulas for link in relations)


def _shared(units: list[Unit], given: set[Unit]) -> Unit:
    (measure,) = given
    is_length = measure.dimension == (("length", 1),)
    if len(set(units)) > 1 or units[0] not in (Unit(), measure, *[measure**2, measure**3] * is_length):
        raise NotBareError
    return units[0]


def _of_number(number: Number) -> Unit:
    measure = number.written and number.written.unit
    return measure if measure and not measure.is_percent else Unit()


def _unit(expression: Expression, unknown: Unit) -> Unit:
    if isinstance(expression, Number):
        return _of_number(expression)
    if isinstance(expression, Unknown):
        return unknown
    units = [_unit(operand, unknown) for operand in expression.operands]
    if not any(units):
        return Unit()
    if expression.operator in _KEEPS_UNIT and len(set(units)) == 1:
        return units[0]
    if expression.operator not in ("*", "/"):
        raise NotBareError
    result = units[0]
    for other in units[1:]:
        result = result * other if expression.operator == "*" else result / other
    return result
