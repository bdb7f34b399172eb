from fractions import Fraction
from random import Random

import pytest

from mwp_allennlp.quantities.numbers import read_numbers
from mwp_allennlp.synthesis.spelling import Habits, fits, spell


@pytest.mark.parametrize(
    ("style", "values"),
    [
        ("plain", "2 13 47 1200"),
        ("word", "3 20"),
        ("signed", "-4 7"),
        ("decimal", "5/2 1/20 100"),
        ("money", "3 5/2 12000"),
        ("percent", "9/2 20"),
        ("fraction", "1/2 1/3 3/4 2/7 5/2"),
        ("times", "2 3 12"),
        ("multiplied", "2 3 4"),
    ],
)
def test_a_spelt_number_is_read_back(style, values):
    random = Random(0)
    for value in map(Fraction, values.split()):
        assert fits(value, style)
        for _ in range(20):
            (quantity,) = read_numbers(f"It is {spell(value, style, Habits.draw(random), random)} of it.")
            assert (quantity.value, quantity.percent) == (value, style == "percent")


@pytest.mark.parametrize(("value", "style"), [("5/2", "plain"), ("-3", "plain"), ("0", "signed"), ("1/3", "money")])
def test_a_value_that_a_style_cannot_show_does_not_fit(value, style):
    assert not fits(Fraction(value), style)
