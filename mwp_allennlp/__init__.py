"""Solve and write English math word problems. Importing this loads no model, and no torch."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from mwp_allennlp.errors import MwpError
from mwp_allennlp.generating.written_problem import WrittenProblem, WrittenProblems
from mwp_allennlp.solving.solution import Solution

# ONNX Runtime reports to its maker unless this is set when it is first imported; its own switch comes too late.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

__version__ = "0.1.0"
__all__ = ["MwpError", "Solution", "WrittenProblem", "WrittenProblems", "generate", "solve", "solve_all"]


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


def generate(
    equations: str | Sequence[str] | None = None,
    topics: str | Sequence[str] = (),
    count: int = 1,
    seed: int = 0,
    *,
    like: str | None = None,
    model: str | Path | None = None,
    solver: str | Path | None = None,
) -> WrittenProblems:
    """
    Writes up to `count` checked problems for the `equations`, or `like` a sample problem. The result is a list; if it
    is short, its `shortfall` says why. Equations that no problem can have raise MwpError, as does an unsolved sample.
    """
    from mwp_allennlp.runtime.bundled_generator import load_generator
    from mwp_allennlp.runtime.bundled_solver import load_solver

    words = [topics] if isinstance(topics, str) else topics
    if like is not None and equations is None:
        return load_generator(model).like(like, words, count, seed, load_solver(solver))
    if like is not None or equations is None:
        raise MwpError("give either equations or a problem to be like")
    texts = [equations] if isinstance(equations, str) else equations
    return load_generator(model).for_equations(texts, words, count, seed, load_solver(solver))
