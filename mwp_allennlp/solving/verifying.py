"""Ranks a beam's forms again, with the scores of `modules.form_verifier`."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from mwp_allennlp.language.grammar import Grammar
from mwp_allennlp.solving.search import Beam, Hypothesis

_PADDING = -1
_WORTH_VERIFYING = 6.0  # nats behind the likeliest form


def verified(beam: Beam, score: Callable[[np.ndarray], np.ndarray], grammar: Grammar, weight: float) -> Beam:
    """`score` gives the log-likelihoods of (forms, actions), in step order. `weight` is their share in the new ones."""
    close = [h for h in beam.hypotheses if h.log_probability >= beam.hypotheses[0].log_probability - _WORTH_VERIFYING]
    if not close:
        return beam
    steps = np.full((len(close), max(len(hypothesis.actions) for hypothesis in close)), _PADDING, dtype=np.int64)
    for row, hypothesis in zip(steps, close):
        row[: len(hypothesis.actions)] = grammar.in_step_order(hypothesis.actions)
    gaps = [second - first.log_probability for first, second in zip(close, score(steps).tolist())]
    # The rest fall with the one that falls furthest, so that no form gains by not being looked at.
    gaps += [min(0, *gaps)] * (len(beam.hypotheses) - len(close))
    rescored = [Hypothesis(h.actions, h.log_probability + weight * gap, gap) for h, gap in zip(beam.hypotheses, gaps)]
    return replace(beam, hypotheses=sorted(rescored, key=lambda hypothesis: -hypothesis.log_probability))
