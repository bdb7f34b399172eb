"""Follows a branch to all of its solutions: by its equations, then by deduction, then by trying whole numbers."""

from collections.abc import Iterator
from fractions import Fraction
from math import gcd, lcm
from typing import NamedTuple

from mwp_allennlp import limits
from mwp_allennlp.errors import LimitError, MwpError
from mwp_allennlp.maths.algebra.branch import Branch, Condition
from mwp_allennlp.maths.algebra.deductions import find_bounds, find_counters
from mwp_allennlp.maths.algebra.elimination import Branches, eliminate
from mwp_allennlp.maths.algebra.inequalities import extent, is_feasible, project, whole_range
from mwp_allennlp.maths.algebra.polynomial import Polynomial, RationalFunction
from mwp_allennlp.maths.reals.real import Real, estimate

AskedValues = tuple[Real, ...]

# Where a curve is looked for: in sevenths, so as to miss any isolated point that a simple equation has.
_SAMPLES = [Fraction(n, 7) for n in (3, 10, 1, 24, 5, 75, 2, 250, 4, 7_001)]
_SAMPLES_OF_A_CURVE = 3
_FEW_TRIALS = 20  # these are quicker to make than closer bounds are to find


class _Trials(NamedTuple):
    subject: Polynomial
    first: int
    last: int


class EndlessError(Exception):
    """What is asked has infinitely many values."""


def search(root: Branch) -> set[AskedValues]:
    found: set[AskedValues] = set()
    # Each entry is the branches still to follow, and the answer that they all give if it is known already.
    stack: list[tuple[Iterator[Branch | None], AskedValues | None]] = [(iter([root]), None)]
    while stack:
        siblings, shared_answer = stack[-1]
        branch = None if shared_answer in found else next(filter(None, siblings), None)
        if branch is None:
            stack.pop()
        elif branch := branch.tidied():
            if (children := eliminate(branch)) is not None:
                stack.append((iter(children), shared_answer))
                continue
            answer = branch.answer()
            if (children := _choose(branch, answer)) is not None:
                stack.append((iter(children), answer))
            elif answer is None:
                raise EndlessError
            else:
                found.add(answer)
    return found


def _choose(branch: Branch, answer: AskedValues | None) -> Branches | None:
    """None if the branch certainly has solutions, and they fill out all of its remaining unknowns."""
    ordering = [condition for condition in branch.conditions if condition.operator != "!="]
    if not (branch.equations or branch.wholes or branch.deferred or ordering):
        return None
    linear = [condition for condition in ordering if condition.polynomial.degree == 1]
    if not is_feasible([Condition(polynomial, ">") for polynomial, _ in linear]):
        return _flatten(branch, linear)
    if (branches := find_counters(branch)) is not None:
        return branches
    trials = _fewest_trials(branch, linear)
    if (trials is None or trials.last - trials.first > _FEW_TRIALS) and (branches := find_bounds(branch)) is not None:
        return branches
    if trials is not None:
        return _try_each(branch, trials, answer)
    if branch.equations or branch.wholes or branch.deferred or len(linear) < len(ordering):
        return _sample(branch, linear, answer)
    return None


def _flatten(branch: Branch, linear: list[Condition]) -> Branches:
    """Inequalities that leave no room either conflict or, like `x <= 5` and `x >= 5`, hide an equation."""
    if not is_feasible(linear):
        return []
    tight = next(p for p, operator in linear if operator == ">=" and not is_feasible([*linear, Condition(p, ">")]))
    return [branch.given(tight)]


def _fewest_trials(branch: Branch, linear: list[Condition]) -> _Trials | None:
    """The most tightly bounded whole number, which may be the x - y of `0 < x - y < 3`."""
    if not branch.counters:
        return None
    on_counters = project(linear, branch.counters)
    subjects = [Polynomial.of(name) for name in sorted(branch.counters)]
    for polynomial, _ in on_counters:
        factors = {monomial: factor for monomial, factor in polynomial.terms.items() if monomial}
        rationals = [factor for factor in factors.values() if isinstance(factor, Fraction)]
        if len(rationals) == len(factors) > 1:
            common = Fraction(gcd(*(r.numerator for r in rationals)), lcm(*(r.denominator for r in rationals)))
            subjects.append(Polynomial({monomial: factor / common for monomial, factor in factors.items()}))
    bounded = [_Trials(s, *ends) for s in dict.fromkeys(subjects) if (ends := whole_range(s, on_counters))]
    return min(bounded, key=lambda trials: trials.last - trials.first, default=None)


def _try_each(branch: Branch, trials: _Trials, answer: AskedValues | None) -> Branches:
    subject, first, last = trials
    if last - first >= limits.MAX_TRIALS and answer is None and branch.counters.issuperset(branch.unknowns):
        raise LimitError(f"there are too many whole numbers to try; the limit is {limits.MAX_TRIALS:,}")
    values = (Polynomial.of(Fraction(value)) for value in range(first, last + 1))
    if len(subject.terms) == 1:
        return (branch.substituted(subject.unknowns[0], RationalFunction(value)) for value in values)
    return (branch.given(subject - value) for value in values)


def _sample(branch: Branch, linear: list[Condition], answer: AskedValues | None) -> Branches:
    """The last resort. One solution confirms an answer that is known; several with other answers show a curve."""
    name = min(branch.unknowns, key=lambda name: name in branch.counters)
    low, high = extent(Polynomial.of(name), linear)
    samples = (
        branch.substituted(name, RationalFunction(Polynomial.of(p)))
        for p in _points(low, high, name in branch.counters)
    )
    if answer is not None:
        yield from samples  # `search` comes back for more only while none has held
    elif name not in branch.counters and not branch.deferred:
        distinct: set[frozenset[AskedValues]] = set()
        for sample in filter(None, samples):
            if solutions := search(sample):
                distinct.add(frozenset(solutions))
            if len(distinct) >= _SAMPLES_OF_A_CURVE:
                raise EndlessError
    raise MwpError("these equations are of a kind that cannot be solved exactly")


def _points(low: Real | None, high: Real | None, whole: bool) -> list[Fraction]:
    steps = [Fraction(step) for step in range(20)] if whole else _SAMPLES
    if low is not None and high is not None:
        start, width = estimate(low, 10**6), estimate(high, 10**6) - estimate(low, 10**6)
        points = [start + width * step / (step + 1) for step in steps]
    elif low is not None or high is not None:
        start = estimate(low if low is not None else high or Fraction(0), 10**6)
        points = [start + (step if high is None else -step) for step in steps]
    else:
        points = [point for step in steps for point in (step, -step)]
    return [Fraction(round(point)) if whole else point.limit_denominator(10**4) for point in points]
