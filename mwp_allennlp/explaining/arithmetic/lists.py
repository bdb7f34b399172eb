"""What is read from a list of values: the greatest, the least, the mean, the median and the mode."""

from collections.abc import Sequence

from mwp_allennlp import limits
from mwp_allennlp.explaining import numerals
from mwp_allennlp.explaining.arithmetic import basic
from mwp_allennlp.explaining.arithmetic.comparing import in_one_form
from mwp_allennlp.explaining.notation import write, write_list
from mwp_allennlp.explaining.step import WorkedStep
from mwp_allennlp.explaining.working import Working
from mwp_allennlp.maths.evaluation import evaluate
from mwp_allennlp.maths.expression import Number, apply

_ENDS = {"max": "The greatest value is the last in order.", "min": "The least value is the first in order."}


def greatest(values: Sequence[Number], working: Working) -> Number:
    return _pick("max", values, "The greatest value is {}.", working)


def least(values: Sequence[Number], working: Working) -> Number:
    return _pick("min", values, "The least value is {}.", working)


def mode(values: Sequence[Number], working: Working) -> Number:
    return _pick("mode", values, "The mode is the value that appears most often, {}.", working)


def median(values: Sequence[Number], working: Working) -> Number:
    if len(values) % 2:
        return _pick("median", values, "The median is the middle value, {}.", working)
    half = len(values) // 2
    low, high = _in_order(values)[half - 1 : half + 1]
    text = f"Put the values in order. The two in the middle are {write(low)} and {write(high)}."
    working.tell("order", text, _listed(values))
    value = (low.value + high.value) / 2
    is_fraction = numerals.is_fraction(low) or numerals.is_fraction(high)
    result = numerals.lowest_terms(value) if is_fraction else numerals.decimal(value, numerals.currency_of(low))
    halfway = apply("/", apply("+", low, high), numerals.whole(2))
    working.calculate("median", "The median is halfway between them.", halfway, result)
    return result


def divide_by_count(operands: Sequence[Number], working: Working) -> Number:
    text, mean = f"Divide the total by {write(operands[1])}.", apply("/", *operands)
    if working.manner.prefers is None and numerals.is_short_decimal(value := evaluate(mean)):
        result = numerals.decimal(value, numerals.currency_of(operands[0]))
        working.calculate("divide", text, mean, result)
        return result
    return basic.divide(operands, working, text)


def _pick(operator: str, values: Sequence[Number], text: str, working: Working) -> Number:
    node = apply(operator, *values)
    result = values[values.index(Number(evaluate(node)))]
    text = text.format(write(result))
    if any(step.math == _listed(values) for step in working.steps):
        shown = write(result) if operator in _ENDS else f"{operator} = {write(result)}"
        working.add(WorkedStep(operator, _ENDS.get(operator, text), shown, (node,), (result,)))
        return result
    if any(map(numerals.is_fraction, values)):
        in_one_form(values, working)
    working.add(WorkedStep(operator, f"Put the values in order. {text}", _listed(values), (node,), (result,)))
    return result


def _in_order(values: Sequence[Number]) -> list[Number]:
    return sorted(values, key=lambda number: number.value)


def _listed(values: Sequence[Number]) -> str:
    texts = [write(number) for number in _in_order(values)]
    return ", ".join(texts) if len(texts) <= limits.MAX_QUANTITIES else write_list(texts)
