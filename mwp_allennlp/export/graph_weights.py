"""Reads a torch model's weights back out of the ONNX graphs that were traced from it."""

import re
from collections.abc import Iterator, Sequence

import numpy as np
import onnx
from onnx.numpy_helper import to_array

_GRU_PARTS = ("weight_ih", "weight_hh", "bias_ih", "bias_hh")


class GraphWeights:
    """
    Tracing keeps the names of biases, norms and embeddings. A linear layer's or a GRU's weights lose theirs, but the
    node that uses them is named for its module. Quantised weights come back as floats, with their rounding.
    """

    def __init__(self, graphs: Sequence[bytes]) -> None:
        self._arrays: dict[str, np.ndarray] = {}
        self._nodes: list[onnx.NodeProto] = []
        for content in graphs:
            graph = onnx.load_from_string(content).graph
            arrays = _float_arrays(graph)
            self._arrays |= {re.sub(r"^model\.", "", name): array for name, array in arrays.items()}
            self._arrays |= {name: array for node in graph.node for name, array in _module_weights(node, arrays)}
            self._nodes += graph.node

    def get(self, parameter: str) -> np.ndarray | None:
        """The weights of the parameter that torch calls so."""
        if parameter in self._arrays:
            return self._arrays[parameter]
        if match := re.fullmatch(r"decoder\.attentions\.(\d+)\.(memory_projection)\.weight", parameter):
            # These are called outside their modules, so tracing tells them apart by number.
            return self._arrays.get(f"{match[2]}{'' if match[1] == '0' else '_' + match[1]}.weight")
        return self._arrays.get(re.sub(r"^(embedder|decoder)\.", "", parameter))

    def head_size(self) -> int | None:
        """Of a transformer's attention, whose scores are divided by the square root of this."""
        constants = {node.output[0]: node for node in self._nodes if node.op_type == "Constant"}
        for node in self._nodes:
            if node.name.endswith("attention/self/Div") and node.input[1] in constants:
                return round(float(to_array(constants[node.input[1]].attribute[0].t)) ** 2)
        return None


def _float_arrays(graph: onnx.GraphProto) -> dict[str, np.ndarray]:
    arrays = {tensor.name: to_array(tensor) for tensor in graph.initializer}
    for node in graph.node:
        if node.op_type == "Identity" and node.input[0] in arrays:  # equal weights are stored once
            arrays[node.output[0]] = arrays[node.input[0]]
    for name in [name.removesuffix("_quantized") for name in arrays if name.endswith("_quantized")]:
        steps = arrays[f"{name}_quantized"].astype(np.float32) - arrays[f"{name}_zero_point"]
        arrays[name] = arrays[f"{name}_quantized"] = steps * arrays[f"{name}_scale"]
    return arrays


def _module_weights(node: onnx.NodeProto, arrays: dict[str, np.ndarray]) -> Iterator[tuple[str, np.ndarray]]:
    module = ".".join(node.name.split("/")[1:-1])
    if node.op_type in ("MatMul", "MatMulInteger") and node.input[1] in arrays:
        yield f"{module}.weight", arrays[node.input[1]].T
    elif node.op_type == "GRU":
        inputs, states, biases = (arrays[name] for name in node.input[1:4])  # (directions, 3 * hidden, ...)
        layer = node.name.rpartition("/GRU")[2].lstrip("_") or "0"
        for part, array in zip(_GRU_PARTS, (inputs, states, *np.split(biases, 2, axis=1))):
            for suffix, gates in zip(("", "_reverse"), array):
                update, reset, new = np.split(gates, 3)  # torch has the reset gate first
                yield f"{module}.{part}_l{layer}{suffix}", np.concatenate([reset, update, new])
