"""
Steps for a branch whose equations leave a choice. Each turns what it understands into counters and linear
inequalities, which can be decided, and gives None if it has nothing to do.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import count, pairwise

from mwp_allennlp import limits
from mwp_allennlp.errors import LimitError
from mwp_allennlp.maths.algebra.branch import Branch, Condition, compare
from mwp_allennlp.maths.algebra.elimination import Branches
from mwp_allennlp.maths.algebra.polynomial import ONE, Polynomial, RationalFunction, cleared
from mwp_allennlp.maths.algebra.roots import real_roots
from mwp_allennlp.maths.reals.powers import power
from mwp_allennlp.maths.reals.real import estimate, sign


def find_counters(branch: Branch) -> Branches | None:
    return _first_of(branch, _unfold_deferred, _make_counter)


def find_bounds(branch: Branch) -> Branches | None:
    return _first_of(branch, _reduce_asked, _split_at_roots, _add_implied)


def _first_of(branch: Branch, *steps: Callable[[Branch], Branches | None]) -> Branches | None:
    for step in steps:
        if (branches := step(branch)) is not None:
            return branches
    return None


def _new_unknown(branch: Branch) -> str:
    taken = {*branch.unknowns, *branch.counters}
    return next(name for index in count() if (name := f"~k{index}") not in taken)


def _is_rational(*polynomials: Polynomial) -> bool:
    return all(isinstance(value, Fraction) for polynomial in polynomials for value in polynomial.terms.values())


def _unfold_deferred(branch: Branch) -> Branches | None:
    """Rounding and remainders are a whole number between bounds, and `2^x = 8` has a rational logarithm."""
    for waiting in branch.deferred:
        result, operator, operands = waiting
        rest = replace(branch, deferred=tuple(other for other in branch.deferred if other is not waiting))
        if operator in ("floor", "ceiling"):
            gap = operands[0].minus(result) if operator == "floor" else result.minus(operands[0])
            whole = result
        elif operator == "%" and (modulus := operands[1].value()) is not None:
            if not modulus:
                return []
            scale = RationalFunction(Polynomial.of(1 / modulus))
            gap, whole = result.times(scale), operands[0].minus(result).times(scale)
        elif operator == "^" and (exponent := _logarithm(operands[0], result)) is not None:
            return [rest.given(operands[1].minus(RationalFunction(Polynomial.of(exponent))).top)]
        else:
            continue
        between = [Condition(gap.top * gap.bottom, ">="), compare(gap, "<", RationalFunction(ONE))]
        return [replace(rest, wholes=(*rest.wholes, whole)).given(conditions=between)]
    return None


def _logarithm(base_ratio: RationalFunction, result_ratio: RationalFunction) -> Fraction | None:
    base, result = base_ratio.value(), result_ratio.value()
    if not (isinstance(base, Fraction) and isinstance(result, Fraction)) or base <= 0 or result <= 0:
        return None
    base_log, result_log = (math.log(value.numerator) - math.log(value.denominator) for value in (base, result))
    if not base_log:
        return None
    guess = Fraction(result_log / base_log).limit_denominator(limits.MAX_DEGREE)
    try:
        return guess if power(base, guess) == result else None
    except LimitError:
        return None


def _make_counter(branch: Branch) -> Branches | None:
    """Changes unknowns until every linear whole is whole by construction. On counters this is Euclid's algorithm."""
    for whole in branch.wholes:
        if whole.bottom is not ONE or not _is_rational(whole.top):
            continue
        rest = replace(branch, wholes=tuple(other for other in branch.wholes if other is not whole))
        terms = {m: c - math.floor(c) if branch.counters.issuperset(m) else c for m, c in whole.top.terms.items()}
        doubtful = Polynomial({monomial: coefficient for monomial, coefficient in terms.items() if coefficient})
        if not doubtful.degree:
            return [] if doubtful else [rest]
        if doubtful.degree > 1:
            continue
        name = min(doubtful.unknowns, key=lambda n: (n in branch.counters, estimate(doubtful.terms[n,])))
        if doubtful == Polynomial.of(name):
            return [replace(rest, counters=rest.counters | {name})]
        counter = _new_unknown(branch)
        others, factor = doubtful.coefficients(name)
        rest = replace(rest, counters=rest.counters | {counter})
        return [rest.substituted(name, RationalFunction.of(Polynomial.of(counter) - others, factor))]
    return None


