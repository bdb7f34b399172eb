"""Internal: a trained solver as ONNX graphs."""

import torch

from mwp_allennlp.errors import MwpError
from mwp_allennlp.export.onnx_export import trace
from mwp_allennlp.models.solver import SolverModel
from mwp_allennlp.modules.form_decoder import FormDecoder, Memory
from mwp_allennlp.runtime.solver_network import MEMORY, STATE, VERIFIER, VERIFIER_MEMORY


class _Encoder(torch.nn.Module):
    """For one problem, so with no padding."""

    def __init__(self, model: SolverModel, names: list[str]) -> None:
        super().__init__()
        self.model = model
        self._names = names

    def forward(self, *tensors: torch.Tensor) -> tuple[torch.Tensor, ...]:
        inputs = dict(zip(self._names, tensors))
        positions = inputs.pop("positions")
        if "piece_ids" in inputs:
            inputs["piece_mask"] = torch.ones_like(inputs["piece_ids"])
        (embedder,) = self.model.embedder._token_embedders.values()
        words = self.model.encoder(embedder(**inputs), None)
        memory, hidden, copied = self.model.decoder.remember(words, torch.ones_like(words[..., 0]), positions)
        return (*memory, hidden, copied, *([] if self.model.namer is None else [self.model.namer(words)]))


class _Decoder(torch.nn.Module):
    def __init__(self, decoder: FormDecoder) -> None:
        super().__init__()
        self.decoder = decoder

    def forward(self, *tensors: torch.Tensor) -> tuple[torch.Tensor, ...]:
        return tuple(self.decoder(Memory(*tensors[: len(MEMORY)]), *tensors[len(MEMORY) :])[:4])


@torch.no_grad()
def solver_graphs(model: SolverModel, wordpieces: bool, cues: bool) -> dict[str, bytes]:
    stepwise = model.decoder.stepwise
    if stepwise and (model.namer is not None or model.verifier is not None):
        raise MwpError(
            "a solver with name_unknowns or verify cannot be exported if its decoder takes one step at a time, as it "
            "does with feed_context: both read a whole form in one call"
        )
    # The example's sizes all differ, and none is 1, so that tracing cannot take one for another.
    pieces = torch.ones(1, 13, dtype=torch.long)
    inputs = {"piece_ids": pieces, "size_ranks": pieces.clone(), "first_pieces": torch.arange(11)[None]}
    inputs |= {"cues": pieces.clone()} if cues else {}
    inputs = {**(inputs if wordpieces else {"tokens": pieces}), "positions": torch.tensor([[1, 4, 6]])}
    encoder = _Encoder(model, list(inputs)).eval()
    outputs = encoder(*inputs.values())
    memory = {name: torch.cat([tensor] * 4) for name, tensor in zip(MEMORY, outputs)}
    state = {name: torch.cat([torch.cat([tensor] * 5, 1)] * 4) for name, tensor in zip(STATE, outputs[len(MEMORY) :])}
    words, numbers, hypotheses = {1: "words"}, {1: "numbers"}, {1: "hypotheses"}
    varying = {
        **dict(zip(MEMORY, (words, {2: "words"}, words, numbers, numbers, numbers))),
        "hidden": hypotheses,
        "copied": {**hypotheses, 2: "numbers"},
        "previous": hypotheses if stepwise else {**hypotheses, 2: "steps"},
    }
    graphs = {
        "encoder.onnx": trace(encoder, inputs, {name: {1: f"{name}_length"} for name in inputs}),
        "decoder.onnx": trace(
            _Decoder(model.decoder).eval(),
            {**memory, **state, "previous": torch.ones(4, 5, 1 if stepwise else 7, dtype=torch.long)},
            {name: {0: "problems", **axes} for name, axes in varying.items()},
        ),
    }
    if model.verifier is not None:
        graphs[VERIFIER] = trace(
            model.verifier,
            {**{name: memory[name] for name in VERIFIER_MEMORY}, "steps": torch.ones(4, 5, 7, dtype=torch.long)},
            {name: {0: "problems", **varying[name]} for name in VERIFIER_MEMORY}
            | {"steps": {0: "problems", **hypotheses, 2: "actions"}},
        )
    return graphs
