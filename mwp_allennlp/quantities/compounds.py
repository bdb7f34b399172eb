"""Joins the parts of an amount such as "3 ft 4 in", and shares a unit along "3 by 4 feet"."""

import re
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from mwp_allennlp.quantities import number_words as words
from mwp_allennlp.quantities.passage import QuantityReading, ScannedPassage
from mwp_allennlp.quantities.units import Unit, convert, unit, unit_named
from mwp_allennlp.quantities.writer import write_amount, write_number

# Each unit, and those that may follow it in one amount.
_PARTS = {
    unit(larger): [unit(name) for name in smaller.split(", ")]
    for larger, smaller in {
        "mile": "yard, foot",
        "yard": "foot, inch",
        "foot": "inch",
        "km": "m",
        "m": "cm, mm",
        "cm": "mm",
        "ton": "pound",
        "stone": "pound",
        "pound": "ounce",
        "tonne": "kg, quintal",
        "quintal": "kg",
        "kg": "g",
        "gallon": "quart, pint, cup",
        "quart": "pint, cup",
        "pint": "cup, fl oz",
        "cup": "fl oz",
        "liter": "ml",
        "year": "month",
        "week": "day",
        "day": "hour",
        "hour": "minute, second",
        "minute": "second",
        "$": "cent",
        "£": "pence",
        "€": "euro cent",
        "rupee": "paise",
    }.items()
}
_JOINS = re.compile(r"\.?,?\s*(?:(?:and|&)\s+)?|-")
_ONE_BEFORE = re.compile(r"\ban? ([a-z]+) and $")
_LIST_GOES_ON = re.compile(r", (?:and )?\d")
_RESPECTIVELY = words.word_set("respectively")
_SHORTENED = words.word_set("mi yd yds ft lb lbs gal qt pt hr hrs min mins yr yrs wk")
_SHARING = words.word_set("by to or and -")


def join_compounds(passage: ScannedPassage, readings: list[QuantityReading]) -> list[QuantityReading]:
    joined: list[QuantityReading] = []
    for reading in readings:
        whole = _joined(passage, joined[-1], reading) if joined and joined[-1].unit else None
        if whole:
            joined[-1] = whole
        else:
            joined.append(_after_article(passage, reading, joined[-1] if joined else None) or reading)
    return joined


def _after_article(
    passage: ScannedPassage, reading: QuantityReading, previous: QuantityReading | None
) -> QuantityReading | None:
    """As in "an hour and 20 minutes"."""
    if reading.unit is None:
        return None
    one = _ONE_BEFORE.search(passage.folded, max(previous.end if previous else 0, reading.start - 20), reading.start)
    if one is None:
        return None
    if previous and unit_named(one[1]) in (previous.per, previous.unit and previous.unit.denominator):
        return None  # the end of a rate: "3 laps a day and 2 hours"
    larger = QuantityReading(
        one.start(), one.end(1), Fraction(1), "1", "whole", unit_named(one[1]), measure_end=one.end(1)
    )
    return _joined(passage, larger, reading)


def _joined(passage: ScannedPassage, left: QuantityReading, right: QuantityReading) -> QuantityReading | None:
    if left.unit not in _PARTS or left.unit is None or left.style != "whole" or right.value < 0:
        return None
    between = passage.folded[left.measure_end : right.start]
    if not _JOINS.fullmatch(between) or _are_two(passage, left, between):
        return None
    if "," in between and _LIST_GOES_ON.match(passage.folded, right.measure_end) and left.unit != unit("hour"):
        return None
    if between.startswith(".") and passage.at(passage.index_at(left.measure_end) - 1).text not in _SHORTENED:
        return None  # a sentence ends between them
    start = min(left.start, left.unit_span[0]) if left.unit_span else left.start
    smaller = _smaller_unit(passage, left.unit, right, between)
    if smaller is None:
        is_half = passage.folded[right.start : right.end] == "a half" and "and" in between and not right.unit
        if not is_half or passage.joined(passage.index_at(right.end)) == "of":
            return None
        value = left.value + right.value  # "2 hours and a half"
        return QuantityReading(start, right.end, value, write_number(value, "mixed"), "mixed", left.unit, compound=True)
    part = convert(right.value, smaller, left.unit)
    if part >= 1:
        return None
    total = left.value + (-part if left.value < 0 else part)
    rate = right.unit / smaller if right.unit else Unit()
    whole = replace(right, start=start, end=right.measure_end, unit_span=None, compound=True)
    if left.unit.is_money:
        numeral = write_amount(total, unit("$")).replace("$", "")
        return replace(whole, value=total, numeral=numeral, style="decimal", unit=left.unit * rate)
    first = left.numeral if left.compound else f"{left.numeral} {left.unit.symbol}"
    numeral = f"{first} {right.numeral} {smaller.symbol}"
    return replace(whole, value=convert(total, left.unit, smaller), numeral=numeral, unit=smaller * rate)


def _smaller_unit(passage: ScannedPassage, larger: Unit, right: QuantityReading, between: str) -> Unit | None:
    if right.unit:
        return right.unit.numerator if right.unit.numerator in _PARTS[larger] and not right.compound else None
    # "5 foot 3", "9 stone 4" and "2h30" leave the smaller unit out.
    stop = passage.index_at(right.end)
    is_bare = right.style == "whole" and (passage.counts_nothing(stop) or passage.joined(stop) == "tall")
    is_usual = (larger in (unit("foot"), unit("stone")) and between in ("", " ")) or (
        larger == unit("hour") and between == ""
    )
    return _PARTS[larger][0] if is_bare and is_usual else None


def _are_two(passage: ScannedPassage, left: QuantityReading, between: str) -> bool:
    """Whether the words around two amounts keep them apart: "the ratio of 2 hours and 30 minutes"."""
    if "and" not in between:
        return False
    index = passage.index_at(left.start)
    cue = passage.before(index)
    is_paired = cue in words.PAIRING_VERBS or (cue == "of" and passage.before(index - 1) in words.PAIRING_NOUNS)
    has_later_and = any(passage.at(index + ahead).text in ("and", "to") for ahead in (5, 6))
    return (is_paired and not has_later_and) or passage.has_word(_RESPECTIVELY)


def share_units(passage: ScannedPassage, readings: list[QuantityReading]) -> None:
    """In "3 by 4 feet" and "5, 6 and 7 cm" the last number's unit is that of all."""
    is_list = False
    for right, left in pairwise(reversed(readings)):
        link = passage.folded[left.end : right.start].strip()
        shared = right.unit
        if left.unit or left.style in ("clock", "year") or not shared or not right.unit_span or shared.is_percent:
            is_list = False
            continue
        is_size = link in ("x", "×") and shared.dimension == unit("foot").dimension
        is_list = is_size or link.removeprefix(", ") in _SHARING or (link == "," and is_list)
        if is_list and right.unit_span[0] >= right.end:
            left.unit, left.unit_span = shared, right.unit_span
