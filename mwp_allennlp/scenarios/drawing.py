"""Finds numbers that meet a structure's rules and conditions, by a bounded search in a seeded order."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Any

from mwp_allennlp.errors import MwpError, UndefinedError
from mwp_allennlp.maths.arithmetic import calculate, holds
from mwp_allennlp.maths.expression import Expression, unknowns_in
from mwp_allennlp.quantities.units import Unit, convert, unit
from mwp_allennlp.scenarios.amount import Amount
from mwp_allennlp.scenarios.data_file import inside
from mwp_allennlp.scenarios.number_rule import NumberRule
from mwp_allennlp.scenarios.roles import RoleRecord, SizeRange, resolve_unit
from mwp_allennlp.scenarios.scientific import exponent_of
from mwp_allennlp.scenarios.structure import Structure

# Many short searches, since one long one can spend all its trials beneath a hopeless first number.
MOST_SEARCHES = 300
_TRIALS_IN_A_SEARCH = 120
_VALUES_TRIED = 16  # of one number, before the search goes back to the one before
_MOST_PLACES = 4
_MOST_DIGITS = 4  # in scientific notation


@dataclass(frozen=True)
class Frame:
    """What a record makes of a rule: the number's style and unit, and its real range in that unit."""

    style: str
    unit: Unit | None
    real: tuple[Fraction, Fraction] | None


def frames_for(structure: Structure, records: Mapping[str, RoleRecord]) -> dict[str, Frame]:
    frames: dict[str, Frame] = {}

    def look_up(name: str) -> Any:
        alias, _, field = name.partition(".")
        if name in frames:
            return frames[name].unit or Unit()
        return records.get(alias, {}).get(field)

    for name, rule in structure.numbers.items():
        with inside(name):
            real = look_up(rule.within) if rule.within else None
            frames[name] = _frame(rule, real, resolve_unit(rule.unit, look_up) if rule.unit else None)
    return frames


def _frame(rule: NumberRule, real: SizeRange | None, wanted: Unit | None) -> Frame:
    if real is None:
        return Frame(rule.style, wanted, None)
    measure = wanted if rule.unit else real.unit
    low, high = real.low, real.high
    if real.unit and measure and not (real.unit.is_counted and measure.is_counted):
        # A price of $4 may be asked for as $4 per pound.
        target = measure if real.unit.denominator else measure.numerator
        if not (real.unit.is_counted and target.is_counted):
            low, high = convert(low, real.unit, target), convert(high, real.unit, target)
    return Frame("clock" if real.is_clock else rule.style, measure, (low, high))


def leaves_room(structure: Structure, frames: Mapping[str, Frame]) -> bool:
    """Whether each real range overlaps the level's fixed bounds."""
    for name, rule in structure.numbers.items():
        if (real := frames[name].real) is None:
            continue
        if rule.low and not unknowns_in(rule.low) and _value(rule.low, {}) > real[1]:
            return False
        if rule.high and not unknowns_in(rule.high) and _value(rule.high, {}) < real[0]:
            return False
    return True


def draw(
    structure: Structure,
    frames: Mapping[str, Frame],
    random: Random,
    searches: int = MOST_SEARCHES,
    fixed: Mapping[str, Fraction] | None = None,
) -> dict[str, Amount]:
    """The `fixed` numbers must have those values, and still meet their rules."""
    search = _Search(structure, frames, random, fixed or {})
    for _ in range(searches):
        search.trials = _TRIALS_IN_A_SEARCH
        if search.extend(0):
            return search.amounts
    name = search.names[search.deepest]
    raise MwpError(f"found no value of {name} that meets its range, its style and the conditions")


def _value(expression: Expression, values: Mapping[str, Fraction]) -> Fraction:
    value = calculate(expression, values)
    if not isinstance(value, Fraction):
        raise UndefinedError("the value is irrational")
    return value


