"""Keeps two decimal places on money in lines of algebra, where it has no sign."""

import re
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from mwp_allennlp.explaining.numerals import currency_in, currency_of
from mwp_allennlp.explaining.request import Request
from mwp_allennlp.explaining.step import Step
from mwp_allennlp.maths.expression import Number, Relation, walk
from mwp_allennlp.maths.system import System

_ONE_PLACE = re.compile(r"\d[\d,]*\.\d(?![\d…%])")


def with_cents(steps: Sequence[Step], system: System, requests: Sequence[Request]) -> list[Step]:
    """A number is money if it was given as money, or if money is asked for and no other given is a decimal."""
    givens = [part for relation in system.relations for part in walk(relation) if isinstance(part, Number)]
    money = {abs(given.value) for given in givens if currency_of(given)}
    asks_for_money = bool(requests) and all(currency_in(request.unit) for request in requests)
    is_all_money = asks_for_money and all(currency_of(given) or given.value.denominator == 1 for given in givens)

    def padded(match: re.Match[str]) -> str:
        is_money = is_all_money or Fraction(match[0].replace(",", "")) in money
        return match[0] + "0" if is_money else match[0]

    return [
        replace(step, text=_ONE_PLACE.sub(padded, step.text), math=_ONE_PLACE.sub(padded, step.math))
        if step.after and isinstance(step.after[0], Relation)
        else step
        for step in steps
    ]
