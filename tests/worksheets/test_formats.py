import csv
import html
import io
import json
import re
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

from mwp_allennlp.errors import MwpError
from mwp_allennlp.worksheets.formats import render_key, render_sheet
from mwp_allennlp.worksheets.records import exercise_from_json
from mwp_allennlp.worksheets.sheet import Blank, Exercise, Worksheet

LINES = (Path(__file__).parents[2] / "fixtures/worksheets/awkward.jsonl").read_text("utf-8").splitlines()
AWKWARD = json.loads(LINES[0])["text"]
SHEET = Worksheet("Set <u>{A}: 1 & 2", tuple(exercise_from_json(json.loads(line)) for line in LINES))
ANSWERS = ["0.333333", "0", "12", "18", "-2.5"]


def shown_by_html(source):
    return " ".join(html.unescape(re.sub("<[^>]*>", "", source.replace("</p>", " "))).split())


def shown(content, extension):
    if extension == ".html":
        return shown_by_html(content.decode())
    return " ".join(" ".join(page.extract_text() for page in PdfReader(io.BytesIO(content)).pages).split())


@pytest.mark.parametrize("extension", [".pdf", ".html"])
def test_the_sheet_shows_the_text_as_typed_and_labels_its_blanks(extension):
    text = shown(render_sheet(SHEET, extension), extension)
    for expected in (SHEET.title, "Name:", "Date:", AWKWARD, "@<i>{cost}:", "is left over?", "smaller value:"):
        assert expected in text


@pytest.mark.parametrize("extension", [".pdf", ".html"])
def test_the_sheet_is_the_same_whatever_the_answers(extension):
    others = tuple(
        replace(exercise, equations=(), blanks=tuple(Blank(blank.label, Fraction(99)) for blank in exercise.blanks))
        for exercise in SHEET.exercises
    )
    assert render_sheet(replace(SHEET, exercises=others), extension) == render_sheet(SHEET, extension)


@pytest.mark.parametrize("extension", [".pdf", ".html"])
def test_the_key_shows_equations_and_answers(extension):
    text = shown(render_key(SHEET, extension), extension)
    assert "3x = 1 x < 2 @<i>{cost}: 1/3 ≈ 0.333" in text
    assert "x + y = 30 x - y = 6 smaller value: 12 larger value: 18" in text


@pytest.mark.parametrize(("character", "name"), [("恐", r"U\+6050"), ("🦕", "SAUROPOD"), ("א", "HEBREW")])
def test_a_pdf_refuses_what_it_cannot_draw(character, name):
    sheet = replace(SHEET, exercises=(SHEET.exercises[1], replace(SHEET.exercises[1], text=f"Count {character}.")))
    with pytest.raises(MwpError, match=rf"{name}.* in problem 2; .*\.html"):
        render_sheet(sheet, ".pdf")
    assert character in render_sheet(sheet, ".html").decode()


def test_a_problem_stays_on_one_page_with_its_blanks():
    sheet = replace(SHEET, exercises=SHEET.exercises[2:3] * 20, paper="a4")
    pages = PdfReader(io.BytesIO(render_sheet(sheet, ".pdf"))).pages
    counts = [(text.count("Two numbers"), text.count("larger")) for text in (page.extract_text() for page in pages)]
    assert all(problems == blanks for problems, blanks in counts)
    assert sum(problems for problems, _ in counts) == 20
    assert round(pages[0].mediabox.width) == 595


def test_a_problem_longer_than_a_page_is_kept_whole():
    exercise = Exercise("W" * 3000 + " end" * 249, (), (Blank("Ω" * 200, Fraction(1)),))
    text = shown(render_sheet(Worksheet("Long", (exercise,)), ".pdf"), ".pdf")
    assert (text.count("W"), text.count("end"), text.count("Ω")) == (3000, 249, 200)


def test_csv_has_a_row_for_each_blank_and_no_formula():
    rows = list(csv.DictReader(io.StringIO(render_sheet(SHEET, ".csv").decode("utf-8-sig"))))
    assert rows[0] == {
        "number": "1",
        "problem": "'" + AWKWARD,
        "label": "'@<i>{cost}",
        "answer": "0.333333",
        "tolerance": "0.005",
        "exact": "1/3",
        "equations": "3x = 1; x < 2",
    }
    assert [(row["number"], row["answer"]) for row in rows] == list(zip("12334", ANSWERS))
    assert (rows[4]["exact"], rows[4]["equations"]) == ("'-5/2", "'-x = 2.5")


def test_gift_has_a_question_for_each_blank_and_escapes_every_reserved_character():
    escaped = r"((?:\\[\\~=#{}:]|[^\\~=#{}:\n])*)"
    question = re.compile(rf"::{escaped}::\[html\]{escaped}\{{#(-?[\d.]+):([\d.]+)####{escaped}\}}")
    blocks = render_sheet(SHEET, ".gift").decode().strip().split("\n\n")
    parsed = [[re.sub(r"\\(.)", r"\1", part) for part in question.fullmatch(block).groups()] for block in blocks]
    names, texts, answers, tolerances, feedback = zip(*parsed)
    assert names == tuple(f"{SHEET.title} {number}" for number in ("1", "2", "3.1", "3.2", "4"))
    assert (list(answers), set(tolerances)) == (ANSWERS, {"0.005"})
    assert shown_by_html(texts[0]) == (
        f"{AWKWARD} Answer with a whole number or a decimal, to within 0.005. @<i>{{cost}}:"
    )
    assert shown_by_html(feedback[2]) == "x + y = 30 x - y = 6"


def test_moodle_xml_has_a_cloze_field_for_each_blank_and_no_other_brace():
    content = render_sheet(replace(SHEET, tolerance=Fraction(1, 10)), ".xml")
    assert content.startswith(b"<?xml ")
    questions = ElementTree.fromstring(content).findall("question[@type='cloze']")
    texts = [question.findtext("questiontext[@format='html']/text") for question in questions]
    assert [re.findall("{.*?}", text) for text in texts] == [
        ["{1:NUMERICAL:=0.333333:0.1}"],
        ["{1:NUMERICAL:=0:0.1}"],
        ["{1:NUMERICAL:=12:0.1}", "{1:NUMERICAL:=18:0.1}"],
        ["{1:NUMERICAL:=-2.5:0.1}"],
    ]
    assert shown_by_html(texts[0]).startswith(f"{AWKWARD} Answer with a whole number or a decimal, to within 0.1.")
    assert questions[0].findtext("name/text") == f"{SHEET.title} 1"
    assert shown_by_html(questions[3].findtext("generalfeedback/text")) == "-x = 2.5 Answer: -2.5"
