"""What each operator does to exact real numbers."""

import math
from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cmp_to_key
from operator import add, mul, sub

from mwp_allennlp import limits
from mwp_allennlp.errors import LimitError, MwpError, UndefinedError
from mwp_allennlp.maths.expression import Expression, Number, Relation, Unknown
from mwp_allennlp.maths.reals.powers import nth_root, power
from mwp_allennlp.maths.reals.real import Irrational, Real, bounded, sign

# For each relation, the signs that its left side less its right side may have.
SIGNS = {"=": (0,), "!=": (-1, 1), "<": (-1,), "<=": (-1, 0), ">": (1,), ">=": (0, 1)}


def calculate(expression: Expression, values: Mapping[str, Real]) -> Real:
    if isinstance(expression, Number):
        return expression.value
    if isinstance(expression, Unknown):
        if expression.name not in values:
            raise MwpError(f"{expression.name} has no value")
        return values[expression.name]
    operator, operands = expression.operator, expression.operands
    if len(operands) == 2 and operator in _BINARY:  # the usual case needs no list
        return bounded(_BINARY[operator](calculate(operands[0], values), calculate(operands[1], values)))
    return operate(operator, [calculate(operand, values) for operand in operands])


def operate(operator: str, operands: list[Real]) -> Real:
    if operator in _BINARY:
        function, result = _BINARY[operator], operands[0]
        for operand in operands[1:]:
            result = bounded(function(result, operand))
        return result
    if operator in _UNARY:
        return _UNARY[operator](*operands)
    if operator in _OF_LIST:
        return _OF_LIST[operator](operands)
    if operator == "pi":
        from mwp_allennlp.maths.reals.symbolic import PI

        return PI
    raise MwpError(f"unknown operator {operator!r}")


def holds(relation: Relation, values: Mapping[str, Real]) -> bool:
    left, right = calculate(relation.left, values), calculate(relation.right, values)
    if type(left) is Fraction and type(right) is Fraction:  # in ints, since subtracting Fractions is slow
        gap = left.numerator * right.denominator - right.numerator * left.denominator
        return (gap > 0) - (gap < 0) in SIGNS[relation.operator]
    return sign(left - right) in SIGNS[relation.operator]


def is_whole(value: Real) -> bool:
    return not isinstance(value, Irrational) and value.denominator == 1


def _divide(dividend: Real, divisor: Real) -> Real:
    if not divisor:
        raise UndefinedError("division by zero")
    return dividend / divisor


def _whole(value: Real) -> int:
    if not is_whole(value):
        raise UndefinedError("gcd and lcm need whole numbers")
    return math.floor(value)


def _round(value: Real, step: Real) -> Real:
    """Halves go away from zero, as in school."""
    return step * (sign(value) * math.floor(_divide(value * sign(value), step) + Fraction(1, 2)))


def _factorial(value: Real) -> Real:
    if not is_whole(value) or sign(value) < 0:
        raise UndefinedError("only a whole number from 0 has a factorial")
    if math.floor(value) > limits.MAX_RESULT_DIGITS:  # from 25 on, n! has more than n digits
        raise LimitError(f"a number has more digits than the limit of {limits.MAX_RESULT_DIGITS:,}")
    return bounded(Fraction(math.factorial(math.floor(value))))


def _compare(first: Real, second: Real) -> int:
    return sign(first - second)


def _median(values: list[Real]) -> Real:
    ordered = sorted(values, key=cmp_to_key(_compare))
    return (ordered[(len(values) - 1) // 2] + ordered[len(values) // 2]) / Fraction(2)


def _mode(values: list[Real]) -> Real:
    (value, count), *others = Counter(values).most_common(2)
    if others and others[0][1] == count:
        raise UndefinedError("no one value occurs most often")
    return value


_OF_LIST: dict[str, Callable[[list[Real]], Real]] = {"median": _median, "mode": _mode}
_BINARY: dict[str, Callable[[Real, Real], Real]] = {
    "+": add,
    "-": sub,
    "*": mul,
    "/": _divide,
    "^": power,
    "%": lambda a, b: a - b * math.floor(_divide(a, b)),
    "round": _round,
    "max": lambda a, b: a if sign(a - b) >= 0 else b,
    "min": lambda a, b: a if sign(a - b) <= 0 else b,
    "gcd": lambda a, b: Fraction(math.gcd(_whole(a), _whole(b))),
    "lcm": lambda a, b: Fraction(math.lcm(_whole(a), _whole(b))),
}
_UNARY: dict[str, Callable[[Real], Real]] = {
    "neg": lambda a: -a,
    "abs": lambda a: a * sign(a),
    "sqrt": lambda a: nth_root(a, 2),
    "factorial": _factorial,
    "floor": lambda a: Fraction(math.floor(a)),
    "ceiling": lambda a: Fraction(-math.floor(-a)),
}
