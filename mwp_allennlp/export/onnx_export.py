"""Internal: torch modules as ONNX graphs."""

import io
import logging
import tempfile
import warnings
from pathlib import Path

import onnx
import torch
from onnx.helper import make_node, make_tensor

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
        onnx.save(_scale_rows(onnx.load_from_string(graph)), source)
        logging.disable(logging.WARNING)  # its advice on pre-processing is not for our users
        try:
            # With the full 8 bits, products overflow on processors that lack VNNI.
            quantize_dynamic(
                source, target, op_types_to_quantize=["MatMul", "Gather"], per_channel=True, reduce_range=True
            )
        finally:
            logging.disable(logging.NOTSET)
        return target.read_bytes()


def _scale_rows(model: onnx.ModelProto) -> onnx.ModelProto:
    """
    Rewrites each `x @ W` as `(x / s) @ W * s`, where `s` is each row's largest magnitude. ONNX Runtime quantises `x`
    with one step size, and a few tokens have activations so large that they would leave the others few levels.
    """
    weights = {tensor.name for tensor in model.graph.initializer}
    model.graph.initializer.append(make_tensor("least_scale", onnx.TensorProto.FLOAT, [], [1e-12]))
    nodes, scaled = [], set()
    for node in model.graph.node:
        if node.op_type != "MatMul" or node.input[1] not in weights:
            nodes.append(node)
            continue
        (rows, weight), (product,) = node.input, node.output
        if rows not in scaled:
            scaled.add(rows)
            nodes += [
                make_node("Abs", [rows], [f"{rows}.size"]),
                make_node("ReduceMax", [f"{rows}.size"], [f"{rows}.largest"], axes=[-1]),
                make_node("Max", [f"{rows}.largest", "least_scale"], [f"{rows}.row_scale"]),
                make_node("Div", [rows, f"{rows}.row_scale"], [f"{rows}.unit"]),
            ]
        nodes += [
            make_node("MatMul", [f"{rows}.unit", weight], [f"{product}.unit"], name=node.name),
            make_node("Mul", [f"{product}.unit", f"{rows}.row_scale"], [product]),
        ]
    model.graph.ClearField("node")
    model.graph.node.extend(nodes)
    return model
