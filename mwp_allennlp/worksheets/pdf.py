"""A sheet or a key as a PDF. The same layout always gives the same bytes."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from fpdf import FPDF

from mwp_allennlp.errors import MwpError
from mwp_allennlp.worksheets import layout as design
from mwp_allennlp.worksheets.layout import MARGIN, Layout, Section
from mwp_allennlp.worksheets.pdf_fonts import NoFontError
from mwp_allennlp.worksheets.pdf_pen import Line, Pen, TextStyle
from mwp_allennlp.worksheets.pdf_rows import PageRow, RowSetter, Stroke
from mwp_allennlp.worksheets.zip_file import NO_DATE

_FOOTER = TextStyle(9, design.MUTED)
_FOOTER_DROP = 22  # below the bottom margin
_FOOTER_SHARE = 0.7  # of the page's width, for the title
_UNDERLINE_DROP = 2
_OVERLAP = 0.3  # of bands of colour, so that no seam shows between two rows


def render_pdf(layout: Layout) -> bytes:
    width, height = design.PAGE_SIZES[layout.paper]
    pdf = FPDF(unit="pt", format=(width, height))
    pdf.set_auto_page_break(False)
    pdf.set_title(layout.title)
    pdf.set_creator("mwp_allennlp")
    pdf.set_lang("en")
    pdf.set_creation_date(NO_DATE)
    pen, text_width = Pen(pdf), width - 2 * MARGIN
    for section in layout.sections:
        blocks = list(_blocks(layout, section, RowSetter(pen, text_width)))
        pages = _paginate(blocks, height - 2 * MARGIN, text_width)
        for number, rows in enumerate(pages, 1):
            pdf.add_page()
            _draw_rows(pen, rows)
            place = " · ".join(filter(None, (section.tag, f"Page {number} of {len(pages)}")))
            baseline = height - MARGIN + _FOOTER_DROP
            pen.draw(pen.wrap(layout.title, _FOOTER, _FOOTER_SHARE * text_width)[0], MARGIN, baseline)
            pen.draw(Line((place,), _FOOTER), width - MARGIN - pen.width([place], _FOOTER), baseline)
    return bytes(pdf.output())


def _blocks(layout: Layout, section: Section, setter: RowSetter) -> Iterator[tuple[list[PageRow], bool]]:
    """Rows that belong on one page, and whether a rule parts them from the rows before."""
    with _naming("the title"):
        opening = setter.title(layout.title, section.tag)
    entries = []
    for entry in section.entries:
        with _naming(", ".join(filter(None, (section.tag, f"problem {entry.number}")))):
            entries.append(setter.entry(entry, layout.is_key))
    if layout.is_key:
        yield opening + setter.heading(design.GLANCE_HEADING), False
        yield from ((setter.glance(row, section.glance_columns), False) for row in section.glance_rows)
        yield setter.heading(design.WORKING_HEADING) + entries[0], False
    else:
        yield opening + setter.name_and_date() + entries[0], False
    yield from ((rows, True) for rows in entries[1:])


@contextmanager
def _naming(place: str) -> Iterator[None]:
    try:
        yield
    except NoFontError as error:
        raise MwpError(
            f"this computer has no font for {error} in {place}; install one, or write a .docx or .html worksheet"
        ) from error


def _paginate(blocks: Sequence[tuple[list[PageRow], bool]], height: float, width: float) -> list[list[PageRow]]:
    """A block is split only if it is taller than a page."""
    pages: list[list[PageRow]] = [[]]
    left = height
    for rows, is_ruled in blocks:
        if left < sum(row.height for row in rows) <= height:
            pages.append([])
            left = height
        elif is_ruled:
            pages[-1].append(PageRow(marks=[Stroke(0, width, design.RULE, 0.5)]))
        for row in rows:
            if row.height > left and row.lines:
                pages.append([])
                left = height
            pages[-1].append(row)
            left -= row.height
    return pages


def _draw_rows(pen: Pen, rows: Sequence[PageRow]) -> None:
    top: float = MARGIN
    for row in rows:
        baseline = top + row.baseline
        for x, length, colour, thickness in row.marks:
            if thickness is None:
                pen.shade(MARGIN + x, top, length, row.height + _OVERLAP, colour)
            else:
                pen.rule(MARGIN + x, baseline + _UNDERLINE_DROP, length, colour, thickness)
        for x, line in row.lines:
            pen.draw(line, MARGIN + x, baseline)
        top += row.height
