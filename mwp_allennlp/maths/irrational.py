"""
Irrational numbers that do arithmetic with Fractions and give a Fraction back whenever the result is rational.

Nearly all that a word problem meets are made from a single root, which `Algebraic` handles exactly and without sympy.
`Symbolic` leaves the rest (pi, mixed and nested roots) to sympy, under a bound on size. Where sympy's form could hide a
rational, agreement to some 2,400 digits is taken for equality.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import zip_longest
from typing import Any, Union

from mwp_allennlp import limits
from mwp_allennlp.errors import LimitError, MwpError
from mwp_allennlp.maths import univariate
from mwp_allennlp.maths.intervals import enclose

Real = Union[Fraction, "Irrational"]

TOO_LARGE: int = 10**limits.MAX_RESULT_DIGITS
_PRECISION = 10**20  # approximations are right to one part in this
_FULLY_FACTORED = 2**30  # under a root sympy finds every square factor of a number up to this
_ZERO = Fraction(0)


def too_many_digits() -> LimitError:
    return LimitError(f"a number in the calculation is too long; the limit is {limits.MAX_RESULT_DIGITS:,} digits")


def bounded(value: Any) -> Any:
    """`value`, unless it has too many digits. Irrationals check their own size."""
    if type(value) is Fraction and (abs(value.numerator) >= TOO_LARGE or value.denominator >= TOO_LARGE):
        raise too_many_digits()
    return value


class Irrational(ABC):
    @abstractmethod
    def approximation(self, precision: int = _PRECISION) -> Fraction:
        """Right to one part in `precision`, and so of the right sign."""

    @abstractmethod
    def to_sympy(self) -> Any: ...

    @abstractmethod
    def inverse(self) -> Real: ...

    def __add__(self, other: Real | int) -> Real:
        return symbolic(_mixable(self) + _mixable(other)) if other else self

    def __mul__(self, other: Real | int) -> Real:
        return self if other == 1 else symbolic(_mixable(self) * _mixable(other))

    def __radd__(self, other: Real | int) -> Real:
        return self + other

    def __rmul__(self, other: Real | int) -> Real:
        return self * other

    def __neg__(self) -> Real:
        return self * -1

    def __sub__(self, other: Real | int) -> Real:
        return self + -other

    def __rsub__(self, other: Real | int) -> Real:
        return -self + other

    def __truediv__(self, other: Real | int) -> Real:
        return self * (Fraction(1) / other)

    def __rtruediv__(self, other: Real | int) -> Real:
        return self.inverse() * other

    def __floor__(self) -> int:
        nearest = round(self.approximation(4 * (abs(int(self.approximation())) + 1)))
        return nearest if sign(self - nearest) > 0 else nearest - 1


def estimate(value: Real, precision: int = 10**40) -> Fraction:
    """`value` if it is rational, else a Fraction right to one part in `precision`. A key for sorting."""
    return value if isinstance(value, Fraction) else value.approximation(precision)


def sign(value: Real) -> int:
    numerator = estimate(value, 2).numerator
    return (numerator > 0) - (numerator < 0)


@dataclass(unsafe_hash=True)
class Root:
    """Real root number `index`, from 0 upwards, of an irreducible polynomial. `interval` holds no other root."""

    polynomial: tuple[int, ...]
    index: int
    interval: tuple[Fraction, Fraction] = field(compare=False)

    @property
    def is_radical(self) -> bool:
        """Whether this is the positive nth root of a whole number."""
        return self.polynomial[-1] == 1 and not any(self.polynomial[1:-1]) and self.interval[1] > 0

    @cached_property
    def symbol(self) -> Any:
        import sympy

        if self.is_radical:
            return sympy.Pow(-self.polynomial[0], sympy.Rational(1, len(self.polynomial) - 1))
        return sympy.CRootOf(sympy.Poly(self.polynomial[::-1], sympy.Symbol("x")), self.index)


@dataclass(frozen=True)
class Algebraic(Irrational):
    """A polynomial in `root`, of lower degree than the root's own, and not constant."""

    root: Root
    coefficients: tuple[Fraction, ...] = (_ZERO, Fraction(1))

    def approximation(self, precision: int = _PRECISION) -> Fraction:
        slopes = univariate.derivative([abs(coefficient) for coefficient in self.coefficients])
        bits = 80
        while True:
            low, high = self.root.interval
            guess = univariate.value_at(self.coefficients, low)
            if univariate.value_at(slopes, max(-low, high)) * (high - low) * precision < abs(guess):
                return guess
            if low.denominator > TOO_LARGE:
                raise too_many_digits()
            self.root.interval = _narrow(self.root, bits)
            bits = min(2 * bits, 640)

    def to_sympy(self) -> Any:
        import sympy

        return sympy.Add(*(to_sympy(c) * self.root.symbol**power for power, c in enumerate(self.coefficients) if c))

    def inverse(self) -> Real:
        # Euclid's algorithm: throughout, each multiplier times this number equals its remainder.
        remainders = [Fraction(c) for c in self.root.polynomial], list(self.coefficients)
        multipliers: tuple[Real, Real] = _ZERO, Fraction(1)
        while len(remainders[1]) > 1:
            quotient, rest = univariate.divide(*remainders)
            remainders = remainders[1], rest
            multipliers = multipliers[1], multipliers[0] - self._with(quotient) * multipliers[1]
        return multipliers[1] / remainders[1][0]

    def __add__(self, other: Real | int) -> Real:
        if not isinstance(other, Irrational):
            return self._with((self.coefficients[0] + other, *self.coefficients[1:]))
        if isinstance(other, Algebraic) and other.root == self.root:
            return self._with([a + b for a, b in zip_longest(self.coefficients, other.coefficients, fillvalue=_ZERO)])
        return super().__add__(other)

    def __mul__(self, other: Real | int) -> Real:
        if not isinstance(other, Irrational):
            return self._with([coefficient * other for coefficient in self.coefficients])
        if isinstance(other, Algebraic) and other.root == self.root:
            product = univariate.multiply(self.coefficients, other.coefficients)
            return self._with(univariate.divide(product, self.root.polynomial)[1])
        return super().__mul__(other)

    def _with(self, coefficients: Sequence[Fraction]) -> Real:
        kept = [bounded(coefficient) for coefficient in univariate.trimmed(coefficients)]
        return Algebraic(self.root, tuple(kept)) if len(kept) > 1 else (kept or [_ZERO])[0]


