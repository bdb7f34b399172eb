"""
Solves a system exactly over the real numbers, in bounded time.

Linear equations take the direct path in `linear`. Anything else is split into `cases`, turned into polynomials in
`branch`, and solved in `search`. sympy is imported only when an irrational number needs it.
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
from mwp_allennlp.maths.algebra.search import EndlessError, Solution, search
from mwp_allennlp.maths.arithmetic import calculate, holds, is_whole
from mwp_allennlp.maths.evaluation import to_value
from mwp_allennlp.maths.expression import checked_unknowns
from mwp_allennlp.maths.irrational import bounded, estimate, sign
from mwp_allennlp.maths.system import Outcome, System

_COARSE = 10**15  # values that differ by one part in this are ordered without exact arithmetic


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


def _compare(first: Solution, second: Solution) -> int:
    for a, b in zip(first, second):
        if a != b:
            near_a, near_b = estimate(a, _COARSE * 10), estimate(b, _COARSE * 10)
            is_clear = abs(near_a - near_b) * _COARSE > abs(near_a)
            if order := sign(near_a - near_b if is_clear else a - b):
                return order
    return 0


def _solve_case(case: System, system: System, unknown_count: int) -> Collection[Solution]:
    if case is not system and (solutions := _solve_directly(case, unknown_count)) is not None:
        return solutions
    try:
        branch = first_branch(case)
    except UndefinedError:
        return []
    return search(branch)


def _solve_directly(system: System, unknown_count: int) -> Collection[Solution] | None:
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
