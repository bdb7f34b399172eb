"""Whether an answer grows with the givens of its own kind, as any answer in pages does with the story's pages."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from mwp_allennlp.maths.expression import Expression, Number, Unknown, walk
from mwp_allennlp.maths.system import System
from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.solving.phrases import plural_phrase
from mwp_allennlp.solving.restating import Restated

_LETTER_FOR_A_COUNT = re.compile(r"[a-z] [b-z] [a-z]+s\b")  # beside "for h hours", 6h is no 6 hours
_KEEPS_POWERS = ("+", "-", "floor", "ceiling")


class _Powers(NamedTuple):
    of_kind: int
    of_unknown: int


def is_upside_down(system: System, restated: Restated) -> bool:
    """Of one calculation, or one equation in one unknown. Counted things are taken as units."""
    equations = [relation for relation in system.relations if relation.operator == "="]
    if len(system.asked) != 1 or len(equations) > 1 or (equations and not isinstance(system.asked[0], Unknown)):
        return False
    sides = (equations[0].left, equations[0].right) if equations else (Unknown("answer"), system.asked[0])
    if "times" in restated.asking.words or _LETTER_FOR_A_COUNT.search(restated.tokenized.text):
        return False
    given = {(q.value, _power_of_asked_kind(q, restated)) for q in restated.tokenized.quantities}
    kinds = dict(given)
    numbers = (part for side in sides for part in walk(side) if isinstance(part, Number))
    if len(kinds) < len(given) or not any(kinds.get(number.value) for number in numbers):
        return False
    left, right = (_powers(side, kinds) for side in sides)
    if left is None or right is None or left.of_unknown == right.of_unknown:
        return False
    return (right.of_kind - left.of_kind) / (left.of_unknown - right.of_unknown) < 0


def _power_of_asked_kind(quantity: Quantity, restated: Restated) -> int:
    """For a question in hours: 1 for "3 hours", -1 for "40 miles an hour", and 0 for "120 miles"."""
    asked, things = restated.unit, restated.asking.things
    if asked and not asked.is_percent:
        kind, power = max(asked.factors, key=lambda factor: factor[1])  # the miles of "miles per hour"
        return power * (dict(quantity.unit.factors).get(kind, 0) - (quantity.per == kind))
    following = restated.tokenized.text[quantity.end :]
    if not things or quantity.unit or quantity.value.denominator > 1 or following.startswith((" of ", " times ")):
        return 0
    return int((plural_phrase(following) or "").lower() == things.plural)


def _powers(expression: Expression, kinds: Mapping[Fraction, int]) -> _Powers | None:
    """None where terms of different powers are added."""
    if isinstance(expression, Number):
        return _Powers(kinds.get(expression.value, 0), 0)
    if isinstance(expression, Unknown):
        return _Powers(0, 1)
    found = [powers for operand in expression.operands if (powers := _powers(operand, kinds)) is not None]
    if len(found) < len(expression.operands):
        return None
    if expression.operator == "*":
        return _Powers(*map(sum, zip(*found)))
    if expression.operator == "/":
        return _Powers(*(above - below for above, below in zip(*found)))
    return found[0] if expression.operator in _KEEPS_POWERS and len(set(found)) == 1 else None
