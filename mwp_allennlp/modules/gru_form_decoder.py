"""The solver's decoder (section 4.1 of the solver paper)."""

from typing import NamedTuple, Optional

import torch
from allennlp.common import Lazy
from allennlp.modules import Attention
from torch.nn.functional import log_softmax, logsigmoid, pad

from mwp_allennlp.limits import MAX_QUANTITIES
from mwp_allennlp.modules.attention_scorer import build_scorer
from mwp_allennlp.modules.form_decoder import Decoded, FormDecoder, Memory
from mwp_allennlp.solving.search import MASKED


class _LayerOutput(NamedTuple):
    """Each is (rows, steps, ...)."""

    states: torch.Tensor
    scores: torch.Tensor
    attention: torch.Tensor
    contexts: torch.Tensor


@FormDecoder.register("mwp_gru")
class GruFormDecoder(FormDecoder):
    """
    A GRU reads the actions so far, attends over the problem, and generates an action or copies a number.

    `layers`: each further layer is a GRU over the states and contexts below, with an attention of its own.
    `copy_numbers`: if false, the n-th number is an action of the output layer, as in Wang et al. (2017).
    `track_copies`: lets the decoder see which numbers it has used.
    `feed_context`: each GRU also reads its context of the step before, zeros at first, as in Bahdanau et al. (2015).
    Without it, all the steps of a known form run at once.
    `renormalize_copying`: shares 1 - p_gen among the numbers. If false, a number gets 1 - p_gen times its attention,
    as equation 8 is printed, and the attention on other words is probability lost.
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
        feed_context: bool = False,
        renormalize_copying: bool = True,
        attention: Optional[Lazy[Attention]] = None,
    ) -> None:
        super().__init__()
        self.action_count, self.hidden_dim = action_count, hidden_dim
        self.feed_context = feed_context
        self.renormalize_copying = renormalize_copying
        self._fed_dim = encoder_dim if feed_context else 0
        readout_dim = hidden_dim + encoder_dim + (embedding_dim if track_copies else 0)
        input_dims = [embedding_dim] + [hidden_dim + encoder_dim] * (layers - 1)
        self.action_embedding = torch.nn.Embedding(action_count, embedding_dim)
        self.start = torch.nn.Linear(encoder_dim, layers * hidden_dim)
        self.recurrences = torch.nn.ModuleList(
            torch.nn.GRU(dim + self._fed_dim, hidden_dim, batch_first=True) for dim in input_dims
        )
        self.attentions = torch.nn.ModuleList(
            build_scorer(attention, hidden_dim, encoder_dim, attention_dim) for _ in input_dims
        )
        self.dropout = torch.nn.Dropout(dropout)
        self.output = torch.nn.Linear(readout_dim, action_count + (0 if copy_numbers else MAX_QUANTITIES))
        self.number_input = torch.nn.Linear(encoder_dim, embedding_dim) if copy_numbers else None
        self.slot_embedding = None if copy_numbers else torch.nn.Embedding(MAX_QUANTITIES, embedding_dim)
        self.switch = torch.nn.Linear(readout_dim, 1) if copy_numbers else None
        # Equation 8 as printed copies by the attention alone.
        self.reuse = torch.nn.Linear(readout_dim, 1) if copy_numbers and track_copies and renormalize_copying else None
        self._track_copies = track_copies

    def remember(
        self, words: torch.Tensor, mask: torch.Tensor, number_positions: torch.Tensor
    ) -> tuple[Memory, torch.Tensor, torch.Tensor]:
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
        hidden = torch.tanh(self.start(summary)).view(-1, len(self.recurrences), self.hidden_dim)
        if self.feed_context:
            hidden = pad(hidden, (0, self._fed_dim))
        return memory, hidden, torch.zeros_like(number_bias)

    def forward(
        self, memory: Memory, owners: torch.Tensor, hidden: torch.Tensor, copied: torch.Tensor, previous: torch.Tensor
    ) -> Decoded:
        # The keys and the words are large, and are looked up where they are used.
        own = Memory(memory.words, memory.keys, *(tensor[owners] for tensor in memory[2:]))
        numbers = torch.ones_like(memory.number_positions[0]).cumsum(0) - 1 + self.action_count
        chosen = (previous.unsqueeze(-1) == numbers).to(hidden.dtype)  # (rows, steps, numbers)
        copied_by_step = (copied.unsqueeze(1) + chosen.cumsum(1)).clamp(max=1)
        generated = (previous < self.action_count).to(hidden.dtype).unsqueeze(-1)
        inputs = generated * self.action_embedding(previous.clamp(max=self.action_count - 1))
        inputs = inputs + chosen @ own.number_inputs

        last_states = []
        for layer in range(len(self.recurrences)):
            run = self._run_stepwise if self.feed_context else self._run
            keys = memory.keys.flatten(0, 1)[owners * len(self.recurrences) + layer]
            output, last = run(layer, self.dropout(inputs), hidden[:, layer], own._replace(keys=keys), owners)
            last_states.append(last)
            inputs = torch.cat([output.states, output.contexts], dim=-1)

        return Decoded(
            self._predict(inputs, output.scores, copied_by_step, own),
            torch.stack(last_states, dim=1),
            copied_by_step[:, -1],
            output.states,
            output.attention,
        )

    def _run(
        self, layer: int, inputs: torch.Tensor, hidden: torch.Tensor, memory: Memory, owners: torch.Tensor
    ) -> tuple[_LayerOutput, torch.Tensor]:
        """
        One layer over all the steps of `inputs`, with equations 3 to 5. Also gives its last state.
        Only the words of `memory` are by problem; the rest is by row, with this layer's keys alone.
        """
        states, last = self.recurrences[layer](inputs, hidden.unsqueeze(0).contiguous())
        scores = self.attentions[layer](states, memory.keys) + memory.word_bias.unsqueeze(1)
        attention = scores.softmax(dim=-1)  # (rows, steps, words)
        return _LayerOutput(states, scores, attention, _contexts(attention, memory.words, owners)), last[0]

    def _run_stepwise(
        self, layer: int, inputs: torch.Tensor, hidden: torch.Tensor, memory: Memory, owners: torch.Tensor
    ) -> tuple[_LayerOutput, torch.Tensor]:
        """As `_run`, but each step also reads the context before it. `hidden` holds the state, then that context."""
        state, context = hidden[:, : self.hidden_dim], hidden[:, None, self.hidden_dim :]
        outputs = []
        for step in inputs.unbind(1):
            output, state = self._run(layer, torch.cat([step.unsqueeze(1), context], dim=-1), state, memory, owners)
            outputs.append(output)
            context = output.contexts
        joined = _LayerOutput(*(torch.cat(parts, dim=1) for parts in zip(*outputs)))
        return joined, torch.cat([state, context[:, 0]], dim=-1)

    def _predict(
        self, readout: torch.Tensor, scores: torch.Tensor, copied: torch.Tensor, memory: Memory
    ) -> torch.Tensor:
        """Equations 6 to 8."""
        number_bias = memory.number_bias.unsqueeze(1)
        if self._track_copies:
            unused = (1 - copied) * (number_bias == 0).to(copied.dtype)
            readout = torch.cat([readout, unused @ memory.number_inputs / 4], dim=-1)  # about 4 numbers a problem
        readout = self.dropout(readout)
        logits = self.output(readout)
        if self.switch is None:
            slots = logits[..., self.action_count : self.action_count + number_bias.size(-1)] + number_bias
            return log_softmax(torch.cat([logits[..., : self.action_count], slots], dim=-1), dim=-1)
        positions = memory.number_positions.unsqueeze(1).expand(-1, scores.size(1), -1)
        if self.renormalize_copying:
            number_scores = scores.gather(2, positions)
            if self.reuse is not None:
                number_scores = number_scores + self.reuse(readout) * copied
            numbers = log_softmax(number_scores + number_bias, dim=-1)
        else:
            numbers = log_softmax(scores, dim=-1).gather(2, positions) + number_bias
        switch = self.switch(readout)  # p_gen, before the sigmoid
        generating = logsigmoid(switch) + log_softmax(logits, dim=-1)
        return torch.cat([generating, logsigmoid(-switch) + numbers], dim=-1)


def _contexts(attention: torch.Tensor, words: torch.Tensor, owners: torch.Tensor) -> torch.Tensor:
    """
    `attention @ words[owners]`: (rows, steps, words), (problems, words, dim) -> (rows, steps, dim).
    It groups the rows by problem, since a copy of the words for each row would take longer than the product.
    """
    problems, length, dim = words.shape
    is_own = owners.unsqueeze(1) == torch.arange(problems, device=owners.device)
    ranks = is_own.long().cumsum(0).gather(1, owners.unsqueeze(1))[:, 0] - 1  # among the rows of one problem
    width = ranks.max() + 1
    places = owners * width + ranks
    grouped = attention.new_zeros(problems * width, attention.size(1), length).index_put((places,), attention)
    return (grouped.view(problems, -1, length) @ words).view(-1, attention.size(1), dim)[places]
