"""The unit that a value comes out in: by the units of what it is calculated from, and by what the question measures."""

import re

from mwp_allennlp.maths.expression import Expression, Number, Operation, Relation, walk
from mwp_allennlp.quantities.units import Unit, convertible, unit
from mwp_allennlp.solving.asking import MONEY, Asking
from mwp_allennlp.solving.restating import Restated

_SAME_UNIT = ("+", "-", "%", "max", "min", "median", "mode", "gcd", "lcm")
_KEEPS_UNIT = ("neg", "abs", "floor", "ceiling", "round")
_ASKS_FOR_A_RATE = re.compile(r"\b(?:the|his|her|its|their) (?:\w+ ){0,3}rate\b(?! of (?:the|each))")
_PERCENT_RATES = re.compile(r"\b(?:interest|tax|commission|discount|mark-?up)\b")
_MINUTE, _PERCENT, _YEAR, _DOZEN = map(unit, ("minute", "percent", "year", "dozen"))


def calculated_unit(expression: Expression) -> Unit | None:
    """None if it cannot be told. A count has the empty unit."""
    if isinstance(expression, Number):
        return _unit_of(expression)
    if not isinstance(expression, Operation):
        return None
    operator, units = expression.operator, list(map(calculated_unit, expression.operands))
    if operator in _SAME_UNIT:
        known = {found for found in units if found}
        return next(iter(known)) if len(known) == 1 else None if known or None in units else Unit()
    if None in units:
        return None
    first, *others = [found for found in units if found is not None] or [Unit()]
    if operator in ("*", "/"):
        for other in others:
            first = first * other if operator == "*" else first / other
        return first
    if operator == "^" and isinstance(exponent := expression.operands[1], Number):
        powers = [(named, power * exponent.value) for named, power in first.factors]
        if all(power.denominator == 1 and abs(power) < 4 for _, power in powers):
            first = Unit()
            for named, power in powers:
                first *= named ** int(power)
            return first
    return first if operator in _KEEPS_UNIT or not first else None


def _unit_of(number: Number) -> Unit:
    written = number.written
    if written is not None and written.style in ("clock", "year"):
        return _MINUTE if written.style == "clock" else _YEAR
    if written is None or written.unit is None:
        return Unit()
    return written.unit / _PERCENT if _PERCENT in dict(written.unit.factors) else written.unit


def mismatches(*nodes: Expression | Relation) -> list[tuple[Unit, Unit]]:
    """The pairs of different units that are added, compared or equated, or that are divided and should cancel."""
    found = []
    for node in nodes:
        groups: list[tuple[Expression, ...]] = [(node.left, node.right)] if isinstance(node, Relation) else []
        groups += [part.operands for part in walk(node) if isinstance(part, Operation) and part.operator in _SAME_UNIT]
        for group in groups:
            units = list(dict.fromkeys(filter(None, map(calculated_unit, group))))
            found += [(units[0], other) for other in units[1:]]
        for side in (node.left, node.right) if isinstance(node, Relation) else (node,):
            whole = calculated_unit(side) or Unit()
            above, below = whole.numerator.factors, whole.denominator.factors
            found += [(one, other) for one, _ in above for other, _ in below if convertible(one, other)]
    return found


def is_of_another_kind(expression: Expression, asking: Asking) -> bool:
    """
    Whether a value cannot be what is asked for: dollars per year for an amount, or square feet for a length. A text
    leaves many rates unsaid, so units that are only multiplied together prove nothing.
    """
    calculated = calculated_unit(expression)
    wanted = [asking.unit.dimension] if asking.unit else list(asking.measures)
    if not calculated or any(_has_dimension(calculated, dimension) for dimension in wanted):
        return False
    if any(named.is_money and power > 1 for named, power in calculated.factors):
        return True
    if wanted and len(calculated.factors) == 1 and calculated.factors[0][1] > 1:
        return any(_has_dimension(calculated.factors[0][0], dimension) for dimension in wanted[:1])
    return bool(wanted) and bool(calculated.denominator) and not asking.is_for_a_rate


def answer_unit(expression: Expression, restated: Restated) -> Unit | None:
    """None where neither the question nor the givens settle it: no unit is better than a wrong one."""
    asking, calculated = restated.asking, calculated_unit(expression)
    if restated.unit:
        return restated.unit
    if asking.things is not None:
        return asking.things or None
    if asking.form == "fraction" or " times " in asking.words:
        return None
    given = [q.written.unit for q in restated.tokenized.quantities if q.written and q.written.unit]
    has_percent = any(_PERCENT in dict(found.factors) for found in given)
    if not has_percent and _ASKS_FOR_A_RATE.search(asking.words):
        return _PERCENT if _PERCENT_RATES.search(restated.tokenized.text.lower()) else calculated or None
    if calculated and _is_measured(calculated, asking) and _DOZEN not in dict(calculated.factors):
        return calculated
    for dimension in asking.measures:
        fitting = {found for found in _possible_units(given) if _has_dimension(found, dimension)}
        if fitting:
            return fitting.pop() if len(fitting) == 1 else None
    if calculated and not asking.measures and calculated in {*given, *(found.numerator for found in given)}:
        return calculated
    amounts = {found.numerator for found in given if _PERCENT not in dict(found.factors)}
    return amounts.pop() if len(amounts) == 1 and calculated is None and "how much" in asking.words else None


def _possible_units(given: list[Unit]) -> set[Unit]:
    named = {factor for found in given for factor, _ in found.factors}
    lengths = {factor for factor in named if factor.dimension == unit("meter").dimension}
    powers = {length**power for length in lengths for power in (2, 3)}
    speeds = {length / time for length in lengths for time in named if time.dimension == _MINUTE.dimension}
    stated = {found.dimension for found in (*given, *named)}
    whole = (found for found in given if _DOZEN not in dict(found.factors))
    return {*whole, *named, *(found for found in powers | speeds if found.dimension not in stated)}


def _is_measured(found: Unit, asking: Asking) -> bool:
    return any(_has_dimension(found, dimension) for dimension in asking.measures[:1])


def _has_dimension(found: Unit, dimension: object) -> bool:
    return found.is_money if dimension == MONEY else found.dimension == dimension
