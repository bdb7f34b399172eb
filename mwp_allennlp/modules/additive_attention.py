"""The attention that both papers use."""

import torch
from allennlp.modules import Attention


class AdditiveScorer(torch.nn.Module):
    """
    Scores `v^T tanh(W query + b + U memory)`. `U memory` is the same at every step of a decoder, so it is
    computed once by `keys`, where AllenNLP's own additive attention computes it on each call.
    """

    def __init__(self, query_dim: int, memory_dim: int, hidden_dim: int) -> None:
        super().__init__()
        self.query_projection = torch.nn.Linear(query_dim, hidden_dim)
        self.memory_projection = torch.nn.Linear(memory_dim, hidden_dim, bias=False)
        self.scorer = torch.nn.Linear(hidden_dim, 1, bias=False)

    def keys(self, memory: torch.Tensor) -> torch.Tensor:
        """(batch, source, memory_dim) -> (batch, source, hidden_dim), doubled for `forward`"""
        return 2 * self.memory_projection(memory)

    def forward(self, queries: torch.Tensor, keys: torch.Tensor) -> torch.Tensor:
        """(batch, steps, query_dim), (batch, source, hidden_dim) -> raw, unmasked scores (batch, steps, source)"""
        # tanh(x) is 2 sigmoid(2x) - 1, and torch's sigmoid is several times faster on a CPU.
        doubled = 2 * self.query_projection(queries).unsqueeze(2) + keys.unsqueeze(1)
        hidden = doubled.sigmoid_()  # (batch, steps, source, hidden_dim)
        return 2 * self.scorer(hidden).squeeze(-1) - self.scorer.weight.sum()


@Attention.register("mwp_additive")
class AdditiveAttention(Attention):
    """`AdditiveScorer` as an AllenNLP attention. `attention_dim` is the width of its hidden layer."""

    def __init__(self, vector_dim: int, matrix_dim: int, attention_dim: int, normalize: bool = True) -> None:
        super().__init__(normalize)
        self.scorer = AdditiveScorer(vector_dim, matrix_dim, attention_dim)

    def _forward_internal(self, vector: torch.Tensor, matrix: torch.Tensor) -> torch.Tensor:
        return self.scorer(vector.unsqueeze(1), self.scorer.keys(matrix)).squeeze(1)
