"""The encoder of an equation template (Zhou and Huang, equations 4, 5 and 7)."""

import torch
from allennlp.modules import Seq2SeqEncoder
from allennlp.nn.util import masked_mean
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence


class EquationEncoder(torch.nn.Module):
    """
    A BiGRU, or the given `encoder`. Each direction is `dim / 2` wide, so that its states can be mixed with topic
    vectors of width `dim`. The decoder starts from the backward direction's last state or, with one direction,
    from the mean state.
    """

    def __init__(
        self,
        vocabulary_size: int,
        dim: int,
        decoder_dim: int,
        dropout: float = 0.0,
        encoder: Seq2SeqEncoder | None = None,
    ) -> None:
        super().__init__()
        self.embedding = torch.nn.Embedding(vocabulary_size, dim)
        self.encoder = encoder
        if encoder is None:
            self.gru = torch.nn.GRU(dim, dim // 2, batch_first=True, bidirectional=True)
        self.bridge = torch.nn.Linear(dim // 2 if encoder is None or encoder.is_bidirectional() else dim, decoder_dim)
        self.dropout = torch.nn.Dropout(dropout)

    def forward(self, tokens: torch.Tensor, mask: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """(batch, length) twice -> the states (batch, length, dim) and the decoder's first (batch, decoder_dim)"""
        embedded = self.dropout(self.embedding(tokens))
        if self.encoder is not None:
            states = self.encoder(embedded, mask)
            if self.encoder.is_bidirectional():
                return states, torch.tanh(self.bridge(states[:, 0, self.bridge.in_features :]))
            return states, torch.tanh(self.bridge(masked_mean(states, mask.unsqueeze(-1), dim=1)))
        packed = pack_padded_sequence(embedded, mask.sum(1).cpu(), batch_first=True, enforce_sorted=False)
        states, last = self.gru(packed)
        states, _ = pad_packed_sequence(states, batch_first=True, total_length=tokens.size(1))
        # last[1] is the backward direction, which ends at the first token.
        return states, torch.tanh(self.bridge(last[1]))
