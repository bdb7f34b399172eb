"""Tells the numbers that only name something (Room 7) from the ordinals that are amounts (every third day).

A wrong label loses a given, so a number is a label only where it can hardly be anything else.
"""

import re
from functools import cache

from mwp_allennlp.quantities import nouns
from mwp_allennlp.quantities import number_words as words
from mwp_allennlp.quantities.passage import FUNCTION_WORDS, Label, QuantityReading, ScannedPassage
from mwp_allennlp.quantities.units import unit_named

_ALWAYS_NAMED = words.word_set(
    "room route highway interstate gate flight platform channel apartment grade troop apollo"
)
# "In class 12 pupils sing" counts pupils, so after these a verb or a stop must follow the number.
# Pages, days, rows, floors and figures are left out: problems calculate with their numbers.
_OFTEN_NAMED = words.word_set(
    "class classroom team group player store shop school bus train truck car van boat machine printer pump pipe tank "
    "box bag jar basket table plan option company factory farm field station lane aisle cabin chapter "
    "lesson unit section question problem exercise test quiz exam worker student runner brand job site zone"
)
_BEFORE_NAME = words.word_set(
    "in on at to from of for and or but than while if by with into along does did do will is was take takes took"
)
_ALSO_VERBS = words.word_set("store shop train pump box bag plan test question group farm field route grade")
_BEFORE_VERB = words.word_set("to and or will do does did")
_VERBS = words.word_set(
    "is was has had have holds costs scored scores sold sells made makes got gets leaves left travels carries "
    "contains collected fills takes took charges needs read won earned raised"
)
_NAME_STEMS = _ALWAYS_NAMED | _OFTEN_NAMED | words.word_set("mp ps co user person child kid item")
_ASKS_AGE = re.compile(r"\b(?:how old|age|range|years|(?:their|the|many) ages)\b")
_GRADES = words.word_set("grade grader graders")
_ABOUT_PATTERNS = words.word_set("pattern sequence progression series")
_IN_PATTERN = words.word_set("number figure shape step stage row day week month year design picture")
_CLIMBED = words.word_set("floor step stair rung level")
_CLIMBING = words.word_set("up down above below higher lower climb climbs climbed")
_IN_LINE = re.compile(r" (?:in (?:a |the )?(?:line|queue)|from the (?:front|back|left|right|end|top|bottom))\b")


def read_label(passage: ScannedPassage, index: int) -> QuantityReading | Label | None:
    if ordinal := passage.ordinal(index):
        return _ordinal(passage, index, *ordinal)
    lexeme = passage.at(index)
    if lexeme.kind == "word":
        return _count_of_graders(passage, index)
    if not lexeme.is_whole_numeral or passage.at(index + 1).gap in ("/", ":"):
        return None
    if lexeme.gap.endswith("#") or _ends_a_name(passage, index) or _follows_its_noun(passage, index):
        has_letter = len(passage.attached(index + 1)) == 1  # "Class 4B"
        return Label(*passage.span(index, index + 1 + has_letter))
    return _range(passage, index)


def _ordinal(passage: ScannedPassage, index: int, position: int, stop: int) -> QuantityReading | Label | None:
    noun = passage.joined(stop)
    if noun in _GRADES:
        return Label(*passage.span(index, stop)) if position <= 12 or passage.at(index).kind == "numeral" else None
    if passage.before(index) == "every":
        is_amount = position > 1 and noun != "of" and (position > 2 or noun in words.POSITIONS | words.MEASURES)
    elif noun == "term":
        is_amount = position > 3 or (position > 1 and passage.has_word(_ABOUT_PATTERNS))
    elif noun in _CLIMBED and passage.has_word(_CLIMBING) and passage.says(_asking_for(noun)):
        is_amount = True
    elif noun in _IN_PATTERN:
        is_amount = position > 3 and (passage.has_word(_ABOUT_PATTERNS) or _skips_to(passage, noun, position))
    else:
        is_amount = position > 2 and _IN_LINE.match(passage.folded, passage.at(stop - 1).end) is not None
    return passage.whole_reading(index, stop, position) if is_amount else None


