from fractions import Fraction

import pytest

from mwp_allennlp.explaining.request import Request, Rounding
from mwp_allennlp.quantities.units import unit


@pytest.mark.parametrize(
    ("problem", "request_", "grade", "lines"),
    [
        ("3 * 4", Request(), 2, "4 + 4 + 4 = 12"),
        ("3 / 8", Request(form="fraction"), 3, "3 of 8 equal parts is 3/8"),
        ("max(3/4, 2/3)", Request(), 4, "3/4 = 9/12 and 2/3 = 8/12 | 2/3, 3/4"),
        ("max(7, 2, 5) - min(7, 2, 5)", Request(), 6, "2, 5, 7 | 2 | 7 − 2 = 5"),
        ("35/8 * 16/21", Request(form="fraction"), 6, "35/8 × 16/21 = 5 × 2/3 | 5 × 2/3 = 10/3"),
        ("8.4 / 1.2", Request(), 5, "8.4 ÷ 1.2 = 84 ÷ 12 = 7"),
        ("sqrt(80)", Request(rounding=Rounding(Fraction(1, 10), "")), 8, "√80 = 8.944… ≈ 8.9"),
        ("2x + $1.50 = $8.50 ? x", Request(unit=unit("$")), 7, "2x + 1.50 = 8.50 | 2x = 7 | x = 3.50"),
    ],
)
def test_the_working_suits_the_grade(explained, problem, request_, grade, lines):
    assert " | ".join(step.math for step in explained(problem, request_, grade=grade).steps) == lines


def test_a_repeating_decimal_is_multiplied_as_a_fraction(explained):
    assert "0.333… = 1/3" in [step.math for step in explained("0.5 / 1.5 * 12").steps]


def test_a_later_answer_uses_an_earlier_one(explained):
    steps = explained("(9 - 1) / 2; 20 - (9 - 1) / 2 * 2").steps
    assert [step.math for step in steps] == ["9 − 1 = 8", "8 ÷ 2 = 4", "4 × 2 = 8", "20 − 8 = 12"]
