"""Percents: as decimals, added together, and made from a part of a whole."""

from collections.abc import Sequence
from fractions import Fraction

from mwp_allennlp.explaining import numerals
from mwp_allennlp.explaining.notation import write
from mwp_allennlp.explaining.working import Working
from mwp_allennlp.maths.evaluation import evaluate
from mwp_allennlp.maths.expression import Number, apply


def as_number(number: Number, working: Working) -> Number:
    """A percent as a decimal, or as a fraction where that is neater or asked for. Any other number is unchanged."""
    if not numerals.is_percent(number):
        return number
    if write(number) not in working.results:
        if numerals.is_short_decimal(number.value) and working.manner.prefers != "fractions":
            kind, chain = "decimal", [numerals.decimal(number.value)]
        else:
            count = 100 * number.value
            hundredths = [numerals.fraction(int(count), 100)] if count.denominator == 1 else []
            kind, chain = "fraction", [*hundredths, numerals.lowest_terms(number.value)]
        working.calculate(f"percent as {kind}", f"Write the percent as a {kind}.", number, *chain)
        working.results[write(number)] = chain[-1]
    result = working.results[write(number)]
    assert isinstance(result, Number)
    return result


def combine(operator: str, terms: Sequence[Number], working: Working) -> Number:
    """Adds or subtracts percents, among which 1 is 100%."""
    result = numerals.percent(evaluate(apply(operator, *terms)))
    change = "add" if operator == "+" else "subtract"
    text = f"{change.capitalize()} the percents."
    if not all(map(numerals.is_percent, terms)):
        text = f"The whole is 100%. {text}"
    working.calculate(change, text, apply(operator, *(numerals.percent(term.value) for term in terms)), result)
    return result


def as_percent(part: Number, working: Working) -> Number:
    """The number of percent that `part` is of 1."""
    shown = numerals.percent(part.value)
    if not numerals.is_percent(part):
        product = apply("*", part, numerals.percent(Fraction(1)))
        working.calculate("make a percent", "Multiply by 100 to write it as a percent.", product, shown)
    return numerals.decimal(100 * part.value)


def times_a_hundred(factors: Sequence[Number], working: Working) -> Number:
    others = sorted(factors, key=lambda factor: factor.value == 100)[:-1]
    if len(others) == 1:
        return as_percent(others[0], working)
    part = numerals.decimal(evaluate(apply("*", *others)))
    working.calculate("multiply", "Multiply.", apply("*", *others), part)
    return as_percent(part, working)
