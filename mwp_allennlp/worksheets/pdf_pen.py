"""Measures, wraps and draws a PDF's text, with stacked fractions. Lengths are in points, from the top left."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from fpdf import FPDF

from mwp_allennlp.worksheets.layout import INK
from mwp_allennlp.worksheets.pdf_fonts import BOLD, REGULAR, Font, FontRun, split_runs
from mwp_allennlp.worksheets.typesetting import Stacked, typeset

# fontTools remarks on oddities in the computer's fonts, which a user can do nothing about.
logging.getLogger("fontTools").setLevel(logging.ERROR)

Piece = str | Stacked

# As shares of the text's size.
_ASCENT, _DESCENT = 0.98, 0.34
_STACKED_ASCENT, _STACKED_DESCENT = 1.22, 0.68
_TERM_SIZE, _BAR_HEIGHT, _TOP_RISE, _BOTTOM_DROP, _BAR_OVERHANG = 0.86, 0.28, 0.46, 0.44, 0.12
_CELL_BASELINE = 0.3  # where fpdf puts the baseline in a cell with no height


@dataclass(frozen=True)
class TextStyle:
    size: float
    colour: str = INK
    is_bold: bool = False


@dataclass(frozen=True)
class Line:
    pieces: tuple[Piece, ...]
    style: TextStyle

    @property
    def ascent(self) -> float:
        return self.style.size * (_STACKED_ASCENT if self._is_tall else _ASCENT)

    @property
    def descent(self) -> float:
        return self.style.size * (_STACKED_DESCENT if self._is_tall else _DESCENT)

    @property
    def _is_tall(self) -> bool:
        return any(isinstance(piece, Stacked) for piece in self.pieces)


class Pen:
    def __init__(self, pdf: FPDF) -> None:
        self._pdf = pdf
        self._families: dict[Font, str] = {}
        self._widths: dict[FontRun, float] = {}  # at a size of 1
        pdf.c_margin = 0

    def wrap(self, text: str, style: TextStyle, width: float) -> list[Line]:
        lines: list[list[Piece]] = []
        left, space = 0.0, self.width([" "], style)
        for word in self._words(text, style, width):
            length = self.width(word, style)
            if lines and space + length <= left:
                lines[-1] += [" ", *word]
                left -= space + length
            else:
                lines.append(list(word))
                left = width - length
        return [Line(_joined(pieces), style) for pieces in lines]

    def width(self, pieces: Sequence[Piece], style: TextStyle) -> float:
        total = 0.0
        for piece in pieces:
            if isinstance(piece, str):
                total += style.size * sum(map(self._run_width, split_runs(piece, style.is_bold)))
            else:
                widest = max(self.width([term], style) for term in piece)
                total += _TERM_SIZE * widest + 3 * _BAR_OVERHANG * style.size
        return total

    def draw(self, line: Line, x: float, baseline: float) -> None:
        for piece in line.pieces:
            if isinstance(piece, str):
                self._draw_text(piece, line.style, x, baseline)
            else:
                self._draw_fraction(piece, line.style, x, baseline)
            x += self.width([piece], line.style)

    def rule(self, x: float, y: float, length: float, colour: str = INK, thickness: float = 0.6) -> None:
        self.shade(x, y - thickness / 2, length, thickness, colour)

    def shade(self, x: float, y: float, width: float, height: float, colour: str) -> None:
        self._pdf.set_fill_color(f"#{colour}")
        self._pdf.rect(x, y, width, height, "F")

    def _words(self, text: str, style: TextStyle, width: float) -> Iterator[list[Piece]]:
        """What lies between spaces. A word too long for a line comes in several."""
        pieces = [part for piece in typeset(text) for part in (piece if isinstance(piece, str) else [piece])]
        for is_space, group in groupby(pieces, key=lambda piece: piece == " "):
            if is_space:
                continue
            word = list(group)
            if self.width(_joined(word), style) > width:
                start, used = 0, 0.0
                for place, piece in enumerate(word):
                    used += (length := self.width([piece], style))
                    if used > width:
                        yield list(_joined(word[start:place]))
                        start, used = place, length
                word = word[start:]
            yield list(_joined(word))

    def _draw_fraction(self, fraction: Stacked, style: TextStyle, x: float, baseline: float) -> None:
        size, width, small = style.size, self.width([fraction], style), replace(style, size=_TERM_SIZE * style.size)
        for term, drop in ((fraction.top, -_TOP_RISE), (fraction.bottom, _BOTTOM_DROP)):
            self._draw_text(term, small, x + (width - self.width([term], small)) / 2, baseline + drop * size)
        gap = _BAR_OVERHANG * size / 2
        self.rule(x + gap, baseline - _BAR_HEIGHT * size, width - 2 * gap, style.colour)

    def _draw_text(self, text: str, style: TextStyle, x: float, baseline: float) -> None:
        self._pdf.set_text_color(f"#{style.colour}")
        for run in split_runs(text, style.is_bold):
            width = style.size * self._run_width(run)
            self._select(run.font, style.size)
            if _is_shaped(run.font):
                self._pdf.set_xy(x, baseline - _CELL_BASELINE * style.size)
                self._pdf.cell(width, 0, run.text)
            else:
                self._pdf.text(x, baseline, run.text)
            x += width

    def _run_width(self, run: FontRun) -> float:
        if run not in self._widths:
            size = self._pdf.font_size_pt
            self._select(run.font, size)
            self._widths[run] = self._pdf.get_string_width(run.text) / size
        return self._widths[run]

    def _select(self, font: Font, size: float) -> None:
        if font not in self._families:
            self._families[font] = f"font{len(self._families)}"
            self._pdf.add_font(self._families[font], fname=font.path, collection_font_number=font.place)
        self._pdf.set_font(self._families[font], size=size)
        self._pdf.set_text_shaping(_is_shaped(font))


def _is_shaped(font: Font) -> bool:
    """Shaping joins and orders the letters of other scripts. English needs none, and is quicker without."""
    return font not in (REGULAR, BOLD)


def _joined(pieces: Sequence[Piece]) -> tuple[Piece, ...]:
    joined: list[Piece] = []
    for piece in pieces:
        if joined and isinstance(piece, str) and isinstance(joined[-1], str):
            joined[-1] += piece
        else:
            joined.append(piece)
    return tuple(joined)
