"""Internal: a trained MAGNET as ONNX graphs, for one request and many texts."""

import torch

from mwp_allennlp.errors import MwpError
from mwp_allennlp.export.onnx_export import trace
from mwp_allennlp.models.magnet import Magnet
from mwp_allennlp.modules.magnet_cell import Memory
from mwp_allennlp.modules.magnet_decoder import EncodedRequests
from mwp_allennlp.runtime.generator_network import MEMORY


class _Encoder(torch.nn.Module):
    """`Magnet.encode` without the packing, which one request does not need."""

    def __init__(self, model: Magnet) -> None:
        super().__init__()
        self.model = model

    def forward(self, template: torch.Tensor, topics: torch.Tensor) -> tuple[torch.Tensor, ...]:
        encoder, decoder = self.model.equation_encoder, self.model.decoder
        assert encoder and self.model.topic_encoder and decoder.copier
        assert decoder.cell.equation_attention and decoder.cell.topic_attention
        states, last = encoder.gru(encoder.embedding(template))
        vectors = self.model.topic_encoder(topics)
        return (
            torch.tanh(encoder.bridge(last[1])),
            *(states, decoder.cell.equation_attention.keys(states)),
            *(vectors, decoder.cell.topic_attention.keys(vectors)),
            decoder.copier.keys(torch.cat([states, vectors], dim=1)),
        )


class _DecoderGraph(torch.nn.Module):
    def __init__(self, model: Magnet) -> None:
        super().__init__()
        self.decoder = model.decoder

    def forward(self, *tensors: torch.Tensor) -> tuple[torch.Tensor, ...]:
        previous, state, context, uses, copy_mask, *memories, copy_keys = tensors
        equation, topics = (
            Memory(values, keys, torch.ones_like(keys[..., 0]) > 0) for values, keys in (memories[:2], memories[2:])
        )
        encoded = EncodedRequests(state, equation, topics, copy_keys, copy_mask)
        log_probabilities, cell = self.decoder(previous, state, context, uses, encoded)
        return log_probabilities, cell.state, cell.context


@torch.no_grad()
def generator_graphs(model: Magnet) -> dict[str, bytes]:
    if any(part is not None and part.encoder is not None for part in (model.equation_encoder, model.topic_encoder)):
        raise MwpError("a generator whose config names an equation_encoder or a topic_encoder cannot be exported")
    # The example's sizes all differ, so that tracing cannot take one for another.
    request = {"template": torch.ones(1, 7, dtype=torch.long), "topics": torch.ones(1, 2, dtype=torch.long)}
    encoder = _Encoder(model).eval()
    state, *memory = encoder(*request.values())
    texts = {
        "previous": torch.ones(3, dtype=torch.long),
        "state": state.repeat(3, 1),
        "context": torch.zeros(3, model.decoder.embedding.embedding_dim),
        "uses": torch.zeros(3, 9, dtype=torch.long),
    }
    constant = {"copy_mask": torch.ones(1, 9, dtype=torch.bool), **dict(zip(MEMORY, memory))}
    axes = {name: {0: "texts"} for name in texts} | {name: {1: f"{name}_length"} for name in constant}
    axes["uses"][1] = "sources"
    return {
        "encoder.onnx": trace(encoder, request, {name: {1: f"{name}_length"} for name in request}),
        "decoder.onnx": trace(_DecoderGraph(model), texts | constant, axes),
    }
