"""Cents: two decimal places on money in lines of algebra, and small sums that are worked without decimals."""

import re
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from mwp_allennlp.explaining.numerals import currency_in, currency_of, is_percent, whole
from mwp_allennlp.explaining.request import Conversion, Request
from mwp_allennlp.explaining.step import WorkedStep
from mwp_allennlp.maths.expression import Expression, Number, Operation, Relation, walk
from mwp_allennlp.maths.system import System
from mwp_allennlp.quantities.units import Unit, convert, unit

_ONE_PLACE = re.compile(r"\d[\d,]*\.\d(?![\d…%])")
_FOUND = re.compile(r"(?:(?:^| )[a-z] = |Substitute )−?$")
_COINS = {Fraction(cents, 100) for cents in (1, 5, 10, 25)}
_SMALL_SUM = 5  # dollars


def in_cents(
    system: System, request: Request, conversions: Sequence[Conversion]
) -> tuple[System, Request, list[Conversion]] | None:
    """Young pupils add and subtract in cents, so small amounts in dollars and in cents are all written so."""
    dollar = request.unit
    if not dollar or currency_in(dollar) != dollar or request.wanted or system.relations or len(system.asked) != 1:
        return None
    if dollar == unit("$") and not conversions and _counts_coins(system.asked[0]):
        in_coins = System((), (_coins_in_cents(system.asked[0]),))
        return in_coins, replace(request, unit=unit("cent"), wanted=dollar, meaning=""), []
    given = [amount for change in conversions for amount in change.amounts]
    cents = {named for _, named in given}
    if len(cents) != 1 or any(change.unit != dollar for change in conversions):
        return None
    (cent,) = cents
    parts = list(walk(system.asked[0]))
    numbers = [part for part in parts if isinstance(part, Number)]
    only_adds = all(part.operator in ("+", "-") for part in parts if isinstance(part, Operation))
    if not only_adds or not all(
        currency_of(n) and 0 < n.value <= _SMALL_SUM and not n.value * 100 % 1 for n in numbers
    ):
        return None
    in_dollars = [n.value for n in numbers if (convert(n.value, dollar, cent), cent) not in given]
    changes = [Conversion(((value, dollar),), cent) for value in in_dollars]
    asked = _converted(system.asked[0], dollar, cent)
    return System((), (asked,)), replace(request, unit=cent, wanted=dollar, meaning=""), changes


def _counts_coins(expression: Expression) -> bool:
    """True of 3 × 0.25 + 0.10, where no number is given as money."""
    if isinstance(expression, Operation) and expression.operator in ("+", "-"):
        return all(map(_counts_coins, expression.operands))
    factors = expression.operands if isinstance(expression, Operation) and expression.operator == "*" else (expression,)
    values = [f.value for f in factors if isinstance(f, Number) and not currency_of(f) and not is_percent(f)]
    parts = [value for value in values if value.denominator > 1]
    return len(values) == len(factors) and len(parts) == 1 and parts[0] in _COINS


def _coins_in_cents(expression: Expression) -> Expression:
    if isinstance(expression, Operation):
        return Operation(expression.operator, tuple(map(_coins_in_cents, expression.operands)))
    return (
        whole(100 * expression.value) if isinstance(expression, Number) and expression.value in _COINS else expression
    )


def _converted(expression: Expression, dollar: Unit, cent: Unit) -> Expression:
    if isinstance(expression, Operation):
        return Operation(expression.operator, tuple(_converted(part, dollar, cent) for part in expression.operands))
    return whole(convert(expression.value, dollar, cent)) if isinstance(expression, Number) else expression


def with_cents(steps: Sequence[WorkedStep], system: System, requests: Sequence[Request]) -> list[WorkedStep]:
    """A number is money if it was given as money, or if no other given is a decimal and it is no count found."""
    givens = [part for relation in system.relations for part in walk(relation) if isinstance(part, Number)]
    money = {abs(given.value) for given in givens if currency_of(given)}
    asks_for_money = bool(requests) and all(currency_in(request.unit) for request in requests)
    others = [given for given in givens if not currency_of(given) and given.value.denominator > 1]
    is_all_money = (asks_for_money or bool(money)) and all(
        given.value in _COINS and not is_percent(given) for given in others
    )

    def padded(match: re.Match[str]) -> str:
        is_found = not asks_for_money and _FOUND.search(match.string[: match.start()])
        is_money = (is_all_money and not is_found) or Fraction(match[0].replace(",", "")) in money
        return match[0] + "0" if is_money else match[0]

    return [
        replace(step, text=_ONE_PLACE.sub(padded, step.text), math=_ONE_PLACE.sub(padded, step.math))
        if step.after and isinstance(step.after[0], Relation)
        else step
        for step in steps
    ]
