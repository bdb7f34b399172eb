"""Finds the units of a text: beside a number, as a rate, or standing alone."""

import re
from functools import cache
from typing import NamedTuple

from mwp_allennlp.quantities import number_words as words
from mwp_allennlp.quantities.passage import FUNCTION_WORDS, QuantityReading, ScannedPassage
from mwp_allennlp.quantities.unit_senses import full_name, is_unit_after_number, is_unit_alone, sense_of
from mwp_allennlp.quantities.unit_table import RATE_SYMBOLS, SPELLINGS
from mwp_allennlp.quantities.units import POWER_AFTER, POWER_BEFORE, Unit, unit, unit_named


class UnitMention(NamedTuple):
    unit: Unit
    start: int
    end: int


FIRST_WORDS = frozenset([*(spelling.split()[0] for spelling in SPELLINGS), *RATE_SYMBOLS, *POWER_BEFORE, "sqft"])
SIGN = re.compile(rf"[{words.CURRENCY_SIGNS}¢%℃℉]|[°º](?: ?[cf]\b)?")
_LETTERS = r"[a-z]+(?![a-zà-ÿ])"
_MEASURE = re.compile(
    rf"(?:(?P<power>{'|'.join(POWER_BEFORE)})(?:\.?[\s-]+|\.|(?=ft)))?(?P<name>{SIGN.pattern}|{_LETTERS})"
)
_SECOND_WORD = re.compile(rf"(?:(?<=fl)\.\s?|[\s-]+)({_LETTERS})")
_POWER = re.compile(r"\.?([²³])|\^([23])(?!\d)|([23])(?![\d/]|\.\d|\s?(?:in\b|\"))| (squared|cubed)\b")
_LENGTH_MARK = re.compile(r"(?P<inch>''|[\"”″])|['′](?![a-z])")
_OPENING_QUOTE = re.compile(r"(?<![^\s(])[\"'“]\S")
_CURRENCY_BEFORE = re.compile(rf"(?:([{words.CURRENCY_SIGNS}])|\b(rs|(?<!')re|usd|inr|eur|gbp)\.?)\s?-?$")
_LEAD = re.compile(r"\s*-?\s*(?:(?:more|fewer|less|extra|additional|full|whole|further|total)\s+)?")
_OF_A = re.compile(r"\s+of\s+an?\s+")
_ARTICLE = re.compile(r"[\s-]+an?[\s-]+")
_PER = re.compile(r"\s?/\s?|\.?[\s-]+(per|an?|(?:for\s+)?(?:each|every))[\s-]+")
_NOT_A_RATE = re.compile(r"\s+(?:ago|later|earlier|before|after|and a half)\b")
_MOST_WORDS_BEFORE_PER = 3
_ENDS_THE_AMOUNT = FUNCTION_WORDS | words.OPENING | words.word_set("are were per each every about over into")
_TIME = unit("hour").dimension
_LENGTH = unit("foot").dimension


def attach_unit(
    passage: ScannedPassage, reading: QuantityReading, digits_start: int, read_up_to: int
) -> list[UnitMention]:
    """Gives the reading the unit written around it, and returns the mentions that make it up."""
    before = _CURRENCY_BEFORE.search(passage.folded, max(read_up_to, digits_start - 6), digits_start)
    if before and before[2] == "re" and reading.value > 1:  # only one rupee is written "Re"
        before = None
    measure = _measure_after(passage, reading)
    if before:
        sign = UnitMention(
            unit(before[1] or before[2].replace("re", "rs")), before.start(), before.end(1 if before[1] else 2)
        )
        mentions = [sign, measure] if measure and measure.unit.is_money else [sign]  # "$5 dollars"
    else:
        mentions = [measure] if measure else []
    reading.measure_end = max([reading.end, *(mention.end for mention in mentions)])
    above = mentions[0].unit if mentions else reading.unit
    rate = _rate(passage, reading.measure_end, above)
    if above is None:
        reading.per = rate.unit if rate else None
        return []
    reading.unit = _divided(above, rate.unit) if rate else above
    if not mentions:
        inner = measure_at(passage, passage.at(passage.index_at(reading.start) + 1).start)  # "an hour and a half"
        return [mention for mention in (inner if inner and inner.end < reading.end else None, rate) if mention]
    if rate:
        start = mentions[0].start
        is_one_phrase = not before and _PER.match(passage.folded, reading.measure_end)
        mentions = [UnitMention(reading.unit, start, rate.end)] if is_one_phrase else [*mentions, rate]
    reading.unit_span = mentions[0].start, mentions[-1].end
    return mentions


