"""Answers a problem that gives one amount and only asks for it in another unit."""

import re
from dataclasses import replace

from mwp_allennlp.explaining.request import Request
from mwp_allennlp.maths.expression import Number, Relation, Unknown, apply
from mwp_allennlp.maths.printing import format_relation
from mwp_allennlp.maths.system import System
from mwp_allennlp.quantities import verbs
from mwp_allennlp.quantities.number_words import word_set
from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.quantities.units import Unit, convert, convertible, unit_named
from mwp_allennlp.solving.instructions import Instructions
from mwp_allennlp.solving.restating import Restated
from mwp_allennlp.solving.sentences import asks, sentences
from mwp_allennlp.solving.worked_part import WorkedPart, work_answers

_OF_A_SHAPE = r"\b(?:area|volume|radius|diameter|sides?|edges?)\b"  # two of them need a formula
_CONVERTING = re.compile(
    r"^(?:convert|change|rewrite|express|write|give)\b(?! .*\b(?:perimeter|circumference|total|sum|difference)\b)"
    rf"(?! .*{_OF_A_SHAPE}.*{_OF_A_SHAPE})"
    r"|^how many [a-z ]+? (?:(?:are|is)(?: there)?(?: in| equal to| equivalent to)?|equals?|makes?) [$£€.\d]"
    r"|\b(?:is|was) (?:that|this|it)(?: in [a-z °]+)?\W*$|^what (?:is|was) (?:this|that|the temperature|[$£€.\d])"
    r"|^[$£€]?[\d.,/ ]+[a-z °]+(?:\d+ ?[a-z]+ ?)?= ?[_?]|^_+ ?[a-z]+ = [\d.,/ ]+[a-z]+\W*$"
)
# Alone, one letter is no unit to the reader of stories.
_ONE_LETTER_UNIT = re.compile(r"(?:_|\b(?:to|in|into)) ([mglL])[.?]?$|^_+ ([mglL]) =")
# The end of "= __ kg __ g" or "to years, weeks and days", and what parts its units.
_ASKED_UNITS = re.compile(r"(?:=|\b(?:to|into|in|as)\b)((?:[ _,]|and then (?:to|into|in) |[a-zA-Z])+)[.?]?$")
_BETWEEN_UNITS = re.compile(r"[_,]+|\band\b(?: then (?:to|into|in)\b)?")
_IS_A_CHANGE = re.compile(
    r"\b(?:rise|fall|drop|increase|decrease|change)(?: in temperature)? (?:of|is|was)\b"
    r"|\b(?:by|rose|rises|fell|falls|dropped|drops) \d|(?:[CF]|elsius|ahrenheit) (?:warmer|colder|cooler|hotter)\b"
)
_WORKING_TIME = re.compile(
    r"(?=how many (?:\w+ )?(?:minute|hour|day|week|month)s\b|convert |change )"
    r"[^.?]*?\b((?:school|work|working|business)[ -]?(?:day|week|month|year))s?\b[^.?]*[.?]?",
    re.IGNORECASE,
)
_SAID_AS = {"height": "tall high", "length": "long", "width": "wide", "depth": "deep"}
_SAID_AS |= dict.fromkeys(("weight", "mass"), "weighs weighed")
_WORD = re.compile(r"[^\W\d_]+")
_PRONOUNS = word_set("he she it his her its")
_EMPTY_WORDS = _PRONOUNS | word_set("how many much what find is was are were do does did a an the in")
_NOT_SIMPLE = word_set("and or each every per both not than")


