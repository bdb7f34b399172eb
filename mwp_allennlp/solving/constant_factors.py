"""Whether the constants of a reading convert its units, as the 24 of "5 an hour for 2 days" does."""

from collections.abc import Iterator
from fractions import Fraction
from functools import reduce
from math import prod
from typing import NamedTuple

from mwp_allennlp.language.form import Form
from mwp_allennlp.maths.expression import Expression, Number, Operation, walk
from mwp_allennlp.maths.system import System
from mwp_allennlp.quantities.units import Unit, convert, convertible, unit
from mwp_allennlp.solving.calculated_units import calculated_unit, unit_of
from mwp_allennlp.solving.restating import Restated

_LENGTH, _TIME = unit("meter").dimension, unit("hour").dimension
# Only in these can common units leave a value in another unit than the asked one: cm³ for liters, hours for days.
_CONVERTED_AFTERWARDS = (_TIME, unit("square meter").dimension, unit("liter").dimension)
_SMALLEST_FACTOR = 7  # smaller constants are squares, halves and the faces of a cube
_MOST_TERMS = 64


class Term(NamedTuple):
    """A product of givens and constants. A constant that divides is turned over."""

    unit: Unit
    constants: tuple[Fraction, ...] = ()

    def times(self, other: "Term") -> "Term":
        return Term(self.unit * other.unit, self.constants + other.constants)

    def multiplies_by(self, factor: Fraction) -> bool:
        return factor in (prod(self.constants), prod(filter(_is_large, self.constants)))


def terms(value: Expression, restated: Restated) -> list[Term]:
    """With its brackets multiplied out. Empty if they cannot be told."""
    if isinstance(value, Number):
        if value.written is None:
            return [Term(Unit(), (value.value,))] if value.value else []
        periods = {q.per for q in restated.tokenized.quantities if q.written == value.written}
        period = periods.pop() if len(periods) == 1 else None
        return [Term(unit_of(value) / (period or Unit()))]
    if not isinstance(value, Operation):
        return []
    if value.operator == "/" and _is_a_percent(value.operands[0]) and value.operands[1] == Number(Fraction(100)):
        return terms(value.operands[0], restated)
    parts = [terms(operand, restated) for operand in value.operands]
    if value.operator in ("+", "-"):
        return list(dict.fromkeys(term for part in parts for term in part))
    if value.operator in ("neg", "abs", "floor", "ceiling", "round"):
        return parts[0]
    if value.operator == "/":
        parts[1:] = [list(map(_turned_over, part)) if len(part) == 1 else [] for part in parts[1:]]
    if value.operator in ("*", "/") and prod(map(len, parts)) <= _MOST_TERMS:
        return reduce(lambda done, part: [one.times(other) for one in done for other in part], parts)
    return [] if (calculated := calculated_unit(value)) is None else [Term(calculated)]


def may_convert_itself(form: Form, system: System, restated: Restated) -> bool:
    """Whether a constant may be a factor between units, so that the units of the givens no longer tell the result's."""
    if not form.constants:
        return False
    if system.relations or any(_is_large(Fraction(node.signature.name)) for node in form.constants):
        return True
    for value in system.asked:
        calculated, asked = calculated_unit(value), restated.asking.unit
        if not (calculated and asked and convertible(calculated, asked)):
            return True
        has_small_factors = any(named.dimension not in (_LENGTH, _TIME) for named, _ in calculated.factors)
        factor = _factor(calculated, asked)
        if has_small_factors or factor in (prod(term.constants) for term in terms(value, restated)):
            return True
    return False


def cancelled_unit(value: Expression, restated: Restated) -> Unit | None:
    """The calculated unit, without the days per hour that a constant 24 cancels."""
    calculated = calculated_unit(value)
    if not calculated or not (times := _leftover_times(calculated)):
        return calculated
    parts = terms(value, restated)
    is_cancelled = parts and all(term.multiplies_by(_factor(times, Unit())) for term in parts)
    return calculated / times if is_cancelled else calculated


def unconverted(form: Form, system: System, restated: Restated) -> Iterator[tuple[Unit, Unit]]:
    """Pairs of units that a reading leaves, with constants that are not the factor between them."""
    asked = restated.unit
    for value in system.asked:
        if relates_its_own_units(value):
            continue
        calculated = calculated_unit(value)
        is_left_to_code = asked and calculated and convertible(calculated, asked)
        is_left_to_code = is_left_to_code and not may_convert_itself(form, system, restated)
        for term in terms(value, restated):
            times = _leftover_times(term.unit)
            if asked and asked.dimension in _CONVERTED_AFTERWARDS and convertible(term.unit, asked):
                if not is_left_to_code and term.unit != asked and not term.multiplies_by(_factor(term.unit, asked)):
                    yield (times.numerator, times.denominator) if times else (term.unit, asked)
            elif times and not restated.asking.is_about_time and not term.multiplies_by(_factor(times, Unit())):
                yield times.numerator, times.denominator


def relates_its_own_units(value: Expression) -> bool:
    """The days of "6 days a week" are counted, and are no 6/7 of the time."""
    rates = (unit_of(part) for part in walk(value) if isinstance(part, Number))
    return any(rate.denominator and convertible(rate.numerator, rate.denominator) for rate in rates)


def _leftover_times(found: Unit) -> Unit:
    """Its units of time, if they differ and would cancel once converted."""
    times = prod((named**power for named, power in found.factors if named.dimension == _TIME), start=Unit())
    return times if convertible(times, Unit()) else Unit()


def _factor(source: Unit, target: Unit) -> Fraction:
    return convert(Fraction(1), source, target, difference=True)


def _turned_over(term: Term) -> Term:
    return Term(term.unit**-1, tuple(1 / constant for constant in term.constants))


def _is_large(constant: Fraction) -> bool:
    return max(abs(constant.numerator), constant.denominator) >= _SMALLEST_FACTOR


def _is_a_percent(value: Expression) -> bool:
    return isinstance(value, Number) and bool(value.written and value.written.unit and value.written.unit.is_percent)
