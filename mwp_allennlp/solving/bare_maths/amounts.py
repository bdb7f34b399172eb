"""Questions that set one amount against another, in any units: the fraction that it is, or the greater."""

import re
from collections.abc import Sequence
from fractions import Fraction

from mwp_allennlp.explaining.request import Conversion, Request
from mwp_allennlp.maths.expression import Number, Written, apply
from mwp_allennlp.quantities.units import Unit, convert, convertible, unit, unit_named
from mwp_allennlp.solving.bare_maths.leaves import whole
from mwp_allennlp.solving.bare_maths.outline import Outline
from mwp_allennlp.solving.bare_maths.set_phrases import ASK, GREATER, SMALLER, STYLES, WRITE, Match, wording
from mwp_allennlp.solving.bare_maths.task import BareMathsError, BareTask, NotBareError

Amount = tuple[tuple[Number, Unit], ...]  # 1 hour 20 minutes has two terms

# A unit of one letter is a symbol of its own, since it may be an unknown elsewhere.
AMOUNT = r"(?:(?:# (?:[mglphs] |in )?){1,2}(?:of an? [a-z]+ )?|an? [a-z]+ )"
_SHARE = r"(?P<form>fraction|decimal) "
_ABBREVIATIONS = {"p": "pence", "h": "hour", "s": "second"}


def read_measure(outline: Outline, match: Match, group: str) -> Amount:
    return _amount(outline, *match.span(group))


def _amount(outline: Outline, start: int, stop: int) -> Amount:
    terms: list[tuple[Number, Unit]] = []
    for symbol in outline.symbols[outline.index_at(start) : outline.index_at(stop)]:
        word = symbol.text.lower()
        if isinstance(symbol.leaf, Number):
            terms.append((symbol.leaf, (symbol.leaf.written and symbol.leaf.written.unit) or Unit()))
        elif word in ("of", "a", "an"):
            terms = terms or [(whole(1), Unit())]
        elif (named := unit_named(_ABBREVIATIONS.get(word, word))) and not terms[-1][1]:
            terms[-1] = terms[-1][0], named
        else:
            raise NotBareError
    if len(terms) > 1 and not (convertible(terms[0][1], terms[1][1]) and terms[0][1].size > terms[1][1].size):
        raise NotBareError
    return tuple(terms)


def in_one_unit(amounts: Sequence[Amount]) -> tuple[list[Number], Unit, tuple[Conversion, ...]]:
    """The smallest of their units, which keeps whole numbers whole."""
    units = [measure for amount in amounts for _, measure in amount]
    smallest = min(units, key=lambda measure: measure.size)
    if not all(units) and any(units):
        raise BareMathsError("one of the amounts has no unit")
    if other := next((measure for measure in units if not convertible(measure, smallest)), None):
        raise BareMathsError(f"{other.plural} cannot be converted to {smallest.plural}")
    numbers, conversions = [], []
    for amount in amounts:
        first, measure = amount[0]
        style = first.written.style if first.written else "whole"
        if measure != smallest:
            terms = tuple((number.value, own) for number, own in amount)
            conversions.append(Conversion(terms, smallest, is_fraction=style in ("fraction", "mixed")))
            value = sum((convert(size, own, smallest) for size, own in terms), Fraction(0))
            first = Number(value, None if value % 1 else Written(str(value), "whole", smallest))
        numbers.append(first)
    return numbers, smallest, tuple(conversions)


def _beside_each_other(amounts: Sequence[Amount]) -> list[Amount]:
    """Beside pence a pound is money, and beside kilograms a ton is metric."""
    units = {measure for amount in amounts for _, measure in amount}
    senses = {unit("pound"): unit("£")} if units & {unit("pence"), unit("£")} else {}
    senses |= {unit("ton"): unit("tonne")} if units & {unit("kg"), unit("gram")} else {}
    return [tuple((number, senses.get(measure, measure)) for number, measure in amount) for amount in amounts]


@wording(
    rf"(?:{ASK}|{WRITE})?(?P<part>{AMOUNT})(?:as|to|into) a {_SHARE}of (?P<all>{AMOUNT})",
    rf"what {_SHARE}of (?P<all>{AMOUNT})(?:is|are) (?P<part>{AMOUNT})",
    rf"what {_SHARE}is (?P<part>{AMOUNT})of (?P<all>{AMOUNT})",
    rf"(?P<part>{AMOUNT})(?:is|are) what {_SHARE}of (?P<all>{AMOUNT})",
)
def _share(outline: Outline, match: Match) -> BareTask:
    amounts = _beside_each_other([read_measure(outline, match, group) for group in ("part", "all")])
    numbers, _, conversions = in_one_unit(amounts)
    share = apply("/", *numbers)
    return BareTask((share,), requests=(Request("answer", form=STYLES[match["form"]]),), conversions=conversions)


@wording(
    r"which (?:one |amount |length |distance |mass |weight )?(?:is|weighs|holds) (?:the )?"
    rf"(?:(?P<greater>{GREATER}|longer|longest|taller|tallest|heavier|heaviest|farther|further)"
    rf"|{SMALLER}|shorter|shortest|lighter|lightest) (?:[,:?-] )?(?P<list>(?:{AMOUNT}, )*{AMOUNT}(?:, )?or {AMOUNT})"
)
def _extreme(outline: Outline, match: Match) -> BareTask:
    """The answer is in the unit that it was given in."""
    items = re.compile(AMOUNT).finditer(outline.words, *match.span("list"))
    amounts = _beside_each_other([_amount(outline, *item.span()) for item in items])
    numbers, measure, conversions = in_one_unit(amounts)
    if not measure:
        raise NotBareError
    values = [number.value for number in numbers]
    best = max(values) if match["greater"] else min(values)
    if values.count(best) > 1:
        raise BareMathsError("the amounts are equal" if len(values) == 2 else "some of the amounts are equal")
    (first, own), *rest = amounts[values.index(best)]
    form = STYLES.get(first.written.style) if first.written and not own.is_money else None
    request = Request(
        "answer", measure, own if own != measure else None, form=form, rest_in=rest[0][1] if rest else None
    )
    extreme = apply("max" if match["greater"] else "min", *numbers)
    return BareTask((extreme,), requests=(request,), conversions=conversions)
