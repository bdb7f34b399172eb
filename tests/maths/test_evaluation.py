import math
from decimal import Decimal
from fractions import Fraction

import pytest
import sympy

from mwp_allennlp.errors import LimitError, MwpError, UndefinedError
from mwp_allennlp.maths.evaluation import approximate, evaluate, parse_value, to_decimal
from mwp_allennlp.maths.parser import parse_expression


@pytest.mark.parametrize(
    "text, expected",
    [
        ("0.1 + 0.2", "3/10"),
        ("-7 % 3", "2"),
        ("7.5 % 2", "3/2"),
        ("floor(-2.5) + 10ceiling(-2.5)", "-23"),
        ("gcd(12, 18, 27) + lcm(4, 6)", "15"),
        ("(4/9)^(-3/2)", "27/8"),
        ("(-8)^(1/3)", "-2"),
        ("(-1)^(10^50 + 1)", "-1"),
        ("sqrt(8)/sqrt(2)", "2"),
        ("sqrt(2)sqrt(3)sqrt(6)", "6"),
        ("(1 + sqrt(2))(1 - sqrt(2))", "-1"),
        ("(2^(1/3) + 1)/(1 + 2^(1/3))", "1"),
        ("sqrt(3 + 2sqrt(2)) - sqrt(2)", "1"),
        ("sqrt(1000003^2*1000033) - 1000003sqrt(1000033)", "0"),
        ("(2pi + 2)/(pi + 1)", "2"),
        ("18^(1/3) - 2^(1/3)*3^(2/3)", "0"),
        ("floor(1/(sqrt(10^80 + pi) - 10^40)/10^38)", "63"),
        ("floor(100pi)", "314"),
        ("floor(sqrt(10^60 - 1))", "9" * 30),
        ("max(sqrt(2), 1.5) + min(pi, 3)", "9/2"),
    ],
)
def test_a_rational_result_is_a_fraction(text, expected):
    value = parse_value(text)
    assert type(value) is Fraction and value == Fraction(expected)


def test_irrationals_go_in_and_come_out_as_sympy_numbers():
    assert evaluate(parse_expression("1/x + y"), {"x": 1 + sympy.sqrt(2), "y": Fraction(3)}) == 2 + sympy.sqrt(2)


@pytest.mark.parametrize("text", ["1/0", "0^-1", "5 % 0", "sqrt(-1)", "sqrt(3 - pi)", "gcd(1.5, 3)", "1/(pi - pi)"])
def test_undefined(text):
    with pytest.raises(UndefinedError):
        parse_value(text)


@pytest.mark.parametrize(
    "text", ["9^9^9^9", "10^999*10", "sqrt(3 - " * 40 + "2" + ")" * 40, "(1/6^1200)^(1/97)"], ids=lambda text: text[:20]
)
def test_limits(text):
    with pytest.raises(LimitError, match="limit is"):
        parse_value(text)


@pytest.mark.parametrize("text", ["x + 1", "root(x^2 + 1, 1)", "root(5, 1)", "root(1/x, 1)", "root(x + y, 1)"])
def test_what_is_not_a_value(text):
    with pytest.raises(MwpError):
        parse_value(text)


def test_approximations():
    assert to_decimal(parse_value("sqrt(2)"), 25) == Decimal("1.414213562373095048801689")
    assert to_decimal(Fraction(2, 3), 3) == Decimal("0.667")
    assert approximate(parse_value("sqrt(10^40 + 1) - 10^20")) == 5e-21
    nested = parse_value("sqrt(sqrt(10^98 + pi) - 10^49 + 10^90) - 10^45")  # very nearly pi / (4*10^94)
    assert approximate(nested) * 4e94 == pytest.approx(math.pi, rel=1e-15)
    assert approximate(parse_value("root(x^3 - x - 1, 1)")) == pytest.approx(1.324717957244746, rel=1e-15)
    assert approximate(Fraction(10**400)) == float("inf")
