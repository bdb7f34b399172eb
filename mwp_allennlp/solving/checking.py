"""Checks given answers, such as a key or a child's homework, against the solver's."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import islice
from typing import Any

from mwp_allennlp.corpus.answer_key import answer_of
from mwp_allennlp.corpus.records import SkippedRow, text_of
from mwp_allennlp.errors import MwpError
from mwp_allennlp.solving.answer_agreement import agrees
from mwp_allennlp.solving.checked_answer import CheckedAnswer
from mwp_allennlp.solving.conclusion import WorkedProblem
from mwp_allennlp.solving.given_form import form_fault, unsaid_unit
from mwp_allennlp.solving.hints import hint_for
from mwp_allennlp.solving.pipeline import Pipeline
from mwp_allennlp.solving.solution import Solution

_READ_AHEAD = 64

Row = Mapping[str, Any] | SkippedRow


def check_rows(pipeline: Pipeline, rows: Iterable[Row]) -> Iterator[CheckedAnswer]:
    """One record for each `{"text": ..., "answer": ...}`, in order."""
    pending = iter(rows)
    while chunk := list(islice(pending, _READ_AHEAD)):
        texts = [row["text"] for row in chunk if not isinstance(row, SkippedRow) and isinstance(row.get("text"), str)]
        distinct = list(dict.fromkeys(texts))  # a class's homework has each problem many times
        worked = dict(zip(distinct, pipeline.work(distinct)))
        yield from (_checked(row, worked, pipeline) for row in chunk)


def _checked(row: Row, worked: Mapping[str, WorkedProblem | MwpError], pipeline: Pipeline) -> CheckedAnswer:
    if isinstance(row, SkippedRow):
        return CheckedAnswer(row.id, reason=str(row))
    try:
        problem = worked[text_of(row)]
    except MwpError as error:
        problem = error
    if isinstance(problem, MwpError):
        solution = Solution.refusing(row, str(problem))
    else:
        solution = problem.conclude(row.get("id"), pipeline.calibration.threshold)
    record = CheckedAnswer(**vars(solution))
    try:
        record = replace(record, given=answer_of(row))
        return record if isinstance(problem, MwpError) or record.status == "error" else _with_verdict(record, problem)
    except MwpError as error:
        return replace(record, reason=record.reason if record.status == "error" else str(error))


def _with_verdict(record: CheckedAnswer, problem: WorkedProblem) -> CheckedAnswer:
    """Raises MwpError if the given answer cannot be marked."""
    if not record.given.strip(" _?-–—."):
        raise MwpError("no answer is given")
    if record.status == "unsure":
        return record
    if agrees(record.given, problem, record.choice):
        fault = form_fault(record.given, problem)
        return replace(record, verdict="differs" if fault else "agrees", hint=fault)
    if unit := unsaid_unit(record.given, problem):
        raise MwpError(f"the answer has no unit, and is right only if it is in {unit.plural}")
    return replace(record, verdict="differs", hint=hint_for(record.given, problem))
