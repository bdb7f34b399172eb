"""A table for a spreadsheet or a quiz importer, whose cells keep their values under any locale."""

import csv
import io
import re
from decimal import Decimal

from mwp_allennlp.worksheets.fields import FLOAT_DIGITS
from mwp_allennlp.worksheets.sheet import Worksheet
from mwp_allennlp.worksheets.table import BlankRow, table_rows

# Some spreadsheets take the full-width forms for the ordinary ones.
_FORMULA_STARTS = tuple("=+-@＝＋－＠")
_WHOLE_NUMBER = re.compile(rf"-?(?:0|[1-9][0-9]{{0,{FLOAT_DIGITS - 1}}})")
# A spreadsheet makes a date, a time or a number of digits that come with no sentence: 1/3, 3:4, 4:15 pm, $0.125, May 3.
_CONVERTIBLE = re.compile(
    r"(?=.*\d)[^a-z=<>]*(?:(?:e|[ap]m|(?:jan|feb|ma|apr|ju|aug|sep|oct|nov|dec)[a-z]*)[^a-z]*)?", re.I
)


def render_csv(sheet: Worksheet) -> bytes:
    table = io.StringIO()
    # Quoting every cell keeps it whole in a spreadsheet that splits on semicolons too.
    writer = csv.writer(table, quoting=csv.QUOTE_ALL)
    writer.writerow(BlankRow._fields)
    for row, _ in table_rows(sheet):
        writer.writerow(_number_cell(cell) if isinstance(cell, Decimal) else _text_cell(str(cell)) for cell in row)
    # Excel reads UTF-8 only after a byte order mark.
    return table.getvalue().encode("utf-8-sig")


def _number_cell(number: Decimal) -> str:
    """With no decimal point, which half the world reads as a thousands separator: 0.125 is 125E-3."""
    whole, _, decimals = f"{number:f}".partition(".")
    return f"{int(whole + decimals)}E-{len(decimals)}" if decimals else _text_cell(whole)


def _text_cell(text: str) -> str:
    would_change = text.startswith(_FORMULA_STARTS) or _CONVERTIBLE.fullmatch(text)
    return f"'{text}" if would_change and not _WHOLE_NUMBER.fullmatch(text) else text
