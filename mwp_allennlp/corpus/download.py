"""Puts a data set's files in place, from their public addresses or from a local folder."""

import hashlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from mwp_allennlp.corpus.fetch import fetch
from mwp_allennlp.corpus.sources import Source
from mwp_allennlp.errors import MwpError
from mwp_allennlp.output_file import whole_file

PUBLIC_ADDRESS = "https://raw.githubusercontent.com"


def install(
    source: Source, folder: Path, local: Path | None = None, overwrite: bool = False, address: str = PUBLIC_ADDRESS
) -> Iterator[Path]:
    """Yields each file that it writes into `folder`; a file that is already right is left alone.

    With `local`, the files come from that folder or from its subfolder named like `folder`, and nothing is downloaded.
    """
    if local is not None and (local / folder.name).is_dir():
        local = local / folder.name
    for name in source.unpublished:
        if local is not None:
            content = _read_local(local / name)
            if not _holds(folder / name, _checksum(content)):
                yield _write(folder / name, content, overwrite)
        elif not (folder / name).is_file():
            raise MwpError(f"its text has no public address; pass --from FOLDER, a folder that holds {name}")
    for path, checksum in source.files.items():
        target = folder / PurePosixPath(path).name
        if _holds(target, checksum):
            continue
        if local is None:
            origin = f"{address}/{source.repository}/{source.commit}/{path}"
            content = fetch(origin)
        elif (local / target.name).exists() or _is_data(target):
            origin = str(local / target.name)
            content = _read_local(local / target.name)
        else:
            continue
        if _checksum(content) != checksum:
            raise MwpError(f"{origin} is not the published file: its SHA-256 is {_checksum(content)}, not {checksum}")
        yield _write(target, content, overwrite)


def _is_data(path: Path) -> bool:
    """False for licences and documents, which a local folder may lack."""
    return path.stem.upper() not in ("LICENSE", "README") and path.suffix != ".pdf"


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _holds(path: Path, checksum: str) -> bool:
    return path.is_file() and _checksum(path.read_bytes()) == checksum


def _read_local(path: Path) -> bytes:
    if not path.is_file():
        raise MwpError(f"{path} is missing")
    return path.read_bytes()


def _write(path: Path, content: bytes, overwrite: bool) -> Path:
    if path.exists() and not overwrite:
        raise MwpError(f"{path} exists with other content; pass --overwrite to replace it")
    path.parent.mkdir(parents=True, exist_ok=True)
    with whole_file(path, overwrite) as file:
        file.write(content)
    return path
