"""A worksheet and its key as PDFs. The same worksheet always gives the same bytes."""

import io
from html import escape

from reportlab.lib import colors, pagesizes
from reportlab.lib.enums import TA_RIGHT
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, HRFlowable, KeepTogether, Paragraph, SimpleDocTemplate, Spacer

from mwp_allennlp.worksheets.numerals import key_text
from mwp_allennlp.worksheets.pdf_font import FONT, check_printable, load_font
from mwp_allennlp.worksheets.sheet import Paper, Worksheet

# Lengths are in points.
_PAGE_SIZES = {"letter": pagesizes.LETTER, "a4": pagesizes.A4}
_MARGIN = 50
_ROOM_TO_WORK = 58
_NO_BREAK_SPACE = "\u00a0"

_TITLE = ParagraphStyle("title", fontName=FONT, fontSize=19, leading=24, spaceAfter=14)
_HEADER = ParagraphStyle("header", fontName=FONT, fontSize=11, leading=16, spaceAfter=8)
_BODY = ParagraphStyle("body", _HEADER, spaceAfter=0, leftIndent=30, bulletFontName=FONT, bulletFontSize=11)
_BLANKS = ParagraphStyle("blanks", _BODY, alignment=TA_RIGHT, leading=22)
_KEY_PROBLEM = ParagraphStyle("key problem", _BODY, fontSize=9, leading=12, spaceAfter=3, textColor=colors.dimgray)
_KEY_ANSWER = ParagraphStyle("key answer", _BODY, alignment=TA_RIGHT)


def render_pdf(sheet: Worksheet) -> bytes:
    """The student's copy. No value or equation is passed to it."""
    load_font()
    story = [
        _paragraph(sheet.title, _TITLE, "the title"),
        _paragraph(f"{_blank('Name', 42)} {_blank('Date', 20)}", _HEADER, "the header"),
    ]
    for number, exercise in enumerate(sheet.exercises, 1):
        place = f"problem {number}"
        blanks = " ".join(_blank(blank.label, 14) for blank in exercise.blanks)
        problem = _paragraph(exercise.prompt, _BODY, place, f"{number}.")
        story.append(_section([problem, Spacer(0, _ROOM_TO_WORK), _paragraph(blanks, _BLANKS, place)]))
    return _document(sheet.title, sheet.paper, story)


def render_pdf_key(sheet: Worksheet) -> bytes:
    load_font()
    story = [_paragraph(sheet.key_title, _TITLE, "the title")]
    for number, exercise in enumerate(sheet.exercises, 1):
        place = f"problem {number}"
        problem = _paragraph(exercise.prompt, _KEY_PROBLEM, place, f"{number}.")
        equations = [_paragraph(equation, _BODY, place) for equation in exercise.equations]
        answers = [_paragraph(f"{b.label}: {key_text(b.value)}", _KEY_ANSWER, place) for b in exercise.blanks]
        story.append(_section([problem, *equations, *answers]))
    return _document(sheet.key_title, sheet.paper, story)


def _blank(label: str, length: int) -> str:
    """Unbreakable, so that a label stays beside its line."""
    return f"{label}: {'_' * length} ".replace(" ", _NO_BREAK_SPACE)


def _paragraph(text: str, style: ParagraphStyle, place: str, number: str | None = None) -> Flowable:
    check_printable(text, place)
    # ReportLab reads a paragraph as markup.
    return Paragraph(escape(text, quote=False), style, bulletText=number)


def _section(parts: list[Flowable]) -> Flowable:
    rule = HRFlowable(width="100%", thickness=0.4, color=colors.lightgrey, spaceBefore=6, spaceAfter=6)
    return KeepTogether([rule, *parts])


def _document(title: str, paper: Paper, story: list[Flowable]) -> bytes:
    content = io.BytesIO()
    document = SimpleDocTemplate(
        content,
        pagesize=_PAGE_SIZES[paper],
        leftMargin=_MARGIN,
        rightMargin=_MARGIN,
        topMargin=_MARGIN,
        bottomMargin=_MARGIN,
        title=title,
        author="",
        subject="",
        creator="mwp_allennlp",
        lang="en",
        initialFontName=FONT,
        invariant=True,
    )
    document.build(story, onFirstPage=_number_page, onLaterPages=_number_page)
    return content.getvalue()


def _number_page(canvas: Canvas, document: SimpleDocTemplate) -> None:
    canvas.setFont(FONT, 9)
    canvas.drawCentredString(document.pagesize[0] / 2, _MARGIN * 0.6, str(document.page))
