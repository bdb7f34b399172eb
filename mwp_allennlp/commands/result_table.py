"""Rows of results as CSV or as an Excel workbook, such that a spreadsheet neither runs a cell nor changes it."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from typing import BinaryIO

from mwp_allennlp.commands.result_rows import TableRow
from mwp_allennlp.terminal import printable

# Some spreadsheets take the full-width forms for the ordinary ones.
_FORMULA_STARTS = tuple("=+-@＝＋－＠")
# A number that a spreadsheet shows as it is written: 1.10 and 007 are not, nor is one with more than 15 digits.
_PLAIN_NUMBER = re.compile(r"-?(?=[0-9.]{1,15}$)(?:0|[1-9][0-9]*)(?:\.[0-9]*[1-9])?")
# What it may read as a number, a date or a time: digits, with no word but a month, "am", "pm" or an exponent's "e".
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:r?uary|ch|il|e|y|ust|t|t?ember|ober)?"
_LIKE_A_VALUE = re.compile(rf"(?=.*\d)(?:[\W\d]|[ap]m|(?<=\d)e|{_MONTH}\b)+", re.IGNORECASE)
_WIDTHS = {"text": 70, "answer": 30, "equations": 35, "reason": 45}  # in characters


def write_csv(rows: Iterable[TableRow], file: BinaryIO) -> None:
    # Excel reads UTF-8 only after a byte order mark.
    text = io.TextIOWrapper(file, encoding="utf-8-sig", newline="")
    try:
        # Quoting every cell keeps it whole in a spreadsheet that splits on semicolons too.
        csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(_csv_cell, line) for line in _lines(rows))
    finally:
        text.detach()


def write_xlsx(rows: Iterable[TableRow], file: BinaryIO) -> None:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font

    workbook = Workbook()
    sheet = workbook.worksheets[0]
    alignment = Alignment(horizontal="left", vertical="top", wrap_text=True)
    for row, line in enumerate(_lines(rows), 1):
        for column, text in enumerate(line, 1):
            cell = sheet.cell(row, column)
            cell.alignment = alignment
            if _PLAIN_NUMBER.fullmatch(text):
                cell.value = float(text)
            elif text:
                cell.value = text
                cell.data_type = "s"  # openpyxl takes a leading "=" for a formula
    for heading in sheet[1]:
        heading.font = Font(bold=True)
        sheet.column_dimensions[heading.column_letter].width = _WIDTHS.get(heading.value, 12)
    sheet.freeze_panes = "A2"
    content = io.BytesIO()  # a zip that fails half-way complains again when it is collected
    workbook.save(content)
    file.write(content.getvalue())


def _lines(rows: Iterable[TableRow]) -> Iterator[list[str]]:
    """The header, then each row's cells."""
    for index, row in enumerate(rows):
        if index == 0:
            yield list(row)
        yield [printable(text.replace("\r\n", "\n")) for text in row.values()]


def _csv_cell(text: str) -> str:
    would_change = text.lstrip().startswith(_FORMULA_STARTS) or _LIKE_A_VALUE.fullmatch(text)
    return f"'{text}" if would_change and not _PLAIN_NUMBER.fullmatch(text) else text
