"""Turns a solver's bundle into an AllenNLP archive, so that it can be evaluated and trained further."""

import json
from itertools import count
from typing import Any, BinaryIO

import torch
from allennlp.common import Params
from allennlp.data import Vocabulary
from allennlp.models import Model

from mwp_allennlp.dataset_readers.form_field import ACTION_NAMESPACE
from mwp_allennlp.errors import MwpError
from mwp_allennlp.export.archive_file import save_archive
from mwp_allennlp.export.graph_weights import GraphWeights
from mwp_allennlp.runtime.bundle import Bundle
from mwp_allennlp.runtime.solver_network import SOLVER_GRAPHS, VERIFIER_GRAPHS
from mwp_allennlp.token_indexers.wordpiece_indexer import WORDPIECE_NAMESPACE

_EMBEDDER = "embedder.token_embedder_tokens"
# Older releases of torch do not name a graph's nodes for their modules.
_UNSUPPORTED = (
    "only a solver whose encoder is mwp_transformer, or an embedding and a GRU, can become an archive, "
    "and not one that was exported with torch 1.12"
)


def write_archive(bundle: Bundle, file: BinaryIO) -> None:
    """The archive gives the bundle's answers, but not its calibrated confidence."""
    weights = GraphWeights([bundle.files[name] for name in SOLVER_GRAPHS])
    graphs = [bundle.files[name] for name in VERIFIER_GRAPHS if name in bundle.files]
    verifier = GraphWeights(graphs) if graphs else None
    config = _config(bundle.settings, weights)
    config["model"]["verify"] = verifier is not None
    vocabulary = Vocabulary()
    vocabulary.add_tokens_to_namespace(bundle.settings["actions"], ACTION_NAMESPACE)
    namespace = WORDPIECE_NAMESPACE if bundle.settings["indexing"] == "wordpieces" else "tokens"
    vocabulary.add_tokens_to_namespace(json.loads(bundle.files["vocabulary.json"]), namespace)
    model = Model.from_params(Params(config["model"]).duplicate(), vocab=vocabulary)
    for name, parameter in model.named_parameters():
        inner = name.removeprefix("verifier.")
        array = verifier.get(inner) if verifier and inner != name else weights.get(name)
        if array is None or array.shape != parameter.shape:
            raise MwpError(f"{_UNSUPPORTED}; this one has no {name}")
        parameter.data.copy_(torch.tensor(array))
    save_archive(model, config, file)


def _config(settings: dict[str, Any], weights: GraphWeights) -> dict[str, Any]:
    """A bundle does not hold its model's config, but the weights' shapes tell it."""
    if settings["indexing"] == "wordpieces":
        cues = weights.get(f"{_EMBEDDER}.cue_embedding.weight") is not None
        indexer: dict[str, Any] = {"type": "mwp_wordpieces", "cues": cues}
        embedder, encoder = _transformer(weights, cues)
    else:
        indexer = {"type": "mwp_number_aware", "slots": settings["indexing"] == "slots"}
        embedder, encoder = _recurrent(weights)
    reader = {"type": "mwp_problems", "language": settings["language"], "token_indexers": {"tokens": indexer}}
    return {
        "dataset_reader": reader,
        "validation_dataset_reader": {**reader, "evaluation": True},
        "data_loader": {"batch_size": 32},
        "model": {
            "type": "mwp_solver",
            **{key: settings[key] for key in ("language", "search", "choose_by_execution")},
            "embedder": {"token_embedders": {"tokens": embedder}},
            "encoder": encoder,
            "decoder": _decoder(settings.get("decoder", {}), weights),
            "marginal": True,
            "name_unknowns": weights.get("namer.projection.weight") is not None,
        },
    }


def _transformer(weights: GraphWeights, cues: bool) -> tuple[dict[str, Any], dict[str, Any]]:
    layer = f"{_EMBEDDER}.transformer.encoder.layer.{{}}.intermediate.dense.weight"
    intermediate, hidden = _shape(weights, layer.format(0))
    if not (head_size := weights.head_size()):
        raise MwpError(_UNSUPPORTED)
    architecture = {
        "hidden_size": hidden,
        "intermediate_size": intermediate,
        "num_hidden_layers": _layers(weights, layer),
        "num_attention_heads": hidden // head_size,
        "max_position_embeddings": _shape(weights, f"{_EMBEDDER}.transformer.embeddings.position_embeddings.weight")[0],
        "attention_probs_dropout_prob": 0.0,
    }
    embedder = {"type": "mwp_transformer", "architecture": architecture, "cues": cues}
    return embedder, {"type": "pass_through", "input_dim": hidden}


def _recurrent(weights: GraphWeights) -> tuple[dict[str, Any], dict[str, Any]]:
    width = _shape(weights, f"{_EMBEDDER}.weight")[1]
    return {"type": "embedding", "embedding_dim": width}, {
        "type": "gru",
        "input_size": width,
        "hidden_size": _shape(weights, "encoder._module.weight_hh_l0")[1],
        "num_layers": _layers(weights, "encoder._module.weight_hh_l{}"),
        "bidirectional": weights.get("encoder._module.weight_hh_l0_reverse") is not None,
    }


def _decoder(settings: dict[str, bool] | None, weights: GraphWeights) -> dict[str, Any]:
    if settings is None:
        raise MwpError("only a solver whose decoder is mwp_gru, with the attention mwp_additive, can become an archive")
    embedding = _shape(weights, "decoder.action_embedding.weight")[1]
    attention, hidden = _shape(weights, "decoder.attentions.0.query_projection.weight")
    encoder = _shape(weights, "decoder.start.weight")[1]
    return {
        "embedding_dim": embedding,
        "hidden_dim": hidden,
        "attention_dim": attention,
        "layers": _layers(weights, "decoder.recurrences.{}.weight_hh_l0"),
        "copy_numbers": weights.get("decoder.switch.weight") is not None,
        "track_copies": _shape(weights, "decoder.output.weight")[1] > hidden + encoder,
        "feed_context": _shape(weights, "decoder.recurrences.0.weight_ih_l0")[1] > embedding,
        "renormalize_copying": settings.get("renormalize_copying", True),
    }


def _shape(weights: GraphWeights, name: str) -> tuple[int, ...]:
    if (array := weights.get(name)) is None:
        raise MwpError(f"{_UNSUPPORTED}; this one has no {name}")
    return array.shape


def _layers(weights: GraphWeights, pattern: str) -> int:
    return next(layer for layer in count() if weights.get(pattern.format(layer)) is None)
