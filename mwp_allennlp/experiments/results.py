"""A run's marks, and the accuracies and gains that they give, with bootstrap intervals."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from mwp_allennlp.corpus.records import id_of
from mwp_allennlp.corpus.text_file import decode, parse_json, split_lines
from mwp_allennlp.errors import MwpError
from mwp_allennlp.experiments.pairing import paired

RESULTS = Path("runs/results")
RESAMPLES = 10_000
SEED = 0


@dataclass(frozen=True)
class Mark:
    """
    What a run made of one problem. `rank` is the place of the right answer among the run's answers, if it has one.
    `key` is the right answer, and `columns` are those of the problem's row in the data.
    """

    id: str | None
    fold: int | None
    right: bool
    rank: int | None = None
    text: str | None = None
    solutions: Sequence[Sequence[str]] = ()
    key: str | None = None
    columns: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Accuracy:
    """`folds` is None where their number is not to be shown."""

    right: int
    total: int
    folds: int | None = None

    @classmethod
    def of(cls, marks: Sequence[Mark]) -> "Accuracy":
        return cls(sum(mark.right for mark in marks), len(marks), len({mark.fold for mark in marks}))

    @property
    def percent(self) -> float:
        return 100 * self.right / self.total

    @property
    def interval(self) -> tuple[float, float]:
        """An accuracy is the gain over a run that is never right."""
        return Gain(self.right, 0, self.total).interval

    def __str__(self) -> str:
        low, high = self.interval
        folds = "" if self.folds in (None, 5) else f", {self.folds} fold{'s' * (self.folds != 1)}"
        return f"{self.percent:.1f} ({low:.1f}–{high:.1f}{folds})"


@dataclass(frozen=True)
class Gain:
    """Of `total` problems, a run `won` those that only it gets right, and `lost` those that only its baseline does."""

    won: int
    lost: int
    total: int

    @classmethod
    def of(cls, run: Sequence[bool], baseline: Sequence[bool]) -> "Gain":
        changes = [ours - theirs for ours, theirs in zip(run, baseline, strict=True)]
        return cls(changes.count(1), changes.count(-1), len(changes))

    @property
    def points(self) -> float:
        return 100 * (self.won - self.lost) / self.total

    @property
    def interval(self) -> tuple[float, float]:
        """
        95%, over problems: it leaves out the variance of training. Both runs get the same resample, so it is narrower
        than their own intervals suggest.
        """
        shares = np.array([self.won, self.lost, self.total - self.won - self.lost]) / self.total
        won, lost, _ = np.random.default_rng(SEED).multinomial(self.total, shares, RESAMPLES).T
        low, high = np.percentile(100 * (won - lost) / self.total, (2.5, 97.5))
        return float(low), float(high)

    @property
    def p_value(self) -> float:
        """McNemar's exact test, two-sided. It holds for a few differences too, where a bootstrap is too sure."""
        differing = self.won + self.lost
        tail = sum(math.comb(differing, count) for count in range(min(self.won, self.lost) + 1))
        return min(1.0, 2 * tail / (1 << differing))

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.points:+.1f} ({low:+.1f} to {high:+.1f})".replace("-", "−")


def read_result(path: Path) -> Accuracy:
    return Accuracy.of(read_marks(path))


def read_gain(path: Path, baseline: Path) -> Gain:
    pairs = paired(read_marks(path), read_marks(baseline), (str(path), str(baseline)))
    return Gain.of([ours.right for ours, _ in pairs], [theirs.right for _, theirs in pairs])


def read_marks(path: Path) -> list[Mark]:
    """Of a file that `mwp cross-validate` wrote."""
    records = read_predictions(path)
    if not all("fold" in record and "right" in record for record in records):
        raise MwpError(f'{path} is not a file from `mwp cross-validate`: a line lacks "fold" or "right"')
    return list(map(mark_of, records))


def read_predictions(path: Path) -> list[dict[str, Any]]:
    """A solver's records, as JSON Lines or a JSON list."""
    try:
        text = decode(path.read_bytes()).strip()
        lines = [line for line in split_lines(text) if line.strip()]
        records = parse_json(text) if text.startswith("[") else list(map(parse_json, lines))
    except MwpError as error:
        raise MwpError(f"{path} does not hold a solver's predictions as JSON: {error}") from error
    if not records:
        raise MwpError(f"{path} is empty")
    if faulty := [number for number, record in enumerate(records, 1) if not _is_prediction(record)]:
        raise MwpError(f'{path}: record {faulty[0]} is no solver\'s prediction, with its "solutions" or "right"')
    return records


def mark_of(record: Mapping[str, Any]) -> Mark:
    optional: dict[str, Any] = {"rank": record.get("rank"), "text": record.get("text"), "key": record.get("answer")}
    return Mark(
        id_of(record), record.get("fold"), record.get("right", False), solutions=record.get("solutions", ()), **optional
    )


def _is_prediction(record: Any) -> bool:
    kinds: dict[str, Any] = {"right": bool, "fold": int, "rank": int | None, "text": str | None, "solutions": list}
    return (
        isinstance(record, dict)
        and bool(record.keys() & {"right", "solutions"})
        and all(isinstance(record[key], kinds[key]) for key in record.keys() & kinds.keys())
        and all(isinstance(solution, list) for solution in record.get("solutions", ()))
    )
