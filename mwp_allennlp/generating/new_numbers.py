"""Draws other numbers for a sample, such that what it tells stays possible and its answers of the same sort."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations
from math import ceil
from random import Random

from mwp_allennlp.errors import MwpError
from mwp_allennlp.generating.facts import facts_in, list_lengths
from mwp_allennlp.generating.reading import SampleReading, unit_of
from mwp_allennlp.generating.task import is_money
from mwp_allennlp.generating.vocabulary import ideas_in
from mwp_allennlp.maths.algebra.solver import solve_system
from mwp_allennlp.maths.evaluation import evaluate
from mwp_allennlp.maths.expression import Number, Operation, Unknown, unknowns_in
from mwp_allennlp.maths.system import System, Value
from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.quantities.reader import read_quantities

Changes = dict[Fraction, Fraction]

NUMERAL = re.compile(r"[\d,]*\.?\d+")
CLOCK_DIGITS = re.compile(r"\d\d?:\d\d(?!:)")
_MOST_MISSES = 1500
_STEPS = tuple(map(Fraction, ("1000", "100", "10", "5", "1", "0.5", "0.25", "0.1", "0.05", "0.01", "0.001")))
# The most by which a number is multiplied or divided. A car that goes twice as fast is no longer a car.
_FOR_COUNTS, _FOR_MEASURES, _FOR_AGES = Fraction(2), Fraction(4, 3), Fraction(6, 5)
_HALF_DAY, _CLOCK_SHIFT, _CLOCK_STEP = 720, 45, 5  # minutes
_OUT_OF_100 = re.compile(r"\b(?:tests?|exams?|quiz(?:zes)?|marks?|grades?)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Limits:
    """What a text says of its sizes: ages keep their gaps, so that a mother stays one, and a mark stays within 100."""

    has_ages: bool
    has_marks: bool

    def allow(self, old: Sequence[Value], new: Sequence[Value]) -> bool:
        if len(old) != len(new) or not all(map(is_same_sort, old, new)):
            return False
        if self.has_marks and any(before <= 100 < after for before, after in zip(old, new)):
            return False
        gaps = ((abs(a - b), abs(c - d)) for (a, c), (b, d) in combinations(zip(old, new), 2))
        return not self.has_ages or all(abs(b - a) <= max(a * (_FOR_AGES - 1), 3) for a, b in (*zip(old, new), *gaps))


def new_numbers(text: str, readings: Sequence[SampleReading], random: Random) -> Iterator[Changes]:
    """Each is new, and keeps the values distinct and in their order of size. It ends when no more are found."""
    quantities = read_quantities(text)
    free = _free_numbers(text, quantities, {given.value for reading in readings for given in reading.givens})
    limits = Limits("age" in ideas_in(text), bool(_OUT_OF_100.search(text)))
    old = sorted({quantity.value for quantity in quantities})
    before = [_amounts(reading, {}) for reading in readings]
    seen, misses = {tuple(old)}, 0
    while free and misses < _MOST_MISSES:
        misses += 1
        changes = {value: _near(quantity, limits, random) for value, quantity in free.items()}
        new = tuple(changes.get(value, value) for value in old)
        if new in seen or len(set(new)) < len(new) or not _keeps_order(quantities, changes):
            continue
        seen.add(new)
        if all(limits.allow(amounts, _amounts(reading, changes)) for reading, amounts in zip(readings, before)):
            misses = 0
            yield changes


def is_same_sort(old: Value, new: Value) -> bool:
    """As whole, of the same sign, and of a like size."""
    if not isinstance(old, Fraction) or not isinstance(new, Fraction):
        return isinstance(new, Fraction) or not isinstance(old, Fraction)
    as_round = new.denominator == 1 if old.denominator == 1 else is_money(new) or not is_money(old)
    is_share = 0 < old < 1
    is_like = abs(old) / 3 <= abs(new) <= 3 * abs(old) + 6 and (new < 1 or not is_share)
    return as_round and (new > 0) == (old > 0) and is_like


def _free_numbers(text: str, quantities: Sequence[Quantity], used: Collection[Fraction]) -> dict[Fraction, Quantity]:
    """Equal numbers change together, so one that must stay holds the others. So does 1, for the sake of its noun."""
    kept = {Fraction(0), Fraction(1), Fraction(-1)} | facts_in(text) | list_lengths(text)
    for quantity in quantities:
        is_in_digits = (
            CLOCK_DIGITS.match(quantity.text) if quantity.face else NUMERAL.fullmatch(quantity.text.lstrip("-−"))
        )
        if not is_in_digits or (quantity.percent and quantity.value == 100):
            kept.add(quantity.value)
    return {
        quantity.value: quantity for quantity in quantities if quantity.value in used and quantity.value not in kept
    }


def _keeps_order(quantities: Sequence[Quantity], changes: Changes) -> bool:
    """Of numbers with one unit, the smaller stays so: a part stays below its whole."""
    return all(
        (a.value < b.value) == (changes.get(a.value, a.value) < changes.get(b.value, b.value))
        for a, b in combinations(quantities, 2)
        if unit_of(a) == unit_of(b)
    )


def _amounts(reading: SampleReading, changes: Changes) -> list[Value]:
    """The inputs, the unknowns and each amount on the way. Empty if these numbers give no answer."""
    system = reading.calculation.system([Number(value) for value in reading.values_with(changes)])
    names = unknowns_in(*system.relations)
    try:
        solutions = solve_system(System(system.relations, tuple(map(Unknown, names)))).solutions if names else [()]
        parts = system.parts()
        shares = [
            part for part in parts if isinstance(part, Operation) and part.operands[1:] == (Number(Fraction(100)),)
        ]
        return [evaluate(part, dict(zip(names, one))) for one in solutions for part in parts if part not in shares]
    except MwpError:
        return []


def _near(quantity: Quantity, limits: Limits, random: Random) -> Fraction:
    """A number of a like size, and as round."""
    if quantity.face:
        # A time stays on its side of noon, and of one o'clock, so that the words around it stay true.
        start = quantity.value - quantity.value % _HALF_DAY
        low, high = (start, start + 59) if quantity.value - start < 60 else (start + 60, start + _HALF_DAY - 1)
        shifted = (quantity.value + shift for shift in range(-_CLOCK_SHIFT, _CLOCK_SHIFT + 1, _CLOCK_STEP))
        return random.choice([time for time in shifted if low <= time <= high])
    size = abs(quantity.value)
    steps = [step for step in _STEPS if size % step == 0 and (size >= 6 * step or step <= 1)]
    if not steps:
        return quantity.value
    step = Fraction(1) if limits.has_ages and size.denominator == 1 else steps[0]
    spread = _FOR_MEASURES if unit_of(quantity) and not quantity.percent else _FOR_COUNTS
    low, high = min(size / spread, size - 2 * step), max(size * spread, size + 2 * step)
    if quantity.percent and size < 100:
        high = min(high, (size + 100) / 2)
    low, high = max(low, 1 + step if size > 1 else step), high if size > 1 else min(high, 1 - step)
    drawn = step * random.randint(ceil(low / step), high // step)
    return drawn if quantity.value > 0 else -drawn
