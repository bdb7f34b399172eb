"""Exact powers, nth roots, and the real roots of a polynomial in one unknown."""

import math
from collections.abc import Sequence
from fractions import Fraction

from mwp_allennlp import limits
from mwp_allennlp.errors import LimitError, MwpError, UndefinedError
from mwp_allennlp.maths import univariate
from mwp_allennlp.maths.irrational import (
    TOO_LARGE,
    Algebraic,
    Irrational,
    Real,
    Root,
    bounded,
    sign,
    symbolic,
    to_sympy,
    too_many_digits,
)

_SMALL_PRIMES = [n for n in range(2, 200) if all(n % divisor for divisor in range(2, math.isqrt(n) + 1))]


def power(base: Real, exponent: Real) -> Real:
    """An odd root of a negative number is the real one, as at school: (-8)^(1/3) is -2."""
    if isinstance(exponent, Irrational):
        raise MwpError("cannot calculate exactly with an irrational exponent")
    if not base and exponent < 0:
        raise UndefinedError("division by zero")
    if exponent.denominator > 1:
        base = nth_root(base, exponent.denominator)
    count = exponent.numerator
    if not isinstance(base, Irrational):
        if (max(abs(base.numerator), base.denominator).bit_length() - 1) * abs(count) > TOO_LARGE.bit_length():
            raise too_many_digits()
        return bounded(base**count)
    if abs(count) > TOO_LARGE.bit_length():
        raise too_many_digits()
    result: Real = Fraction(1)
    for bit in f"{abs(count):b}":
        result = bounded(result * result)
        if bit == "1":
            result = result * base
    return result if count >= 0 else 1 / result


def nth_root(value: Real, index: int) -> Real:
    if index > limits.MAX_ROOT_INDEX:
        raise LimitError(f"a root's index is too high; the limit is {limits.MAX_ROOT_INDEX}")
    if sign(value) < 0:
        if index % 2 == 0:
            raise UndefinedError("an even root of a negative number is not real")
        return -nth_root(-value, index)
    if isinstance(value, Irrational):
        return _irrational_root(value, index)
    for prime in _SMALL_PRIMES:
        if prime > index:
            break
        while index % prime == 0:
            candidate = Fraction(_whole_root(value.numerator, prime), _whole_root(value.denominator, prime))
            if candidate**prime != value:
                break
            value, index = candidate, index // prime
    if index == 1:
        return value
    if value.denominator.bit_length() * (index - 1) > TOO_LARGE.bit_length():
        raise too_many_digits()
    radicand, outside = value.numerator * value.denominator ** (index - 1), Fraction(1, value.denominator)
    for prime in _SMALL_PRIMES:
        while radicand % prime**index == 0:
            radicand, outside = radicand // prime**index, outside * prime
    if radicand >= 10 ** (2 * limits.MAX_DIGITS):  # sympy would look for its factors
        raise LimitError(f"a number under a root is too long; the limit is {2 * limits.MAX_DIGITS} digits")
    if index > limits.MAX_DEGREE:
        return symbolic(to_sympy(radicand) ** to_sympy(Fraction(1, index))) * outside
    floor = Fraction(_whole_root(radicand, index))
    root = Root((-radicand, *[0] * (index - 1), 1), 1 - index % 2, (floor, floor + 1))
    return Algebraic(root, (Fraction(0), outside))


def _irrational_root(value: Irrational, index: int) -> Real:
    if isinstance(value, Algebraic):
        if not value.root.is_radical:
            raise MwpError("cannot take an exact root of a root of a cubic or higher equation")
        if index == 2 and len(value.root.polynomial) == 3:
            # The square root of a + b*sqrt(d) is sqrt((a + n)/2) ± sqrt((a - n)/2), where n^2 = a^2 - d*b^2.
            a, b = value.coefficients
            norm = a * a + value.root.polynomial[0] * b * b
            if norm > 0 and isinstance(n := nth_root(norm, 2), Fraction):
                return nth_root((a + n) / 2, 2) + sign(b) * nth_root((a - n) / 2, 2)
    checked = symbolic(value.to_sympy())  # for its size, before sympy looks for factors
    return symbolic(to_sympy(checked) ** to_sympy(Fraction(1, index)))


def _whole_root(value: int, index: int) -> int:
    """The floor of the root, by Newton's method."""
    if index == 2 or value == 0:
        return math.isqrt(value)
    guess = 1 << -(-value.bit_length() // index)
    while (better := ((index - 1) * guess + value // guess ** (index - 1)) // index) < guess:
        guess = better
    return guess


def real_roots(coefficients: Sequence[Real], rational_only: bool = False) -> list[Real]:
    """The distinct real roots, in no order. `rational_only` allows, but does not promise, leaving out the others."""
    if not coefficients[0]:
        lowest = next(index for index, coefficient in enumerate(coefficients) if coefficient)
        return [Fraction(0), *real_roots(coefficients[lowest:], rational_only)]
    degree = len(coefficients) - 1
    if degree < 2:
        return [bounded(-coefficients[0] / coefficients[1])] if degree else []
    step = math.gcd(*(index for index, coefficient in enumerate(coefficients) if coefficient))
    if step > 1 and degree <= 2 * step:  # linear or quadratic in a power of the unknown
        powers = real_roots(coefficients[::step], rational_only)
        kept = [value for value in powers if not (rational_only and isinstance(value, Irrational))]
        roots = [nth_root(value, step) for value in kept if step % 2 or sign(value) > 0]
        return roots if step % 2 else [*roots, *(-root for root in roots)]
    monic = [bounded(coefficient / coefficients[-1]) for coefficient in coefficients]
    if degree == 2:
        middle = -monic[1] / 2
        square = bounded(middle * middle - monic[0])
        if sign(square) <= 0:
            return [] if square else [middle]
        spread = nth_root(square, 2)
        return [middle - spread, middle + spread]
    if any(isinstance(coefficient, Irrational) for coefficient in monic):
        raise MwpError("cannot solve a cubic or higher equation that has irrational coefficients")
    return _higher_roots(monic, rational_only)


def _higher_roots(coefficients: list[Fraction], rational_only: bool) -> list[Real]:
    whole = univariate.primitive(coefficients)
    if max(map(abs, whole)) >= 10**limits.MAX_DIGITS:
        raise LimitError(f"a cubic or higher equation has too long a number; the limit is {limits.MAX_DIGITS} digits")
    rationals = univariate.rational_roots(whole)
    if rational_only:
        return list(rationals)
    for root in rationals:
        while not univariate.value_at(coefficients, root):
            coefficients = univariate.divide(coefficients, (-root, 1))[0]
    if rationals:
        return [*rationals, *real_roots(coefficients)]
    if len(whole) - 1 > limits.MAX_DEGREE:
        raise too_high_a_degree()
    factors = [whole] if len(whole) == 4 else _factors(whole)  # a cubic that factors has a rational root
    if factors != [whole]:
        return [root for factor in factors for root in real_roots([Fraction(c) for c in factor])]
    intervals = univariate.isolate_roots(whole)
    return [Algebraic(Root(tuple(whole), index, interval)) for index, interval in enumerate(intervals)]


def _factors(coefficients: list[int]) -> list[list[int]]:
    import sympy

    _, factors = sympy.Poly(coefficients[::-1], sympy.Symbol("x")).factor_list()
    return [[int(coefficient) for coefficient in reversed(factor.all_coeffs())] for factor, _ in factors]


def too_high_a_degree() -> LimitError:
    return LimitError(f"an equation's degree is too high; the limit is {limits.MAX_DEGREE}")
