"""Chooses a format by a file's extension."""

from collections.abc import Callable
from pathlib import Path

from mwp_allennlp.errors import MwpError
from mwp_allennlp.worksheets.csv_table import render_csv
from mwp_allennlp.worksheets.gift import render_gift
from mwp_allennlp.worksheets.html_page import render_html
from mwp_allennlp.worksheets.layout import Layout, lay_out_key, lay_out_sheet
from mwp_allennlp.worksheets.moodle_xml import render_moodle_xml
from mwp_allennlp.worksheets.qti import render_qti
from mwp_allennlp.worksheets.sheet import Worksheet


# These three import their libraries late, so that the other formats do not wait for them.
def _render_pdf(layout: Layout) -> bytes:
    from mwp_allennlp.worksheets.pdf import render_pdf

    return render_pdf(layout)


def _render_word(layout: Layout) -> bytes:
    from mwp_allennlp.worksheets.word import render_word

    return render_word(layout)


def _render_excel(sheet: Worksheet) -> bytes:
    from mwp_allennlp.worksheets.excel import render_excel

    return render_excel(sheet)


_PRINTED: dict[str, Callable[[Layout], bytes]] = {".pdf": _render_pdf, ".docx": _render_word, ".html": render_html}
_QUIZZES: dict[str, Callable[[Worksheet], bytes]] = {
    ".xlsx": _render_excel,
    ".csv": render_csv,
    ".gift": render_gift,
    ".xml": render_moodle_xml,
    ".zip": render_qti,
}
# These hold no answers, and have a key in a second file.
PRINTED_EXTENSIONS = tuple(_PRINTED)
# These hold the answers, with a tolerance.
QUIZ_EXTENSIONS = tuple(_QUIZZES)
MEDIA_TYPES = {
    ".pdf": "application/pdf",
    ".docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    ".html": "text/html; charset=utf-8",
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    ".csv": "text/csv; charset=utf-8",
    ".gift": "text/plain; charset=utf-8",
    ".xml": "application/xml",
    ".zip": "application/zip",
}


def default_key_path(path: Path) -> Path:
    return path.with_stem(f"{path.stem}-key")


def render_sheet(sheet: Worksheet, extension: str) -> bytes:
    if extension in _QUIZZES:
        return _QUIZZES[extension](sheet)
    if extension not in _PRINTED:
        raise MwpError(f"a worksheet's name must end in one of {', '.join(MEDIA_TYPES)}")
    return _PRINTED[extension](lay_out_sheet(sheet))


def render_key(sheet: Worksheet, extension: str) -> bytes:
    if extension not in _PRINTED:
        raise MwpError(f"a key's name must end in one of {', '.join(_PRINTED)}")
    return _PRINTED[extension](lay_out_key(sheet))
