import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from itertools import product

import pytest
import sympy

from mwp_allennlp.corpus.answers import format_answer
from mwp_allennlp.errors import LimitError, MwpError
from mwp_allennlp.maths.algebra.solver import solve_system
from mwp_allennlp.maths.evaluation import approximate
from mwp_allennlp.maths.expression import Relation, Unknown, apply, number, unknowns_in
from mwp_allennlp.maths.parser import parse_equations, parse_expression
from mwp_allennlp.maths.system import System


def solve(equations, asked="", integers=""):
    relations = parse_equations(equations) if equations else []
    names = unknowns_in(*relations)
    wanted, wholes = ([parse_expression(part, names) for part in text.split(";") if part] for text in (asked, integers))
    return solve_system(System(tuple(relations), tuple(wanted or map(Unknown, names)), tuple(wholes)))


def result(*arguments):
    outcome = solve(*arguments)
    return format_answer(outcome.solutions) if outcome.status == "solved" else outcome.status


@pytest.mark.parametrize(
    "equations, expected",
    [
        ("x + y = 267, 4x + 2.5y = 1042.5", "250; 17"),
        ("x = 0.1 + 0.2", "3/10"),
        ("x + 1 = 9007199254740994", "9007199254740993"),
        ("0.1x + 0.2y = 0.3, 0.3x + 0.6y = 0.9", "infinite"),
        ("x + y = 1, x + y = 2", "no_solution"),
        ("E + I = 10, E - I = 2", "6; 4"),
        ("3(x−2) = 12", "6"),
        ("x ÷ 4 = 2½", "10"),
        ("0.5x = 1,200", "2400"),
        ("x = x", "infinite"),
        ("x = 1/0", "no_solution"),
        ("x/(3 - 3) = 1", "no_solution"),
        ("x^2 = 1/0", "no_solution"),
        ("x = 5, x > 5", "no_solution"),
        ("x/(x-2) = 2/(x-2)", "no_solution"),
        ("(x^2 - 1)/(x - 1) = 2", "no_solution"),
        ("1/(1/x) = 0", "no_solution"),
        ("x/x = 1", "infinite"),
        ("1/4 + 1/6 = 1/t", "12/5"),
        ("x² = 49", "-7 or 7"),
        ("x² = 49, x > 0", "7"),
        ("x² = 49, x != 7", "-7"),
        ("x^2 = -1", "no_solution"),
        ("(x - 3)^2 = 0", "3"),
        ("x^2 - 6x + 7 = 0", "3 - sqrt(2) or 3 + sqrt(2)"),
        ("x + y = 6, xy = 7, x > y", "3 + sqrt(2); 3 - sqrt(2)"),
        ("x^3 = 16", "2*2^(1/3)"),
        ("x^3 = -8", "-2"),
        ("x(x+1)(x+2) = 210", "5"),
        ("(3x - 1)(2x + 5)(x^2 - 2) = 0", "-5/2 or -sqrt(2) or 1/3 or sqrt(2)"),
        ("(x^2 - 2)(x^2 + x - 1) = 0, x > 0", "-1/2 + sqrt(5)/2 or sqrt(2)"),
        ("x^4 - 10x^2 + 1 = 0, x > 1", "sqrt(2) + sqrt(3)"),
        ("x^3 = x + 1", "root(x^3 - x - 1, 1)"),
        ("x^2 = 2, y^2 = 3, x > 0, y > x", "sqrt(2); sqrt(3)"),
        ("x^2 = 2, x^3 = 2x", "-sqrt(2) or sqrt(2)"),
        ("x^3 + pi x = 1 + pi, x^3 = x^2", "1"),
        ("x^3 = x + 1, x^3 = x + 1, y = 1/x", "root(x^3 - x - 1, 1); -1 + root(x^3 - x - 1, 1)^2"),
        ("(x^3 - x - 1)^2 = 0", "root(x^3 - x - 1, 1)"),
        ("x^2 + y^2 = 25, xy = 12, x > y", "-3; -4 or 4; 3"),
        ("x^2 + y^2 = 25, x^2 - y^2 = 7, y > 0", "-4; 3 or 4; 3"),
        ("x*y = 6, y*z = 12, x*z = 8", "-2; -3; -4 or 2; 3; 4"),
        ("xy = 0, x + y^2 = 4", "0; -2 or 0; 2 or 4; 0"),
        ("rt = 120, (r + 10)(t - 1) = 120, r > 0, t > 0", "30; 4"),
        ("pi r^2 = 16pi, r > 0", "4"),
        ("2pi r = 10", "5/pi"),
        ("sqrt(2) x + y = 1, x - y = 0", "-1 + sqrt(2); -1 + sqrt(2)"),
        ("sqrt(x + 2) = x", "2"),
        ("sqrt(x) = -3", "no_solution"),
        ("sqrt(x + 5) + sqrt(x) = 5", "4"),
        ("x^(1/3) = -2", "-8"),
        ("x^(3/2) = 27", "9"),
        ("|x - 3| = 5", "-2 or 8"),
        ("|x| = x", "infinite"),
        ("|x| = -1", "no_solution"),
        ("x + y = 10, max(x, y) = 4min(x, y)", "2; 8 or 8; 2"),
        ("x = 130, y = ceiling(x/40), z = x % 40", "130; 4; 10"),
        ("x^2 = 50, y = floor(x)", "-5*sqrt(2); -8 or 5*sqrt(2); 7"),
        ("x = 12, y = gcd(x, 18) + lcm(x, 18)", "12; 42"),
        ("floor(x) = 3", "infinite"),
        ("floor(x) = 2.5", "no_solution"),
        ("x + floor(x) = 4.5", "5/2"),
        ("2^(x + 1) = 32", "4"),
        ("x <= 5, x >= 5", "5"),
        ("x < 5, x >= 5", "no_solution"),
        ("x + y = 5, x > 3, y > 3", "no_solution"),
        ("x + y = 0, x >= 0, y >= 0", "0; 0"),
        ("x^2 + y^2 = 25", "infinite"),
        ("x^2 + y^2 = 0", "0; 0"),
        ("x^2 + y^2 + z^2 = -1", "no_solution"),
        ("xy = 12, x > 0, y < 0", "no_solution"),
        ("x*y = 12", "infinite"),
    ],
)
def test_all_unknowns(equations, expected):
    assert result(equations) == expected


