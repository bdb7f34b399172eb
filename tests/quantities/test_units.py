from fractions import Fraction

import pytest

from mwp_allennlp.errors import MwpError
from mwp_allennlp.quantities.units import UNITS, Unit, convert, convertible, counted, unit, unit_named


@pytest.mark.parametrize(
    ("value", "source", "target", "expected"),
    [
        (1, "mile", "feet", 5280),
        (1, "inch", "cm", "2.54"),
        (1, "ton", "oz", 32000),
        (1, "lb", "kg", "0.45359237"),
        (1, "gallon", "cubic inches", 231),
        (1, "gallon", "quarts", 4),
        (1, "quart", "pints", 2),
        (1, "pint", "cups", 2),
        (1, "cup", "ounces", 8),
        (1, "fl oz", "tbsp", 2),
        (1, "tbsp", "tsp", 3),
        (1, "mL", "cm³", 1),
        (1, "acre", "sq ft", 43560),
        (1, "km²", "hectares", 100),
        (90, "km/h", "meters per second", 25),
        (2, "$ a pound", "cents per ounce", "12.5"),
        (1, "£", "pence", 100),
        (1, "year", "months", 12),
        (1, "year", "weeks", 52),
        (1, "year", "days", 365),
        (104, "weeks", "years", 2),
        (1, "week", "hours", 168),
        (10, "dollars per week", "dollars per year", 520),
        (1, "% per month", "% per year", 12),
        (100, "°C", "°F", 212),
        (-40, "°F", "°C", -40),
        (0, "kelvin", "celsius", "-273.15"),
    ],
)
def test_conversion(value, source, target, expected):
    assert convert(Fraction(value), unit(source), unit(target)) == Fraction(expected)
    assert convert(Fraction(expected), unit(target), unit(source)) == value


def test_a_change_of_temperature_has_no_offset():
    assert convert(Fraction(10), unit("°C"), unit("°F"), difference=True) == 18


@pytest.mark.parametrize(
    ("source", "target"),
    [("month", "day"), ("week", "month"), ("$", "€"), ("cent", "pence"), ("kg", "L"), ("ft", "ft²"), ("°", "°C")],
)
def test_what_does_not_convert(source, target):
    assert not convertible(unit(source), unit(target))
    with pytest.raises(MwpError, match="cannot be converted"):
        convert(Fraction(1), unit(source), unit(target))


def test_units_multiply_and_cancel():
    mile, hour, eggs = unit("mile"), unit("hour"), counted("eggs")
    assert mile / hour == unit("mph")
    assert mile / hour * hour == mile
    assert mile * hour == hour * mile
    assert mile / mile == Unit()
    assert dict((mile**2 / hour).factors) == {mile: 2, hour: -1}
    assert convert(Fraction(2), unit("dozen") * eggs, eggs) == 24
    assert not convertible(eggs, counted("hens"))


@pytest.mark.parametrize(
    ("name", "singular", "plural", "symbol"),
    [
        ("sq. ft.", "square foot", "square feet", "ft²"),
        ("mph", "mile per hour", "miles per hour", "mph"),
        ("m/s^2", "meter per second squared", "meters per second squared", "m/s²"),
        ("hours a day", "hour per day", "hours per day", "h/day"),
        ("Centigrade", "degree Celsius", "degrees Celsius", "°C"),
        ("per cent", "percent", "percent", "%"),
    ],
)
def test_names(name, singular, plural, symbol):
    assert (unit(name).singular, unit(name).plural, unit(name).symbol) == (singular, plural, symbol)


def test_every_unit_is_found_by_its_plural_and_symbol():
    assert [(unit_named(each.plural), unit_named(each.symbol)) for each in UNITS] == [(each, each) for each in UNITS]


@pytest.mark.parametrize("name", ["", "apples", "dime", "penny", "miles per", "square apples"])
def test_what_is_no_unit(name):
    assert unit_named(name) is None


@pytest.mark.parametrize(
    "forms",
    [
        "marble/marbles",
        "berry/berries",
        "cookie/cookies",
        "glass/glasses",
        "horse/horses",
        "bus/buses",
        "child/children",
        "goldfish/goldfish",
        "bookshelf/bookshelves",
        "snowman/snowmen",
        "CD/CDs",
        "lunch box/lunch boxes",
        "loaf of bread/loaves of bread",
    ],
)
def test_counted_nouns(forms):
    one, many = forms.split("/")
    assert counted(one) == counted(many)
    assert (counted(many).singular, counted(one).plural) == (one, many)
