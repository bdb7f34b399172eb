"""Lets one request work at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

from flask import abort

_LONGEST_WAIT = 60  # seconds
_lock = Lock()


@contextmanager
def in_turn() -> Iterator[None]:
    """Models are loaded once and caches are shared, and Python's threads would make the work no faster."""
    if not _lock.acquire(timeout=_LONGEST_WAIT):
        abort(503, "mwp is busy with other work. Try again in a moment.")
    try:
        yield
    finally:
        _lock.release()
