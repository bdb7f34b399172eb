"""What python-docx has no method for: numbered lists, equations, page numbers, borders and shading."""

from docx.document import Document
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.oxml.xmlchemy import BaseOxmlElement
from docx.shared import Pt
from docx.styles.style import ParagraphStyle
from docx.table import Table, _Cell
from docx.text.paragraph import Paragraph

from mwp_allennlp.worksheets.layout import ACCENT, INDENT
from mwp_allennlp.worksheets.typesetting import Stacked, typeset

FONT = "Calibri"
# By a list's first letter.
_NUMBER_FORMATS = {"1": "decimal", "a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman"}
# The schema fixes the order of a paragraph's properties. These are the ones in use that follow its borders.
_AFTER_BORDERS = ("w:shd", "w:tabs", "w:spacing", "w:ind", "w:contextualSpacing", "w:jc", "w:outlineLvl")


def with_style(paragraph: Paragraph, name: str) -> Paragraph:
    """Sets the style by its id. Given a name, python-docx searches all the styles twice, which is most of its time."""
    paragraph._p.style = name.replace(" ", "")
    return paragraph


def add_text(paragraph: Paragraph, text: str) -> None:
    """Fractions are Word's own equations, which a teacher can edit."""
    for piece in typeset(text):
        if isinstance(piece, Stacked):
            fraction = _add(_add(paragraph._p, "m:oMath"), "m:f")
            for tag, term in zip(("m:num", "m:den"), piece):
                run = _add(_add(fraction, tag), "m:r")
                _add(_add(run, "w:rPr"), "w:rFonts", ascii="Cambria Math", hAnsi="Cambria Math")
                _add(run, "m:t").text = term
        else:
            paragraph.add_run(piece)


def new_list(document: Document, first: str, pattern: str, depth: int) -> int:
    """A list that counts from `first`, `depth` indents in. `pattern` is a marker with %1 for its number or letter."""
    numbering = document.part.numbering_part.element
    definitions = numbering.findall(qn("w:abstractNum"))
    number = 1 + max(int(definition.get(qn("w:abstractNumId"))) for definition in definitions)
    definition = _add(numbering, "w:abstractNum", abstractNumId=str(number))
    definitions[-1].addnext(definition)
    level = _add(definition, "w:lvl", ilvl="0")
    for tag, value in {"start": "1", "numFmt": _NUMBER_FORMATS[first], "lvlText": pattern, "lvlJc": "left"}.items():
        _add(level, f"w:{tag}", val=value)
    _add(_add(level, "w:pPr"), "w:ind", left=str(Pt(depth * INDENT).twips), hanging=str(Pt(INDENT).twips))
    look = _add(level, "w:rPr")
    _add(look, "w:b")
    _add(look, "w:color", val=ACCENT)
    return int(numbering.add_num(number).numId)


def put_in_list(paragraph: Paragraph, list_number: int) -> None:
    numbering = paragraph._p.get_or_add_pPr().get_or_add_numPr()
    numbering.get_or_add_ilvl().val = 0
    numbering.get_or_add_numId().val = list_number


def add_page_number(paragraph: Paragraph) -> None:
    _add(_add(_add(paragraph._p, "w:fldSimple", instr="PAGE"), "w:r"), "w:t").text = "1"


def restart_page_numbers(section: BaseOxmlElement) -> None:
    if section.find(qn("w:pgNumType")) is None:
        section.find(qn("w:pgMar")).addnext(_add(section, "w:pgNumType", start="1"))


def add_border(style: ParagraphStyle, side: str, colour: str, thickness: float, distance: int) -> None:
    borders = OxmlElement("w:pBdr")
    style.element.get_or_add_pPr().insert_element_before(borders, *_AFTER_BORDERS)
    _add(borders, f"w:{side}", val="single", sz=str(round(8 * thickness)), space=str(distance), color=colour)


def add_left_border(table: Table, colour: str) -> None:
    borders = OxmlElement("w:tblBorders")
    table._tbl.tblPr.insert_element_before(borders, "w:tblLayout", "w:tblLook")
    _add(borders, "w:left", val="single", sz="12", space="0", color=colour)


def shade(cell: _Cell, colour: str) -> None:
    _add(cell._tc.get_or_add_tcPr(), "w:shd", val="clear", color="auto", fill=colour)


def _add(parent: BaseOxmlElement, tag: str, **attributes: str) -> BaseOxmlElement:
    child = OxmlElement(tag, {qn(f"w:{name}"): value for name, value in attributes.items()})
    parent.append(child)
    return child
