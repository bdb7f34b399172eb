from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mwp_allennlp.errors import LimitError, MwpError, ParseError
from mwp_allennlp.maths.algebra.solver import solve_system
from mwp_allennlp.maths.expression import Unknown, apply, number, unknowns_in
from mwp_allennlp.maths.parser import parse_equations, parse_expression
from mwp_allennlp.maths.printing import format_relation
from mwp_allennlp.maths.system import System


def reprint(text, names=()):
    return "; ".join(map(format_relation, parse_equations(text, names)))


@pytest.mark.parametrize(
    "text, expected",
    [
        ("3(x−2) = 12", "3*(x - 2) = 12"),
        ("x ÷ 4 = 2½", "x/4 = 2.5"),
        ("x = 2 2/3 × ¾ · 2", "x = 8/3*0.75*2"),
        ("x² + y³ = 10⁻²", "x^2 + y^3 = 10^(-2)"),
        ("x**2 == $4.50", "x^2 = 4.5"),
        ("√x + 2√(x+1) = ∛8 + sqrt 4", "sqrt(x) + 2*sqrt(x + 1) = 8^(1/3) + sqrt(4)"),
        ("x ≤ 3, x ≥ 1; x ≠ 2\r\ny <> 0 and y != 1,", "x <= 3; x >= 1; x != 2; y != 0; y != 1"),
        ("2{3[x + 1]} = ⌊y⌋ + ⌈y⌉", "2*(3*(x + 1)) = floor(y) + ceiling(y)"),
        ("x(x+1) = (a)(b) + (n-2)n + (n)2", "x*(x + 1) = a*b + (n - 2)*n + n*2"),
        ("1/2x = 2^3x", "1/2*x = 2^3*x"),
        ("-2^2 = -x^2 - -3", "-2^2 = -x^2 - (-3)"),
        ("x = 2^3^2", "x = 2^(3^2)"),
        ("a = b = c, 0 < x < 9", "a = b; b = c; 0 < x; x < 9"),
        ("||x| - 1| = 2|x||y|", "abs(abs(x) - 1) = 2*abs(x)*abs(y)"),
        ("x = _ceiling(y) + ceil(y) + _lcm(24 40)", "x = ceiling(y) + ceiling(y) + lcm(24, 40)"),
        ("A = πr^2 + 2pi", "A = pi*r^2 + 2*pi"),
        ("x = 1e-05 + 2E3 + .5", "x = 0.00001 + 2000 + 0.5"),
        ("2e-3 = f, e = 4", "2*e - 3 = f; e = 4"),
        ("n % 2 = 1, n mod 3 = 136%4", "n % 2 = 1; n % 3 = 136 % 4"),
        ("x(1+80%) = 30%*y - 5% of y", "x*(1 + 80/100) = 30/100*y - 5/100*y"),
        ("x / 50% = 4", "x/(50/100) = 4"),
        ("is_digit(a), is_odd(a, b + 1)", "a % 1 = 0; a >= 0; a <= 9; a % 2 = 1; (b + 1) % 2 = 1"),
        # Commas
        ("0.5x = 1,200", "0.5*x = 1200"),
        ("1,200 = x, y = 1,234,567.5,z = 1", "1200 = x; y = 1234567.5; z = 1"),
        ("x + y = 5,100x = y", "x + y = 5; 100*x = y"),
        ("x = 1,000 = y", "x = 1000; 1000 = y"),
        ("x = gcd(12,180) + max(1,200, 300) + sqrt(1,600)", "x = gcd(12, 180) + max(1200, 300) + sqrt(1600)"),
        # Words
        ("x + y = 7, 2xy^2 = 12", "x + y = 7; 2*x*y^2 = 12"),
        ("xy = 12, x = 3", "xy = 12; x = 3"),
        ("4adult_tickets + plane(x1 + 1) = plane", "4*adult_tickets + plane*(x1 + 1) = plane"),
        ("floor + max = 60min", "floor + max = 60*min"),
    ],
)
def test_notation(text, expected):
    assert reprint(text) == expected


def test_names_decide_what_is_a_product():
    assert reprint("mn = 12", ["m", "n"]) == "m*n = 12"
    assert reprint("mn = m + n", ["mn"]) == "mn = m + n"
    assert parse_expression("pi", ["pi"]) == Unknown("pi")


def test_the_tree_is_as_written():
    x = Unknown("x")
    assert parse_expression("1 + 2 + x") == apply("+", apply("+", number(1), number(2)), x)
    assert parse_expression("-0.1x") == apply("*", number(Fraction(-1, 10)), x)
    assert parse_expression("-(3)") == apply("neg", number(3))
    assert parse_expression("6/3") == apply("/", number(6), number(3))
    assert parse_expression("-2^2") == apply("neg", apply("^", number(2), number(2)))


@pytest.mark.parametrize(
    "text, position",
    [
        ("x + = 3", 4),
        ('x = open("f")', 9),
        ("x = exit()", 4),
        ("x = sin(y)", 4),
        ("", 0),
        ("x + 1", 5),
        ("x = (1 + 2]", 10),
        ("x = 1)", 5),
        ("x = 1 2", 6),
        ("x = 1.2.3", 7),
        ("x = 12,34", 9),
        ("adult tickets = 4", 6),
        ("x = sqrt(1, 2)", 4),
        ("x = max(1)", 4),
    ],
)
def test_errors_give_the_position(text, position):
    with pytest.raises(ParseError) as caught:
        parse_equations(text)
    assert caught.value.position == position


@pytest.mark.parametrize(
    "text, limit",
    [
        ("x = " + "(" * 5000, "2,000"),
        ("x = " + "(" * 900 + "1" + ")" * 900, "100 levels"),
        ("x = " + "abs(" * 300 + "1" + ")" * 300, "100 levels"),
        ("x = " + "-" * 1500 + "1", "100 levels"),
        ("x = " + "2^" * 900 + "1", "100 levels"),
        ("x = " + "1+" * 900 + "1", "100 levels"),
        ("x = " + "9" * 101, "digits.*100"),
        ("x = 1e999999999", "digits.*100"),
        ("x = 1," * 21, "equations.*20"),
    ],
    ids=range(9),
)
def test_limits(text, limit):
    with pytest.raises(LimitError, match=limit):
        parse_equations(text)


PIECES = [*"xye0129.,;+-*/^%=<>|()[]½²√π $\n", "100", "max(", "sqrt", "floor(", " and ", "is_digit(", "mod", " = "]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.one_of(st.text(max_size=20), st.lists(st.sampled_from(PIECES), max_size=10).map("".join)))
def test_any_text_is_read_or_refused(text):
    with suppress(MwpError):
        relations = parse_equations("x = " + text)
        unknowns = tuple(map(Unknown, unknowns_in(*relations)))
        outcome = solve_system(System(tuple(relations), unknowns))
        assert outcome.status != "solved" or {len(solution) for solution in outcome.solutions} == {len(unknowns)}
