"""An empty Word document with the sheet's paper and named styles, through which a teacher can restyle it at once."""

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_TAB_ALIGNMENT, WD_TAB_LEADER
from docx.shared import Pt, RGBColor
from docx.styles.style import ParagraphStyle

from mwp_allennlp.worksheets.layout import ACCENT, INDENT, INK, MARGIN, MUTED, PAGE_SIZES, RULE, Layout
from mwp_allennlp.worksheets.word_markup import FONT, add_border
from mwp_allennlp.worksheets.zip_file import NO_DATE

_NAME_SHARE = 0.66  # of the page's width


def text_width(layout: Layout) -> float:
    return PAGE_SIZES[layout.paper][0] - 2 * MARGIN


def styled_document(layout: Layout) -> Document:
    document = docx.Document()
    page = document.sections[0]
    page.page_width, page.page_height = map(Pt, PAGE_SIZES[layout.paper])
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Pt(MARGIN)
    page.footer_distance = Pt(MARGIN / 2)
    properties = document.core_properties
    properties.title, properties.author, properties.comments, properties.language = layout.title, "", "", "en"
    properties.created = properties.modified = NO_DATE
    _add_styles(document, layout)
    return document


def _add_styles(document: Document, layout: Layout) -> None:
    width = text_width(layout)
    size, words = (11, MUTED) if layout.is_key else (12.5, INK)
    normal = document.styles["Normal"]
    normal.font.name, normal.font.size, normal.font.color.rgb = FONT, Pt(size), RGBColor.from_string(INK)
    normal.paragraph_format.space_after, normal.paragraph_format.line_spacing = Pt(0), 1

    def add(name: str, size: float = size, colour: str = INK, before: float = 0, keep: bool = True) -> ParagraphStyle:
        is_built_in = name in document.styles
        if is_built_in:
            document.styles[name].delete()
        style: ParagraphStyle = document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH, is_built_in)
        style.base_style, style.quick_style = normal, True
        style.font.size, style.font.color.rgb, style.font.bold = (
            Pt(size),
            RGBColor.from_string(colour),
            colour == ACCENT,
        )
        look = style.paragraph_format
        look.space_before, look.keep_with_next, look.keep_together = Pt(before), keep, True
        return style

    title, footer = add("Title", 21, ACCENT), add("Footer", 9, MUTED, keep=False)
    for style in (title, footer):
        style.paragraph_format.tab_stops.add_tab_stop(Pt(width), WD_TAB_ALIGNMENT.RIGHT)
    add_border(title, "bottom", ACCENT, 1.5, 3)
    add("Heading 1", 13, ACCENT, before=14).paragraph_format.space_after = Pt(4)
    stops = add("Name and date", before=18).paragraph_format.tab_stops
    for share in (_NAME_SHARE, 1):
        stops.add_tab_stop(Pt(share * width), WD_TAB_ALIGNMENT.RIGHT, WD_TAB_LEADER.LINES)
    add("First problem", colour=words, before=4 if layout.is_key else 16)
    add_border(add("Problem", colour=words, before=8), "top", RULE, 0.5, 7)
    add("Lettered", colour=words, before=2)
    add("Answer lines", keep=False).paragraph_format.alignment = WD_ALIGN_PARAGRAPH.RIGHT
    glance = add("Glance", 11.5, before=3, keep=False).paragraph_format
    glance.space_after, glance.left_indent, glance.first_line_indent = Pt(3), Pt(INDENT), Pt(-INDENT)
    add("Step", colour=MUTED, before=2)
    add("Step maths", before=2)
    add("Answer", colour=ACCENT, before=4, keep=False).paragraph_format.left_indent = Pt(INDENT)
