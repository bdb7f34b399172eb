"""Internal: keeps derived forms on disk, since each fold of each config would derive the same ones again."""

import hashlib
import json
import os
import sqlite3
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from mwp_allennlp.dataset_readers.form_field import Target
from mwp_allennlp.errors import MwpError
from mwp_allennlp.language.language import Language

# Given all that a row's targets depend on, and a function that derives them, the targets.
Lookup = Callable[[object, Callable[[], list[Target]]], list[Target]]

_DERIVING_CODE = ("corpus", "dataset_readers", "language", "maths", "quantities", "solving")


@contextmanager
def target_cache(language: Language, reader: type) -> Iterator[Lookup]:
    """The cache is in the folder `MWP_CACHE`. With no such variable, nothing is kept."""
    if not (folder := os.environ.get("MWP_CACHE")) or not (digest := _digest(language, reader)):
        yield lambda inputs, derive: derive()
        return
    path = Path(folder) / f"targets-{digest}.sqlite"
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


def _digest(language: Language, reader: type) -> str | None:
    """Another language or changed code gets a new cache. None if some code is in no file, as in a notebook."""
    classes = [reader, *map(type, language.functions)]
    bases = (base for class_ in classes for base in class_.__mro__)
    packages = {base.__module__.partition(".")[0] for base in bases} - {"allennlp", "builtins"}
    sources = [_source_files(package) for package in sorted(packages)]
    if not all(sources):
        return None
    contents = ([class_.__qualname__ for class_ in classes], list(language.signatures), language.question)
    code = b"".join(path.read_bytes() for paths in sources for path in paths)
    return hashlib.sha256(ascii(contents).encode() + code).hexdigest()[:12]


def _source_files(package: str) -> list[Path]:
    """All of a plugin's package counts, since its functions may call any part of it."""
    module = sys.modules.get(package)
    folders = [Path(folder) for folder in getattr(module, "__path__", ())]
    if package == "mwp_allennlp":
        folders = [folder / name for folder in folders for name in _DERIVING_CODE]
    if folders:
        return sorted(path for folder in folders for path in folder.rglob("*.py"))
    file = Path(getattr(module, "__file__", None) or "")
    return [file] if file.is_file() else []
