"""Marks one number, with or without a unit."""

import re
from dataclasses import dataclass
from fractions import Fraction

from mwp_allennlp.errors import MwpError
from mwp_allennlp.explaining.answer import Answer
from mwp_allennlp.explaining.marking.scales import scale_of
from mwp_allennlp.maths.evaluation import parse_value, to_fraction
from mwp_allennlp.maths.system import Value
from mwp_allennlp.quantities.reader import scan
from mwp_allennlp.quantities.units import Unit, convert, convertible, unit, unit_named
from mwp_allennlp.quantities.writer import decimal_places, round_half_up

_IRRATIONAL = re.compile(r"[π√∛]|(?<![a-z])(?:pi|sqrt)(?![a-z])")
_FORMULA = re.compile(r"(?:[-−+*/×÷^().,\d\sπ√∛]|(?<![a-z])(?:pi|sqrt)(?![a-z]))+")
_NOT_THE_NUMBER = re.compile(r"\b(?:not|(?:more|less|fewer|greater) than|over|under|at least|at most)\W*$|[<>≤≥≠]")
_FEWEST_PLACES = 2  # of a rounded value


@dataclass(frozen=True)
class AmountAsWritten:
    value: Fraction
    unit: Unit | None = None
    places: int = 0  # after the decimal point, as written


def read_amount(text: str) -> AmountAsWritten | None:
    """None if the text holds several numbers, or denies the one that it holds. Raises MwpError if it holds none."""
    if _IRRATIONAL.search(text):
        return _read_formula(text)
    found = scan(text)
    if not found.quantities:
        raise MwpError(f"cannot read a number in the answer {text[:80]!r}")
    if found.doubts:
        raise MwpError(f"cannot read the answer {text[:80]!r}: {found.doubts[0]}")
    quantity, *others = found.quantities
    if others or _NOT_THE_NUMBER.search(text[: quantity.start].lower()) or quantity.written is None:
        return None
    written = quantity.written
    if written.style == "clock":  # 2:15 for a length of time
        return AmountAsWritten(quantity.value, unit("minutes")) if quantity.face != "am/pm" else None
    measure = written.unit or next((mention.unit for mention in found.units if mention.start >= quantity.end), None)
    places = len(written.numeral.partition(".")[2]) if written.style == "decimal" else 0
    return AmountAsWritten(quantity.value, measure if measure and measure.numerator else None, places)


def _read_formula(text: str) -> AmountAsWritten:
    formula = max(_FORMULA.finditer(text), key=lambda match: len(match[0].strip()))
    return AmountAsWritten(to_fraction(parse_value(formula[0].strip(" .,"))), unit_named(text[formula.end() :]))


def accepts(amount: AmountAsWritten, value: Value, answer: Answer) -> bool:
    """Whether `amount` is `value` of the answer's unit."""
    may_be_rounded = not isinstance(value, Fraction) or "about" in answer.text
    for expected in _in_unit_of(amount, to_fraction(value), answer.unit):
        if amount.value == expected:
            return True
        is_rounded = amount.value and amount.places >= _FEWEST_PLACES
        can_round = may_be_rounded or decimal_places(expected) is None
        if is_rounded and can_round and amount.value == round_half_up(expected, amount.places):
            return True
    return False


def is_small_change(measure: Unit) -> bool:
    return measure.is_money and measure.size == Fraction(1, 100)


def _in_unit_of(amount: AmountAsWritten, value: Fraction, measure: Unit | None) -> list[Fraction]:
    """The numbers that would be right beside the unit that `amount` has."""
    given = amount.unit
    if not given:
        # 0.85 may stand for 85%, and 3.40 for 340 pence.
        is_in_hundredths = measure and (measure.is_percent or (is_small_change(measure) and amount.places == 2))
        return [value, value / 100 if is_in_hundredths else value * scale_of(measure)]
    if not measure:
        return [100 * value] if given.is_percent else [value]
    if given.plural == measure.plural or (measure.is_temperature and given == unit("degrees")):
        return [value]
    if convertible(measure, given):
        return [convert(value, measure, given)]
    # A price or a count may be given with or without its "per pound"; a speed may not.
    above, given_above = measure.numerator, given.numerator
    is_optional = above.is_money or above.is_counted or measure.denominator.is_counted or not measure.denominator
    if is_optional and not (measure.denominator and given.denominator) and convertible(above, given_above):
        return [convert(value, above, given_above)] if above.is_money or not given.denominator else []
    return []
