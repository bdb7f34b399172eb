"""
Chooses a font for each character of a PDF.

Carlito and, for the signs that it lacks, DejaVu Sans ship in the package, so that most sheets come out the same on any
computer. Other scripts take one of the computer's own fonts.
"""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import uharfbuzz
from find_system_fonts_filename import FindSystemFontsFilenameException, get_system_fonts_filename

from mwp_allennlp.errors import MwpError

_FOLDER = Path(__file__).parent / "fonts"
_RIGHT_TO_LEFT = ("R", "AL")
_OUTLINE_TABLES = {"glyf", "CFF "}
_STYLES = ("bold", "italic", "oblique", "light", "thin", "black", "condensed", "mono", "serif")


class Font(NamedTuple):
    path: Path
    place: int = 0  # in a file that holds several


class FontRun(NamedTuple):
    """Characters in one font."""

    text: str
    font: Font


REGULAR, BOLD = Font(_FOLDER / "Carlito-Regular.ttf"), Font(_FOLDER / "Carlito-Bold.ttf")
_SIGNS = Font(_FOLDER / "DejaVuSans.ttf")


class NoFontError(MwpError):
    """The message is the character, with its code and name."""


@lru_cache(maxsize=4096)
def split_runs(text: str, is_bold: bool) -> tuple[FontRun, ...]:
    """A name of several right-to-left words is one run, so that its words keep their order. Raises NoFontError."""
    usual = BOLD if is_bold else REGULAR
    runs: list[FontRun] = []
    for place, character in enumerate(text):
        last = runs[-1].font if runs else usual
        if _is_invisible(character) and ord(character) not in _characters(last):
            continue
        if (
            character == " "
            and 0 < place < len(text) - 1
            and all(map(_is_right_to_left, text[place - 1 : place + 2 : 2]))
        ):
            run = FontRun(character, last)
        else:
            run = _run_of(character, (last, usual) if _is_invisible(character) else (usual, last))
        if runs and run.font == last:
            runs[-1] = FontRun(runs[-1].text + run.text, last)
        else:
            runs.append(run)
    return tuple(runs)


def _is_right_to_left(character: str) -> bool:
    return unicodedata.bidirectional(character) in _RIGHT_TO_LEFT


def _is_invisible(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or "VARIATION SELECTOR" in unicodedata.name(character, "")


def _run_of(character: str, preferred: tuple[Font, ...]) -> FontRun:
    # An equation editor's 𝑥 is the letter x, in a style of its own.
    if unicodedata.decomposition(character).startswith("<font>") and ord(character) not in _characters(_SIGNS):
        character = unicodedata.normalize("NFKC", character)
    code = ord(character)
    font = next((font for font in (*preferred, _SIGNS) if code in _characters(font)), None) or _system_font(code)
    if font is None:
        raise NoFontError(f"{character!r} ({f'U+{code:04X} ' + unicodedata.name(character, 'with no name')})")
    return FontRun(character, font)


def _face(font: Font) -> uharfbuzz.Face:
    return uharfbuzz.Face(uharfbuzz.Blob.from_file_path(font.path), font.place)


@cache
def _characters(font: Font) -> frozenset[int]:
    return frozenset(_face(font).unicodes)


@cache
def _system_font(code: int) -> Font | None:
    # A private character is another picture in every font.
    if unicodedata.category(chr(code)) == "Co":
        return None
    return next((font for font in _system_fonts() if code in _face(font).unicodes), None)


@cache
def _system_fonts() -> list[Font]:
    """Plain ones first, and always in the same order."""
    try:
        paths = [Path(name) for name in get_system_fonts_filename()]
    except FindSystemFontsFilenameException:
        return []
    paths.sort(key=lambda path: (sum(style in path.name.lower() for style in _STYLES), path))
    return [font for path in paths for font in _fonts_in(path)]


def _fonts_in(path: Path) -> Iterator[Font]:
    # macOS's LastResort has a box for every character.
    if path.suffix.lower() in (".ttf", ".otf", ".ttc") and path.is_file() and "lastresort" not in path.name.lower():
        fonts = (Font(path, place) for place in range(_face(Font(path)).count))
        yield from (font for font in fonts if _OUTLINE_TABLES & set(_face(font).table_tags))
