"""A problem's maths with its numbers left open, so that two problems can be compared, or one given other numbers."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import permutations

from mwp_allennlp.errors import MwpError
from mwp_allennlp.maths.algebra.solver import solve_system
from mwp_allennlp.maths.evaluation import evaluate
from mwp_allennlp.maths.expression import Expression, Number, Operation, Relation, Unknown, substitute, unknowns_in
from mwp_allennlp.maths.system import System, Value
from mwp_allennlp.scenarios.structure import Structure

_MOST_INPUTS = 6  # every order of them is tried
# Added to the numbers, so that two calculations that agree only by luck are told apart.
_SHIFTS = ((0, 0, 0, 0, 0, 0), (1, 3, 7, 2, 11, 5), (10, 5, 2, 13, 3, 17))


@dataclass(frozen=True)
class Calculation:
    """The given numbers stand in the equations as unknowns, which `inputs` names."""

    inputs: tuple[str, ...]
    relations: tuple[Relation, ...]
    asked: tuple[Expression, ...]

    def system(self, numbers: Sequence[Expression]) -> System:
        given = dict(zip(self.inputs, numbers))
        relations = (Relation("=", substitute(r.left, given), substitute(r.right, given)) for r in self.relations)
        return System(tuple(relations), tuple(substitute(value, given) for value in self.asked))

    def results(self, values: Sequence[Fraction]) -> tuple[Value, ...]:
        """The asked values. Of several solutions, the first that is positive; empty if there is none."""
        return _results(self, tuple(values))


@lru_cache(maxsize=4096)  # a structure has the same maths at each level
def _results(calculation: Calculation, values: tuple[Fraction, ...]) -> tuple[Value, ...]:
    system = calculation.system([Number(value) for value in values])
    try:
        found = solve_system(system).solutions if system.relations else [tuple(map(evaluate, system.asked))]
    except MwpError:
        return ()
    return next((solution for solution in found if len(found) == 1 or min(solution) > 0), ())


@dataclass(frozen=True)
class Pairing:
    """For each input of one calculation, the other's name for it; for each asked value, its place in the other."""

    inputs: tuple[str, ...]
    asked: tuple[int, ...]


def pairings(
    ours: Calculation, values: Sequence[Fraction], theirs: Calculation, may_pair: Callable[[int, str], bool]
) -> Iterator[Pairing]:
    """The ways in which the two are one calculation, however each is written: `x + 5 = 12` is `12 - 5`."""
    if (len(ours.inputs), len(ours.asked)) != (len(theirs.inputs), len(theirs.asked)) or len(values) > _MOST_INPUTS:
        return
    for names in permutations(theirs.inputs):
        if not all(may_pair(place, name) for place, name in enumerate(names)):
            continue
        orders = list(permutations(range(len(ours.asked))))
        for shifts in _SHIFTS:
            shifted = {name: value + shift for name, value, shift in zip(names, values, shifts)}
            wanted, found = ours.results(list(shifted.values())), theirs.results([shifted[n] for n in theirs.inputs])
            if wanted or found or not any(shifts):
                orders = [order for order in orders if found and tuple(found[place] for place in order) == wanted]
            if not orders:
                break
        else:
            yield Pairing(names, orders[0])


def opened(system: System, given: Callable[[Expression], int | None]) -> Calculation:
    """`given` says which input a part of the system is, if any. Conditions such as `x > 0` are left out."""
    places = set()

    def open_up(part: Expression) -> Expression:
        if (place := given(part)) is not None:
            places.add(place)
            return Unknown(f"#{place}")
        return Operation(part.operator, tuple(map(open_up, part.operands))) if isinstance(part, Operation) else part

    relations = tuple(Relation("=", open_up(r.left), open_up(r.right)) for r in system.relations if r.operator == "=")
    asked = tuple(map(open_up, system.asked))
    return Calculation(tuple(f"#{place}" for place in sorted(places)), relations, asked)


def calculation_of(structure: Structure) -> Calculation:
    """As in the solver's readings, an inequality stands for its bound, and nothing is converted or rounded last."""
    method = structure.method

    def expanded(part: Expression) -> Expression:
        if isinstance(part, Operation):
            return Operation(part.operator, tuple(map(expanded, part.operands)))
        if isinstance(part, Number) or part.name in (*method.given, *method.unknowns):
            return part
        if part.name in method.definitions:
            return expanded(method.definitions[part.name])
        source = structure.numbers[part.name].converts if part.name in structure.numbers else None
        return expanded(Unknown(source)) if source else part

    def unrounded(value: Expression) -> Expression:
        return value.operands[0] if isinstance(value, Operation) and value.operator == "round" else value

    relations = tuple(Relation("=", expanded(r.left), expanded(r.right)) for r in method.relations)
    asked = tuple(unrounded(expanded(Unknown(name))) for name in structure.asked)
    return Calculation(
        tuple(name for name in unknowns_in(*relations, *asked) if name in method.given), relations, asked
    )
