"""Reads the clock times of a text together: which half of the day each is in, and which bare numbers are hours."""

import re
from fractions import Fraction
from itertools import pairwise

from mwp_allennlp.quantities.clocks import BEFORE_TIME, HALF_DAY, NAMED_TIMES, marked_time
from mwp_allennlp.quantities.passage import QuantityReading, ScannedPassage
from mwp_allennlp.quantities.writer import MINUTES_IN_A_DAY

_ASKS_TIME = re.compile(r"\b(?:hours?|minutes?|what time|how long|when (?:does|did|will))\b")
_START_OR_END = re.compile(
    r"\b(?:start(?:s|ed)?|beg[ia]ns?|leaves?|left|(?P<end>end(?:s|ed)?|finish(?:es|ed)?|clos(?:es?|ed)|stop(?:s|ped)?"
    r"|arriv(?:es?|ed)|return(?:s|ed)?|(?:gets?|got|comes?|came) (?:home|back)|wakes?|woke))\b"
)
_RANGE = re.compile(r"(?:\b(?:to|until|till|through)|^\s?-)\s?$")
_NO_PLAIN_SPAN = re.compile(
    r"\b(?:(?:mov|chang|reschedul|postpon)(?:e[sd]?)|reset|put|set)(?: back| forward)? from\b"
    r"|\b(?:next|following) (?:day|week)\b|\bdays later\b"
)
_LINKS = ("to", "and", "until", "till", "-")


def settle_times(passage: ScannedPassage, readings: list[QuantityReading]) -> list[QuantityReading]:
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


def _as_hour(passage: ScannedPassage, reading: QuantityReading, is_linked: bool) -> QuantityReading | None:
    if reading.style != "whole" or reading.unit or not 1 <= reading.value <= 12:
        return None
    index, stop = passage.index_at(reading.start), passage.index_at(reading.end)
    if ":" in (passage.at(index).gap, passage.at(stop).gap):
        return None
    is_cued = is_linked or passage.before(index) in BEFORE_TIME - {"by", "from", "around"}
    return marked_time(passage, index, stop, reading.value * 60) if is_cued and passage.counts_nothing(stop) else None


def _choose_halves(passage: ScannedPassage, times: list[QuantityReading]) -> None:
    """A time is put nearest its neighbour, except that an end comes after its start."""
    faces = {time.face for time in times}
    anchor = next((place for place, time in enumerate(times) if time.face != "12-hour"), 0)
    for place in (*range(anchor + 1, len(times)), *reversed(range(anchor))):
        time, direction = times[place], 1 if place > anchor else -1
        if time.face != "12-hour":
            continue
        if "24-hour" in faces and "am/pm" not in faces and time.value >= 6 * 60:
            time.face, time.numeral = "24-hour", passage.folded[time.start : time.end].replace(".", ":")
            continue
        neighbour = times[place - direction]
        earlier, later = (neighbour, time)[::direction]
        time.value = neighbour.value + direction * _elapsed(passage, earlier, later)
    # With nothing to go by, the earliest stays as it is written.
    shift = (min(time.value for time in times) - 60) // HALF_DAY * HALF_DAY if faces == {"12-hour"} else 0
    for time in times:
        time.value = (time.value - shift) % MINUTES_IN_A_DAY


def _elapsed(passage: ScannedPassage, earlier: QuantityReading, later: QuantityReading) -> Fraction:
    """The minutes from the time that is written first to the next; negative if that one comes sooner."""
    between = passage.folded[earlier.end : later.start]
    minutes = (later.value - earlier.value) % HALF_DAY
    if _RANGE.search(between):
        return minutes or Fraction(HALF_DAY)
    longest = 11 * 60 if leads_to_an_end(between) else 6 * 60  # who "arrives at 7:50" for 8:00 is early
    return minutes if minutes <= longest else minutes - HALF_DAY


def may_not_be_a_span(text: str) -> bool:
    """Whether two times of this text, in lower case, may be an old and a new one, or more than a day apart."""
    return bool(_NO_PLAIN_SPAN.search(text))


def leads_to_an_end(words: str) -> bool:
    """Whether a time that follows these words, in lower case, is when something ends."""
    verbs = list(_START_OR_END.finditer(words))
    return bool(_RANGE.search(words) or (verbs and verbs[-1]["end"]))
