"""Fits any AllenNLP attention to the decoders, which score many queries against one memory."""

import torch
from allennlp.common import Lazy
from allennlp.common.checks import ConfigurationError
from allennlp.modules import Attention

from mwp_allennlp.modules.additive_attention import AdditiveAttention, AdditiveScorer


class AttentionScorer(torch.nn.Module):
    """Has `AdditiveScorer`'s methods. An AllenNLP attention takes one query a memory, so the memory is repeated."""

    def __init__(self, attention: Attention) -> None:
        super().__init__()
        self.attention = attention

    def keys(self, memory: torch.Tensor) -> torch.Tensor:
        return memory

    def forward(self, queries: torch.Tensor, keys: torch.Tensor) -> torch.Tensor:
        """(batch, steps, query_dim), (batch or 1, source, memory_dim) -> raw scores (batch, steps, source)"""
        batch, steps, _ = queries.shape
        repeated = keys.unsqueeze(1).expand(batch, steps, -1, -1)
        # The decoders mask and normalise the scores themselves, whatever the attention's `normalize` says.
        scores = self.attention._forward_internal(queries.flatten(0, 1), repeated.flatten(0, 1))
        return scores.reshape(batch, steps, -1)


Scorer = AdditiveScorer | AttentionScorer


def build_scorer(attention: Lazy[Attention] | None, query_dim: int, memory_dim: int, attention_dim: int) -> Scorer:
    """Builds a config's attention, by default `mwp_additive`, and gives it the widths that the config leaves out."""
    built = (attention or Lazy(AdditiveAttention)).construct(
        vector_dim=query_dim,
        matrix_dim=memory_dim,
        tensor_1_dim=query_dim,  # what `linear` calls them
        tensor_2_dim=memory_dim,
        attention_dim=attention_dim,
    )
    scorer: Scorer = built.scorer if type(built) is AdditiveAttention else AttentionScorer(built)
    try:
        scorer(torch.zeros(1, 1, query_dim), scorer.keys(torch.zeros(1, 1, memory_dim)))
    except RuntimeError as error:
        raise ConfigurationError(
            f"{type(built).__name__} cannot compare the decoder's state, which is {query_dim} wide, with the "
            f"encoder's output, which is {memory_dim} wide. If it has no weights, make the two widths equal. "
            "If it has, leave its own widths out of the config"
        ) from error
    return scorer
