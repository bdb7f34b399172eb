from fractions import Fraction
from random import Random

import pytest

from mwp_allennlp.quantities.reader import scan
from mwp_allennlp.quantities.units import UNITS, counted, unit
from mwp_allennlp.quantities.writer import indefinite_article, number_in_words, write_amount, write_clock, write_number


@pytest.mark.parametrize(
    ("value", "style", "places", "text"),
    [
        (48210, "whole", None, "48,210"),
        (1987, "year", None, "1987"),
        ("-0.05", "decimal", None, "-0.05"),
        ("1/3", "decimal", None, "1/3"),
        ("-7/3", "decimal", None, "-2 1/3"),
        ("7/4", "fraction", None, "7/4"),
        ("7/4", "mixed", None, "1 3/4"),
        (3, "mixed", None, "3"),
        ("2.5", "decimal", 2, "2.50"),
        ("2.5", "decimal", 0, "3"),
        ("-0.004", "decimal", 2, "0.00"),
        (1250, "whole", -2, "1,300"),
        (975 + 1440, "clock", None, "4:15 pm"),
        (0, "clock", None, "12:00 am"),
    ],
)
def test_numbers(value, style, places, text):
    assert write_number(Fraction(value), style, places) == text


@pytest.mark.parametrize(
    ("value", "name", "style", "text", "short"),
    [
        ("8.4", "$", "decimal", "$8.40", "$8.40"),
        (-12, "$", "whole", "-$12", "-$12"),
        ("1.399", "$", "decimal", "$1.399", "$1.399"),
        ("1/2", "$/lb", "fraction", "$0.50 per pound", "$0.50 per pound"),
        (75, "cent", "whole", "75 cents", "75¢"),
        (85, "%", "whole", "85%", "85%"),
        (77, "°F", "whole", "77°F", "77°F"),
        (1, "ft", "whole", "1 foot", "1 ft"),
        ("1/2", "mile", "fraction", "1/2 mile", "1/2 mi"),
        ("1/2", "mile", "decimal", "0.5 miles", "0.5 mi"),
        ("17/12", "lb", "mixed", "1 5/12 pounds", "1 5/12 lb"),
        (1, "day", "whole", "1 day", "1 day"),
    ],
)
def test_amounts(value, name, style, text, short):
    assert write_amount(Fraction(value), unit(name), style) == text
    assert write_amount(Fraction(value), unit(name), style, short=True) == short


def test_counted_things():
    assert [write_amount(count, counted("boxes")) for count in (0, 1, 2)] == ["0 boxes", "1 box", "2 boxes"]


def test_clock_faces():
    assert [write_clock(785, face) for face in ("am/pm", "12-hour", "24-hour")] == ["1:05 pm", "1:05", "13:05"]


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (0, "zero"),
        (94, "ninety-four"),
        (1006, "one thousand six"),
        ("3/4", "three-fourths"),
        ("5/2", "two and one-half"),
    ],
)
def test_words(value, text):
    assert number_in_words(Fraction(value)) == text


@pytest.mark.parametrize(
    "phrase",
    [
        "an 80%",
        "an 11-foot",
        "a 110-foot",
        "an 18,000",
        "an $8",
        "an hour",
        "a unit",
        "an uncle",
        "a one-way",
        "an SUV",
    ],
)
def test_articles(phrase):
    article, rest = phrase.split(" ", 1)
    assert indefinite_article(rest) == article


def _read_back(written):
    found = scan(f"The result is {written}.")
    assert found.doubts == [], written
    [quantity] = found.quantities
    return quantity.value, quantity.written.unit


def test_the_reader_reads_back_what_is_written():
    random = Random(0)
    # "3 dozen" is read as 36, and "1 penny" as a coin.
    units = [each for each in UNITS if each.plural not in ("dozen", "pence")]
    units += [unit(name) for name in ("mph", "ft²", "$/kg", "cm³")]
    for _ in range(600):
        value = Fraction(random.randint(-99, 10 ** random.randint(1, 7)), random.choice([1, 1, 2, 3, 8, 12, 100]))
        measure = random.choice(units)
        written = write_amount(value, measure, random.choice(["decimal", "fraction", "mixed"]))
        assert _read_back(written) == (value, measure), written
    for _ in range(200):
        minutes, whole = random.randrange(1440), random.randint(-999, 10 ** random.randint(1, 12))
        assert _read_back(write_clock(minutes))[0] == minutes
        assert _read_back(f"at {write_clock(minutes, '24-hour')}")[0] == minutes
        assert _read_back(number_in_words(whole))[0] == whole
