"""Reads clock times, and durations written like them. What is neither stays separate numbers, as a ratio does."""

import re
from fractions import Fraction
from itertools import pairwise

from mwp_allennlp.quantities.number_words import word_set
from mwp_allennlp.quantities.passage import Passage, Reading
from mwp_allennlp.quantities.units import unit, unit_named
from mwp_allennlp.quantities.writer import MINUTES_IN_A_DAY, ClockFace, write_clock

_HALF_DAY = MINUTES_IN_A_DAY // 2
NAMED_TIMES = {"noon": _HALF_DAY, "midday": _HALF_DAY, "midnight": 0}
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
_ASKS_TIME = re.compile(r"\b(?:hours?|minutes?|what time|how long|when (?:does|did|will))\b")
_BEFORE_TIME = word_set("at from until till by before after since around past")
_CUED_TIME = re.compile(rf"\b(?:{'|'.join(sorted(_BEFORE_TIME))}|lasts|lasted|takes|took|it is|it's) \d\d?:\d\d|\d:0\d")
_ONLY_TIMES = re.compile(r"\A(?:\s?\d\d?:[0-5]\d(?:,| and| to| or|\s?-)?){1,9}[.?]?\s*\Z")
_BEFORE_DURATION = word_set("lasts last lasted lasting takes take took in for")
_START_OR_END = re.compile(
    r"\b(?:start(?:s|ed)?|beg[ia]ns?|leaves?|left|(?P<end>end(?:s|ed)?|finish(?:es|ed)?|clos(?:es?|ed)|stop(?:s|ped)?"
    r"|arriv(?:es?|ed)|return(?:s|ed)?|(?:gets?|got|comes?|came) (?:home|back)|wakes?|woke))\b"
)
_RANGE = re.compile(r"(?:\b(?:to|until|till|through)|^\s?-)\s?$")
_SHOWS_SECONDS = word_set("seconds song songs lap laps")
_SHOWS_HOURS = word_set("hour hours movie film flight")
_LINKS = ("to", "and", "until", "till", "-")


def read_time(passage: Passage, index: int) -> Reading | None:
    lexeme = passage.at(index)
    if lexeme.text in NAMED_TIMES:
        return _time(lexeme.start, lexeme.end, Fraction(NAMED_TIMES[lexeme.text]), "am/pm")
    if lexeme.gap.endswith("$") or (lexeme.gap == ":" and passage.at(index - 1).kind == "numeral"):
        return None
    if lexeme.is_whole_numeral and passage.at(index + 1).gap == ":" and passage.at(index + 1).kind == "numeral":
        return _with_colon(passage, index)
    return _past_or_to(passage, index) or _without_colon(passage, index)


def _time(start: int, end: int, minutes: Fraction, face: ClockFace) -> Reading:
    return Reading(start, end, minutes % MINUTES_IN_A_DAY, write_clock(minutes, face), "clock", face=face)


def _marked(passage: Passage, index: int, stop: int, minutes: Fraction) -> Reading:
    """The time in these lexemes, with any "o'clock" or "pm" after them."""
    start, end = passage.span(index, stop)
    is_morning = None
    while marker := _MARKER.match(passage.folded, end):
        end = marker.end()
        if marker["half"] or marker["named"]:
            is_morning = marker["half"] == "a" or marker["named"] == "midnight"
            break
    if is_morning is None and (part := _PART_OF_DAY.match(passage.folded, end)):
        is_morning = bool(part["am"]) or (part[0].endswith("night") and minutes % _HALF_DAY < 5 * 60)
    if minutes >= 13 * 60 or (is_morning is None and passage.at(index).text.startswith("0")):
        return _time(start, end, minutes, "24-hour")
    if is_morning is None:
        return _time(start, end, minutes, "12-hour")
    return _time(start, end, minutes % _HALF_DAY + _HALF_DAY * (not is_morning), "am/pm")


def _has_marker(passage: Passage, stop: int) -> bool:
    return _MARKER.match(passage.folded, passage.at(stop - 1).end) is not None


def _with_colon(passage: Passage, index: int) -> Reading | None:
    stop = index + 1
    while passage.at(stop).gap == ":" and passage.at(stop).kind == "numeral":
        stop += 1
    first, *rest = passage.lexemes[index:stop]
    if len(rest) > 2 or any(len(part.text) != 2 or part.value.denominator > 1 or part.value >= 60 for part in rest):
        return None
    minutes = first.value * 60 + rest[0].value + (rest[1].value / 60 if rest[1:] else 0)
    is_on_clock = minutes <= MINUTES_IN_A_DAY
    if is_on_clock and _has_marker(passage, stop):
        return _marked(passage, index, stop, minutes)
    cue, is_padded = passage.before(index), any(part.text.startswith("0") for part in (first, *rest))
    is_about_time = passage.has_word(_ABOUT_TIME)
    if not is_padded and passage.has_word(_ABOUT_RATIOS) and not (cue in _BEFORE_TIME and is_about_time):
        return None
    if not (is_padded or is_about_time or passage.says(_CUED_TIME) or passage.says(_ONLY_TIMES)):
        return None
    is_measured = unit_named(passage.joined(stop)) in (unit("hours"), unit("minutes")) and first.text[0] != "0"
    is_length = passage.joined(stop) == "long" or (cue, passage.before(index - 1)) == ("of", "time")
    if cue not in _BEFORE_TIME and (is_measured or is_length or cue in _BEFORE_DURATION or not is_on_clock):
        return _duration(passage, index, stop, is_measured)
    return _marked(passage, index, stop, minutes) if is_on_clock else None


