"""The four operations. Fractions, percents and clock times are handed to their own rules."""

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import reduce

from mwp_allennlp.explaining import numerals
from mwp_allennlp.explaining.arithmetic import clock, fractions, percents
from mwp_allennlp.explaining.notation import write
from mwp_allennlp.explaining.numerals import currency_of, is_fraction, is_percent, style_of
from mwp_allennlp.explaining.step import WorkedStep
from mwp_allennlp.explaining.working import Working
from mwp_allennlp.maths.evaluation import evaluate
from mwp_allennlp.maths.expression import Expression, Number, apply
from mwp_allennlp.quantities.units import Unit
from mwp_allennlp.quantities.writer import decimal_places

_REPEATS = range(1, 13)  # how often a number may be written out in a sum
_LARGEST_KNOWN_DENOMINATOR = 12  # of a repeating decimal that a pupil knows as a fraction


def add(terms: Sequence[Number], working: Working) -> Number:
    if any(map(clock.has_time, terms)):
        return reduce(lambda first, second: clock.add(first, second, working), terms)
    return _sum("+", terms, working)


def subtract(terms: Sequence[Number], working: Working) -> Number:
    if style_of(terms[0]) == "clock":
        return clock.subtract(terms[0], terms[1], working)
    return _sum("-", terms, working)


def _sum(operator: str, terms: Sequence[Number], working: Working) -> Number:
    if any(map(is_percent, terms)) and all(is_percent(term) or term.value == 1 for term in terms):
        return percents.combine(operator, terms, working)
    terms = _in_one_style([percents.as_number(term, working) for term in terms], working)
    if any(map(is_fraction, terms)):
        return fractions.combine(operator, terms, working)
    value = evaluate(apply(operator, *terms))
    result = numerals.decimal(value, next(filter(None, map(currency_of, terms)), None))
    if sum(style_of(term) == "year" for term in terms) == 1 and value.denominator == 1:
        result = numerals.year(value)
    change, text = ("add", "Add.") if operator == "+" else ("subtract", "Subtract.")
    between: list[Expression] = []
    if len(terms) == 2 and terms[1].value < 0:
        text = "To add a negative number, subtract." if operator == "+" else "To subtract a negative number, add."
        between = [apply("-" if operator == "+" else "+", terms[0], _opposite(terms[1]))]
    working.calculate(change, text, apply(operator, *terms), *between, result)
    return result


def multiply(factors: Sequence[Number], working: Working) -> Number:
    text = "Multiply."
    if len(factors) == 2 and is_percent(factors[0]) != is_percent(factors[1]):
        amount, rate = sorted(factors, key=is_percent)
        text = f"Multiply to find {write(rate)} of {write(amount)}."
    factors = [_uncut(percents.as_number(factor, working), working) for factor in factors]
    if any(map(is_fraction, factors)):
        return reduce(lambda first, second: _multiply_with_fraction(first, second, working), factors)
    result = numerals.decimal(math.prod((factor.value for factor in factors), start=Fraction(1)), _currency(factors))
    if working.manner.is_up_to(2) and len(factors) == 2 and factors[0].value in _REPEATS:
        _show_equal_groups(int(factors[0].value), factors[1], result, working)
    else:
        working.calculate("multiply", text + _sign_rule(factors, "product"), apply("*", *factors), result)
    return result


def _show_equal_groups(count: int, size: Number, result: Number, working: Working) -> None:
    """Pupils add before they learn to multiply."""
    if count > 1 and size.value != 1:
        text = f"Add {count} equal groups of {write(size)}."
        working.calculate("equal groups", text, apply("+", *[size] * count), result)


def _uncut(number: Number, working: Working) -> Number:
    """1/3 for 0.333…, which cannot be multiplied as it is printed."""
    is_cut_short = numerals.numeral_of(number).endswith(numerals.CUT_SHORT) and not currency_of(number)
    if is_cut_short and number.value.denominator <= _LARGEST_KNOWN_DENOMINATOR:
        return fractions.as_fraction(number, working)
    return number


