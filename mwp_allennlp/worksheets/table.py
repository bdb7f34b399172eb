"""A worksheet as a table with a row for each blank, for CSV and Excel."""

from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from mwp_allennlp.worksheets.fields import is_estimate
from mwp_allennlp.worksheets.numerals import decimal_text, tolerance_for
from mwp_allennlp.worksheets.sheet import Blank, Worksheet
from mwp_allennlp.worksheets.values import is_number


class BlankRow(NamedTuple):
    """The fields are the columns. An answer that is no number is text, and has no tolerance."""

    number: int
    problem: str
    label: str
    answer: Decimal | str
    tolerance: Decimal | str
    exact: str
    equations: str
    unit: str
    written: str
    version: str


def table_rows(sheet: Worksheet) -> Iterator[tuple[BlankRow, Blank]]:
    for version, exercises in sheet.versions.items():
        for number, exercise in enumerate(exercises, 1):
            for blank in exercise.blanks:
                answer = blank.answer
                value, closeness = _answer_cells(blank, sheet)
                unit = answer.unit.plural if answer.unit else ""
                rest = (answer.canonical, "; ".join(exercise.equations), unit, answer.text, version)
                yield BlankRow(number, exercise.prompt, blank.label, value, closeness, *rest), blank


def _answer_cells(blank: Blank, sheet: Worksheet) -> tuple[Decimal | str, Decimal | str]:
    value = blank.answer.value
    if not is_number(value):
        return blank.answer.canonical if blank.is_choice else blank.answer.text, ""
    tolerance = tolerance_for(value, sheet.tolerance, is_estimate(blank))
    return Decimal(decimal_text(value, tolerance)), Decimal(decimal_text(tolerance))