def _narrow(root: Root, bits: int) -> tuple[Fraction, Fraction]:
    low, high = root.interval
    if len(root.polynomial) == 3 and root.is_radical:
        scale = max(low.denominator, high.denominator) << bits
        floor = math.isqrt(-root.polynomial[0] * scale * scale)
        return Fraction(floor, scale), Fraction(floor + 1, scale)
    return univariate.narrow(root.polynomial, low, high, bits)


@dataclass(frozen=True)
class Symbolic(Irrational):
    expression: Any

    def approximation(self, precision: int = _PRECISION) -> Fraction:
        result = enclose(self.expression, precision)
        if result is None or not Fraction(1, TOO_LARGE) < abs(result) < TOO_LARGE:
            raise too_many_digits()
        return result

    def to_sympy(self) -> Any:
        return self.expression

    def inverse(self) -> Real:
        return symbolic(1 / self.expression)


def to_sympy(value: Real | int) -> Any:
    import sympy

    return value.to_sympy() if isinstance(value, Irrational) else sympy.Rational(value.numerator, value.denominator)


def symbolic(expression: Any) -> Real:
    """The value of a sympy number that was built from rationals, pi and real roots."""
    import sympy

    _check_size(expression)
    # Only products are multiplied out; `expand` would also rewrite what is under roots and in denominators.
    expression = sympy.Add(*(sympy.expand_mul(term, deep=False) for term in sympy.Add.make_args(expression)))
    if expression.is_Rational:
        return bounded(Fraction(int(expression.p), int(expression.q)))
    _check_size(expression)
    if not all(map(_is_canonical, expression.atoms(sympy.Pow))):
        # Such a form can hide a rational, as sqrt(3 + 2*sqrt(2)) - sqrt(2) does.
        guess = (enclose(expression, 10**250) or _ZERO).limit_denominator(10**60)
        if enclose(expression - to_sympy(guess), 2) is None:
            return bounded(guess)
    return Symbolic(expression)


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


def _mixable(value: Real | int) -> Any:
    if isinstance(value, Algebraic) and not value.root.is_radical:
        raise MwpError("cannot calculate exactly with a root of a cubic or higher equation and another irrational")
    return to_sympy(value)
