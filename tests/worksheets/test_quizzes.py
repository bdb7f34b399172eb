"""Each quiz is read back, and answers are marked by its program's rules."""

import html
import io
import re
import zipfile
from fractions import Fraction
from xml.etree import ElementTree

import pytest

from mwp_allennlp.worksheets import make_worksheet, render_sheet

TITLE = "Set <u>{A}: 1 & 2"
ESCAPED = r"((?:\\[\\~=#{}:]|[^\\~=#{}:\n])*)"


def shown(source):
    return " ".join(html.unescape(re.sub("<[^>]*>", "", source.replace("</p>", " "))).split())


def is_near(typed, key):
    """Moodle reads only the leading number."""
    value, tolerance = map(Fraction, key.split(":"))
    number = re.match(r"-?[\d.]+", typed)
    return bool(number) and abs(Fraction(number[0]) - value) <= tolerance


def unescaped(text):
    return re.sub(r"\\(.)", r"\1", text)


def gift_questions(sheet):
    pattern = rf"::{ESCAPED}::\[html\]{ESCAPED}\{{(.*?)(?:####{ESCAPED})?\}}"
    blocks = render_sheet(sheet, ".gift").decode().strip().split("\n\n")
    return [re.fullmatch(pattern, block).groups("") for block in blocks]


def mark_gift(sheet, typed):
    ((_, _, key, _),) = gift_questions(sheet)
    if key.startswith("#"):
        return is_near(typed, key[1:])
    right = [text for sign, text in re.findall(rf"([=~]){ESCAPED}", key) if sign == "="]
    return typed.lower() in [unescaped(text).strip().lower() for text in right]


def cloze_texts(sheet):
    questions = ElementTree.fromstring(render_sheet(sheet, ".xml")).findall("question[@type='cloze']")
    return [question.findtext("questiontext[@format='html']/text") for question in questions]


def mark_cloze(sheet, typed):
    fields = re.findall(r"\{1:(\w+):(.*?)\}", *cloze_texts(sheet))
    return all(
        is_near(text, key[1:]) if kind == "NUMERICAL" else f"={text.lower()}" in html.unescape(key).lower().split("~")
        for (kind, key), text in zip(fields, re.findall(r"-?\d+", typed) if len(fields) > 1 else [typed], strict=True)
    )


def qti_files(sheet):
    archive = zipfile.ZipFile(io.BytesIO(render_sheet(sheet, ".zip")))
    return {name: ElementTree.fromstring(archive.read(name)) for name in archive.namelist()}


def qti_items(sheet):
    return [item for root in qti_files(sheet).values() for item in root.findall(".//{*}item")]


def mark_qti(sheet, typed):
    (item,) = qti_items(sheet)
    kind, equal = item.findtext(".//{*}fieldentry"), [found.text for found in item.findall(".//{*}varequal")]
    if kind == "numerical_question":
        low, high = (Fraction(item.findtext(f".//{{*}}{tag}")) for tag in ("vargte", "varlte"))
        return low <= round(Fraction(typed), 4) <= high
    if kind == "multiple_choice_question":
        equal = [item.findtext(f".//{{*}}response_label[@ident='{name}']//{{*}}mattext") for name in equal]
    return typed.lower() in map(str.lower, equal)


every_program = pytest.mark.parametrize("mark", [mark_gift, mark_cloze, mark_qti])


@every_program
@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("mixed", ["1 5/12"], ["1 5/7", "2 5/12"]),
        ("money", ["8.40", "8.4"], ["8.41", "840"]),
        ("options", ["C) 42"], ["A) 13"]),
        ("time", ["4:15 pm", "4:15PM", "4:15 p.m."], ["4:15 am", "4:25 pm", "4"]),
        ("ratio", ["3:4", "3 : 4"], ["4:3", "3", "3:5"]),
        ("inequality", ["x >= 20", "x≥20", "20 <= x"], ["x > 20", "x <= 20", "20"]),
        ("name", ["Ted", "ted"], ["Una"]),
        ("yes", ["Yes"], ["No"]),
        ("remainder", ["20 R 10", "20r10"], ["20 R 1"]),
        ("rounded", ["8.3"], ["8.33", "8"]),
    ],
)
def test_a_right_answer_gets_the_mark_and_a_wrong_one_does_not(mark, name, right, wrong, worked):
    sheet = make_worksheet([worked[name]])
    assert [typed for typed in right + wrong if mark(sheet, typed)] == right


