from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mwp_allennlp.errors import MwpError
from mwp_allennlp.maths.evaluation import evaluate, parse_value
from mwp_allennlp.maths.expression import Unknown, apply, number
from mwp_allennlp.maths.parser import parse_expression
from mwp_allennlp.maths.printing import format_expression, format_value

X, Y, TWO_THIRDS = Unknown("x"), Unknown("y"), number(Fraction(2, 3))


@pytest.mark.parametrize(
    "expression, text",
    [
        (apply("+", X, apply("+", X, number(1)), apply("+", X, number(2))), "x + (x + 1) + (x + 2)"),
        (apply("+", apply("-", X, number(1)), X, apply("+", X, number(1))), "(x - 1) + x + (x + 1)"),
        (apply("+", apply("+", X, Y), number(1)), "x + y + 1"),
        (apply("+", apply("*", number(4), X), apply("*", number(Fraction(5, 2)), Y)), "4*x + 2.5*y"),
        (apply("*", TWO_THIRDS, X), "2/3*x"),
        (apply("/", X, TWO_THIRDS), "x/(2/3)"),
        (apply("^", TWO_THIRDS, TWO_THIRDS), "(2/3)^(2/3)"),
        (apply("^", number(-3), number(2)), "(-3)^2"),
        (apply("-", X, apply("*", number(-3), Y)), "x - (-3*y)"),
        (apply("neg", apply("+", X, Y)), "-(x + y)"),
        (number(Fraction(-1, 10**7)), "-0.0000001"),
        (number(10**40 + Fraction(1, 2)), f"{10**40}.5"),
    ],
)
def test_expressions(expression, text):
    assert format_expression(expression) == text


@pytest.mark.parametrize(
    "text",
    [
        "3/10",
        "-9007199254740993",
        "7" * 1000 + "/1" + "0" * 999,
        "3 + sqrt(2)",
        "-1/2 - 3*sqrt(5)/2",
        "2^(2/3)",
        "4*pi/3",
        "5/(2*pi)",
        "1/(1 + pi)",
        "sqrt(1 + sqrt(2))",
        "1 + root(x^3 - 3*x + 1, 2)^2",
    ],
    ids=lambda text: text[:30],
)
def test_values_read_back(text):
    assert format_value(parse_value(text)) == text


def operations(parts):
    return st.one_of(
        st.builds(apply, st.sampled_from(["+", "-", "*", "/", "^", "%", "max"]), parts, parts),
        st.builds(apply, st.sampled_from(["+", "*"]), parts, parts, parts),
        st.builds(apply, st.sampled_from(["neg", "abs", "floor", "sqrt"]), parts),
    )


def value_or_none(expression):
    try:
        return evaluate(expression, {"x": Fraction(4), "y": Fraction(-5, 3)})
    except MwpError:
        return None


LEAVES = st.one_of(st.sampled_from([X, Y]), st.fractions(-4, 4, max_denominator=4).map(number))


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.recursive(LEAVES, operations, max_leaves=6))
def test_what_is_printed_parses_to_the_same_value(expression):
    value = value_or_none(expression)
    assert value_or_none(parse_expression(format_expression(expression))) == value
    if value is not None:
        assert evaluate(parse_expression("x - y"), {"x": parse_value(format_value(value)), "y": value}) == 0
