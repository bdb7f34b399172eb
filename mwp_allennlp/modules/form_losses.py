"""The solver's losses. Each is a sum over a form's steps, as in the paper's equation 10."""

import torch

from mwp_allennlp.language.grammar import END

PADDING = -1


def previous_actions(targets: torch.Tensor) -> torch.Tensor:
    """What a decoder reads before each step of a known form: END, then the form. (..., steps) -> the same"""
    return torch.cat([torch.full_like(targets[..., :1], END), targets[..., :-1].clamp(min=END)], dim=-1)


def form_log_likelihoods(log_probabilities: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
    """(forms, steps, actions), (forms, steps) -> (forms,)"""
    chosen = log_probabilities.gather(-1, targets.clamp(min=0).unsqueeze(-1)).squeeze(-1)
    return (chosen * (targets != PADDING)).sum(-1)


def attention_regularization(attention: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
    """Equation 9: how far each word's total attention exceeds 1. (forms, steps, words), (forms, steps) -> (forms,)"""
    totals = (attention * (targets != PADDING).unsqueeze(-1)).sum(1)
    return torch.relu(totals - 1).sum(-1)


def over_candidates(losses: torch.Tensor, present: torch.Tensor, marginal: bool = False) -> torch.Tensor:
    """
    One loss a problem from its candidates' losses: (problems, candidates) twice -> (problems,); 0 with no candidate.
    The mean asks the model to like every candidate; the `marginal` likelihood is content with any one.
    """
    if marginal:
        return -(-losses).masked_fill(~present, -1e9).logsumexp(-1) * present.any(-1)
    return (losses * present).sum(-1) / present.sum(-1).clamp(min=1)


def draw_candidate(actions: torch.Tensor, spans: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """(problems, candidates, steps), (problems, candidates, ...) -> the same, with one candidate and its steps."""
    counts = (actions[..., 0] != PADDING).sum(1)
    drawn = (
        torch.arange(len(counts), device=counts.device),
        (torch.rand_like(counts, dtype=torch.float) * counts).long(),
    )
    steps = max(int((actions[drawn] != PADDING).sum(1).max()), 1)
    return actions[drawn][:, None, :steps], spans[drawn][:, None]
