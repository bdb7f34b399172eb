from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mwp_allennlp.errors import MwpError
from mwp_allennlp.maths.evaluation import parse_value
from mwp_allennlp.worksheets.numerals import decimal_text, tolerance_for


@pytest.mark.parametrize(
    ("exact", "decimal"),
    [
        ("0", "0"),
        ("-1/2", "-0.5"),
        ("1/1024", "0.0009765625"),
        ("9007199254740993", "9007199254740993"),
        ("8/3", "2.666667"),
        ("3 + sqrt(2)", "4.414214"),
    ],
)
def test_values_as_decimals(exact, decimal):
    assert decimal_text(parse_value(exact)) == decimal


@pytest.mark.parametrize(
    ("value", "expected"), [("0", "0.005"), ("1/3", "0.005"), ("3.142", "0.0005"), ("0.00002", "0.0000005")]
)
def test_the_default_tolerance_shrinks_with_the_answer(value, expected):
    assert tolerance_for(Fraction(value), None) == Fraction(expected)


def test_no_tolerance_suits_only_decimals_that_end():
    assert tolerance_for(Fraction(1, 4), Fraction(0)) == 0
    with pytest.raises(MwpError, match="no decimal equals 1/3"):
        tolerance_for(Fraction(1, 3), Fraction(0))


@settings(derandomize=True, deadline=None)
@given(st.fractions(max_denominator=10**12).filter(bool))
def test_the_written_answer_accepts_the_true_one_and_not_zero(value):
    tolerance = tolerance_for(value, None)
    written = Fraction(decimal_text(value, tolerance))
    assert abs(written - value) <= tolerance / 1000
    assert abs(written) > tolerance
