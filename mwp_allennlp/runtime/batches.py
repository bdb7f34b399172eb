"""Solves or checks a long run of rows in batches, on several cores. It loads no model where workers do the work."""

import os
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from contextlib import closing
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any, TypeVar

from mwp_allennlp.corpus.records import SkippedRow
from mwp_allennlp.limits import ROWS_IN_A_BATCH
from mwp_allennlp.solving.checked_answer import CheckedAnswer
from mwp_allennlp.solving.solution import Solution

Row = Mapping[str, Any] | SkippedRow
_Record = TypeVar("_Record")

DEFAULT_JOBS = 2  # each holds a model of its own, so more are for the user to ask for
_BATCHES_WORTH_WORKERS = 3  # fewer are done before workers have loaded their models


def solve_rows(
    rows: Iterable[str | Row], model: str | Path | None, min_confidence: float | None, jobs: int | None
) -> Generator[Solution, None, None]:
    """What `BundledSolver.solve_all` gives, however many `jobs` share the work."""
    return _in_batches(partial(_solve_batch, model, min_confidence), rows, jobs)


def check_rows(rows: Iterable[Row], model: str | Path | None, jobs: int | None) -> Generator[CheckedAnswer, None, None]:
    """What `solving.checking.check_rows` gives, however many `jobs` share the work."""
    return _in_batches(partial(_check_batch, model), rows, jobs)


def _in_batches(
    work: Callable[[list[Any]], list[_Record]], rows: Iterable[Any], jobs: int | None
) -> Generator[_Record, None, None]:
    """The batches are the same for any number of jobs, so that even the rounding of floats is."""
    pending = iter(rows)
    batches: Iterator[list[Any]] = iter(lambda: list(islice(pending, ROWS_IN_A_BATCH)), [])
    jobs = jobs or min(DEFAULT_JOBS, _usable_cores())
    first: list[list[Any]] = []
    try:
        for batch in islice(batches, _BATCHES_WORTH_WORKERS if jobs > 1 else 0):
            first.append(batch)
    except Exception:  # the rows before a fault in the input still get their results
        yield from chain.from_iterable(map(work, first))
        raise
    if len(first) < _BATCHES_WORTH_WORKERS:
        yield from chain.from_iterable(map(work, chain(first, batches)))
        return

    from mwp_allennlp.runtime.workers import map_in_workers

    with closing(map_in_workers(work, chain(first, batches), jobs)) as results:
        yield from chain.from_iterable(results)


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _solve_batch(model: str | Path | None, min_confidence: float | None, rows: list[str | Row]) -> list[Solution]:
    from mwp_allennlp.runtime.bundled_solver import load_solver

    return list(load_solver(model).solve_all(rows, min_confidence))


def _check_batch(model: str | Path | None, rows: list[Row]) -> list[CheckedAnswer]:
    from mwp_allennlp.runtime.bundled_solver import load_solver
    from mwp_allennlp.solving import checking

    return list(checking.check_rows(load_solver(model).pipeline, rows))
