"""Solves or checks a long run of rows in batches, on several cores. It loads no model where workers do the work."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from mwp_allennlp import terminal
from mwp_allennlp.corpus.records import SkippedRow
from mwp_allennlp.limits import ROWS_IN_A_BATCH, ROWS_READ_AHEAD
from mwp_allennlp.solving.checked_answer import CheckedAnswer
from mwp_allennlp.solving.solution import Solution

if TYPE_CHECKING:
    from mwp_allennlp.runtime.bundled_solver import BundledSolver

Row = Mapping[str, Any] | SkippedRow
_Record = TypeVar("_Record")

_DEFAULT_JOBS = 2  # each holds a model of its own, so more are for the user to ask for
_ROWS_WORTH_WORKERS = 100  # with fewer, loading the model is too much of the work


def solve_rows(
    rows: Iterable[Row], model: str | Path, min_confidence: float | None, jobs: int | None
) -> Generator[Solution, None, None]:
    """What `BundledSolver.solve_all` gives, however many `jobs` share the work."""
    return _in_batches(_Work(model, min_confidence).solve, rows, jobs)


def check_rows(rows: Iterable[Row], model: str | Path, jobs: int | None) -> Generator[CheckedAnswer, None, None]:
    """What `solving.checking.check_rows` gives, however many `jobs` share the work."""
    return _in_batches(_Work(model).check, rows, jobs)


@dataclass
class _Work:
    model: str | Path
    min_confidence: float | None = None

    @cached_property
    def _solver(self) -> "BundledSolver":
        from mwp_allennlp.runtime.bundled_solver import load_solver

        return load_solver(self.model)

    def solve(self, rows: list[Row]) -> list[Solution]:
        return list(self._solver.solve_all(rows, self.min_confidence))

    def check(self, rows: list[Row]) -> list[CheckedAnswer]:
        from mwp_allennlp.solving import checking

        return list(checking.check_rows(self._solver.pipeline, rows))


def _in_batches(
    work: Callable[[list[Row]], list[_Record]], rows: Iterable[Row], jobs: int | None
) -> Generator[_Record, None, None]:
    """The batches are the same for any number of jobs, so that even the rounding of floats is."""
    pending = iter(rows)
    windows = iter(lambda: list(islice(pending, ROWS_READ_AHEAD)), [])
    first = next(windows, [])
    orders: deque[list[int]] = deque()  # of each window that is not yet answered

    def batches() -> Iterator[list[Row]]:
        for window in chain([first], windows):
            # Texts of one length need little padding. With the shortest last, the workers finish together.
            order = sorted(range(len(window)), key=lambda index: -_length(window[index]))
            orders.append(order)
            for start in range(0, len(order), ROWS_IN_A_BATCH):
                yield [window[index] for index in order[start : start + ROWS_IN_A_BATCH]]

    jobs = jobs or min(_DEFAULT_JOBS, _usable_cores())
    if jobs > 1 and len(first) >= _ROWS_WORTH_WORKERS:
        from mwp_allennlp.runtime.workers import map_in_workers

        results = map_in_workers(work, batches(), jobs)
    else:
        results = (work(batch) for batch in batches())
    with closing(results):
        done: list[_Record] = []
        for records in results:
            terminal.advance(len(records))
            done += records
            if len(done) == len(orders[0]):
                by_place = dict(zip(orders.popleft(), done))
                yield from (by_place[place] for place in range(len(done)))
                done = []


def _length(row: Row) -> int:
    text = None if isinstance(row, SkippedRow) else row.get("text")
    return len(text) if isinstance(text, str) else 0


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