def _duration(passage: Passage, index: int, stop: int, is_measured: bool) -> Reading | None:
    parts = [int(part.value) for part in passage.lexemes[index:stop]]
    start, end = passage.span(index, stop + is_measured)
    in_hours = unit_named(passage.joined(stop)) == unit("hours") if is_measured else passage.has_word(_SHOWS_HOURS)
    if len(parts) == 2 and not is_measured and in_hours == passage.has_word(_SHOWS_SECONDS):
        passage.doubt(start, end, "could be hours and minutes, or minutes and seconds")
        return None
    symbols = ("h", "min", "s") if in_hours or len(parts) == 3 else ("min", "s")
    value = sum(part * 60**place for place, part in enumerate(reversed(parts)))
    numeral = " ".join(f"{part} {symbol}" for part, symbol in zip(parts, symbols))
    return Reading(start, end, Fraction(value), numeral, "whole", unit(symbols[len(parts) - 1]), compound=True)


def _without_colon(passage: Passage, index: int) -> Reading | None:
    """As in "9 am", "4.15 pm", "seven o'clock", "at six thirty" and "at 7 in the morning"."""
    lexeme = passage.at(index)
    if lexeme.kind == "numeral" and lexeme.text[-3:-2] == ".":
        hour, past = divmod(lexeme.value * 100, 100)
        is_time = hour <= 12 and past < 60 and _has_marker(passage, index + 1)
        return _marked(passage, index, index + 1, hour * 60 + past) if is_time else None
    hour, stop = passage.small_whole(index) or (0, index)
    if not 1 <= hour <= 12:
        return None
    spoken = passage.small_whole(stop) if passage.joined(stop).isalpha() and lexeme.kind == "word" else None
    past, stop = spoken if spoken and 10 <= spoken[0] < 60 else (0, stop)
    is_cued = passage.before(index) in _BEFORE_TIME and (
        _PART_OF_DAY.match(passage.folded, passage.at(stop - 1).end) or (past and passage.counts_nothing(stop))
    )
    return _marked(passage, index, stop, Fraction(hour * 60 + past)) if is_cued or _has_marker(passage, stop) else None


def _past_or_to(passage: Passage, index: int) -> Reading | None:
    """As in "half past 3", "a quarter to five" and "10 minutes past 7"."""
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
    time = _marked(passage, index, end, Fraction(hour * 60))
    minutes = time.value + (offset if link in ("past", "after") else -offset)
    return _time(time.start, time.end, minutes, time.face or "12-hour")


def settle_times(passage: Passage, readings: list[Reading]) -> list[Reading]:
    """Finds the bare hours beside clock times, and puts each time in its half of the day."""
    times = [reading for reading in readings if reading.face]
    named = [time for time in times if passage.folded[time.start : time.end] in NAMED_TIMES]
    if len(named) == len(times) < len(readings) and not passage.says(_ASKS_TIME):
        return [reading for reading in readings if not reading.face]  # "By noon she had sold 30."
    if not times:
        return readings
    linked = {
        reading.start
        for left, right in pairwise(readings)
        if (left.face or right.face) and passage.folded[left.end : right.start].strip() in _LINKS
        for reading in (left, right)
    }
    readings = [_as_hour(passage, reading, reading.start in linked) or reading for reading in readings]
    _choose_halves(passage, [reading for reading in readings if reading.face])
    return readings


def _as_hour(passage: Passage, reading: Reading, is_linked: bool) -> Reading | None:
    if reading.style != "whole" or reading.unit or not 1 <= reading.value <= 12:
        return None
    index, stop = passage.index_at(reading.start), passage.index_at(reading.end)
    if ":" in (passage.at(index).gap, passage.at(stop).gap):
        return None
    is_cued = is_linked or passage.before(index) in _BEFORE_TIME - {"by", "from", "around"}
    return _marked(passage, index, stop, reading.value * 60) if is_cued and passage.counts_nothing(stop) else None


def _choose_halves(passage: Passage, times: list[Reading]) -> None:
    """A time is put nearest its neighbour, except that an end comes after its start."""
    faces = {time.face for time in times}
    anchor = next((place for place, time in enumerate(times) if time.face != "12-hour"), 0)
    for place in (*range(anchor + 1, len(times)), *reversed(range(anchor))):
        time, direction = times[place], 1 if place > anchor else -1
        if time.face != "12-hour":
            continue
        if "24-hour" in faces and "am/pm" not in faces and time.value >= 6 * 60:
            time.face, time.numeral = "24-hour", passage.folded[time.start : time.end]
            continue
        neighbour = times[place - direction]
        earlier, later = (neighbour, time)[::direction]
        time.value = neighbour.value + direction * _elapsed(passage, earlier, later)
    # With nothing to go by, the earliest stays as it is written.
    shift = (min(time.value for time in times) - 60) // _HALF_DAY * _HALF_DAY if faces == {"12-hour"} else 0
    for time in times:
        time.value = (time.value - shift) % MINUTES_IN_A_DAY


def _elapsed(passage: Passage, earlier: Reading, later: Reading) -> Fraction:
    """The minutes from the time that is written first to the next; negative if that one comes sooner."""
    between = passage.folded[earlier.end : later.start]
    minutes = (later.value - earlier.value) % _HALF_DAY
    if _RANGE.search(between):
        return minutes or Fraction(_HALF_DAY)
    verbs = list(_START_OR_END.finditer(between))
    is_end = bool(verbs and verbs[-1]["end"])
    longest = 11 * 60 if is_end else 6 * 60  # who "arrives at 7:50" for 8:00 is early
    return minutes if minutes <= longest else minutes - _HALF_DAY
