"""Equation templates: `x + y = 267` becomes `x + y = [num0]`, whatever its numbers and letters."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction

from mwp_allennlp.errors import LimitError, MwpError
from mwp_allennlp.limits import MAX_EQUATIONS, MAX_QUANTITIES, MAX_UNKNOWNS
from mwp_allennlp.maths.expression import Expression, Number, Operation, Relation, Unknown, unknowns_in, walk
from mwp_allennlp.maths.parser import check_length, parse_equations
from mwp_allennlp.maths.printing import format_number, format_relation
from mwp_allennlp.maths.times_sign import with_times_signs

SLOTS = tuple(f"[num{index}]" for index in range(MAX_QUANTITIES))
UNKNOWNS = tuple("xyzuvwpqrstk")

_TOKEN = re.compile(r"\[num\d+\]|[\w.]+|[<>!]=|\S")
_LARGEST_DENOMINATOR = 12  # 3/4 is one number, as people say it; 35/60 is a division


@dataclass(frozen=True)
class Template:
    """`numbers[i]` fills `[num{i}]`, written as a text would have it. `constants` stand in `tokens` as themselves."""

    tokens: tuple[str, ...]
    numbers: tuple[str, ...]
    constants: tuple[Fraction, ...]

    @property
    def values(self) -> tuple[Fraction, ...]:
        return tuple(Fraction(numeral) for numeral in self.numbers)

    @property
    def entities(self) -> tuple[bool, ...]:
        """Which tokens the entity-enforced loss is about: the unknowns and the slots."""
        return tuple(token in UNKNOWNS or token in SLOTS for token in self.tokens)


def read_equations(equations: Sequence[str], names: Collection[str] = ()) -> list[Relation]:
    """Each string holds one equation or several."""
    relations: list[Relation] = []
    for text in equations:
        check_length(text)
    for text in with_times_signs(equations, names):
        relations += parse_equations(text, names)
        if len(relations) > MAX_EQUATIONS:
            raise LimitError(f"there are more equations than the limit of {MAX_EQUATIONS}")
    if not relations:
        raise MwpError("there are no equations")
    return relations


def request_template(relations: Sequence[Relation], constants: Collection[Fraction] = ()) -> Template:
    """The template of a request. Its text is to state every number but `constants`, exponents and a percent's 100."""
    sides = [side for relation in relations for side in (relation.left, relation.right)]
    parts = [part for relation in relations for part in walk(relation)]
    divisors = [part.operands[1] for part in parts if isinstance(part, Operation) and part.operator == "/"]

    def is_given(expression: Expression, value: Fraction) -> bool:
        if value == 100 and any(expression is divisor for divisor in divisors):
            return False
        if isinstance(expression, Operation) and expression.operator == "/":
            is_fraction = expression.operands[1] == Number(Fraction(value.denominator))
            # `x = 3/4` asks for a division, and to state 3/4 would give the answer away.
            is_whole_side = any(expression is side for side in sides)
            if not (is_fraction and 1 < value.denominator <= _LARGEST_DENOMINATOR) or is_whole_side:
                return False
        return value not in constants and -value not in constants

    return make_template(relations, is_given)


def make_template(relations: Sequence[Relation], is_given: Callable[[Expression, Fraction], bool]) -> Template:
    """
    Gives a slot to each number that `is_given`, which is also asked about `-4` and `3/4` before their parts.
    Equal numbers share a slot. Slots and unknowns are named in order of first appearance.
    """
    names = unknowns_in(*relations)
    if len(names) > MAX_UNKNOWNS:
        raise LimitError(f"the equations have {len(names)} unknowns; the limit is {MAX_UNKNOWNS}")
    letters = dict(zip(names, UNKNOWNS))
    numerals: dict[Fraction, str] = {}
    constants: list[Fraction] = []

    def slot(expression: Expression, value: Fraction) -> Unknown:
        is_fraction = isinstance(expression, Operation) and expression.operator == "/"
        numerals.setdefault(value, str(value) if is_fraction else format_number(value))
        if len(numerals) > len(SLOTS):
            raise LimitError(f"the equations have more numbers than the limit of {len(SLOTS)}")
        return Unknown(SLOTS[list(numerals).index(value)])

    def abstract(expression: Expression, is_exponent: bool = False) -> Expression:
        if isinstance(expression, Unknown):
            return Unknown(letters[expression.name])
        value = _literal_value(expression)
        if value is not None and not is_exponent and is_given(expression, value):
            return slot(expression, value)
        if isinstance(expression, Number):
            if expression.value < 0 and not is_exponent and is_given(Number(-expression.value), -expression.value):
                return Operation("neg", (slot(expression, -expression.value),))  # -5 for "5 below zero"
            constants.append(expression.value)
            return expression
        is_power = expression.operator == "^"
        operands = [
            abstract(operand, (is_exponent or (is_power and index == 1)) and _literal_value(operand) is not None)
            for index, operand in enumerate(expression.operands)
        ]
        return Operation(expression.operator, tuple(operands))

    text = " , ".join(
        format_relation(Relation(relation.operator, abstract(relation.left), abstract(relation.right)))
        for relation in relations
    )
    return Template(tuple(_TOKEN.findall(text)), tuple(numerals.values()), tuple(dict.fromkeys(constants)))


def _literal_value(expression: Expression) -> Fraction | None:
    """The value of what a text could hold as one number: `4`, `-4` or `3/4`."""
    match expression:
        case Number(value):
            return value
        case Operation("neg", (Number(value),)):
            return -value
        case Operation("/", (Number(top), Number(bottom))) if bottom and top.denominator == bottom.denominator == 1:
            return top / bottom
    return None
