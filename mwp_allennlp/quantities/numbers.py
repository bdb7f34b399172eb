"""Reads the bare numbers of a text exactly, as people type them."""

import re

from mwp_allennlp.errors import LimitError
from mwp_allennlp.limits import MAX_QUANTITIES
from mwp_allennlp.quantities import number_words as words
from mwp_allennlp.quantities.lexemes import fold, read_lexemes
from mwp_allennlp.quantities.number_phrases import PhraseReader
from mwp_allennlp.quantities.quantity import Quantity

_CURRENCY = f"[{re.escape(words.CURRENCY_SIGNS)}]"
_DASH_BEFORE_NUMBER = re.compile(rf"(?P<lead>.*)-(?P<space> ?)(?:{_CURRENCY} ?)?")
_WORD_GAP = re.compile(rf"-| (?:{_CURRENCY} ?)?")
PERCENT = re.compile(r"\s*%|[\s-]*(?:per\s*cent|pct)\b")
_LENGTH_UNITS = ("mm", "cm", "m", "km", "ft", "yd")


def read_numbers(text: str) -> list[Quantity]:
    """The quantities in order, never overlapping. Raises LimitError past MAX_DIGITS or MAX_QUANTITIES."""
    lexemes = read_lexemes(text)
    reader = PhraseReader(lexemes)
    folded = fold(text)
    quantities: list[Quantity] = []
    index = 0
    while index < len(lexemes):
        is_plain_word = lexemes[index].kind == "word" and lexemes[index].text not in words.OPENING
        phrase = None if is_plain_word or _is_unit_exponent(reader, index) else reader.phrase(index)
        if phrase is None:
            index += 1
            continue
        if phrase.value is not None:
            if len(quantities) == MAX_QUANTITIES:
                raise LimitError(f"the text has more numbers than the limit of {MAX_QUANTITIES}")
            start, end, value = lexemes[index].start, lexemes[phrase.stop - 1].end, phrase.value
            sign = sign_start(reader, index, folded)
            if sign is not None:
                start, value = sign, -value
            quantities.append(Quantity(text[start:end], value, start, end, bool(PERCENT.match(folded, end))))
        index = phrase.stop
    return quantities


def _is_unit_exponent(reader: PhraseReader, index: int) -> bool:
    """True of the 2 in "cm2" and "cm^2"."""
    lexeme = reader.at(index)
    if lexeme.text not in ("2", "3") or lexeme.gap not in ("", "^"):
        return False
    unit = reader.at(index - 1).text
    return unit in _LENGTH_UNITS and (unit, lexeme.gap) != ("m", "^")  # m^2 may be algebra


def sign_start(reader: PhraseReader, index: int, folded: str) -> int | None:
    """Where the minus sign of the number at `index` starts; None if it has none, or only a dash or a subtraction."""
    lexeme, previous = reader.at(index), reader.at(index - 1)
    if lexeme.kind != "word" and _is_sign_dash(reader, index):
        return folded.rindex("-", 0, lexeme.start)
    if lexeme.text in words.MULTIPLIERS or not _WORD_GAP.fullmatch(lexeme.gap):
        return None
    if previous.text == "negative" or (previous.text == "minus" and _is_sign_word(reader, index - 1)):
        return previous.start
    return None


def _is_sign_word(reader: PhraseReader, index: int) -> bool:
    """Whether the "minus" at `index` has nothing before it to subtract from."""
    if index == 0 or reader.at(index).gap.rstrip().endswith(tuple(".?!:=(")):
        return True
    if reader.before(index) == "and":
        # "Between 4 and minus 2", but "halve it and minus 2".
        earlier = {reader.at(index - offset).text for offset in range(2, 7)}
        return not earlier.isdisjoint({"between", "minus", "negative", *words.PAIRING_NOUNS})
    return reader.before(index) in words.BEFORE_SIGN


def _is_sign_dash(reader: PhraseReader, index: int) -> bool:
    dash = _DASH_BEFORE_NUMBER.fullmatch(reader.at(index).gap)
    if dash is None:
        return False
    previous, lead = reader.at(index - 1), dash["lead"]
    mark = lead.strip()[-1:]
    if dash["space"]:
        return mark in ("(", "=") or (lead == " " and previous.text in ("is", "equals"))
    if mark == "-":
        return previous.kind == "numeral" or lead.endswith(" ")  # "8--3", but "apples--5 red ones"
    if mark:
        # A mark that closes a value leaves the dash to subtract or to make a range: "(x+1)-5", "5$-8$".
        closes_value = mark in ")]%°" or (previous.kind == "numeral" and lead in tuple(words.CURRENCY_SIGNS + "'\""))
        return not closes_value
    if index == 0:
        return True
    if lead == "":
        return previous.text in ("is", "equals", "was")  # typed without its space: "the sum is-12"
    if previous.text == "x":
        return previous.gap == " " and reader.at(index - 2).kind == "numeral"  # "3 x -2" multiplies
    return previous.kind == "word" and (len(previous.text) > 1 or previous.text == "a")  # "20 -7", "n -7" subtract
