"""Reads the quantities of a text exactly, as people type them."""

import re
from dataclasses import dataclass
from fractions import Fraction

from mwp_allennlp.errors import LimitError
from mwp_allennlp.limits import MAX_QUANTITIES
from mwp_allennlp.maths import number_words as words
from mwp_allennlp.maths.lexemes import fold, read_lexemes
from mwp_allennlp.maths.number_phrases import PhraseReader

_CURRENCY = f"[{re.escape(words.CURRENCY_SIGNS)}]"
_DASH_BEFORE_NUMBER = re.compile(rf"(?P<lead>.*)-(?P<space> ?)(?:{_CURRENCY} ?)?")
_WORD_GAP = re.compile(rf" (?:{_CURRENCY} ?)?")
_PERCENT = re.compile(r"\s*%|[\s-]*(?:per\s*cent|pct)\b")
_LENGTH_UNITS = ("mm", "cm", "m", "km", "ft", "yd")


@dataclass(frozen=True)
class Quantity:
    """`text` is the slice [start:end] of the text read. "4.25 %" has the text "4.25" and the value 17/4."""

    text: str
    value: Fraction
    start: int
    end: int
    percent: bool = False


def read_quantities(text: str) -> list[Quantity]:
    """The quantities in order, never overlapping. Raises LimitError past MAX_DIGITS or MAX_QUANTITIES."""
    lexemes = read_lexemes(text)
    reader = PhraseReader(lexemes)
    folded = fold(text)
    quantities: list[Quantity] = []
    index = 0
    while index < len(lexemes):
        phrase = None if _is_unit_exponent(reader, index) else reader.phrase(index)
        if phrase is None:
            index += 1
            continue
        if phrase.value is not None:
            if len(quantities) == MAX_QUANTITIES:
                raise LimitError(f"the text has more numbers than the limit of {MAX_QUANTITIES}")
            start, end, value = lexemes[index].start, lexemes[phrase.stop - 1].end, phrase.value
            sign = _sign_start(reader, index, folded)
            if sign is not None:
                start, value = sign, -value
            quantities.append(Quantity(text[start:end], value, start, end, bool(_PERCENT.match(folded, end))))
        index = phrase.stop
    return quantities


def _is_unit_exponent(reader: PhraseReader, index: int) -> bool:
    """True of the 2 in "cm2" and "cm^2"."""
    lexeme = reader.at(index)
    if lexeme.text not in ("2", "3") or lexeme.gap not in ("", "^"):
        return False
    unit = reader.at(index - 1).text
    return unit in _LENGTH_UNITS and (unit, lexeme.gap) != ("m", "^")  # m^2 may be algebra


def _sign_start(reader: PhraseReader, index: int, folded: str) -> int | None:
    """Where the minus sign of the number at `index` starts; None if it has none, or only a dash or a subtraction."""
    lexeme, previous = reader.at(index), reader.at(index - 1)
    if previous.text in ("negative", "minus") and (_WORD_GAP.fullmatch(lexeme.gap) or lexeme.gap == "-"):
        opens_clause = index == 1 or previous.gap.strip()[-1:] in tuple(".?!:=(")
        is_sign = previous.text == "negative" or opens_clause or reader.before(index - 1) in words.BEFORE_SIGN
        return previous.start if is_sign and lexeme.text not in words.MULTIPLIERS else None

    dash = _DASH_BEFORE_NUMBER.fullmatch(lexeme.gap)
    if dash is None or lexeme.kind == "word":
        return None
    lead = dash["lead"]
    mark = lead.strip()[-1:]
    if dash["space"]:
        is_sign = mark in ("(", "=") or (lead == " " and previous.text in ("is", "equals"))
    elif mark:
        is_sign = mark not in ")]%°'-" and (mark not in '".' or lead not in ('"', "."))
    elif index == 0:
        is_sign = True
    elif lead == "":
        is_sign = previous.text in ("is", "equals", "was")  # typed without its space: "the sum is-12"
    else:
        # "20 -7" and "x -7" subtract.
        is_sign = previous.kind == "word" and (len(previous.text) > 1 or previous.text == "a")
    if mark in tuple(words.CURRENCY_SIGNS) and lead == mark and previous.kind == "numeral":
        is_sign = False  # "5$-8$"
    return folded.rindex("-", 0, lexeme.start) if is_sign else None
