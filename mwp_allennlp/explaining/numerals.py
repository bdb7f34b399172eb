"""
Numbers as a working shows them.

Each is a `Number` whose `written.numeral` is all that is shown: `8/12`, `$6.35`, `15%`, `3.333…`. Its value is exact.
"""

import math
from fractions import Fraction
from typing import NamedTuple

from mwp_allennlp.maths.expression import Expression, Number, Style, Written
from mwp_allennlp.quantities.number_words import CURRENCY_SIGNS
from mwp_allennlp.quantities.units import Unit
from mwp_allennlp.quantities.writer import ClockFace, decimal_places, write_amount, write_clock, write_number

CUT_SHORT = "…"
_MOST_DIGITS = 6  # after the point and its leading zeros, of a decimal that is shown in full


class Parts(NamedTuple):
    """Of a fraction or a mixed number, not reduced. A negative number has its sign on `wholes` and on `top`."""

    wholes: int
    top: int
    bottom: int

    @property
    def improper_top(self) -> int:
        return self.wholes * self.bottom + self.top


def whole(value: int | Fraction) -> Number:
    return Number(Fraction(value), Written(write_number(value), "whole"))


def fraction(top: int, bottom: int) -> Number:
    return Number(Fraction(top, bottom), Written(f"{top}/{bottom}", "fraction"))


def mixed(wholes: int, top: int, bottom: int) -> Number:
    """Not reduced, and never negative. A part that is zero is left out."""
    if not top:
        return whole(wholes)
    if not wholes:
        return fraction(top, bottom)
    return Number(wholes + Fraction(top, bottom), Written(f"{wholes} {top}/{bottom}", "mixed"))


def lowest_terms(value: Fraction, as_mixed: bool = False) -> Number:
    if value.denominator == 1:
        return whole(value)
    style: Style = "mixed" if as_mixed and abs(value) > 1 else "fraction"
    return Number(value, Written(write_number(value, style), style))


def decimal(value: Fraction, currency: Unit | None = None, places: int | None = None) -> Number:
    """One that goes on too long is cut short, unless `places` is given."""
    if value.denominator == 1 and currency is None and not places:
        return whole(value)
    if places is None and not is_short_decimal(value):
        return cut_short(value, currency, leading_zeros(value) + 3)
    style: Style = "whole" if value.denominator == 1 and not places else "decimal"
    return Number(value, Written(write_amount(value, currency, "decimal", places), style, currency))


def cut_short(value: Fraction, currency: Unit | None, places: int) -> Number:
    shown = Fraction(math.trunc(value * 10**places), 10**places)
    return Number(value, Written(write_amount(shown, currency, "decimal", places) + CUT_SHORT, "decimal", currency))


def percent(value: Fraction) -> Number:
    """`value` is the part of the whole: 0.15 shows as 15%."""
    count = 100 * value
    is_neat = decimal_places(count) is None and count.denominator <= 12
    numeral = numeral_of(lowest_terms(count, as_mixed=True) if is_neat else decimal(count))
    return Number(value, Written(f"{numeral}%", "decimal"))


def clock(minutes: Fraction, face: ClockFace) -> Number:
    return Number(minutes, Written(write_clock(minutes, face), "clock"))


def year(value: Fraction) -> Number:
    return Number(value, Written(write_number(value, "year"), "year"))


def is_short_decimal(value: Fraction) -> bool:
    places = decimal_places(value)
    return places is not None and (places <= _MOST_DIGITS or places <= leading_zeros(value) + _MOST_DIGITS)


def leading_zeros(value: Fraction) -> int:
    return len(str(math.floor(1 / abs(value)))) - 1 if 0 < abs(value) < 1 else 0


def numeral_of(number: Number) -> str:
    if number.written is not None:
        return number.written.numeral
    return write_number(number.value, "decimal" if is_short_decimal(number.value) else "fraction")


def style_of(number: Expression) -> Style | None:
    return number.written.style if isinstance(number, Number) and number.written else None


def is_fraction(number: Expression) -> bool:
    return style_of(number) in ("fraction", "mixed")


def is_percent(number: Expression) -> bool:
    return isinstance(number, Number) and numeral_of(number).endswith("%")


def currency_in(unit: Unit | None) -> Unit | None:
    """The currency of an amount or a price, if it is written with a sign before the number."""
    sign = unit.numerator.symbol if unit else ""
    return unit.numerator if unit and len(sign) == 1 and sign in CURRENCY_SIGNS else None


def currency_of(number: Expression) -> Unit | None:
    return currency_in(number.written.unit) if isinstance(number, Number) and number.written else None


def parts_of(number: Number) -> Parts:
    if not is_fraction(number):
        return Parts(0, number.value.numerator, number.value.denominator)
    bottom = int(numeral_of(number).rpartition("/")[2].replace(",", ""))
    wholes = math.trunc(number.value) if style_of(number) == "mixed" else 0
    return Parts(wholes, int((number.value - wholes) * bottom), bottom)
