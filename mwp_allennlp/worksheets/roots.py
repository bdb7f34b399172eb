"""What a record's equations give, and which part of them each of its solutions is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from mwp_allennlp.errors import MwpError
from mwp_allennlp.maths.algebra.solver import solve_system
from mwp_allennlp.maths.evaluation import evaluate, to_fraction
from mwp_allennlp.maths.expression import Expression, Number, Operation, Relation, Unknown, unknowns_in, walk
from mwp_allennlp.maths.parser import parse_equations
from mwp_allennlp.maths.printing import format_value
from mwp_allennlp.maths.system import System, Value

_NEGLIGIBLE = Fraction(1, 10**25)  # as a share of an irrational value, which is compared by its digits
_ROUNDED_PLACES = range(2, 16)


@dataclass(frozen=True)
class SolvedParts:
    """`parts` has the value of everything that may be asked, the unknowns first."""

    unknowns: dict[str, Value]
    parts: dict[Expression, Value]

    def __str__(self) -> str:
        return ", ".join(f"{name} = {format_value(value)}" for name, value in self.unknowns.items())

    def asked_for(self, solution: Sequence[Value], may_be_run: bool) -> list[Expression] | None:
        """
        The expression that gives each value. Each serves once, so x = 18, y = 12 does not give 18 and 18. In a run of
        consecutive numbers the equations give only the first, so a value may be a whole number above an unknown.
        """
        unused, asked = dict(self.parts), []
        for value in solution:
            matches = [part for part, exact in unused.items() if is_value_of(value, exact)]
            if matches:
                asked.append(min(matches, key=lambda part: unused[part] != value))
                del unused[asked[-1]]
            elif may_be_run and (member := self._member_of_run(value)):
                asked.append(member)
            else:
                return None
        return asked

    def _member_of_run(self, value: Value) -> Expression | None:
        for name, first in self.unknowns.items():
            distance = value - first
            if isinstance(distance, Fraction) and distance >= 0 and distance.denominator == 1:
                return Operation("+", (Unknown(name), Number(distance)))
        return None


def read_relations(equations: Sequence[str]) -> list[Relation]:
    """None at all if one of the equations is in words."""
    try:
        return [relation for text in equations for relation in parse_equations(text)]
    except MwpError:
        return []


def find_roots(relations: Sequence[Relation], several_asked: bool) -> list[SolvedParts] | None:
    """Empty if there is no solution. None if there are endlessly many, no unknowns, or the algebra is too hard."""
    names = unknowns_in(*relations)
    try:
        outcome = solve_system(System(tuple(relations), tuple(map(Unknown, names))))
        parts = list(_named_parts(relations, several_asked))
        found = [dict(zip(names, values)) for values in outcome.solutions]
        roots = [SolvedParts(unknowns, {part: evaluate(part, unknowns) for part in parts}) for unknowns in found]
    except MwpError:
        return None
    return None if outcome.status == "infinite" or (roots and not names) else roots


def _named_parts(relations: Sequence[Relation], several: bool) -> Iterator[Expression]:
    """What may be asked: an unknown, the x + 6 of x + (x + 6) = 30 or, beside other values, the 3x of x + 3x = 20."""
    yield from map(Unknown, unknowns_in(*relations))
    sides = [side for relation in relations for side in (relation.left, relation.right)]
    for part in dict.fromkeys(part for side in sides for part in walk(side) if part is not side):
        if isinstance(part, Operation) and unknowns_in(part):
            is_offset = part.operator in ("+", "-") and {type(item) for item in part.operands} == {Unknown, Number}
            if several or is_offset:
                yield part


def is_value_of(value: Value, exact: Value) -> bool:
    """A value may be rounded, to two places or more, where the exact one has more."""
    near = to_fraction(exact)
    if not isinstance(value, Fraction):
        return abs(to_fraction(value) - near) <= abs(near) * _NEGLIGIBLE
    if value == near:
        return True
    places = next((places for places in _ROUNDED_PLACES if (value * 10**places).denominator == 1), None)
    return places is not None and abs(value - near) * 10**places <= Fraction(1, 2)
