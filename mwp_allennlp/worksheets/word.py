"""A sheet or a key as a Word document to edit. Problems renumber themselves when one is added or moved."""

import io
from collections.abc import Sequence

from docx.document import Document
from docx.enum.table import WD_CELL_VERTICAL_ALIGNMENT, WD_TABLE_ALIGNMENT
from docx.shared import Pt, RGBColor
from docx.table import Table, _Cell

from mwp_allennlp.worksheets import layout as design
from mwp_allennlp.worksheets import word_markup as markup
from mwp_allennlp.worksheets.layout import INDENT, AnswerLine, Entry, EntryPart, Layout, Section
from mwp_allennlp.worksheets.word_styles import styled_document, text_width
from mwp_allennlp.worksheets.zip_file import undated

_UNDERSCORE_WIDTH = 6.2  # in points
_NO_BREAK_SPACE, _EM_SPACE = "\u00a0", "\u2003"


def render_word(layout: Layout) -> bytes:
    document, width = styled_document(layout), text_width(layout)
    for place, section in enumerate(layout.sections):
        if place:
            document.add_section()
        _add_title_and_footer(document, layout.title, section.tag)
        if layout.is_key:
            _add_glance(document, section, width)
        else:
            document.add_paragraph(f"Name \t{_EM_SPACE}Date \t", "Name and date")
        problems = markup.new_list(document, "1", "%1.", depth=1)
        for entry in section.entries:
            _add_problem(document, entry, problems)
            if layout.is_key:
                _add_working(document, entry, width)
    content = io.BytesIO()
    document.save(content)
    return undated(content)


def _add_title_and_footer(document: Document, title: str, tag: str) -> None:
    heading = document.add_paragraph(title, "Title")
    if tag:
        heading.add_run(f"\t{tag}").font.size = Pt(12)
    page = document.sections[-1]
    markup.restart_page_numbers(page._sectPr)
    page.footer.is_linked_to_previous = False
    footer = page.footer.paragraphs[0]
    footer.style = "Footer"
    footer.add_run(f"{title}\t{' · '.join(filter(None, (tag, 'Page ')))}")
    markup.add_page_number(footer)


def _add_glance(document: Document, section: Section, width: float) -> None:
    document.add_paragraph(design.GLANCE_HEADING, "Heading 1")
    table = _add_table(document, [width / section.glance_columns] * section.glance_columns)
    for entries in section.glance_rows:
        cells = table.add_row().cells
        for cell in cells:
            markup.shade(cell, design.TINT)
            _fill(cell, "", "Glance")
        for cell, entry in zip(cells, entries):
            number = cell.paragraphs[0].add_run(f"{entry.number}.\t")
            number.bold, number.font.color.rgb = True, RGBColor.from_string(design.ACCENT)
            markup.add_text(cell.paragraphs[0], entry.answer)
    document.add_paragraph(design.WORKING_HEADING, "Heading 1")


def _add_problem(document: Document, entry: Entry, problems: int) -> None:
    story, *parts = entry.passages
    _add_item(document, story.text, "First problem" if entry.number == 1 else "Problem", problems)
    _add_options_and_lines(document, story, depth=2)
    letters = markup.new_list(document, parts[0].letter, "(%1)", depth=2) if parts else 0
    for part in parts:
        _add_item(document, part.text, "Lettered", letters)
        _add_options_and_lines(document, part, depth=3)


def _add_item(document: Document, text: str, style: str, list_number: int) -> None:
    paragraph = markup.with_style(document.add_paragraph(), style)
    markup.put_in_list(paragraph, list_number)
    markup.add_text(paragraph, text)


def _add_options_and_lines(document: Document, passage: EntryPart, depth: int) -> None:
    if passage.options:
        letters = markup.new_list(document, passage.options[0].letter, "%1)", depth)
        for option in passage.options:
            _add_item(document, option.text, "Lettered", letters)
    if passage.lines:
        paragraph = markup.with_style(document.add_paragraph(_answer_lines(passage.lines)), "Answer lines")
        paragraph.paragraph_format.space_before = Pt(passage.room)


def _answer_lines(lines: Sequence[AnswerLine]) -> str:
    """Each is unbreakable, so that a label and a unit stay beside their rule."""
    texts = (f"{line.before}{'_' * round(line.length / _UNDERSCORE_WIDTH)} {line.after}".rstrip() for line in lines)
    return f"{_EM_SPACE} ".join(text.replace(" ", _NO_BREAK_SPACE) for text in texts)


def _add_working(document: Document, entry: Entry, width: float) -> None:
    if entry.steps:
        words = design.STEP_WORDS_SHARE * (width - INDENT)
        table = _add_table(document, [words, width - INDENT - words])
        markup.add_left_border(table, design.RULE)
        for step in entry.steps:
            for cell, text, style in zip(table.add_row().cells, step, ("Step", "Step maths")):
                _fill(cell, text, style)
    answer = markup.with_style(document.add_paragraph(), "Answer")
    markup.add_text(answer, f"Answer: {entry.answer}")
    if entry.standards:
        note = answer.add_run(f"{_EM_SPACE}{entry.standards}")
        note.bold, note.font.size, note.font.color.rgb = False, Pt(9), RGBColor.from_string(design.MUTED)


def _add_table(document: Document, widths: Sequence[float]) -> Table:
    # `document.add_table` would search the whole document for the page's width, once for each problem.
    table = document._body.add_table(0, len(widths), Pt(sum(widths)))
    table.autofit, table.alignment = False, WD_TABLE_ALIGNMENT.RIGHT
    for column, width in zip(table.columns, widths):
        column.width = Pt(width)
    return table


def _fill(cell: _Cell, text: str, style: str) -> None:
    cell.vertical_alignment = WD_CELL_VERTICAL_ALIGNMENT.CENTER
    markup.add_text(markup.with_style(cell.paragraphs[0], style), text)
