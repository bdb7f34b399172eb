"""Reads dates and years."""

import re

from mwp_allennlp.quantities import number_words as words
from mwp_allennlp.quantities.passage import Label, QuantityReading, ScannedPassage
from mwp_allennlp.quantities.units import unit_named

_MONTH_NAMES = "january february march april may june july august september october november december"
_MONTHS = {name[:length]: name for name in _MONTH_NAMES.split() for length in (3, 9)} | {"sept": "september"}
_MONTH_WORDS = frozenset(_MONTHS)
_BEFORE_DATE = words.word_set("on from to until till through between and by since before after is was of for dated")
_ASKS_DAYS = re.compile(
    r"\b(?:(?:how many(?: more)?|number of) (?:days|nights|weeks)|(?:what|which)(?: \w+){0,3} date)\b"
)
_MAY_NEED_DAYS = re.compile(r"\b(?:days|nights?|daily|how long|(?:per|each|every|a|what|which) day)\b")
_ASKS_YEARS = re.compile(r"\b(?:how old|many (?:years|months)|(?:what|which) year)\b")
_NUMERIC_DATE = re.compile(r"(\d\d?)([/-])(\d\d?)\2(?:\d{4}|(?<=/)\d\d)(?![\d/])|\d{4}-(\d\d)-(\d\d)(?!\d)")
_BEFORE_YEAR = words.word_set("in since during year")
_NEAR_YEAR = words.word_set("from to by and between until till through before after of for than is was")
_SPAN_OF_YEARS = re.compile(r"\b(?:from|between) (?:19\d|20[0-3])\d (?:to|and|until) (?:19\d|20[0-3])\d\b")
_ABOUT_YEARS = words.word_set("year years born old age annual annually")


def read_date(passage: ScannedPassage, index: int) -> QuantityReading | Label | None:
    """A date is a label, but the number of its day is an amount where the text may need it."""
    return _named_date(passage, index) or _numeric_date(passage, index) or _spoken_year(passage, index)


def _needs_days(passage: ScannedPassage) -> bool:
    return passage.says(_ASKS_DAYS) or passage.says(_MAY_NEED_DAYS)


def _named_date(passage: ScannedPassage, index: int) -> QuantityReading | Label | None:
    if not passage.has_word(_MONTH_WORDS):
        return None
    ordinal = passage.ordinal(index)
    day, stop = ordinal or passage.small_whole(index) or (0, index)
    if not 1 <= day <= 31 or passage.at(stop).gap in ("/", ":"):
        return None
    is_in_digits = passage.at(index).kind == "numeral"
    if passage.at(index - 1).text in _MONTHS and passage.at(index).gap in (" ", ". "):
        first, last, month = index - 1, stop, passage.at(index - 1).text
        if passage.at(index).gap == ". " and month in _MONTH_NAMES.split():
            return None
    else:
        last = stop + 1 + (ordinal is not None and passage.joined(stop) == "of")
        first, month = index - (passage.before(index) == "the"), passage.joined(last - 1)
    if month not in _MONTHS:
        return None
    # April and May are also people, and "in June 12 people came" has no date.
    cue = passage.before(first)
    is_bare = passage.counts_nothing(last) and (cue in _BEFORE_DATE or passage.opens_clause(first))
    if passage.at(stop).gap == " " and (passage.at(stop).kind == "vulgar" or passage.at(stop + 1).gap == "/"):
        is_bare = False  # "to march 1 1/2 miles"
    if not (cue == "on" or (ordinal and is_in_digits) or (is_bare and (is_in_digits or ordinal))):
        return None
    if not _needs_days(passage):
        return Label(*passage.span(index, stop))
    if passage.says(_ASKS_DAYS) and passage.months - {_MONTHS[month]}:
        passage.doubts.append("The dates are in different months, and days are counted only within one month.")
    passage.months.add(_MONTHS[month])
    return passage.whole_reading(index, stop, day)


