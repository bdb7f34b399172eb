"""Polynomials in one unknown, as lists of coefficients from the constant up, and where their real roots lie."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from math import gcd, lcm
from typing import Any


def trimmed(coefficients: Sequence[Any]) -> list[Any]:
    result = list(coefficients)
    while result and not result[-1]:
        result.pop()
    return result


def value_at(coefficients: Sequence[Any], point: Any) -> Any:
    total: Any = 0
    for coefficient in reversed(coefficients):
        total = total * point + coefficient
    return total


def multiply(left: Sequence[Fraction], right: Sequence[Fraction]) -> list[Fraction]:
    product = [Fraction(0)] * (len(left) + len(right) - 1)
    for i, a in enumerate(left):
        for j, b in enumerate(right):
            product[i + j] += a * b
    return product


def divide(dividend: Sequence[Any], divisor: Sequence[Any]) -> tuple[list[Any], list[Any]]:
    """The quotient and the remainder. The dividend must not be of ints, whose quotients are floats."""
    rest, quotient = list(dividend), []
    while len(rest) >= len(divisor):
        factor = rest.pop() / divisor[-1]
        quotient.append(factor)
        for index, coefficient in enumerate(divisor[:-1], len(rest) + 1 - len(divisor)):
            rest[index] -= factor * coefficient
    return quotient[::-1], trimmed(rest)


def derivative(coefficients: Sequence[Any]) -> list[Any]:
    return [power * coefficient for power, coefficient in enumerate(coefficients)][1:]


def primitive(coefficients: Sequence[Fraction]) -> list[int]:
    """The smallest positive multiple that has whole coefficients."""
    scale = lcm(*(coefficient.denominator for coefficient in coefficients))
    whole = [coefficient.numerator * (scale // coefficient.denominator) for coefficient in coefficients]
    common = gcd(*whole)
    return [coefficient // common for coefficient in whole]


def rational_roots(coefficients: Sequence[int]) -> list[Fraction]:
    """Found by bisection, because the usual way needs the factors of numbers that may be huge."""
    scale = abs(coefficients[-1])  # times any rational root, this gives a whole number
    scaled = _scaled(coefficients, scale)
    return [Fraction(point, scale) for point in _grid(scaled) if value_at(scaled, point) == 0]


def isolate_roots(coefficients: Sequence[int]) -> list[tuple[Fraction, Fraction]]:
    """An interval around each real root, ascending. The roots must be simple and irrational."""
    count, scale = _count_roots(coefficients), 2**16
    while True:
        scaled = _scaled(coefficients, scale)
        signs = [(point, value_at(scaled, point) > 0) for point in _grid(scaled)]
        found = [(Fraction(a, scale), Fraction(b, scale)) for (a, first), (b, last) in pairwise(signs) if first != last]
        if len(found) == count:
            return found
        scale *= scale  # two roots share a cell


def narrow(coefficients: Sequence[int], low: Fraction, high: Fraction, bits: int) -> tuple[Fraction, Fraction]:
    """Shrinks the interval around an irrational root to 2 ** -bits of its width."""
    scale = lcm(low.denominator, high.denominator) << bits
    point = _bisect(_scaled(coefficients, scale), int(low * scale), int(high * scale))
    return Fraction(point, scale), Fraction(point + 1, scale)


def _scaled(coefficients: Sequence[int], scale: int) -> list[int]:
    """The polynomial whose roots are `scale` times these."""
    return [coefficient * scale ** (len(coefficients) - 1 - power) for power, coefficient in enumerate(coefficients)]


def _grid(coefficients: Sequence[int]) -> list[int]:
    """Ascending integers that include the floor and the ceiling of every real root."""
    degree = len(coefficients) - 1
    if degree < 1:
        return []
    lead = coefficients[-1].bit_length()
    bound = 4 << max(0, *((c.bit_length() - lead) // (degree - i) + 1 for i, c in enumerate(coefficients[:-1])))
    # Between turning points the polynomial is monotonic, so a change of sign finds its one root there.
    turns = sorted({-bound, bound, *_grid(derivative(coefficients))})
    points = set(turns[1:-1])
    for low, high in pairwise(turns):
        if value_at(coefficients, low) * value_at(coefficients, high) < 0:
            point = _bisect(coefficients, low, high)
            points.update((point, point + 1))
    return sorted(points)


def _bisect(coefficients: Sequence[int], low: int, high: int) -> int:
    """The last integer that has the sign of `low`."""
    sign = 1 if value_at(coefficients, low) > 0 else -1
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if sign * value_at(coefficients, middle) > 0 else (low, middle)
    return low


def _count_roots(coefficients: Sequence[int]) -> int:
    """By Sturm's theorem."""
    chain = [list(coefficients), derivative(coefficients)]
    while remainder := divide([Fraction(c) for c in chain[-2]], chain[-1])[1]:
        chain.append([-c for c in primitive(remainder)])
    far_left = [(member[-1] > 0) == (len(member) % 2 == 1) for member in chain]
    far_right = [member[-1] > 0 for member in chain]
    return sum(a != b for a, b in pairwise(far_left)) - sum(a != b for a, b in pairwise(far_right))
