"""MAGNET's decoder: the recurrence, then the readout and the softmax (Zhou and Huang, section 4.3)."""

from typing import NamedTuple

import torch

from mwp_allennlp.modules.copy_scorer import CopyScorer
from mwp_allennlp.modules.magnet_cell import IMPOSSIBLE, CellOutput, MagnetCell, Memory
from mwp_allennlp.modules.maxout_readout import MaxoutReadout


class EncodedRequests(NamedTuple):
    """A batch of requests. The copy sources are the template's tokens, then the topic words."""

    first_state: torch.Tensor  # (batch, state_dim)
    equation: Memory | None
    topics: Memory | None
    copy_keys: torch.Tensor | None  # (batch, sources, dim)
    copy_mask: torch.Tensor | None  # (batch, sources)


class MagnetDecoder(torch.nn.Module):
    """
    `forward` takes one step and is all that a search needs; `unroll` takes every step of a known text.
    Both give log probabilities over the vocabulary and then, if the decoder copies, over the copy sources.
    """

    def __init__(
        self, embedding: torch.nn.Embedding, cell: MagnetCell, dropout: float, copy: bool, tie_output: bool
    ) -> None:
        super().__init__()
        dim, state_dim = embedding.embedding_dim, cell.gru.hidden_size
        self.embedding = embedding
        self.cell = cell
        self.readout = MaxoutReadout(dim, state_dim)
        self.output = torch.nn.Linear(dim, embedding.num_embeddings)
        if tie_output:
            self.output.weight = embedding.weight
        self.copier = CopyScorer(dim, state_dim) if copy else None
        self.dropout = torch.nn.Dropout(dropout)

    def first_context(self, encoded: EncodedRequests) -> torch.Tensor:
        return encoded.first_state.new_zeros(encoded.first_state.size(0), self.embedding.embedding_dim)

    def forward(
        self,
        previous: torch.Tensor,
        state: torch.Tensor,
        context: torch.Tensor,
        uses: torch.Tensor,
        encoded: EncodedRequests,
    ) -> tuple[torch.Tensor, CellOutput]:
        """`previous` (batch,) is the last word; `uses` (batch, sources) counts each source in the text so far."""
        word = self.embedding(previous)
        step = self.cell(word, state, context, encoded.equation, encoded.topics)
        scores = self.output(self.readout(word, step.context, step.state))
        if self.copier is not None:
            copy_scores = self._copy_scores(step.state.unsqueeze(1), word.unsqueeze(1), uses.unsqueeze(1), encoded)
            scores = torch.cat([scores, copy_scores.squeeze(1)], dim=-1)
        return torch.log_softmax(scores, dim=-1), step

    def unroll(
        self, previous: torch.Tensor, mask: torch.Tensor, uses: torch.Tensor, encoded: EncodedRequests
    ) -> tuple[torch.Tensor, CellOutput]:
        """
        `previous` and `mask` are (batch, steps), `uses` (batch, steps, sources). The log probabilities have a row
        for each true place in `mask` only; the cell's outputs gain a steps dimension after the batch.
        """
        words = self.dropout(self.embedding(previous))
        state, context = encoded.first_state, self.first_context(encoded)
        outputs = []
        for word in words.unbind(1):
            outputs.append(self.cell(word, state, context, encoded.equation, encoded.topics))
            state, context = outputs[-1].state, outputs[-1].context
        steps = CellOutput(*(torch.stack(parts, dim=1) for parts in zip(*outputs)))

        # Nothing below feeds the next step, so it runs once for all steps, and the softmax skips the padding.
        states = self.dropout(steps.state)
        scores = self.output(self.dropout(self.readout(words[mask], steps.context[mask], states[mask])))
        if self.copier is not None:
            scores = torch.cat([scores, self._copy_scores(states, words, uses, encoded)[mask]], dim=-1)
        return torch.log_softmax(scores, dim=-1), steps

    def _copy_scores(
        self, states: torch.Tensor, words: torch.Tensor, uses: torch.Tensor, encoded: EncodedRequests
    ) -> torch.Tensor:
        assert self.copier is not None and encoded.copy_mask is not None
        scores = self.copier(states, words, encoded.copy_keys, uses)
        return scores.masked_fill(~encoded.copy_mask.unsqueeze(1), IMPOSSIBLE)
