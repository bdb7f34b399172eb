"""The problems that a command is given: the rows of a file, or one that is typed."""

import os
import sys
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import TYPE_CHECKING, TypeVar

from mwp_allennlp import terminal
from mwp_allennlp.corpus.text_file import open_text
from mwp_allennlp.errors import MwpError
from mwp_allennlp.limits import MAX_LINE_BYTES

if TYPE_CHECKING:
    from mwp_allennlp.corpus.files.rows import Row

_Row = TypeVar("_Row")


def source_name(path: str) -> str:
    return "standard input" if path == "-" else path


def no_problems(path: str) -> MwpError:
    return MwpError(f"{source_name(path)} holds no problems")


def at_least_one(rows: Iterable[_Row], path: str) -> Iterator[_Row]:
    """The rows of the file at `path`. Raises MwpError if there are none."""
    is_empty = True
    for row in rows:
        is_empty = False
        yield row
    if is_empty:
        raise no_problems(path)


def file_rows(path: str) -> Iterator["Row"]:
    from mwp_allennlp.corpus.problem_file import read_rows  # a typed problem need not wait for the readers of files

    return at_least_one(read_rows(path), path)


def count_rows(path: str | None) -> int | None:
    """None if the input cannot be read a second time, as a pipe cannot, or not to its end."""
    try:
        return sum(1 for _ in file_rows(path)) if path and path != "-" and os.path.isfile(path) else None
    except (MwpError, OSError):
        return None


def ask_for_problem() -> str:
    """One problem from standard input. At a terminal an empty line ends it, as a pasted problem may have several."""
    if sys.stdin is None:
        raise no_problems("-")
    if sys.stdin.isatty():
        terminal.warn("Type or paste the problem, then press Enter twice.")
        text = "".join(takewhile(str.strip, sys.stdin))
    else:
        with open_text("-") as stream:
            text = stream.read(MAX_LINE_BYTES)
    if not text.strip():
        raise no_problems("-")
    if text.lstrip().startswith(('{"', "[{")):
        raise MwpError("standard input holds records, and not one problem; pass --input -")
    return text.strip()
