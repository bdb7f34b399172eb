import numpy as np
import pytest

from mwp_allennlp.corpus.tokens import tokenize
from mwp_allennlp.language.grammar import END, Grammar
from mwp_allennlp.language.notation import parse_form
from mwp_allennlp.language.standard import STANDARD
from mwp_allennlp.solving.decoding import Decoding, NextActions
from mwp_allennlp.solving.search import Beam, Hypothesis
from mwp_allennlp.solving.verifying import verified

GRAMMAR = Grammar(STANDARD)
QUANTITIES = tokenize("Bo has 9, gets 4 and loses 2.").quantities


def actions(notation):
    return tuple(GRAMMAR.encode(parse_form(notation, STANDARD, QUANTITIES)))


def test_in_step_order_an_operation_follows_its_arguments():
    find, times, plus, nine, four, two, _ = polish = actions("find(math#product(math#sum(9, 4), 2))")
    assert GRAMMAR.in_step_order(polish) == [nine, four, plus, two, times, find, END]
    assert GRAMMAR.in_step_order([END]) == [END]


def test_the_verifier_can_overturn_the_decoder_and_a_form_that_it_skips_gains_nothing():
    forms = [actions(f"find(math#{text})") for text in ("sum(9, 4)", "product(math#sum(9, 4), 2)", "sum(9, 2)")]
    beam = Beam([Hypothesis(form, score) for form, score in zip(forms, (-0.5, -1.0, -9.0))], refusal=0.1)
    find, times, *_ = forms[1]
    rows = []

    def decode(memory, owners, state, previous):
        """It costs 4.5 to ask at the fourth step, and 0.2 to multiply."""
        rows.append(memory[0][owners].tolist())
        scores = np.zeros((len(previous), len(GRAMMAR.actions) + 3))
        scores[state[0] == 3, find], scores[..., times] = -4.5, -0.2
        return NextActions(scores, (state[0] + 1,))

    empty, ranked = verified([Beam(), beam], Decoding(decode, (np.arange(2),), (np.zeros(2),)), GRAMMAR, weight=0.5)
    assert [hypothesis.actions for hypothesis in ranked.hypotheses] == [forms[1], forms[0], forms[2]]
    assert [hypothesis.log_probability for hypothesis in ranked.hypotheses] == pytest.approx([-0.6, -2.5, -11.0])
    assert (empty, ranked.refusal) == (Beam(), 0.1)
    assert rows == [[1]] * 4 + [[1, 1]] + [[1]] * 2  # one row for as long as both begin 9, 4, sum
