"""Keeps test problems out of pooled training data. The public sets share problems, often with other numbers."""

from collections.abc import Iterable

from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.tokens import masked_text


class HeldOut:
    """Internal: holds every problem that has the masked text of one of `problems`."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self._masked = {masked_text(problem.text) for problem in problems}

    def __contains__(self, problem: Problem) -> bool:
        return masked_text(problem.text) in self._masked


def drop_overlap(training: Iterable[Problem], *test_sets: Iterable[Problem]) -> list[Problem]:
    """The training problems, in order, whose masked text is in none of the test sets."""
    held_out = HeldOut(problem for test_set in test_sets for problem in test_set)
    return [problem for problem in training if problem not in held_out]
