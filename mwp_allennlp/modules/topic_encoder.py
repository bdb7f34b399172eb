"""Topic words as a set of vectors (Zhou and Huang, section 4.1)."""

import torch


class TopicEncoder(torch.nn.Module):
    """A lookup table and nothing more, so the order of the words means nothing."""

    def __init__(self, embedding: torch.nn.Embedding, dropout: float = 0.0) -> None:
        super().__init__()
        self.embedding = embedding
        self.dropout = torch.nn.Dropout(dropout)

    def forward(self, words: torch.Tensor) -> torch.Tensor:
        """(batch, topics) -> (batch, topics, dim)"""
        return self.dropout(self.embedding(words))
