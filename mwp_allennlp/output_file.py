"""Output files that are written whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from mwp_allennlp.errors import MwpError


def check_output(path: str | Path, overwrite: bool, inputs: Iterable[str | Path] = ()) -> None:
    """Raises MwpError if `whole_file` would refuse the path, so that a long job can find out first."""
    path = Path(path)
    if path.is_dir():
        raise MwpError(f"{path} is a folder; name a file to write")
    if not path.parent.is_dir():
        raise MwpError(f"cannot write {path}: there is no folder {path.parent}")
    if not path.is_file():
        return
    if any(_is_same_file(path, source) for source in inputs):
        raise MwpError(f"{path} is also an input; name another file to write")
    if not overwrite:
        raise MwpError(f"{path} exists; pass --overwrite to replace it")


@contextmanager
def whole_file(path: str | Path, overwrite: bool, inputs: Iterable[str | Path] = ()) -> Iterator[BinaryIO]:
    """A file to write, which takes its name only when the block ends without an error."""
    check_output(path, overwrite, inputs)
    if os.path.exists(path) and not os.path.isfile(path):
        with open(path, "wb") as device:  # a pipe or /dev/null must not be replaced
            yield device
        return
    target = Path(os.path.realpath(path))  # write through a link, and keep the link
    partial = target.with_name(f".{target.name[:40]}.{secrets.token_hex(6)}.partial")
    try:
        # Unlike tempfile's, this file gets the permissions that the user's umask gives.
        with open(partial, "xb") as file:
            yield file
        check_output(path, overwrite)  # it may have appeared meanwhile
        if target.exists():
            shutil.copymode(target, partial)
        os.replace(partial, target)
    except OSError as error:
        if error.filename == str(partial):
            error.filename = str(path)
        raise
    finally:
        if partial.exists():
            partial.unlink()


def _is_same_file(path: Path, source: str | Path) -> bool:
    try:
        return os.path.samestat(path.stat(), os.fstat(0) if str(source) == "-" else os.stat(source))
    except OSError:
        return False
