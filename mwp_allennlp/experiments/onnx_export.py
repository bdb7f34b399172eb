"""Internal: torch modules as ONNX graphs."""

import io
import logging
import tempfile
import warnings
from pathlib import Path

import torch

_OPSET = 14  # the latest that torch 1.12 and transformers' attention both export to


def trace(module: torch.nn.Module, inputs: dict[str, torch.Tensor], axes: dict[str, dict[int, str]]) -> bytes:
    """`axes` names the dimensions of each input that may vary."""
    graph = io.BytesIO()
    tracing = {} if torch.__version__ < "2.5" else {"dynamo": False}  # stock AllenNLP's torch has only the tracer
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about tracing; the tests hold the graphs to the model's answers
        torch.onnx.export(
            module.eval(),
            tuple(inputs.values()),
            graph,
            input_names=list(inputs),
            dynamic_axes=axes,
            opset_version=_OPSET,
            **tracing,
        )
    return graph.getvalue()


def to_int8(graph: bytes) -> bytes:
    from onnxruntime.quantization import quantize_dynamic

    with tempfile.TemporaryDirectory() as folder:
        source, target = Path(folder, "float.onnx"), Path(folder, "int8.onnx")
        source.write_bytes(graph)
        logging.disable(logging.WARNING)  # its advice on pre-processing is not for our users
        try:
            # With the full 8 bits, products overflow on processors that lack VNNI.
            quantize_dynamic(
                source, target, op_types_to_quantize=["MatMul", "Gather"], per_channel=True, reduce_range=True
            )
        finally:
            logging.disable(logging.NOTSET)
        return target.read_bytes()
