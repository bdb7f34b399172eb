"""Writes numbers so that they can be compared."""

import math
from collections.abc import Sequence
from fractions import Fraction

from mwp_allennlp.explaining.arithmetic import fractions, percents
from mwp_allennlp.explaining.notation import write
from mwp_allennlp.explaining.numerals import fraction, is_fraction, is_percent, mixed, parts_of
from mwp_allennlp.explaining.working import Working
from mwp_allennlp.maths.expression import Expression, Number, Relation


def in_one_form(results: Sequence[Expression], working: Working) -> Sequence[Expression]:
    """Fractions over one denominator or, beside decimals, as decimals."""
    numbers = [result for result in results if isinstance(result, Number)]
    if len(numbers) < len(results) or all(map(is_percent, numbers)):
        return results
    numbers = [percents.as_number(number, working) for number in numbers]
    if not all(is_fraction(number) or number.value.denominator == 1 for number in numbers):
        return [fractions.as_decimal(number, working) for number in numbers]
    bottom = math.lcm(*(parts_of(number).bottom for number in numbers))
    if bottom == 1:
        return numbers
    alike = [_over(number.value, bottom, working.manner.uses_mixed_numbers) for number in numbers]
    changed = [Relation("=", old, new) for old, new in zip(numbers, alike) if write(old) != write(new)]
    working.deduce("common denominator", f"Use the common denominator {bottom}.", [], changed)
    return alike


def _over(value: Fraction, bottom: int, as_mixed: bool) -> Number:
    if as_mixed and value > 1:
        return mixed(int(value), int(value % 1 * bottom), bottom)
    return fraction(int(value * bottom), bottom)
