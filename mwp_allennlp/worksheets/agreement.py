"""
Checks that a record's equations give its solutions, so that a key does not contradict itself.

The equations say less than the problem does: they lack its conditions, and do not say what is asked. So they may have
more unknowns and more roots than the solutions, and only a plain contradiction is refused.
"""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from mwp_allennlp.errors import MwpError
from mwp_allennlp.maths.evaluation import evaluate, to_fraction
from mwp_allennlp.maths.expression import Expression, Number, Operation, Relation, Unknown, unknowns_in, walk
from mwp_allennlp.maths.parser import parse_equations
from mwp_allennlp.maths.printing import format_value
from mwp_allennlp.maths.solver import solve_system
from mwp_allennlp.maths.system import System, Value

_NEGLIGIBLE = Fraction(1, 10**25)  # as a share of an irrational value, which is compared by its digits
_ROUNDED_PLACES = range(2, 16)


def check_agreement(equations: Sequence[str], solutions: Sequence[Sequence[Value]], may_be_run: bool) -> None:
    """
    Raises MwpError if the equations contradict the solutions. In a run of consecutive numbers they give only the
    first, so with `may_be_run` a value may also be a whole number of steps above an unknown.
    """
    try:
        relations = tuple(relation for text in equations for relation in parse_equations(text))
        names = unknowns_in(*relations)
        outcome = solve_system(System(relations, tuple(map(Unknown, names))))
        roots = [dict(zip(names, root)) for root in outcome.solutions]
        parts = list(_named_parts(relations, several=len(solutions[0]) > 1))
        given = [[evaluate(part, root) for part in parts] for root in roots]
    except MwpError:
        return  # working in words, or beyond the algebra: nothing can be said
    if outcome.status == "no_solution":
        raise MwpError("the equations have no solution")
    if outcome.status == "infinite" or not names:
        return
    for solution in solutions:
        if not any(
            _are_among(solution, values) or (may_be_run and _are_in_run(solution, root))
            for root, values in zip(roots, given)
        ):
            found = " or ".join(", ".join(f"{name} = {format_value(v)}" for name, v in root.items()) for root in roots)
            raise MwpError(f"the equations give {found}, and not the solution {', '.join(map(format_value, solution))}")


def _named_parts(relations: Sequence[Relation], several: bool) -> Iterator[Expression]:
    """What may be asked: an unknown, the x + 6 of x + (x + 6) = 30 or, beside other values, the 3x of x + 3x = 20."""
    yield from map(Unknown, unknowns_in(*relations))
    sides = [side for relation in relations for side in (relation.left, relation.right)]
    for part in dict.fromkeys(part for side in sides for part in walk(side) if part is not side):
        if isinstance(part, Operation) and unknowns_in(part):
            is_offset = part.operator in ("+", "-") and {type(item) for item in part.operands} == {Unknown, Number}
            if several or is_offset:
                yield part


def _are_among(solution: Sequence[Value], given: Sequence[Value]) -> bool:
    """Each given value serves once, so x = 18, y = 12 does not give 18 and 18."""
    unused = list(given)
    for value in solution:
        matches = [index for index, other in enumerate(unused) if _is_value_of(value, other)]
        if not matches:
            return False
        del unused[min(matches, key=lambda index: unused[index] != value)]
    return True


def _are_in_run(solution: Sequence[Value], root: Mapping[str, Value]) -> bool:
    steps = [[value - first for first in root.values()] for value in solution]
    return all(any(isinstance(s, Fraction) and s >= 0 and s.denominator == 1 for s in options) for options in steps)


def _is_value_of(value: Value, exact: Value) -> bool:
    """A value may be rounded, to two places or more, where the exact one has more."""
    near = to_fraction(exact)
    if not isinstance(value, Fraction):
        return abs(to_fraction(value) - near) <= abs(near) * _NEGLIGIBLE
    if value == near:
        return True
    places = next((places for places in _ROUNDED_PLACES if (value * 10**places).denominator == 1), None)
    return places is not None and abs(value - near) * 10**places <= Fraction(1, 2)
