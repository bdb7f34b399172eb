"""The one place that prints. A terminal obeys control characters, so they are shown as escapes such as `\\x1b`."""

import os
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, TypeVar

_Item = TypeVar("_Item")

_QUIET_SECONDS = 1.0  # work that is done by then shows no progress

# Control characters other than tab and line feed; marks that break a line or reorder it; what is no character.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


@dataclass
class _Progress:
    label: str
    total: Callable[[], int | None]
    done: int = 0
    started: float = field(default_factory=time.monotonic)
    bar: Any = None


_progress: ContextVar[_Progress | None] = ContextVar("progress", default=None)


def show(text: str = "", end: str = "\n") -> None:
    """Prints a result on standard output. Raises BrokenPipeError if that is closed."""
    if sys.stdout is None:
        raise BrokenPipeError
    if sys.stdout.isatty():
        _clear_bar()
    try:
        print(_encodable(printable(text), sys.stdout.encoding), end=end, flush=True)
    except OSError as error:
        error.filename = "standard output"
        # Python flushes once more as it exits, and would report the same fault with a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def warn(text: str, end: str = "\n") -> None:
    """Prints an error or a remark on standard error, if that is open."""
    if sys.stderr is not None:
        _clear_bar()
        print(_encodable(printable(text), sys.stderr.encoding), end=end, file=sys.stderr, flush=True)


@contextmanager
def progress(label: str, total: Callable[[], int | None]) -> Iterator[None]:
    """
    Within the block, `advance` draws a bar on standard error, if that is a terminal. The bar is wiped at the end.
    `total` is called only if the bar is drawn, and gives None if the number of problems is unknown.
    """
    current = _Progress(label, total) if sys.stderr is not None and sys.stderr.isatty() else None
    outer = _progress.set(current)
    try:
        yield
    finally:
        _progress.reset(outer)
        if current is not None and current.bar is not None:
            current.bar.close()


def advance(count: int = 1) -> None:
    """Counts more problems as done. Outside `progress`, as in the Python API, it does nothing."""
    if (current := _progress.get()) is None:
        return
    current.done += count
    if current.bar is not None:
        current.bar.update(count)
    elif current.done > 1 and time.monotonic() - current.started >= _QUIET_SECONDS:
        from tqdm import tqdm

        # Results come a batch at a time, so the time left is reckoned from the average rate.
        options = {"unit": " problems", "leave": False, "dynamic_ncols": True, "miniters": 1, "smoothing": 0}
        current.bar = tqdm(desc=current.label, total=current.total(), initial=current.done, **options)


def counted(items: Iterable[_Item]) -> Iterator[_Item]:
    """The items, with an `advance` after each."""
    for item in items:
        yield item
        advance()


def printable(text: str) -> str:
    return _UNSAFE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def one_line(value: object) -> str:
    """An id or a text from a file, with spaces for its line breaks, so that it cannot pass for a line of ours."""
    return " ".join(str(value).split())


def _clear_bar() -> None:
    if (current := _progress.get()) is not None and current.bar is not None:
        current.bar.clear()


def _encodable(text: str, encoding: str | None) -> str:
    """A console that lacks "¾" is no reason to stop."""
    encoding = encoding or "utf-8"
    return text.encode(encoding, errors="backslashreplace").decode(encoding)