@every_program
@pytest.mark.parametrize(
    ("text", "equation", "solution", "right", "wrong"),
    [
        ("Add 5/3 and 1/3.", "x = 5/3 + 1/3", "2", ["2"], ["2/3"]),
        ("Take 1/2 from 1/6.", "x = 1/6 - 1/2", "-1/3", ["-1/3"], ["1/3", "-1/6"]),
        ("Share 1 among 3.", "3x = 1", "1/3", ["0.33", "0.3333"], ["0.3", "0.34"]),
        ("Take 4 from 4.", "x = 4 - 4", "0", ["0"], ["0.1"]),
        ("Halve 6.284.", "x = 6.284/2", "3.142", ["3.142"], ["3.14"]),
        ("Halve 0.00004.", "x = 0.00004/2", "0.00002", ["0.00002"], ["0", "0.00001"]),
        ("Add 1 to 2^53.", "x = 2^53 + 1", "9007199254740993", ["9007199254740993"], ["9007199254740992"]),
    ],
)
def test_numbers_are_marked_closely_enough(mark, text, equation, solution, right, wrong):
    sheet = make_worksheet([{"text": text, "equations": [equation], "solutions": [[solution]]}])
    assert [typed for typed in right + wrong if mark(sheet, typed)] == right


def test_a_unit_is_printed_beside_its_field(worked):
    flour, bill = cloze_texts(make_worksheet([worked["mixed"], worked["money"]]))
    assert "flour: {1:NUMERICAL:=1:0} and {1:NUMERICAL:=5:0} / {1:NUMERICAL:=12:0} cups" in flour
    assert "Answer: ${1:NUMERICAL:=8.4:0.005}" in bill


def test_a_chosen_tolerance_makes_every_number_a_decimal_and_is_stated(worked):
    (text,) = cloze_texts(make_worksheet([worked["mixed"]], tolerance=Fraction(1, 10)))
    assert "to within 0.1." in text
    assert "{1:NUMERICAL:=1.416667:0.1} cups" in text


def test_text_stays_text_and_a_pair_has_two_blanks(awkward):
    sheet = make_worksheet(awkward, TITLE)
    names, texts, keys, feedback = zip(*gift_questions(sheet))
    assert list(map(unescaped, names)) == [f"{TITLE} {number}" for number in ("1", "2", "3.1", "3.2", "4")]
    assert keys == ("#0.333333:0.005", "#0:0.005", "#12:0.005", "#18:0.005", "#-2.5:0.005")
    assert feedback[2] == ""  # it would give away the other blank
    assert [len(re.findall("{.*?}", text)) for text in cloze_texts(sheet)] == [1, 1, 2, 1]
    for source in (unescaped(texts[0]), cloze_texts(sheet)[0], qti_items(sheet)[0].findtext(".//{*}mattext")):
        assert shown(source).startswith(awkward[0]["text"])
        assert "to within 0.005. @<i>{cost}:" in shown(source)


def test_qti_has_a_quiz_for_each_version_with_matching_identifiers(worked):
    files = qti_files(make_worksheet([worked["parts"] | {"version": version} for version in "AB"]))
    manifest = files.pop("imsmanifest.xml")
    assert {file.get("href") for file in manifest.findall(".//{*}file")} == set(files)
    names = [found.get("identifier") for found in manifest.findall(".//{*}resource[@type='imsqti_xmlv1p2']")]
    for name, version in zip(names, "AB", strict=True):
        assessment = files[f"{name}/{name}.xml"].find("{*}assessment")
        assert assessment.get("ident") == files[f"{name}/assessment_meta.xml"].get("identifier") == name
        titles = [item.get("title") for item in assessment.findall(".//{*}item")]
        assert titles == [f"Word problems {version}1.1", f"Word problems {version}1.2"]
