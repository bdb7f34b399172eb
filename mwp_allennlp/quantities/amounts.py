"""Reads an ordinary number as `read_numbers` does, with how it is written; also dozens, pairs and scores."""

import re
from fractions import Fraction

from mwp_allennlp.maths.expression import Style
from mwp_allennlp.quantities import number_words as words
from mwp_allennlp.quantities.passage import FUNCTION_WORDS, QuantityReading, ScannedPassage
from mwp_allennlp.quantities.units import unit, unit_named
from mwp_allennlp.quantities.writer import decimal_places, write_number

_BY_THE_DOZEN = re.compile(
    r"(?:\b(?:per|each|every|many|by the|in|number of) |/ ?)dozens?\b|(?:[$€£₹] ?[\d.]+|dollars?|cents|euros?) a dozen"
)
_SOLD_IN_PAIRS = words.word_set(
    "shoes socks boots sneakers sandals slippers heels cleats skates skis trainers gloves mittens pants jeans shorts "
    "trousers leggings tights pajamas overalls underwear glasses sunglasses goggles binoculars scissors pliers tongs "
    "earrings headphones earbuds chopsticks laces shoelaces stockings flops loafers slacks sweatpants compasses"
)
_COUNTS_PAIRS = re.compile(r"\b(?:pairs|(?:per|each|every|one|another|second|the|1) pair|a pair(?! of))\b")
_PRICED_AS_ONE = re.compile(
    r"[^.?!]{0,50}?(?:[$€£] ?[\d.,]*\d|\bcosts?\b)(?![\d.,]* (?:each|apiece)| [$€£][\d.]+ each)"
)
_SCORED = FUNCTION_WORDS | words.word_set("goals points runs more less fewer higher lower of over under above below")
_DECIMAL_PARTS = {"hundredths": 100, "thousandths": 1000, "millionths": 10**6}


def read_amount(passage: ScannedPassage, index: int) -> QuantityReading | int:
    """The unsigned number that starts here, or else the index from which to read on."""
    if passage.at(index).text == "a" and passage.joined(index + 1) == "pair":
        return passage.whole_reading(index, index + 2, 2) if _is_two(passage, index + 2) else index + 1
    phrase = passage.phrase(index)
    if phrase is None or phrase.value is None:
        return phrase.stop if phrase else index + 1
    value, stop = phrase.value, phrase.stop
    if passage.at(index).kind == "word":
        value, stop = _in_scores(passage, index, value, stop) or _in_parts(passage, value, stop) or (value, stop)
    value, stop = _with_part_of_unit(passage, value, stop) or (value, stop)
    texts = [lexeme.text for lexeme in passage.lexemes[index:stop]]
    if texts[-1] in ("dozen", "dozens") and passage.says(_BY_THE_DOZEN):
        # The word is then the unit of what stands before it, if anything does.
        value, stop = value / 12, stop - 1
        while stop > index + 1 and passage.at(stop - 1).text in ("a", "of"):
            stop -= 1
        if stop == index:
            return index + 1
    reading = QuantityReading(*passage.span(index, stop), value, *_numeral(passage, index, stop, value))
    if len(texts) == 5 and texts[1] in words.MEASURES:  # "an hour and a half"
        reading.unit, reading.compound = unit_named(texts[1]), True
    elif texts[-4:] == ["dozen", "and", "a", "half"] and passage.says(_BY_THE_DOZEN):
        reading.value, reading.numeral, reading.style = value / 12, write_number(value / 12, "mixed"), "mixed"
        reading.unit, reading.compound = unit("dozen"), True
    return reading


def _is_two(passage: ScannedPassage, stop: int) -> bool:
    """True of "a pair of dogs"; a pair of shoes is one thing."""
    if passage.joined(stop) != "of" or passage.says(_COUNTS_PAIRS):
        return False
    if any(passage.at(stop + ahead).text in _SOLD_IN_PAIRS for ahead in (1, 2, 3, 4)):
        return False
    return not _PRICED_AS_ONE.match(passage.folded, passage.at(stop).end)


def _in_scores(passage: ScannedPassage, index: int, value: Fraction, stop: int) -> tuple[Fraction, int] | None:
    """As in "four score years" and "three score and ten"."""
    if passage.joined(stop) != "score" or not 2 <= value <= 9 or passage.before(index) in ("the", "other", "top"):
        return None
    rest = passage.small_whole(stop + 2) if passage.joined(stop + 1) == "and" else None
    if rest and rest[0] < 20:
        return value * 20 + rest[0], rest[1]
    noun = passage.joined(stop + 1)
    return (value * 20, stop + 1) if noun.isalpha() and noun not in _SCORED and noun not in words.OPENING else None


def _in_parts(passage: ScannedPassage, value: Fraction, stop: int) -> tuple[Fraction, int] | None:
    """As in "two hundred five thousandths", whose count is too large for an ordinary fraction."""
    if value.denominator == 1 and passage.joined(stop) in _DECIMAL_PARTS:
        return value / _DECIMAL_PARTS[passage.joined(stop)], stop + 1
    count = passage.whole(stop + 1) if passage.joined(stop) == "and" else None
    if count and count.value >= 100 and passage.joined(count.stop) in _DECIMAL_PARTS:
        return value + count.value / _DECIMAL_PARTS[passage.joined(count.stop)], count.stop + 1
    return None


def _with_part_of_unit(passage: ScannedPassage, value: Fraction, stop: int) -> tuple[Fraction, int] | None:
    """As in "2 and 3/4 of a mile"."""
    part = passage.phrase(stop + 1) if value.denominator == 1 and passage.joined(stop) == "and" else None
    if part is None or part.value is None or not 0 < part.value < 1:
        return None
    of, article, noun = (passage.joined(part.stop + ahead) for ahead in range(3))
    return (value + part.value, part.stop) if of == "of" and article in ("a", "an") and noun in words.MEASURES else None


def _numeral(passage: ScannedPassage, index: int, stop: int, value: Fraction) -> tuple[str, Style]:
    first, last = passage.at(index), passage.at(stop - 1)
    if stop == index + 1 and first.kind == "numeral":
        numeral = "0" * first.text.startswith(".") + ",".join(first.text.split())
        return numeral, "decimal" if "." in numeral or value.denominator > 1 else "whole"
    if last.gap == "/" and stop - index > 1 and last.kind == "numeral":
        top = passage.at(stop - 2)
        fraction = f"{top.text}/{last.text}"
        return (fraction, "fraction") if top is first else (f"{value // 1} {fraction}", "mixed")
    if value.denominator == 1:
        return write_number(value), "whole"
    is_decimal = last.text in _DECIMAL_PARTS or any(
        "." in lexeme.text or lexeme.text == "point" for lexeme in passage.lexemes[index:stop]
    )
    if is_decimal and decimal_places(value):
        return write_number(value), "decimal"
    count, parts = passage.small_whole(index), words.PLURAL_PARTS.get(last.text)
    if count and parts and count[1] == stop - 1:
        return f"{count[0]}/{parts}", "fraction"  # "two fourths" is not reduced
    return write_number(value, "mixed"), "mixed" if value > 1 else "fraction"
