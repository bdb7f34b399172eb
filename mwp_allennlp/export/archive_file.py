"""Opens and saves AllenNLP's archives."""

import json
import shutil
import tarfile
import tempfile
from pathlib import Path
from typing import Any, BinaryIO

import torch
from allennlp.common.meta import Meta
from allennlp.models import Model, archive_model
from allennlp.models.archival import Archive, load_archive

import mwp_allennlp.plugin  # noqa: F401
from mwp_allennlp.errors import MwpError


def open_archive(path: str | Path, weights_file: Path | None = None) -> Archive:
    """An archive can run code as it loads, so it must be from a source that you trust."""
    if not Path(path).exists():
        raise MwpError(f"there is no archive {path}")
    try:
        archive = load_archive(str(path), weights_file=weights_file)
    except (tarfile.TarError, EOFError, FileNotFoundError) as error:
        raise MwpError(f"{path} is not a whole AllenNLP archive: {error}") from error
    archive.model.eval()  # AllenNLP leaves dropout on
    return archive


def save_archive(model: Model, config: dict[str, Any], file: BinaryIO) -> None:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "config.json").write_text(json.dumps(config, indent=1))
        Meta.new().to_file(Path(folder, "meta.json"))
        model.vocab.save_to_files(str(Path(folder, "vocabulary")))
        torch.save(model.state_dict(), Path(folder, "best.th"))
        with open(archive_model(folder), "rb") as archive:
            shutil.copyfileobj(archive, file)
