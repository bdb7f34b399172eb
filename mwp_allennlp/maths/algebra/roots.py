"""The real roots of a polynomial in one unknown: by formula up to the quadratic, and by sympy beyond it."""

import math
from collections.abc import Sequence
from fractions import Fraction

from mwp_allennlp import limits
from mwp_allennlp.errors import LimitError, MwpError
from mwp_allennlp.maths.algebra.budget import spend_on_roots
from mwp_allennlp.maths.algebra.polynomial import too_high_a_degree
from mwp_allennlp.maths.reals.powers import nth_root
from mwp_allennlp.maths.reals.real import Irrational, Real, bounded, sign


def real_roots(coefficients: Sequence[Real], rational_only: bool = False) -> list[Real]:
    """
    The distinct real roots, in no order; the coefficients go from the constant up.
    `rational_only` allows, but does not promise, leaving out the irrational ones.
    """
    spend_on_roots(coefficients)
    return _roots(coefficients, rational_only)


def _roots(coefficients: Sequence[Real], rational_only: bool = False) -> list[Real]:
    if not coefficients[0]:
        lowest = next(index for index, coefficient in enumerate(coefficients) if coefficient)
        return [Fraction(0), *_roots(coefficients[lowest:], rational_only)]
    degree = len(coefficients) - 1
    if degree < 2:
        return [bounded(-coefficients[0] / coefficients[1])] if degree else []
    step = math.gcd(*(index for index, coefficient in enumerate(coefficients) if coefficient))
    if step > 1 and degree <= 2 * step:  # linear or quadratic in a power of the unknown
        powers = _roots(coefficients[::step], rational_only)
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
    return _roots_by_factoring(monic, rational_only)


def _roots_by_factoring(coefficients: list[Fraction], rational_only: bool) -> list[Real]:
    from mwp_allennlp.maths.reals.algebraic import from_ring, isolated_roots, to_ring

    _, whole = to_ring(coefficients).primitive()
    if whole.max_norm() >= 10**limits.MAX_DIGITS:
        raise LimitError(f"a cubic or higher equation has too long a number; the limit is {limits.MAX_DIGITS} digits")
    factors = [factor for factor, _ in whole.factor_list()[1] if factor.degree() == 1 or not rational_only]
    if factors != [whole]:
        return [root for factor in factors for root in _roots(from_ring(factor))]
    if whole.degree() > limits.MAX_DEGREE:
        raise too_high_a_degree()
    return isolated_roots(whole)
