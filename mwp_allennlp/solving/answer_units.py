"""The unit that a value comes out in: by the units of what it is calculated from, and by what the question measures."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import chain

from mwp_allennlp.explaining.algebra.backwards import can_be_undone, undone
from mwp_allennlp.maths.expression import Expression, Number, Operation, Relation, Unknown, unknowns_in, walk
from mwp_allennlp.quantities.reader import UnitMention
from mwp_allennlp.quantities.units import Unit, convertible, counted, unit
from mwp_allennlp.solving.asking import MONEY, Asking, bare_mentions
from mwp_allennlp.solving.restating import Restated
from mwp_allennlp.solving.things import things_counted

_SAME_UNIT = ("+", "-", "%", "max", "min", "median", "mode", "gcd", "lcm")
_KEEPS_UNIT = ("neg", "abs", "floor", "ceiling", "round")
_ASKS_FOR_A_RATE = re.compile(r"\b(?:the|his|her|its|their|what|\w+'s) (?:[\w']+ ){0,3}rate\b(?! of (?:the|each))")
_PERCENT_RATES = re.compile(r"\b(?:interest|tax|commission|discount|mark-?up)\b")
_ASKS_FOR_AN_AMOUNT = re.compile(r"\b(?:how much|(?:what|the) amount)\b")
_DRAWING = "(?:map|plan|drawing|blueprint|model)"
_METER, _MINUTE, _PERCENT, _YEAR, _DOZEN = map(unit, ("meter", "minute", "percent", "year", "dozen"))
_SIZES = (unit("square meter").dimension, unit("liter").dimension)
_UNSAID = {r"\bangles?\b": unit("degree"), r"\bhow old\b|\bages?\b": _YEAR}  # units that a text may leave out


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
    if asking.unit in dict(calculated.denominator.factors):
        return True
    if wanted and len(calculated.factors) == 1 and calculated.factors[0][1] > 1:
        return any(_has_dimension(calculated.factors[0][0], dimension) for dimension in wanted[:1])
    return bool(wanted) and bool(calculated.denominator) and not asking.is_for_a_rate


def answer_unit(expression: Expression, restated: Restated, relations: Sequence[Relation] = ()) -> Unit | None:
    """None where neither the question nor the givens settle it: no unit is better than a wrong one."""
    asking = restated.asking
    if restated.unit:
        return _with_things(restated.unit, asking)
    if asking.form == "fraction":
        return None
    if re.search(r"\bhow many times\b", asking.words):
        return counted("times")
    equations = [relation for relation in relations if relation.operator == "="]
    if asking.things is None and (measure := _measure(expression, restated, equations)):
        prices = (_unit_of(factor) for factor in factors_of(expression, equations))
        price = next((found for found in prices if found.numerator.is_money), None)
        # A letter that multiplies a price counts what is bought, though the question speaks of cost.
        return (price.denominator or None) if price and measure.is_money else measure
    summed = _unit_of_sums(expression, equations)
    if summed and not asking.things:
        return summed
    rates = {_unit_of(factor) for factor in factors_of(expression, equations)}
    charged_by = {rate.denominator for rate in rates if rate.numerator.is_money} - {Unit()}
    if len(charged_by) == 1 and asking.things is None and MONEY not in asking.measures:
        return charged_by.pop()
    return things_counted(restated, expression, *equations)


def _measure(expression: Expression, restated: Restated, equations: Sequence[Relation]) -> Unit | None:
    asking, calculated, text = restated.asking, calculated_unit(expression), restated.tokenized.text.lower()
    given = [q.written.unit for q in restated.tokenized.quantities if q.written and q.written.unit]
    has_percent = any(_PERCENT in dict(found.factors) for found in given)
    if not has_percent and _ASKS_FOR_A_RATE.search(asking.main_clause):
        rate = calculated or _unit_by_undoing(expression, equations)
        return _PERCENT if _PERCENT_RATES.search(text) else _with_things(rate, asking)
    speeds = {found for found in _possible_units(given) if found.dimension == (_METER / _MINUTE).dimension}
    if " rate of " in asking.main_clause and len(speeds) == 1 and not calculated and not asking.measures:
        return speeds.pop()
    if "percent" in asking.main_clause and not has_percent and Number(Fraction(100)) in walk(expression):
        return _PERCENT
    if calculated and calculated.denominator and re.search(r"\bunit (?:price|cost)", asking.main_clause):
        return calculated
    if calculated and calculated.denominator and _is_over_a_period(expression, calculated):
        calculated = calculated.numerator
    if (
        calculated
        and calculated.dimension == _METER.dimension
        and asking.words.startswith("how long")
        and len(given) == 1
    ):
        return calculated
    if calculated and _is_measured(calculated, asking) and _DOZEN not in dict(calculated.factors):
        return calculated
    is_cancelled = calculated == Unit() and any(
        isinstance(p, Number) and _unit_of(p).is_money for p in walk(expression)
    )
    if is_cancelled and MONEY in asking.measures:
        return None
    for dimension in asking.measures:
        fitting = {found for found in _possible_units(given) if _has_dimension(found, dimension)}
        fitting = fitting or {m.unit for m in bare_mentions(restated.scan) if _is_said_in(m, dimension, text)}
        if fitting:
            return (
                fitting.pop()
                if len(fitting) == 1
                else _on_a_scale([found for found in given if found in fitting], asking, text)
            )
    if not given and (coins := _unit_of_coins(expression, text)):
        return coins
    calculated = calculated or _unit_by_undoing(expression, equations) or calculated
    divisors = {quantity.per for quantity in restated.originals}  # of rates such as 9 jars per shelf
    if calculated and not asking.measures and calculated in {*given, *(found.numerator for found in given)} - divisors:
        return calculated
    prices = [named for named, power in (calculated or Unit()).factors if named.is_money and power == 1]
    is_a_size = calculated and len(calculated.factors) == 1 and calculated.dimension in _SIZES
    if (prices or is_a_size) and not asking.measures and _ASKS_FOR_AN_AMOUNT.search(asking.words):
        return prices[0] if prices else calculated
    if calculated and calculated.numerator in given and asking.is_for_a_rate and "how much" in asking.words:
        return calculated.numerator
    said = text if re.search(r"\b(?:larg|small|bigg|great)e(?:r|st)\W*$", asking.words) else asking.words
    if not given and (usual := next((found for words, found in _UNSAID.items() if re.search(words, said)), None)):
        return usual
    amounts = {found.numerator for found in given if _PERCENT not in dict(found.factors)}
    if has_percent:  # a rate of interest cancels the time
        amounts = {found for found in amounts if found.dimension != _YEAR.dimension}
    return (
        amounts.pop() if len(amounts) == 1 and calculated is None and _ASKS_FOR_AN_AMOUNT.search(asking.words) else None
    )


def _is_over_a_period(expression: Expression, rate: Unit) -> bool:
    """True of inches a month times the 12 months of a year, and of dollars a year divided by them."""
    factors = expression.operands if isinstance(expression, Operation) and expression.operator in ("*", "/") else ()
    has_constant = any(isinstance(f, Number) and f.written is None and f.value in (7, 12, 24, 52, 365) for f in factors)
    return has_constant and rate.denominator.dimension == _MINUTE.dimension


def _unit_of_coins(expression: Expression, text: str) -> Unit | None:
    """Dollars or cents, by the values that a calculation gives to the coins."""
    if not re.search(r"\b(?:quarters?|dimes?|nickels?|penn(?:y|ies))\b", text):
        return None
    values = {part.value for part in walk(expression) if isinstance(part, Number) and part.written is None}
    if values and values <= {1, 5, 10, 25} and not unknowns_in(expression):
        return unit("cent")
    return unit("$") if values and {100 * value for value in values} <= {1, 5, 10, 25} else None


def _with_things(rate: Unit | None, asking: Asking) -> Unit | None:
    """A rate of counted things gets their name from the question, as in "beats per minute"."""
    if not rate or rate.numerator:
        return rate or None
    things = re.search(r"\b([a-z]+s) per\b", asking.words)
    return counted(things[1]) * rate if things else rate


def _is_said_in(mention: UnitMention, dimension: object, text: str) -> bool:
    """As the dollars of "the bill in dollars is 24 + 2w"."""
    return _has_dimension(mention.unit, dimension) and text[: mention.start].endswith(" in ")


def _unit_by_undoing(letter: Expression, equations: Sequence[Relation]) -> Unit | None:
    """In a proportion, the unknown has the unit of the number that it stands opposite."""
    if not isinstance(letter, Unknown) or len(equations) != 1 or not can_be_undone(equations[0]):
        return None
    return calculated_unit(undone(equations[0]))


def _on_a_scale(lengths: list[Unit], asking: Asking, text: str) -> Unit | None:
    """Of a map's two units, the real distance has the larger."""
    if len(set(lengths)) != 2 or not re.search(rf"\b{_DRAWING}\b", text):
        return None
    small, large = sorted(set(lengths), key=lambda length: length.size)
    if re.search(r"\b(?:real|actual)", asking.main_clause):
        return large
    if re.search(rf"\b(?:on|in) the {_DRAWING}\b", asking.main_clause):
        return small
    return (
        large if lengths.count(small) >= lengths.count(large) and not re.search(_DRAWING, asking.main_clause) else None
    )


