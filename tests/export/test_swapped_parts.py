"""Export and `mwp archive` with parts other than the defaults. The models are untrained."""

import io

import numpy as np
import pytest
import torch
from allennlp.common import Params
from allennlp.data import DatasetReader, Vocabulary
from allennlp.models import Model, load_archive
from allennlp.models.archival import Archive
from allennlp.predictors import Predictor

from mwp_allennlp.corpus.tokens import tokenize
from mwp_allennlp.errors import MwpError
from mwp_allennlp.export.archive import write_archive
from mwp_allennlp.export.bundling import float_bundle
from mwp_allennlp.export.generator_graphs import generator_graphs
from mwp_allennlp.modules.form_decoder import FormDecoder, Memory
from mwp_allennlp.modules.gru_form_decoder import GruFormDecoder
from mwp_allennlp.runtime.bundled_solver import BundledSolver
from mwp_allennlp.runtime.generator_network import MEMORY
from mwp_allennlp.runtime.session import Session

PAPER = {"renormalize_copying": False, "feed_context": True}
TEXTS = ["Add 14 and 9.", "Twice a number is 3 more than 5 times 7. Find it."]


@FormDecoder.register("test_doubled")
class DoubledDecoder(GruFormDecoder):
    """A plugin's decoder, whose weights do not show that it differs."""

    def remember(self, words, mask, number_positions):
        return super().remember(2 * words, mask, number_positions)


def solver(decoder, **keys):
    indexers = {"tokens": {"type": "mwp_number_aware"}}
    reader = DatasetReader.from_params(Params({"type": "mwp_problems", "token_indexers": indexers}))
    vocabulary = Vocabulary(tokens_to_add={"tokens": ["and", "number", "times"]})
    config = {
        "type": "mwp_solver",
        "embedder": {"token_embedders": {"tokens": {"type": "embedding", "embedding_dim": 4}}},
        "encoder": {"type": "gru", "input_size": 4, "hidden_size": 3, "bidirectional": True},
        "decoder": {"embedding_dim": 5, "hidden_dim": 6, "attention_dim": 2, **decoder},
        "search": {"beam_size": 3, "max_steps": 6},
        **keys,
    }
    torch.manual_seed(0)
    return Archive(Model.from_params(Params(config), vocab=vocabulary).eval(), Params({}), reader, reader, None)


def assert_same_scores(archive, bundle):
    """Over three steps, of which the second copies a number."""
    model, reader, network = archive.model, archive.validation_dataset_reader, BundledSolver(bundle).network
    instances = [reader.text_to_instance(text) for text in TEXTS]
    for instance in instances:
        reader.apply_token_indexers(instance)
    with torch.no_grad():
        memory, state, _ = model.encode_instances(instances)
        inputs = [network.inputs(instance["example"].metadata.tokenized) for instance in instances]
        exported_memory, exported_state, _ = network.encode(inputs)
        for action in (0, len(model.solver.grammar.actions) + 1, 2):
            owners, previous = np.arange(2), np.full(2, action)
            expected, state, _ = model.solver.decode(memory, owners, state, previous)
            found, exported_state, _ = network.decode(exported_memory, owners, exported_state, previous)
            np.testing.assert_allclose(np.exp(found), np.exp(expected), atol=1e-6)


@pytest.mark.parametrize("decoder", [{}, PAPER], ids=str)
def test_a_verifier_goes_to_a_bundle_and_back(decoder, tmp_path):
    archive = solver({"layers": 2, "track_copies": True, **decoder}, verify=True, name_unknowns=True)
    bundle = float_bundle(archive)
    with open(tmp_path / "model.tar.gz", "wb") as file:
        write_archive(bundle, file)
    texts = list(map(tokenize, TEXTS))
    expected = Predictor.from_archive(archive, "mwp_solver").attempts(texts)
    rebuilt = Predictor.from_archive(load_archive(tmp_path / "model.tar.gz")).attempts(texts)
    for attempts in (BundledSolver(bundle).attempt(texts), rebuilt):
        for found, wanted in zip(attempts, expected, strict=True):
            gaps = [hypothesis.verifier_gap for hypothesis in wanted.beam.hypotheses]
            assert all(gaps) and [h.verifier_gap for h in found.beam.hypotheses] == pytest.approx(gaps, abs=1e-4)


