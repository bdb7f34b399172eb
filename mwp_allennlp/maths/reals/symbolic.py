"""
Irrationals that are made from pi, or from several roots, as sympy expressions of bounded size.

Where sympy's form could hide a rational, agreement to some 2,400 digits is taken for equality.
"""

from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import sympy

from mwp_allennlp import limits
from mwp_allennlp.errors import LimitError, MwpError
from mwp_allennlp.maths.reals.real import TOO_LARGE, Irrational, Real, bounded, too_many_digits

_FULLY_FACTORED = 2**30  # under a root sympy finds every square factor of a number up to this
_DIGITS = (80, 300, 1_200)  # the last is more than the longest number allowed has


@dataclass(frozen=True)
class Symbolic(Irrational):
    expression: Any

    @property
    def cost(self) -> int:
        return 1_000

    def approximation(self, precision: int) -> Fraction:
        result = _approximation(self.expression, precision)
        if result is None or not Fraction(1, TOO_LARGE) < abs(result) < TOO_LARGE:
            raise too_many_digits()
        return result

    def to_sympy(self) -> Any:
        return self.expression

    def inverse(self) -> Real:
        return symbolic(1 / self.expression)

    def __add__(self, other: Real | int) -> Real:
        return symbolic_sum(self, other) if other else self

    def __mul__(self, other: Real | int) -> Real:
        return self if other == 1 else symbolic_product(self, other)


PI = Symbolic(sympy.pi)


def symbolic_sum(first: Irrational, second: Real | int) -> Real:
    return symbolic(_in_radicals(first) + _in_radicals(second))


def symbolic_product(first: Irrational, second: Real | int) -> Real:
    return symbolic(_in_radicals(first) * _in_radicals(second))


def symbolic_root(value: Irrational | int, index: int) -> Real:
    """`value` must be positive."""
    if isinstance(value, Irrational) and not value.is_in_radicals:
        raise MwpError("cannot take an exact root of a root of a cubic or higher equation")
    # An irrational's size is checked first, because sympy will look for its factors.
    radicand = symbolic(value.to_sympy()) if isinstance(value, Irrational) else value
    return symbolic(_to_sympy(radicand) ** sympy.Rational(1, index))


def _to_sympy(value: Real | int) -> Any:
    return value.to_sympy() if isinstance(value, Irrational) else sympy.Rational(value.numerator, value.denominator)


def symbolic(expression: Any) -> Real:
    """The value of a sympy number that was built from rationals, pi and real roots."""
    _check_size(expression)
    # Only products are multiplied out; `expand` would also rewrite what is under roots and in denominators.
    expression = sympy.Add(*(sympy.expand_mul(term, deep=False) for term in sympy.Add.make_args(expression)))
    if expression.is_Rational:
        return bounded(Fraction(int(expression.p), int(expression.q)))
    _check_size(expression)
    if not all(map(_is_canonical, expression.atoms(sympy.Pow))):
        # Such a form can hide a rational, as sqrt(3 + 2*sqrt(2)) - sqrt(2) does.
        guess = (_approximation(expression, 10**250) or Fraction(0)).limit_denominator(10**60)
        if _approximation(expression - _to_sympy(guess), 2) is None:
            return bounded(guess)
    return Symbolic(expression)


def _approximation(expression: Any, precision: int) -> Fraction | None:
    """Right to one part in `precision`; None if the value cannot be told from zero."""
    # `evalf` makes up only for a loss of twice the digits that it is asked for, whatever `maxn` allows.
    for digits in _DIGITS:
        if 10**digits > 100 * precision:
            with suppress(sympy.PrecisionExhausted):
                near = sympy.Rational(expression.evalf(digits, maxn=2 * digits, strict=True))
                return Fraction(int(near.p), int(near.q)) or None
    return None


def _is_canonical(power: Any) -> bool:
    """Whether sympy has just one way to write this, and its products with others like it."""
    if power.base.is_Integer:
        return bool(power.exp.q == 2 and power.base.p <= _FULLY_FACTORED)
    return bool(power.base.is_NumberSymbol)


def _check_size(expression: Any) -> None:
    parts = [(expression, 0)]
    for count, (part, depth) in enumerate(parts):
        parts += [(inner, depth + part.is_Pow) for inner in part.args]
        if depth > limits.MAX_IRRATIONAL_DEPTH:
            raise LimitError(f"roots are nested too deeply; the limit is {limits.MAX_IRRATIONAL_DEPTH} levels")
        if count >= limits.MAX_IRRATIONAL_PARTS:
            raise LimitError(f"an irrational number is too involved; the limit is {limits.MAX_IRRATIONAL_PARTS} parts")
        if part.is_Rational and max(abs(part.p), part.q) >= 10**limits.MAX_DIGITS:
            raise LimitError(f"an irrational number is too long; the limit is {limits.MAX_DIGITS} digits a part")
        if part.is_Pow and max(abs(part.exp.p), part.exp.q) > limits.MAX_ROOT_INDEX:
            raise LimitError(f"an irrational number has too high a power; the limit is {limits.MAX_ROOT_INDEX}")


def _in_radicals(value: Real | int) -> Any:
    if isinstance(value, Irrational) and not value.is_in_radicals:
        raise MwpError("cannot calculate exactly with a root of a cubic or higher equation and another irrational")
    return _to_sympy(value)
