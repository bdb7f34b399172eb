"""Internal: a trained solver as ONNX graphs."""

import torch

from mwp_allennlp.export.onnx_export import trace
from mwp_allennlp.models.solver import SolverModel
from mwp_allennlp.modules.form_decoder import FormDecoder, Memory
from mwp_allennlp.modules.form_verifier import FormVerifier
from mwp_allennlp.runtime.solver_network import MEMORY, SOLVER_GRAPHS, STATE, STEP, VERIFIER_GRAPHS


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


class _VerifierStart(torch.nn.Module):
    def __init__(self, verifier: FormVerifier) -> None:
        super().__init__()
        self.model = verifier

    def forward(self, *tensors: torch.Tensor) -> tuple[torch.Tensor, ...]:
        memory, hidden, copied = self.model.remember(Memory(*tensors))
        return (*memory, hidden, copied)


class _Decoder(torch.nn.Module):
    def __init__(self, decoder: FormDecoder) -> None:
        super().__init__()
        self.decoder = decoder

    def forward(self, *tensors: torch.Tensor) -> tuple[torch.Tensor, ...]:
        return tuple(self.decoder(Memory(*tensors[: len(MEMORY)]), *tensors[len(MEMORY) :])[:4])


@torch.no_grad()
def solver_graphs(model: SolverModel, wordpieces: bool, cues: bool) -> dict[str, bytes]:
    # The example's varying sizes all differ, and none is 1, so that tracing cannot take one for another.
    pieces = torch.ones(1, 13, dtype=torch.long)
    inputs = {"piece_ids": pieces, "size_ranks": pieces.clone(), "first_pieces": torch.arange(11)[None]}
    inputs |= {"cues": pieces.clone()} if cues else {}
    inputs = {**(inputs if wordpieces else {"tokens": pieces}), "positions": torch.tensor([[1, 4, 6]])}
    encoder = _Encoder(model, list(inputs)).eval()
    outputs = encoder(*inputs.values())
    memory = {name: torch.cat([tensor] * 4) for name, tensor in zip(MEMORY, outputs)}
    owners = torch.tensor([0, 0, 1, 3, 3, 3, 3, 3, 3])
    state = [torch.cat([tensor] * len(owners)) for tensor in outputs[len(MEMORY) :][: len(STATE)]]
    step = dict(zip(STEP, (*memory.values(), owners, *state, torch.ones(len(owners), 1, dtype=torch.long))))
    words, numbers = {1: "words"}, {1: "numbers"}
    varying = zip(MEMORY, (words, {2: "words"}, words, numbers, numbers, numbers))
    axes = {name: {0: "rows"} for name in STEP} | {name: {0: "problems", **own} for name, own in varying}
    axes["copied"] |= numbers
    graphs = [
        trace(encoder, inputs, {name: {1: f"{name}_length"} for name in inputs}),
        trace(_Decoder(model.decoder), step, axes),
    ]
    if model.verifier is not None:
        graphs += [
            trace(_VerifierStart(model.verifier), memory, {name: axes[name] for name in memory}),
            trace(_Decoder(model.verifier.decoder), step, axes),
        ]
    return dict(zip((*SOLVER_GRAPHS, *VERIFIER_GRAPHS), graphs))
