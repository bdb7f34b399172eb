"""Turns a data set's calculation into a checked equation over the numbers of its text."""

import re
from collections.abc import Collection
from decimal import Decimal
from fractions import Fraction
from typing import cast

from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.errors import LimitError, MwpError
from mwp_allennlp.limits import MAX_DIGITS, MAX_EQUATION_CHARACTERS, MAX_TEXT_CHARACTERS
from mwp_allennlp.maths.arithmetic import operate
from mwp_allennlp.maths.expression import Expression, Number, Operation, apply, checked_unknowns, number
from mwp_allennlp.maths.printing import format_expression, format_number
from mwp_allennlp.quantities.numbers import read_numbers

# What a reader is expected to know: small counts, the sizes of units and coins, angles, and pi as schools round it.
_WHOLE_CONSTANTS = (1, 2, 3, 4, 5, 6, 7, 10, 12, 16, 24, 25, 30, 52, 60, 90, 100, 180, 360, 365, 1000, 3600, 10000)
CONSTANTS = frozenset(map(Fraction, (*map(str, _WHOLE_CONSTANTS), "0.01", "0.05", "0.1", "0.25", "0.5", "3.14")))
_KEY = re.compile(r"-?(?:\d+(?:\.\d+)?|\.\d+|\d+/[1-9]\d*)")
_ASKS_FOR_A_COUNT = re.compile(
    r"\bhow many (?!(?:\w+ ){0,2}(?:\w*(?:seconds|meters|metres|liters|litres|grams|spoons)|minutes|hours|days|weeks"
    r"|months|years|miles|km|cm|feet|inches|yards|kg|pounds|ounces|tons|gallons|quarts|pints|cups|acres|hectares"
    r"|dollars|cents|yuan|degrees|times|percent)\b)",
    re.IGNORECASE,
)


class Givens:
    """The numbers of a text, and which of them the expressions passed to `rewrite` have used."""

    def __init__(self, text: str, constants: Collection[Fraction] = CONSTANTS) -> None:
        if len(text) > MAX_TEXT_CHARACTERS:
            raise LimitError(f"the text is longer than the limit of {MAX_TEXT_CHARACTERS:,} characters")
        self.text = text
        self._constants = constants
        self._used: set[Fraction] = set()
        quantities = read_numbers(text)
        self.values = {quantity.value for quantity in quantities}
        # For each value that a calculation may hold, the given that it comes from and how to write it.
        self._spellings: dict[Fraction, tuple[Fraction, Expression]] = {}
        for quantity in quantities:
            value = quantity.value
            written: Expression = Number(value)
            if value.denominator > 1 and "." not in quantity.text:
                written = apply("/", number(value.numerator), number(value.denominator))
            self._spellings[value] = (value, written)
        percents = [quantity.value for quantity in quantities if quantity.percent]
        shares = {percent: apply("/", self._spellings[percent][1], number(100)) for percent in percents}
        for percent, share in shares.items():
            self._add(percent / 100, percent, share)
        for percent, share in shares.items():
            self._add(1 - percent / 100, percent, apply("-", number(1), share))
            self._add(1 + percent / 100, percent, apply("+", number(1), share))

    def _add(self, value: Fraction, given: Fraction, written: Expression) -> None:
        if value.denominator > 1:  # a whole number is more likely a count than 100% or 200%
            self._spellings.setdefault(value, (given, written))

    @property
    def unused(self) -> set[Fraction]:
        return self.values - self._used

    def spelling(self, value: Fraction) -> Expression | None:
        """`value` in the text's numbers: 0.2 is 20/100 and 0.8 is 1 - 20/100 where the text has 20%."""
        if value not in self._spellings:
            return None
        given, written = self._spellings[value]
        self._used.add(given)
        return written

    def rewrite(self, expression: Expression) -> Expression:
        """Raises MwpError if `expression` has a number that is neither from the text nor a constant."""
        if isinstance(expression, Number):
            if written := self.spelling(expression.value):
                return written
            if expression.value not in self._constants:
                raise MwpError(f"the calculation uses {format_number(expression.value)}, which the text does not give")
        if not isinstance(expression, Operation):
            return expression
        if (value := self._literal_fraction(expression)) and (written := self.spelling(value)):
            return written
        return apply(expression.operator, *map(self.rewrite, expression.operands))

    def _literal_fraction(self, operation: Operation) -> Fraction | None:
        """The value of 3/4, unless it divides one given by another, or gives a whole number that is no fraction."""
        parts = [part.value for part in operation.operands if isinstance(part, Number)]
        if operation.operator != "/" or len(parts) != 2 or not parts[1]:
            return None
        value = parts[0] / parts[1]
        if parts[0] in self.values and (parts[1] == 100 or (parts[1] in self.values and value not in self.values)):
            return None
        return value if value.denominator > 1 or not self.values.intersection(parts) else None


def calculated(givens: Givens, expression: Expression, key: str | None = None) -> Problem:
    """The problem whose answer is the exact value of `expression`. `key` is the set's answer, which may be rounded."""
    value = value_of(expression)
    if key is not None and not agrees(value, key):
        raise MwpError("the calculation does not give the answer")
    if not isinstance(expression, Operation):
        raise MwpError("there is no calculation")
    equation = f"x = {format_expression(givens.rewrite(expression))}"
    if len(equation) > MAX_EQUATION_CHARACTERS:
        raise LimitError(f"the equation is longer than the limit of {MAX_EQUATION_CHARACTERS:,} characters")
    return Problem(givens.text, equations=(equation,), answer=format_number(value), asked=("x",))


def value_of(expression: Expression) -> Fraction:
    """Refuses what has an irrational part before calculating it, which would load sympy."""
    if checked_unknowns(expression):
        raise MwpError("the calculation uses a name that has no value")
    return _rational(expression)


def _rational(expression: Expression) -> Fraction:
    if isinstance(expression, Number):
        return expression.value
    assert isinstance(expression, Operation)
    operator, operands = expression.operator, [_rational(operand) for operand in expression.operands]
    if operator == "pi" or not _has_rational_root(operator, operands):
        raise MwpError("the answer is irrational")
    return cast(Fraction, operate(operator, list(operands)))


def _has_rational_root(operator: str, operands: list[Fraction]) -> bool:
    if operator not in ("sqrt", "^"):
        return True
    index = 2 if operator == "sqrt" else operands[1].denominator
    if index == 1:
        return True
    parts = operands[0].as_integer_ratio()
    return index <= 3 and all(0 <= part < 2**53 and round(part ** (1 / index)) ** index == part for part in parts)


def key_value(key: str) -> Fraction:
    if len(key) > MAX_DIGITS or not _KEY.fullmatch(key):
        raise MwpError("the answer is not a number")
    return Fraction(key)


def agrees(value: Fraction, key: str) -> bool:
    """A key with decimals may be rounded or cut at its last place, if that moves it by less than 1%."""
    error = abs(value - key_value(key))
    if "." not in key:
        return not error
    last_place = Fraction(10) ** int(Decimal(key).as_tuple().exponent)
    return error < last_place and 100 * error <= abs(value)


def check_sense(problem: Problem) -> Problem:
    """Refuses a negative answer, and a fraction of a thing that is counted."""
    value = Fraction(str(problem.answer))
    if value < 0:
        raise MwpError("the answer is negative")
    if value.denominator > 1 and _ASKS_FOR_A_COUNT.search(problem.text):
        raise MwpError("the answer is a fraction of a thing that is counted")
    return problem
