"""Settles the marks that mean one thing on one worksheet and another on the next, before any symbol is read."""

import re

from mwp_allennlp.solving.bare_maths.task import BareMathsError, two_readings

_ABOUT_ONE_NUMBER = re.compile(
    r"(?:write|express|convert|change|rewrite|turn|round)\b(?!.* (?:of|between) )", re.IGNORECASE
)
_JOINED_MIXED = re.compile(r"(?<![\w./^-])(\d{1,9})(-| and )(\d{1,9})/(\d{1,9})(?![\w/^]|\.\d)")
_SPACED_OPERATOR = re.compile(r" [-−–+×x*÷] ")
_RAISED_POINT = re.compile(r"(?<![\d.·])(\d+)·(\d+)(?![\d·]|\.\d)")
_MARKS = re.compile(r"[^()]*[-−+×÷=][^()]*?(\w+ +\([1-9]\))\s*")
_NUMBERING = re.compile(r"\(\d\d?\) +[-−]\d+")


def with_plain_marks(text: str) -> str:
    """A number is what is converted or rounded, and nobody multiplies with both × and a dot."""
    is_about_one_number = bool(_ABOUT_ONE_NUMBER.match(text))
    if is_about_one_number or "×" in text:
        text = _RAISED_POINT.sub(r"\1.\2", text)
    if is_about_one_number:
        text = _JOINED_MIXED.sub(lambda m: f"{m[1]} {m[3]}/{m[4]}" if _is_proper(m) else m[0], text)
    return text


def doubt_about_marks(text: str) -> BareMathsError | None:
    for match in _JOINED_MIXED.finditer(text):
        if match[2] == "-" and _is_proper(match) and _SPACED_OPERATOR.search(text):
            return two_readings(match[0], "write a mixed number with a space, or put spaces around the minus")
    for match in _RAISED_POINT.finditer(text):
        if match[1] == "0" or (match[2].startswith("0") and len(match[2]) > 1):
            return two_readings(match[0], "write a decimal point on the line, or use ×")
    if marks := _MARKS.fullmatch(text):
        return two_readings(marks[1], "leave out the question's marks, or use ×")
    if numbering := _NUMBERING.match(text):
        return two_readings(numbering[0], "leave out the question's number")
    return None


def _is_proper(mixed: re.Match[str]) -> bool:
    return int(mixed[3]) < int(mixed[4])