def _multiply_with_fraction(first: Number, second: Number, working: Working) -> Number:
    part, amount = (first, second) if is_fraction(first) else (second, first)
    if not is_fraction(part):
        return multiply([first, second], working)
    if not currency_of(amount) and (style_of(amount) != "decimal" or working.manner.prefers == "fractions"):
        return fractions.multiply(
            fractions.as_fraction(first, working), fractions.as_fraction(second, working), working
        )
    if style_of(part) == "mixed" and numerals.is_short_decimal(part.value):
        return multiply([fractions.as_decimal(factor, working) for factor in (first, second)], working)
    _, top, bottom = numerals.parts_of(fractions.as_improper(part, working))
    result = numerals.decimal(first.value * second.value, currency_of(amount))
    scaled = amount if top == 1 else apply("*", amount, numerals.whole(top))
    text = f"Divide by {bottom}" if top == 1 else f"Multiply by {top} and divide by {bottom}"
    chain = apply("*", first, second), apply("/", scaled, numerals.whole(bottom)), result
    working.calculate("fraction of an amount", f"{text} to find {top}/{bottom} of the amount.", *chain)
    return result


def divide(operands: Sequence[Number], working: Working, text: str = "Divide.") -> Number:
    dividend, divisor = (percents.as_number(operand, working) for operand in operands)
    value = evaluate(apply("/", dividend, divisor))
    currency = None if currency_of(divisor) else currency_of(dividend)
    dividend, divisor = _in_one_style([dividend, divisor], working)
    if is_fraction(dividend) or is_fraction(divisor):
        return fractions.divide(dividend, divisor, working)
    result = working.manner.number(value, currency)
    if is_fraction(result) and style_of(dividend) == style_of(divisor) == "whole":
        return fractions.write_division(dividend, divisor, working)
    text += _sign_rule([dividend, divisor], "quotient")
    between: list[Expression] = []
    if working.manner.is_up_to(6) and (places := decimal_places(divisor.value)):
        text = f"Multiply both numbers by {10**places:,} to make the divisor whole. {text}"
        between = [apply("/", *(numerals.decimal(number.value * 10**places) for number in (dividend, divisor)))]
    working.calculate("divide", text, apply("/", dividend, divisor), *between, result)
    return result


def negate(operands: Sequence[Number], working: Working) -> Number:
    result = _opposite(operands[0])
    math_text = f"−({write(operands[0])}) = {write(result)}"
    working.add(WorkedStep("opposite", "Take the opposite.", math_text, (apply("neg", *operands),), (result,)))
    return result


def absolute_value(operands: Sequence[Number], working: Working) -> Number:
    result = _opposite(operands[0]) if operands[0].value < 0 else operands[0]
    working.calculate("absolute value", "The absolute value is the distance from 0.", apply("abs", *operands), result)
    return result


def _opposite(number: Number) -> Number:
    if is_fraction(number):
        return numerals.lowest_terms(-number.value, style_of(number) == "mixed")
    return numerals.decimal(-number.value, currency_of(number))


def _in_one_style(numbers: Sequence[Number], working: Working) -> list[Number]:
    """Where fractions meet decimals, one kind is written as the other."""
    has_decimals = any(style_of(number) == "decimal" or currency_of(number) for number in numbers)
    written_as_fractions = [number for number in numbers if is_fraction(number)]
    if not has_decimals or not written_as_fractions:
        return list(numbers)
    all_end = all(numerals.is_short_decimal(number.value) for number in written_as_fractions)
    convert = fractions.as_decimal if all_end and working.manner.prefers != "fractions" else fractions.as_fraction
    return [convert(number, working) for number in numbers]


def _currency(factors: Sequence[Number]) -> Unit | None:
    currencies = list(filter(None, map(currency_of, factors)))
    return currencies[0] if len(currencies) == 1 else None


def _sign_rule(operands: Sequence[Number], result: str) -> str:
    negatives = sum(operand.value < 0 for operand in operands)
    if not negatives or len(operands) != 2 or not all(operand.value for operand in operands):
        return ""
    if negatives == 1:
        return f" The signs differ, so the {result} is negative."
    return f" The signs are the same, so the {result} is positive."
