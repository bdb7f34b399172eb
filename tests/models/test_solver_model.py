import json
import math
from pathlib import Path

import pytest
import torch
from allennlp.common import Params
from allennlp.common.checks import ConfigurationError
from allennlp.common.testing import ModelTestCase
from allennlp.data import Batch, DatasetReader, Vocabulary
from allennlp.models import Model, load_archive
from allennlp.predictors import Predictor
from transformers import BertConfig, BertModel, BertTokenizerFast

import mwp_allennlp.plugin  # noqa: F401
from mwp_allennlp.corpus.datasets import read_problems
from mwp_allennlp.corpus.tokens import tokenize
from mwp_allennlp.export.bundling import float_bundle
from mwp_allennlp.runtime.bundled_solver import BundledSolver

ROOT = Path(__file__).parents[2]
EXPERIMENT = ROOT / "fixtures" / "solver" / "experiment.jsonnet"
CONFIGS = ROOT / "training_configs" / "solver"
NAMES = sorted(path.relative_to(CONFIGS).with_suffix("").as_posix() for path in CONFIGS.rglob("*.jsonnet"))
VARIANTS = [name for name in NAMES if not name.startswith(("transformer", "bundled", "staged", "fine_tune"))]
TRAIN = "fixtures/solver/train.jsonl"


def tiny_config(variant, folder, changes="{}"):
    parts = (CONFIGS / f"{variant}.jsonnet", EXPERIMENT.with_name("tiny.libsonnet"))
    path = folder / "experiment.jsonnet"
    path.write_text(" + ".join([*(f"(import {json.dumps(str(part))})" for part in parts), changes]))
    return path


class TestTraining(ModelTestCase):
    def test_the_fixture(self):
        self.ensure_model_can_train_save_and_load(EXPERIMENT)


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_gru_config_learns(variant, train, tmp_path):
    train(tiny_config(variant, tmp_path, "{ trainer+: { checkpointer: null } }"), tmp_path / "run")
    first, second = (json.loads((tmp_path / "run" / f"metrics_epoch_{epoch}.json").read_text()) for epoch in (0, 1))
    # The paper's steps of 0.5 are too large for six of them to lower the loss on other rows.
    loss = "training_loss" if variant in ("paper", "paper_dolphin18k") else "validation_loss"
    assert 0 < second[loss] < first[loss]


# The bundled stages differ only in their data and schedule. test_archive.py trains `fine_tune`, which needs an archive.
@pytest.mark.parametrize("variant", ["transformer", "staged/synthetic", "staged/transformer", "bundled/aimed"])
def test_a_pretrained_encoder_trains_loads_without_its_source_and_exports(variant, train, tmp_path):
    shape = {"hidden_size": 8, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 8}
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "17", "has", "shell", "##s", "how", "many", "?", "."]
    source = tmp_path / "encoder"
    torch.manual_seed(0)
    BertModel(BertConfig(len(pieces), **shape)).save_pretrained(source)
    (source / "vocab.txt").write_text("\n".join(pieces))
    BertTokenizerFast(str(source / "vocab.txt")).save_pretrained(source)
    changes = f"""{{
        model+: {{ initializer:: null }},
        transformer:: {json.dumps({"pretrained_file": str(source), "architecture": shape})},
        vocabulary: {{ type: 'empty' }},
        data_loader+: if $.dataset_reader.type != 'mwp_pool' then {{}} else {{
            batches_per_epoch: 3, max_instances_in_memory: 8 }},
        dataset_reader+: if super.dataset_reader.type != 'mwp_pool' then {{}} else {{
            sources: [{{ weight: 1 }}, {{ weight: 1, paths: ['{TRAIN}'] }}], held_out: [$.validation_data_path] }},
    }}"""
    train(tiny_config(variant, tmp_path, changes), tmp_path / "run")
    source.rename(tmp_path / "gone")

    archive = load_archive(tmp_path / "run" / "model.tar.gz")
    bundle = BundledSolver(float_bundle(archive))
    texts = [tokenize(problem.text, bundle.pipeline.reads_units) for problem in read_problems(TRAIN)[:4]]
    expected = Predictor.from_archive(archive).attempts(texts)
    # So little training may give no form that executes, so the searches are compared.
    for ours, theirs in zip(bundle.attempt(texts), expected, strict=True):
        best, wanted = ours.beam.hypotheses[0], theirs.beam.hypotheses[0]
        assert (best.actions, ours.names) == (wanted.actions, theirs.names)
        assert best.log_probability == pytest.approx(wanted.log_probability, abs=1e-3)


def untrained(**changes):
    steady = {"model.dropout": 0, "model.decoder.dropout": 0, "model.sample_candidates": False}
    config = Params.from_file(EXPERIMENT, json.dumps(steady | changes))
    instances = list(DatasetReader.from_params(config["dataset_reader"]).read(TRAIN))
    torch.manual_seed(0)
    return Model.from_params(config["model"], vocab=Vocabulary.from_instances(instances)), instances


def loss(model, instances):
    batch = Batch(instances)
    batch.index_instances(model.vocab)
    return model(**batch.as_tensor_dict())["loss"].item()


def test_the_loss_is_equation_10():
    model, instances = untrained(**{"model.attention_regularization": 0.5})
    for parameter in model.parameters():
        parameter.data.zero_()
    (instance,) = [instance for instance in instances if "15%" in instance["example"].metadata.problem.text]
    # find, product, percent and the end are generated, and 15 and 80 copied; each side of the switch has 1/2.
    likelihood = (0.5 / len(model.solver.grammar.actions)) ** 4 * (0.5 / 2) ** 2
    # 6 steps spread their attention over 7 tokens, so no token gets over 1.
    assert loss(model, [instance]) == pytest.approx(-math.log(likelihood))


def test_padding_changes_no_loss():
    model, instances = untrained()
    alone = [loss(model, [instance]) for instance in instances]
    assert loss(model, instances) == pytest.approx(sum(alone) / len(alone), rel=1e-5)


@pytest.mark.parametrize("marginal", [False, True])
def test_sampled_candidates_have_the_mean_loss_of_all(marginal):
    whole, instances = untrained(**{"model.marginal": marginal})
    sampling, _ = untrained(**{"model.marginal": marginal, "model.sample_candidates": True})
    instance = next(instance for instance in instances if len(instance["forms"].targets) == 2)
    losses = {loss(sampling, [instance]) for _ in range(12)}
    assert len(losses) == (1 if marginal else 2)
    assert sum(losses) / len(losses) == pytest.approx(loss(whole, [instance]), rel=1e-5)


@pytest.mark.parametrize("key", ["model.dropuot", "model.search.beam", "model.decoder.hiden_dim"])
def test_a_misspelt_key_is_refused(key):
    with pytest.raises((ConfigurationError, TypeError)):
        untrained(**{key: 1})


def test_a_run_whose_rows_give_no_form_stops_after_its_first_epoch(train, tmp_path):
    (tmp_path / "rows.jsonl").write_text('{"text": "Add 14 and 9.", "answer": "23"}')
    with pytest.raises(ConfigurationError, match="nothing to learn"):
        train(EXPERIMENT, tmp_path / "run", {"train_data_path": str(tmp_path / "rows.jsonl")})
    assert not (tmp_path / "run" / "metrics_epoch_0.json").exists()
