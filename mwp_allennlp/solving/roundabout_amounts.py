"""Puts into figures the amounts that a story gives in a roundabout way: coins, "a dollar", "Monday to Friday"."""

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
from mwp_allennlp.quantities.writer import MINUTES_IN_A_DAY, write_amount, write_number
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
_WHO_IS_RICHER = re.compile(r"(?:who|which)\b.*\b(?:money|worth|value)\b")
_GAINS_OR_LOSES = re.compile(
    r"\b(?:los(?:es?|t)|finds?|found|spen(?:ds?|t)|(?:gives?|gave)(?: \w+)?|gets?|got|uses?|used|ha[sd]) $"
)
_MORE_OF_THEM = re.compile(r" (?:more|fewer)\b(?= than| and| in| on| from|[.,;?])| of (?:them|these|those)\b")
_GOODS = re.compile(r"\b(?:costs?|each|buys?|bought|sells?|sold)\b")
_SHARES = {"half": Fraction(1, 2), "a third": Fraction(1, 3), "a quarter": Fraction(1, 4), "a fifth": Fraction(1, 5)}
_AGAIN = re.compile(
    rf"(?<!and a )\b({'|'.join(_SHARES)}) (?:again (as \w+)|(as (?:many|much)(?: [a-z]+)?|as \w+) again)\b"
)
_STATES = re.compile(r"\b(?:is|are|was|were|ha[sd]|have|costs?|weighs?|weighed|earns?|holds?) $")
_WEEK = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_DAY = "|".join(_WEEK)
_RUN_OF_DAYS = re.compile(rf"(?<=\S),? (?:from |on )?({_DAY}) (?:to|through|thru) ({_DAY})\b")
_DAILY = re.compile(r"\b(?:(?:an?|per|each|every) day|daily)\b")
# Five days have four nights, and four changes from one day to the next.
_NOT_BY_WHOLE_DAYS = re.compile(
    r"\b(?:days|nights?|except|but|other|by|than|ris\w+|rose|f[ae]ll\w*|drop\w*|gr[eo]w\w*|(?:in|de)creas\w+"
    r"|months?|years?|weekends?|noon)\b"
)
_FROM = re.compile(r"\bfrom $")
_BY_THE_CLOCK = re.compile(r"(?:\b(?:per|each|every|(?<!half )(?<!of )(?<!for )an?) |/)(?:(hour|hr?)|minute|min)\b")
_ASKS_WHEN = re.compile(r"\b(?:what time|when)\b")


def roundabout_amounts(text: str) -> list[Rewording]:
    """In the text's order. Raises LimitError."""
    quantities = read_quantities(text)
    cents = _unsaid_cents(text, quantities)
    dollars = list(_dollars(text, quantities, cents))
    has_money = bool(dollars) or any(quantity.unit.numerator in (_CENT, _DOLLAR) for quantity in quantities)
    has_money = has_money or bool(_WHO_IS_RICHER.match(text[slice(*question_in(text))].lower()))
    coins, spans = _coins(text, quantities) if has_money else [], list(_spans_of_time(text, quantities))
    found = [*dollars, *_pounds(quantities, cents), *coins, *spans, *_shares_again(text), *_days(text, bool(spans))]
    return sorted(found, key=lambda one: one.start)


def _dollars(text: str, quantities: list[Quantity], cents: dict[int, Quantity]) -> Iterator[Rewording]:
    """As in "a dollar", and in "two dollars fifty", which leaves the cents unsaid."""
    wholes = [(q.start, q.unit_span[1], q.value) for q in quantities if q.unit == _DOLLAR and q.unit_span]
    for match in _A_DOLLAR.finditer(text):
        if match.end() in cents and match[0] == "a dollar":
            wholes.append((*match.span(), Fraction(1)))
        else:
            yield Rewording(*match.span(), "$1.50" if match[1] else "$1")
    for start, end, value in wholes:
        if end in cents and value.denominator == 1 and value > 0:
            yield Rewording(start, cents[end].end, write_amount(value + cents[end].value / 100, _DOLLAR))


