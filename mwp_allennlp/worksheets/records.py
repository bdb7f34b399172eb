"""Reads an exercise from a record that `mwp solve` or `mwp generate` wrote."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Any, get_args

from mwp_allennlp.corpus.records import number_text
from mwp_allennlp.errors import LimitError, MwpError
from mwp_allennlp.limits import MAX_CONSECUTIVE, MAX_EQUATION_CHARACTERS, MAX_EQUATIONS, MAX_TEXT_CHARACTERS
from mwp_allennlp.maths.evaluation import parse_value
from mwp_allennlp.maths.system import Value
from mwp_allennlp.solving.solution import Status
from mwp_allennlp.worksheets.agreement import check_agreement
from mwp_allennlp.worksheets.blanks import lay_out_blanks
from mwp_allennlp.worksheets.plain_text import plain_text
from mwp_allennlp.worksheets.sheet import Exercise

_STATUSES = get_args(Status)
_MAX_BLANKS = MAX_CONSECUTIVE
_MAX_LABEL_CHARACTERS = 200
# A whole number, decimal, fraction or mixed number. Anything more, such as "5-7" or "50%", would be worked out.
_NUMERAL = re.compile(r"[-−+]? ?(?:[\d,]*\.?\d+(?:[eE][-+]?\d+)?|(?:\d+ )?\d+ ?[/⁄] ?\d+|(?:\d+ ?)?[¼-¾⅐-⅞])")
_RUN = re.compile(r"consecutive|successive|in a row", re.IGNORECASE)


class NotSolvedError(MwpError):
    """The record is well formed, but the solver gave it no answer."""


def exercise_from_json(record: Mapping[str, Any]) -> Exercise:
    # A generated record has no status: it is written only when it has passed its checks.
    status = str(record.get("status", "solved")).strip().lower()
    if status not in _STATUSES:
        raise MwpError(f'"status" must be one of {", ".join(_STATUSES)}, not {status[:40]!r}')
    if status != "solved":
        reason = f": {record['reason']}" if record.get("reason") else ""
        raise NotSolvedError(plain_text(f"not solved ({status}){reason}"))
    text = record.get("text")
    if not isinstance(text, str) or not plain_text(text):
        raise MwpError('"text" must hold the problem')
    if len(text) > MAX_TEXT_CHARACTERS:
        raise LimitError(f"the text is longer than {MAX_TEXT_CHARACTERS:,} characters")
    text = plain_text(text)
    solutions = _read_solutions(record.get("solutions"))
    labels = _read_strings(record, "labels", _MAX_BLANKS, _MAX_LABEL_CHARACTERS)
    if labels and len(labels) != len(solutions[0]):
        raise MwpError(f'"labels" has {len(labels)} entries, but a solution has {len(solutions[0])}')
    equations = _read_strings(record, "equations", MAX_EQUATIONS, MAX_EQUATION_CHARACTERS)
    check_agreement(equations, solutions, _may_be_run(record, text))
    return Exercise(text, equations, *lay_out_blanks(text, solutions, labels))


def _may_be_run(record: Mapping[str, Any], text: str) -> bool:
    """Whether the unknowns may be consecutive numbers. A sample with new numbers keeps no form that could tell."""
    is_renumbered = record.get("checks") == {"solved_back": True}
    return is_renumbered or bool(_RUN.search(f"{text} {record.get('form')}"))


def _read_strings(record: Mapping[str, Any], key: str, most: int, longest: int) -> tuple[str, ...]:
    strings = [] if record.get(key) is None else record[key]
    if not isinstance(strings, list) or not all(isinstance(string, str) for string in strings):
        raise MwpError(f'"{key}" must be a list of strings')
    if len(strings) > most or any(len(string) > longest for string in strings):
        raise LimitError(f'"{key}" may hold at most {most} strings of {longest:,} characters')
    return tuple(map(plain_text, strings))


def _read_solutions(solutions: Any) -> list[tuple[Value, ...]]:
    if not solutions:
        raise MwpError('no "solutions": give the output of `mwp solve --json` or `mwp generate --json`')
    if not isinstance(solutions, list) or not all(isinstance(solution, list) and solution for solution in solutions):
        raise MwpError('"solutions" must hold a list of values for each solution, such as [["250", "17"]]')
    if len({len(solution) for solution in solutions}) > 1:
        raise MwpError("the solutions differ in their number of values")
    if len(solutions) * len(solutions[0]) > _MAX_BLANKS:
        raise LimitError(f"the solutions hold more than {_MAX_BLANKS} values")
    return [tuple(map(_read_value, solution)) for solution in solutions]


def _read_value(written: Any) -> Value:
    is_json_number = isinstance(written, int | float) and not isinstance(written, bool)
    text = number_text(written) if is_json_number else str(written).strip()
    try:
        value = parse_value(text)
    except MwpError as error:
        raise MwpError(f"the solution {text[:40]!r} is not a number: {error}") from error
    if isinstance(value, Fraction) and not _NUMERAL.fullmatch(text):
        raise MwpError(f"the solution {text[:40]!r} is not a number; write one such as 12, 2.5 or 8/3")
    return value
