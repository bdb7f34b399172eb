"""One step of MAGNET's recurrence (Zhou and Huang, equations 6 and 11 to 15)."""

from typing import NamedTuple

import torch
from allennlp.common import Lazy
from allennlp.modules import Attention

from mwp_allennlp.modules.attention_scorer import Scorer, build_scorer
from mwp_allennlp.modules.fusion_gate import FusionGate

# Finite, so that no gradient is NaN, and low enough to give a probability of exactly 0.
IMPOSSIBLE = -1e9


class Memory(NamedTuple):
    """What the decoder looks at, the same at every step. A batch of 1 serves any number of hypotheses."""

    values: torch.Tensor  # (batch, length, dim)
    keys: torch.Tensor  # (batch, length, attention_dim)
    mask: torch.Tensor  # (batch, length)


class CellOutput(NamedTuple):
    state: torch.Tensor  # (batch, state_dim)
    context: torch.Tensor  # (batch, dim)
    gate: torch.Tensor  # (batch,): the equation's share of the context
    equation_attention: torch.Tensor  # (batch, length); the length is 0 in a model that has no such input
    topic_attention: torch.Tensor  # (batch, topics); likewise


class MagnetCell(torch.nn.Module):
    """With only one of the two inputs there is no gate to learn: it is 1 for Equ2Math and 0 for Topic2Math."""

    def __init__(
        self,
        dim: int,
        state_dim: int,
        attention_dim: int,
        use_equation: bool,
        use_topics: bool,
        equation_attention: Lazy[Attention] | None = None,
        topic_attention: Lazy[Attention] | None = None,
    ) -> None:
        super().__init__()
        self.gru = torch.nn.GRUCell(2 * dim, state_dim)
        self.equation_attention = (
            build_scorer(equation_attention, state_dim, dim, attention_dim) if use_equation else None
        )
        self.topic_attention = build_scorer(topic_attention, state_dim, dim, attention_dim) if use_topics else None
        self.fusion = FusionGate(state_dim) if use_equation and use_topics else None

    def forward(
        self,
        word: torch.Tensor,
        state: torch.Tensor,
        context: torch.Tensor,
        equation: Memory | None,
        topics: Memory | None,
    ) -> CellOutput:
        """`word` (batch, dim), `state` (batch, state_dim) and `context` (batch, dim) are the previous step's."""
        state = self.gru(torch.cat([word, context], dim=-1), state)
        equation_context, equation_weights = _attend(self.equation_attention, state, equation)
        topic_context, topic_weights = _attend(self.topic_attention, state, topics)
        if self.fusion is not None:
            context, gate = self.fusion(state, equation_context, topic_context)
        elif equation is not None:
            context, gate = equation_context, torch.ones_like(state[:, 0])
        else:
            context, gate = topic_context, torch.zeros_like(state[:, 0])
        return CellOutput(state, context, gate, equation_weights, topic_weights)


def _attend(attention: Scorer | None, state: torch.Tensor, memory: Memory | None) -> tuple[torch.Tensor, torch.Tensor]:
    """The context (batch, dim) and the weights (batch, length); both are empty when there is no memory."""
    if attention is None or memory is None:
        return state[:, :0], state[:, :0]
    scores = attention(state.unsqueeze(1), memory.keys).squeeze(1)
    weights = torch.softmax(scores.masked_fill(~memory.mask, IMPOSSIBLE), dim=-1)
    return (weights.unsqueeze(1) @ memory.values).squeeze(1), weights
