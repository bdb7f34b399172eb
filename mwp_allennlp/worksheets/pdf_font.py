"""The font of the PDFs. It ships in the package, because PDF's standard fonts lack signs such as − and ₹."""

import io
import unicodedata
from functools import cache
from importlib.resources import files

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from mwp_allennlp.errors import MwpError

FONT = "DejaVuSans"
_RIGHT_TO_LEFT = ("R", "AL", "AN")


@cache
def load_font() -> TTFont:
    font = TTFont(FONT, io.BytesIO((files("mwp_allennlp.worksheets") / "fonts" / f"{FONT}.ttf").read_bytes()))
    registerFont(font)
    return font


def check_printable(text: str, place: str) -> None:
    """ReportLab would silently draw a box for a missing glyph, and right-to-left scripts backwards."""
    glyphs = load_font().face.charToGlyph
    for character in text:
        if not glyphs.get(ord(character)) or unicodedata.bidirectional(character) in _RIGHT_TO_LEFT:
            name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".rstrip()
            raise MwpError(
                f"a PDF cannot show {character!r} ({name}) in {place}; "
                "remove it, or write an .html worksheet and print that"
            )
