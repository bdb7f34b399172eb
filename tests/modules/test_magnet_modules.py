"""Each part of MAGNET against values worked out from the paper's equations."""

import math

import pytest
import torch

from mwp_allennlp.modules.copy_scorer import CopyScorer
from mwp_allennlp.modules.entity_loss import entity_loss
from mwp_allennlp.modules.equation_encoder import EquationEncoder
from mwp_allennlp.modules.fusion_gate import FusionGate
from mwp_allennlp.modules.magnet_cell import MagnetCell, Memory
from mwp_allennlp.modules.magnet_decoder import EncodedRequests, MagnetDecoder
from mwp_allennlp.modules.maxout_readout import MaxoutReadout
from mwp_allennlp.modules.topic_encoder import TopicEncoder


def with_weights(module, weights):
    """Weights that are not named are 0. A GRU's two gates are then 1/2: h' = (h + tanh(W_n x)) / 2."""
    state = {name: torch.zeros_like(value) for name, value in module.state_dict().items()}
    module.load_state_dict(state | {name: torch.tensor(value, dtype=torch.float) for name, value in weights.items()})
    return module.eval()


def tensor(values):
    return torch.tensor(values, dtype=torch.float)


def assert_close(actual, expected):
    torch.testing.assert_close(actual, tensor(expected))


def test_topic_encoder_looks_words_up():
    encoder = with_weights(TopicEncoder(torch.nn.Embedding(3, 2), 0.5), {"embedding.weight": [[0, 0], [1, 2], [3, 4]]})
    assert_close(encoder(torch.tensor([[2, 1]])), [[[3, 4], [1, 2]]])


def test_equation_encoder_reads_both_ways_and_ignores_padding():
    encoder = with_weights(
        EquationEncoder(vocabulary_size=3, dim=2, decoder_dim=1),
        {
            "embedding.weight": [[9, 9], [1, 0], [2, 0]],
            "gru.weight_ih_l0": [[0, 0], [0, 0], [1, 0]],
            "gru.weight_ih_l0_reverse": [[0, 0], [0, 0], [1, 0]],
            "bridge.weight": [[2]],
            "bridge.bias": [-1],
        },
    )
    tokens = torch.tensor([[1, 2, 0]])
    states, first = encoder(tokens, tokens != 0)
    a, b = math.tanh(1), math.tanh(2)
    assert_close(states, [[[a / 2, a / 2 + b / 4], [a / 4 + b / 2, b / 2], [0, 0]]])
    assert_close(first, [[math.tanh(2 * (a / 2 + b / 4) - 1)]])


def test_fusion_gate():
    fusion = with_weights(FusionGate(1), {"projection.weight": [[math.log(3)]]})
    context, gate = fusion(tensor([[1], [0]]), tensor([[4, 0], [4, 0]]), tensor([[0, 8], [0, 8]]))
    assert_close(gate, [3 / 4, 1 / 2])
    assert_close(context, [[3, 2], [2, 4]])


def test_maxout_takes_the_larger_of_each_neighbouring_pair():
    rows = [[1, 0, 0, 0, 0], [0, 0, 1, 0, 0], [0, 0, 0, 0, 1], [0, 1, 0, -1, 0]]
    readout = with_weights(MaxoutReadout(dim=2, state_dim=1), {"projection.weight": rows})
    # r = (1, 3, -5, -2)
    assert_close(readout(tensor([[1, 2]]), tensor([[3, 4]]), tensor([[-5]])), [[3, -2]])


def test_entity_loss():
    gates = tensor([[1, 0.5, 1]])
    attention = tensor([[[0.8, 0.1, 0.1], [0.6, 0, 0.4], [0, 0, 1]]])
    # The third step is padding. The entities gather 1.1 and 0.3, and the token between them is no entity.
    loss = entity_loss(gates, attention, torch.tensor([[True, True, False]]), torch.tensor([[True, False, True]]))
    assert_close(loss, [0.7])


def test_cell_attends_with_the_new_state_and_fuses():
    cell = with_weights(
        MagnetCell(dim=1, state_dim=1, attention_dim=1, use_equation=True, use_topics=True),
        {
            "gru.weight_ih": [[0, 0], [0, 0], [1, 2]],
            "equation_attention.query_projection.weight": [[1]],
            "equation_attention.scorer.weight": [[1]],
            "fusion.projection.weight": [[1]],
        },
    )
    keys = 2 * tensor([[[0], [1], [5]]])  # as `AdditiveScorer.keys` stores them
    equation = Memory(tensor([[[10], [20], [99]]]), keys, torch.tensor([[True, True, False]]))
    topics = Memory(tensor([[[2], [4]]]), tensor([[[0], [7]]]), torch.tensor([[True, True]]))
    step = cell(tensor([[0.5]]), tensor([[0.2]]), tensor([[0.25]]), equation, topics)

    state = (0.2 + math.tanh(0.5 + 2 * 0.25)) / 2
    first = 1 / (1 + math.exp(math.tanh(state + 1) - math.tanh(state)))
    gate = 1 / (1 + math.exp(-state))
    assert_close(step.state, [[state]])
    assert_close(step.equation_attention, [[first, 1 - first, 0]])
    assert_close(step.topic_attention, [[0.5, 0.5]])
    assert_close(step.gate, [gate])
    assert_close(step.context, [[gate * (10 * first + 20 * (1 - first)) + (1 - gate) * 3]])


@pytest.mark.parametrize("use_equation", [True, False])
def test_a_cell_with_one_input_has_a_fixed_gate(use_equation):
    cell = with_weights(MagnetCell(1, 1, 1, use_equation, not use_equation), {})
    memory = Memory(tensor([[[2], [4]]]), tensor([[[0], [0]]]), torch.tensor([[True, True]]))
    step = cell(*[tensor([[0]])] * 3, *((memory, None) if use_equation else (None, memory)))
    assert_close(step.gate, [use_equation])
    assert_close(step.context, [[3]])


def test_copy_scores_depend_on_use():
    scorer = with_weights(
        CopyScorer(dim=1, state_dim=1),
        {"source_projection.weight": [[1]], "query_projection.weight": [[1, 2]], "use_scorer.bias": [0, -1, -2, -3]},
    )
    keys = scorer.keys(tensor([[[1], [1], [0]]]))
    scores = scorer(tensor([[[3]]]), tensor([[[1]]]), keys, torch.tensor([[[0, 1, 9]]]))
    assert_close(scores, [[[5 * math.tanh(1), 5 * math.tanh(1) - 1, -3]]])


@pytest.mark.parametrize("copy", [True, False])
def test_single_steps_equal_the_unrolled_decoder(copy):
    torch.manual_seed(0)
    decoder = MagnetDecoder(torch.nn.Embedding(7, 4), MagnetCell(4, 5, 3, True, True), 0.5, copy, False).eval()
    memory = Memory(torch.randn(1, 2, 4), torch.randn(1, 2, 3), torch.tensor([[True, True]]))
    encoded = EncodedRequests(
        torch.randn(1, 5), memory, memory, torch.randn(1, 4, 4), torch.tensor([[True, False, True, True]])
    )
    previous, uses = torch.tensor([[2, 6, 3]]), torch.randint(3, (1, 3, 4))
    unrolled, _ = decoder.unroll(previous, previous != 0, uses, encoded)
    assert unrolled.shape == (3, 11 if copy else 7)

    state, context = encoded.first_state, decoder.first_context(encoded)
    for index in range(3):
        log_probabilities, step = decoder(previous[:, index], state, context, uses[:, index], encoded)
        torch.testing.assert_close(log_probabilities[0], unrolled[index])
        state, context = step.state, step.context
