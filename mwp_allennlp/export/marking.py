"""Runs a bundle on labelled problems, and marks its answers. Needs no torch."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.errors import MwpError
from mwp_allennlp.language.gold import GoldAnswer
from mwp_allennlp.maths.evaluation import parse_value, to_fraction
from mwp_allennlp.maths.system import Value
from mwp_allennlp.quantities.writer import round_half_up
from mwp_allennlp.runtime.bundled_solver import BundledSolver
from mwp_allennlp.solving.conclusion import WorkedProblem


@dataclass(frozen=True)
class Marked:
    """`right` is about the answer that the solver gives if forced to; none is right for an unanswerable text."""

    problem: Problem
    worked: WorkedProblem | None  # None if the text was refused
    right: bool


def mark(solver: BundledSolver, problems: Sequence[Problem]) -> list[Marked]:
    results = solver.pipeline.work([problem.text for problem in problems])
    return [
        Marked(problem, None, False)
        if isinstance(worked, MwpError)
        else Marked(problem, worked, is_right(problem, worked))
        for problem, worked in zip(problems, results)
    ]


def accuracy(marked: Sequence[Marked]) -> float:
    """Over the answerable problems."""
    return sum(item.right for item in marked) / max(sum(item.problem.answerable for item in marked), 1)


def is_right(problem: Problem, worked: WorkedProblem) -> bool:
    record = worked.conclude(None, threshold=0)
    if not problem.answerable or record.status in ("unsure", "error"):
        return False
    try:
        gold = GoldAnswer.of(problem)
        execution = worked.parts[0][1].execution
        if gold.lists_all_unknowns and execution and gold.accepts(execution):
            return True
        solutions = [list(map(parse_value, solution)) for solution in record.solutions]
    except MwpError:  # also for a name or a clock time, since these keys are numbers
        return False
    return gold.answer.accepts(solutions) or (problem.answer_may_be_rounded and rounds_to(solutions, problem))


def rounds_to(solutions: list[list[Value]], problem: Problem) -> bool:
    """Whether the values, in any order, round to the key at the decimal places that it has."""
    keys = sorted((key.strip() for key in (problem.answer or "").strip("{}").split(";")), key=Fraction)
    values = sorted(to_fraction(value) for solution in solutions for value in solution)
    return len(keys) == len(values) and all(
        Fraction(key) == (round_half_up(value, len(key.partition(".")[2])) if "." in key else value)
        for key, value in zip(keys, values)
    )