@pytest.mark.parametrize(
    "equations, asked, integers, expected",
    [
        ("", "4*6 - 5", "", "19"),
        ("", "1/0", "", "no_solution"),
        ("1 = 2", "3", "", "no_solution"),
        ("x = 0", "1/x", "", "no_solution"),
        ("x + y = 5", "2x + 2y", "", "10"),
        ("x + y = 5", "x", "", "infinite"),
        ("x = 5", "y", "", "infinite"),
        ("x + y = 5, x > 0, y > 0", "(x + y)^2", "", "25"),
        ("2x = 3y", "x/y", "", "3/2"),
        ("x - y = 3", "max(x, y) - min(x, y)", "", "3"),
        ("x^2 = 2", "10^200 + x", "", f"{10**200} - sqrt(2) or {10**200} + sqrt(2)"),
        ("x^2 = 9", "x^2 + 1", "", "10"),
        ("x + y = 6, xy = 7", "x^2 + y^2", "", "22"),
        ("x^3 = x + 1", "x^3 - x", "", "1"),
        ("x^2 + y^2 = 25", "2x^2 + 2y^2", "", "50"),
        ("x^2 = 2, y^2 = 3", "(xy)^2", "", "6"),
        ("2x = 7", "x", "x", "no_solution"),
        ("2x^2 - 7x + 3 = 0", "x", "x", "3"),
        ("x(x + 2) = 35", "x; x + 2", "(x - 1)/2", "-7; -5 or 5; 7"),
        ("x(x + 1)(x + 2) = 211", "x", "x", "no_solution"),
        ("3x + 5y = 22, x > 0, y > 0", "x; y", "x; y", "4; 2"),
        ("3x + 5y = 22", "x; y", "x; y", "infinite"),
        ("2x + 4y = 5", "x; y", "x; y", "no_solution"),
        ("9973x + 10007y = 19980, x > 0, y > 0", "x; y", "x; y", "1; 1"),
        ("x + y = 1000000, x > 0, y > 0", "x + y", "x; y", "1000000"),
        ("10x + y = 7(x + y), 1 <= x <= 9, 0 <= y <= 9", "10x + y", "x; y", "21 or 42 or 63 or 84"),
        ("xy = 24, 1 <= x <= 9, 0 <= y <= 9", "10x + y", "x; y", "38 or 46 or 64 or 83"),
        ("100x + 10y + z = x^3 + y^3 + z^3, 1 <= x <= 9, 0 <= y <= 9, 0 <= z <= 9", "z", "x; y; z", "0 or 1 or 3 or 7"),
        ("xy = 12, 0 < x < y", "x; y", "x; y", "1; 12 or 2; 6 or 3; 4"),
        ("1/x + 1/y = 1/2, 0 < x <= y", "x; y", "x; y", "3; 6 or 4; 4"),
        ("x^2 + y^2 = 25, 0 < x < y", "x; y", "x; y", "3; 4"),
        ("x > 0", "x", "x; (x^2 + 5)/(2x + 1)", "1 or 3 or 10"),
        ("x^2 < 5", "x", "x", "-2 or -1 or 0 or 1 or 2"),
        ("x % 5 = 2, x % 7 = 3, 0 < x < 60", "x", "", "17 or 52"),
        ("0 < x - y < 3", "x - y", "x; y", "1 or 2"),
        ("0 < x - y < 1", "x", "x; y", "no_solution"),
        ("gcd(x, 12) = 4, 0 < x < 13", "x", "x", "4 or 8"),
    ],
)
def test_asked_and_whole(equations, asked, integers, expected):
    assert result(equations, asked, integers) == expected


