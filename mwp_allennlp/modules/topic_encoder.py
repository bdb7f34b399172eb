"""Topic words as a set of vectors (Zhou and Huang, section 4.1)."""

import torch
from allennlp.modules import Seq2SeqEncoder


class TopicEncoder(torch.nn.Module):
    """A lookup table, in which the order of the words means nothing, and then the `encoder` if there is one."""

    def __init__(
        self, embedding: torch.nn.Embedding, dropout: float = 0.0, encoder: Seq2SeqEncoder | None = None
    ) -> None:
        super().__init__()
        self.embedding = embedding
        self.encoder = encoder
        self.dropout = torch.nn.Dropout(dropout)

    def forward(self, words: torch.Tensor) -> torch.Tensor:
        """(batch, topics) -> (batch, topics, dim)"""
        vectors = self.dropout(self.embedding(words))
        return vectors if self.encoder is None else self.encoder(vectors, words != 0)
