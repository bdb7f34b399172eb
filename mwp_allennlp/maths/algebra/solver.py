"""
Solves a system exactly over the real numbers, in bounded time.

Linear equations take the direct path in `linear`. Anything else is split into `cases`, turned into polynomials in
`branch`, and solved in `search`. sympy is imported only for an irrational number, or a cubic or higher.
"""

from collections.abc import Collection, Iterable, Mapping
from fractions import Fraction
from functools import cmp_to_key
from itertools import groupby

from mwp_allennlp import limits
from mwp_allennlp.errors import LimitError, UndefinedError
from mwp_allennlp.maths.algebra.branch import first_branch
from mwp_allennlp.maths.algebra.budget import bounded_work
from mwp_allennlp.maths.algebra.cases import split_cases
from mwp_allennlp.maths.algebra.linear import NotLinearError, fixed_value, fixed_values, reduce_rows
from mwp_allennlp.maths.algebra.search import AskedValues, EndlessError, search
from mwp_allennlp.maths.arithmetic import calculate, holds, is_whole
from mwp_allennlp.maths.expression import Relation, checked_unknowns
from mwp_allennlp.maths.reals.real import Real, bounded, estimate, sign, to_value
from mwp_allennlp.maths.system import Outcome, System

# Values that differ by one part in any of these are ordered by their digits: two roots of a cubic cannot be subtracted.
_PRECISIONS = (100, 10**15, 10**300)


def solve_system(system: System) -> Outcome:
    """
    Where an expression is undefined, even one that is only asked for, there is no solution.
    Raises LimitError past a bound in `limits`, and MwpError for equations of a kind that it cannot solve.
    """
    names = checked_unknowns(*system.relations, *system.asked, *system.integers)
    if len(names) > limits.MAX_UNKNOWNS:
        raise LimitError(f"there are {len(names)} unknowns; the limit is {limits.MAX_UNKNOWNS}")
    if [relation.operator for relation in system.relations].count("=") > limits.MAX_EQUATIONS:
        raise LimitError(f"there are too many equations; the limit is {limits.MAX_EQUATIONS}")
    try:
        solutions = _solutions(system, len(names)) if names else _at_values(system, system.relations, {})
    except EndlessError:
        return Outcome("infinite")
    values = tuple([tuple([to_value(bounded(value)) for value in solution]) for solution in solutions])
    return Outcome("solved" if values else "no_solution", values)


def _solutions(system: System, unknown_count: int) -> list[AskedValues]:
    with bounded_work():
        if (solutions := _solve_directly(system, unknown_count)) is not None:
            return solutions
        found = {values for case in split_cases(system) for values in _solve_case(case, system, unknown_count)}
    # Equal irrationals can be written differently, so a set does not remove every repeat.
    key = cmp_to_key(_compare)
    return [next(equal) for _, equal in groupby(sorted(found, key=key), key)]


def _compare(first: AskedValues, second: AskedValues) -> int:
    return next(filter(None, map(_compare_values, first, second)), 0)


def _compare_values(a: Real, b: Real) -> int:
    if a == b:
        return 0
    if isinstance(a, Fraction) and isinstance(b, Fraction):
        return -1 if a < b else 1
    for precision in _PRECISIONS:
        near_a, near_b = estimate(a, precision * 10), estimate(b, precision * 10)
        if abs(near_a - near_b) * precision > abs(near_a):
            return sign(near_a - near_b)
    return sign(a - b)


def _solve_case(case: System, system: System, unknown_count: int) -> Collection[AskedValues]:
    if case is not system and (solutions := _solve_directly(case, unknown_count)) is not None:
        return solutions
    try:
        branch = first_branch(case)
    except UndefinedError:
        return []
    return search(branch)


def _solve_directly(system: System, unknown_count: int) -> list[AskedValues] | None:
    """None if the equations are not linear, or leave a choice that something else may narrow."""
    equations = [relation for relation in system.relations if relation.operator == "="]
    try:
        pivots = reduce_rows(equations)
        if pivots is None:
            return []
        if len(pivots) == unknown_count:
            conditions = [relation for relation in system.relations if relation.operator != "="]
            return _at_values(system, conditions, fixed_values(pivots))
        if system.integers or len(equations) < len(system.relations):
            return None
        fixed = [value for expression in system.asked if (value := fixed_value(expression, pivots)) is not None]
    except NotLinearError:
        return None
    except UndefinedError:
        return []
    if len(fixed) < len(system.asked):
        raise EndlessError
    return [tuple(fixed)]


def _at_values(system: System, unchecked: Iterable[Relation], values: Mapping[str, Real]) -> list[AskedValues]:
    """The one solution that these values of all unknowns give, if they give one."""
    try:
        for relation in unchecked:
            if not holds(relation, values):
                return []
        for expression in system.integers:
            if not is_whole(calculate(expression, values)):
                return []
        return [tuple([calculate(expression, values) for expression in system.asked])]
    except UndefinedError:
        return []
