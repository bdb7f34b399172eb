"""Cuts a text into the words and numerals from which quantities are built."""

import re
import string
import unicodedata
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from mwp_allennlp.errors import LimitError
from mwp_allennlp.limits import MAX_DIGITS

_THIN_SPACE = "\u2009"
# One character for one, so that a position in the folded text is a position in the original.
_FOLDED = {
    **{code: chr(code - 0xFEE0).lower() for code in range(0xFF01, 0xFF5F)},  # full-width ASCII
    **{ord(letter): letter.lower() for letter in string.ascii_uppercase},
    **dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2212\ufe63"), "-"),
    **dict.fromkeys(map(ord, "\u2044\u2215"), "/"),
    **dict.fromkeys(map(ord, "\u2018\u2019\u02bc"), "'"),
    **dict.fromkeys(map(ord, "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"), " "),  # invisible, left by pasting
    0x202F: _THIN_SPACE,
    ord("ℓ"): "l",
}

_AFTER_RUPEES = "|".join(f"(?<={sign}\\s{{{spaces}}})" for sign in ("₹", "rs", r"rs\.") for spaces in range(3))
_LEXEME = re.compile(
    rf"""
    (?P<word>[^\W\d_¼-¾⅐-⅞]+)
    | (?=[\d.]) (?P<numeral>
        (?: (?<!\d,) [1-9]\d{{0,2}} (?:,\d{{3}})+ (?!,?\d)                # 12,450, unless a list goes on: 12,450,7
          | (?:{_AFTER_RUPEES}) \d\d? (?:,\d\d){{1,3}} ,\d{{3}} (?!,?\d)  # ₹1,25,500
          | \d{{1,3}} (?:,\d\d){{0,3}} (?:,0\d\d)+ (?!\d)                 # no member of a list starts with 0
          | \d{{1,3}} (?:\s0\d\d (?!\d) | {_THIN_SPACE}\d{{3}} (?!\d))+   # 25 000
          | \d+
        ) (?:\.\d+)?
      | (?<![\w.)%]) \.\d+                                                # .75, but not Rs.75
    ) (?:e(?P<exponent>[+-]?\d+))?
    | (?P<vulgar>[¼-¾⅐-⅞])
    """,
    re.VERBOSE,
)
# With a terminal's colour codes, whose digits are no numbers.
_CONTROL = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f]")
_SEPARATORS = re.compile(r"[,\s]")
_SPACES = re.compile(r"\s+")


class Lexeme(NamedTuple):
    kind: str  # "numeral", "vulgar" (¾), "word", or "end"
    text: str  # folded
    start: int
    end: int
    gap: str  # what stands between the previous lexeme and this one, each run of white space as one space
    value: Fraction = Fraction(0)
    is_whole_numeral: bool = False


def fold(text: str) -> str:
    """The text with English letters in lower case and look-alike characters in ASCII, at the same length."""
    folded = text.lower() if text.isascii() else text.translate(_FOLDED)
    return folded if folded.isprintable() else _CONTROL.sub(lambda match: " " * len(match[0]), folded)


def read_lexemes(text: str) -> list[Lexeme]:
    """The last lexeme is an empty one of kind "end", whose gap is the closing punctuation."""
    folded = fold(text)
    lexemes = []
    position = 0
    for match in _LEXEME.finditer(folded):
        start, end = match.span()
        gap = folded[position:start]
        if gap not in (" ", "", ". ", ", "):
            gap = _SPACES.sub(" ", gap)
        if match.lastgroup == "word":
            lexemes.append(Lexeme("word", match[0], start, end, gap))
        elif match.lastgroup == "vulgar":
            numerator, denominator = unicodedata.normalize("NFKC", match[0]).split("\u2044")
            lexemes.append(Lexeme("vulgar", match[0], start, end, gap, Fraction(int(numerator), int(denominator))))
        else:
            value, is_whole = _value(match["numeral"], match["exponent"]), "." not in match[0] and not match["exponent"]
            lexemes.append(Lexeme("numeral", match[0], start, end, gap, value, is_whole))
        position = end
    lexemes.append(Lexeme("end", "", len(text), len(text), _SPACES.sub(" ", folded[position:])))
    return lexemes


@lru_cache(maxsize=1024)
def _value(numeral: str, exponent: str | None) -> Fraction:
    whole, _, decimals = _SEPARATORS.sub("", numeral).partition(".")
    digits = whole + decimals
    exponent = exponent or "0"
    if len(exponent) > MAX_DIGITS or len(digits) + abs(int(exponent)) > MAX_DIGITS:
        raise LimitError(f"a number has more digits than the limit of {MAX_DIGITS}")
    power = int(exponent) - len(decimals)
    return Fraction(int(digits) * 10 ** max(power, 0), 10 ** max(-power, 0))
