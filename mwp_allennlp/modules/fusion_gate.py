"""Equation-topic fusion (Zhou and Huang, equations 14 and 15)."""

import torch


class FusionGate(torch.nn.Module):
    def __init__(self, state_dim: int) -> None:
        super().__init__()
        self.projection = torch.nn.Linear(state_dim, 1)

    def forward(
        self, state: torch.Tensor, equation_context: torch.Tensor, topic_context: torch.Tensor
    ) -> tuple[torch.Tensor, torch.Tensor]:
        """(batch, state_dim), (batch, dim) twice -> the fused context (batch, dim), the equation's share (batch,)"""
        gate = torch.sigmoid(self.projection(state))
        return gate * equation_context + (1 - gate) * topic_context, gate.squeeze(-1)
