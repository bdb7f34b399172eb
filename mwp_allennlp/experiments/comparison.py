"""Two runs side by side on the same problems."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import mwp_allennlp
from mwp_allennlp.errors import MwpError
from mwp_allennlp.experiments.pairing import paired
from mwp_allennlp.experiments.results import RESAMPLES, SEED, Accuracy, Gain, Mark
from mwp_allennlp.experiments.runs import Run, digest

# What run A and run B made of one problem.
Pair = tuple[Mark, Mark]

_NO_VALUE = "(none)"


@dataclass(frozen=True)
class Scores:
    """The accuracies of runs A and B on some problems, and B's gain. None is for a run that has no ranks."""

    problems: int
    a: Accuracy | None
    b: Accuracy | None
    gain: Gain | None


@dataclass(frozen=True)
class Comparison:
    runs: tuple[Run, Run]
    pairs: list[Pair]

    @classmethod
    def of(cls, a: Run, b: Run, only_shared: bool = False) -> "Comparison":
        return cls((a, b), paired(a.marks, b.marks, (a.name, b.name), only_shared))

    def top(self, k: int) -> Scores:
        """A problem counts as right if one of the run's first `k` answers is."""
        if k == 1:
            return _accuracies(self.pairs)
        a, b = (
            [mark.rank is not None and mark.rank <= k for mark in marks] if run.has_ranks else None
            for run, marks in zip(self.runs, zip(*self.pairs))
        )
        return _scores(len(self.pairs), a, b)

    def by(self, column: str) -> dict[str, Scores]:
        """A problem whose cell is a list, such as its standards, is in the group of each item."""
        rows = [_columns(pair) for pair in self.pairs]
        check_columns([column], rows)
        groups = defaultdict(list)
        for pair, row in zip(self.pairs, rows):
            for value in _values(row.get(column.lower())):
                groups[value].append(pair)
        return {value: _accuracies(groups[value]) for value in sorted(groups, key=_natural_order)}

    @property
    def differences(self) -> list[Pair]:
        return [(a, b) for a, b in self.pairs if a.right != b.right]

    @property
    def notes(self) -> list[str]:
        notes = [note for run in self.runs for note in run.notes]
        for run in self.runs:
            if extra := len(run.marks) - len(self.pairs):
                notes.append(f"{extra} of the problems of {run.name} are not shared, and are left out.")
        if any(a.fold != b.fold for a, b in self.pairs if None not in (a.fold, b.fold)):
            notes.append("The runs have other folds, so they were not trained on the same rows.")
        return notes

    def signature(self, data_name: str | None) -> str:
        """All that the scores depend on, in one line to quote with them."""
        problems = sorted(f"{a.id}\t{a.text or b.text}\t{a.key or b.key}\n" for a, b in self.pairs)
        settings = {
            "mwp": mwp_allennlp.__version__,
            "data": data_name or "none",
            "problems": len(problems),
            "sha256": digest(line.encode(errors="replace") for line in problems),
            "interval": "paired-bootstrap-95",
            "resamples": RESAMPLES,
            "seed": SEED,
        }
        for letter, run in zip("ab", self.runs):
            settings |= {f"{letter}.{name}": value for name, value in run.settings.items()}
        return "|".join(f"{name}:{value}" for name, value in settings.items())


def check_columns(wanted: Iterable[str], rows: Iterable[Iterable[str]]) -> None:
    """Raises MwpError for a column that none of the rows has."""
    known = sorted({name for row in rows for name in row})
    for column in wanted:
        if column.lower() not in known:
            advice = "" if set(known) - {"fold"} else ". The data's own columns need --data"
            raise MwpError(f'there is no column "{column}"; the columns are: {", ".join(known) or "none"}{advice}')


def _columns(pair: Pair) -> dict[str, Any]:
    folds = [mark.fold for mark in pair if mark.fold is not None]
    return {**pair[0].columns, **({"fold": folds[0]} if folds else {})}


def _values(cell: object) -> set[str]:
    items = cell if isinstance(cell, list) else [cell]
    return {str(item).strip() for item in items if item is not None} - {""} or {_NO_VALUE}


def _natural_order(value: str) -> tuple[bool, list[str]]:
    """Grade 10 comes after grade 9."""
    return value == _NO_VALUE, [piece.zfill(20) if piece.isdigit() else piece for piece in re.split(r"(\d+)", value)]


def _accuracies(pairs: Sequence[Pair]) -> Scores:
    return _scores(len(pairs), [a.right for a, _ in pairs], [b.right for _, b in pairs])


def _scores(problems: int, a: list[bool] | None, b: list[bool] | None) -> Scores:
    result_a, result_b = (Accuracy(sum(rights), problems) if rights else None for rights in (a, b))
    return Scores(problems, result_a, result_b, Gain.of(b, a) if a and b else None)