def _numeric_date(passage: ScannedPassage, index: int) -> Label | None:
    lexeme, second = passage.at(index), passage.at(index + 1)
    if not (lexeme.is_whole_numeral and second.gap in ("/", "-") and second.is_whole_numeral) or lexeme.gap == "/":
        return None
    if full := _NUMERIC_DATE.match(passage.folded, lexeme.start):
        parts, end = [int(part) for part in full.group(1, 3, 4, 5) if part], full.end()
    elif second.gap == "/" and _is_day_and_month(passage, index):
        parts, end = [int(lexeme.value), int(second.value)], second.end
    else:
        return None
    if not (1 <= min(parts) <= 12 and max(parts) <= 31):
        return None
    if passage.says(_ASKS_DAYS) or (full and passage.says(_ASKS_YEARS)):
        passage.doubt(lexeme.start, end, "is a date in figures; write it with the name of its month")
    return Label(lexeme.start, end)


def _is_day_and_month(passage: ScannedPassage, index: int) -> bool:
    """True in "on 4/5 she left", but not in "on 4/5 of the days" or "on 1/2 tank"."""
    following = passage.joined(index + 2)
    measure = passage.joined(index + 3) if following in ("a", "an") else following
    if passage.before(index) not in ("on", "dated") or following == "of" or (measure != "in" and unit_named(measure)):
        return False
    return passage.opens_clause(index - 1) or (
        passage.counts_nothing(index + 2) and following not in ("a", "an", "the")
    )


def _spoken_year(passage: ScannedPassage, index: int) -> QuantityReading | None:
    """As in "nineteen sixty-two" and "twenty oh five"."""
    century = words.BELOW_HUNDRED.get(passage.at(index).text, 0)
    if not 14 <= century <= 20 or not passage.joined(index + 1).isalpha():
        return None
    has_oh = passage.joined(index + 1) == "oh"
    year, stop = passage.small_whole(index + 1 + has_oh) or (0, index)
    cue = passage.before(index)
    is_cued = cue in _BEFORE_YEAR or (cue in _NEAR_YEAR and passage.counts_nothing(stop))
    if stop == index or (year < 10) != has_oh or not is_cued or passage.at(stop).gap == "-":
        return None
    return passage.whole_reading(index, stop, century * 100 + year, "year")


def mark_years(passage: ScannedPassage, readings: list[QuantityReading]) -> None:
    """Gives the style "year" to the numbers that are years."""
    possible = []
    for reading in readings:
        if reading.style != "whole" or reading.unit or not 1000 <= reading.value < 2200:
            continue
        index, stop = passage.index_at(reading.start), passage.index_at(reading.end)
        if passage.at(index).kind == "numeral" and reading.end - reading.start != 4:
            continue
        cue = passage.before(index)
        is_dated = passage.at(index).gap in (" ", ", ", ",") and any(
            passage.at(index - back).text in _MONTHS for back in (1, 2, 3)
        )
        is_round, is_bare = reading.value % 50 == 0, passage.counts_nothing(stop)
        is_plural = passage.joined(stop).endswith("s") or passage.joined(stop) == "people"
        counts_things = is_round and is_plural and not is_bare and not passage.opens_clause(index - 1)
        ends_date = is_dated and is_bare and reading.value > 1700 and (cue in _MONTHS or not cue.isalpha())
        if (cue in _BEFORE_YEAR and not counts_things) or ends_date:
            _make_year(reading)
        elif is_bare and reading.value > 1700 and (cue in _NEAR_YEAR or passage.at(index).gap == "-"):
            possible.append(reading)
    if not possible:
        return
    years = [reading.value for reading in readings if reading.style == "year"]
    if passage.has_word(_ABOUT_YEARS) or passage.says(_SPAN_OF_YEARS):
        years += [reading.value for reading in possible if reading.value % 50]
    for reading in possible:
        if any(abs(reading.value - year) <= 100 for year in years):
            _make_year(reading)


def _make_year(reading: QuantityReading) -> None:
    reading.style, reading.numeral = "year", str(reading.value)
