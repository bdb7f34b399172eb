"""The unit that an answer is written with: the one asked for, a measure, or the things that it counts."""

import re
from collections.abc import Sequence

from mwp_allennlp.language.chains import is_operation
from mwp_allennlp.maths.expression import Expression, Number, Relation
from mwp_allennlp.quantities.units import Unit, counted
from mwp_allennlp.solving.asking import MONEY
from mwp_allennlp.solving.calculated_units import factors_of, unit_of, unit_of_sums
from mwp_allennlp.solving.measures import measured_unit, with_things
from mwp_allennlp.solving.restating import Restated
from mwp_allennlp.solving.things import things_counted


def answer_unit(expression: Expression, restated: Restated, relations: Sequence[Relation] = ()) -> Unit | None:
    """None where neither the question nor the givens settle it: no unit is better than a wrong one."""
    asking = restated.asking
    if restated.unit:
        return with_things(restated.unit, asking)
    if asking.form == "fraction":
        return None
    if re.search(r"\bhow many (?:more )?times\b", asking.words):
        return counted("times")
    equations = [relation for relation in relations if relation.operator == "="]
    if asking.things is None and (measure := measured_unit(expression, restated, equations)):
        prices = (unit_of(factor) for factor in factors_of(expression, equations))
        price = next((found for found in prices if found.numerator.is_money), None)
        # A letter that multiplies a price counts what is bought, though the question speaks of cost.
        return (price.denominator or None) if price and measure.is_money else measure
    if asking.words.startswith("how long") and (period := _period(expression, restated)):
        return period
    summed = unit_of_sums(expression, equations)
    if summed and not asking.things:
        return summed
    rates = {unit_of(factor) for factor in factors_of(expression, equations)}
    charged_by = {rate.denominator for rate in rates if rate.numerator.is_money} - {Unit()}
    if len(charged_by) == 1 and asking.things is None and MONEY not in asking.measures:
        return charged_by.pop()
    return things_counted(restated, expression, *equations)


def _period(expression: Expression, restated: Restated) -> Unit | None:
    """Days, where some things are divided by "3 figs a day"."""
    divisor = expression.operands[1] if is_operation(expression, "/") else None
    periods = {quantity.per for quantity in restated.originals if Number(quantity.value) == divisor}
    return periods.pop() if len(periods) == 1 else None
