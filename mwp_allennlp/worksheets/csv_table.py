"""A table for a spreadsheet or a quiz importer, with a row for each blank."""

import csv
import io
from fractions import Fraction

from mwp_allennlp.maths.printing import format_value
from mwp_allennlp.worksheets.numerals import decimal_text, tolerance_for
from mwp_allennlp.worksheets.sheet import Worksheet

_COLUMNS = ("number", "problem", "label", "answer", "tolerance", "exact", "equations")
# Some spreadsheets take the full-width forms for the ordinary ones.
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def render_csv(sheet: Worksheet) -> bytes:
    table = io.StringIO()
    # Quoting every cell keeps it whole in a spreadsheet that splits on semicolons too.
    writer = csv.writer(table, quoting=csv.QUOTE_ALL)
    writer.writerow(_COLUMNS)
    for number, exercise in enumerate(sheet.exercises, 1):
        tolerance = tolerance_for(exercise, sheet.tolerance)
        for blank in exercise.blanks:
            exact = format_value(blank.value)
            is_whole = isinstance(blank.value, Fraction) and blank.value.denominator == 1
            writer.writerow(
                (
                    number,
                    _text_cell(exercise.prompt),
                    _text_cell(blank.label),
                    decimal_text(blank.value, tolerance),
                    decimal_text(tolerance),
                    exact if is_whole else _text_cell(exact),
                    _text_cell("; ".join(exercise.equations)),
                )
            )
    # Excel reads UTF-8 only after a byte order mark.
    return table.getvalue().encode("utf-8-sig")


def _text_cell(text: str) -> str:
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text
