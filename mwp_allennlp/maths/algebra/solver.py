"""
Solves a system exactly over the real numbers, in bounded time.

Linear equations take the direct path in `linear`. Anything else is split into `cases`, turned into polynomials in
`branch`, and solved in `search`. sympy is imported only for an irrational number, or a cubic or higher.
"""

from collections.abc import Collection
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
from mwp_allennlp.maths.expression import checked_unknowns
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
        with bounded_work():
            solutions = _solve_directly(system, len(names))
            if solutions is None:
                solutions = {found for case in split_cases(system) for found in _solve_case(case, system, len(names))}
    except EndlessError:
        return Outcome("infinite")
    if len(solutions) > 1:
        # Equal irrationals can be written differently, so a set does not remove every repeat.
        key = cmp_to_key(_compare)
        solutions = [next(equal) for _, equal in groupby(sorted(solutions, key=key), key)]
    values = tuple([tuple(map(to_value, map(bounded, solution))) for solution in solutions])
    return Outcome("solved" if values else "no_solution", values)


def _compare(first: AskedValues, second: AskedValues) -> int:
    return next(filter(None, map(_compare_values, first, second)), 0)


def _compare_values(a: Real, b: Real) -> int:
    if a == b:
        return 0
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


def _solve_directly(system: System, unknown_count: int) -> Collection[AskedValues] | None:
    """None if the equations are not linear, or leave a choice that something else may narrow."""
    equations = [relation for relation in system.relations if relation.operator == "="]
    try:
        # With no unknowns, calculating both sides copes with irrationals too.
        pivots = reduce_rows(equations if unknown_count else ())
        if pivots is None:
            return []
        if len(pivots) == unknown_count:
            values = fixed_values(pivots)
            for relation in system.relations:
                if (relation.operator != "=" or not unknown_count) and not holds(relation, values):
                    return []
            for expression in system.integers:
                if not is_whole(calculate(expression, values)):
                    return []
            return [tuple([calculate(expression, values) for expression in system.asked])]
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
