"""Exact values as the decimals that people type, and how close a typed one must be."""

from fractions import Fraction

from mwp_allennlp.errors import MwpError
from mwp_allennlp.maths.evaluation import to_fraction
from mwp_allennlp.maths.printing import format_value
from mwp_allennlp.maths.system import Value
from mwp_allennlp.quantities.writer import decimal_places, write_number

# Accepts an answer rounded to two places, and not one that is a cent out.
DEFAULT_TOLERANCE = Fraction(5, 1000)
_LARGEST_RELATIVE_ERROR = Fraction(5, 100)


def places_of(value: Value) -> int | None:
    """How many places the value's decimal has, or None if it never ends."""
    return decimal_places(value) if isinstance(value, Fraction) else None


def tolerance_for(value: Value, chosen: Fraction | None, may_be_rounded: bool = False) -> Fraction:
    """
    The chosen tolerance, or else the default. That is tightened so that 0 does not pass for 0.002 nor, unless the value
    may be rounded, 3.14 for 3.142.
    """
    places = places_of(value)
    if chosen == 0 and places is None:
        raise MwpError(f"no decimal equals {format_value(value)}, so the tolerance must be above 0")
    if chosen is not None:
        return chosen
    tolerance = DEFAULT_TOLERANCE
    if places is not None and not may_be_rounded:
        tolerance = min(tolerance, Fraction(1, 2 * 10**places))
    while tolerance > abs(to_fraction(value)) * _LARGEST_RELATIVE_ERROR > 0:
        tolerance /= 10
    return tolerance


def decimal_text(value: Value, tolerance: Fraction = DEFAULT_TOLERANCE) -> str:
    """All the digits if they end; otherwise enough that the rounding is negligible beside the tolerance."""
    places = places_of(value)
    if places is None:
        places = 6
        while Fraction(1, 10**places) > tolerance / 1000 > 0:
            places += 1
    return write_number(to_fraction(value), places=places).replace(",", "")
