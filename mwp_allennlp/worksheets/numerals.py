"""Exact values as the decimals that people type, and how close a typed one must be."""

from fractions import Fraction

from mwp_allennlp.errors import MwpError
from mwp_allennlp.maths.evaluation import to_fraction
from mwp_allennlp.maths.printing import format_value
from mwp_allennlp.maths.system import Value
from mwp_allennlp.worksheets.sheet import Exercise

# Accepts an answer rounded to two places, and not one that is a cent out.
DEFAULT_TOLERANCE = Fraction(5, 1000)
_LARGEST_RELATIVE_ERROR = Fraction(5, 100)


def tolerance_for(exercise: Exercise, chosen: Fraction | None) -> Fraction:
    """The chosen tolerance, or else the default, tightened so that 0 does not pass for 0.002."""
    values = [blank.value for blank in exercise.blanks]
    if chosen is None:
        tolerance = DEFAULT_TOLERANCE
        smallest = min((abs(to_fraction(value)) for value in values if value != 0), default=1)
        while tolerance > smallest * _LARGEST_RELATIVE_ERROR:
            tolerance /= 10
        return tolerance
    endless = [value for value in values if _decimal_places(value) is None]
    if chosen == 0 and endless:
        raise MwpError(f"no decimal equals {format_value(endless[0])}, so the tolerance must be above 0")
    return chosen


def tolerance_sentence(tolerance: Fraction) -> str:
    closeness = f"to within {decimal_text(tolerance)}" if tolerance else "exactly"
    return f"Answer with a whole number or a decimal, {closeness}."


def decimal_text(value: Value, tolerance: Fraction = DEFAULT_TOLERANCE) -> str:
    """All the digits if they end; otherwise enough that the rounding is negligible beside the tolerance."""
    places = _decimal_places(value)
    if places is None:
        places = 6
        while Fraction(1, 10**places) > tolerance / 1000 > 0:
            places += 1
    return _rounded(value, places)


def key_text(value: Value) -> str:
    """For a person marking: "250", "2.5", "8/3 ≈ 2.667"."""
    places = _decimal_places(value)
    if places is not None:
        return _rounded(value, places)
    places = 3
    while abs(to_fraction(value)) * 10**places < 100:
        places += 1
    return f"{format_value(value)} ≈ {_rounded(value, places)}"


def _decimal_places(value: Value) -> int | None:
    """How many places the value's decimal has, or None if it never ends."""
    if not isinstance(value, Fraction):
        return None
    candidates = range(value.denominator.bit_length())
    return next((places for places in candidates if pow(10, places, value.denominator) == 0), None)


def _rounded(value: Value, places: int) -> str:
    scaled = round(to_fraction(value) * 10**places)
    whole, rest = divmod(abs(scaled), 10**places)
    return f"{'-' if scaled < 0 else ''}{whole}" + (f".{rest:0{places}}" if places else "")
