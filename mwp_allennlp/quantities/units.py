"""Units of measure, their products and quotients, and exact conversion between them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from math import prod

from mwp_allennlp.errors import MwpError
from mwp_allennlp.quantities import nouns
from mwp_allennlp.quantities.unit_table import (
    CURRENCIES,
    FREEZING,
    RATE_SYMBOLS,
    SPELLINGS,
    Definition,
    Dimension,
    UnitSystem,
)

_COUNTED = "counted "
_LENGTH = (("length", 1),)
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
POWER_BEFORE = {"square": 2, "sq": 2, "cubic": 3, "cu": 3}
POWER_AFTER = {"squared": 2, "²": 2, "2": 2, "cubed": 3, "³": 3, "3": 3}
_POWERED = re.compile(rf"(?:({'|'.join(POWER_BEFORE)}) )?(.+?)(?: ?\^?({'|'.join(POWER_AFTER)}))?")


@dataclass(frozen=True, repr=False)
class Unit:
    """A product of named units with whole powers. `Unit()`, which is false, is what remains when all have cancelled."""

    powers: tuple[tuple[Definition, int], ...] = ()

    def __mul__(self, other: "Unit") -> "Unit":
        if not self.powers or not other.powers:
            return self if self.powers else other
        return _product(self.powers + other.powers)

    def __truediv__(self, other: "Unit") -> "Unit":
        return self * other**-1 if other.powers else self

    def __pow__(self, exponent: int) -> "Unit":
        if exponent == 1 or not self.powers:
            return self
        return _product((named, power * exponent) for named, power in self.powers)

    def __bool__(self) -> bool:
        return bool(self.powers)

    def __repr__(self) -> str:
        return f"Unit({self.plural!r})"

    @cached_property
    def factors(self) -> tuple[tuple["Unit", int], ...]:
        return tuple((Unit(((named, 1),)), power) for named, power in self.powers)

    @cached_property
    def dimension(self) -> Dimension:
        """Equal for units that convert. Months, which convert only to years and longer, are times like any other."""
        total: dict[str, int] = {}
        for named, power in self.powers:
            for measured, times in named.dimension:
                total[measured] = total.get(measured, 0) + times * power
        return tuple(sorted((measured, power) for measured, power in total.items() if power))

    @cached_property
    def size(self) -> Fraction:
        """Puts units of one dimension in order. To change units use `convert`, which knows the calendar."""
        return prod((named.size**power for named, power in self.powers), start=Fraction(1))

    @property
    def system(self) -> UnitSystem | None:
        """None for a unit of both systems or of neither, such as the hour."""
        systems = {named.system for named, _ in self.powers} - {None}
        return systems.pop() if len(systems) == 1 else None

    @cached_property
    def is_money(self) -> bool:
        """True of dollars and of cents, but not of dollars per pound."""
        return any(self.dimension == ((currency, 1),) for currency in CURRENCIES)

    @property
    def is_percent(self) -> bool:
        return self.dimension == (("percent", 1),)

    @property
    def is_temperature(self) -> bool:
        return self.dimension == (("temperature", 1),)

    @property
    def is_counted(self) -> bool:
        return len(self.dimension) == 1 and self.dimension[0][0].startswith(_COUNTED) and self.dimension[0][1] == 1

    @cached_property
    def numerator(self) -> "Unit":
        return Unit(tuple((named, power) for named, power in self.powers if power > 0))

    @cached_property
    def denominator(self) -> "Unit":
        return Unit(tuple((named, -power) for named, power in self.powers if power < 0))

    @cached_property
    def singular(self) -> str:
        return self._name(is_plural=False)

    @cached_property
    def plural(self) -> str:
        return self._name(is_plural=True)

    @cached_property
    def symbol(self) -> str:
        above = "·".join(named.symbol + _superscript(power) for named, power in self.numerator.powers)
        below = "·".join(
            (named.singular if named.symbol == named.plural else named.symbol) + _superscript(power)
            for named, power in self.denominator.powers
        )
        symbol = f"{above}/{below}" if below else above
        return {"mi/h": "mph", "mi/gal": "mpg"}.get(symbol, symbol)

    def _name(self, is_plural: bool) -> str:
        above = self.numerator.powers
        words = [_raised(*factor, is_plural and factor == above[-1]) for factor in above]
        words += [f"per {_raised(*factor, False)}" for factor in self.denominator.powers]
        return " ".join(words)


def _superscript(power: int) -> str:
    return str(power).translate(_SUPERSCRIPTS) if power > 1 else ""


def _raised(named: Definition, power: int, is_plural: bool) -> str:
    name = named.plural if is_plural else named.singular
    if power == 1:
        return name
    if power > 3:
        return f"{name} to the power {power}"
    if named.dimension == _LENGTH:
        return f"{'square' if power == 2 else 'cubic'} {name}"
    return f"{name} {'squared' if power == 2 else 'cubed'}"


def _product(powers: Iterable[tuple[Definition, int]]) -> Unit:
    total: dict[Definition, int] = {}
    for named, power in powers:
        total[named] = total.get(named, 0) + power
    # In order of dimension, which also reads well: "dozen eggs", "worker hours".
    ordered = sorted(total, key=lambda named: (named.dimension, named.singular))
    return Unit(tuple((named, total[named]) for named in ordered if total[named]))


UNITS = tuple(Unit(((named, 1),)) for named in dict.fromkeys(SPELLINGS.values()))


@lru_cache(maxsize=4096)
def unit_named(name: str) -> Unit | None:
    """The unit with this name or symbol: "ft", "square feet", "cm²", "miles per hour", "km/h", "mph", "$"."""
    name = name.lower().replace("ℓ", "l")
    name = " ".join(name.replace(".", " ").replace("-", " ").replace("º", "°").split()).replace("° ", "°")
    if name in SPELLINGS:
        return Unit(((SPELLINGS[name], 1),))
    first, *divisors = map(_powered, RATE_SYMBOLS.get(name) or re.split(r" per (?!cent\b)| ?/ ?| an? ", name))
    for divisor in divisors:
        first = first / divisor if first and divisor else None
    return first or None


def _powered(name: str) -> Unit | None:
    match = _POWERED.fullmatch(name)
    if match is None or match[2] not in SPELLINGS:
        return None
    return Unit(((SPELLINGS[match[2]], POWER_BEFORE.get(match[1], 1) * POWER_AFTER.get(match[3], 1)),))


def unit(name: str) -> Unit:
    """As `unit_named`, for a name that must be a unit's."""
    found = unit_named(name)
    if found is None:
        raise MwpError(f"there is no unit named {name!r}")
    return found