def _skips_to(passage: ScannedPassage, noun: str, position: int) -> bool:
    """As in "4 on the first day, and 2 more each day. How many on the ninth day?", which never names the eighth."""
    named = {ordinal[0] for index in range(len(passage.lexemes)) if (ordinal := passage.ordinal(index))}
    return 1 in named and position - 1 not in named and passage.says(_each(noun))


def _count_of_graders(passage: ScannedPassage, index: int) -> QuantityReading | None:
    """The 100 of "the one hundred third graders"."""
    phrase = passage.phrase(index) if passage.has_word(_GRADES) else None
    if phrase is None or phrase.value is not None or passage.joined(phrase.stop) != "graders":
        return None
    count = passage.whole(index)
    return passage.whole_reading(index, count.stop, int(count.value)) if count else None


def _ends_a_name(passage: ScannedPassage, index: int) -> bool:
    """True in "Player1", "mp3" and "B12"."""
    stem = passage.at(index - 1)
    if not passage.attached(index) or stem.kind != "word" or passage.at(index).value >= 100:
        return False
    # The other letters are unknowns, a times sign, a remainder or a currency.
    return stem.text in _NAME_STEMS or (stem.text in tuple("abcdfghqstuv") and stem.gap not in ("", "'"))


def _follows_its_noun(passage: ScannedPassage, index: int) -> bool:
    noun, following = passage.before(index), passage.joined(index + 1)
    if noun not in _ALWAYS_NAMED and noun not in _OFTEN_NAMED:
        return False
    is_proper = noun in _ALWAYS_NAMED and passage.text[passage.at(index - 1).start].isupper()  # "Scout Troop 88"
    if not (is_proper or passage.opens_clause(index - 1) or passage.before(index - 1) in _BEFORE_NAME):
        return False  # "gives each player 3"
    phrase = passage.phrase(index)
    if phrase is None or phrase.stop > index + 1 or passage.says(_counting(noun)):
        return False
    if following in ("times", "more", "of") or (following != "in" and unit_named(following)):
        return False
    if noun in _ALSO_VERBS and passage.before(index - 1) in _BEFORE_VERB and following not in _VERBS:
        return False  # "to pump 30 in a minute"
    if noun == "grade" and passage.at(index).value > 12:
        return False
    if not following:
        return passage.counts_nothing(index + 1) or passage.attached(index + 1) in tuple("abcde")
    return passage.at(index + 1).gap == " " and (noun in _ALWAYS_NAMED or following in _VERBS | FUNCTION_WORDS)


@cache
def _counting(noun: str) -> re.Pattern[str]:
    """Matches a text that calculates with the numbers of these things."""
    return re.compile(
        rf"\b(?:many (?:more )?{nouns.plural(noun)}|{noun} number|{noun} \d+ (?:through|to {noun})|between {noun})\b"
    )


@cache
def _each(noun: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:each|every) (?:\w+ )?{noun}\b")


@cache
def _asking_for(noun: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:many (?:more )?{nouns.plural(noun)}|(?:which|what) {noun})\b")


def _range(passage: ScannedPassage, index: int) -> Label | None:
    """As in "ages 8-12" and "grades 3 to 5"."""
    noun = passage.before(index)
    if noun not in ("ages", "aged", "grades"):
        return None
    last = index + 1 + (passage.joined(index + 1) in ("to", "through"))
    if not passage.at(last).is_whole_numeral or (last == index + 1 and passage.at(last).gap.strip() != "-"):
        return None
    is_needed = (
        passage.says(_counting("grade")) or passage.at(last).value > 12 if noun == "grades" else passage.says(_ASKS_AGE)
    )
    return None if is_needed else Label(*passage.span(index, last + 1))
