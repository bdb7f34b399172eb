"""Readings that go against the text's plain words. Each is a cause of `unsure`."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction

from mwp_allennlp.language.chains import is_operation
from mwp_allennlp.language.executor import Execution
from mwp_allennlp.maths.evaluation import to_fraction
from mwp_allennlp.maths.expression import Expression, Number, walk
from mwp_allennlp.quantities.writer import ordinal_in_words
from mwp_allennlp.solving.asked_unknowns import values_wanted
from mwp_allennlp.solving.asking import RATIO
from mwp_allennlp.solving.restating import Restated

_SIDE = re.compile(r"[^\d.,;?]{0,25}?\b(above|below) (?:sea|zero|0|the (?:sea|surface|ground|water)|ground)")
_PLACES = {ordinal_in_words(place): place for place in range(1, 21)}
_PLACE = re.compile(rf"\b(?:({'|'.join(_PLACES)})|(\d+)(?:st|nd|rd|th))\b")
_HOW_MUCH_MORE = re.compile(
    r"\bhow (?:many (?:more|fewer)|much (?:more|less|(?:long|tall|high|deep|wid|heavi|old|f[au]rth|fast)er))\b"
)
_RISES = re.compile(r"\b(?:climbs|climbed|rises|rose|ascends|ascended)\b.*\b(?:now|new|final)\b")
_CHANGE = re.compile(r"\b(?:average|net|total|overall|daily|hourly|rate of) change\b|\bthe change (?:in|per)\b")
_DOWN = re.compile(
    r"(?<!the )\b(?:f[ae]ll|drop|descend|decreas|declin|los[et]|s[aiu]nk|div(?:e|ing)|dove|drain|leak|withdr[ae]w)"
)
_UP = re.compile(r"\b(?:r[io]se|climb|ascend|increas|gain|gr[eo]w|deposit)")
_SINKS = re.compile(r"\b(?:descend|s[aiu]nk|dive[sd]\b|dove|down\b|deeper)")
_GOES_UP = re.compile(r"\b(?:r[io]se|climb|ascend|up\b|before\b|start)")
_FOR_A_DEPTH = re.compile(r"how (?:deep|(?:far|many \w+) below)\b")
_WRONG_SIDE = "the likeliest reading takes a depth below zero for a height above it"
_ALL_BUT = re.compile(r"\ball (?:but|except(?: for)?) [$£€]?$")
_TAKES_THEM_ALL = re.compile(
    r"\b(?:can|could|will) (?:hold|carry|seat|take|cover) (?:them|every\w+|all|the)\b|\bto (?:get|have) enough\b"
    r"|\b(?:can|could|will) (?:hold|carry|seat|take|cover) \d"
)
_STAYS = re.compile(r"\b(?:left|remain\w*|still|now|keep)\b")
_RUNS = {"two": 2, "three": 3, "four": 4, "five": 5}
_RUN = re.compile(rf"\b({'|'.join(_RUNS)}) (?:(?:positive|negative|odd|even) )*consecutive\b")


def contradictions(restated: Restated, execution: Execution, pattern: Sequence[Fraction]) -> Iterator[str]:
    """`pattern` has the terms so far, if the reading gives the next."""
    text, words = restated.tokenized.text.lower(), restated.asking.words
    if pattern and (place := _PLACE.search(words)) and (_PLACES.get(place[1]) or int(place[2])) > len(pattern) + 1:
        yield "the likeliest reading gives the next term, and the question asks for a later one"
    runs, members = _RUN.findall(text), len(execution.members)
    if len(runs) == 1 and 1 < members != _RUNS[runs[0]] and not members == values_wanted(restated, execution) > 2:
        yield f"the text has {runs[0]} consecutive numbers, and the likeliest reading has {members}"
    values = [to_fraction(value) for solution in execution.outcome.solutions for value in solution]
    if RATIO.search(text) and values and max(values) < 0 <= min((q.value for q in restated.originals), default=0):
        yield "the likeliest reading makes the amounts of a ratio negative"
    if _CHANGE.search(words) and _DOWN.search(text) and not _UP.search(text) and values and min(values) > 0:
        yield "the story tells of a fall, and the likeliest reading gives a change that is not negative"
    only_multiplies = all(is_operation(value, "*") and len(list(walk(value))) == 3 for value in execution.system.asked)
    if " times as " in text and _HOW_MUCH_MORE.search(words) and only_multiplies and not execution.system.relations:
        yield "the question asks for a difference, and the likeliest reading only multiplies"
    if _STAYS.search(words) and any(_takes_away_the_exception(value, restated) for value in execution.system.asked):
        yield 'the number after "all but" is what is left, and the likeliest reading takes it away'
    if _TAKES_THEM_ALL.search(words) and any(is_operation(value, "floor") for value in execution.system.asked):
        yield "the question asks how many it takes for all, and the likeliest reading leaves some over"
    differences = (part.operands for value in execution.system.asked for part in walk(value) if is_operation(part, "-"))
    if any({_side(one, restated) for one in pair} == {"above", "below"} for pair in differences):
        yield _WRONG_SIDE
    sums = (value.operands for value in execution.system.asked if is_operation(value, "+"))
    if _RISES.search(text) and any({_side(one, restated) for one in pair} == {"below", None} for pair in sums):
        yield _WRONG_SIDE
    sinks = _SINKS.search(text) and not _GOES_UP.search(text) and _FOR_A_DEPTH.search(words)
    drops = (value.operands for value in execution.system.asked if is_operation(value, "-"))
    if sinks and any([_side(one, restated) for one in pair] == ["below", None] for pair in drops):
        yield "the story goes deeper, and the likeliest reading comes up"


def _takes_away_the_exception(value: Expression, restated: Restated) -> bool:
    text = restated.tokenized.text.lower()
    spared = [Number(quantity.value) for quantity in restated.originals if _ALL_BUT.search(text[: quantity.start])]
    return is_operation(value, "-") and value.operands[1] in spared


def _side(value: Expression, restated: Restated) -> str | None:
    """Of zero, if the text says it in words."""
    given = [quantity for quantity in restated.originals if Number(quantity.value) == value and quantity.value > 0]
    match = _SIDE.match(restated.tokenized.text.lower(), given[0].end) if len(given) == 1 else None
    return match[1] if match else None
