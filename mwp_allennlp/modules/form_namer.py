"""Points to the words that name each unknown."""

import torch

from mwp_allennlp.modules.form_losses import PADDING


class FormNamer(torch.nn.Module):
    """
    An unknown's query is the mean of the decoder's states just after it wrote that letter. The query's product with
    each word's two keys scores the word as the first and as the last of the name.
    """

    def __init__(self, encoder_dim: int, hidden_dim: int) -> None:
        super().__init__()
        self.projection = torch.nn.Linear(encoder_dim, 2 * hidden_dim)
        self._hidden_dim = hidden_dim

    def forward(self, words: torch.Tensor) -> torch.Tensor:
        """(problems, words, encoder_dim) -> keys (problems, words, 2, hidden_dim)"""
        return self.projection(words).view(words.size(0), -1, 2, self._hidden_dim) / self._hidden_dim**0.5

    @staticmethod
    def loss(
        keys: torch.Tensor, word_bias: torch.Tensor, features: torch.Tensor, mentions: torch.Tensor, spans: torch.Tensor
    ) -> torch.Tensor:
        """
        `features`: (forms, steps, hidden_dim). `mentions`: (forms, letters, steps), true just after the letter.
        `spans`: (forms, letters, 2), the first and last word, or PADDING. Gives (forms,).
        """
        queries = mentions.to(features.dtype) @ features / mentions.sum(-1, keepdim=True).clamp(min=1)
        scores = torch.einsum("flh,fweh->flew", queries, keys) + word_bias[:, None, None]
        chosen = scores.log_softmax(-1).gather(-1, spans.clamp(min=0).unsqueeze(-1)).squeeze(-1)
        return -(chosen * ((spans != PADDING) & mentions.any(-1, keepdim=True))).sum((1, 2))
