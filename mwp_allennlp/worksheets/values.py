"""Reads the values that a record holds as strings into the typed values of an answer."""

import re
from fractions import Fraction
from typing import Any

from mwp_allennlp.corpus.records import number_text
from mwp_allennlp.errors import MwpError
from mwp_allennlp.explaining.answer import ClockTime, Division, Interval, Ratio
from mwp_allennlp.explaining.marking.ranges import read_range
from mwp_allennlp.limits import MAX_DIGITS
from mwp_allennlp.maths.evaluation import parse_value
from mwp_allennlp.maths.system import Value
from mwp_allennlp.quantities.reader import read_quantities
from mwp_allennlp.quantities.writer import ClockFace
from mwp_allennlp.worksheets.plain_text import plain_text

# A whole number, decimal, fraction or mixed number. Anything more, such as "5-7" or "50%", would be worked out.
_NUMERAL = re.compile(r"[-−+]? ?(?:[\d,]*\.?\d+(?:[eE][-+]?\d+)?|(?:\d+ )?\d+ ?[/⁄] ?\d+|(?:\d+ ?)?[¼-¾⅐-⅞])")
_COUNT = rf"[0-9]{{1,{MAX_DIGITS}}}"
_RATIO = re.compile(rf"{_COUNT}(?::{_COUNT})+")
_CLOCK = re.compile(r"([01]?[0-9]|2[0-3]):([0-5][0-9])(?::([0-5][0-9]))?")
_INEQUALITY = re.compile(r"(?:\S+ ?[<≤]=? ?)?([^\W\d]+) ?[<>≤≥]=? ?\S+")
_REMAINDER = re.compile(rf"({_COUNT}) ?R ?({_COUNT})")
_LONGEST_NAME = 200


def is_number(value: object) -> bool:
    return not isinstance(value, ClockTime | Ratio | Division | Interval | str)


def read_value(written: Any, problem: str, answer_text: str | None = None) -> Value:
    """
    One of a record's `solutions`. The problem's text tells the ratio 3:10 from the time, and `answer_text`, which is
    how a pupil writes the value, tells am from pm and a quotient with a remainder from a fraction.
    """
    if isinstance(written, bool) or not isinstance(written, str | int | float):
        raise MwpError(f"the solution {str(written)[:40]!r} is not a number or a string")
    text = plain_text(written) if isinstance(written, str) else number_text(written)
    shown = answer_text or text
    if (clock := _CLOCK.fullmatch(text)) and _is_time(problem, shown):
        return _time(clock, shown)
    if _RATIO.fullmatch(text):
        return Ratio(tuple(map(int, text.split(":"))))
    if (inequality := _INEQUALITY.fullmatch(text)) and (interval := read_range(text, inequality[1])):
        if not all(isinstance(bound.value, Fraction) for bound in (interval.low, interval.high) if bound):
            raise MwpError(f"the bounds of the solution {text[:40]!r} must be whole numbers, decimals or fractions")
        return interval
    try:
        value = parse_value(text)
    except MwpError as error:
        if _is_name(text, answer_text):
            return text
        raise MwpError(f"the solution {text[:40]!r} is not a number: {error}") from error
    if isinstance(value, Fraction) and not _NUMERAL.fullmatch(text):
        raise MwpError(f"the solution {text[:40]!r} is not a number; write one such as 12, 2.5 or 8/3")
    return _division(value, shown) or value


def _is_time(problem: str, shown: str) -> bool:
    has_clock = any(quantity.face for quantity in read_quantities(problem))
    return shown.lower().endswith(("am", "pm")) or (has_clock and not re.search(r"\bratios?\b", problem.lower()))


def _time(clock: re.Match[str], shown: str) -> ClockTime:
    hour, half = int(clock[1]), shown.lower()[-2:]
    face: ClockFace = "24-hour" if hour > 12 or clock[1].startswith("0") else "12-hour"
    if face == "12-hour" and half in ("am", "pm"):
        hour, face = hour % 12 + 12 * (half == "pm"), "am/pm"
    return ClockTime(60 * hour + int(clock[2]) + Fraction(int(clock[3] or 0), 60), face)


def _is_name(text: str, answer_text: str | None) -> bool:
    """A name with a number in it, as "Route 2" has, may be a mistyped amount unless the record's answers repeat it."""
    if len(text) > _LONGEST_NAME or not any(map(str.isalpha, text)):
        return False
    return answer_text is not None or not (any(map(str.isdigit, text)) or read_quantities(text))


def _division(value: Value, shown: str) -> Division | None:
    """The division whose exact quotient is `value`, if `shown` gives its quotient and remainder."""
    match = _REMAINDER.match(shown.replace(",", ""))
    if not match or not isinstance(value, Fraction):
        return None
    quotient, remainder = map(int, match.groups())
    if quotient != value // 1 or (remainder == 0) != (value == quotient):
        return None
    divisor = remainder / (value - quotient) if remainder else Fraction(1)
    return Division(int(value * divisor), int(divisor)) if divisor.denominator == 1 else None
