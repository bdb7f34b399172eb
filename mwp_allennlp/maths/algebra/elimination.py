"""
One step of using a branch's equations: replace an unknown, or lower a degree.

sympy's Gröbner bases and resultants cannot be stopped when the work budget runs out, and a basis for four short
cubics takes seconds. A resultant also brings in false solutions where a leading coefficient is zero, which a step here
splits off as a branch of its own.
"""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from itertools import permutations

from mwp_allennlp.maths.algebra.branch import Branch, Condition
from mwp_allennlp.maths.algebra.polynomial import Polynomial, RationalFunction
from mwp_allennlp.maths.algebra.roots import real_roots

# Together these hold the solutions of the branch they came from. None stands for one found to be empty.
Branches = Iterable[Branch | None]


def eliminate(branch: Branch) -> Branches | None:
    """None if the equations can do no more."""
    equations = sorted(branch.equations, key=lambda equation: (equation.degree, len(equation.terms)))
    if not equations:
        return None
    for equation in equations:
        if len(equation.unknowns) == 1:
            return _by_roots(branch, equation)
    pivots = [
        (equation, name, coefficients)
        for equation in (equations[:1] if equations[0].degree == 1 else equations)
        for name in equation.unknowns
        if len(coefficients := equation.coefficients(name)) == 2
    ]
    if pivots:
        equation, name, (rest, factor) = min(pivots, key=lambda pivot: _awkwardness(pivot[2][1]))
        return _by_substitution(_without(branch, equation), name, factor, rest)
    for low, high in permutations(equations, 2):
        # Always the last unknown of both, or two steps could undo each other.
        name = low.unknowns[-1]
        if name == high.unknowns[-1] and len(low.coefficients(name)) <= len(high.coefficients(name)):
            return _by_remainder(branch, name, low, high)
    return None


def _awkwardness(factor: Polynomial) -> tuple[int, int, bool]:
    return factor.degree, len(factor.terms), not isinstance(factor.constant, Fraction)


def _without(branch: Branch, used: Polynomial) -> Branch:
    equations = list(branch.equations)
    equations.remove(used)
    return replace(branch, equations=tuple(equations))


def _by_roots(branch: Branch, equation: Polynomial) -> Branches:
    """`equation` has one unknown, and no other in that unknown alone has a lower degree."""
    (name,) = equation.unknowns
    if equation.degree > 1:
        for other in branch.equations:
            if other is not equation and other.unknowns == [name]:
                return _by_remainder(branch, name, equation, other)  # Euclid's algorithm leaves the shared roots
    must_be_whole = name in branch.counters or RationalFunction(Polynomial.of(name)) in branch.wholes
    rest, roots = _without(branch, equation), real_roots(equation.constants(), must_be_whole)
    return (rest.substituted(name, RationalFunction(Polynomial.of(root))) for root in roots)


def _by_substitution(branch: Branch, name: str, factor: Polynomial, rest: Polynomial) -> Branches:
    """Uses `factor * name + rest = 0`."""
    if factor.degree:
        if rest.degree or not rest:
            yield branch.given(factor, rest)
        branch = branch.given(conditions=[Condition(factor, "!=")])
    yield branch.substituted(name, RationalFunction.of(-rest, factor))


def _by_remainder(branch: Branch, name: str, low: Polynomial, high: Polynomial) -> Branches:
    """Cancels the highest power of `name` in `high`. Repeated, this eliminates it as a resultant would."""
    lows, highs, unknown = low.coefficients(name), high.coefficients(name), Polynomial.of(name)
    lead = lows[-1]
    if lead.degree:
        yield _without(branch, low).given(lead, low - lead * unknown ** (len(lows) - 1))
    remainder = high * lead - low * highs[-1] * unknown ** (len(highs) - len(lows))
    if remainder:  # or the coefficients double in length at each step
        remainder = remainder.scaled(1 / next(iter(remainder.terms.values())))
    yield _without(branch, high).given(remainder, conditions=[Condition(lead, "!=")])
