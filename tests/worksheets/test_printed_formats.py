import html
import io
import json
import re
import time
import zipfile
from pathlib import Path

import docx
import pytest
from pypdf import PdfReader

from mwp_allennlp.errors import MwpError
from mwp_allennlp.worksheets import (
    MEDIA_TYPES,
    PRINTED_EXTENSIONS,
    make_worksheet,
    pdf_fonts,
    render_key,
    render_sheet,
)
from mwp_allennlp.worksheets.layout import lay_out_sheet

FIXTURES = Path(__file__).parents[2] / "fixtures/worksheets"
AWKWARD, WORKED = (
    [json.loads(line) for line in (FIXTURES / name).read_text("utf-8").splitlines()]
    for name in ("awkward.jsonl", "worked.jsonl")
)
TITLE = "Set <u>{A}: 1 & 2"
every_format = pytest.mark.parametrize("extension", PRINTED_EXTENSIONS)


def pages(content):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(content)).pages]


def word_part(content, name="document"):
    return zipfile.ZipFile(io.BytesIO(content)).read(f"word/{name}.xml").decode()


def shown(content, extension):
    if extension == ".pdf":
        return " ".join(pages(content))
    source = word_part(content) if extension == ".docx" else content.decode().partition("<body>")[2]
    return " ".join(html.unescape(re.sub("<[^>]*>", "", re.sub("</(w:p|p|td|li)>", " ", source))).split())


@every_format
def test_the_sheet_shows_the_text_as_typed_and_labels_its_blanks(extension):
    text = shown(render_sheet(make_worksheet(AWKWARD, TITLE), extension), extension)
    for expected in (TITLE, "Name", "Date", AWKWARD[0]["text"], "@<i>{cost}:", "is left over?", "smaller value:"):
        assert expected in text


@every_format
def test_the_sheet_is_the_same_whatever_the_answers(extension):
    one, other = (make_worksheet([{"text": "How many cups?", "solutions": [[value]]}]) for value in ("1", "7/3"))
    assert render_sheet(one, extension) == render_sheet(other, extension)


@every_format
def test_the_key_has_answers_at_a_glance_and_then_steps(extension):
    glance, working = shown(render_key(make_worksheet(WORKED), extension), extension).split("Worked solutions")
    for answer in ("$8.40", "(a) 36 square feet; (b) 26 feet", "C) 42", "4:15 pm", "3:4", "x ≥ 20", "Ted", "20 R 10"):
        assert answer in glance
    assert "Divide. $33.60 ÷ 4 = $8.40 Answer: $8.40" in working
    assert "5.NF.2" in working


def test_units_stand_beside_the_blanks_and_parts_and_options_are_set_apart():
    flour, bill, rug, pens = lay_out_sheet(make_worksheet(WORKED[:4])).sections[0].entries
    assert [(line.before, line.after) for entry in (flour, bill) for line in entry.passages[0].lines] == [
        ("Answer: ", "cups"),
        ("Answer: $", ""),
    ]
    assert [(part.letter, part.text, [line.after for line in part.lines]) for part in rug.passages] == [
        ("", "A rug is 9 feet long and 4 feet wide.", []),
        ("a", "What is its area?", ["square feet"]),
        ("b", "What is its perimeter?", ["feet"]),
    ]
    assert [str(option) for option in pens.passages[0].options] == ["A) 13", "B) 36", "C) 42", "D) 49"]


def test_ten_short_problems_take_two_pages_at_most_and_a_system_gets_room():
    assert len(pages(render_sheet(make_worksheet(WORKED[:1] * 10), ".pdf"))) <= 2
    short, system = lay_out_sheet(make_worksheet([WORKED[1], AWKWARD[2]])).sections[0].entries
    assert system.passages[0].room >= max(3 * short.passages[0].room, 100)


@pytest.mark.parametrize("render", [render_sheet, render_key])
def test_each_version_starts_a_page_and_is_numbered_from_one(render):
    sheet = make_worksheet([record | {"version": version} for record in WORKED[1:3] for version in "AB"])
    for version, text in zip("AB", pages(render(sheet, ".pdf")), strict=True):
        assert f"Version {version} · Page 1 of 1" in text
        assert "1. Four friends" in text
        assert "2. A rug" in text
    assert render(sheet, ".html").decode().count('<ol class="problems">') == 2
    document = docx.Document(io.BytesIO(render(sheet, ".docx")))
    assert ["Version B" in section.footer.paragraphs[0].text for section in document.sections] == [False, True]
    lists = [p._p.pPr.numPr.numId.val for p in document.paragraphs if p.text.startswith(("Four", "A rug"))]
    assert lists[0] == lists[1] != lists[2] == lists[3]


