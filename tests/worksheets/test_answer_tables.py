import csv
import io

import openpyxl
import pytest

from mwp_allennlp.worksheets import make_worksheet, render_sheet


def csv_rows(records):
    return list(csv.DictReader(io.StringIO(render_sheet(make_worksheet(records), ".csv").decode("utf-8-sig"))))


def excel_rows(records):
    headings, *rows = openpyxl.load_workbook(io.BytesIO(render_sheet(make_worksheet(records), ".xlsx"))).active.rows
    return [{heading.value: cell for heading, cell in zip(headings, row)} for row in rows]


def test_csv_has_a_row_for_each_blank_and_no_formula(awkward):
    rows = csv_rows(awkward)
    assert (rows[0]["problem"], rows[0]["label"]) == ("'" + awkward[0]["text"], "'@<i>{cost}")
    assert [(row["number"], float(row["answer"])) for row in rows] == list(zip("12334", [0.333333, 0, 12, 18, -2.5]))
    assert [row["equations"] for row in rows[3:]] == ["x + y = 30; x - y = 6", "'-x = 2.5"]


@pytest.mark.parametrize(
    ("solution", "answer", "exact"),
    [
        ("1/8", "125E-3", "'1/8"),
        ("-5/2", "-25E-1", "'-5/2"),
        ("-7", "-7", "-7"),
        ("3:4", "'3:4", "'3:4"),
        ("9007199254740993", "'9007199254740993", "'9007199254740993"),
        ("Ted", "Ted", "Ted"),
    ],
)
def test_no_csv_cell_can_be_taken_for_a_date_or_another_number(solution, answer, exact):
    (row,) = csv_rows([{"text": "Which?", "solutions": [[solution]]}])
    assert (row["answer"], row["exact"]) == (answer, exact)


def test_excel_has_numbers_for_numbers_and_text_for_the_rest(awkward, worked):
    long = {"text": "Which?", "solutions": [["9007199254740993"]]}
    first, flour, bill, time, digits = excel_rows([awkward[0], worked["mixed"], worked["money"], worked["time"], long])
    assert (first["problem"].value, first["problem"].data_type) == (awkward[0]["text"], "s")
    assert (flour["answer"].value, flour["answer"].number_format) == (pytest.approx(17 / 12, abs=1e-13), "# ??/??")
    assert [flour[name].value for name in ("exact", "unit", "written")] == ["17/12", "cups", "1 5/12 cups"]
    assert (bill["answer"].value, bill["answer"].number_format) == (8.4, '"$"#,##0.00')
    assert (time["answer"].value, digits["answer"].value) == ("4:15 pm", "9007199254740993")
