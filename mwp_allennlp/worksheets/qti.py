"""A QTI 1.2 package, as Canvas imports it: a quiz for each version, and a question for each blank."""

import hashlib
from fractions import Fraction
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from mwp_allennlp.worksheets.fields import ChoiceField, Field, NumberField, TextField
from mwp_allennlp.worksheets.numerals import decimal_text
from mwp_allennlp.worksheets.quiz import QuizItem, quiz_items
from mwp_allennlp.worksheets.sheet import Worksheet
from mwp_allennlp.worksheets.zip_file import zipped

_QTI = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
_PACKAGE = "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"
_CANVAS = "http://canvas.instructure.com/xsd/cccv1p0"
_SETTINGS_TYPE = "associatedcontent/imscc_xmlv1p1/learning-application-resource"
_QUESTION_TYPES = {
    NumberField: "numerical_question",
    TextField: "short_answer_question",
    ChoiceField: "multiple_choice_question",
}
_CANVAS_PLACES = 4  # it rounds a typed number to so many
_RESPONSE, _FEEDBACK = "response1", "general_fb"


def render_qti(sheet: Worksheet) -> bytes:
    members, names = {}, []
    for version in sheet.versions:
        title = f"{sheet.title}, version {version}" if version else sheet.title
        items = list(quiz_items(sheet, version, _CANVAS_PLACES))
        name = _identifier(title, items)
        members[f"{name}/{name}.xml"] = _xml(_assessment(name, title, items))
        members[f"{name}/assessment_meta.xml"] = _xml(_settings(name, title, len(items)))
        names.append(name)
    return zipped({"imsmanifest.xml": _xml(_manifest(names)), **members})


def _identifier(*content: object) -> str:
    """Canvas overwrites what it has imported under the same identifier, so each is made from its content."""
    return "q" + hashlib.sha256(repr(content).encode()).hexdigest()[:32]


def _xml(root: Element) -> bytes:
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="UTF-8", xml_declaration=True) + b"\n"


def _add(parent: Element, path: str, text: str | None = None, **attributes: str) -> Element:
    """Adds an element for each name in `path`, one inside another. The last gets the text and the attributes."""
    for tag in path.split("/"):
        parent = SubElement(parent, tag)
    parent.text = text
    parent.attrib.update(attributes)
    return parent


def _manifest(names: list[str]) -> Element:
    manifest = Element("manifest", identifier=_identifier(names), xmlns=_PACKAGE)
    metadata = _add(manifest, "metadata")
    _add(metadata, "schema", "IMS Content")
    _add(metadata, "schemaversion", "1.1.3")
    _add(manifest, "organizations")
    resources = _add(manifest, "resources")
    for name in names:
        quiz = _add(resources, "resource", identifier=name, type="imsqti_xmlv1p2")
        _add(quiz, "file", href=f"{name}/{name}.xml")
        _add(quiz, "dependency", identifierref=f"{name}_settings")
        path = f"{name}/assessment_meta.xml"
        _add(
            _add(resources, "resource", identifier=f"{name}_settings", type=_SETTINGS_TYPE, href=path),
            "file",
            href=path,
        )
    return manifest


def _settings(name: str, title: str, points: int) -> Element:
    quiz = Element("quiz", identifier=name, xmlns=_CANVAS)
    settings = {"title": title, "shuffle_answers": "false", "quiz_type": "assignment", "points_possible": str(points)}
    for tag, text in settings.items():
        _add(quiz, tag, text)
    return quiz


def _assessment(name: str, title: str, items: list[QuizItem]) -> Element:
    root = Element("questestinterop", xmlns=_QTI)
    section = _add(_add(root, "assessment", ident=name, title=title), "section", ident="root_section")
    for item in items:
        _add_item(_add(section, "item", ident=_identifier(name, item.name), title=item.name), item)
    return root


def _add_item(element: Element, item: QuizItem) -> None:
    metadata = _add(element, "itemmetadata/qtimetadata")
    for label, entry in {"question_type": _QUESTION_TYPES[type(item.field)], "points_possible": "1"}.items():
        pair = _add(metadata, "qtimetadatafield")
        _add(pair, "fieldlabel", label)
        _add(pair, "fieldentry", entry)
    presentation = _add(element, "presentation")
    _add(presentation, "material/mattext", item.text, texttype="text/html")
    _add_field(presentation, item.field)
    marking = _add(element, "resprocessing")
    _add(marking, "outcomes/decvar", maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal")
    if item.feedback:
        always = SubElement(marking, "respcondition", {"continue": "Yes"})
        _add(always, "conditionvar/other")
        _add(always, "displayfeedback", feedbacktype="Response", linkrefid=_FEEDBACK)
        feedback = _add(element, "itemfeedback", ident=_FEEDBACK)
        _add(feedback, "flow_mat/material/mattext", item.feedback, texttype="text/html")
    right = SubElement(marking, "respcondition", {"continue": "No"})
    _add_condition(_add(right, "conditionvar"), item.field)
    _add(right, "setvar", "100", action="Set", varname="SCORE")


def _add_field(presentation: Element, field: Field) -> None:
    if isinstance(field, ChoiceField):
        choices = _add(_add(presentation, "response_lid", ident=_RESPONSE, rcardinality="Single"), "render_choice")
        for place, option in enumerate(field.options):
            label = _add(choices, "response_label", ident=f"option{place}")
            _add(label, "material/mattext", option, texttype="text/plain")
        return
    box = _add(_add(presentation, "response_str", ident=_RESPONSE, rcardinality="Single"), "render_fib")
    if isinstance(field, NumberField):
        box.set("fibtype", "Decimal")
    _add(box, "response_label", ident="answer1")


def _add_condition(condition: Element, field: Field) -> None:
    if isinstance(field, ChoiceField):
        _add(condition, "varequal", f"option{field.right}", respident=_RESPONSE)
    elif isinstance(field, TextField):
        for spelling in field.spellings:
            _add(condition, "varequal", spelling, respident=_RESPONSE)
    else:
        either = _add(condition, "or")
        _add(either, "varequal", field.value, respident=_RESPONSE)
        # With `vargt` in place of `vargte`, Canvas would take the answer for one given to a precision.
        within = _add(either, "and")
        _add(within, "vargte", decimal_text(Fraction(field.value) - field.tolerance), respident=_RESPONSE)
        _add(within, "varlte", decimal_text(Fraction(field.value) + field.tolerance), respident=_RESPONSE)
