"""Finds the fractions of a text or of a step's maths, so that every format can stack them."""

import html
import re
from contextlib import suppress
from typing import NamedTuple

from mwp_allennlp.errors import MwpError
from mwp_allennlp.quantities.number_words import CURRENCY_SIGNS
from mwp_allennlp.quantities.reader import scan

_NUMBER = r"[0-9]+(?:,[0-9]{3})*(?:\.[0-9]+)?"
_POWER = "[⁰¹²³⁴-⁹]*"
_GROUP = r"\([^()/]{1,40}\)"
_LETTER = rf"(?:[a-zπ]|√{_NUMBER}){_POWER}"
# 1/2x is left alone, since it has two readings. So are dates, prices such as $3/4 oz, and units such as m/s.
_FRACTION = re.compile(
    rf"""(?<![\w/^.:)√{re.escape(CURRENCY_SIGNS)}]) (?<![0-9],)
         (?P<top> (?:{_NUMBER})?(?:{_LETTER}|{_GROUP}) | {_NUMBER} ) [/⁄] (?P<bottom> {_NUMBER} | {_LETTER} | {_GROUP} )
         (?![\w/^(]|[.,:][0-9])""",
    re.VERBOSE,
)
_MATH_TOKEN = re.compile(rf"(?P<mn>{_NUMBER})|(?P<mi>[^\W\d⁰¹²³⁴-⁹]+)|(?P<mtext>[⁰¹²³⁴-⁹]+)|(?P<mo>\S)")
_AFTER_RIGHT_TO_LEFT = re.compile("(?<=[\u0590-\u08ff])(?=[ -/:-@]+[0-9])")
_LONGEST_TERM = 24  # in characters; a longer fraction could not be broken at the end of a line
# Between the parts of a mixed number.
_NARROW_NO_BREAK_SPACE = "\u202f"


class Stacked(NamedTuple):
    top: str
    bottom: str


def typeset(text: str) -> list[str | Stacked]:
    pieces: list[str | Stacked] = []
    position, text = 0, in_reading_order(text)
    matches = [match for match in _FRACTION.finditer(text) if _is_fraction(match)]
    labels = _labels(text) if matches else []
    for match in matches:
        if not any(start <= match.start() < end for start, end in labels):
            before = re.sub(r"(?<=[0-9]) $", _NARROW_NO_BREAK_SPACE, text[position : match.start()])
            pieces += [before, Stacked(_unbracketed(match["top"]), _unbracketed(match["bottom"]))]
            position = match.end()
    return [piece for piece in (*pieces, text[position:]) if piece]


def in_reading_order(text: str) -> str:
    """A number after a Hebrew or Arabic name would be shown before it, but for a left-to-right mark between them."""
    return _AFTER_RIGHT_TO_LEFT.sub("\u200e", text)


def to_html(text: str) -> str:
    """Fractions become MathML, and all else is escaped."""
    return "".join(html.escape(piece) if isinstance(piece, str) else _mathml(piece) for piece in typeset(text))


def _is_fraction(match: re.Match[str]) -> bool:
    firsts = match["top"][0] + match["bottom"][0]
    is_unit = firsts.isalpha() and not set(firsts) <= set("xyzπ")
    return not is_unit and max(len(match["top"]), len(match["bottom"])) <= _LONGEST_TERM


def _labels(text: str) -> list[tuple[int, int]]:
    """Where the text has numbers that are no amounts, such as the date in "on 3/4"."""
    with suppress(MwpError):
        return list(scan(text).labels)
    return []


def _unbracketed(term: str) -> str:
    return term[1:-1] if term.startswith("(") else term


def _mathml(fraction: Stacked) -> str:
    rows = (
        "".join(
            f"<{token.lastgroup}>{html.escape(token[0])}</{token.lastgroup}>" for token in _MATH_TOKEN.finditer(term)
        )
        for term in fraction
    )
    return f"<math><mfrac>{''.join(f'<mrow>{row}</mrow>' for row in rows)}</mfrac></math>"
