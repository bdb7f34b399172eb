"""Accuracies, with bootstrap intervals, from the files that `mwp cross-validate` writes."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from mwp_allennlp.corpus.problem_file import parse_line
from mwp_allennlp.errors import MwpError

RESULTS = Path("benchmarks/results")

_RESAMPLES = 10_000


@dataclass(frozen=True)
class Result:
    right: int
    total: int
    folds: int

    @property
    def interval(self) -> tuple[float, float]:
        """95%, over problems: the right answers in a resample are binomial. It leaves out the variance of training."""
        resampled = np.random.default_rng(0).binomial(self.total, self.right / self.total, _RESAMPLES)
        low, high = np.percentile(100 * resampled / self.total, (2.5, 97.5))
        return float(low), float(high)

    def __str__(self) -> str:
        low, high = self.interval
        folds = "" if self.folds == 5 else f", {self.folds} fold{'s' * (self.folds > 1)}"
        return f"{100 * self.right / self.total:.1f} ({low:.1f}–{high:.1f}{folds})"


def read_result(path: Path) -> Result:
    try:
        records = [parse_line(line) for line in path.read_text(encoding="utf-8-sig").splitlines() if line.strip()]
        folds = {record["fold"] for record in records}
        right = sum(record["right"] is True for record in records)
    except (ValueError, KeyError, TypeError) as error:
        raise MwpError(f"{path} is not a file from `mwp cross-validate`: {error}") from error
    if not records:
        raise MwpError(f"{path} is empty")
    return Result(right, len(records), len(folds))
