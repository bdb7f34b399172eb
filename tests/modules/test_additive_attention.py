import math

import pytest
import torch

from mwp_allennlp.modules.additive_attention import AdditiveScorer


def test_worked_scores():
    attention = AdditiveScorer(query_dim=1, memory_dim=2, hidden_dim=1)
    attention.load_state_dict(
        {
            "query_projection.weight": torch.tensor([[2.0]]),
            "query_projection.bias": torch.tensor([0.5]),
            "memory_projection.weight": torch.tensor([[1.0, -1.0]]),
            "scorer.weight": torch.tensor([[3.0]]),
        }
    )
    keys = attention.keys(torch.tensor([[[1.0, 0.0], [0.0, 1.0], [0.0, 0.0]]]))
    scores = attention(torch.tensor([[[0.0], [-1.0]]]), keys)
    assert scores.shape == (1, 2, 3)
    assert scores.flatten().tolist() == pytest.approx([3 * math.tanh(x) for x in (1.5, -0.5, 0.5, -0.5, -2.5, -1.5)])
