"""Internal: keeps derived forms on disk, since each fold of each config would derive the same ones again."""

import hashlib
import json
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path

from mwp_allennlp.dataset_readers.form_field import Target
from mwp_allennlp.errors import MwpError

# Given all that a row's targets depend on, and a function that derives them, the targets.
Lookup = Callable[[object, Callable[[], list[Target]]], list[Target]]

_DERIVING_CODE = ("corpus", "dataset_readers", "language", "maths", "solving")


@contextmanager
def target_cache() -> Iterator[Lookup]:
    """The cache is in the folder `MWP_CACHE`. With no such variable, nothing is kept."""
    if not (folder := os.environ.get("MWP_CACHE")):
        yield lambda inputs, derive: derive()
        return
    path = Path(folder) / f"targets-{_code_digest()}.sqlite"
    path.parent.mkdir(parents=True, exist_ok=True)
    new: dict[str, str] = {}

    def lookup(inputs: object, derive: Callable[[], list[Target]]) -> list[Target]:
        key = hashlib.sha256(ascii(inputs).encode()).hexdigest()
        if row := database.execute("SELECT targets FROM derived WHERE key = ?", (key,)).fetchone():
            return [
                Target(tuple(actions), {letter: tuple(span) for letter, span in spans.items()})
                for actions, spans in json.loads(row[0])
            ]
        targets = derive()
        new[key] = json.dumps([(target.actions, target.spans) for target in targets])
        return targets

    try:
        with closing(sqlite3.connect(path, timeout=60)) as database:
            database.execute("CREATE TABLE IF NOT EXISTS derived (key TEXT PRIMARY KEY, targets TEXT)")
            yield lookup
            with database:  # one short write at the end, so that other folds hardly wait
                database.executemany("INSERT OR REPLACE INTO derived VALUES (?, ?)", new.items())
    except sqlite3.Error as error:
        raise MwpError(f"cannot use the cache {path}: {error}. It is safe to delete") from error


@cache
def _code_digest() -> str:
    """Changed code gets a new cache."""
    package = Path(__file__).parents[1]
    paths = sorted(path for name in _DERIVING_CODE for path in (package / name).rglob("*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:12]
