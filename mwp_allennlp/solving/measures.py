"""The unit of a measured answer: by what the question measures, and by the units that the text gives."""

import re
from collections.abc import Sequence
from fractions import Fraction

from mwp_allennlp.explaining.algebra.backwards import can_be_undone, undone
from mwp_allennlp.maths.expression import Expression, Number, Operation, Relation, Unknown, unknowns_in, walk
from mwp_allennlp.quantities.reader import UnitMention
from mwp_allennlp.quantities.units import Unit, convertible, counted, unit
from mwp_allennlp.solving.asking import MONEY, Asking, bare_mentions
from mwp_allennlp.solving.calculated_units import calculated_unit, has_dimension, unit_of
from mwp_allennlp.solving.constant_factors import cancelled_unit
from mwp_allennlp.solving.restating import Restated

_ASKS_FOR_A_RATE = re.compile(r"\b(?:the|his|her|its|their|what|\w+'s) (?:[\w']+ ){0,3}rate\b(?! of (?:the|each))")
_NAMES_A_RATE = re.compile(r"\b(?:density|mileage|fuel economy|average change)\b")
_PERCENT_RATES = re.compile(r"\b(?:interest|tax|commission|discount|mark-?up)\b")
_ASKS_FOR_AN_AMOUNT = re.compile(
    r"\b(?:how much|(?:what|the) amount)\b|^(?:what (?:is|was|are|were)|find|calculate) (?:[\w']+ ){1,3}"
    r"(?:revenue|income|sales|takings|proceeds|wages?|fees?|fare|loan|budget|refund|allowance)\b(?! rate| period| term)"
)
_FORMULA = re.compile(r"\b[a-zA-Z] ?= ?[\d./ ]*\d[a-zA-Z]\b")  # its constant hides a unit, as in d = 60t
_DRAWING = "(?:map|plan|drawing|blueprint|model)"
_METER, _MINUTE, _PERCENT, _YEAR, _DOZEN = unit("meter"), unit("minute"), unit("percent"), unit("year"), unit("dozen")
_SIZES = (unit("square meter").dimension, unit("liter").dimension)
_UNSAID = {r"\bangles?\b": unit("degree"), r"\bhow old\b|\bages?\b": _YEAR}  # units that a text may leave out


def measured_unit(expression: Expression, restated: Restated, equations: Sequence[Relation]) -> Unit | None:
    """Of a value that is no count of things."""
    asking, calculated, text = restated.asking, cancelled_unit(expression, restated), restated.tokenized.text.lower()
    given = [q.written.unit for q in restated.tokenized.quantities if q.written and q.written.unit]
    if not any(map(_has_percent, given)):
        if _ASKS_FOR_A_RATE.search(asking.main_clause):
            rate = calculated or _unit_by_undoing(expression, equations)
            return _PERCENT if _PERCENT_RATES.search(text) else with_things(rate, asking)
        if "percent" in asking.main_clause and Number(Fraction(100)) in walk(expression):
            return _PERCENT
    if calculated and calculated.denominator and _is_over_a_period(expression, calculated):
        calculated = calculated.numerator
    if calculated and _is_as_asked(calculated, asking, given):
        return calculated
    has_money = any(isinstance(part, Number) and unit_of(part).is_money for part in walk(expression))
    if calculated == Unit() and has_money and MONEY in asking.measures:
        return None  # it has cancelled
    if fitting := _fitting_units(given, restated):
        return (
            fitting.pop() if len(fitting) == 1 else _on_a_scale([one for one in given if one in fitting], asking, text)
        )
    if not given:
        return _unit_of_coins(expression, text) or _unsaid_unit(asking, text)
    return _by_calculation(calculated or _unit_by_undoing(expression, equations) or calculated, given, restated)


