"""Puts into figures the amounts that a story gives in a roundabout way: coins, "a dollar", "from 9:00 to 11:00"."""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise

from mwp_allennlp.explaining.step import WorkedStep
from mwp_allennlp.quantities import nouns
from mwp_allennlp.quantities.passage import FUNCTION_WORDS
from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.quantities.reader import read_quantities
from mwp_allennlp.quantities.timeline import may_not_be_a_span
from mwp_allennlp.quantities.units import Unit, unit
from mwp_allennlp.quantities.writer import MINUTES_IN_A_DAY, write_amount
from mwp_allennlp.solving.facts import COINS
from mwp_allennlp.solving.rewording import Rewording
from mwp_allennlp.solving.sentences import question_in

_CENT, _DOLLAR, _MINUTE, _HOUR = map(unit, ("cent", "dollar", "minute", "hour"))
_A_DOLLAR = re.compile(
    r"(?<!of )(?<!half )(?<!quarter )\ba dollar(?:( and a half)| bill)?\b(?! store| coin| amount| value|-)"
)
_COUNTS_NOTHING = re.compile(rf"[.,;?]|$| (?:each|apiece|per|left|{'|'.join(sorted(FUNCTION_WORDS))})\b")
_COIN = re.compile(rf"\b(?:{'|'.join(words for words, _ in COINS.values())})\b")
_OTHER_QUARTERS = re.compile(
    r"\b(?:of|in|into|over|after|during|first|last|next) (?:the )?\w+ quarter|\bquarters? (?:as|full|past|to \d)"
    r"|\b(?:points?|years?)\b"
)
_ABOUT_THE_COINS = re.compile(
    r"\b(?:coins?|of each|weigh\w*|thick|tall|high|how many (?:more )?(?:are|do|does|did|will))\b"
)
# Coins that have a price are goods, and quarters that have one are lengths of time.
_PRICED_BEFORE = re.compile(r"(?:\b(?:sells?|sold|buys?|bought)|(?:\d|dollars|cents) for) $")
_PRICED_AFTER = re.compile(r" (?:at|for|costs?) \$?\d")
_OWNS = re.compile(r"\b(?:ha[sd]|have|with|and|finds?|found) $")
_FROM = re.compile(r"\bfrom $")
_BY_THE_CLOCK = re.compile(r"(?:\b(?:per|each|every|(?<!half )(?<!of )(?<!for )an?) |/)(?:(hour|hr?)|minute|min)\b")
_ASKS_WHEN = re.compile(r"\b(?:what time|when)\b")


def roundabout_amounts(text: str) -> list[Rewording]:
    """In the text's order. Raises LimitError."""
    quantities = read_quantities(text)
    dollars = list(_dollars(text, quantities))
    has_money = dollars or any(quantity.unit.numerator in (_CENT, _DOLLAR) for quantity in quantities)
    found = [*dollars, *(_coins(text, quantities) if has_money else ()), *_spans_of_time(text, quantities)]
    return sorted(found, key=lambda one: one.start)


def _dollars(text: str, quantities: list[Quantity]) -> Iterator[Rewording]:
    """As in "a dollar", and in "two dollars fifty", which leaves the cents unsaid."""
    bare = (q for q in quantities if not q.unit and not q.face and _COUNTS_NOTHING.match(text, q.end))
    cents = {q.start - 1: q for q in bare if q.value in range(10, 100) and text[q.start - 1] in " -"}
    wholes = [(q.start, q.unit_span[1], q.value) for q in quantities if q.unit == _DOLLAR and q.unit_span]
    for match in _A_DOLLAR.finditer(text):
        if match.end() in cents and match[0] == "a dollar":
            wholes.append((*match.span(), Fraction(1)))
        else:
            yield Rewording(*match.span(), "$1.50" if match[1] else "$1")
    for start, end, value in wholes:
        if end in cents and value.denominator == 1 and value > 0:
            yield Rewording(start, cents[end].end, write_amount(value + cents[end].value / 100, _DOLLAR))


def _coins(text: str, quantities: list[Quantity]) -> list[Rewording]:
    """Their worth, if every coin is counted and none is asked about. Beside cents alone, it is in cents."""
    mentions = list(_COIN.finditer(text))
    question = text[slice(*question_in(text))].lower()
    if not mentions or _ABOUT_THE_COINS.search(question) or re.search(r"\bhalf[ -]dollar", text):
        return []
    only_quarters = all(mention[0].startswith("quarter") for mention in mentions)
    has_other_units = any(quantity.unit not in (Unit(), _CENT, _DOLLAR) for quantity in quantities)
    if only_quarters and (has_other_units or _OTHER_QUARTERS.search(text)):
        return []
    measure = _DOLLAR if "$" in text or "dollar" in text else _CENT
    found = []
    for mention in mentions:
        coin = nouns.singular(mention[0])
        count = next((q for q in quantities if q.end + 1 == mention.start() and q.value.denominator == 1), None)
        is_one = text.endswith(" a ", 0, mention.start())
        if not (count or is_one) or re.match(r" (?:of|more|fewer|less)\b", text[mention.end() :]):
            return []
        start, number = (count.start, count.value) if count else (mention.start() - len("a "), Fraction(1))
        before = text[:start]
        # "Spends a quarter" or "three quarters" may be a share of the money.
        may_be_a_share = only_quarters and (not count or (count.text == "three" and not _OWNS.search(before)))
        if may_be_a_share or _PRICED_BEFORE.search(before) or _PRICED_AFTER.match(text, mention.end()):
            return []
        cents = COINS[coin][1]
        worth = write_amount(number * cents * (Fraction(1, 100) if measure == _DOLLAR else 1), measure)
        product = f"{number} × {cents}¢ = " if number > 1 and cents > 1 else ""
        math = f"{number} {mention[0]} = {product}{worth}"
        found.append(
            Rewording(start, mention.end(), worth, WorkedStep("convert", f"A {coin} is worth {cents}¢.", math))
        )
    return found


def _spans_of_time(text: str, quantities: list[Quantity]) -> Iterator[Rewording]:
    """How long each lasts, in a story with a rate by the hour or the minute, whose clock times all bound spans."""
    times = [quantity for quantity in quantities if quantity.face]
    rate = _BY_THE_CLOCK.search(text) if times else None
    spans = [
        (first, last)
        for first, last in pairwise(times)
        if _FROM.search(text[: first.start]) and text[first.end : last.start].strip() in ("to", "until", "till")
    ]
    if not rate or 2 * len(spans) != len(times) or _ASKS_WHEN.search(text[slice(*question_in(text))].lower()):
        return
    if may_not_be_a_span(text.lower()):
        return
    for first, last in spans:
        minutes = (last.value - first.value) % MINUTES_IN_A_DAY
        is_in_hours = rate[1] and not minutes % 15
        length = write_amount(minutes / 60, _HOUR) if is_in_hours else write_amount(minutes, _MINUTE)
        step = WorkedStep("convert", "Find how long it lasts.", f"{first.text} to {last.text} is {length}")
        stop = "." if last.text.endswith(".") and re.match(r" [A-Z]|$", text[last.end :]) else ""  # shared with "p.m."
        yield Rewording(first.start - len("from "), last.end, f"for {length}{stop}", step)
