"""Powers, roots and factorials."""

from collections.abc import Sequence
from fractions import Fraction

from mwp_allennlp.explaining import numerals
from mwp_allennlp.explaining.arithmetic import fractions, irrationals, percents
from mwp_allennlp.explaining.notation import write
from mwp_allennlp.explaining.step import WorkedStep
from mwp_allennlp.explaining.working import Working
from mwp_allennlp.maths.evaluation import evaluate
from mwp_allennlp.maths.expression import Expression, Number, apply

_MOST_FACTORS = 6  # that a power is written out as
_POWER_PLACES = 7  # enough to check the cents of a balance that the power multiplies
_ROOT_NAMES = {2: "square root", 3: "cube root", 4: "fourth root"}


def power(operands: Sequence[Number], working: Working) -> Expression:
    base, exponent = percents.as_number(operands[0], working), operands[1]
    if numerals.style_of(base) == "mixed":
        base = fractions.as_improper(base, working)
    node = apply("^", base, exponent)
    if exponent.value.numerator == 1 and exponent.value.denominator in _ROOT_NAMES:
        return _root(node, base, exponent.value.denominator, working)
    value = evaluate(node)
    if exponent.value.denominator > 1:
        return irrationals.simplify(node, working)
    result = _like(base, value)
    text = "Work out the power."
    between: list[Expression] = []
    if exponent.value < 0:
        text = "A negative exponent means the reciprocal."
        between = [apply("/", numerals.whole(1), apply("^", base, numerals.whole(-exponent.value)))]
        result = result if numerals.style_of(base) == "decimal" else numerals.lowest_terms(value)
    elif exponent.value == 0:
        text = "Any number but 0, to the power 0, is 1."
    elif 2 <= exponent.value <= _MOST_FACTORS:
        between = [apply("*", *[base] * int(exponent.value))]
    working.calculate("power", text, node, *between, result)
    return result


def square_root(operands: Sequence[Number], working: Working) -> Expression:
    return _root(apply("sqrt", *operands), operands[0], 2, working)


def _root(node: Expression, radicand: Number, index: int, working: Working) -> Expression:
    value = evaluate(node)
    if not isinstance(value, Fraction):
        if numerals.style_of(radicand) == "decimal" or (index == 2 and working.manner.is_rounded):
            return node
        exact = irrationals.exact(value, working)
        working.calculate("root", "Simplify the root.", node, exact)
        return exact
    result = _like(radicand, value)
    reason = f"{write(apply('*', *[result] * index))} = {write(radicand)}"
    if working.manner.may_be_young and value in working.findings:  # set years before the root sign is taught
        text = f"Find {working.findings[value]}: the number that, times itself, makes {write(radicand)}."
        working.add(WorkedStep("root", text, reason, (node,), (result,)))
        return result
    working.calculate("root", f"Take the {_ROOT_NAMES[index]}: {reason}.", node, result)
    return result


def factorial(operands: Sequence[Number], working: Working) -> Number:
    node = apply("factorial", *operands)
    result = numerals.whole(evaluate(node))
    factors = [numerals.whole(factor) for factor in range(int(operands[0].value), 0, -1)]
    between = [apply("*", *factors)] if 1 < len(factors) <= 2 * _MOST_FACTORS else []
    text = f"Multiply the whole numbers from {len(factors)} down to 1." if factors else "The factorial of 0 is 1."
    working.calculate("factorial", text, node, *between, result)
    return result


def _like(model: Number, value: Fraction) -> Number:
    if numerals.is_fraction(model):
        return numerals.lowest_terms(value)
    if numerals.is_short_decimal(value):
        return numerals.decimal(value)
    return numerals.cut_short(value, None, numerals.leading_zeros(value) + _POWER_PLACES)
