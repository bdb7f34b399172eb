"""Readings whose answer could not be written with the unit or the noun that the question asks for."""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise

from mwp_allennlp.language.chains import is_operation
from mwp_allennlp.language.executor import Execution
from mwp_allennlp.maths.expression import Expression, Number, Relation, Unknown, unknowns_in, walk
from mwp_allennlp.quantities.units import Unit, unit
from mwp_allennlp.solving.calculated_units import (
    calculated_unit,
    factors_of,
    has_units,
    terms_of,
    unit_of,
    units_added_to,
)
from mwp_allennlp.solving.plausibility import is_measure, is_whole
from mwp_allennlp.solving.restating import Restated

_LENGTH, _AREA = unit("meter").dimension, unit("square meter").dimension
_VOLUME, _TIME = unit("liter").dimension, unit("hour").dimension
_SPEED = unit("mph").dimension
_ABOUT_A_COUNT = re.compile(r"\b(?:how many|more|fewer|most|fewest) ([a-z]+s)\b")
_FOR_A_DOLLAR = re.compile(r"(?i)\b(?:per|each|every|an?|one|1) (?:dollar|euro|pound|cent)|every [$£€]|[$£€]1\b")
_STEM = 4  # letters, which "packs" and "packet" share


def wrong_kind(restated: Restated, execution: Execution) -> Iterator[str]:
    """Each is a cause of `unsure`."""
    asking, system = restated.asking, execution.system
    equations = [relation for relation in system.relations if relation.operator == "="]
    for name in unknowns_in(*equations) if has_units(*equations) else ():
        units = units_added_to(Unknown(name), equations)
        if any(length**2 in units for length in units):
            yield "the likeliest reading adds lengths to make an area"
    if _LENGTH in asking.measures and any(map(_is_a_sum_for_an_area, equations)):
        yield "the likeliest reading adds lengths to make an area"
    products = [set(p.operands) for node in (*equations, *system.asked) for p in walk(node) if is_operation(p, "*")]
    is_plain = execution.reply != "values" or not equations
    if is_plain and any(pair <= factors for pair in _counts_and_sizes(restated) for factors in products):
        yield "the likeliest reading multiplies the things that are to be counted by their size"
    if execution.reply != "values" or len(system.asked) != 1:
        return
    (value,) = system.asked
    yield from () if equations else _another_measure(value, restated)
    is_for_a_length = asking.unit.dimension == _LENGTH if asking.unit else asking.measures == (_LENGTH,)
    if is_for_a_length and any(unit_of(factor).dimension == _SPEED for factor in factors_of(value, equations)):
        yield "the question asks for a distance, and the likeliest reading gives a time"
    for part in walk(value):
        if (is_operation(part, "/") or is_operation(part, "-")) and _is_one_given(part.operands, restated):
            yield "the likeliest reading takes a number from itself, or divides it by itself"
    if asking.unit in dict((calculated_unit(value) or Unit()).denominator.factors):
        yield f"the likeliest reading divides by the {asking.unit.plural} that are asked for"
    if not asking.things or is_measure(asking.things.plural.split()[-1]):
        return
    things, parts = asking.things, list(walk(value))
    if "total number of" in asking.words and not all(is_whole(one) for (one,) in execution.outcome.solutions):
        yield "a count would not be a whole number"
    if is_operation(value, "/") and [(calculated_unit(one) or Unit()).dimension for one in value.operands] == [
        _AREA,
        _LENGTH,
    ]:
        yield f"the likeliest reading divides an area by a length to count {things.plural}"
    factors = [factor for part in parts if is_operation(part, "*") for factor in part.operands]
    divides = any(is_operation(part, "/") for part in parts)
    is_money = not equations and (calculated_unit(value) or Unit()).is_money
    if is_money and not divides and not _FOR_A_DOLLAR.search(restated.tokenized.text):
        yield f"the likeliest reading gives an amount of money, and the question asks for {things.plural}"
    if not divides and " " not in things.singular and _contents(things, restated) & set(factors):
        yield f"the likeliest reading counts what the {things.plural} hold, and the question asks for {things.plural}"


def _another_measure(value: Expression, restated: Restated) -> Iterator[str]:
    """An area for a volume, a time of day for a length of time, or the other way round."""
    asking, numbers = restated.asking, [part for part in walk(value) if isinstance(part, Number)]
    asked = asking.unit.dimension if asking.unit else next(iter(asking.measures), None)
    has_every_unit = all(number.written and number.written.unit for number in numbers)
    if has_every_unit and {asked, (calculated_unit(value) or Unit()).dimension} == {_AREA, _VOLUME}:
        yield "the likeliest reading mistakes an area and a volume for each other"
    times = [number for number in numbers if number.written and number.written.style == "clock"]
    if asking.form == "clock" and not times and any(quantity.face for quantity in restated.originals):
        yield "the question asks for a time of day, and the likeliest reading gives none"
    is_for_a_span = _TIME in (asked, *asking.measures) and not asking.form
    if is_for_a_span and len(times) == 1 and times[0] in terms_of(value):
        yield "the question asks for a length of time, and the likeliest reading gives a time of day"


def _counts_and_sizes(restated: Restated) -> Iterator[set[Number]]:
    """The 3 and the 5 of "three 5-pound bags" or "3 bags of 5", if the question is about the number of bags."""
    text, asked = restated.tokenized.text.lower(), _ABOUT_A_COUNT.search(restated.asking.main_clause)
    if not asked or is_measure(asked[1]):
        return
    for count, size in pairwise(restated.originals):
        between = text[count.end : size.start].strip(" $£€")
        are_next = re.match(rf"(?:[ -](?!pack|count)[a-z]+)? {asked[1]}\b", text[size.end :])
        is_sized = not between and are_next and size.unit
        if is_sized or (between == f"{asked[1]} of" and not are_next):
            yield {Number(count.value), Number(size.value)}


def _contents(things: Unit, restated: Restated) -> set[Number]:
    """The 6 of "each box holds 6", if the things are boxes."""
    text, stem = restated.tokenized.text, things.singular[:_STEM]
    if not any(f"{word} {stem.lower()}" in text.lower() for word in ("each", "every")):
        return set()
    holder = rf"{re.escape(stem)}\w{{0,{len(things.singular) - len(stem) + 2}}}"  # a fishbowl is no fish
    each = re.compile(rf"\b(?:each|every) {holder} (?!(?:on|in|of|at|for) )\w+ $", re.IGNORECASE)
    return {Number(quantity.value) for quantity in restated.originals if each.search(text[: quantity.start])}


def _is_a_sum_for_an_area(equation: Relation) -> bool:
    """True of 2x + 2y = 40 square feet."""
    given, worked = sorted((equation.left, equation.right), key=lambda side: bool(unknowns_in(side)))
    if (calculated_unit(given) or Unit()).dimension != _AREA or not is_operation(worked, "+"):
        return False
    products = [part.operands for part in walk(worked) if is_operation(part, "*")]
    only_doubles = all(Number(Fraction(2)) in factors for factors in products)
    return only_doubles and not any(is_operation(part, "^") for part in walk(worked))


def _is_one_given(operands: tuple[Expression, ...], restated: Restated) -> bool:
    first, second = operands
    if not isinstance(first, Number) or first != second or first.written is None or second.written is None:
        return False
    return sum(quantity.value == first.value for quantity in restated.tokenized.quantities) == 1
