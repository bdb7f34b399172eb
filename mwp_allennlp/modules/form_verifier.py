"""A second opinion on a form, from a decoder that reads it in the order in which a pupil works."""

import torch

from mwp_allennlp.language.grammar import Grammar
from mwp_allennlp.modules.form_decoder import FormDecoder, Memory
from mwp_allennlp.modules.form_losses import PADDING, form_log_likelihoods, previous_actions


class FormVerifier(torch.nn.Module):
    """
    The solver's decoder must name the last operation first. This one takes each operation after its arguments, so the
    two make different mistakes. It only scores whole forms, and never searches.
    """

    def __init__(self, decoder: FormDecoder) -> None:
        super().__init__()
        self.decoder = decoder

    def remember(self, memory: Memory) -> tuple[Memory, torch.Tensor, torch.Tensor]:
        """What `FormDecoder.remember` gives, for the words in the other decoder's memory."""
        positions = memory.number_positions.masked_fill(memory.number_bias < 0, PADDING)
        return self.decoder.remember(memory.words, memory.word_bias == 0, positions)

    def forward(self, memory: Memory, steps: torch.Tensor) -> torch.Tensor:
        """`steps`: (forms, actions), in step order and padded, with a row of `memory` each. Gives log-likelihoods."""
        decoded = self.decoder.follow(*self.remember(memory), previous_actions(steps))
        return form_log_likelihoods(decoded.log_probabilities, steps)


def in_step_order(targets: torch.Tensor, grammar: Grammar) -> torch.Tensor:
    """(forms, actions), padded -> the same"""
    rows = [[action for action in row if action != PADDING] for row in targets.tolist()]
    return targets.new_tensor([grammar.in_step_order(row) + [PADDING] * (targets.size(1) - len(row)) for row in rows])
