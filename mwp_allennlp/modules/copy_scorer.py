"""Scores for copying a topic word or number slot into the text. The paper has no such part."""

import torch

_MOST_USES = 3  # more count as this many


class CopyScorer(torch.nn.Module):
    """
    The scores share one softmax with the vocabulary's. Each depends on how often its word is in the text so far,
    so a word still unused competes with ending the text, and a used one can give way.
    """

    def __init__(self, dim: int, state_dim: int) -> None:
        super().__init__()
        self.source_projection = torch.nn.Linear(dim, dim)
        self.query_projection = torch.nn.Linear(state_dim + dim, dim)
        self.use_scorer = torch.nn.Linear(state_dim + dim, _MOST_USES + 1)

    def keys(self, sources: torch.Tensor) -> torch.Tensor:
        """(batch, sources, dim) -> the same, computed once for a problem"""
        return torch.tanh(self.source_projection(sources))

    def forward(
        self, states: torch.Tensor, words: torch.Tensor, keys: torch.Tensor, uses: torch.Tensor
    ) -> torch.Tensor:
        """
        (batch, steps, state_dim), the previous words (batch, steps, dim), (batch, sources, dim) and
        (batch, steps, sources) -> raw scores (batch, steps, sources)
        """
        features = torch.cat([states, words], dim=-1)
        scores = self.query_projection(features) @ keys.transpose(1, 2)
        return scores + self.use_scorer(features).gather(2, uses.clamp(max=_MOST_USES))