def work_conversion(restated: Restated, instructions: Instructions) -> WorkedPart | None:
    """None if the problem is anything more than that."""
    asking, text = restated.asking, restated.tokenized.text
    if len(restated.scan.quantities) < 2 and (period := _WORKING_TIME.fullmatch(text)):
        cause = f"the text does not say how to count a {period[1].lower()}"
        return WorkedPart(restated.scan.quantities, confidence=0.0, hesitation=cause)
    if not asking.unit and (letter := _ONE_LETTER_UNIT.search(text)):
        asking = replace(asking, unit=unit_named(letter[1] or letter[2]))
    if len(several := _asked_units(text)) > 1:
        asking = replace(asking, unit=several[0], rest_in=several[1])
    only_converts = _CONVERTING.search(asking.words) or (instructions.unit and not asks(asking.words))
    only_converts = only_converts or _asks_again(restated)
    if not asking.unit or not only_converts:
        return None
    # A year changes nothing, and nor does the one of "one cup has 9 grams".
    amounts = [(i, q) for i, q in enumerate(restated.scan.quantities) if q.written and q.written.style != "year"]
    if len(amounts) > 1 and amounts[0][1].text.lower() == "one" and not _is_in(amounts[0][1], asking.unit):
        del amounts[0]
    if len(amounts) != 1:
        return None
    ((index, amount),) = amounts
    unit = amount.written and amount.written.unit
    if not unit or not convertible(unit, asking.unit):
        return None
    if unit == asking.unit and not amount.compound and not asking.rest_in:
        return None
    is_no_pair = len(several) > 2 or (len(several) == 2 and "and then" in text)
    if asking.rest_in and (is_no_pair or not _is_split(unit, asking.unit, asking.rest_in)):
        return WorkedPart([amount], confidence=0.0, hesitation="it is not clear how to give the answer in these units")
    is_change = bool(_IS_A_CHANGE.search(text))
    given = Number(amount.value, amount.written)
    zero = convert(amount.value * 0, unit, asking.unit, difference=is_change)
    scaled = apply("*", given, Number(convert(amount.value**0, unit, asking.unit, difference=True)))
    equation = Relation("=", Unknown("x"), apply("+", scaled, Number(zero)) if zero else scaled)
    part = WorkedPart([amount], equations=[format_relation(equation)], doubt=next(iter(restated.scan.doubts), None))
    wanted = asking.unit if unit != asking.unit else None
    request = Request("answer", unit, wanted, asking.rounding, is_difference=is_change, rest_in=asking.rest_in)
    conversions = [step for step in restated.conversions.get(index, ()) if len(step.amounts) > 1]
    working = work_answers(System((), (given,)), [(amount.value,)], [request], instructions, conversions=conversions)
    return part.with_working(working)


def _asked_units(text: str) -> list[Unit]:
    """Those that end the text, if they all measure the same thing."""
    ending = _ASKED_UNITS.search(text)
    names = filter(None, map(str.strip, _BETWEEN_UNITS.split(ending[1] if ending else "")))
    named = [unit_named(name.lower()) for name in names]
    units = list(filter(None, named))
    return units if len(units) == len(named) and all(convertible(units[0], other) for other in units) else []


def _is_split(unit: Unit, large: Unit, small: Unit) -> bool:
    """True of 250 cm in m and cm. To give 5 m in cm and mm is to convert it twice."""
    return small.size < large.size and unit.size <= large.size


def _asks_again(restated: Restated) -> bool:
    """
    True if a simple statement of one amount is followed by a question that says nothing new but the unit:
    "A door is 7 feet tall. What is its height in inches?"
    """
    text, mention = restated.tokenized.text, restated.asking.mention
    if len(every := sentences(text)) != 2 or len(restated.scan.quantities) != 1 or mention is None:
        return False
    amount, start = restated.scan.quantities[0], text.rfind(every[1])
    end = max(amount.end, amount.unit_span[1] if amount.unit_span else 0)
    before, after = (_WORD.findall(words.lower()) for words in (text[: amount.start], text[end:start]))
    question = set(_WORD.findall(f"{text[start : mention.start]} {text[mention.end :]}".lower()))
    if end > start or not before or len(after) > 1 or _NOT_SIMPLE.intersection(before):
        return False
    if {"of", "s"}.intersection(before) and _PRONOUNS.isdisjoint(question) and set(before) - _EMPTY_WORDS - question:
        return False  # the question may be about the pole of "the pole's shadow"
    forms = [verbs.finite_forms(word) | word_set(_SAID_AS.get(word, word)) for word in question - _EMPTY_WORDS]
    # What the amount is said to be: "is 2 m tall", "weighs 4 kg".
    predicate = after[0] if after else before[-1]
    is_asked = any(predicate in alike for alike in forms)
    return is_asked and all(alike.intersection(before + after) for alike in forms)


def _is_in(quantity: Quantity, unit: Unit) -> bool:
    return bool(quantity.written and quantity.written.unit and convertible(quantity.written.unit, unit))
