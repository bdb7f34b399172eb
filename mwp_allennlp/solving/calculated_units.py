"""The units that expressions have, by the units of their numbers."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

from mwp_allennlp.language.chains import opened
from mwp_allennlp.maths.expression import Expression, Number, Operation, Relation, Unknown, unknowns_in, walk
from mwp_allennlp.quantities.units import Unit, convertible, unit
from mwp_allennlp.solving.asking import MONEY, Asking

_SAME_UNIT = ("+", "-", "%", "max", "min", "median", "mode", "gcd", "lcm")
_KEEPS_UNIT = ("neg", "abs", "floor", "ceiling", "round")
_MINUTE, _PERCENT, _YEAR = unit("minute"), unit("percent"), unit("year")
_COUNT = Unit()


def calculated_unit(expression: Expression) -> Unit | None:
    """None if it cannot be told. A count has the empty unit."""
    if isinstance(expression, Number):
        return unit_of(expression)
    if not isinstance(expression, Operation):
        return None
    operator, found = expression.operator, list(map(calculated_unit, expression.operands))
    units = [one for one in found if one is not None]
    named = [one for one in units if one.powers]
    if operator in _SAME_UNIT and named:
        return named[0] if named.count(named[0]) == len(named) else None
    if len(units) < len(found):
        return None
    if not named:
        return _COUNT
    first, *others = units
    if operator in ("*", "/"):
        for other in others:
            first = first * other if operator == "*" else first / other
        return first
    if operator == "^" and isinstance(exponent := expression.operands[1], Number):
        powers = [(factor, power * exponent.value) for factor, power in first.factors]
        if all(power.denominator == 1 and abs(power) < 4 for _, power in powers):
            first = Unit()
            for factor, power in powers:
                first *= factor ** int(power)
            return first
    return first if operator in _KEEPS_UNIT or not first else None


def unit_of(number: Number) -> Unit:
    written = number.written
    if written is not None and written.style in ("clock", "year"):
        return _MINUTE if written.style == "clock" else _YEAR
    if written is None or written.unit is None:
        return _COUNT
    return _without_percent(written.unit)


@lru_cache(maxsize=512)
def _without_percent(given: Unit) -> Unit:
    return given / _PERCENT if _PERCENT in dict(given.factors) else given


def has_units(*nodes: Expression | Relation) -> bool:
    return any(unit_of(part) for node in nodes for part in walk(node) if isinstance(part, Number))


def mismatches(*nodes: Expression | Relation) -> list[tuple[Unit, Unit]]:
    """The pairs of different units that are added, compared or equated, or that are divided and should cancel."""
    found = []
    for node in filter(has_units, nodes):
        groups: list[tuple[Expression, ...]] = [(node.left, node.right)] if isinstance(node, Relation) else []
        groups += [part.operands for part in walk(node) if isinstance(part, Operation) and part.operator in _SAME_UNIT]
        for group in groups:
            units = list(dict.fromkeys(filter(None, map(calculated_unit, group))))
            found += [(units[0], other) for other in units[1:]]
        for side in (node.left, node.right) if isinstance(node, Relation) else (node,):
            whole = calculated_unit(side) or Unit()
            above, below = whole.numerator.factors, whole.denominator.factors
            pairs = [(one, other) for one, _ in above for other, _ in below if convertible(one, other)]
            if pairs:  # hours a week are a rate, if the text gives one
                rates = {unit_of(part) for part in walk(side) if isinstance(part, Number)}
                found += [(one, other) for one, other in pairs if one / other not in rates]
    return found


def is_of_another_kind(expression: Expression, asking: Asking) -> bool:
    """
    Whether a value cannot be what is asked for: dollars per year for an amount, or square feet for a length. A text
    leaves many rates unsaid, so units that are only multiplied together prove nothing.
    """
    calculated = calculated_unit(expression)
    wanted = [asking.unit.dimension] if asking.unit else list(asking.measures)
    if not calculated or any(has_dimension(calculated, dimension) for dimension in wanted):
        return False
    if any(named.is_money and power > 1 for named, power in calculated.factors):
        return True
    if any(power > 3 for _, power in calculated.dimension):
        return True
    if asking.unit in dict(calculated.denominator.factors):
        return True
    if wanted and len(calculated.factors) == 1 and calculated.factors[0][1] > 1:
        return any(has_dimension(calculated.factors[0][0], dimension) for dimension in wanted[:1])
    return bool(wanted) and bool(calculated.denominator) and not asking.is_for_a_rate


def unit_of_sums(expression: Expression, equations: Sequence[Relation]) -> Unit | None:
    """What is only added and subtracted keeps its unit, whatever the question calls it. So does a letter among such."""
    if not unknowns_in(expression):
        return _shared_unit(terms_of(expression))
    units = units_added_to(expression, equations)
    return units.pop() if len(units) == 1 else None


def units_added_to(expression: Expression, equations: Sequence[Relation]) -> set[Unit]:
    """Of the numbers that the equations add to, take from or equate with the letters that `expression` sums."""
    letters = {term for term in terms_of(expression) if isinstance(term, Unknown)}
    sides = ([*terms_of(equation.left), *terms_of(equation.right)] for equation in equations)
    sums = (part for equation in equations for part in walk(equation) if isinstance(part, Operation))
    groups = chain(sides, (terms_of(part) for part in sums if part.operator in ("+", "-")))
    return {found for terms in groups if letters & set(terms) and (found := _shared_unit(terms))}


def factors_of(letter: Expression, relations: Sequence[Relation]) -> list[Number]:
    """The numbers that multiply it, if it is an unknown."""
    parts = (part for relation in relations for part in walk(relation))
    products = (part.operands for part in parts if isinstance(part, Operation) and part.operator == "*")
    factors = [factor for product in products if letter in product for factor in product if isinstance(factor, Number)]
    return factors if isinstance(letter, Unknown) else []


def has_dimension(found: Unit, dimension: object) -> bool:
    return found.is_money if dimension == MONEY else found.dimension == dimension


def terms_of(expression: Expression) -> list[Expression]:
    return [term for _, term in opened(expression, "+", "-")]


def _shared_unit(terms: Sequence[Expression]) -> Unit | None:
    units = {unit_of(term) for term in terms if isinstance(term, Number)} - {Unit()}
    return units.pop() if len(units) == 1 else None
