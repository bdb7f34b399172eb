"""The entity-enforced loss (Zhou and Huang, equations 16 and 17)."""

import torch


def entity_loss(
    gates: torch.Tensor, attention: torch.Tensor, step_mask: torch.Tensor, entity_mask: torch.Tensor
) -> torch.Tensor:
    """
    How far the gated attention that each unknown and number slot gets over the whole text falls short of 1.
    (batch, steps), (batch, steps, length), (batch, steps), (batch, length) -> (batch,)
    """
    accumulated = ((gates * step_mask).unsqueeze(-1) * attention).sum(1)
    return (torch.relu(1 - accumulated) * entity_mask).sum(1)
