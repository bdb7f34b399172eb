"""Spells out a pupil's shorthand, such as "60c" or "10.55". A reply has no story, so the answer gives the context."""

import re

from mwp_allennlp.explaining.marking.scales import scale_of
from mwp_allennlp.quantities.reader import read_quantities
from mwp_allennlp.quantities.units import Unit, convertible, unit

_TIME_WITHOUT_COLON = re.compile(r"(?<![\d.,:])([01]?\d|2[0-3])(?:[. ]| ?h ?)?([0-5]\d)(?![\d:]|[.,]\d)")
_MINUTES_TO = re.compile(r"\b(\d\d?|five|ten|twenty(?:[- ]five)?)(?: min\w*)? to\b", re.IGNORECASE)
_SCALE_LETTERS = {"k": "thousand", "m": "million", "mn": "million", "bn": "billion"}
_SCALE_LETTER = re.compile(rf"(?<=\d) ?({'|'.join(_SCALE_LETTERS)})\b", re.IGNORECASE)
_COIN_LETTER = re.compile(r"(?<![\d.,$£€₹])([\d.,]*\d) ?([cp])\b", re.IGNORECASE)
_DASH_FOR_POINT = re.compile(r"^([$£€]\d+)-(?=\d\d$)")
_POUNDS = re.compile(r"\b(?:pounds?(?! sterling)|quid)\b", re.IGNORECASE)
_PER = re.compile(r"(?:\b(?:per|a|each)\s|/)\s*$", re.IGNORECASE)
_M_FOR_MINUTES = re.compile(r"(?<=\d) ?m\b")
# The unit that goes unsaid in "3 pounds 40" and "2 hours 51".
_NEXT_SMALLER = {
    unit("£"): "pence",
    unit("$"): "cents",
    unit("€"): "cents",
    unit("hour"): "minutes",
    unit("minute"): "seconds",
    unit("meter"): "cm",
    unit("foot"): "inches",
    unit("kg"): "g",
    unit("liter"): "ml",
}


def spell_out_time(text: str) -> str:
    return _MINUTES_TO.sub(r"at \1 minutes to", _TIME_WITHOUT_COLON.sub(r"\1:\2", text))


def spell_out_amount(text: str, measure: Unit | None) -> str:
    if not measure:
        return text
    text, above = text.strip(), measure.numerator
    is_in_meters = convertible(measure, unit("meters")) and measure.size == scale_of(measure)
    if above.is_money or (scale_of(measure) > 1 and not is_in_meters):
        text = _SCALE_LETTER.sub(lambda match: f" {_SCALE_LETTERS[match[1].lower()]}", text)
    if above.is_money:
        text = _with_money_words(text, above)
    if convertible(measure, unit("minutes")):
        text = _M_FOR_MINUTES.sub(" min", text)
    return _with_second_unit(text)


def _with_money_words(text: str, money: Unit) -> str:
    coins = {
        "c": "euro cents" if convertible(money, unit("€")) else "cents",
        "p": "paise" if convertible(money, unit("₹")) else "pence",
    }
    text = _COIN_LETTER.sub(lambda match: f"{match[1]} {coins[match[2].lower()]}", _DASH_FOR_POINT.sub(r"\1.", text))
    if not convertible(money, unit("£")):
        return text
    return _POUNDS.sub(lambda match: match[0] if _PER.search(text, 0, match.start()) else "GBP", text)


def _with_second_unit(text: str) -> str:
    found = read_quantities(text)
    if len(found) != 2 or found[0].unit not in _NEXT_SMALLER or found[1].unit or found[1].value % 1:
        return text
    first, second = found
    between = text[max(first.end, first.unit_span[1] if first.unit_span else 0) : second.start]
    is_joined = not between.strip() and not text[second.end :].strip(".")
    return f"{text[: second.end]} {_NEXT_SMALLER[first.unit]}" if is_joined else text