@lru_cache(maxsize=4096)
def counted(noun: str, plural: str | None = None) -> Unit:
    """The unit of a counted noun, given in either number. It converts to no other noun."""
    one = noun if plural else nouns.singular(noun)
    many = plural or nouns.plural(noun)
    return Unit(((Definition(one, ((_COUNTED + one.lower(), 1),), many, many), 1),))


def convertible(source: Unit, target: Unit) -> bool:
    return _factor(source, target) is not None


def convert(value: Fraction, source: Unit, target: Unit, difference: bool = False) -> Fraction:
    """`value` of `source`, in `target`. A temperature is a thermometer's reading, unless it is a `difference`."""
    factor = _factor(source, target)
    if factor is None:
        raise MwpError(f"{source.plural or 'plain numbers'} cannot be converted to {target.plural or 'plain numbers'}")
    if not difference and source.singular in FREEZING and target.singular in FREEZING:
        return (value - FREEZING[source.singular]) * factor + FREEZING[target.singular]
    return value * factor


def as_fluid(measure: Unit) -> Unit:
    """The same unit with fluid ounces for ounces."""
    ounce, fluid_ounce = SPELLINGS["ounce"], SPELLINGS["fluid ounce"]
    return _product((fluid_ounce if named == ounce else named, power) for named, power in measure.powers)


@lru_cache(maxsize=4096)
def _factor(source: Unit, target: Unit) -> Fraction | None:
    ratio = source / target
    if ratio.dimension:
        ratio = as_fluid(ratio)
    if ratio.dimension:
        return None

    def power_of(*names: str) -> int:
        return sum(dict(ratio.powers).get(SPELLINGS[name], 0) for name in names)

    months, years = power_of("month"), power_of("year", "decade", "century")
    if _cancelled(months, years) != months:
        return None
    # School's year is 52 weeks as well as 365 days, though 52 weeks are 364 days.
    return ratio.size * Fraction(365, 364) ** _cancelled(power_of("week", "fortnight"), years + months)


def _cancelled(power: int, other: int) -> int:
    """As much of `power` as `other`, of the opposite sign, cancels."""
    return max(0, min(power, -other)) if power > 0 else min(0, max(power, -other))