class _Search:
    def __init__(
        self, structure: Structure, frames: Mapping[str, Frame], random: Random, fixed: Mapping[str, Fraction]
    ) -> None:
        self._structure, self._frames, self._random, self._fixed = structure, frames, random, fixed
        self._values: dict[str, Fraction] = {}
        self.names = list(structure.numbers)
        self.amounts: dict[str, Amount] = {}
        self.trials = 0
        self.deepest = 0

    def extend(self, place: int) -> bool:
        """Gives values to the numbers from `place` on."""
        if place == len(self.names):
            return True
        self.deepest = max(self.deepest, place)
        name = self.names[place]
        conditions = self._structure.conditions.get(name, ())
        try:
            for amount in self._candidates(self._structure.numbers[name], self._frames[name], self._fixed.get(name)):
                self.trials -= 1
                if self.trials < 0:
                    return False
                self.amounts[name] = amount
                top, bottom = amount.value * amount.bottom, Fraction(amount.bottom)
                self._values.update({name: amount.value, f"{name}_top": top, f"{name}_bottom": bottom})
                if all(holds(condition, self._values) for condition in conditions) and self.extend(place + 1):
                    return True
        except UndefinedError:
            pass  # the numbers before this one lead to a division by zero, or to a root that is not exact
        return False

    def _candidates(self, rule: NumberRule, frame: Frame, fixed: Fraction | None) -> Iterator[Amount]:
        low, high = self._bounds(rule, frame)
        if fixed is not None:
            low, high = max(low, fixed), fixed if high is None else min(high, fixed)
        step = _value(rule.step, self._values) if rule.step else None
        bottoms = [int(_value(bottom, self._values)) for bottom in rule.bottoms]
        self._random.shuffle(bottoms)
        for value, bottom in self._proposals(rule, frame, low, high, step, bottoms):
            is_in_range = low <= value and (high is None or value <= high)
            is_allowed = value != 0 or (rule.low is not None and low == 0)
            if is_in_range and is_allowed and not (step and value % step) and _suits_style(value, rule, frame):
                yield Amount(value, frame.style, frame.unit, bottom)

    def _bounds(self, rule: NumberRule, frame: Frame) -> tuple[Fraction, Fraction | None]:
        lows = [_value(rule.low, self._values)] if rule.low else []
        highs = [_value(rule.high, self._values)] if rule.high else []
        if frame.real:
            lows.append(frame.real[0])
            highs.append(frame.real[1])
        return max(lows, default=Fraction(0)), min(highs, default=None)

    def _proposals(
        self,
        rule: NumberRule,
        frame: Frame,
        low: Fraction,
        high: Fraction | None,
        step: Fraction | None,
        bottoms: list[int],
    ) -> Iterator[tuple[Fraction, int]]:
        """Values, each with the denominator that it is written over."""
        if rule.is_drawn and not rule.among:
            assert high is not None
            if not bottoms:
                yield from ((value, value.denominator) for value in self._plain(rule, low, high, step))
            for bottom in bottoms:
                for value in self._grid(low, high, Fraction(1, bottom)):
                    if value.denominator == bottom or (value.denominator > 1 and not rule.is_reduced):
                        yield value, bottom
            return
        for value in self._stated(rule, frame):
            if not bottoms or (rule.is_reduced and value.denominator in bottoms):
                yield value, value.denominator
            elif not rule.is_reduced and value.denominator > 1 and bottoms[0] % value.denominator == 0:
                yield value, bottoms[0]

    def _stated(self, rule: NumberRule, frame: Frame) -> list[Fraction]:
        if rule.converts:
            source = self.amounts[rule.converts]
            return [convert(source.value, source.unit or Unit(), frame.unit or Unit())]
        options = [rule.formula] if rule.formula else self._random.sample(rule.among, len(rule.among))
        return [_value(option, self._values) for option in options]

    def _plain(self, rule: NumberRule, low: Fraction, high: Fraction, step: Fraction | None) -> Iterator[Fraction]:
        if rule.digits:
            exponents = range(exponent_of(low or Fraction(1)), exponent_of(high) + 1)
            for exponent in self._random.sample(exponents, len(exponents)):
                power = Fraction(10) ** exponent
                grain = power / 10 ** (rule.digits - 1)
                values = self._grid(max(low, power + grain), min(high, 10 * power - grain), grain)
                yield from (value for value in values if value % (10 * grain))
        elif rule.places and not step:
            grain = Fraction(1, 10**rule.places)
            yield from (value for value in self._grid(low, high, grain) if value % (10 * grain))
        else:
            yield from self._grid(low, high, step or Fraction(1))

    def _grid(self, low: Fraction, high: Fraction, step: Fraction) -> Iterator[Fraction]:
        multiples = range(math.ceil(low / step), math.floor(high / step) + 1)
        return (step * times for times in self._random.sample(multiples, min(len(multiples), _VALUES_TRIED)))


def _suits_style(value: Fraction, rule: NumberRule, frame: Frame) -> bool:
    """Counted things are whole unless they are cut in fractions, and money is whole cents."""
    if frame.style == "scientific":
        digits = rule.digits or _MOST_DIGITS
        return value > 0 and (value / Fraction(10) ** (exponent_of(value) - digits + 1)).denominator == 1
    if frame.style == "remainder":
        return value.denominator > 1
    if value.denominator == 1 or frame.style in ("mixed", "fraction"):
        return True
    if frame.style != "decimal" or (frame.unit and frame.unit.is_counted and not rule.places):
        return False
    is_money = frame.unit is not None and frame.unit.numerator == unit("dollars")
    return 10 ** (rule.places or (2 if is_money else _MOST_PLACES)) % value.denominator == 0
