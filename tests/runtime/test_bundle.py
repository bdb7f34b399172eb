import io
import json
import zipfile

import pytest

from mwp_allennlp.errors import MwpError
from mwp_allennlp.runtime.bundle import Bundle, read_bundle

BUNDLE = Bundle("solver", {"beam": 3}, {"encoder.onnx": bytes(range(256)) * 9})


def packed(bundle=BUNDLE):
    file = io.BytesIO()
    bundle.write(file)
    return file.getvalue()


def repacked(name, change):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(packed())) as source, zipfile.ZipFile(file, "w") as target:
        for member in source.namelist():
            target.writestr(member, change(source.read(member)) if member == name else source.read(member))
    return file.getvalue()


def test_a_bundle_reads_back(tmp_path):
    (tmp_path / "a.mwp").write_bytes(packed())
    assert read_bundle(tmp_path / "a.mwp", "solver") == BUNDLE


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (packed()[:-200], "cut short"),
        (b"", "cut short"),
        (b"version https://git-lfs.github.com/spec/v1\n", "Git LFS pointer"),
        (b"\x1f\x8b\x08" + bytes(99), "mwp export"),
        (b"text " * 50, "not a model bundle"),
        (repacked("encoder.onnx", lambda graph: graph[::-1]), "checksum"),
        (repacked("manifest.json", lambda text: json.dumps({**json.loads(text), "format_version": 99})), "version 99"),
        (packed(Bundle("generator", {}, {})), "is a generator, and a solver is needed"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_model_is_refused_with_its_cause(content, cause, tmp_path):
    (tmp_path / "a.mwp").write_bytes(content)
    with pytest.raises(MwpError, match=cause):
        read_bundle(tmp_path / "a.mwp", "solver")
