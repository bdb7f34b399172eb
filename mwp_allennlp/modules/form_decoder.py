"""What the solver asks of a decoder."""

from typing import NamedTuple

import torch
from allennlp.common import Registrable


class Memory(NamedTuple):
    """What stays the same while a problem is decoded."""

    words: torch.Tensor  # (problems, words, encoder_dim)
    keys: torch.Tensor  # (problems, layers, words, attention_dim)
    word_bias: torch.Tensor  # (problems, words): 0, or MASKED for padding
    number_positions: torch.Tensor  # (problems, numbers)
    number_bias: torch.Tensor  # (problems, numbers)
    number_inputs: torch.Tensor  # (problems, numbers, embedding_dim): the next input after copying each


class Decoded(NamedTuple):
    """A row is one form, or one hypothesis of a search."""

    log_probabilities: torch.Tensor  # (rows, steps, actions + numbers)
    hidden: torch.Tensor  # (rows, layers, width): the recurrent state after the last step
    copied: torch.Tensor  # (rows, numbers): 1 for each number copied so far
    features: torch.Tensor  # (rows, steps, hidden_dim)
    attention: torch.Tensor  # (rows, steps, words)


class FormDecoder(torch.nn.Module, Registrable):
    """
    Scores the next action of a form. The model gives a subclass's constructor `action_count` and `encoder_dim`.
    Action `action_count + n` copies the text's n-th number.
    """

    default_implementation = "mwp_gru"

    hidden_dim: int  # the width of `Decoded.features`

    def remember(
        self, words: torch.Tensor, mask: torch.Tensor, number_positions: torch.Tensor
    ) -> tuple[Memory, torch.Tensor, torch.Tensor]:
        """`number_positions` is padded with -1. Gives the memory, and `hidden` and `copied` with a row a problem."""
        raise NotImplementedError

    def forward(
        self, memory: Memory, owners: torch.Tensor, hidden: torch.Tensor, copied: torch.Tensor, previous: torch.Tensor
    ) -> Decoded:
        """`owners`: (rows,), each row's problem in `memory`. `previous`: (rows, steps), the action before each step."""
        raise NotImplementedError

    def follow(self, memory: Memory, hidden: torch.Tensor, copied: torch.Tensor, previous: torch.Tensor) -> Decoded:
        """`forward` for one known form of each problem."""
        return self(memory, torch.arange(len(previous), device=previous.device), hidden, copied, previous)
