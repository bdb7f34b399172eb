import json
import math
from pathlib import Path

import pytest
import torch
from allennlp.commands.evaluate import evaluate_from_archive
from allennlp.commands.train import train_model_from_file
from allennlp.common import Params
from allennlp.common.checks import ConfigurationError
from allennlp.common.testing import ModelTestCase
from allennlp.data import Batch, Vocabulary
from allennlp.models import Model

import mwp_allennlp.plugin  # noqa: F401
from mwp_allennlp.dataset_readers.generator_reader import GeneratorReader
from mwp_allennlp.generating.magnet.request import request_from_json

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "fixtures" / "generator"
CONFIGS = ROOT / "training_configs" / "generator"
VARIANTS = sorted(path.stem for path in CONFIGS.glob("*.jsonnet") if path.stem not in ("magnet", "knn", "bundled"))


def tiny_config(variant, folder):
    path = folder / "experiment.jsonnet"
    parts = (CONFIGS / f"{variant}.jsonnet", FIXTURES / "tiny.libsonnet")
    path.write_text(" + ".join(f"(import {json.dumps(str(part))})" for part in parts))
    return path


class TestTraining(ModelTestCase):
    def test_magnet(self):
        self.ensure_model_can_train_save_and_load(FIXTURES / "experiment.jsonnet")

    @pytest.mark.parametrize("variant", VARIANTS)
    def test_variant(self, variant, tmp_path):
        self.ensure_model_can_train_save_and_load(tiny_config(variant, tmp_path))

    def test_knn(self, tmp_path):
        # The gradient check trains one of the two models on a validation batch, so that must hold nothing new.
        overrides = json.dumps({"validation_data_path": str(FIXTURES / "train.jsonl")})
        config = tiny_config("knn", tmp_path)
        self.ensure_model_can_train_save_and_load(config, gradients_to_ignore={"unused"}, overrides=overrides)


@pytest.mark.parametrize("variant", ["magnet", "knn"])
def test_one_command_scores_both_models(variant, tmp_path):
    train_model_from_file(tiny_config(variant, tmp_path), tmp_path / "run")
    evaluate_from_archive(
        tmp_path / "run" / "model.tar.gz",
        str(FIXTURES / "train.jsonl"),
        metrics_output_file=str(tmp_path / "metrics.json"),
        predictions_output_file=str(tmp_path / "predictions.jsonl"),
    )
    metrics = json.loads((tmp_path / "metrics.json").read_text())
    assert set(metrics) == {
        *("loss", "bleu", "rouge_1", "rouge_2", "rouge_l", "meteor", "exact_numbers", "topics_used", "recited"),
        *("bleu_signature", "rouge_signature", "meteor_signature"),
    }
    predictions = list(map(json.loads, (tmp_path / "predictions.jsonl").read_text().splitlines()))
    assert len(predictions) == len({record["reference"] for record in predictions}) == 9
    if variant == "knn":  # each training problem is its own nearest
        assert [metrics[name] for name in ("bleu", "rouge_l", "topics_used", "recited")] == pytest.approx(
            [100, 100, 1, 1]
        )
    else:
        assert "validation_bleu" not in json.loads((tmp_path / "run" / "metrics.json").read_text())


def tiny_model(instances, **settings):
    torch.manual_seed(0)
    config = {"type": "mwp_magnet", "dim": 8, "state_dim": 8, "attention_dim": 4, **settings}
    return Model.from_params(Params(config).duplicate(), vocab=Vocabulary.from_instances(instances))


def tensors(model, instances):
    batch = Batch(instances)
    batch.index_instances(model.vocab)
    return batch.as_tensor_dict()


def instance(equation, topics, text):
    reader = GeneratorReader()
    result = reader.text_to_instance(request_from_json({"equations": equation, "topics": topics}), text.split())
    reader.apply_token_indexers(result)
    return result


@pytest.mark.parametrize("copy", [False, True])
def test_the_loss_is_equation_19(copy):
    known, new = instance("x = 5", ["cats"], "cats"), instance("x = 5", ["cats", "newts"], "cats newts")
    model = tiny_model([known], copy=copy, dropout=0)
    for parameter in model.parameters():
        parameter.data.zero_()
    # Every choice is now equally likely. Over 3 steps with a gate of 1/2, x and [num0] gather 3 * 1/2 * 1/3 each.
    size = model.vocab.get_vocab_size("words")
    # With copying there are 3 more choices; "cats" can be written or copied, "newts" only copied.
    likelihood = 2 / (size + 3) ** 3 if copy else 1 / size**3
    assert model(**tensors(model, [new]))["loss"].item() == pytest.approx(-math.log(likelihood) + 0.7 * 2 * 0.5)