@pytest.mark.parametrize(
    "equations, integers, limit",
    [
        ("x = 9^9^9^9", "", "1,000 digits"),
        ("x = (1 + sqrt(2))^(10^50)", "", "1,000 digits"),
        ("x = ((1 + pi)^50)^50", "", "limit is"),
        ("x = 2^(1/1000000)", "", "limit is 100"),
        ("x = 10, y = x^x^x", "", "1,000 digits"),
        ("(x+y+z)^500 = 1", "", "degree.*limit is 6"),
        ("x*x*x*x*x*x*x + x = 1", "", "degree.*limit is 6"),
        ("(a+b+c+d+e+f+g+h)^6 = 1", "", "terms.*limit is 200"),
        ("a+b+c+d+e+f+g+h+i+j+k+l+m = 1", "", "unknowns.*limit is 12"),
        ("|a|+|b|+|c|+|d|+|e|+|f|+|g| = -1", "", "cases.*limit is 64"),
        ("x + y = 1000000000, x > 0, y > 0", "x; y", "limit is 2,000"),
        ("0 < x < 999, 0 < y < 999, 0 < z < 999", "x; y; z", "steps"),
        ("x^3 + x = y^2, 0 < y < 1900, x > 153", "y", "steps"),
    ],
)
def test_limits_are_named_even_in_a_thread(equations, integers, limit):
    with ThreadPoolExecutor(1) as pool, pytest.raises(LimitError, match=limit):
        pool.submit(solve, equations, "", integers).result()


def test_a_deep_or_shared_tree_is_refused():
    deep = shared = Unknown("x")
    for _ in range(5000):
        deep = apply("+", deep, number(1))
    for _ in range(60):
        shared = apply("+", shared, shared)
    for tree in (deep, shared):
        with pytest.raises(LimitError):
            solve_system(System((Relation("=", tree, number(0)),), (Unknown("x"),)))


