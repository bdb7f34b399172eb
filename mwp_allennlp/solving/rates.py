"""Names the parts of a total by the rate that each has in the equations: the amount at 6%, the number at $15."""

import re

from mwp_allennlp.language.chains import is_operation
from mwp_allennlp.language.executor import Execution
from mwp_allennlp.maths.expression import Expression, Number, Relation, Unknown, unknowns_in, walk
from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.quantities.units import Unit
from mwp_allennlp.quantities.writer import write_amount
from mwp_allennlp.solving.phrases import leading_words, plural_phrase
from mwp_allennlp.solving.restating import Restated


def rates_of(execution: Execution, restated: Restated) -> dict[str, Quantity]:
    """By letter. Empty unless one equation adds or compares the letters, and another gives each its own rate."""
    letters = [member for member in execution.members if isinstance(member, Unknown)]
    equations = [relation for relation in execution.system.relations if relation.operator == "="]
    rated = [rates for equation in equations if (rates := _rates_in(equation, letters, restated))]
    if len(rated) != 1 or sum(len(unknowns_in(equation)) > 1 for equation in equations) < 2:
        return {}
    (rates,) = rated
    are_alike = len({_unit(rate).numerator for rate in rates.values()}) == 1
    return rates if are_alike and len({rate.value for rate in rates.values()}) == len(rates) > 1 else {}


def _rates_in(equation: Relation, letters: list[Unknown], restated: Restated) -> dict[str, Quantity]:
    products = [part.operands for part in walk(equation) if is_operation(part, "*")]
    rates = {}
    for letter in letters:
        factors = [other for product in products if letter in product for other in product if other != letter]
        if len(factors) != 1 or unknowns_in(factors[0]) or not (rate := _given(factors[0], restated)):
            return {}
        rates[letter.name] = rate
    return rates


def rate_name(rate: Quantity, text: str) -> str:
    """As "at 6%", "at $15" and "at 2 points each". Empty if the text does not say what the number is of."""
    unit = _unit(rate)
    if unit.numerator.is_percent or unit.numerator.is_money:
        return f"at {write_amount(rate.value, unit.numerator, 'decimal')}"
    if unit:
        return f"at {write_amount(rate.value, unit, 'decimal')}" + ("" if unit.denominator else " each")
    things = plural_phrase(text[rate.end :])
    return f"at {rate.text} {things} each" if things and leading_words(text[rate.end :])[:1] == [things] else ""


def priced_names(rates: dict[str, Quantity], text: str) -> dict[str, str]:
    """As "$5 bills" and "$20 bills", if the text calls each letter's things by their price."""
    names = {}
    for letter, rate in rates.items():
        named = re.search(rf"[$£€₹]{re.escape(rate.text)}(?= [a-z])", text)
        if not named or not (things := plural_phrase(text[named.end() :])) or f"{named[0]} {things}" not in text:
            return {}
        names[letter] = f"{named[0]} {things}"
    return names


def is_percent(rate: Quantity) -> bool:
    return _unit(rate).numerator.is_percent


def repeats(quantity: Quantity, rate: Quantity) -> bool:
    """The 12 of "children aged 12" is not the $12 of a ticket."""
    kinds = {(is_percent(one), _unit(one).numerator.is_money) for one in (quantity, rate)}
    return quantity.value == rate.value and len(kinds) == 1


def _given(factor: Expression, restated: Restated) -> Quantity | None:
    number = factor.operands[0] if is_operation(factor, "/") else factor
    if not isinstance(number, Number) or number.written is None:
        return None
    pairs = zip(restated.tokenized.quantities, restated.originals)
    return next((old for new, old in pairs if new.value == number.value and new.written == number.written), None)


def _unit(rate: Quantity) -> Unit:
    return (rate.written and rate.written.unit) or Unit()
