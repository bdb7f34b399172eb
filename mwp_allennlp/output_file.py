"""Output files that are written whole or not at all."""

import errno
import os
import secrets
import signal
import stat
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO, NoReturn

from mwp_allennlp.errors import MwpError

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_ENDING_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


def check_output(path: str | Path, overwrite: bool, inputs: Iterable[str | Path] = ()) -> None:
    """Raises MwpError if `whole_file` would refuse the path, so that a long job can find out first."""
    if str(path) == "-":
        raise MwpError('this cannot go to standard output; name a file in place of "-"')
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


def is_device(path: str | Path) -> bool:
    """True for a pipe, /dev/null and the like, which are written to and never replaced."""
    return os.path.exists(path) and not os.path.isfile(path) and not os.path.isdir(path)


@contextmanager
def whole_file(path: str | Path, overwrite: bool, inputs: Iterable[str | Path] = ()) -> Iterator[BinaryIO]:
    """A file to write, which takes its name only when the block ends without an error."""
    with whole_files([path], overwrite, inputs) as (file,):
        yield file


@contextmanager
def whole_files(
    paths: Sequence[str | Path], overwrite: bool, inputs: Iterable[str | Path] = ()
) -> Iterator[list[BinaryIO]]:
    """Files that belong together, such as a sheet and its key: all of them take their names, or none does."""
    inputs = list(inputs)
    for path in paths:
        check_output(path, overwrite, inputs)
    # A link is written through, and stays a link.
    targets = {path: Path(os.path.realpath(path)) for path in paths if not is_device(path)}
    if len(set(targets.values())) < sum(path in targets for path in paths):
        raise MwpError(f"two of the files to write are the same: {', '.join(map(str, paths))}")
    partials = {path: _hidden_name(target, "partial") for path, target in targets.items()}
    with _signals_as_exits(), _errors_naming(paths, partials), ExitStack() as stack:
        files = []
        for path in paths:
            if path in targets:
                stack.callback(partials[path].unlink, missing_ok=True)
            file = _create(partials[path], targets[path]) if path in targets else open(path, "wb")  # noqa: SIM115
            files.append(stack.enter_context(file))
        yield files
        for file in files:
            file.close()
        for path in targets:
            check_output(path, overwrite)  # it may have appeared meanwhile
        _replace_all([(partials[path], target) for path, target in targets.items()])


def _hidden_name(target: Path, suffix: str) -> Path:
    return target.with_name(f".{target.name[:40]}.{secrets.token_hex(6)}.{suffix}")


def _create(partial: Path, target: Path) -> BinaryIO:
    """A new file with the permissions of the one that it will replace, or else those that the user's umask gives."""
    if not target.exists():
        return open(partial, "xb")
    mode = stat.S_IMODE(target.stat().st_mode)
    file = open(partial, "xb", opener=lambda name, flags: os.open(name, flags, mode))  # noqa: SIM115
    partial.chmod(mode)  # the umask may have taken some away
    return file


def _replace_all(moves: Sequence[tuple[Path, Path]]) -> None:
    """Each old file but the last is set aside, so that it can be put back if a later one cannot be replaced."""
    set_aside = []
    with ExitStack() as undo:
        for partial, target in moves[:-1]:
            if target.exists():
                set_aside.append(_hidden_name(target, "old"))
                os.replace(target, set_aside[-1])
                undo.callback(os.replace, set_aside[-1], target)
            else:
                undo.callback(target.unlink, missing_ok=True)
            os.replace(partial, target)
        for partial, target in moves[-1:]:
            os.replace(partial, target)
        undo.pop_all()
    for old in set_aside:
        old.unlink()


@contextmanager
def _errors_naming(paths: Sequence[str | Path], partials: dict[str | Path, Path]) -> Iterator[None]:
    """Makes an OSError name the user's file, where it names a partial file or, as on a full disk, none."""
    try:
        yield
    except OSError as error:
        for path, partial in partials.items():
            if str(error.filename) == str(partial):
                error.filename = str(path)
        if error.filename is None and error.errno in _NO_ROOM and paths:
            error.filename = " and ".join(map(str, paths))
        raise


@contextmanager
def _signals_as_exits() -> Iterator[None]:
    """By default these signals end Python with no clean-up. One that is handled or ignored (nohup) is left so."""

    def leave(number: int, frame: object) -> NoReturn:
        raise SystemExit(128 + number)

    with ExitStack() as stack:
        for number in _ENDING_SIGNALS:
            if threading.current_thread() is threading.main_thread() and signal.getsignal(number) == signal.SIG_DFL:
                stack.callback(signal.signal, number, signal.signal(number, leave))
        yield


def _is_same_file(path: Path, source: str | Path) -> bool:
    try:
        return os.path.samestat(path.stat(), os.fstat(0) if str(source) == "-" else os.stat(source))
    except OSError:
        return False
