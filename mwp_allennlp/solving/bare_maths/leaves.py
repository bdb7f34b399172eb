"""Reads one number of bare maths, with the way it is written. Signs, powers and roots are left to the parser."""

import re
from dataclasses import replace
from fractions import Fraction

from mwp_allennlp.maths.expression import Expression, Number, Operation, Style, Written, apply, number
from mwp_allennlp.quantities import number_words
from mwp_allennlp.quantities.amounts import read_amount
from mwp_allennlp.quantities.notation import read_repeating
from mwp_allennlp.quantities.passage import QuantityReading, ScannedPassage
from mwp_allennlp.quantities.units import Unit, unit

_BINDS_FIRST_BEFORE = re.compile(r"(?:\^|\*\*|[√∛∜]) ?[-+]?$")
_BINDS_FIRST_AFTER = re.compile(r" ?(?:\^|\*\*|[!⁻⁰¹²³⁴-⁹])")
_TWO_NUMBERS = re.compile(r"\d ?-|\d and ")  # a story's "2-1/2" and "2 and 1/2" are mixed numbers


def read_leaf(passage: ScannedPassage, index: int) -> tuple[Number, int] | None:
    """The number that starts at this lexeme, and the position where it ends."""
    lexeme = passage.at(index)
    if lexeme.text in number_words.MULTIPLIERS:
        return None
    reading = read_repeating(passage, index) or read_amount(passage, index)
    if lexeme.kind == "numeral" and not (isinstance(reading, QuantityReading) and _holds_together(passage, reading)):
        style: Style = "whole" if lexeme.is_whole_numeral else "decimal"
        return Number(lexeme.value, Written(lexeme.text, style)), lexeme.end
    if not isinstance(reading, QuantityReading):
        return None
    return Number(reading.value, Written(reading.numeral, reading.style)), reading.end


def _holds_together(passage: ScannedPassage, reading: QuantityReading) -> bool:
    text = passage.folded
    if _TWO_NUMBERS.search(text, reading.start, reading.end):
        return False
    is_pulled_apart = _BINDS_FIRST_BEFORE.search(text, max(0, reading.start - 4), reading.start)
    return "/" not in reading.numeral or not (is_pulled_apart or _BINDS_FIRST_AFTER.match(text, reading.end))


def whole(value: int) -> Number:
    return Number(Fraction(value), Written(str(value), "whole"))


def with_unit(leaf: Number, measure: Unit) -> Number:
    return Number(leaf.value, leaf.written and replace(leaf.written, unit=measure))


def percent(amount: Expression) -> Operation:
    return apply("/", with_unit(amount, unit("percent")) if isinstance(amount, Number) else amount, number(100))


def is_percent(expression: Expression) -> bool:
    """Whether `percent` made it: no 100 that was typed is without its spelling."""
    if not isinstance(expression, Operation) or expression.operator != "/":
        return False
    bottom = expression.operands[1]
    return bottom == number(100) and isinstance(bottom, Number) and bottom.written is None


def is_plain(expression: Expression) -> bool:
    """Whether it is one number, with nothing to work out."""
    if isinstance(expression, Operation) and is_percent(expression):
        expression = expression.operands[0]
    return isinstance(expression, Number)


def as_division(leaf: Expression) -> Expression:
    """A fraction such as 144/12, which comes out whole, is a division."""
    if not (isinstance(leaf, Number) and leaf.written and leaf.written.style == "fraction" and leaf.value % 1 == 0):
        return leaf
    bottom = int(leaf.written.numeral.partition("/")[2].replace(",", "") or 1)
    return leaf if leaf.written.unit else apply("/", whole(int(leaf.value * bottom)), whole(bottom))
