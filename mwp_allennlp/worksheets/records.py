"""Reads exercises from the records that `mwp solve` and `mwp generate` write."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any, get_args

from mwp_allennlp import limits
from mwp_allennlp.errors import LimitError, MwpError
from mwp_allennlp.explaining.answer import Answer
from mwp_allennlp.quantities.units import counted, unit_named
from mwp_allennlp.solving.solution import Status
from mwp_allennlp.worksheets import agreement
from mwp_allennlp.worksheets.blanks import lay_out_blanks
from mwp_allennlp.worksheets.plain_text import plain_text
from mwp_allennlp.worksheets.questions import split_questions, with_part_letters
from mwp_allennlp.worksheets.reworking import rework
from mwp_allennlp.worksheets.sheet import DEFAULT_TITLE, Exercise, Paper, PrintedStep, Worksheet
from mwp_allennlp.worksheets.values import read_value

Record = Mapping[str, Any]

_STATUSES = get_args(Status)
_MAX_BLANKS = limits.MAX_CONSECUTIVE
_MAX_STEPS = 20 * limits.MAX_WORKED_STEPS  # of all of a problem's parts
_MAX_LABEL_CHARACTERS = 200
_MAX_VERSION_CHARACTERS = 20
_RUN = re.compile(r"consecutive|successive|in a row", re.IGNORECASE)


class NotSolvedError(MwpError):
    """The record is well formed, but the solver gave it no answer."""


def make_worksheet(
    records: Iterable[Record], title: str = DEFAULT_TITLE, paper: Paper = "letter", tolerance: Fraction | None = None
) -> Worksheet:
    """Leaves nothing out: a record that cannot be used raises MwpError, which gives its place and the cause."""
    if paper not in get_args(Paper):
        raise MwpError(f"the paper must be {' or '.join(get_args(Paper))}")
    exercises = []
    for number, record in enumerate(records, 1):
        try:
            exercises.append(exercise_from_json(record))
        except MwpError as error:
            raise MwpError(f"problem {number}: {error}") from error
    if not exercises:
        raise MwpError("a worksheet needs at least one problem")
    return Worksheet(read_title(title), tuple(exercises), tolerance, paper)


def read_title(text: str) -> str:
    title = plain_text(text)
    if not 0 < len(title) <= _MAX_LABEL_CHARACTERS:
        raise MwpError(f"the title must have 1 to {_MAX_LABEL_CHARACTERS} characters")
    return title


def exercise_from_json(record: Record) -> Exercise:
    _check_solved(record)
    text = _read_string(record, "text", limits.MAX_TEXT_CHARACTERS)
    if not text:
        raise MwpError('"text" must hold the problem')
    solutions = _read_solutions(record.get("solutions"))
    labels = _read_strings(record, "labels", _MAX_BLANKS, _MAX_LABEL_CHARACTERS)
    if labels and len(labels) != len(solutions[0]):
        raise MwpError(f'"labels" has {len(labels)} entries, but a solution has {len(solutions[0])}')
    equations = _read_strings(record, "equations", limits.MAX_EQUATIONS, limits.MAX_EQUATION_CHARACTERS)
    steps = [
        PrintedStep(*(_read_string(step, key, limits.MAX_TEXT_CHARACTERS) for key in ("text", "math")))
        for step in _read_objects(record, "steps", _MAX_STEPS)
    ]
    if written := _read_objects(record, "answers", _MAX_BLANKS):
        answers = with_part_letters(text, _read_answers(written, solutions, labels, text))
        agreement.check_working(text, equations, steps, answers, _may_be_run(record, text))
    else:
        values = [[read_value(value, text) for value in solution] for solution in solutions]
        agreement.check_equations(equations, values, _may_be_run(record, text))
        answers, found_steps = rework(text, equations, values, labels)
        agreement.check_last_step(steps, answers)
        steps = steps or found_steps
    blanks, instruction = lay_out_blanks(text, answers)
    questions = split_questions(text, blanks, _read_string(record, "choice", _MAX_LABEL_CHARACTERS))
    version = _read_string(record, "version", _MAX_VERSION_CHARACTERS)
    standards = _read_strings(record, "standards", _MAX_BLANKS, _MAX_LABEL_CHARACTERS)
    return Exercise(text, questions, equations, tuple(steps), instruction, version, standards)


def _check_solved(record: Record) -> None:
    if not isinstance(record, Mapping):
        raise MwpError('a record must be an object with "text" and "solutions"')
    # A generated record has no status: it is written only when it has passed its checks.
    status = str(record.get("status", "solved")).strip().lower()
    if status not in _STATUSES:
        raise MwpError(f'"status" must be one of {", ".join(_STATUSES)}, not {status[:40]!r}')
    if status != "solved":
        reason = f": {record['reason']}" if record.get("reason") else ""
        raise NotSolvedError(plain_text(f"not solved ({status}){reason}"))


def _may_be_run(record: Record, text: str) -> bool:
    """Whether the unknowns may be consecutive numbers. A sample with new numbers keeps no form that could tell."""
    is_renumbered = record.get("checks") == {"solved_back": True}
    return is_renumbered or bool(_RUN.search(f"{text} {record.get('form')}"))


def _read_answers(
    written: list[Record], solutions: list[list[Any]], labels: tuple[str, ...], problem: str
) -> list[list[Answer]]:
    width = len(solutions[0])
    values = [value for solution in solutions for value in solution]
    if len(written) != len(values):
        raise MwpError(f'"answers" has {len(written)} entries, but "solutions" holds {len(values)}')
    answers = []
    for place, (fields, value) in enumerate(zip(written, values)):
        text = _read_string(fields, "text", limits.MAX_TEXT_CHARACTERS)
        if not text:
            raise MwpError('each of "answers" must have a "text"')
        label = labels[place % width] if labels else _read_string(fields, "label", _MAX_LABEL_CHARACTERS)
        name = _read_string(fields, "unit", _MAX_LABEL_CHARACTERS)
        unit = (unit_named(name) or counted(name, name)) if name else None
        answer = Answer(label, read_value(value, problem, text), unit, text)
        agreement.check_answer(answer, read_value(fields.get("value", value), problem, text))
        answers.append(answer)
    return [answers[start : start + width] for start in range(0, len(answers), width)]


def _read_solutions(solutions: Any) -> list[list[Any]]:
    if not solutions:
        raise MwpError('no "solutions": give the output of `mwp solve --json` or `mwp generate --json`')
    if not isinstance(solutions, list) or not all(isinstance(solution, list) and solution for solution in solutions):
        raise MwpError('"solutions" must hold a list of values for each solution, such as [["250", "17"]]')
    if len({len(solution) for solution in solutions}) > 1:
        raise MwpError("the solutions differ in their number of values")
    if len(solutions) * len(solutions[0]) > _MAX_BLANKS:
        raise LimitError(f"the solutions hold more than {_MAX_BLANKS} values")
    return solutions


def _read_string(record: Record, key: str, longest: int) -> str:
    string = "" if record.get(key) is None else record[key]
    if not isinstance(string, str):
        raise MwpError(f'"{key}" must hold a string')
    if len(string) > longest:
        raise LimitError(f'"{key}" is longer than {longest:,} characters')
    return plain_text(string)


def _read_strings(record: Record, key: str, most: int, longest: int) -> tuple[str, ...]:
    strings = [] if record.get(key) is None else record[key]
    if not isinstance(strings, list) or not all(isinstance(string, str) for string in strings):
        raise MwpError(f'"{key}" must be a list of strings')
    if len(strings) > most or any(len(string) > longest for string in strings):
        raise LimitError(f'"{key}" may hold at most {most} strings of {longest:,} characters')
    return tuple(map(plain_text, strings))


def _read_objects(record: Record, key: str, most: int) -> list[Record]:
    objects = [] if record.get(key) is None else record[key]
    if not isinstance(objects, list) or not all(isinstance(item, Mapping) for item in objects):
        raise MwpError(f'"{key}" must be a list of objects')
    if len(objects) > most:
        raise LimitError(f'"{key}" may hold at most {most:,} entries')
    return objects
