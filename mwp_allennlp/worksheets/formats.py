"""Chooses a format by a file's extension."""

from pathlib import Path

from mwp_allennlp.errors import MwpError
from mwp_allennlp.worksheets.csv_table import render_csv
from mwp_allennlp.worksheets.gift import render_gift
from mwp_allennlp.worksheets.html_page import render_html, render_html_key
from mwp_allennlp.worksheets.moodle_xml import render_moodle_xml
from mwp_allennlp.worksheets.sheet import Worksheet

# These hold no answers, and have a key in a second file.
PRINTED_EXTENSIONS = (".pdf", ".html")
# These hold the answers, with a tolerance.
QUIZ_EXTENSIONS = (".csv", ".gift", ".xml")


def default_key_path(path: Path) -> Path:
    return path.with_stem(f"{path.stem}-key")


def render_sheet(sheet: Worksheet, extension: str) -> bytes:
    if extension == ".pdf":
        from mwp_allennlp.worksheets.pdf import render_pdf  # Only PDFs pay for importing ReportLab.

        return render_pdf(sheet)
    renderers = {".html": render_html, ".csv": render_csv, ".gift": render_gift, ".xml": render_moodle_xml}
    if extension not in renderers:
        raise MwpError(f"a worksheet's name must end in one of {', '.join(PRINTED_EXTENSIONS + QUIZ_EXTENSIONS)}")
    return renderers[extension](sheet)


def render_key(sheet: Worksheet, extension: str) -> bytes:
    if extension == ".pdf":
        from mwp_allennlp.worksheets.pdf import render_pdf_key

        return render_pdf_key(sheet)
    if extension == ".html":
        return render_html_key(sheet)
    raise MwpError(f"a key's name must end in {' or '.join(PRINTED_EXTENSIONS)}")
