from math import log

import pytest
import torch

from mwp_allennlp.modules.form_losses import (
    PADDING,
    attention_regularization,
    draw_candidate,
    form_log_likelihoods,
    over_candidates,
)


def test_the_likelihood_is_summed_over_steps_without_padding():
    probabilities = torch.tensor([[[0.5, 0.5], [0.1, 0.9]], [[0.2, 0.8], [0.3, 0.7]]])
    likelihoods = form_log_likelihoods(probabilities.log(), torch.tensor([[0, 1], [1, PADDING]]))
    assert likelihoods.tolist() == pytest.approx([log(0.45), log(0.8)])


def test_attention_is_penalised_for_a_total_over_1():
    attention = torch.tensor([[[0.9, 0.1], [0.6, 0.4], [0.3, 0.7]]] * 2)
    # Totals of 1.8 and 1.2 over three steps; 1.5 and 0.5 over two.
    penalties = attention_regularization(attention, torch.tensor([[0, 0, 0], [0, 0, PADDING]]))
    assert penalties.tolist() == pytest.approx([1.0, 0.5])


def test_candidates_are_averaged_or_their_probabilities_added():
    losses = -torch.tensor([[0.2, 0.3], [0.4, 0.9], [0.9, 0.9]]).log()
    present = torch.tensor([[True, True], [True, False], [False, False]])
    assert over_candidates(losses, present).tolist() == pytest.approx([-log(0.06) / 2, -log(0.4), 0])
    assert over_candidates(losses, present, marginal=True).tolist() == pytest.approx([-log(0.5), -log(0.4), 0])


def test_each_real_candidate_is_drawn_equally_often_with_its_own_spans():
    torch.manual_seed(0)
    none = [PADDING] * 3
    actions = torch.tensor([[[1, 7, PADDING], [2, PADDING, PADDING], none]] * 1000 + [[none] * 3])
    drawn, spans = draw_candidate(actions, 10 * actions[..., :1])
    assert drawn.shape == (1001, 1, 2) and drawn[-1].tolist() == [[PADDING, PADDING]]
    assert drawn[:-1, 0, 0].bincount().tolist() == pytest.approx([0, 500, 500], abs=50)
    assert torch.equal(spans, 10 * drawn[..., :1])