def _pounds(quantities: list[Quantity], cents: dict[int, Quantity]) -> Iterator[Rewording]:
    """As in "three pounds fifty", and likewise euros and rupees."""
    for whole in quantities:
        is_money = whole.unit != _DOLLAR and whole.unit.is_money and whole.unit.size == 1
        if is_money and whole.unit_span and whole.value.denominator == 1 and (rest := cents.get(whole.unit_span[1])):
            yield Rewording(whole.start, rest.end, write_amount(whole.value + rest.value / 100, whole.unit))


def _unsaid_cents(text: str, quantities: list[Quantity]) -> dict[int, Quantity]:
    """The numbers that may be cents, by where the word before each ends."""
    bare = (q for q in quantities if not q.unit and not q.face and _COUNTS_NOTHING.match(text, q.end))
    return {q.start - 1: q for q in bare if q.value in range(10, 100) and text[q.start - 1] in " -"}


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
        found.append(_worth(start, mention.end(), number, mention[0], measure))
        for more in _unnamed_coins(text, quantities, mention.end()) if count else ():
            if len({nouns.singular(one[0]) for one in mentions}) > 1:
                return []
            rest = _MORE_OF_THEM.match(text, more.end)
            end = rest.end() if rest and rest[0].startswith(" of") else more.end
            found.append(_worth(more.start, end, more.value, coin if more.value == 1 else mention[0], measure))
    return found


def _unnamed_coins(text: str, quantities: list[Quantity], position: int) -> Iterator[Quantity]:
    """The 2 of "has 5 dimes and loses 2". `position` is where the coins' name ends."""
    for one in (q for q in quantities if q.start > position):
        is_bare = not one.unit and not one.face and one.value.denominator == 1
        counts_nothing = _MORE_OF_THEM.match(text, one.end) or _COUNTS_NOTHING.match(text, one.end)
        between = text[position : one.start]
        if not (is_bare and counts_nothing and _GAINS_OR_LOSES.search(between)) or _GOODS.search(between):
            return
        if re.match(r" (?:more|fewer|of)\b", text[one.end :]) and not _MORE_OF_THEM.match(text, one.end):
            return  # "2 more pens"
        yield one


def _worth(start: int, end: int, number: Fraction, name: str, measure: Unit) -> Rewording:
    coin = nouns.singular(name)
    cents = COINS[coin][1]
    worth = write_amount(number * cents * (Fraction(1, 100) if measure == _DOLLAR else 1), measure)
    product = f"{number} × {cents}¢ = " if number > 1 and cents > 1 else ""
    step = WorkedStep("convert", f"A {coin} is worth {cents}¢.", f"{number} {name} = {product}{worth}")
    return Rewording(start, end, worth, step)


def _shares_again(text: str) -> Iterator[Rewording]:
    """Only in a comparison: one who "buys half as many again" may buy just the half."""
    for match in _AGAIN.finditer(text):
        if _STATES.search(text[: match.start()]) or re.match(r"(?: [a-z]+)? as\b", text[match.end() :]):
            share = _SHARES[match[1]]
            times = write_number(1 + share, "mixed")
            step = WorkedStep("convert", f'"{match[0].capitalize()}" adds {match[1]}.', f"1 + {share} = {times}")
            yield Rewording(*match.span(), f"{times} times {match[2] or match[3]}", step)


def _days(text: str, has_hours: bool) -> Iterator[Rewording]:
    """How many days a daily amount or a day's hours go on for, if the story names no other day."""
    run = _RUN_OF_DAYS.search(text)
    if not run or len(re.findall(_DAY, text)) > 2 or run[1] == run[2] or _NOT_BY_WHOLE_DAYS.search(text.lower()):
        return
    if has_hours or _DAILY.search(text.lower()):
        days = (_WEEK.index(run[2]) - _WEEK.index(run[1])) % len(_WEEK) + 1
        words = f" {days} days a week" if re.search(r"\bweeks\b", text) else f" for {days} days"
        step = WorkedStep("convert", "Count the days.", f"{run[1]} to {run[2]} is {days} days")
        yield Rewording(*run.span(), " a day" * (not _DAILY.search(text.lower())) + words, step)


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
        stop = (
            "." if last.text.endswith(".") and re.match(rf" (?!{_DAY})[A-Z]|$", text[last.end :]) else ""
        )  # shared with "p.m."
        yield Rewording(first.start - len("from "), last.end, f"for {length}{stop}", step)
