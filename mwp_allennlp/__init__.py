"""Solve and write English math word problems. Importing this loads no model, and no torch."""

import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from mwp_allennlp import api_arguments
from mwp_allennlp.errors import MwpError
from mwp_allennlp.generating.skill_records import SkillEntry, SkillProblem, ThemeEntry
from mwp_allennlp.generating.written_problem import WrittenProblem, WrittenProblems
from mwp_allennlp.solving.checked_answer import CheckedAnswer
from mwp_allennlp.solving.solution import Solution

# ONNX Runtime reports to its maker unless this is set when it is first imported; its own switch comes too late.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

__version__ = "0.2.0"
__all__ = [
    "CheckedAnswer",
    "MwpError",
    "SkillProblem",
    "Solution",
    "WrittenProblem",
    "WrittenProblems",
    "check",
    "check_all",
    "generate",
    "skills",
    "solve",
    "solve_all",
    "themes",
]


def solve(text: str, min_confidence: float | None = None, model: str | Path | None = None) -> Solution:
    """
    Solves one problem with the bundle `model`, by default the package's. Below `min_confidence`, by default the
    bundle's threshold, the status is `unsure`. A bad text gives an `error` record; a bad model raises MwpError.
    """
    return next(solve_all([text], min_confidence, model))


def solve_all(
    problems: str | Mapping[str, Any] | Iterable[str | Mapping[str, Any]],
    min_confidence: float | None = None,
    model: str | Path | None = None,
) -> Iterator[Solution]:
    """As `solve`, in batches, for texts or `{"id": ..., "text": ...}` records."""
    from mwp_allennlp.runtime.bundled_solver import load_solver

    inputs = api_arguments.problems("problems", problems)
    threshold = api_arguments.probability("min_confidence", min_confidence)
    return load_solver(api_arguments.path("model", model)).solve_all(inputs, threshold)


def check(text: str, answer: object, model: str | Path | None = None) -> CheckedAnswer:
    """
    Marks an `answer` as a person wrote it, or a number, or a list of those. The verdict is `agrees` or `differs` only
    where the solver is confident, and otherwise `unsure`, with a reason.
    """
    return next(check_all([{"text": text, "answer": answer}], model))


def check_all(rows: Iterable[Mapping[str, Any]], model: str | Path | None = None) -> Iterator[CheckedAnswer]:
    """As `check`, in batches, for `{"id": ..., "text": ..., "answer": ...}` records."""
    from mwp_allennlp.corpus.records import SkippedRow
    from mwp_allennlp.runtime.bundled_solver import load_solver
    from mwp_allennlp.solving.checking import check_rows

    given = api_arguments.problems("rows", rows)
    records = (row if isinstance(row, Mapping | SkippedRow) else {"text": row} for row in given)
    return check_rows(load_solver(api_arguments.path("model", model)).pipeline, records)


def generate(
    equations: str | Iterable[str] | None = None,
    topics: str | Iterable[str] | None = (),
    count: int = 1,
    seed: int = 0,
    *,
    like: str | None = None,
    model: str | Path | None = None,
    solver: str | Path | None = None,
    skill: str | Iterable[str] | None = None,
    grade: int | None = None,
    level: str | None = None,
    names: str | Iterable[str] | None = None,
    versions: int | None = None,
) -> WrittenProblems:
    """
    Writes up to `count` checked problems for the `equations`, or `like` a sample problem. The result is a list; if it
    is short, its `shortfall` says why. Equations that no problem can have raise MwpError, as does an unsolved sample.

    With `skill` (ids or standards) or `grade`, it writes `count` SkillProblems for each of the `versions`, about the
    themes that `topics` name, with the pupils' `names`. The `level` is easy, medium (the default) or hard.
    """
    count, seed = api_arguments.whole_number("count", count), api_arguments.whole_number("seed", seed)
    words = api_arguments.strings("topics", topics)
    if skill is not None or grade is not None:
        from mwp_allennlp.generating.by_skill import write_by_skill

        if any(value is not None for value in (equations, like, model, solver)):
            raise MwpError("a skill or a grade takes no equations, sample or model")
        return write_by_skill(
            api_arguments.strings("skill", skill),
            None if grade is None else api_arguments.whole_number("grade", grade),
            words,
            None if level is None else api_arguments.string("level", level),
            api_arguments.strings("names", names),
            None if versions is None else api_arguments.whole_number("versions", versions),
            count,
            seed,
        )
    if any(value is not None for value in (level, names, versions)):
        raise MwpError("level, names and versions need a skill or a grade")

    from mwp_allennlp.runtime.bundled_generator import load_generator
    from mwp_allennlp.runtime.bundled_solver import load_solver

    if (like is None) == (equations is None):
        raise MwpError("give either equations or a problem to be like, or a skill or a grade")
    texts = api_arguments.strings("equations", equations)
    generator = load_generator(api_arguments.path("model", model))
    checker = load_solver(api_arguments.path("solver", solver))
    if like is not None:
        return generator.like(api_arguments.string("like", like), words, count, seed, checker)
    return generator.for_equations(texts, words, count, seed, checker)


def skills(grade: int | None = None) -> list[SkillEntry]:
    """The skills that `generate` can write for, each with an example; by default, those of every grade."""
    from mwp_allennlp.generating.by_skill import list_skills

    return list_skills(None if grade is None else api_arguments.whole_number("grade", grade))


def themes() -> list[ThemeEntry]:
    """The themes that problems for a skill can be about, each with the topic words that find it."""
    from mwp_allennlp.generating.by_skill import list_themes

    return list_themes()
