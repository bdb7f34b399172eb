"""Solve and write English math word problems. Importing this loads no model, and no torch."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from mwp_allennlp.errors import MwpError
from mwp_allennlp.solving.solution import Solution

__version__ = "0.1.0"
__all__ = ["MwpError", "Solution", "solve", "solve_all"]


def solve(text: str, min_confidence: float | None = None, model: str | Path | None = None) -> Solution:
    """
    Solves one problem with the bundle `model`, by default the package's. Below `min_confidence`, by default the
    bundle's threshold, the status is `unsure`. A bad text gives an `error` record; a bad model raises MwpError.
    """
    return next(solve_all([text], min_confidence, model))


def solve_all(
    problems: Iterable[str | Mapping[str, Any]], min_confidence: float | None = None, model: str | Path | None = None
) -> Iterator[Solution]:
    """As `solve`, in batches, for texts or `{"id": ..., "text": ...}` records."""
    from mwp_allennlp.runtime.bundled_solver import load_solver

    return load_solver(model).solve_all([problems] if isinstance(problems, str) else problems, min_confidence)