def _unit_of_sums(expression: Expression, equations: Sequence[Relation]) -> Unit | None:
    """What is only added and subtracted keeps its unit, whatever the question calls it. So does a letter among such."""
    if not unknowns_in(expression):
        return _shared_unit(_terms(expression))
    units = units_added_to(expression, equations)
    return units.pop() if len(units) == 1 else None


def units_added_to(expression: Expression, equations: Sequence[Relation]) -> set[Unit]:
    """Of the numbers that the equations add to, take from or equate with the letters that `expression` sums."""
    letters = {term for term in _terms(expression) if isinstance(term, Unknown)}
    sides = ([*_terms(equation.left), *_terms(equation.right)] for equation in equations)
    sums = (part for equation in equations for part in walk(equation) if isinstance(part, Operation))
    groups = chain(sides, (_terms(part) for part in sums if part.operator in ("+", "-")))
    return {found for terms in groups if letters & set(terms) and (found := _shared_unit(terms))}


def factors_of(letter: Expression, relations: Sequence[Relation]) -> list[Number]:
    """The numbers that multiply it, if it is an unknown."""
    parts = (part for relation in relations for part in walk(relation))
    products = (part.operands for part in parts if isinstance(part, Operation) and part.operator == "*")
    factors = [factor for product in products if letter in product for factor in product if isinstance(factor, Number)]
    return factors if isinstance(letter, Unknown) else []


def _terms(expression: Expression) -> list[Expression]:
    if isinstance(expression, Operation) and expression.operator in ("+", "-"):
        return [term for operand in expression.operands for term in _terms(operand)]
    return [expression]


def _shared_unit(terms: Sequence[Expression]) -> Unit | None:
    units = {_unit_of(term) for term in terms if isinstance(term, Number)} - {Unit()}
    return units.pop() if len(units) == 1 else None


def _possible_units(given: list[Unit]) -> set[Unit]:
    named = {factor for found in given for factor, _ in found.factors}
    lengths = {factor for factor in named if factor.dimension == _METER.dimension}
    powers = {length**power for length in lengths for power in (2, 3)}
    speeds = {length / time for length in lengths for time in named if time.dimension == _MINUTE.dimension}
    stated = {found.dimension for found in (*given, *named)}
    whole = (found for found in given if _DOZEN not in dict(found.factors))
    return {*whole, *named, *(found for found in powers | speeds if found.dimension not in stated)}


def _is_measured(found: Unit, asking: Asking) -> bool:
    return any(_has_dimension(found, dimension) for dimension in asking.measures)


def _has_dimension(found: Unit, dimension: object) -> bool:
    return found.is_money if dimension == MONEY else found.dimension == dimension