def test_fractions_are_stacked():
    sheet = make_worksheet(WORKED[:1])
    assert render_sheet(sheet, ".html").count(b"<mfrac>") == 2
    assert word_part(render_sheet(sheet, ".docx")).count("<m:f>") == 2
    heights = {}
    PdfReader(io.BytesIO(render_sheet(sheet, ".pdf"))).pages[0].extract_text(
        visitor_text=lambda text, _, place, *font: heights.setdefault(text.strip(), place[5])
    )
    assert heights["2"] > heights["A loaf takes"] > heights["3"]


def test_a_problem_stays_on_one_page_with_its_blanks():
    content = render_sheet(make_worksheet(AWKWARD[2:3] * 20, paper="a4"), ".pdf")
    counts = [(text.count("Two numbers"), text.count("larger")) for text in pages(content)]
    assert all(problems == blanks for problems, blanks in counts)
    assert sum(problems for problems, _ in counts) == 20
    assert round(PdfReader(io.BytesIO(content)).pages[0].mediabox.width) == 595


def test_a_problem_longer_than_a_page_is_kept_whole():
    record = {"text": "W" * 3000 + " end" * 249, "solutions": [["1"]], "labels": ["Ω" * 200]}
    text = shown(render_sheet(make_worksheet([record], "Long"), ".pdf"), ".pdf")
    assert (text.count("W"), text.count("end"), text.count("Ω")) == (3000, 249, 200)


def counting(words):
    return make_worksheet([WORKED[1], {"text": f"Count {words} twice.", "solutions": [["2"]]}])


@pytest.fixture
def system_fonts(monkeypatch):
    def use(*paths):
        monkeypatch.setattr(pdf_fonts, "get_system_fonts_filename", lambda: set(map(str, paths)))
        for cached in (pdf_fonts.split_runs, pdf_fonts._system_font, pdf_fonts._system_fonts):
            cached.cache_clear()

    yield use
    use()


@pytest.mark.parametrize(("typed", "printed"), [("𝑥", "Count x"), ("\uf0b7", "Count •"), ("₹ and Юля", "₹ and Юля")])
def test_pasted_signs_are_printed_with_the_shipped_fonts(typed, printed, system_fonts):
    system_fonts()
    assert printed in shown(render_sheet(counting(typed), ".pdf"), ".pdf")


def test_a_right_to_left_name_keeps_its_words_together():
    assert [run.text for run in pdf_fonts.split_runs("Ask דוד כהן or Al", False)] == ["Ask ", "דוד כהן", " or Al"]
    assert set("דודכהן") <= set(shown(render_sheet(counting("דוד כהן"), ".pdf"), ".pdf"))


def test_another_script_takes_a_font_of_the_computer(system_fonts, tmp_path):
    from fontTools.ttLib import TTFont

    font = TTFont(pdf_fonts.REGULAR.path)
    for table in font["cmap"].tables:
        if table.isUnicode():
            table.cmap[ord("恐")] = "A"
    font.save(tmp_path / "Han.ttf")
    (tmp_path / "Broken.ttf").write_text("no font")
    system_fonts(tmp_path / "Broken.ttf", tmp_path / "Han.ttf")
    assert "恐" in shown(render_sheet(counting("恐"), ".pdf"), ".pdf")


@pytest.mark.parametrize(("character", "name"), [("恐", r"U\+6050"), ("🦕", "SAUROPOD"), ("\ue123", r"U\+E123")])
def test_a_pdf_names_the_character_that_no_font_has(character, name, system_fonts):
    system_fonts()
    with pytest.raises(MwpError, match=rf"no font for .*{name}.* in problem 2; .*\.html"):
        render_sheet(counting(character), ".pdf")
    assert character in render_sheet(counting(character), ".html").decode()


@pytest.mark.parametrize("extension", MEDIA_TYPES)
def test_the_same_records_give_the_same_bytes_on_another_day(extension, monkeypatch):
    first = render_sheet(make_worksheet(WORKED), extension)
    monkeypatch.setattr(time, "time", lambda: 2e9)
    assert render_sheet(make_worksheet(WORKED), extension) == first


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (([],), "at least one problem"),
        (([WORKED[0], "text"],), "problem 2: a record must be an object"),
        ((WORKED, " "), "the title must have"),
        ((WORKED, "Sums", "a5"), "letter or a4"),
    ],
)
def test_a_worksheet_that_cannot_be_made_says_why(arguments, message):
    with pytest.raises(MwpError, match=message):
        make_worksheet(*arguments)