BIGRU = {"type": "gru", "input_size": 8, "hidden_size": 4, "bidirectional": True}
ONE_WAY = {"type": "lstm", "input_size": 8, "hidden_size": 8}


@pytest.mark.parametrize(
    "parts",
    [
        {},
        {"equation_encoder": BIGRU, "equation_attention": "dot_product", "topic_attention": "additive"},
        {"equation_encoder": ONE_WAY, "topic_encoder": BIGRU, "topic_attention": "cosine"},
    ],
)
def test_padding_changes_no_loss_and_every_part_learns(parts):
    instances = [
        instance("x = 5", [], "take [num0]"),
        instance("2x + y = 7", ["cats", "dogs"], "cats and dogs eat [num1]"),
    ]
    model = tiny_model(instances, copy=True, dropout=0, **parts)
    alone = [model(**tensors(model, [one]))["loss"].item() for one in instances]
    loss = model(**tensors(model, instances))["loss"]
    assert loss.item() == pytest.approx(sum(alone) / 2, rel=1e-5)
    loss.backward()
    assert [name for name, parameter in model.named_parameters() if not parameter.grad.any()] == []


def test_allennlps_bigru_is_the_default_encoder_under_other_names():
    instances = [instance("2x + y = 7", ["cats"], "cats eat [num1]"), instance("x = 5", [], "take [num0]")]
    default, swapped = (tiny_model(instances, dropout=0, **parts) for parts in ({}, {"equation_encoder": BIGRU}))
    weights = default.state_dict().items()
    swapped.load_state_dict({name.replace("encoder.gru", "encoder.encoder._module"): value for name, value in weights})
    batch = tensors(default, instances)
    assert swapped(**batch)["loss"].item() == pytest.approx(default(**batch)["loss"].item())


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ({"topic_attention": "dot_product", "state_dim": 5}, "5 wide.*8 wide"),
        ({"equation_encoder": {**BIGRU, "hidden_size": 8}}, "equation_encoder output"),
        ({"topic_encoder": {**BIGRU, "input_size": 3}}, "topic_encoder input"),
    ],
)
def test_parts_that_cannot_fit_are_refused(parts, cause):
    with pytest.raises(ConfigurationError, match=cause):
        tiny_model([], **parts)


def test_learns_to_copy_a_word_that_it_never_saw():
    animals = ["cats", "dogs", "owls", "hens"]
    instances = [instance("x = 5", [animal], f"count [num0] {animal} .") for animal in animals]
    model = tiny_model([instance("x = 5", ["count"], "count [num0] .")], copy=True, dropout=0, dim=16, state_dim=16)
    optimizer = torch.optim.Adam(model.parameters(), lr=0.03)
    batch = tensors(model, instances)
    for _ in range(30):
        optimizer.zero_grad()
        model(**batch)["loss"].backward()
        optimizer.step()
    assert model.eval().forward_on_instance(instance("n = 2.5", ["Axolotls"], "."))["text"] == "Count 2.5 Axolotls."


def test_the_paper_config_has_the_papers_settings():
    config = Params.from_file(CONFIGS / "magnet_paper.jsonnet").as_dict(quiet=True)
    model = config["model"]
    assert (model["dim"], model["state_dim"], model["dropout"], model["entity_weight"]) == (512, 512, 0.6, 0.7)
    assert (model["beam_size"], model["copy"], model["tie_embeddings"]) == (3, False, False)
    assert (config["trainer"]["optimizer"]["lr"], config["trainer"]["grad_clipping"]) == (0.001, 5)


@pytest.mark.parametrize(
    "settings", [{"use_equation": False}, {"use_equation": False, "use_topics": False}, {"dim": 7}, {"dropuot": 0}]
)
def test_bad_configs(settings):
    with pytest.raises((ConfigurationError, TypeError)):
        Model.from_params(Params({"type": "mwp_magnet", **settings}), vocab=Vocabulary())