def _split_at_roots(branch: Branch) -> Branches | None:
    """A nonlinear inequality in one unknown holds on some intervals between its roots, and perhaps at them."""
    for condition in branch.conditions:
        polynomial, operator = condition
        if operator == "!=" or polynomial.degree == 1 or len(polynomial.unknowns) > 1:
            continue
        rest = replace(branch, conditions=tuple(other for other in branch.conditions if other is not condition))
        name = polynomial.unknowns[0]
        roots = sorted(real_roots(polynomial.constants()), key=estimate)
        unknown = Polynomial.of(name)
        above = [unknown - Polynomial.of(root) for root in roots]
        branches = [rest.given(offset) for offset in above if operator == ">="]
        below = [-offset for offset in above]
        if name in branch.counters:  # whole bounds say the same, and are cheaper than irrational ones
            above = [unknown - Polynomial.of(Fraction(math.floor(root))) for root in roots]
            below = [Polynomial.of(Fraction(-math.floor(-root))) - unknown for root in roots]
        points = [estimate(root) for root in roots]
        margin = 1 + 2 * max(map(abs, points), default=Fraction(0))
        for index, (low, high) in enumerate(pairwise([-margin, *points, margin])):
            at_middle, _ = cleared(polynomial, name, RationalFunction(Polynomial.of((low + high) / 2)))
            if sign(at_middle.constant) > 0:
                ends = [*above[max(index - 1, 0) : index], *below[index : index + 1]]
                branches.append(rest.given(conditions=[Condition(end, ">") for end in ends]))
        return branches
    return None


def _add_implied(branch: Branch) -> Branches | None:
    new = [c for c in (*_discriminant_bounds(branch), *_divisor_bounds(branch)) if c not in branch.implied]
    return [replace(branch, implied=branch.implied.union(new)).given(conditions=new)] if new else None


def _discriminant_bounds(branch: Branch) -> Iterator[Condition]:
    """A quadratic that reaches zero has a discriminant that is not negative: x^2 + y^2 = 25 keeps x within 5."""
    at_least_zero = [polynomial for polynomial, operator in branch.conditions if operator != "!="]
    for polynomial in (*branch.equations, *at_least_zero):
        if polynomial.degree != 2:
            continue
        for name in polynomial.unknowns:
            if len(parts := polynomial.coefficients(name)) == 3:
                c, b, a = parts
                if polynomial in branch.equations or sign(a.constant) < 0:
                    yield Condition(b * b - (a * c).scaled(Fraction(4)), ">=")


def _divisor_bounds(branch: Branch) -> Iterator[Condition]:
    """A whole number's divisors are no larger than it is: if 12/x is whole, x is within 12."""
    for top, bottom in branch.wholes:
        if bottom is ONE or not branch.counters.issuperset(top.unknowns + bottom.unknowns):
            continue
        if not _is_rational(top, bottom):
            continue
        if len(bottom.terms) == 1 and not top.degree:
            (factor,) = bottom.terms.values()
            divisors, size = [Polynomial.of(name) for name in bottom.unknowns], top.constant / factor
        elif bottom.degree == 1 and len({*top.unknowns, *bottom.unknowns}) == 1:
            from mwp_allennlp.maths.reals.algebraic import from_ring, to_ring

            quotient, remainder = map(from_ring, divmod(to_ring(top.constants()), to_ring(bottom.constants())))
            if not remainder:
                continue
            divisors, size = [bottom], remainder[0] * math.lcm(*(part.denominator for part in quotient))
        else:
            continue
        for divisor in divisors:
            yield from (Condition(Polynomial.of(size * sign(size)) + side, ">=") for side in (divisor, -divisor))


def _reduce_asked(branch: Branch) -> Branches | None:
    """Where x^2 + y^2 = 25, 2x^2 + 2y^2 is known though x and y are not."""
    for equation in branch.equations:
        monomial = max(equation.terms, key=len)
        for index, (top, bottom) in enumerate(branch.asked):
            if bottom is ONE and monomial in top.terms:
                reduced = top - equation.scaled(top.terms[monomial] / equation.terms[monomial])
                if not reduced.degree:
                    return [
                        replace(
                            branch, asked=(*branch.asked[:index], RationalFunction(reduced), *branch.asked[index + 1 :])
                        )
                    ]
    return None
