"""A bundle: one zip file with a manifest, JSON and ONNX. It holds data only, and loading it runs none of it."""

import hashlib
import json
import zipfile
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

from mwp_allennlp.errors import MwpError

# Format 2 has solvers that read units and cues, and further signals of confidence.
FORMAT_VERSION = 2
BUNDLED = Path(__file__).parent / "bundled"
DEFAULT_SOLVER = BUNDLED / "solver.mwp"

_MANIFEST = "manifest.json"
_LARGEST_BUNDLE = 2_000_000_000  # bytes unpacked; ONNX files cannot be larger
_FIXED_DATE = (1980, 1, 1, 0, 0, 0)  # so that equal contents give equal bytes

_Model = TypeVar("_Model")


@dataclass(frozen=True)
class Bundle:
    """`kind` says what the model does, such as "solver". `settings` is that kind's JSON."""

    kind: str
    settings: dict[str, Any]
    files: Mapping[str, bytes]

    def write(self, file: BinaryIO) -> None:
        files = {**self.files, "settings.json": json.dumps(self.settings, indent=1).encode()}
        checksums = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
        manifest = {"format_version": FORMAT_VERSION, "kind": self.kind, "sha256": checksums}
        with zipfile.ZipFile(file, "w") as archive:
            for name, content in {_MANIFEST: json.dumps(manifest, indent=1).encode(), **files}.items():
                archive.writestr(zipfile.ZipInfo(name, _FIXED_DATE), content)


def read_bundle(path: str | Path, kind: str) -> Bundle:
    """Raises MwpError, with the cause, unless the file is a whole bundle of this kind."""
    if not Path(path).is_file():
        raise MwpError(f"there is no model file {path}")
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > _LARGEST_BUNDLE:
                raise MwpError(f"{path} unpacks to more than the limit of {_LARGEST_BUNDLE:,} bytes")
            manifest = json.loads(archive.read(_MANIFEST))
            _check_manifest(path, manifest, kind)
            files = {name: archive.read(name) for name in manifest["sha256"]}
            for name, content in files.items():
                if hashlib.sha256(content).hexdigest() != manifest["sha256"][name]:
                    raise MwpError(f"{path} is damaged: {name} does not match its checksum")
            return Bundle(kind, json.loads(files.pop("settings.json")), files)
    except MwpError:
        raise
    except (zipfile.BadZipFile, zlib.error, KeyError, TypeError, ValueError, EOFError, NotImplementedError) as error:
        raise MwpError(f"{path} {_what_is_wrong(path)}") from error


def cached_loader(kind: str, build: Callable[[Bundle], _Model]) -> Callable[[str | Path], _Model]:
    """A model stays loaded until its file changes."""

    @lru_cache(maxsize=4)
    def load(path: Path, modified: int) -> _Model:
        return build(read_bundle(path, kind))

    return lambda path: load(Path(path).absolute(), Path(path).stat().st_mtime_ns if Path(path).exists() else 0)


def _check_manifest(path: str | Path, manifest: dict[str, Any], kind: str) -> None:
    if manifest["format_version"] > FORMAT_VERSION:
        raise MwpError(
            f"{path} has format version {manifest['format_version']}, and this release reads up to {FORMAT_VERSION}; "
            "upgrade mwp_allennlp"
        )
    if manifest["kind"] != kind:
        raise MwpError(f"{path} is a {manifest['kind']}, and a {kind} is needed")


def _what_is_wrong(path: str | Path) -> str:
    with open(path, "rb") as file:
        start = file.read(64)
    if start.startswith(b"version https://git-lfs"):
        return "is a Git LFS pointer, not the model; run `git lfs pull`"
    if start.startswith(b"\x1f\x8b"):
        return "looks like an AllenNLP archive; turn it into a bundle with `mwp export`"
    if _MANIFEST.encode() in start or (b"PK\x03\x04".startswith(start[:4]) and len(start) < 64):
        return "is cut short or damaged; copy it again"
    return "is not a model bundle"
