"""Chooses one unit for each kind of measure that a problem gives in several."""

import re
from collections import defaultdict
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from mwp_allennlp.quantities.lexemes import fold
from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.quantities.reader import Scan
from mwp_allennlp.quantities.units import Unit, unit
from mwp_allennlp.solving.asking import Asking, bare_mentions
from mwp_allennlp.solving.sentences import sentences

_MINUTE, _HOUR, _FORTNIGHT, _YEAR = map(unit, ("minute", "hour", "fortnight", "year"))
_BEFORE_PERIOD = re.compile(r"\b(?:(?:each|every|per)(?: extra| additional| further)?|an?)\s+$")
_PERIODS = {"hourly": "hour", "daily": "day", "nightly": "day", "weekly": "week", "monthly": "month"} | dict.fromkeys(
    ("yearly", "annual", "annually"), "year"
)
_PERIOD = re.compile(rf"\b(?:{'|'.join(_PERIODS)})\b")
_SCALE = re.compile(r"\b(?:scale[sd]?|map|blueprint|drawing|model|represents?)\b")
_EQUALITY = re.compile(r"\W*(?:is|=|≈|equals?|has|makes?|in|to)\b(?:\s+(?:equal to|about|the same as))?\W*|\s*[=≈]\s*")
_CLAUSE_END = re.compile(r"[,.](?!\d)|[;:?!()]|\b(?:if|when|where|given|assum\w+|us(?:e|ing)|and)\b")
_COMPARISON = re.compile(r"\b(?:ratio|percent\w*|fraction|what (?:part|portion|decimal))\b|\bwhat %")
_BEFORE_NO_DEFINITION = re.compile(r"\b(?:from|how many) \W?$")


@dataclass
class _Family:
    """The units of one kind in a text."""

    given: list[Unit] = field(default_factory=list)
    divisors: list[Unit] = field(default_factory=list)  # the hour of "miles per hour"
    fixed: set[Unit] = field(default_factory=set)  # has no number to convert, as the day of "each day"
    asked: Unit | None = None
    is_asked_divisor: bool = False
    is_explained: bool = False  # the text relates them itself: "5 days a week", "1 inch is 20 miles"


def common_units(text: str, scan: Scan, asking: Asking) -> dict[Unit, Unit]:
    """The named units to replace, each with its replacement."""
    targets: dict[Unit, Unit] = {}
    if not any(quantity.unit for quantity in scan.quantities) and not asking.unit:
        return targets
    for family in _families(text, scan, asking).values():
        units = {*family.given, *family.fixed, *filter(None, [family.asked])}
        if len(units) > 1 and not family.is_explained and (target := _target(family)):
            targets |= {named: target for named in units if named != target}
    return targets


def in_units(measure: Unit, targets: Mapping[Unit, Unit]) -> Unit:
    result = Unit()
    for named, power in measure.factors:
        result *= targets.get(named, named) ** power
    return result


@lru_cache(maxsize=256)
def _kind(named: Unit) -> Hashable:
    """A day of work is not 24 hours, nor a month so many weeks, so times are three kinds."""
    if named.dimension != _HOUR.dimension:
        return named.dimension
    return named.dimension, (named.size > _HOUR.size) + (named.size > _FORTNIGHT.size)


def _families(text: str, scan: Scan, asking: Asking) -> dict[Hashable, _Family]:
    families: dict[Hashable, _Family] = defaultdict(_Family)
    folded = fold(text)
    given = [(q, named, power) for q in scan.quantities for named, power in q.unit.factors]
    for quantity, named, power in given:
        family = families[_kind(named)]
        family.given.append(named)
        family.divisors += [named] * (power < 0)
        factors = quantity.unit.factors
        family.is_explained |= any(other is not named and _kind(other) == _kind(named) for other, _ in factors)
    periods = [(m.unit, m.start) for m in bare_mentions(scan) if _BEFORE_PERIOD.search(folded[: m.start])]
    periods += [(unit(_PERIODS[m[0]]), m.start()) for m in _PERIOD.finditer(folded)]
    periods += [(q.per, q.start) for q in scan.quantities if q.per]
    for period, position in periods:
        family = families[_kind(period)]
        family.fixed.add(period)
        family.is_explained |= any(
            _kind(named) == _kind(period) and named != period and _in_one_sentence(text, position, quantity.start)
            for quantity, named, _ in given
        )
    for first, second in zip(scan.quantities, scan.quantities[1:]):
        if _is_a_definition(folded, first, second):
            families[_kind(first.unit)].is_explained |= _kind(first.unit) == _kind(second.unit)
    families[_kind(unit("meter"))].is_explained |= bool(_SCALE.search(folded))
    for named, power in asking.unit.factors if asking.unit else ():
        families[_kind(named)].asked, families[_kind(named)].is_asked_divisor = named, power < 0
    years = families[_kind(_YEAR)]
    has_rate = any(quantity.unit.is_percent for quantity in scan.quantities)
    if has_rate and "interest" in folded and "compound" not in folded:
        years.is_explained = False  # "5% a year for 8 months" does not say how long a year is
        if not (years.fixed or years.divisors):
            years.fixed.add(_YEAR)  # a rate of interest is for a year unless it says otherwise
    clock = families[_kind(_MINUTE)]
    is_timed = asking.is_about_time or clock.divisors or clock.fixed
    if is_timed and any(q.written and q.written.style == "clock" for q in scan.quantities):
        clock.fixed.add(_MINUTE)
        clock.divisors.clear()
    return families


def _is_a_definition(folded: str, first: Quantity, second: Quantity) -> bool:
    """
    True of "1 inch is 2.5 cm", and not of "the ratio of 50 cm to 1 m". The sizes cannot tell which it is: 90 cm is
    nearly 1 m, and a week may be said to have 5 days.
    """
    between = folded[max(first.end, (first.unit_span or (0, 0))[1]) : second.start]
    if not _EQUALITY.fullmatch(between) or 1 not in (first.value, second.value) or first.unit == second.unit:
        return False
    before, after = _CLAUSE_END.split(folded[: first.start])[-1], _CLAUSE_END.split(folded[second.end :])[0]
    compares = _COMPARISON.search(f"{before} {after}") or _BEFORE_NO_DEFINITION.search(before)
    return not compares or "=" in between or "≈" in between


def _target(family: _Family) -> Unit | None:
    if family.fixed:
        return next(iter(family.fixed)) if len({*family.fixed, *family.divisors}) == 1 else None
    if family.divisors:
        return family.asked if family.asked in family.divisors else family.divisors[0]
    if family.asked in family.given or family.is_asked_divisor:
        return family.asked
    by_size = sorted(family.given, key=lambda named: named.size)
    return by_size[-1] if by_size[0].is_money else by_size[0]


def _in_one_sentence(text: str, first: int, second: int) -> bool:
    return len(sentences(text[min(first, second) : max(first, second) + 1])) < 2
