"""Chooses how a system is worked: by arithmetic, by working backwards, or by algebra."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from mwp_allennlp.explaining.algebra import backwards
from mwp_allennlp.explaining.algebra.solutions import Values, evaluate_with, solve, state
from mwp_allennlp.explaining.givens import as_shown_in_algebra
from mwp_allennlp.explaining.notation import write
from mwp_allennlp.explaining.step import Step
from mwp_allennlp.explaining.working import Working
from mwp_allennlp.maths.expression import (
    Expression,
    Number,
    Relation,
    Unknown,
    checked_unknowns,
    substitute,
    unknowns_in,
)
from mwp_allennlp.maths.system import System, Value


def without_definitions(system: System, is_story: bool) -> System:
    """
    A story whose equations only say `x = 3 × 4` needs no letters, so they are replaced by what they stand for.
    In bare maths, a letter that is given a number is kept, to be substituted.
    """
    equations = [relation for relation in system.relations if relation.operator == "="]
    definitions = _definitions(equations)
    if definitions is None or (not is_story and any(isinstance(value, Number) for value in definitions.values())):
        return system
    return System((), tuple(substitute(expression, definitions) for expression in system.asked))


def find_values(
    system: System, solutions: Sequence[Sequence[Value]], letters: Mapping[str, str], working: Working
) -> Iterator[Values]:
    """For each of `solutions` in turn, shows and yields the values of the letters."""
    equations = [relation for relation in system.relations if relation.operator == "=" and unknowns_in(relation)]
    if not unknowns_in(*system.asked):
        yield {}
    elif (definitions := _definitions(equations)) is not None:
        yield {name: evaluate_with(value, {}, name, working) for name, value in definitions.items()}
    elif len(equations) == 1 and len(solutions) == 1 and backwards.suits(equations[0], working):
        (name,) = unknowns_in(equations[0])
        needs_letter = system.asked != (Unknown(name),)
        meaning = letters.get(name) or ("the missing number" if needs_letter else None)
        yield {name: backwards.work_backwards(equations[0], meaning, working)}
    else:
        equations = [as_shown_in_algebra(equation) for equation in equations]
        conditions = [relation for relation in system.relations if relation.operator != "="]
        state(equations, " and ".join(map(write, equations)), letters, working)
        yield from solve(System((*equations, *conditions), system.asked, system.integers), solutions, working)


def with_one_letter(steps: list[Step], letters: Mapping[str, str]) -> list[Step]:
    """Where a story gives one of two amounts by the other, a pupil needs no system: the second is 3y from the start."""
    for place, (opening, following) in enumerate(pairwise(steps)):
        if (opening.change, following.change, len(opening.after), len(following.before)) != (
            "state",
            "substitute",
            2,
            2,
        ):
            continue
        definition, names = following.before[0], unknowns_in(following.before[0])
        if isinstance(definition, Relation) and len(names) == 2 and all(map(letters.get, names)):
            defined, free = names
            text = f"Let {free} be {letters[free]}, and {defined} be {letters[defined]}. "
            text += f"Then {defined} is {write(definition.right)}."
            told = replace(opening, text=text, math=write(definition), after=(definition,))
            return [*steps[:place], told, replace(following, text="Write the equation."), *steps[place + 2 :]]
    return steps


def _definitions(equations: Sequence[Relation]) -> dict[str, Expression] | None:
    """What each letter stands for in numbers alone, if the equations say no more than that."""
    known: dict[str, Expression] = {}
    waiting = list(equations)
    while waiting:
        ready = [
            (equation, alone.name, other)
            for equation in waiting
            for alone, other in ((equation.left, equation.right), (equation.right, equation.left))
            if isinstance(alone, Unknown) and alone.name not in known and set(unknowns_in(other)) <= set(known)
        ]
        if not ready:
            return None
        equation, name, value = ready[0]
        known[name] = substitute(value, known)
        checked_unknowns(known[name])
        waiting.remove(equation)
    return known
