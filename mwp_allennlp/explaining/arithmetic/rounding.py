"""Remainders, and rounding up, down or to the nearest."""

import math
from collections.abc import Sequence
from fractions import Fraction

from mwp_allennlp.explaining import numerals
from mwp_allennlp.explaining.arithmetic import basic
from mwp_allennlp.explaining.notation import write
from mwp_allennlp.explaining.request import Rounding
from mwp_allennlp.explaining.step import WorkedStep
from mwp_allennlp.explaining.working import Working
from mwp_allennlp.maths.evaluation import evaluate, to_fraction
from mwp_allennlp.maths.expression import Expression, Number, apply
from mwp_allennlp.quantities.writer import decimal_places

_PLACE_NAMES = {
    Fraction(1, 1000): "thousandth",
    Fraction(1, 100): "hundredth",
    Fraction(1, 10): "tenth",
    Fraction(1): "whole number",
    Fraction(10): "ten",
    Fraction(100): "hundred",
    Fraction(1000): "thousand",
    Fraction(10_000): "ten thousand",
    Fraction(100_000): "hundred thousand",
    Fraction(1_000_000): "million",
}


def with_remainder(dividend: Number, divisor: Number) -> str:
    quotient, left = divmod(dividend.value, divisor.value)
    return f"{write(numerals.whole(quotient))} R {write(numerals.whole(left))}"


def are_counting_numbers(operands: Sequence[Expression]) -> bool:
    return all(isinstance(number, Number) and number.value.denominator == 1 and number.value > 0 for number in operands)


def show_long_division(
    dividend: Number, divisor: Number, text: str, working: Working, operator: str = "floor"
) -> Number:
    """`29 ÷ 4 = 7 R 1`. Gives the whole quotient or, if `operator` is `%`, the remainder."""
    division = apply("/", dividend, divisor)
    before = apply("%", dividend, divisor) if operator == "%" else apply("floor", division)
    result = numerals.decimal(evaluate(before), numerals.currency_of(dividend) if operator == "%" else None)
    math_text = f"{write(division)} = {with_remainder(dividend, divisor)}"
    if math_text not in working.results:
        working.add(WorkedStep("divide with remainder", text, math_text, (before,), (result,)))
        working.results[math_text] = result
    elif operator == "%":
        shown = f"{with_remainder(dividend, divisor)} → {write(result)}"
        working.add(
            WorkedStep("take the remainder", "The remainder is what is left over.", shown, (before,), (result,))
        )
    return result


def quotient_as_mixed_number(dividend: Number, divisor: Number, working: Working) -> Number:
    """Of counting numbers that leave a remainder."""
    wholes = show_long_division(dividend, divisor, "Divide.", working)
    mixed = numerals.mixed(int(wholes.value), int(dividend.value % divisor.value), int(divisor.value))
    text = f"Write the remainder as a fraction of {write(divisor)}."
    lowest = numerals.lowest_terms(mixed.value, as_mixed=True)
    working.calculate("mixed number", text, apply("/", dividend, divisor), mixed, lowest)
    return lowest


def remainder(operands: Sequence[Number], working: Working) -> Number:
    dividend, divisor = operands
    if are_counting_numbers(operands):
        left = write(numerals.whole(dividend.value % divisor.value))
        return show_long_division(dividend, divisor, f"Divide. The remainder is {left}.", working, "%")
    times = quotient_rounded_down(operands, working)
    return basic.subtract([dividend, basic.multiply([times, divisor], working)], working)


def quotient_rounded_down(operands: Sequence[Number], working: Working) -> Number:
    dividend, divisor = operands
    if not are_counting_numbers(operands) or dividend.value % divisor.value == 0:
        return round_down([basic.divide(operands, working)], working)
    result = show_long_division(dividend, divisor, "Divide.", working)
    left = write(numerals.decimal(dividend.value % divisor.value, numerals.currency_of(dividend)))
    text = f"The {left} left over is not enough for one more, so leave it out."
    before = apply("floor", apply("/", dividend, divisor))
    working.add(
        WorkedStep("round down", text, f"{with_remainder(dividend, divisor)} → {write(result)}", (before,), (result,))
    )
    return result


