"""Opens whatever a researcher calls a run: a solver, which is then run on the data, or its saved predictions."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from mwp_allennlp.corpus.datasets import DATA_SETS
from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.errors import MwpError
from mwp_allennlp.experiments.cross_validation import PREDICTIONS_FILE
from mwp_allennlp.experiments.labelled_data import LabelledData, LabelledRow
from mwp_allennlp.experiments.pairing import described, partners
from mwp_allennlp.experiments.ranks import ranked_mark
from mwp_allennlp.experiments.results import Mark, mark_of, read_predictions
from mwp_allennlp.export.marking import rounds_to
from mwp_allennlp.language.gold import GoldAnswer
from mwp_allennlp.maths.evaluation import parse_value
from mwp_allennlp.runtime.bundled_solver import DEFAULT_SOLVER, load_solver

BUNDLED = "bundled"

_BUNDLE_SUFFIX = ".mwp"
_SOLVER_SUFFIXES = (_BUNDLE_SUFFIX, ".gz", ".tgz")


@dataclass(frozen=True)
class Run:
    """`settings` go into the signature. `notes` say what a reader of its scores must know."""

    name: str
    marks: list[Mark]
    has_ranks: bool
    settings: dict[str, object]
    notes: Sequence[str] = ()


@dataclass(frozen=True)
class RunFiles:
    """One bundle or archive, or the files of predictions."""

    name: str
    paths: list[Path]

    @property
    def is_solver(self) -> bool:
        return self.paths[0].suffix.lower() in _SOLVER_SUFFIXES

    @property
    def data_set(self) -> str | None:
        """Cross-validation keeps a run, and its results, in a folder that is named after the set."""
        folder = Path(self.name).absolute().parent.name
        return folder if folder in DATA_SETS and not self.is_solver else None


def find_run(name: str) -> RunFiles:
    path = Path(name)
    if name == BUNDLED:
        return RunFiles(name, [DEFAULT_SOLVER])
    if path.is_file():
        return RunFiles(name, [path])
    if not path.is_dir():
        raise MwpError(f'there is no run {name}; name a file, a folder, or "{BUNDLED}" for the package\'s solver')
    if folds := sorted(path.glob(f"fold*/{PREDICTIONS_FILE}")):
        return RunFiles(name, folds)
    if (archive := path / "model.tar.gz").is_file():
        return RunFiles(name, [archive])
    raise MwpError(f"{name} holds neither a model.tar.gz nor a finished fold; name a run's own folder, or a file")


def run_solver(files: RunFiles, data: LabelledData, packages: Sequence[str]) -> Run:
    (path,) = files.paths
    if path.suffix.lower() == _BUNDLE_SUFFIX:
        bundle = load_solver(path)
        solver, attempts, reads_units = bundle.solver, bundle.pipeline.attempts, bundle.pipeline.reads_units
    else:
        from mwp_allennlp.experiments.inspection import open_solver

        solver, attempts, reads_units = open_solver(path, packages)
    marks = [_with_row(ranked_mark(row.problem, attempts, solver, reads_units), row) for row in data.rows]
    settings = {"sha256": _digest_of(files), "marked": "forced", "beam": solver.settings.beam_size}
    return Run(files.name, marks, True, settings)


def read_run(files: RunFiles, data: LabelledData | None, only_shared: bool) -> Run:
    """Records that say whether they are `right` are believed; the others are marked by the data's keys."""
    records = [record for path in files.paths for record in read_predictions(path)]
    records = [record for record in records if record.get("text", True)]  # a row with no text is no problem
    if not records:
        raise MwpError(f"no record of {files.name} has a text")
    marks, notes = list(map(mark_of, records)), []
    is_marked = all("right" in record for record in records)
    if data:
        marks = _found_in(data, marks, is_marked, files.name, only_shared)
    elif not is_marked:
        raise MwpError(f"{files.name} does not say which answers are right; name the problems and answers with --data")
    if not is_marked and (unsure := sum(record.get("status") == "unsure" for record in records)):
        notes.append(f"{files.name} is unsure of {unsure}, which count as wrong; `--min-confidence 0` forces answers.")
    settings: dict[str, object] = {"sha256": _digest_of(files), "marked": "saved" if is_marked else "as-given"}
    if folds := sorted({mark.fold for mark in marks if mark.fold is not None}):
        settings["folds"] = ",".join(map(str, folds))
    return Run(files.name, marks, all("rank" in record for record in records), settings, notes)


def digest(contents: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(contents)).hexdigest()[:8]


def _digest_of(files: RunFiles) -> str:
    return digest(path.read_bytes() for path in files.paths)


def _found_in(data: LabelledData, marks: list[Mark], is_marked: bool, name: str, only_shared: bool) -> list[Mark]:
    found, missing = [], []
    for mark, row in zip(marks, partners(marks, data.rows)):
        if row:
            right = mark.right if is_marked else _is_accepted(mark, row.problem)
            found.append(_with_row(replace(mark, right=right), row))
        elif mark.id or mark.text:
            missing.append(mark)
        else:
            found.append(mark)  # cross-validation counts a set's unreadable row as wrong
    if missing and not (only_shared and found):
        advice = "; --shared leaves those out" if found else ""
        raise MwpError(
            f"{data.name} lacks {len(missing)} of the {len(marks)} problems of {name}, "
            f"such as {described(missing[0])}{advice}"
        )
    return found


def _with_row(mark: Mark, row: LabelledRow) -> Mark:
    return replace(mark, id=row.id, text=row.text, key=row.problem.answer, columns=row.columns)


def _is_accepted(mark: Mark, problem: Problem) -> bool:
    try:
        solutions = [[parse_value(str(value)) for value in solution] for solution in mark.solutions]
        is_exact = bool(solutions) and GoldAnswer.of(problem).answer.accepts(solutions)
    except MwpError:
        return False
    return is_exact or (problem.answer_may_be_rounded and rounds_to(solutions, problem))
