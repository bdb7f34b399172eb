"""Moodle XML, with a Cloze question for each problem and a numerical field for each blank."""

import html
from xml.etree import ElementTree

from mwp_allennlp.worksheets.numerals import decimal_text, key_text, tolerance_for, tolerance_sentence
from mwp_allennlp.worksheets.sheet import Worksheet

# Moodle looks for Cloze fields in the HTML source, where an entity is not a brace.
_BRACES = str.maketrans({"{": "&#123;", "}": "&#125;"})


def render_moodle_xml(sheet: Worksheet) -> bytes:
    quiz = ElementTree.Element("quiz")
    for number, exercise in enumerate(sheet.exercises, 1):
        tolerance = tolerance_for(exercise, sheet.tolerance)
        fields = [
            f"{_escape(blank.label)}: {{1:NUMERICAL:={decimal_text(blank.value, tolerance)}:{decimal_text(tolerance)}}}"
            for blank in exercise.blanks
        ]
        key = [*exercise.equations, *(f"{blank.label}: {key_text(blank.value)}" for blank in exercise.blanks)]
        question = ElementTree.SubElement(quiz, "question", type="cloze")
        ElementTree.SubElement(ElementTree.SubElement(question, "name"), "text").text = sheet.question_name(number)
        _add_paragraphs(question, "questiontext", [_escape(exercise.prompt), tolerance_sentence(tolerance), *fields])
        _add_paragraphs(question, "generalfeedback", [_escape(line) for line in key])
    ElementTree.indent(quiz)
    return ElementTree.tostring(quiz, encoding="UTF-8", xml_declaration=True) + b"\n"


def _add_paragraphs(question: ElementTree.Element, tag: str, paragraphs: list[str]) -> None:
    # Escaped by the serialiser, with no CDATA section that a "]]>" could end.
    text = ElementTree.SubElement(ElementTree.SubElement(question, tag, format="html"), "text")
    text.text = "".join(f"<p>{paragraph}</p>" for paragraph in paragraphs)


def _escape(text: str) -> str:
    return html.escape(text, quote=False).translate(_BRACES)
