"""Reads clock times, and durations written like them. What is neither stays separate numbers, as a ratio does."""

import re
from fractions import Fraction

from mwp_allennlp.quantities.number_words import word_set
from mwp_allennlp.quantities.passage import QuantityReading, ScannedPassage
from mwp_allennlp.quantities.units import unit, unit_named
from mwp_allennlp.quantities.writer import MINUTES_IN_A_DAY, ClockFace, write_clock

HALF_DAY = MINUTES_IN_A_DAY // 2
NAMED_TIMES = {"noon": HALF_DAY, "midday": HALF_DAY, "midnight": 0}
_MARKER = re.compile(r"\s?o'?\s?clock\b|\s?(?P<half>[ap])(?:\.\s?m\b\.?|m\b)|\s(?P<named>noon|midday|midnight)\b")
_PART_OF_DAY = re.compile(r"\s(?:(?:in the|this|that|the next) (?:(?P<am>morning)|afternoon|evening)|at night|tonight)")
_ABOUT_RATIOS = word_set(
    "ratio ratios scale odds proportion proportional simplest simplify equivalent mix mixed mixes diluted"
)
_ABOUT_TIME = word_set(
    "time clock hour hours minute minutes seconds am pm noon midnight morning afternoon evening night late early "
    "start starts started begin begins began end ends ended leave leaves arrive arrives arrived finish finishes "
    "finished long when"
)
BEFORE_TIME = word_set("at from until till by before after since around past")
_CUED_TIME = re.compile(rf"\b(?:{'|'.join(sorted(BEFORE_TIME))}|lasts|lasted|takes|took|it is|it's) \d\d?:\d\d|\d:0\d")
_ONLY_TIMES = re.compile(r"\A(?:\s?\d\d?:[0-5]\d(?:,| and| to| or|\s?-)?){1,9}[.?]?\s*\Z")
_HOUR_AND_MINUTES = re.compile(r"\d\d?\.?\d\d")
_BEFORE_DURATION = word_set("lasts last lasted lasting takes take took in for")
_SHOWS_SECONDS = word_set("seconds song songs lap laps")
_SHOWS_HOURS = word_set("hour hours movie film flight")


def read_time(passage: ScannedPassage, index: int) -> QuantityReading | None:
    lexeme = passage.at(index)
    if lexeme.text in NAMED_TIMES:
        return _time(lexeme.start, lexeme.end, Fraction(NAMED_TIMES[lexeme.text]), "am/pm")
    if lexeme.gap.endswith("$") or (lexeme.gap == ":" and passage.at(index - 1).kind == "numeral"):
        return None
    if lexeme.is_whole_numeral and passage.at(index + 1).gap == ":" and passage.at(index + 1).kind == "numeral":
        return _with_colon(passage, index)
    return _past_or_to(passage, index) or _without_colon(passage, index)


def _time(start: int, end: int, minutes: Fraction, face: ClockFace) -> QuantityReading:
    return QuantityReading(start, end, minutes % MINUTES_IN_A_DAY, write_clock(minutes, face), "clock", face=face)


def marked_time(passage: ScannedPassage, index: int, stop: int, minutes: Fraction) -> QuantityReading:
    """The time in these lexemes, with any "o'clock" or "pm" after them."""
    start, end = passage.span(index, stop)
    is_morning = None
    while marker := _MARKER.match(passage.folded, end):
        end = marker.end()
        if marker["half"] or marker["named"]:
            is_morning = marker["half"] == "a" or marker["named"] == "midnight"
            break
    if is_morning is None and (part := _PART_OF_DAY.match(passage.folded, end)):
        is_morning = bool(part["am"]) or (part[0].endswith("night") and minutes % HALF_DAY < 5 * 60)
    if minutes >= 13 * 60 or (is_morning is None and passage.at(index).text.startswith("0")):
        return _time(start, end, minutes, "24-hour")
    if is_morning is None:
        return _time(start, end, minutes, "12-hour")
    return _time(start, end, minutes % HALF_DAY + HALF_DAY * (not is_morning), "am/pm")


def _has_marker(passage: ScannedPassage, stop: int) -> bool:
    return _MARKER.match(passage.folded, passage.at(stop - 1).end) is not None


