"""Reads clock times that have neither a colon nor am or pm: "10.15", "0930 hours", "19 30" and "14h30".

Each is also a way to write amounts, so it is a time only where the words on both sides of it say so.
"""

import re
from fractions import Fraction

from mwp_allennlp.quantities.clocks import marked_time
from mwp_allennlp.quantities.number_words import word_set
from mwp_allennlp.quantities.passage import QuantityReading, ScannedPassage
from mwp_allennlp.quantities.writer import write_clock

_HOUR = r"(?:[01]\d|2[0-3])"
_DIGITS = rf"(?:{_HOUR}[.\sh]?|[1-9][.\sh])[0-5]\d(?![.,:]?\d)"
_HOURS = r"\s?(?:hours|hrs?|h)\b"
_TIME = re.compile(rf"(?P<digits>{_DIGITS})(?P<hours>{_HOURS})?")
_ASKED = r"what time|what (?:is|was|will be) the time|(?<![a-z,] )when (?:do|does|did|will|is|was|should|must)"
_ASKS_TIME = re.compile(rf"\b(?:{_ASKED}|how long|duration|(?:many|much) (?:more )?(?:hours|minutes|time))\b")
_ABOUT_TIME = word_set("hour hours hrs minute minutes min mins am pm late early earlier later")
_SCHEDULED = re.compile(
    r"\b(?:start|beg[iau]n|end|finish|open|clos|leav|left|depart|arriv|reach|land|return)(?:e|s|es|ed|ing)?\b"
    r"|\b(?:(?:takes?|took|sets?) off|journey|clock)\b"
)
_TRAVELS = re.compile(r"\b(?:leav|left|depart|arriv|land)(?:e|s|es|ed|ing)?\b")
_PADDED = re.compile(rf"(?<![\d.,])0\d[0-5]\d\b|\bat {_DIGITS}{_HOURS}")
# These also start at one number and end at another.
_OTHER_SCALES = re.compile(
    r"\b(?:number line|segment|ruler|sequence|counts?|counting|odometer|gauge|reading is|meter read\w*|stock|shares"
    r"|prices?|rated|temperature|level|ph)\b"
)
_CUE = re.compile(
    r"\b(?:(?P<at>at|until|till|since)(?: about| exactly| around)?|from|between|by|before|after"
    r"|(?:it is|it's|it was|time is|time now is|(?:clock|watch) (?:shows|says|reads))(?: now)?)\s$"
)
_CUE_OF_RANGE = re.compile(rf"{_CUE.pattern}|\b(?:is|are|open|runs|lasts)\s$")
_RANGE = re.compile(rf"{_DIGITS}(?: to |-){_DIGITS}")
_LEADS_TO_AN_AMOUNT = re.compile(
    r"\b(?:sells?|sold|buys?|bought|priced|valued|paid|charged?|multipl\w+|divided?|works? \w+ hours)\b"
    r"(?:(?! and )[^.?!])*$"
    r"|\b(?:gr[eo]ws?|(?:in|de)crease[sd]?|rises?|rose|falls?|fell|drops?|dropped|improve[sd]?|reduce[sd]?) $"
)
_LINK = re.compile(rf"(?<![\d.]){_DIGITS}(?:{_HOURS}|\s?[ap]\.?m\.?)?(?:,? and | to |\s?-\s?|, )$")
_RANGE_GOES_ON = re.compile(r"(?: to | and |\s?-\s?)(?=\d)")
_RATE = re.compile(r"\s(?:an? (?:hour|minute|day|week|month|year)\b|in\b\.?(?: per|/))")
_AFTER_TIME = re.compile(
    r"\s(?:today|tomorrow|yesterday|tonight|now|sharp|daily|every|each (?:day|morning|evening|night)|[a-z]{3,}ing)\b"
)
_SERVICES = word_set("train bus ferry flight coach tram")


def read_timetable_time(passage: ScannedPassage, index: int) -> QuantityReading | None:
    lexeme = passage.at(index)
    match = _TIME.match(passage.folded, lexeme.start) if lexeme.kind == "numeral" else None
    if match is None or not _is_time(passage, match):
        return None
    digits = re.sub(r"\D", "", match["digits"])
    minutes = Fraction(int(digits[:-2]) * 60 + int(digits[-2:]))
    if len(digits) == 4 and (match["hours"] or "." not in match["digits"]):
        return QuantityReading(*match.span(), minutes, write_clock(minutes, "24-hour"), "clock", face="24-hour")
    return marked_time(passage, index, passage.index_at(match.end()), minutes)


def _is_time(passage: ScannedPassage, match: re.Match[str]) -> bool:
    is_padded = match[0].startswith("0")
    if is_padded and match["hours"]:
        return True
    if not (passage.says(_ASKS_TIME) or passage.has_word(_ABOUT_TIME)) or passage.says(_OTHER_SCALES):
        return False
    index = passage.index_at(match.start())
    if passage.before(index) == "the" and passage.joined(passage.index_at(match.end())) in _SERVICES:
        return True
    cue = _cue(passage, match.start())
    if cue is None or not _stands_alone(passage, match):
        return False
    if _LEADS_TO_AN_AMOUNT.search(passage.folded, cue.pos, cue.start()):
        return False
    if is_padded and "h" not in match["digits"]:
        return True
    if match["hours"]:  # or else "1200 hours" of work
        return passage.says(_PADDED) or bool(cue["at"] and passage.says(_SCHEDULED))
    if match["digits"].isdigit():  # or else the year 1914
        return passage.says(_PADDED) or (cue["at"] == "at" and passage.says(_TRAVELS))
    if "h" in match["digits"]:  # "after 2h30" is a length of time
        return bool(cue["at"]) or cue[0].startswith(("from", "between"))
    return bool(cue["at"]) or passage.says(_ASKS_TIME)


def _cue(passage: ScannedPassage, position: int) -> re.Match[str] | None:
    """The words that lead to this number, or to the first of its range."""
    link = _LINK.search(passage.folded, max(0, position - 20), position)
    start = link.start() if link else position
    cue = _CUE_OF_RANGE if _RANGE.match(passage.folded, start) else _CUE
    return cue.search(passage.folded, max(0, start - 30), start)


def _stands_alone(passage: ScannedPassage, match: re.Match[str]) -> bool:
    """Whether no noun, unit or rate follows the number, or the range that it opens."""
    link = _RANGE_GOES_ON.match(passage.folded, match.end())
    last = _TIME.match(passage.folded, link.end()) if link else None
    end = (last or match).end()
    if _RATE.match(passage.folded, end) or (last and last["hours"] and "." in last[0] and not match["hours"]):
        return False
    stop = passage.index_at(end)
    is_marked = passage.joined(stop) in ("am", "pm", "p")
    return is_marked or passage.counts_nothing(stop) or _AFTER_TIME.match(passage.folded, end) is not None