def _is_as_asked(calculated: Unit, asking: Asking, given: list[Unit]) -> bool:
    if calculated.denominator and re.search(r"\bunit (?:price|cost)", asking.main_clause):
        return True
    if calculated.numerator and calculated.denominator and _NAMES_A_RATE.search(asking.main_clause):
        return True
    if calculated.dimension == _METER.dimension and asking.words.startswith("how long") and len(given) == 1:
        return True
    is_measured = any(has_dimension(calculated, dimension) for dimension in asking.measures)
    return is_measured and _DOZEN not in dict(calculated.factors)


def _fitting_units(given: list[Unit], restated: Restated) -> set[Unit]:
    """The text's units for the likeliest thing that the question measures."""
    asking, text = restated.asking, restated.tokenized.text.lower()
    may_be_a_speed = not asking.measures and " rate of " in asking.main_clause
    for dimension in ((_METER / _MINUTE).dimension,) if may_be_a_speed else asking.measures:
        fitting = {found for found in _possible_units(given) if has_dimension(found, dimension)}
        if fitting := fitting or {m.unit for m in bare_mentions(restated.scan) if _is_said_in(m, dimension, text)}:
            return fitting
    return set()


def _unsaid_unit(asking: Asking, text: str) -> Unit | None:
    said = text if re.search(r"\b(?:larg|small|bigg|great)e(?:r|st)\W*$", asking.words) else asking.words
    return next((found for words, found in _UNSAID.items() if re.search(words, said)), None)


def _by_calculation(calculated: Unit | None, given: list[Unit], restated: Restated) -> Unit | None:
    """Where the question does not say what it measures, or the text has no unit for that."""
    asking = restated.asking
    is_an_amount = bool(_ASKS_FOR_AN_AMOUNT.search(asking.words))
    if calculated is None:
        amounts = {found.numerator for found in given if not _has_percent(found)}
        if any(map(_has_percent, given)):  # a rate of interest cancels the time
            amounts = {found for found in amounts if found.dimension != _YEAR.dimension}
        return amounts.pop() if len(amounts) == 1 and is_an_amount else None
    if calculated and not asking.measures and not _FORMULA.search(restated.tokenized.text):
        # A rate such as 9 jars a day cancels the days, or the weeks, that multiply it.
        is_cancelled = any(q.per and convertible(q.per, calculated) for q in restated.originals)
        if calculated in {*given, *(found.numerator for found in given)} and not is_cancelled:
            return calculated
        prices = [named for named, power in calculated.factors if named.is_money and power == 1]
        if is_an_amount and (prices or (len(calculated.factors) == 1 and calculated.dimension in _SIZES)):
            return prices[0] if prices else calculated
    is_a_share = calculated.numerator in given and asking.is_for_a_rate and "how much" in asking.words
    return calculated.numerator if is_a_share else None


def _has_percent(found: Unit) -> bool:
    return _PERCENT in dict(found.factors)


def with_things(rate: Unit | None, asking: Asking) -> Unit | None:
    """A rate of counted things gets their name from the question, as in "beats per minute"."""
    if not rate or rate.numerator:
        return rate or None
    things = re.search(r"\b([a-z]+s) per\b", asking.words)
    return counted(things[1]) * rate if things else rate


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


def _is_said_in(mention: UnitMention, dimension: object, text: str) -> bool:
    """As the dollars of "the bill in dollars is 24 + 2w"."""
    return has_dimension(mention.unit, dimension) and text[: mention.start].endswith(" in ")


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


def _possible_units(given: list[Unit]) -> set[Unit]:
    named = {factor for found in given for factor, _ in found.factors}
    lengths = {factor for factor in named if factor.dimension == _METER.dimension}
    powers = {length**power for length in lengths for power in (2, 3)}
    speeds = {length / time for length in lengths for time in named if time.dimension == _MINUTE.dimension}
    stated = {found.dimension for found in (*given, *named)}
    whole = (found for found in given if _DOZEN not in dict(found.factors))
    return {*whole, *named, *(found for found in powers | speeds if found.dimension not in stated)}
