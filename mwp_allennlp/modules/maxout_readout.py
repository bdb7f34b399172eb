"""The layer between the decoder's state and the softmax (Zhou and Huang, equations 8 and 9)."""

import torch


class MaxoutReadout(torch.nn.Module):
    def __init__(self, dim: int, state_dim: int) -> None:
        super().__init__()
        # The paper's W_r, U_r and V_r, side by side.
        self.projection = torch.nn.Linear(2 * dim + state_dim, 2 * dim, bias=False)

    def forward(self, word: torch.Tensor, context: torch.Tensor, state: torch.Tensor) -> torch.Tensor:
        """(..., dim), (..., dim), (..., state_dim) -> (..., dim), the larger of each neighbouring pair"""
        readout = self.projection(torch.cat([word, context, state], dim=-1))
        return torch.maximum(readout[..., 0::2], readout[..., 1::2])
