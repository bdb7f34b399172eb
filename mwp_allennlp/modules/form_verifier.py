"""A second opinion on a form, from a decoder that reads it in the order in which a pupil works."""

import torch

from mwp_allennlp.language.grammar import Grammar
from mwp_allennlp.modules.form_decoder import FormDecoder
from mwp_allennlp.modules.form_losses import PADDING, form_log_likelihoods, previous_actions


class FormVerifier(torch.nn.Module):
    """
    The solver's decoder must name the last operation first. This one takes each operation after its arguments, so the
    two make different mistakes. It only scores whole forms, and never searches.
    """

    def __init__(self, decoder: FormDecoder) -> None:
        super().__init__()
        self.decoder = decoder

    def forward(
        self,
        words: torch.Tensor,
        word_bias: torch.Tensor,
        number_positions: torch.Tensor,
        number_bias: torch.Tensor,
        steps: torch.Tensor,
    ) -> torch.Tensor:
        """`steps`: (problems, forms, actions), in step order and padded. Gives (problems, forms) log-likelihoods."""
        positions = number_positions.masked_fill(number_bias < 0, PADDING)
        memory, hidden, copied = self.decoder.remember(words, word_bias == 0, positions)
        each_form = torch.zeros_like(steps[..., :1], dtype=hidden.dtype)  # (problems, forms, 1)
        decoded = self.decoder(memory, hidden + each_form.unsqueeze(-1), copied + each_form, previous_actions(steps))
        return form_log_likelihoods(decoded.log_probabilities, steps)


def in_step_order(targets: torch.Tensor, grammar: Grammar) -> torch.Tensor:
    """(forms, actions), padded -> the same"""
    rows = [[action for action in row if action != PADDING] for row in targets.tolist()]
    return targets.new_tensor([grammar.in_step_order(row) + [PADDING] * (targets.size(1) - len(row)) for row in rows])
