"""Runs a bundle on labelled problems, and marks its answers. Needs no torch."""

from collections.abc import Sequence
from dataclasses import dataclass

from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.errors import MwpError
from mwp_allennlp.language.gold import GoldAnswer
from mwp_allennlp.runtime.bundled_solver import BundledSolver
from mwp_allennlp.solving.solver import Attempt


@dataclass(frozen=True)
class Marked:
    """`right` is about the answer that the solver gives if forced to; none is right for an unanswerable text."""

    problem: Problem
    attempt: Attempt | None  # None if the text was refused
    right: bool


def mark(solver: BundledSolver, problems: Sequence[Problem]) -> list[Marked]:
    attempts = solver.attempt([{"text": problem.text} for problem in problems])
    return [
        Marked(problem, None, False)
        if isinstance(attempt, MwpError)
        else Marked(problem, attempt, _is_right(problem, attempt))
        for problem, attempt in zip(problems, attempts)
    ]


def accuracy(marked: Sequence[Marked]) -> float:
    """Over the answerable problems."""
    return sum(item.right for item in marked) / max(sum(item.problem.answerable for item in marked), 1)


def _is_right(problem: Problem, attempt: Attempt) -> bool:
    try:
        return problem.answerable and attempt.choice.is_right(GoldAnswer.of(problem))
    except MwpError:
        return False
