"""Equations to write a problem for, with their exact answer. The key comes from here, never from a model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from mwp_allennlp.errors import MwpError
from mwp_allennlp.maths.expression import Expression, Number, Relation, Unknown, substitute, unknowns_in
from mwp_allennlp.maths.printing import format_value
from mwp_allennlp.maths.solver import solve_system
from mwp_allennlp.maths.system import Outcome, System


@dataclass(frozen=True)
class Task:
    relations: tuple[Relation, ...]
    answer: tuple[Fraction, ...]  # in the order of `unknowns`

    @property
    def unknowns(self) -> list[str]:
        return unknowns_in(*self.relations)

    @classmethod
    def of(cls, relations: Sequence[Relation]) -> "Task":
        """Raises MwpError, with the reason, unless the equations have one solution that is worth asking for."""
        if not unknowns_in(*relations):
            raise MwpError("the equations have no unknown; write x = 3 + 4, not 3 + 4 = 7")
        outcome = solve_for_unknowns(relations)
        if outcome.status == "no_solution":
            raise MwpError("the equations have no solution")
        if outcome.status == "infinite":
            raise MwpError("the equations have infinitely many solutions")
        if len(outcome.solutions) > 1 or not all(isinstance(value, Fraction) for value in outcome.solutions[0]):
            raise MwpError("stories are written for equations with a single, rational solution")
        if any(map(states_an_unknown, relations)):
            raise MwpError("an equation states its own answer, so a problem would give it away")
        return cls(tuple(relations), outcome.solutions[0])

    def objection(self) -> str | None:
        """Why no story about things can have this answer."""
        for name, value in zip(self.unknowns, self.answer):
            if value < 0:
                return f"{name} is {format_value(value)}, so a count would be negative"
            if not is_money(value):
                return f"{name} is {format_value(value)}, which is neither a whole count nor a price"
        return None


def solve_for_unknowns(relations: Sequence[Relation], unknowns: Sequence[str] = ()) -> Outcome:
    return solve_system(System(tuple(relations), tuple(map(Unknown, unknowns or unknowns_in(*relations)))))


def with_values(relations: Sequence[Relation], values: Mapping[str, Fraction]) -> list[Relation]:
    numbers: dict[str, Expression] = {name: Number(value) for name, value in values.items()}
    return [Relation(r.operator, substitute(r.left, numbers), substitute(r.right, numbers)) for r in relations]


def states_an_unknown(relation: Relation) -> bool:
    return relation.operator == "=" and {type(relation.left), type(relation.right)} == {Unknown, Number}


def is_money(value: Fraction) -> bool:
    return 100 % value.denominator == 0
