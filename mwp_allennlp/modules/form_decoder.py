"""The solver's decoder (section 4.1 of the solver paper)."""

from typing import NamedTuple

import torch
from allennlp.common import FromParams
from torch.nn.functional import log_softmax, logsigmoid

from mwp_allennlp.limits import MAX_QUANTITIES
from mwp_allennlp.modules.additive_attention import AdditiveAttention
from mwp_allennlp.solving.search import MASKED


class Memory(NamedTuple):
    """What stays the same while a problem is decoded."""

    words: torch.Tensor  # (problems, words, encoder_dim)
    keys: torch.Tensor  # (problems, layers, words, attention_dim)
    word_bias: torch.Tensor  # (problems, words): 0, or MASKED for padding
    number_positions: torch.Tensor  # (problems, numbers)
    number_bias: torch.Tensor  # (problems, numbers)
    number_inputs: torch.Tensor  # (problems, numbers, embedding_dim): the next input after copying each


class Decoded(NamedTuple):
    log_probabilities: torch.Tensor  # (problems, hypotheses, steps, actions + numbers)
    hidden: torch.Tensor  # (problems, hypotheses, layers, hidden_dim), after the last step
    copied: torch.Tensor  # (problems, hypotheses, numbers): 1 for each number copied so far
    features: torch.Tensor  # (problems, hypotheses, steps, hidden_dim)
    attention: torch.Tensor  # (problems, hypotheses, steps, words)


