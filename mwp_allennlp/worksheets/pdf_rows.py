"""Sets a layout's headings and problems as rows, between any two of which a page could end."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import NamedTuple

from mwp_allennlp.worksheets.layout import (
    ACCENT,
    INDENT,
    INK,
    MUTED,
    RULE,
    STEP_WORDS_SHARE,
    TINT,
    AnswerLine,
    Entry,
    EntryPart,
)
from mwp_allennlp.worksheets.pdf_pen import Line, Pen, TextStyle

_TITLE, _HEADING, _TAG = TextStyle(21, ACCENT, True), TextStyle(13, ACCENT, True), TextStyle(12, ACCENT, True)
_BODY, _GLANCE = TextStyle(12.5), TextStyle(11.5)
_KEY_WORDS, _KEY_MATH, _KEY_ANSWER, _NOTE = (
    TextStyle(11, MUTED),
    TextStyle(11),
    TextStyle(11, ACCENT, True),
    TextStyle(9, MUTED),
)
_GAP, _PADDING, _LINE_GAP = 18, 8, 10
_NAME_SHARE = 0.68  # of the page's width


class Stroke(NamedTuple):
    """A rule on a row's baseline or, with no `thickness`, a band of colour behind the whole row."""

    x: float
    length: float
    colour: str = INK
    thickness: float | None = None


@dataclass
class PageRow:
    """Lines that share a baseline, each with its distance from the left margin."""

    lines: list[tuple[float, Line]] = field(default_factory=list)
    marks: list[Stroke] = field(default_factory=list)
    space_before: float = 0

    @property
    def baseline(self) -> float:
        return self.space_before + max((line.ascent for _, line in self.lines), default=0)

    @property
    def height(self) -> float:
        return self.baseline + max((line.descent for _, line in self.lines), default=0)


class RowSetter:
    def __init__(self, pen: Pen, width: float) -> None:
        self._pen, self._width = pen, width

    def title(self, title: str, tag: str) -> list[PageRow]:
        tag_width = self._pen.width([tag], _TAG) + _GAP if tag else 0
        rows = self._columns((title, _TITLE, 0, self._width - tag_width))
        if tag:
            rows[0].lines.append(self._at_right(tag, _TAG))
        return [*rows, PageRow(marks=[Stroke(0, self._width, ACCENT, 1.5)], space_before=2)]

    def name_and_date(self) -> list[PageRow]:
        row, middle = PageRow(space_before=18), _NAME_SHARE * self._width
        for word, start, end in (("Name", 0, middle - _GAP), ("Date", middle, self._width)):
            rule = start + self._pen.width([word, "  "], _BODY)
            row.lines.append((start, Line((word,), _BODY)))
            row.marks.append(Stroke(rule, end - rule, thickness=0.6))
        return [row, PageRow(space_before=_PADDING)]

    def heading(self, text: str) -> list[PageRow]:
        return [PageRow([(0, Line((text,), _HEADING))], space_before=12), PageRow(space_before=3)]

    def glance(self, entries: Sequence[Entry], columns: int) -> list[PageRow]:
        width = (self._width - _PADDING) / columns
        cells: list[tuple[str, TextStyle, float, float]] = []
        for place, entry in enumerate(entries):
            x = _PADDING + place * width
            cells.append((f"{entry.number}.", _marker(_GLANCE), x, 2 * INDENT))
            cells.append((entry.answer, _GLANCE, x + INDENT, width - INDENT - _PADDING))
        rows = [PageRow(space_before=2.5), *self._columns(*cells), PageRow(space_before=2.5)]
        return [replace(row, marks=[Stroke(0, self._width, TINT)]) for row in rows]

    def entry(self, entry: Entry, is_key: bool) -> list[PageRow]:
        style = _KEY_WORDS if is_key else _BODY
        rows = [row for passage in entry.passages for row in self._passage(passage, style)]
        rows[0].lines.insert(0, (0, Line((f"{entry.number}.",), _marker(style))))
        rows[0].space_before = _PADDING
        middle = INDENT + STEP_WORDS_SHARE * (self._width - INDENT)
        for place, (text, math) in enumerate(entry.steps):
            start = INDENT + _PADDING
            words = (text, _KEY_WORDS, start, middle - start - _PADDING)
            step = self._columns(words, (math, _KEY_MATH, middle, self._width - middle))
            rows += [PageRow(space_before=4)] * (place == 0)
            rows += [replace(row, marks=[Stroke(INDENT, 1.5, RULE)]) for row in (*step, PageRow(space_before=2))]
        if entry.answer:
            note = max(self._width - self._pen.width([entry.standards], _NOTE) - 1, middle)
            answer = (f"Answer: {entry.answer}", _KEY_ANSWER, INDENT, note - INDENT - _PADDING)
            rows += [
                PageRow(space_before=3),
                *self._columns(answer, (entry.standards, _NOTE, note, self._width - note)),
            ]
        return [*rows, PageRow(space_before=_PADDING - 2)]

    def _passage(self, passage: EntryPart, style: TextStyle) -> list[PageRow]:
        x = 2 * INDENT if passage.letter else INDENT
        rows = self._lettered(f"({passage.letter})" if passage.letter else "", passage.text, style, x)
        for letter, text in passage.options:
            rows += self._lettered(f"{letter})", text, style, x + INDENT)
        if passage.lines:
            rows += [PageRow(space_before=passage.room), *self._answer_lines(passage.lines)]
        return rows

    def _lettered(self, marker: str, text: str, style: TextStyle, x: float) -> list[PageRow]:
        rows = self._columns((marker, _marker(style), x - INDENT, 2 * INDENT), (text, style, x, self._width - x))
        if marker:
            rows[0].space_before = 2
        return rows

    def _answer_lines(self, lines: Sequence[AnswerLine]) -> list[PageRow]:
        """Side by side at the right, as many to a row as fit."""
        most = self._width - INDENT
        groups: list[list[AnswerLine]] = []
        for line in lines:
            if groups and self._span([*groups[-1], line]) <= most:
                groups[-1].append(line)
            else:
                groups.append([line])
        rows = []
        for group in groups:
            if self._span(group) > most:  # a label too long to stand beside its rule
                rows += self._columns((group[0].before, _BODY, INDENT, most))
                group = [group[0]._replace(before="")]
            row, x = PageRow(space_before=_LINE_GAP if rows else 0), max(self._width - self._span(group), INDENT)
            for line in group:
                rule = x + self._pen.width([line.before], _BODY)
                row.lines += [(x, Line((line.before,), _BODY)), (rule + line.length, Line((_after(line),), _BODY))]
                row.marks.append(Stroke(rule, line.length, thickness=0.6))
                x += self._span([line]) + _GAP
            rows.append(row)
        return rows

    def _span(self, lines: Sequence[AnswerLine]) -> float:
        return sum(self._pen.width([line.before, _after(line)], _BODY) + line.length + _GAP for line in lines) - _GAP

    def _columns(self, *cells: tuple[str, TextStyle, float, float]) -> list[PageRow]:
        """Each cell is a text, its style, where it starts and how wide it may be."""
        columns = [[(x, line) for line in self._pen.wrap(text, style, width)] for text, style, x, width in cells]
        return [PageRow([line for line in lines if line]) for lines in zip_longest(*columns)]

    def _at_right(self, text: str, style: TextStyle) -> tuple[float, Line]:
        return self._width - self._pen.width([text], style), Line((text,), style)


def _marker(style: TextStyle) -> TextStyle:
    return TextStyle(style.size, ACCENT, is_bold=True)


def _after(line: AnswerLine) -> str:
    return f" {line.after}".rstrip()
