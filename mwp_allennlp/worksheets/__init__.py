"""
Problems as printable sheets and as quiz files. See docs/worksheets.md.

    sheet = make_worksheet(records, title="Fractions", paper="a4")
    render_sheet(sheet, ".pdf"), render_key(sheet, ".docx")  # bytes; ".html" suits a preview
    to_html("2/3 + 3/4")  # MathML for the fractions, with all else escaped
"""

from mwp_allennlp.worksheets.formats import MEDIA_TYPES, PRINTED_EXTENSIONS, QUIZ_EXTENSIONS, render_key, render_sheet
from mwp_allennlp.worksheets.records import make_worksheet
from mwp_allennlp.worksheets.typesetting import to_html

__all__ = [
    "MEDIA_TYPES",
    "PRINTED_EXTENSIONS",
    "QUIZ_EXTENSIONS",
    "make_worksheet",
    "render_key",
    "render_sheet",
    "to_html",
]