class FormDecoder(torch.nn.Module, FromParams):
    """
    A GRU reads the actions so far, attends over the problem, and generates an action or copies a number.
    The context is not fed back into the same GRU, so one call runs all the steps of a known form at once.

    `layers`: each further layer is a GRU over the states and contexts below, with an attention of its own.
    `copy_numbers`: if false, the n-th number is an action of the output layer, as in Wang et al. (2017).
    `track_copies`: lets the decoder see which numbers it has used.
    """

    def __init__(
        self,
        action_count: int,
        encoder_dim: int,
        embedding_dim: int = 100,
        hidden_dim: int = 100,
        attention_dim: int = 100,
        layers: int = 1,
        dropout: float = 0.0,
        copy_numbers: bool = True,
        track_copies: bool = False,
    ) -> None:
        super().__init__()
        self.action_count, self.hidden_dim = action_count, hidden_dim
        readout_dim = hidden_dim + encoder_dim + (embedding_dim if track_copies else 0)
        input_dims = [embedding_dim] + [hidden_dim + encoder_dim] * (layers - 1)
        self.action_embedding = torch.nn.Embedding(action_count, embedding_dim)
        self.start = torch.nn.Linear(encoder_dim, layers * hidden_dim)
        self.recurrences = torch.nn.ModuleList(torch.nn.GRU(dim, hidden_dim, batch_first=True) for dim in input_dims)
        self.attentions = torch.nn.ModuleList(
            AdditiveAttention(hidden_dim, encoder_dim, attention_dim) for _ in input_dims
        )
        self.dropout = torch.nn.Dropout(dropout)
        self.output = torch.nn.Linear(readout_dim, action_count + (0 if copy_numbers else MAX_QUANTITIES))
        self.number_input = torch.nn.Linear(encoder_dim, embedding_dim) if copy_numbers else None
        self.slot_embedding = None if copy_numbers else torch.nn.Embedding(MAX_QUANTITIES, embedding_dim)
        self.switch = torch.nn.Linear(readout_dim, 1) if copy_numbers else None
        self.reuse = torch.nn.Linear(readout_dim, 1) if copy_numbers and track_copies else None
        self._track_copies = track_copies

    def remember(
        self, words: torch.Tensor, mask: torch.Tensor, number_positions: torch.Tensor
    ) -> tuple[Memory, torch.Tensor, torch.Tensor]:
        """`number_positions` is padded with -1. Gives the memory, and `hidden` and `copied` for one hypothesis."""
        present = mask.to(words.dtype)
        positions = number_positions.clamp(min=0)
        number_bias = (number_positions < 0).to(words.dtype) * MASKED
        if self.number_input is not None:
            inputs = self.number_input(words.gather(1, positions.unsqueeze(-1).expand(-1, -1, words.size(-1))))
        elif self.slot_embedding is not None:
            inputs = self.slot_embedding(torch.ones_like(positions).cumsum(1) - 1)
        keys = torch.stack([attention.keys(words) for attention in self.attentions], dim=1)
        memory = Memory(words, keys, (1 - present) * MASKED, positions, number_bias, inputs)
        summary = (words * present.unsqueeze(-1)).sum(1) / present.sum(1, keepdim=True)
        hidden = torch.tanh(self.start(summary)).view(-1, 1, len(self.recurrences), self.hidden_dim)
        return memory, hidden, torch.zeros_like(number_bias).unsqueeze(1)

    def forward(self, memory: Memory, hidden: torch.Tensor, copied: torch.Tensor, previous: torch.Tensor) -> Decoded:
        """`previous`: (problems, hypotheses, steps), the action before each step."""
        problems, hypotheses, steps = previous.shape
        # Inside, hypotheses and steps share an axis, "rows", so that the memory is never repeated.
        rows = hypotheses * steps
        numbers = torch.ones_like(memory.number_positions[0]).cumsum(0) - 1 + self.action_count
        chosen = (previous.unsqueeze(-1) == numbers).to(hidden.dtype)  # (problems, hypotheses, steps, numbers)
        copied_by_step = (copied.unsqueeze(2) + chosen.cumsum(2)).clamp(max=1)
        previous = previous.reshape(problems, rows)
        generated = (previous < self.action_count).to(hidden.dtype).unsqueeze(-1)
        inputs = generated * self.action_embedding(previous.clamp(max=self.action_count - 1))
        inputs = inputs + chosen.reshape(problems, rows, -1) @ memory.number_inputs

        last_states = []
        for layer, (recurrence, attend) in enumerate(zip(self.recurrences, self.attentions)):
            states, last = recurrence(
                self.dropout(inputs).reshape(problems * hypotheses, steps, recurrence.input_size),
                hidden[:, :, layer].reshape(1, problems * hypotheses, self.hidden_dim).contiguous(),
            )
            last_states.append(last.reshape(problems, hypotheses, self.hidden_dim))
            states = states.reshape(problems, rows, self.hidden_dim)
            scores = attend(states, memory.keys[:, layer]) + memory.word_bias.unsqueeze(1)  # equation 3
            attention = scores.softmax(dim=-1)  # (problems, rows, words)
            inputs = torch.cat([states, attention @ memory.words], dim=-1)

        log_probabilities = self._predict(inputs, scores, copied_by_step.reshape(problems, rows, -1), memory)
        return Decoded(
            log_probabilities.reshape(problems, hypotheses, steps, -1),
            torch.stack(last_states, dim=2),
            copied_by_step[:, :, -1],
            states.reshape(problems, hypotheses, steps, -1),
            attention.reshape(problems, hypotheses, steps, -1),
        )

    def _predict(
        self, readout: torch.Tensor, scores: torch.Tensor, copied: torch.Tensor, memory: Memory
    ) -> torch.Tensor:
        """Equations 6 to 8. Only numbers can be copied, so the attention is normalised again over them."""
        number_bias = memory.number_bias.unsqueeze(1)
        if self._track_copies:
            unused = (1 - copied) * (number_bias == 0).to(copied.dtype)
            readout = torch.cat([readout, unused @ memory.number_inputs / 4], dim=-1)  # about 4 numbers a problem
        readout = self.dropout(readout)
        logits = self.output(readout)
        if self.switch is None:
            slots = logits[..., self.action_count : self.action_count + number_bias.size(-1)] + number_bias
            return log_softmax(torch.cat([logits[..., : self.action_count], slots], dim=-1), dim=-1)
        number_scores = scores.gather(2, memory.number_positions.unsqueeze(1).expand(-1, scores.size(1), -1))
        if self.reuse is not None:
            number_scores = number_scores + self.reuse(readout) * copied
        switch = self.switch(readout)  # p_gen, before the sigmoid
        generating = logsigmoid(switch) + log_softmax(logits, dim=-1)
        copying = logsigmoid(-switch) + log_softmax(number_scores + number_bias, dim=-1)
        return torch.cat([generating, copying], dim=-1)
