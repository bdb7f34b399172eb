"""One step of using a branch's equations: replace an unknown, or lower a degree."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from itertools import permutations

from mwp_allennlp.maths import univariate
from mwp_allennlp.maths.algebra.branch import Branch, Condition
from mwp_allennlp.maths.algebra.budget import spend_on, spend_on_roots
from mwp_allennlp.maths.algebra.polynomial import Polynomial, Ratio
from mwp_allennlp.maths.irrational import Real, bounded
from mwp_allennlp.maths.roots import real_roots

# Together these hold the solutions of the branch they came from. None stands for one found to be empty.
Branches = Iterable[Branch | None]


def eliminate(branch: Branch) -> Branches | None:
    """None if the equations can do no more."""
    equations = sorted(branch.equations, key=lambda equation: (equation.degree, len(equation.terms)))
    if not equations:
        return None
    for equation in equations:
        if len(equation.unknowns) == 1:
            return _by_roots(branch, equation.unknowns[0])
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


def roots_of(coefficients: list[Real], rational_only: bool = False) -> list[Real]:
    spend_on_roots(coefficients)
    return real_roots(coefficients, rational_only)


def constants(polynomial: Polynomial, name: str) -> list[Real]:
    """The coefficients of a polynomial whose only unknown is `name`."""
    return [coefficient.constant for coefficient in polynomial.coefficients(name)]


def _awkwardness(factor: Polynomial) -> tuple[int, int, bool]:
    return factor.degree, len(factor.terms), not isinstance(factor.constant, Fraction)


def _without(branch: Branch, *used: Polynomial) -> Branch:
    return replace(branch, equations=tuple(e for e in branch.equations if not any(e is other for other in used)))


def _by_roots(branch: Branch, name: str) -> Branches:
    used = [equation for equation in branch.equations if equation.unknowns == [name]]
    common = constants(used[0], name)
    for equation in used[1:]:  # Euclid's algorithm leaves the roots that they share
        other = constants(equation, name)
        while other:
            common, other = other, univariate.divide(common, other)[1]
            for coefficient in other:
                spend_on(bounded(coefficient))
    must_be_whole = name in branch.counters or Ratio(Polynomial.of(name)) in branch.wholes
    rest = _without(branch, *used)
    return (rest.substituted(name, Ratio(Polynomial.of(root))) for root in roots_of(common, must_be_whole))


def _by_substitution(branch: Branch, name: str, factor: Polynomial, rest: Polynomial) -> Branches:
    """Uses `factor * name + rest = 0`."""
    if factor.degree:
        if rest.degree or not rest:
            yield branch.given(factor, rest)
        branch = branch.given(conditions=[Condition(factor, "!=")])
    yield branch.substituted(name, Ratio.of(-rest, factor))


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
