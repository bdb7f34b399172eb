"""An Excel workbook. Numbers are numbers, shown as the key writes them, and all else is text."""

import io
from decimal import Decimal
from zipfile import ZipFile

from openpyxl import Workbook
from openpyxl.cell import Cell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.writer.excel import ExcelWriter

from mwp_allennlp.maths.evaluation import to_decimal
from mwp_allennlp.worksheets.fields import FLOAT_DIGITS, is_estimate, is_fraction
from mwp_allennlp.worksheets.layout import ACCENT
from mwp_allennlp.worksheets.sheet import Blank, Worksheet
from mwp_allennlp.worksheets.table import BlankRow, table_rows
from mwp_allennlp.worksheets.zip_file import NO_DATE, undated

_WIDTHS = {"number": 9, "problem": 70, "label": 20, "equations": 28, "written": 22}  # in characters
_USUAL_WIDTH = 13
_LONGEST_DENOMINATOR = 3  # in digits, that a fraction format shows


def render_excel(sheet: Worksheet) -> bytes:
    workbook = Workbook()
    table = workbook.worksheets[0]
    table.title = "Problems"
    table.append(BlankRow._fields)
    for heading in table[1]:
        heading.font, heading.fill = Font(bold=True, color="FFFFFF"), PatternFill("solid", fgColor=ACCENT)
        table.column_dimensions[heading.column_letter].width = _WIDTHS.get(heading.value, _USUAL_WIDTH)
    for line, (row, blank) in enumerate(table_rows(sheet), 2):
        for column, value in enumerate(row, 1):
            _fill(table.cell(line, column), value)
        answer = table.cell(line, BlankRow._fields.index("answer") + 1)
        if isinstance(row.answer, Decimal):
            _fill_answer(answer, blank, row.answer)
    table.freeze_panes = "A2"
    table.page_setup.orientation, table.page_setup.fitToHeight = "landscape", 0
    table.sheet_properties.pageSetUpPr.fitToPage = True
    properties = workbook.properties
    properties.title, properties.creator = sheet.title, ""
    properties.created = properties.modified = NO_DATE.replace(tzinfo=None)
    content = io.BytesIO()
    # Workbook.save would put in the time of saving.
    ExcelWriter(workbook, ZipFile(content, "w")).save()
    return undated(content)


def _fill(cell: Cell, value: int | Decimal | str) -> None:
    cell.alignment = Alignment(vertical="top", horizontal="left", wrap_text=True)
    cell.value = None if value == "" else value
    if value and isinstance(value, str):
        # Otherwise a leading = would make a formula, now or when the cell is edited.
        cell.data_type, cell.quotePrefix = "s", True


def _fill_answer(cell: Cell, blank: Blank, number: Decimal) -> None:
    value = blank.answer.value
    if not is_estimate(blank) and not is_fraction(blank) and len(number.as_tuple().digits) > FLOAT_DIGITS:
        _fill(cell, f"{number:f}")
        return
    cell.value = to_decimal(value, FLOAT_DIGITS)
    if sign := blank.signs[0]:
        places = 2 if is_estimate(blank) else max(2, len(f"{number:f}".partition(".")[2]))
        cell.number_format = f'"{sign}"#,##0.{"0" * places}'
    elif is_fraction(blank) and (digits := len(blank.answer.canonical.partition("/")[2])) <= _LONGEST_DENOMINATOR:
        cell.number_format = f"# {'?' * digits}/{'?' * digits}"
