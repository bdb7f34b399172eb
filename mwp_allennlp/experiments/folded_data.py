"""What cross-validation runs on: a public set with its folds, or the user's files cut into five."""

import hashlib
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from mwp_allennlp.corpus.datasets import DATA_SETS, read_entries
from mwp_allennlp.corpus.folds import FOLDS, PARTS, fold_parts
from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.records import problem_to_json
from mwp_allennlp.corpus.tokens import masked_text
from mwp_allennlp.errors import MwpError
from mwp_allennlp.output_file import whole_file

_FEWEST_PROBLEMS = 10  # a validation part is a tenth


@dataclass(frozen=True)
class FoldedData:
    """`name` names the folders of runs and results. `parts` holds the user's rows, and is None for a public set."""

    name: str
    parts: Path | None = None

    @property
    def folds(self) -> list[int]:
        return list(range(FOLDS)) if self.parts else folds_of(self.name)

    def path(self, part: str, fold: int) -> str:
        return str(self.parts / f"fold{fold}.{part}.jsonl") if self.parts else f"{self.name}:{part}:{fold}"


def folds_of(data: str) -> list[int]:
    if data not in DATA_SETS:
        raise MwpError(f'there is no data set "{data}"; name a file, or one of: {", ".join(DATA_SETS)}')
    return list(range(DATA_SETS[data].folds))


def sources_in(config: dict[str, Any]) -> list[str]:
    """The public set that the config trains on, or all the files that it names."""
    paths = [config.get(f"{part}_data_path") for part in PARTS]
    if not paths[0] or not all(isinstance(path, str | None) for path in paths):
        raise MwpError("the config names no data to cross-validate on; pass --data")
    files = [path for path in dict.fromkeys(paths) if path and _set_in(path) is None]
    if (name := _set_in(paths[0])) is None:
        return files
    if files:
        raise MwpError(f"the config trains on {name} and also names {files[0]}; choose one of them with --data")
    return [name]


def _set_in(path: str) -> str | None:
    name = path.partition(":")[0]
    return name if name in DATA_SETS else None


def fold_files(
    files: Sequence[str], format: str | None, grouped: bool, runs: Path, report: Callable[[str], None]
) -> FoldedData:
    """Pools the files' rows, and writes each fold's parts under `runs`. Equal texts stay in one part."""
    problems = [problem for file in files for problem in _problems(file, format, report)]
    keys = [masked_text(problem.text) if grouped else problem.text for problem in problems]
    names = ", ".join(files)
    if len(set(keys)) < _FEWEST_PROBLEMS:
        raise MwpError(f"five folds need {_FEWEST_PROBLEMS} different problems; there are {len(set(keys))} in {names}")
    lines = [json.dumps(problem_to_json(problem)).encode() + b"\n" for problem in problems]
    # With its suffix, a file's name is never that of a public set.
    name = Path(files[0]).name.replace(".", "_") + "_grouped" * grouped
    # Other rows get other paths, so that a run on the earlier rows is not taken for one on these.
    folder = runs / name / f"rows-{hashlib.sha256(b''.join(lines)).hexdigest()[:12]}"
    folder.mkdir(parents=True, exist_ok=True)
    data = FoldedData(name, folder)
    for fold in data.folds:
        parts = fold_parts(keys, fold)
        for part in PARTS:
            with whole_file(data.path(part, fold), overwrite=True) as output:
                output.write(b"".join(line for line, own_part in zip(lines, parts) if own_part == part))
    report(f"the {len(problems)} problems of {names} are cut into five folds")
    return data


def _problems(file: str, format: str | None, report: Callable[[str], None]) -> list[Problem]:
    """A row with no id gets its file and line, so that its prediction can be traced."""
    entries = read_entries(file, format)
    for entry in entries:
        if entry.skipped:
            report(f"{file}, line {entry.line}: {entry.skipped.reason}")
    return [replace(e.problem, id=e.problem.id or f"{Path(file).name}:{e.line}") for e in entries if e.problem]
