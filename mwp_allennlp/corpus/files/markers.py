"""The number, letter or bullet that starts an item of a list."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Literal

Kind = Literal["number", "letter", "bullet"]


@dataclass(frozen=True)
class Marker:
    kind: Kind
    label: str  # "7" or "b"; empty for a bullet
    typed: str  # "7)" or "(b)"


@dataclass(frozen=True)
class _MarkerPattern:
    kind: Kind
    pattern: re.Pattern[str]


def _style(kind: Kind, pattern: str) -> _MarkerPattern:
    return _MarkerPattern(kind, re.compile(pattern))


_WORD = r"(?i:problem|question|exercise|task|q|no\.|\#)\s*\#?"
_NUMBER = r"(\d{1,6}(?:\.\d{1,3})?[a-z]?)"
_LETTER = r"([a-zA-Z]|[ivx]{2,4})"
_CAPITALIZED = r"(?=[A-Z][a-z]|A\s)"
_STYLES = (
    _style("number", rf"{_WORD}{_NUMBER}(?:\s*[:)]|\.(?!\d)|\s*[-–—]\s|$|\s+{_CAPITALIZED})"),
    _style("number", r"\#(\d{1,6})\s"),
    _style("number", r"(\d{1,6}[a-z]?)(?:\.?\)|\.(?:\s|$)|[.:]\s*(?=[^\W\d]))"),
    _style("number", r"(\d{1,3}\.\d{1,3})(?:\)|\.(?=\s))"),
    _style("number", r"[(\[](\d{1,6})[)\]](?:$|\s+(?![-+*/=^×÷\s]))"),
    _style("letter", rf"\(?{_LETTER}\)(?:$|\s+(?![+*/=^×÷\s]))"),
    _style("bullet", r"()(?:[•◦▪▫●○■□‣·☐➢\uf0b7\uf0a7]|[-*+–]\s+(?=[^\W\d]{2}|A\s|\$))"),
)
# These also start ordinary text ("A. Diaz has", "2.5 Liters", "- 5 is less"), so they count only as a series.
_SERIES_STYLES = (
    _style("letter", rf"{_LETTER}\.\s"),
    _style("number", rf"(\d{{1,3}}\.\d{{1,3}})\s+{_CAPITALIZED}"),
    _style("number", rf"(\d{{1,3}})(?:\s*[-–—:]\s+|\s+){_CAPITALIZED}"),
    _style("bullet", r"()[-*+–]\s"),
)
_FIRST_TWO = ({"1", "2"}, {"a", "b"}, {"i", "ii"})


def series_in(lines: Iterable[str]) -> list[_MarkerPattern]:
    """The doubtful styles of marker of which the lines hold a series."""
    labels = defaultdict(list)
    for line in lines:
        for style in _SERIES_STYLES:
            if match := style.pattern.match(line):
                labels[style].append(match[1].rpartition(".")[2].lower())
    return [
        style
        for style, found in labels.items()
        if len(found) > 1 and (style.kind == "bullet" or any(pair <= set(found) for pair in _FIRST_TWO))
    ]


def split_marker(text: str, series: Collection[_MarkerPattern] = ()) -> tuple[Marker | None, str]:
    text = text.strip()
    for style in (*_STYLES, *series):
        if match := style.pattern.match(text):
            return Marker(style.kind, match[1], match[0].strip()), text[match.end() :].strip()
    return None, text


def nth_letter(number: int) -> str:
    """a, b … z, aa, bb …, as Word counts."""
    repeats, index = divmod(min(max(number, 1), 260) - 1, 26)
    return chr(ord("a") + index) * (repeats + 1)
