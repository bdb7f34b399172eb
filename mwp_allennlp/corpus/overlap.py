"""Keeps test problems out of pooled training data. The public sets share problems, often with other numbers."""

from collections.abc import Iterable

from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.tokens import masked_text


def drop_overlap(training: Iterable[Problem], *test_sets: Iterable[Problem]) -> list[Problem]:
    """The training problems, in order, whose masked text is in none of the test sets."""
    tested = {masked_text(problem.text) for test_set in test_sets for problem in test_set}
    return [problem for problem in training if masked_text(problem.text) not in tested]