def quotient_rounded_up(operands: Sequence[Number], working: Working) -> Number:
    dividend, divisor = operands
    if not are_counting_numbers(operands) or dividend.value % divisor.value == 0:
        return round_up([basic.divide(operands, working)], working)
    full = show_long_division(dividend, divisor, "Divide.", working)
    result = numerals.whole(full.value + 1)
    left = write(numerals.decimal(dividend.value % divisor.value, numerals.currency_of(dividend)))
    text = f"One more is needed for the {left} left over, so round up."
    working.calculate("round up", text, apply("+", full, numerals.whole(1)), result)
    return result


def round_down(operands: Sequence[Number], working: Working) -> Number:
    return _to_whole("floor", operands[0], "Only whole ones count, so round down.", working)


def round_up(operands: Sequence[Number], working: Working) -> Number:
    return _to_whole("ceiling", operands[0], "The part left over needs a whole one, so round up.", working)


def _to_whole(operator: str, number: Number, text: str, working: Working) -> Number:
    result = numerals.whole(math.floor(number.value) if operator == "floor" else math.ceil(number.value))
    if result.value != number.value:
        change = "round down" if operator == "floor" else "round up"
        shown = numerals.lowest_terms(number.value, as_mixed=True) if numerals.is_fraction(number) else number
        said = text if working.manner.is_story else f"{change.capitalize()}."
        working.add(
            WorkedStep(change, said, f"{write(shown)} → {write(result)}", (apply(operator, number),), (result,))
        )
    return result


def round_to_nearest(operands: Sequence[Number], working: Working) -> Number:
    return show_rounding(operands[0], Rounding(operands[1].value), working)


def show_rounding(exact: Expression, rounding: Rounding, working: Working, sign: str = "") -> Number:
    """The result has as many decimal places as the step. `sign` follows each number, as that of a percent does."""
    step, words = rounding.step, rounding.words
    node = apply("round", exact, Number(step))
    if rounding.way:
        steps = apply("ceiling" if rounding.way == "up" else "floor", apply("/", exact, Number(step)))
        node = apply("*", steps, Number(step))
    value = evaluate(node)
    if step.numerator == 1 and 10 ** len(str(step.denominator)[1:]) != step.denominator and step.denominator <= 16:
        result = numerals.lowest_terms(value, as_mixed=True)
    else:
        result = numerals.decimal(value, numerals.currency_of(exact), decimal_places(step))
    words = words or f"the nearest {_PLACE_NAMES.get(step) or write(numerals.lowest_terms(step))}"
    if isinstance(exact, Number) and exact.value == value:
        if write(exact) != write(result) or not working.steps:
            text = f"It needs no rounding to {words}."
            working.add(WorkedStep("round", text, f"{write(exact)}{sign} = {write(result)}{sign}", (node,), (result,)))
    else:
        shown = f"{_far_enough(exact, step)}{sign} ≈ {write(result)}{sign}"
        verb = f"Round {rounding.way}" if rounding.way else "Round"
        working.add(WorkedStep("round", f"{verb} to {words}.", shown, (node,), (result,)))
    return result


def _far_enough(exact: Expression, step: Fraction) -> str:
    """`exact`, with the digit that decides the rounding in sight."""
    if isinstance(exact, Number) and numerals.is_short_decimal(exact.value) and not numerals.is_fraction(exact):
        return write(exact)
    near = to_fraction(evaluate(exact))
    places = max(3, (decimal_places(step) or 0) + 1)
    digits = numerals.decimal(near, numerals.currency_of(exact))
    if not numerals.is_short_decimal(near):
        digits = numerals.cut_short(near, numerals.currency_of(exact), places)
    return write(digits) if numerals.style_of(exact) == "decimal" else f"{write(exact)} = {write(digits)}"
