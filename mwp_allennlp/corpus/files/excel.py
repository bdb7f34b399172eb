"""Reads an Excel workbook: the problems of each visible sheet, with cells as Excel shows them but never rounded."""

import datetime
import re
import warnings
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from typing import Any

import openpyxl
from openpyxl.cell.rich_text import CellRichText

from mwp_allennlp.corpus.files import wording
from mwp_allennlp.corpus.files.notation import raised
from mwp_allennlp.corpus.files.office import office_file
from mwp_allennlp.corpus.files.rows import NumberedRows
from mwp_allennlp.corpus.files.table import Cells, Columns, NoProblemColumn, find_columns
from mwp_allennlp.corpus.records import SkippedRow
from mwp_allennlp.errors import LimitError, MwpError
from mwp_allennlp.limits import MAX_WORKBOOK_CELLS


def excel_rows(data: bytes) -> NumberedRows:
    with office_file(data, "Excel", ".xlsx") as file, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about styles and extensions that openpyxl does not keep
        values = openpyxl.load_workbook(file, read_only=True, data_only=True, rich_text=True)
        formulas = openpyxl.load_workbook(file, read_only=True)
        sheets = dict(_sheets(values, formulas))
    tables = dict(_tables(sheets))
    if sheets and not tables:
        raise NoProblemColumn
    for name, columns in tables.items():
        for cells in sheets[name]:
            if not columns.holds_no_problem(cells):
                row = columns.row(cells)
                if isinstance(row, SkippedRow) and len(tables) > 1:
                    row = replace(row, file=f'sheet "{name}"')
                yield cells.line, row


def _tables(sheets: dict[str, list[Cells]]) -> Iterator[tuple[str, Columns]]:
    """The sheets that hold problems, and not notes, marks or the key to another sheet."""
    for index, (name, rows) in enumerate(sheets.items()):
        if index and wording.starts_answer_key(name):
            continue
        try:
            columns = find_columns(rows)
        except NoProblemColumn:
            continue
        texts = (" ".join(map(cells.at, columns.text)) for cells in rows)
        if columns.header or len(sheets) == 1 or any(map(wording.is_problem, texts)):
            yield name, columns


def _sheets(values: Any, formulas: Any) -> Iterator[tuple[str, list[Cells]]]:
    count = 0
    for sheet, formula_sheet in zip(values.worksheets, formulas.worksheets):
        if sheet.sheet_state != "visible":
            continue
        sheet.reset_dimensions()  # some programs state too small a range
        formula_sheet.reset_dimensions()
        rows = []
        for line, (row, formula_row) in enumerate(zip(sheet.iter_rows(), formula_sheet.iter_rows()), start=1):
            count += len(row) + 1
            if count > MAX_WORKBOOK_CELLS:
                raise LimitError(f"the workbook has more cells than the limit of {MAX_WORKBOOK_CELLS:,}")
            cells = Cells(line, [""] * len(row))
            for column, (cell, formula) in enumerate(zip(row, formula_row)):
                try:
                    cells.texts[column] = _shown(cell, is_formula=formula.data_type == "f")
                except MwpError as error:
                    cells.faults[column] = f"cell {formula.coordinate} {error}"
            if cells.faults or any(cells.texts):
                rows.append(cells)
        if rows:
            yield sheet.title, rows


def _shown(cell: Any, is_formula: bool) -> str:
    value = cell.value
    if value is None:
        if is_formula and cell.data_type != "str":  # that type marks a result of ""
            raise MwpError("has a formula with no stored result; open the file in Excel and save it")
        return ""
    if cell.data_type == "e":
        raise MwpError(f"holds the error {value}")
    if isinstance(value, datetime.date | datetime.timedelta):
        raise MwpError("holds a date, as Excel makes of 1/3 or 5-7; format the column as Text and type it again")
    if isinstance(value, datetime.time):
        clock = value.strftime("%I:%M %p" if "AM/PM" in cell.number_format else "%H:%M:%S" if value.second else "%H:%M")
        return clock.removeprefix("0").lower()
    if isinstance(value, CellRichText):
        return "".join(raised(str(run)) if _is_superscript(run) else str(run) for run in value)
    if isinstance(value, int | float) and not isinstance(value, bool):
        return _number(value, cell.number_format)
    return str(value)


def _is_superscript(run: Any) -> bool:
    return not isinstance(run, str) and run.font is not None and run.font.vertAlign == "superscript"


def _number(value: float, number_format: str) -> str:
    number = Decimal(value if isinstance(value, int) else f"{value:.15g}")  # Excel keeps 15 digits
    # Of a locale's tag, such as [$€-407], only the currency sign is shown.
    pattern = re.sub(r"\[\$([^]-]*)[^]]*]|\[[^]]*]|_.", r"\1", number_format.partition(";")[0])
    if "?/" in pattern:
        simple = Fraction(number).limit_denominator(1000)
        if abs(simple - Fraction(number)) < 1e-12:
            return str(simple)
    is_percent = "%" in re.sub(r'"[^"]*"|\\.', "", pattern)
    whole, _, decimals = format(abs(number * 100 if is_percent else number).normalize(), "f").partition(".")
    if zeros := re.search(r"(0+)(?:\.(0+))?", pattern):
        whole, decimals = whole.zfill(len(zeros[1])), decimals.ljust(len(zeros[2] or ""), "0")
    currency = "".join(re.findall(r"[$€£¥₹]", pattern)[:1])
    digits = f"{whole}.{decimals}" if decimals else whole
    return f"{'-' * (number < 0)}{currency}{digits}{'%' * ('%' in pattern)}"
