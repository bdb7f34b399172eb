"""Ranks a beam's forms again, with the scores of `modules.form_verifier`."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

import numpy as np

from mwp_allennlp.language.grammar import END, Grammar
from mwp_allennlp.solving.decoding import Decoding
from mwp_allennlp.solving.search import Beam, Hypothesis

_WORTH_VERIFYING = 6.0  # nats behind the likeliest form


def verified(beams: Sequence[Beam], decoding: Decoding, grammar: Grammar, weight: float) -> list[Beam]:
    """`decoding` is the verifier's, of the same problems. `weight` is its share of a form's new score."""
    close = [
        [h for h in beam.hypotheses if h.log_probability >= beam.hypotheses[0].log_probability - _WORTH_VERIFYING]
        for beam in beams
    ]
    forms = [(problem, grammar.in_step_order(h.actions)) for problem, own in enumerate(close) for h in own]
    scores = iter(_log_likelihoods(forms, decoding))
    return [_rescored(beam, list(islice(scores, len(own))), weight) for beam, own in zip(beams, close)]


def _log_likelihoods(forms: Sequence[tuple[int, Sequence[int]]], decoding: Decoding) -> list[float]:
    """Of each problem's form. Forms that begin alike share a row until they differ."""
    totals = np.zeros(len(forms))
    # For each unfinished form: its row at the step before, and the action that it took there.
    reached = {index: (problem, END) for index, (problem, _) in enumerate(forms)}
    position = 0
    while reached:
        distinct: dict[tuple[int, int], int] = {}
        rows = {index: distinct.setdefault(branch, len(distinct)) for index, branch in reached.items()}
        log_probabilities = decoding.step(*np.array(list(zip(*distinct)), dtype=np.int64))
        actions = {index: forms[index][1][position] for index in rows}
        totals[list(rows)] += log_probabilities[list(rows.values()), list(actions.values())]
        position += 1
        reached = {index: (row, actions[index]) for index, row in rows.items() if position < len(forms[index][1])}
    return totals.tolist()


def _rescored(beam: Beam, scores: Sequence[float], weight: float) -> Beam:
    """`scores` are the verifier's for the beam's first forms."""
    gaps = [score - hypothesis.log_probability for hypothesis, score in zip(beam.hypotheses, scores)]
    # The rest fall with the one that falls furthest, so that no form gains by not being looked at.
    gaps += [min([0.0, *gaps])] * (len(beam.hypotheses) - len(gaps))
    rescored = [
        Hypothesis(h.actions, h.log_probability + weight * gap, gap, h.rows) for h, gap in zip(beam.hypotheses, gaps)
    ]
    return replace(beam, hypotheses=sorted(rescored, key=lambda hypothesis: -hypothesis.log_probability))
