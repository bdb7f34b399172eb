"""Exact powers and nth roots. sympy has these too, but the cube root of 27 should not wait for it to load."""

import math
from fractions import Fraction

from mwp_allennlp import limits
from mwp_allennlp.errors import LimitError, MwpError, UndefinedError
from mwp_allennlp.maths.reals.real import TOO_LARGE, Irrational, Real, bounded, sign, too_many_digits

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
        return _root_of_irrational(value, index)
    for prime in _SMALL_PRIMES:
        if prime > index:
            break
        while index % prime == 0:
            candidate = Fraction(_whole_root(value.numerator, prime), _whole_root(value.denominator, prime))
            if candidate**prime != value:
                break
            value, index = candidate, index // prime
    return value if index == 1 else _root_of_rational(value, index)


def _root_of_rational(value: Fraction, index: int) -> Real:
    from mwp_allennlp.maths.reals.algebraic import radical
    from mwp_allennlp.maths.reals.symbolic import symbolic_root

    if value.denominator.bit_length() * (index - 1) > TOO_LARGE.bit_length():
        raise too_many_digits()
    radicand, outside = value.numerator * value.denominator ** (index - 1), Fraction(1, value.denominator)
    for prime in _SMALL_PRIMES:
        while radicand % prime**index == 0:
            radicand, outside = radicand // prime**index, outside * prime
    if radicand >= 10 ** (2 * limits.MAX_DIGITS):  # sympy would look for its factors
        raise LimitError(f"a number under a root is too long; the limit is {2 * limits.MAX_DIGITS} digits")
    return (radical(radicand, index) if index <= limits.MAX_DEGREE else symbolic_root(radicand, index)) * outside


def _root_of_irrational(value: Irrational, index: int) -> Real:
    from mwp_allennlp.maths.reals.algebraic import Algebraic
    from mwp_allennlp.maths.reals.symbolic import symbolic_root

    if index == 2 and isinstance(value, Algebraic) and (surd := value.as_surd()):
        # The square root of a + b*sqrt(d) is sqrt((a + n)/2) ± sqrt((a - n)/2), where n^2 = a^2 - d*b^2.
        a, b, d = surd
        norm = a * a - d * b * b
        if norm > 0 and isinstance(n := nth_root(norm, 2), Fraction):
            return nth_root((a + n) / 2, 2) + sign(b) * nth_root((a - n) / 2, 2)
    return symbolic_root(value, index)


def _whole_root(value: int, index: int) -> int:
    """The floor of the root, by Newton's method."""
    if index == 2 or value == 0:
        return math.isqrt(value)
    guess = 1 << -(-value.bit_length() // index)
    while (better := ((index - 1) * guess + value // guess ** (index - 1)) // index) < guess:
        guess = better
    return guess