@pytest.mark.parametrize("decoder", [PAPER, {**PAPER, "layers": 2, "track_copies": True}], ids=str)
def test_the_papers_decoder_goes_to_a_bundle_and_back(decoder, tmp_path):
    archive = solver(decoder)
    bundle = float_bundle(archive)
    assert_same_scores(archive, bundle)
    assert len(list(BundledSolver(bundle).solve_all(TEXTS))) == 2
    with open(tmp_path / "model.tar.gz", "wb") as file:
        write_archive(bundle, file)
    assert_same_scores(load_archive(tmp_path / "model.tar.gz"), bundle)


@pytest.mark.parametrize(
    "decoder",
    [
        *({"attention": name} for name in ("scaled_dot_product", "cosine", "bilinear", "additive", "linear")),
        {"type": "test_doubled"},
    ],
    ids=str,
)
def test_other_parts_are_exported_but_become_no_archive(decoder):
    archive = solver(decoder)
    bundle = float_bundle(archive)
    assert_same_scores(archive, bundle)
    with pytest.raises(MwpError, match="decoder is mwp_gru, with the attention mwp_additive"):
        write_archive(bundle, io.BytesIO())


@torch.no_grad()
def test_the_verifier_scores_a_beam_as_it_scores_forms_in_training():
    archive = solver({"layers": 2, "track_copies": True}, verify=True)
    model, reader = archive.model, archive.validation_dataset_reader
    instances = [reader.text_to_instance(text) for text in TEXTS]
    for instance in instances:
        reader.apply_token_indexers(instance)
    encoded = model.encode_instances(instances)
    for row, beam in enumerate(model.solver.search(encoded, list(map(tokenize, TEXTS)))):
        best = beam.hypotheses[0]
        memory = Memory(*(tensor[row : row + 1] for tensor in encoded.memory))
        whole = model.verifier(memory, torch.tensor([model.solver.grammar.in_step_order(best.actions)]))
        assert best.log_probability + best.verifier_gap / 2 == pytest.approx(whole.item(), abs=1e-4)


def generator(**keys):
    torch.manual_seed(0)
    config = {"type": "mwp_magnet", "dim": 6, "state_dim": 6, "attention_dim": 4, "copy": True, **keys}
    return Model.from_params(Params(config), vocab=Vocabulary()).eval()


@torch.no_grad()
def test_a_generator_with_other_attentions_is_exported():
    model = generator(equation_attention="dot_product", topic_attention="bilinear")
    encoder, decoder = map(Session, generator_graphs(model).values())
    template, topics, mask = torch.tensor([[2, 3, 4]]), torch.tensor([[5, 6, 7]]), torch.ones(1, 6, dtype=torch.bool)
    texts = {
        "previous": torch.tensor([2, 3]),
        "state": torch.randn(2, 6),
        "context": torch.randn(2, 6),
        "uses": torch.zeros(2, 6, dtype=torch.long),
    }
    expected, _ = model.decoder(*texts.values(), model.encode(template, topics, mask))
    _, *memory = encoder.run({"template": template.numpy(), "topics": topics.numpy()})
    inputs = {name: tensor.numpy() for name, tensor in {**texts, "copy_mask": mask}.items()}
    np.testing.assert_allclose(decoder.run(inputs | dict(zip(MEMORY, memory)))[0], expected, atol=1e-5)


def test_a_generator_with_another_encoder_is_not_exported():
    with pytest.raises(MwpError, match="topic_encoder"):
        generator_graphs(generator(topic_encoder={"type": "pass_through", "input_dim": 6}))
