"""One ONNX graph, ready to run."""

from collections.abc import Mapping

import numpy as np

from mwp_allennlp.errors import MwpError


class Session:
    """Runs on one thread: the matrices are small, and results must not depend on the machine's core count."""

    def __init__(self, graph: bytes) -> None:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        try:
            self._session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
        except Exception as error:  # ONNX Runtime's errors share no narrower base
            raise MwpError(f"ONNX Runtime cannot load the model: {error}") from error
        self.inputs = [item.name for item in self._session.get_inputs()]

    def run(self, inputs: Mapping[str, np.ndarray]) -> list[np.ndarray]:
        """Export drops the inputs that a graph does not use, so others are ignored."""
        return self._session.run(None, {name: inputs[name] for name in self.inputs})