@pytest.mark.parametrize("equations", ["2^x = 10", "x^x = 5", "x = 2^pi"])
def test_what_cannot_be_solved_is_not_called_unsolvable(equations):
    with pytest.raises(MwpError, match="cannot"):
        solve(equations)


def test_linear_systems_and_rational_arithmetic_never_import_sympy():
    texts = [
        "x + y = 3, x - y = 1",
        "x + y = 0, x >= 0, y >= 0",
        "x + y = 9, x - y = 1, 2x = 10, 3x = 15, z > x",
        "3x + 5y = 22, x % 1 = 0, y % 1 = 0, x > 0, y > 0",
        "x = sqrt(49) + 27^(1/3) + floor(7/2)",
        "1/4 + 1/6 = 1/x",
        "x^2 - 5x + 6 = 0",
    ]
    code = (
        "import sys; from mwp_allennlp.maths import expression, parser, system\n"
        "from mwp_allennlp.maths.algebra import solver\n"
        f"for text in {texts}:\n"
        "    solver.solve_system(system.System(tuple(parser.parse_equations(text)), (expression.Unknown('x'),)))\n"
        "assert 'sympy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_linear_systems_agree_with_sympy():
    generator, statuses = random.Random(0), set()
    for _ in range(120):
        names = "xyz"[: generator.randint(1, 3)]
        rows = [
            [Fraction(generator.randint(-2, 2), generator.randint(1, 3)) for _ in range(len(names) + 1)]
            for _ in range(generator.randint(1, 3))
        ]
        text = ", ".join(" + ".join(f"({c})*{n}" for c, n in zip(row, names)) + f" = {row[-1]}" for row in rows)
        outcome, expected = solve(text), sympy.linsolve(sympy.Matrix(rows), sympy.symbols(list(names)))
        statuses.add(outcome.status)
        if expected.free_symbols:
            assert outcome.status == "infinite", text
        else:
            assert list(outcome.solutions) == [tuple(solution) for solution in expected], text
    assert statuses == {"solved", "no_solution", "infinite"}


def test_roots_agree_with_sympy():
    generator = random.Random(1)
    for _ in range(40):
        coefficients = [generator.randint(1, 3), *(generator.randint(-6, 6) for _ in range(generator.randint(2, 6)))]
        text = " + ".join(f"({c})*x^{power}" for power, c in enumerate(reversed(coefficients))) + " = 0"
        intervals = sympy.Poly(coefficients, sympy.Symbol("x")).intervals(eps=1e-9)
        expected = [float(low) for (low, _), _ in intervals]
        assert [approximate(x) for (x,) in solve(text).solutions] == pytest.approx(expected, abs=1e-8), text


def test_roots_that_share_thirty_digits_are_ordered():
    solutions = solve("(x - 10^30)^3 - 3(x - 10^30) + 1 = 0, y = floor(x) - 10^30").solutions
    assert [y for _, y in solutions] == [-2, 0, 1]


def test_whole_numbers_agree_with_trying_them_all():
    generator = random.Random(2)
    terms = {
        "x": lambda x, y: x,
        "y": lambda x, y: y,
        "x*y": lambda x, y: x * y,
        "x^2": lambda x, y: x * x,
        "y^2": lambda x, y: y * y,
        "abs(x - y)": lambda x, y: abs(x - y),
        "max(x, y)": max,
        "(x % 3)": lambda x, y: x % 3,
        "floor(y/2)": lambda x, y: y // 2,
    }
    for _ in range(100):
        chosen = [(generator.randint(-4, 4), term) for term in generator.sample(sorted(terms), 3)]
        totals = {pair: sum(c * terms[term](*pair) for c, term in chosen) for pair in product(range(-3, 6), repeat=2)}
        total = generator.choice(sorted(totals.values())) + generator.choice([0, 0, 1])
        text = " + ".join(f"({c})*{term}" for c, term in chosen) + f" = {total}, -3 <= x < 6, -4 < y <= 5"
        assert list(solve(text, "x; y", "x; y").solutions) == [p for p in totals if totals[p] == total], text
