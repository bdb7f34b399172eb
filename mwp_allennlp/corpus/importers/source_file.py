"""Reads a data set's own file, row by row, through its importer."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.records import SkippedRow
from mwp_allennlp.corpus.text_file import check_line_size, numbered_lines, open_text, parse_json
from mwp_allennlp.errors import MwpError

Importer = Callable[[dict[str, Any]], Problem]
# Each row of a file, after its line.
Rows = Iterator[tuple[int, Any]]


class UnusableLabels(MwpError):
    """The row has a text, so it still counts in a test, but there is nothing in it to train on."""

    def __init__(self, reason: str, problem: Problem) -> None:
        super().__init__(reason)
        self.problem = problem


@dataclass(frozen=True)
class ImportedRow:
    """What one row gave: a problem, a report, or both."""

    line: int
    problem: Problem | None
    skipped: SkippedRow | None = None
    record: dict[str, Any] = field(default_factory=dict)
    # False for a row that a set's own split leaves out: each part reports it, and no accuracy counts it.
    counted: bool = True


def existing(path: Path) -> Path:
    if not path.is_file():
        raise MwpError(f"{path} is missing; run `mwp data {path.parent.name}`, or set MWP_DATA to the sets' folder")
    return path


def read_json(path: Path) -> Any:
    with open_text(path) as stream:
        try:
            return parse_json(stream.read())
        except MwpError as error:
            raise MwpError(f"{path}: {error}") from None


def json_rows(path: Path) -> Rows:
    """A .jsonl file has a row on each line; any other is one JSON array."""
    if path.suffix.lower() != ".jsonl":
        rows = read_json(path)
        if not isinstance(rows, list):
            raise MwpError(f"{path} must hold a JSON array of problems")
        yield from enumerate(rows, start=1)
        return
    with open_text(path) as stream:
        for number, line in numbered_lines(stream):
            try:
                check_line_size(line)
                if line.strip():
                    yield number, parse_json(line)
            except MwpError as error:
                yield number, error


def import_file(path: Path, importer: Importer, rows: Callable[[Path], Rows] = json_rows) -> list[ImportedRow]:
    """A row without an id is named by its line."""
    entries = []
    for line, record in rows(path):
        problem = reason = None
        try:
            if isinstance(record, MwpError):
                raise record
            if not isinstance(record, dict):
                raise MwpError("the row must be a JSON object")
            problem = importer(record)
        except UnusableLabels as error:
            problem, reason = error.problem, str(error)
        except MwpError as error:
            reason = str(error)
        if problem and problem.id is None:
            problem = replace(problem, id=f"{path.stem}-{line}")
        skipped = SkippedRow(line, reason, problem and problem.id, path.name) if reason else None
        entries.append(ImportedRow(line, problem, skipped, record if isinstance(record, dict) else {}))
    return entries


def with_unique_ids(entries: Iterable[ImportedRow]) -> list[ImportedRow]:
    """The second problem with the id "7" becomes "7#2"."""
    seen: Counter[str | None] = Counter()
    unique = []
    for entry in entries:
        if problem := entry.problem:
            seen[problem.id] += 1
            if seen[problem.id] > 1:
                entry = replace(entry, problem=replace(problem, id=f"{problem.id}#{seen[problem.id]}"))
        unique.append(entry)
    return unique


def listed(record: dict[str, Any], key: str, kinds: Any = str) -> list[Any]:
    """The list under `key`; empty if there is none, or if it holds anything but `kinds`."""
    value = record.get(key)
    return value if isinstance(value, list) and all(isinstance(item, kinds) for item in value) else []


def labelled(problem: Problem, why_no_equations: str = "there are no equations") -> Problem:
    if problem.answer is None:
        raise UnusableLabels("there is no answer", problem)
    if not problem.equations:
        raise UnusableLabels(why_no_equations, problem)
    return problem
