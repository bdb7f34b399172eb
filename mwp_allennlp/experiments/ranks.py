"""The place of the right answer among a solver's: its choice first, then its beam's other answers, likeliest first."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.tokens import TokenizedText
from mwp_allennlp.errors import MwpError
from mwp_allennlp.experiments.results import Mark
from mwp_allennlp.export.marking import is_right
from mwp_allennlp.language.gold import GoldAnswer
from mwp_allennlp.solving.attempt import Attempt
from mwp_allennlp.solving.choice import Choice, choose
from mwp_allennlp.solving.pipeline import Attempts, Pipeline
from mwp_allennlp.solving.solver import Solver

# An answer, or None if a form gives none, and whether it is right.
_Guess = tuple[Hashable | None, bool]


def rank_in_beam(attempt: Attempt, solver: Solver, gold: GoldAnswer | None) -> int | None:
    """For the text as it stands, as in training."""

    def guess(place: int) -> _Guess:
        choice = _choice_at(place, attempt, solver)
        answer = _unordered(choice.pools[0].execution.outcome.solutions) if choice.pools else None
        return answer, choice.is_right(gold)

    return _rank(map(guess, range(1 + len(attempt.beam.hypotheses)))) if gold else None


def ranked_mark(problem: Problem, attempts: Attempts, solver: Solver, reads_units: bool) -> Mark:
    """For the text as `mwp solve` reads it, forced to answer. Several questions take their n-th forms together."""
    known: list[Attempt | MwpError] = []

    def attempts_at(place: int, texts: Sequence[TokenizedText]) -> list[Attempt | MwpError]:
        if not known:  # the pipeline asks for the same texts at each place, so the network runs once
            known.extend(attempts(texts))
        return [a if isinstance(a, MwpError) else replace(a, choice=_choice_at(place, a, solver)) for a in known]

    def answer_at(place: int) -> tuple[list[list[str]], bool]:
        (worked,) = Pipeline(partial(attempts_at, place), reads_units, solver.calibration).work([problem.text])
        if isinstance(worked, MwpError):
            return [], False
        return worked.conclude(None, threshold=0).solutions, is_right(problem, worked)

    solutions, right = answer_at(0)
    guesses = chain([(solutions, right)], map(answer_at, range(1, 1 + solver.settings.beam_size)))
    rank = _rank((_unordered(answer) or None, accepted) for answer, accepted in guesses)
    return Mark(problem.id, None, right, rank, problem.text, solutions)


def _choice_at(place: int, attempt: Attempt, solver: Solver) -> Choice:
    """At 0 the solver's own choice, and at n the n-th form of the beam alone."""
    if place == 0:
        return attempt.choice
    if place > len(attempt.beam.hypotheses):
        return Choice([], None)
    beam = replace(attempt.beam, hypotheses=[attempt.beam.hypotheses[place - 1]])
    return choose(beam, attempt.tokenized, solver.grammar, solver.choose_by_execution)


def _rank(guesses: Iterable[_Guess]) -> int | None:
    """A wrong answer counts once. The solver's own choice takes the first place even if it is no answer."""
    wrong: set[Hashable] = set()
    for answer, accepted in guesses:
        if accepted:
            return len(wrong) + 1
        if answer is not None or not wrong:
            wrong.add(answer)
    return None


def _unordered(solutions: Iterable[Iterable[object]]) -> frozenset:
    return frozenset(tuple(sorted(map(str, solution))) for solution in solutions)
