"""A round of iterative labeling by a bundle. The trainer's callback cannot relabel an endless stream of rows."""

import math

from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.tokens import TokenizedText
from mwp_allennlp.errors import MwpError
from mwp_allennlp.language.form import Form
from mwp_allennlp.language.gold import GoldAnswer
from mwp_allennlp.runtime.bundled_solver import BundledSolver
from mwp_allennlp.solving.choice import forms_in

_LEAST_PROBABILITY = 0.02  # a less likely form often gives the answer by coincidence


def found_label(solver: BundledSolver, problem: Problem, tokenized: TokenizedText) -> Form | None:
    """The likeliest form in the solver's beam that gives the problem's answer. Raises MwpError."""
    gold = GoldAnswer.of(problem)
    (attempt,) = solver.attempt([tokenized])
    if isinstance(attempt, MwpError):
        raise attempt
    for hypothesis, form in forms_in(attempt.beam, tokenized, solver.solver.grammar):
        if math.exp(hypothesis.log_probability) >= _LEAST_PROBABILITY and gold.accepts_form(form):
            return form
    return None
