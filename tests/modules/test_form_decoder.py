from math import exp, log, tanh

import pytest
import torch
from allennlp.common import Params
from allennlp.common.checks import ConfigurationError
from allennlp.modules import Attention

import mwp_allennlp.modules.gru_form_decoder  # noqa: F401
from mwp_allennlp.modules.form_decoder import FormDecoder
from mwp_allennlp.modules.form_losses import PADDING, form_log_likelihoods

PAPER = {"renormalize_copying": False, "feed_context": True}


def build(action_count=4, encoder_dim=6, **keys):
    torch.manual_seed(0)
    config = {"embedding_dim": 3, "hidden_dim": 6, "attention_dim": 2, **keys}
    return FormDecoder.from_params(Params(config), action_count=action_count, encoder_dim=encoder_dim)


def one_wide(weights, **keys):
    """Two actions, and a dot product for attention. Weights not named are 0, so h' = (h + tanh(W_n x)) / 2."""
    decoder = build(2, 1, embedding_dim=1, hidden_dim=1, attention="dot_product", **keys)
    zeros = {name: torch.zeros_like(value) for name, value in decoder.state_dict().items()}
    decoder.load_state_dict(zeros | {name: torch.tensor(value) for name, value in weights.items()})
    return decoder


def run(decoder, words, positions, previous):
    """The text is followed by one token of padding, and has one place for a number to spare."""
    mask = torch.tensor([[1] * len(words) + [0]])
    start = decoder.remember(torch.tensor([*words, 9.0]).view(1, -1, 1), mask, torch.tensor([[*positions, PADDING]]))
    return decoder.follow(*start, torch.tensor([previous]))


@pytest.mark.parametrize(("renormalize", "copies"), [(True, [1 / 12, 1 / 6]), (False, [1 / 32, 1 / 16])])
def test_equation_8(renormalize, copies):
    # The state is 1/4 and p_gen 3/4. The attention is 5/8 on a word, and 1/8 and 2/8 on the two numbers.
    decoder = one_wide({"start.bias": [log(3) / 2], "switch.bias": [log(3)]}, renormalize_copying=renormalize)
    decoded = run(decoder, [4 * log(5), 0, 4 * log(2)], [1, 2], [0])
    assert decoded.attention.flatten().tolist() == pytest.approx([5 / 8, 1 / 8, 2 / 8, 0])
    assert decoded.log_probabilities.exp().flatten().tolist() == pytest.approx([3 / 8, 3 / 8, *copies, 0])


def test_a_forms_likelihood_with_the_papers_decoder():
    # The GRU reads only the context. The text is a word, with the state 0, and a number, with the state 2.
    decoder = one_wide({"recurrences.0.weight_ih_l0": [[0.0, 0], [0, 0], [0, 1]]}, **PAPER)
    decoded = run(decoder, [0, 2], [1], [0, 1, 2])
    # Step 1 reads no context, so its state is 0, its attention even, and its context 1.
    second = tanh(1) / 2
    on_number = 1 / (1 + exp(-2 * second))
    third = (second + tanh(2 * on_number)) / 2
    assert decoded.features.flatten().tolist() == pytest.approx([0, second, third])
    # Generate, copy, generate; p_gen is 1/2.
    likelihood = form_log_likelihoods(decoded.log_probabilities, torch.tensor([[1, 2, 0]]))
    assert likelihood.item() == pytest.approx(log(1 / 4 * on_number / 2 * 1 / 4))


@pytest.mark.parametrize(
    "keys",
    [
        {},
        {"layers": 2, "track_copies": True},
        {"copy_numbers": False},
        PAPER,
        {**PAPER, "layers": 2, "track_copies": True},
        *({"attention": name} for name in ("dot_product", "scaled_dot_product", "cosine")),
        *({"attention": name, "hidden_dim": 5} for name in ("bilinear", "additive", "linear", "mwp_additive")),
    ],
    ids=str,
)
def test_a_batch_of_whole_forms_equals_one_step_of_one_form_at_a_time(keys):
    decoder = build(**keys)
    memory, *start = decoder.remember(torch.randn(2, 5, 6), torch.ones(2, 5), torch.tensor([[1, 3], [0, 2]]))
    owners, forms = torch.tensor([1, 0, 1, 1]), torch.tensor([[0, 1, 1], [0, 4, 3], [0, 2, 5], [0, 5, 4]])
    together = decoder(memory, owners, *(part[owners] for part in start), forms).log_probabilities
    memory, state = type(memory)(*(part[1:] for part in memory)), [part[1:] for part in start]
    for index in range(3):
        step = decoder.follow(memory, *state, forms[3:, index : index + 1])
        state = (step.hidden, step.copied)
        torch.testing.assert_close(step.log_probabilities[0, 0], together[3, index])


@pytest.mark.parametrize("attention", ["dot_product", {"type": "bilinear", "vector_dim": 7}], ids=str)
def test_an_attention_that_cannot_fit_is_refused_with_both_widths(attention):
    with pytest.raises(ConfigurationError, match=r"5 wide.*6 wide"):
        build(hidden_dim=5, attention=attention)


def test_naming_the_default_types_changes_no_weight():
    default, named = build().state_dict(), build(type="mwp_gru", attention="mwp_additive").state_dict()
    torch.testing.assert_close(default, named, rtol=0, atol=0)


def test_the_papers_attention_serves_other_allennlp_models():
    attention = Attention.by_name("mwp_additive")(vector_dim=2, matrix_dim=3, attention_dim=4)
    weights = attention(torch.ones(1, 2), torch.ones(1, 3, 3), torch.tensor([[True, False, True]]))
    assert weights.flatten().tolist() == pytest.approx([0.5, 0, 0.5])