def mention_at(passage: ScannedPassage, position: int) -> UnitMention | None:
    """The unit that starts here with no number before it, as in "how many miles per hour"."""
    measure = measure_at(passage, position)
    if measure is None or not is_unit_alone(passage, measure.start, measure.end):
        return None
    rate = _divisor(passage, measure.end, measure.unit)
    return UnitMention(_divided(measure.unit, rate.unit), position, rate.end) if rate else measure


def measure_at(passage: ScannedPassage, position: int, is_divisor: bool = False) -> UnitMention | None:
    """A named unit, perhaps squared or cubed."""
    match = _MEASURE.match(passage.folded, position)
    if match is None:
        return None
    name, end = match["name"], match.end()
    second = _SECOND_WORD.match(passage.folded, end) if name in FIRST_WORDS else None
    if second and f"{name} {second[1]}" in SPELLINGS:
        name, end = f"{name} {second[1]}", second.end()
    named = unit_named(full_name(passage, name, end))
    named = sense_of(passage, named, position, end, is_divisor) if named else None
    if named is None:
        return None
    if match["power"]:
        return UnitMention(named ** POWER_BEFORE[match["power"]], position, end) if named.dimension == _LENGTH else None
    power = _POWER.match(passage.folded, end)
    if power and (named.dimension == _LENGTH or (is_divisor and named.dimension == _TIME)):
        return UnitMention(named ** POWER_AFTER[power[power.lastindex or 0]], position, power.end())
    return UnitMention(named, position, end)


@cache
def _divided(above: Unit, below: Unit) -> Unit:
    return above / below or above


def _measure_after(passage: ScannedPassage, reading: QuantityReading) -> UnitMention | None:
    folded = passage.folded
    if reading.compound or folded[reading.start : reading.end] in words.MULTIPLIERS:
        return None
    if mark := _LENGTH_MARK.match(folded, reading.end):
        previous = folded[max(0, reading.start - 2) : reading.start]
        is_paired = "'" in previous or "′" in previous or folded[mark.end() : mark.end() + 1].isdigit()
        if "°" in previous or (passage.says(_OPENING_QUOTE) and not is_paired):
            return None
        return UnitMention(unit("inch" if mark["inch"] else "foot"), *mark.span())
    lead = _OF_A.match(folded, reading.end) if reading.style != "whole" else None
    if lead is None and reading.style == "fraction":
        lead = _ARTICLE.match(folded, reading.end)  # "half a mile", but "2.50 a pound" is a price
    lead = lead or _LEAD.match(folded, reading.end)
    measure = measure_at(passage, lead.end()) if lead else None
    return measure if measure and is_unit_after_number(passage, measure.start, measure.end) else None


def _rate(passage: ScannedPassage, position: int, above: Unit | None) -> UnitMention | None:
    """What an amount is divided by, which a few words may put off: "5 liters of water per minute"."""
    if rate := _divisor(passage, position, above):
        return rate
    index = passage.index_at(position)
    for ahead in range(index, index + _MOST_WORDS_BEFORE_PER):
        word = passage.at(ahead)
        if word.kind != "word" or passage.folded[position : word.start].strip() not in ("", "-"):
            return None
        if word.text in _ENDS_THE_AMOUNT or word.text in FIRST_WORDS:
            return None
        position = word.end
        if rate := _divisor(passage, position, None):
            return rate
    return None


def _divisor(passage: ScannedPassage, position: int, above: Unit | None) -> UnitMention | None:
    per = _PER.match(passage.folded, position)
    below = measure_at(passage, per.end(), is_divisor=True) if per else None
    if per is None or below is None:
        return None
    name = passage.folded[below.start : below.end]
    if per[1] not in (None, "per"):
        # "A", "each" and "every" also start a new phrase, so they divide only by time, or make a price.
        is_usual = below.unit.dimension == _TIME or (above is not None and (above.is_money or name == "gallon"))
        is_ordinal = name == "second" and not passage.counts_nothing(passage.index_at(below.end))
        is_loose = per[0].startswith(".") or _NOT_A_RATE.match(passage.folded, below.end)
        if not is_usual or is_ordinal or is_loose or len(name) == 1 or name == "in":
            return None
    if further := _divisor_after(passage, below.end):
        return UnitMention(below.unit * further.unit, below.start, further.end)
    return below


def _divisor_after(passage: ScannedPassage, position: int) -> UnitMention | None:
    """The second divisor of "meters per second per second"."""
    per = _PER.match(passage.folded, position)
    return measure_at(passage, per.end(), is_divisor=True) if per and per[1] in (None, "per") else None
