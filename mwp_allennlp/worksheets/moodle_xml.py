"""Moodle XML, with a Cloze question for each problem."""

import html
from xml.etree import ElementTree

from mwp_allennlp.worksheets.fields import Field, NumberField, Response, TextField
from mwp_allennlp.worksheets.numerals import decimal_text
from mwp_allennlp.worksheets.quiz import named_exercises, paragraphs, problem_text, responses, working
from mwp_allennlp.worksheets.sheet import Blank, Worksheet

# Moodle looks for Cloze fields in the HTML source, where an entity is not a brace. Within a field it decodes entities.
_IN_TEXT = str.maketrans({sign: f"&#{ord(sign)};" for sign in "{}"})
_IN_FIELD = str.maketrans({sign: f"&#{ord(sign)};" for sign in "{}~#\\"})


def render_moodle_xml(sheet: Worksheet) -> bytes:
    quiz = ElementTree.Element("quiz")
    for version in sheet.versions:
        for name, exercise in named_exercises(sheet, version):
            asked = responses(sheet, exercise)
            directions = dict.fromkeys(response.direction_for_boxes or response.direction for _, response in asked)
            text = (problem_text(exercise) + paragraphs(*directions)).translate(_IN_TEXT)
            question = ElementTree.SubElement(quiz, "question", type="cloze")
            ElementTree.SubElement(ElementTree.SubElement(question, "name"), "text").text = name
            _add_html(question, "questiontext", text + "".join(_line(*pair) for pair in asked))
            _add_html(question, "generalfeedback", working(exercise).translate(_IN_TEXT))
    ElementTree.indent(quiz)
    return ElementTree.tostring(quiz, encoding="UTF-8", xml_declaration=True) + b"\n"


def _add_html(question: ElementTree.Element, tag: str, source: str) -> None:
    # Escaped by the serialiser, with no CDATA section that a "]]>" could end.
    ElementTree.SubElement(ElementTree.SubElement(question, tag, format="html"), "text").text = source


def _line(blank: Blank, response: Response) -> str:
    sign, unit = blank.signs
    pieces = [f"{blank.label}: {sign}", *(response.boxes or [response.field]), f" {unit}".rstrip()]
    return (
        f"<p>{''.join(_escape(piece, _IN_TEXT) if isinstance(piece, str) else _cloze(piece) for piece in pieces)}</p>"
    )


def _cloze(field: Field) -> str:
    if isinstance(field, NumberField):
        return f"{{1:NUMERICAL:={field.value}:{decimal_text(field.tolerance)}}}"
    if isinstance(field, TextField):
        # To Moodle a bare star stands for any characters.
        spellings = ("=" + _escape(spelling.replace("*", r"\*"), _IN_FIELD) for spelling in field.spellings)
        return f"{{1:SHORTANSWER:{'~'.join(spellings)}}}"
    options = ("=" * (place == field.right) + _escape(text, _IN_FIELD) for place, text in enumerate(field.options))
    return f"{{1:MULTICHOICE_V:{'~'.join(options)}}}"


def _escape(text: str, entities: dict[int, str]) -> str:
    return html.escape(text, quote=False).translate(entities)
