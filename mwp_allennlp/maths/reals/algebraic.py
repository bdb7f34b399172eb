"""
Irrationals that are made from a single root, as nearly all in word problems are.

Each is a polynomial in its root, in sympy's ring QQ[x]. That form is unique, so a rational result is seen at once, and
it is far quicker to calculate with than a sympy expression.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Any

import sympy
from sympy import QQ
from sympy.polys.densearith import dup_abs
from sympy.polys.densetools import dup_diff, dup_eval
from sympy.polys.rings import PolyElement

from mwp_allennlp.maths.reals.real import TOO_LARGE, Irrational, Real, too_many_digits
from mwp_allennlp.maths.reals.symbolic import symbolic_product, symbolic_sum

_RING, _X = sympy.ring("x", QQ)


def to_ring(coefficients: Sequence[Any]) -> PolyElement:
    """The polynomial with these rational coefficients, from the constant up."""
    return _RING.from_list([_to_rational(coefficient) for coefficient in reversed(coefficients)])


def from_ring(polynomial: PolyElement) -> list[Fraction]:
    return [_to_fraction(coefficient) for coefficient in reversed(polynomial.to_dense())]


def radical(radicand: int, index: int) -> "Algebraic":
    """The positive root, which must be no root of a lower index, as the fourth root of 9 is."""
    floor = sympy.integer_nthroot(radicand, index)[0]
    return Algebraic(Root(_X**index - radicand, 1 - index % 2, (QQ(floor), QQ(floor + 1))), _X)


def isolated_roots(polynomial: PolyElement) -> list[Real]:
    """The real roots of an irreducible polynomial that has whole coefficients."""
    # `fast` rescales the polynomial towards a far root, in place of shifting it there.
    intervals = _RING.dup_isolate_real_roots_sqf(polynomial, fast=True)
    return [Algebraic(Root(polynomial, index, interval), _X) for index, interval in enumerate(intervals)]


@dataclass(unsafe_hash=True)
class Root:
    """
    Real root number `index`, from 0 upwards, of an irreducible polynomial. `interval` holds no other root.
    sympy's CRootOf keeps such an interval too, but takes seconds to part two roots that are very close.
    """

    polynomial: PolyElement
    index: int
    interval: tuple[Any, Any] = field(compare=False)

    @cached_property
    def radicand(self) -> int | None:
        """The whole number of which this is the positive nth root, if there is one."""
        rest = _X ** self.polynomial.degree() - self.polynomial
        return int(rest.LC) if rest.is_ground and self.interval[1] > 0 else None

    @cached_property
    def expression(self) -> Any:
        if self.radicand:
            return sympy.Pow(self.radicand, sympy.Rational(1, self.polynomial.degree()))
        return sympy.CRootOf(sympy.Poly(self.polynomial.to_dense(), *_RING.symbols), self.index)

    def narrow(self, bits: int) -> None:
        """Shrinks the interval to 2 ** -bits of its width, or less."""
        low, high = self.interval
        if self.radicand:
            scale, degree = int(1 / (high - low)) << bits, self.polynomial.degree()
            floor = sympy.integer_nthroot(self.radicand * scale**degree, degree)[0]
            self.interval = QQ(floor, scale), QQ(floor + 1, scale)
        else:
            self.interval = _RING.dup_refine_real_root(self.polynomial, low, high, (high - low) / 2**bits, fast=True)


@dataclass(frozen=True)
class Algebraic(Irrational):
    """The value of `polynomial` at `root`. Its degree is at least 1, and lower than that of the root's own."""

    root: Root
    polynomial: PolyElement

    @property
    def cost(self) -> int:
        return 5 * (self.polynomial.degree() + 1) ** 2

    @property
    def is_in_radicals(self) -> bool:
        return self.root.radicand is not None

    def as_surd(self) -> tuple[Fraction, Fraction, int] | None:
        """a, b and d, if this is a + b*sqrt(d)."""
        if self.root.radicand is None or self.root.polynomial.degree() != 2:
            return None
        a, b = from_ring(self.polynomial)
        return a, b, self.root.radicand

    def approximation(self, precision: int) -> Fraction:
        coefficients = self.polynomial.to_dense()
        slopes = dup_diff(dup_abs(coefficients, QQ), 1, QQ)
        bits = 20
        while True:
            low, high = self.root.interval
            guess = dup_eval(coefficients, low, QQ)
            if dup_eval(slopes, max(-low, high), QQ) * (high - low) * precision < abs(guess):
                return _to_fraction(guess)
            if (high - low) * TOO_LARGE < 1:
                raise too_many_digits()
            self.root.narrow(bits)
            bits = min(2 * bits, 640)

    def to_sympy(self) -> Any:
        return self.polynomial.as_expr(self.root.expression)

    def inverse(self) -> Real:
        return self._at_root(self.polynomial.half_gcdex(self.root.polynomial)[0])

    def __add__(self, other: Real | int) -> Real:
        term = self._in_same_root(other)
        return symbolic_sum(self, other) if term is None else self._at_root(self.polynomial + term)

    def __mul__(self, other: Real | int) -> Real:
        factor = self._in_same_root(other)
        return symbolic_product(self, other) if factor is None else self._at_root(self.polynomial * factor)

    def _in_same_root(self, other: Real | int) -> PolyElement | None:
        if not isinstance(other, Irrational):
            return _RING.ground_new(_to_rational(other))
        return other.polynomial if isinstance(other, Algebraic) and other.root == self.root else None

    def _at_root(self, polynomial: PolyElement) -> Real:
        if polynomial.degree() >= self.root.polynomial.degree():
            polynomial %= self.root.polynomial
        if any(max(abs(c.numerator), c.denominator) >= TOO_LARGE for c in polynomial.values()):
            raise too_many_digits()
        return _to_fraction(polynomial.LC) if polynomial.is_ground else Algebraic(self.root, polynomial)


def _to_rational(value: Fraction | int) -> Any:
    return QQ(value.numerator, value.denominator)


def _to_fraction(rational: Any) -> Fraction:
    return Fraction(int(rational.numerator), int(rational.denominator))
