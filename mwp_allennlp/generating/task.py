"""Equations to write a problem for, with their exact answer. The key comes from here, never from a model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import permutations

from mwp_allennlp.errors import MwpError
from mwp_allennlp.explaining.explanation import explain
from mwp_allennlp.explaining.request import Request
from mwp_allennlp.generating.calculation import Calculation, opened
from mwp_allennlp.generating.written_problem import WrittenProblem
from mwp_allennlp.maths.algebra.solver import solve_system
from mwp_allennlp.maths.expression import (
    Expression,
    Number,
    Operation,
    Relation,
    Unknown,
    Written,
    substitute,
    unknowns_in,
    walk,
)
from mwp_allennlp.maths.printing import format_number, format_relation, format_value
from mwp_allennlp.maths.system import Outcome, System
from mwp_allennlp.quantities.units import unit

_LARGEST_DENOMINATOR = 12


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

    @cached_property
    def calculations(self) -> list[tuple[Calculation, list[Number]]]:
        """With their inputs. Equal numbers may be one given or several, so there can be two."""
        found = [self._opened(is_shared) for is_shared in (False, True)]
        return found[: 1 + (len(found[0][1]) > len(found[1][1]))]

    def _opened(self, is_shared: bool) -> tuple[Calculation, list[Number]]:
        system = System(self.relations, tuple(map(Unknown, self.unknowns)))
        if len(self.relations) == 1:
            for letter, value in permutations((self.relations[0].left, self.relations[0].right)):
                if isinstance(letter, Unknown) and not unknowns_in(value):
                    system = System((), (value,))
        operations = [
            p for relation in self.relations for p in walk(relation) if isinstance(p, Operation) and p.operands
        ]
        # An exponent and the 100 of a percent are not stated in a story.
        unstated = [part.operands[1] for part in operations if part.operator == "^" or _is_percent(part)]
        numbers: list[Number] = []

        def place_of(part: Expression) -> int | None:
            number = part if isinstance(part, Number) else _fraction(part)
            is_whole_question = isinstance(part, Operation) and part in system.asked
            if number is None or is_whole_question or any(part is other for other in unstated):
                return None
            if any(part is other.operands[0] and _is_percent(other) for other in operations):
                number = Number(number.value, Written(format_number(number.value), "decimal", unit("percent")))
            if not (is_shared and number in numbers):
                numbers.append(number)
            return numbers.index(number) if is_shared else len(numbers) - 1

        return opened(system, place_of), numbers

    def problem(
        self, text: str, requests: Sequence[Request], meanings: Sequence[str], topics: list[str], checks: Sequence[str]
    ) -> WrittenProblem:
        """`requests` and `meanings` are the unknowns'. The steps solve these equations, in their own letters."""
        calculation, numbers = self.calculations[0]
        letters = dict(zip(self.unknowns, meanings))
        explanation = explain(calculation.system(numbers), [self.answer], requests, letters=letters)
        return WrittenProblem(
            text,
            list(map(format_relation, self.relations)),
            [list(map(format_value, self.answer))],
            [request.label for request in requests],
            topics,
            dict.fromkeys(checks, True),
            [answer.to_json() for answer in explanation.answers[0]],
            [step.to_json() for step in explanation.steps],
        )

    def objection(self) -> str | None:
        """Why no story about things can have this answer."""
        for name, value in zip(self.unknowns, self.answer):
            if value < 0:
                return f"{name} is {format_value(value)}, so a count would be negative"
            if not is_money(value):
                return f"{name} is {format_value(value)}, which is neither a whole count nor a price"
        return None


def _is_percent(part: Operation) -> bool:
    return part.operator == "/" and part.operands[1] == Number(Fraction(100))


def _fraction(part: Expression) -> Number | None:
    """3/4 is one number, as people say it; 35/60 and 8/4 are divisions."""
    match part:
        case Operation("/", (Number(top), Number(bottom))) if top.denominator == bottom.denominator == 1:
            if 1 < bottom <= _LARGEST_DENOMINATOR and (top / bottom).denominator > 1:
                return Number(top / bottom, Written(f"{top}/{bottom}", "fraction"))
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
