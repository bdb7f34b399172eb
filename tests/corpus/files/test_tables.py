import datetime
import io
import zipfile

import openpyxl
import pytest

from mwp_allennlp.corpus.problem_file import read_upload
from mwp_allennlp.errors import MwpError

A, B = "A crate holds 24 tins. How many are in 5 crates?", "Lena reads 1,200 words in 6 minutes, so what is her rate?"


def read(content, name="p.csv"):
    return list(read_upload(name, content.encode()))


@pytest.mark.parametrize(
    "content",
    [
        f'Problem,Question,Unused\n1,{A},\n2,"{B}",',
        f"No.;Word Problem\n1;{A}\n2;{B}",
        f'Word Problems\n\n#,Question Text\n1,{A}\n2,"{B}"',
        f'Word Problems,\n1,{A}\n2,"{B}"',
        f"id;text\n1;{A}\n2;{B}\nTotal;",
        f"Problems\n1. {A}\n2. {B}",
        f'1,{A}\n2,"{B}"',
        f"Week 3;\n1;{A}\n2;{B}",
        f"1. {A}\n2. {B}",
        f'id,Wording\n1,{A}\n2,"{B}"',
        f'id, text\n1, {A}\n2, "{B}"',
    ],
)
def test_the_problems_are_found_under_any_header_or_none(content):
    assert read(content) == [{"id": "1", "text": A}, {"id": "2", "text": B}]


@pytest.mark.parametrize("header", ["Text,Question\n", "Problem,Question\n", ""])
def test_a_story_and_its_question_are_one_text(header):
    assert read(f"{header}{A.replace('. ', '.,')}") == [{"text": A}]


@pytest.mark.parametrize(
    "row",
    [
        "What is 30 more than 2,400?,2430",
        "Add 30 to 2,400,2430",
        "Mo has 3 pens, and buys 4. How many has he?,7",
        "Mo has 3 pens,and buys 4. How many has he?,7",
        "What is 30 times 80?,2,400",
    ],
)
def test_a_comma_that_splits_a_cell_is_an_error_though_the_count_fits(row):
    split, good = read(f"text,answer,notes\n{row}\n{A},120,easy")
    assert (split.line, good) == (2, {"text": A, "answer": "120", "notes": "easy"})
    assert "in double quotes" in split.reason


def test_an_unclosed_quote_swallows_no_rows():
    unclosed, *others = read(f'id,text\n1.9,"{A}\n1.10,{A}\nQ1-B,"{B}"')
    assert unclosed.line == 2 and "never closed" in unclosed.reason
    assert others == [{"id": "1.10", "text": A}, {"id": "Q1-B", "text": B}]


def test_excels_unicode_text():
    content = f'Question\tEquation\r\n{A}\tx = 24*5\r\n"{B}"\t\r\n'.encode("utf-16")
    assert list(read_upload("p.txt", content)) == [{"text": A, "equations": "x = 24*5"}, {"text": B}]


def workbook(sheets):
    """A cell is a value, or a value and its number format."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for line, row in enumerate(rows, start=1):
            for column, cell in enumerate(row, start=1):
                value, number_format = cell if isinstance(cell, tuple) else (cell, "General")
                sheet.cell(line, column, value).number_format = number_format
    book.save(file := io.BytesIO())
    return list(read_upload("p.xlsx", file.getvalue()))


def test_every_sheet_that_has_problems_is_read():
    sheets = {
        "Read me": [["Print this on both sides of the paper."]],
        "Monday": [["Word Problems"], [], [None, "ID", "Question"], [None, (1.1, "0.00"), A]],
        "Tuesday": [[7, B]],
        "Answer key": [["Question", "Answer"], [A, 120]],
    }
    assert workbook(sheets) == [{"id": "1.10", "text": A}, {"id": "7", "text": B}]


@pytest.mark.parametrize(
    ("cell", "shown"),
    [
        (0.1 + 0.2, "0.3"),
        (1e-7, "0.0000001"),
        ((0.125, "0%"), "12.5%"),
        ((-4.5, '"$"#,##0.00'), "-$4.50"),
        ((1200, "[$-409]#,##0"), "1200"),
        ((1 / 3, "# ?/?"), "1/3"),
        ((datetime.time(16, 15), "h:mm AM/PM"), "4:15 pm"),
    ],
)
def test_a_cell_is_read_as_it_is_shown_but_unrounded(cell, shown):
    assert workbook({"S": [["text", "answer"], [A, cell]]}) == [{"text": A, "answer": shown}]


@pytest.mark.parametrize(
    ("cell", "cause"),
    [((datetime.date(2025, 1, 3), "d-mmm"), "a date"), ("=24*5", "no stored result"), ("#DIV/0!", "#DIV/0!")],
)
def test_a_cell_that_lost_its_value_is_named_only_where_it_is_needed(cell, cause):
    lost, good = workbook({"S": [["text", "answer", "set on"], [A, cell], [B, 200, cell]]})
    assert "cell B2" in lost.reason and cause in lost.reason
    assert good == {"text": B, "answer": "200"}


def test_superscripts_and_the_stored_results_of_formulas():
    """openpyxl writes neither as Excel does, so the XML is typed here."""
    space = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    runs = '<r><t>What is 3</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>2</t></r><r><t>?</t></r>'
    strings = f"<si><t>text</t></si><si><t>answer</t></si><si>{runs}</si>"
    rows = """<row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1" t="s"><v>1</v></c></row>
    <row r="2"><c r="A2" t="s"><v>2</v></c><c r="B2"><f>3^2</f><v>9</v></c></row>"""
    openpyxl.Workbook().save(empty := io.BytesIO())
    with zipfile.ZipFile(empty) as source, zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        parts = {name: source.read(name).decode() for name in source.namelist()}
        parts["xl/sharedStrings.xml"] = f"<sst {space}>{strings}</sst>"
        parts["xl/worksheets/sheet1.xml"] = f"<worksheet {space}><sheetData>{rows}</sheetData></worksheet>"
        kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
        override = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}"/>'
        for name, xml in parts.items():
            archive.writestr(name, xml.replace("</Types>", f"{override}</Types>"))
    assert list(read_upload("p.xlsx", file.getvalue())) == [{"text": "What is 3^2?", "answer": "9"}]


def test_a_workbook_with_no_problems_says_so():
    with pytest.raises(MwpError, match=r'p\.xlsx: no column is named "text"'):
        workbook({"S": [["Pupil", "Mark"], ["Mo", 7]]})
