"""ONNX Runtime must find its telemetry off when it is imported. A stand-in takes its place, so nothing can be sent."""

import os
import subprocess
import sys

import pytest

STAND_IN = "import os; print(os.environ.get('ORT_DISABLE_TELEMETRY'), flush=True); os._exit(0)"
CALLS = {
    "solve": ["-m", "mwp_allennlp", "solve", "What is 2 plus 3?"],
    "generate": ["-m", "mwp_allennlp", "generate", "x = 2 + 3"],
    "python": ["-c", "from mwp_allennlp.runtime.session import Session; Session(b'')"],
    "export": ["-c", "from mwp_allennlp.export.onnx_export import to_int8; to_int8(b'')"],
}


@pytest.mark.parametrize(
    ("call", "setting"), [("solve", None), ("solve", "0"), ("generate", None), ("python", "0"), ("export", None)]
)
def test_telemetry_is_off_before_the_library_is_imported(call, setting, tmp_path):
    (tmp_path / "onnxruntime.py").write_text(STAND_IN)
    environment = {name: value for name, value in os.environ.items() if name != "ORT_DISABLE_TELEMETRY"}
    environment["PYTHONPATH"] = os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])
    if setting is not None:
        environment["ORT_DISABLE_TELEMETRY"] = setting
    result = subprocess.run([sys.executable, *CALLS[call]], env=environment, capture_output=True, text=True)
    assert result.stdout == "1\n"
