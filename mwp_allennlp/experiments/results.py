"""Accuracies, with bootstrap intervals, from the files that `mwp cross-validate` writes."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from mwp_allennlp.corpus.problem_file import parse_line
from mwp_allennlp.errors import MwpError

RESULTS = Path("runs/results")

_RESAMPLES = 10_000


class Mark(NamedTuple):
    """Whether a run got one test problem right."""

    id: str | None
    fold: int
    right: bool


@dataclass(frozen=True)
class Result:
    right: int
    total: int
    folds: int

    @classmethod
    def of(cls, marks: Sequence[Mark]) -> "Result":
        return cls(sum(mark.right for mark in marks), len(marks), len({mark.fold for mark in marks}))

    @property
    def interval(self) -> tuple[float, float]:
        """95%, over problems: the right answers in a resample are binomial. It leaves out the variance of training."""
        resampled = np.random.default_rng(0).binomial(self.total, self.right / self.total, _RESAMPLES)
        return _middle_95(100 * resampled / self.total)

    def __str__(self) -> str:
        low, high = self.interval
        folds = "" if self.folds == 5 else f", {self.folds} fold{'s' * (self.folds > 1)}"
        return f"{100 * self.right / self.total:.1f} ({low:.1f}–{high:.1f}{folds})"


@dataclass(frozen=True)
class Gain:
    """Of `total` problems, a run `won` those that only it gets right, and `lost` those that only its baseline does."""

    won: int
    lost: int
    total: int

    @property
    def interval(self) -> tuple[float, float]:
        """95%, in points. Both runs get the same resample, so it is narrower than their own intervals suggest."""
        shares = np.array([self.won, self.lost, self.total - self.won - self.lost]) / self.total
        won, lost, _ = np.random.default_rng(0).multinomial(self.total, shares, _RESAMPLES).T
        return _middle_95(100 * (won - lost) / self.total)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{100 * (self.won - self.lost) / self.total:+.1f} ({low:+.1f} to {high:+.1f})".replace("-", "−")


def read_result(path: Path) -> Result:
    return Result.of(read_marks(path))


def read_gain(path: Path, baseline: Path) -> Gain:
    new, old = read_marks(path), read_marks(baseline)
    if [(mark.id, mark.fold) for mark in new] != [(mark.id, mark.fold) for mark in old]:
        raise MwpError(f"{path} and {baseline} cannot be compared: they hold other problems or folds")
    changes = [ours.right - theirs.right for ours, theirs in zip(new, old)]
    return Gain(changes.count(1), changes.count(-1), len(changes))


def _middle_95(resampled: np.ndarray) -> tuple[float, float]:
    low, high = np.percentile(resampled, (2.5, 97.5))
    return float(low), float(high)


def read_marks(path: Path) -> list[Mark]:
    try:
        records = [parse_line(line) for line in path.read_text(encoding="utf-8-sig").splitlines() if line.strip()]
        marks = [Mark(record.get("id"), int(record["fold"]), record["right"] is True) for record in records]
    except (ValueError, KeyError, TypeError) as error:
        raise MwpError(f"{path} is not a file from `mwp cross-validate`: {error}") from error
    if not records:
        raise MwpError(f"{path} is empty")
    return marks