def _with_colon(passage: ScannedPassage, index: int) -> QuantityReading | None:
    stop = index + 1
    while passage.at(stop).gap == ":" and passage.at(stop).kind == "numeral":
        stop += 1
    first, *rest = passage.lexemes[index:stop]
    if len(rest) > 2 or any(len(part.text) != 2 or part.value.denominator > 1 or part.value >= 60 for part in rest):
        return None
    minutes = first.value * 60 + rest[0].value + (rest[1].value / 60 if rest[1:] else 0)
    is_on_clock = minutes <= MINUTES_IN_A_DAY
    if is_on_clock and _has_marker(passage, stop):
        return marked_time(passage, index, stop, minutes)
    cue, is_padded = passage.before(index), any(part.text.startswith("0") for part in (first, *rest))
    is_about_time = passage.has_word(_ABOUT_TIME)
    if not is_padded and passage.has_word(_ABOUT_RATIOS) and not (cue in BEFORE_TIME and is_about_time):
        return None
    if not (is_padded or is_about_time or passage.says(_CUED_TIME) or passage.says(_ONLY_TIMES)):
        return None
    is_measured = unit_named(passage.joined(stop)) in (unit("hours"), unit("minutes")) and first.text[0] != "0"
    is_length = passage.joined(stop) == "long" or (cue, passage.before(index - 1)) == ("of", "time")
    if cue not in BEFORE_TIME and (is_measured or is_length or cue in _BEFORE_DURATION or not is_on_clock):
        return _duration(passage, index, stop, is_measured)
    return marked_time(passage, index, stop, minutes) if is_on_clock else None


def _duration(passage: ScannedPassage, index: int, stop: int, is_measured: bool) -> QuantityReading | None:
    parts = [int(part.value) for part in passage.lexemes[index:stop]]
    start, end = passage.span(index, stop + is_measured)
    in_hours = unit_named(passage.joined(stop)) == unit("hours") if is_measured else passage.has_word(_SHOWS_HOURS)
    if len(parts) == 2 and not is_measured and in_hours == passage.has_word(_SHOWS_SECONDS):
        passage.doubt(start, end, "could be hours and minutes, or minutes and seconds")
        return None
    symbols = ("h", "min", "s") if in_hours or len(parts) == 3 else ("min", "s")
    value = sum(part * 60**place for place, part in enumerate(reversed(parts)))
    numeral = " ".join(f"{part} {symbol}" for part, symbol in zip(parts, symbols))
    return QuantityReading(start, end, Fraction(value), numeral, "whole", unit(symbols[len(parts) - 1]), compound=True)


def _without_colon(passage: ScannedPassage, index: int) -> QuantityReading | None:
    """As in "9 am", "4.15 pm", "930 am", "seven o'clock", "at six thirty" and "at 7 in the morning"."""
    lexeme = passage.at(index)
    if lexeme.kind == "numeral" and _HOUR_AND_MINUTES.fullmatch(lexeme.text):
        hour, past = divmod(int(lexeme.text.replace(".", "")), 100)
        is_time = hour < 24 and past < 60 and _has_marker(passage, index + 1)
        return marked_time(passage, index, index + 1, Fraction(hour * 60 + past)) if is_time else None
    hour, stop = passage.small_whole(index) or (0, index)
    if not 1 <= hour <= 12:
        return None
    spoken = passage.small_whole(stop) if passage.joined(stop).isalpha() and lexeme.kind == "word" else None
    past, stop = spoken if spoken and 10 <= spoken[0] < 60 else (0, stop)
    is_cued = passage.before(index) in BEFORE_TIME and (
        _PART_OF_DAY.match(passage.folded, passage.at(stop - 1).end) or (past and passage.counts_nothing(stop))
    )
    return (
        marked_time(passage, index, stop, Fraction(hour * 60 + past)) if is_cued or _has_marker(passage, stop) else None
    )


def _past_or_to(passage: ScannedPassage, index: int) -> QuantityReading | None:
    """As in "half past 3", "a quarter to five" and "10 minutes past 7"."""
    if not passage.has_word(("past", "quarter", "minutes")):
        return None
    first = index + (passage.at(index).text == "a")
    named = {"half": 30, "quarter": 15}.get(passage.at(first).text)
    offset, stop = (named, first + 1) if named else passage.small_whole(index) or (0, index)
    has_minutes = passage.joined(stop) == "minutes"
    link = passage.joined(stop + has_minutes)
    is_told = passage.before(index) in ("at", "is", "until", "till") and has_minutes
    if not 0 < offset < 60 or not (
        link == "past" or (link in ("to", "after", "till") and (offset == named == 15 or is_told))
    ):
        return None
    hour, end = passage.small_whole(stop + has_minutes + 1) or (0, stop)
    if (
        not 1 <= hour <= 12
        or passage.at(end).gap == ":"
        or not (_has_marker(passage, end) or passage.counts_nothing(end))
    ):
        return None
    time = marked_time(passage, index, end, Fraction(hour * 60))
    minutes = time.value + (offset if link in ("past", "after") else -offset)
    return _time(time.start, time.end, minutes, time.face or "12-hour")
