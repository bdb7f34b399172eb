"""Finds the numbers of a sample that state how the world is, and so must not change: 7 days in a week, 8 legs."""

import re
from fractions import Fraction

from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.quantities.reader import scan
from mwp_allennlp.quantities.units import Unit, convert, convertible, unit

_SENTENCE_END = re.compile(r"(?<=[.?!])\s+(?=[A-Z])")
_BODY_PART = re.compile(
    r"[ -](?:\w+ )?(?:legs?|legged|arms|wings|eyes|ears|paws|hooves|tentacles|fingers|toes|petals|wheels?|wheeled|"
    r"tires|strings|sides|sided|corners|faces|edges|vertices|angles)\b"
)
_MOST_BODY_PARTS = 12  # more are a total, as in "50 legs in all"
# A word, and the values that it fixes where it stands in the same text.
_FIXED_BY_WORD = {
    r"dozens?": ("12",),
    r"pairs?": ("2",),
    r"nickels?|dimes?|quarters|coins?|bills?|notes?": ("0.05", "0.1", "0.25", "5", "10", "20", "25", "50", "100"),
    r"deck": ("13", "52"),
    r"angles?|degrees": ("90", "180", "360"),
    r"π|pi": ("3.14", "3.142", "3.1416", "3.14159", "22/7"),
    r"freez\w+|boil\w+|body|fever": ("32", "37", "98.6", "100", "212"),
    r"months?|years?": ("28", "29", "30", "31", "365", "366"),
}
# A working day or week is not drawn afresh: twice as long would not fit in the day or the week.
_SCHEDULES = {"hour": ("day", "night", "week"), "day": ("week", "month", "year"), "week": ("year",), "month": ("year",)}
_NEAR = Fraction(1, 20)  # "a mile is about 1.6 kilometers"
_LISTED = re.compile(r"\$?\d[\d.]*(?:%| [a-z]+)?(?:(?:, and|,| and) \$?\d[\d.]*(?:%| [a-z]+)?){2,}")


def facts_in(text: str) -> set[Fraction]:
    """Their values. A number that merely equals one is kept too, which does no harm."""
    fixed = {quantity.value for quantity in scan(text).quantities if _is_fixed_by_word(quantity, text)}
    return fixed | stated_facts(text)


def stated_facts(text: str) -> set[Fraction]:
    """Those that the text teaches or recalls, unlike a $20 bill, which could as well be other money."""
    facts = set()
    for sentence in _SENTENCE_END.split(text):
        read = scan(sentence)
        units = [factor for mention in read.units for factor, _ in mention.unit.factors]
        for quantity in read.quantities:
            if _is_stated_fact(quantity, sentence, units):
                facts.add(quantity.value)
    return facts


def list_lengths(text: str) -> set[Fraction]:
    """The 4 of "her 4 scores are 8, 9, 7 and 6", and the 5 that counts one more to come."""
    lengths = [len(re.findall(r"\d[\d.]*", listed)) for listed in _LISTED.findall(text)]
    return {Fraction(length + more) for length in lengths for more in (0, 1)}


def _is_fixed_by_word(quantity: Quantity, text: str) -> bool:
    measure = quantity.written.unit if quantity.written else None
    if quantity.value in (28, 29, 30, 31, 365, 366) and measure != unit("days"):
        return False
    return any(
        quantity.value in map(Fraction, values) and re.search(rf"\b(?:{word})\b", text, re.IGNORECASE)
        for word, values in _FIXED_BY_WORD.items()
    )


def _is_stated_fact(quantity: Quantity, sentence: str, units: list[Unit]) -> bool:
    if quantity.written is None or quantity.written.style == "year":
        return True
    if quantity.value <= _MOST_BODY_PARTS and _BODY_PART.match(sentence, quantity.end):
        return True
    if not quantity.written.unit:
        return False
    measure = quantity.written.unit.numerator
    if measure.singular in _SCHEDULES:
        periods = "|".join(_SCHEDULES[measure.singular])
        if re.search(rf"\b(?:a|each|every|per) (?:{periods})\b", sentence, re.IGNORECASE):
            return True
    sizes = [
        convert(Fraction(1), other, measure) for other in units if other != measure and convertible(other, measure)
    ]
    return any(abs(quantity.value - size) <= _NEAR * size for size in sizes)
