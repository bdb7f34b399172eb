import subprocess
import sys
from fractions import Fraction

import pytest

from mwp_allennlp import limits
from mwp_allennlp.errors import MwpError
from mwp_allennlp.explaining.explanation import explain
from mwp_allennlp.explaining.request import AsInequality, AsName, AsRatio, AsYesOrNo, Conversion, Request, Rounding
from mwp_allennlp.maths.algebra.solver import solve_system
from mwp_allennlp.maths.expression import Relation, Unknown, apply, number
from mwp_allennlp.maths.parser import parse_equations, parse_expression
from mwp_allennlp.maths.system import System
from mwp_allennlp.quantities.units import unit

DOLLARS = unit("$")


def lines(explanation):
    return " | ".join(step.math for step in explanation.steps)


@pytest.mark.parametrize(
    "problem, expected",
    [
        ("7/8 - 1/4", "7/8 − 1/4 = 7/8 − 2/8 | 7/8 − 2/8 = 5/8"),
        ("5 1/4 - 2 3/4", "5 1/4 − 2 3/4 = 4 5/4 − 2 3/4 | 4 5/4 − 2 3/4 = 2 2/4 | 2 2/4 = 2 1/2"),
        ("1/2 / (3/5)", "1/2 ÷ 3/5 = 1/2 × 5/3 | 1/2 × 5/3 = 5/6"),
        ("$40 - 15% * $40", "$40 − 15% × $40 | 15% = 0.15 | 0.15 × $40 = $6 | $40 − $6 = $34"),
        ("2 * 3 - 1 + (4 + 5)", "4 + 5 = 9 | 2 × 3 = 6 | 6 − 1 = 5 | 5 + 9 = 14"),
        ("(7 + 2) * (7 + 2)", "7 + 2 = 9 | 9 × 9 = 81"),
        ("5 - (-3)", "5 − (−3) = 5 + 3 = 8"),
        ("ceiling(29 / 4)", "29 ÷ 4 = 7 R 1 | 7 + 1 = 8"),
        ("floor(29 / 4); mod(29, 4)", "29 ÷ 4 = 7 R 1 | 7 R 1 → 7 | 7 R 1 → 1"),
        ("gcd(8, 12)", "1, 2, 4, 8 | 1, 2, 3, 4, 6, 12 | GCF(8, 12) = 4"),
        ("lcm(45, 84)", "45 = 3² × 5 | 84 = 2² × 3 × 7 | LCM(45, 84) = 2² × 3² × 5 × 7 = 1,260"),
        ("median(3, 9, 4, 7)", "3, 4, 7, 9 | (4 + 7) ÷ 2 = 5.5"),
        ("pi * 5^2", "π × 5² | 5² = 5 × 5 = 25 | π × 25 = 25π | 25π ≈ 78.54"),
        ("1 1/2 * $3", "1 1/2 = 1.5 | 1.5 × $3 = $4.50"),
        ("9:30 - 7:30", "7:30 to 9:30 is 2 hours, or 120 minutes"),
        ("x / 100 * 80 = 20 ? x", "80(x/100) = 20 | 4x/5 = 20 | x = 25"),
        ("4:15 - 40", "4:15 − 40 minutes = 3:35"),
        (
            "mod(12:20 am - 11:45 pm, 1440)",
            "11:45 pm to 12:00 am is 15 minutes | 12:00 am to 12:20 am is 20 minutes | 15 + 20 = 35",
        ),
        ("x + 8 = 25 ? x", "25 − 8 = 17"),
        ("4x = 36 ? x", "36 ÷ 4 = 9"),
        ("3(x - 2) = x + 4 ? x", "3(x − 2) = x + 4 | 3x − 6 = x + 4 | 2x − 6 = 4 | 2x = 10 | x = 5"),
        ("x / 2 + x / 3 = 5 ? x", "x/2 + x/3 = 5 | 3x + 2x = 30 | 5x = 30 | x = 6"),
        ("x / 6 = 2/3 ? x", "x/6 = 2/3 | 3x = 2 × 6 | 3x = 12 | x = 4"),
        ("x + y = 22, x + 4y = 43 ? y", "x + y = 22 and x + 4y = 43 | 3y = 21 | y = 7"),
        ("y = 2x, x + y = 9 ? x; y", "y = 2x and x + y = 9 | x + 2x = 9 | 3x = 9 | x = 3 | 2 × 3 = 6"),
        ("x^2 = 49, x > 0 ? x", "x² = 49 | x = 7 or x = −7 | x = 7"),
        ("x^2 - x = 0 ? x", "x² − x = 0 | x(x − 1) = 0 | x = 0 or x − 1 = 0 | x = 0 or x = 1"),
        ("sqrt(x + 2) = x ? x", "√(x + 2) = x | x = 2 | √(2 + 2) = 2"),
    ],
)
def test_steps(explained, problem, expected):
    assert lines(explained(problem)) == expected


@pytest.mark.parametrize(
    "problem, asked, value, text",
    [
        ("$6.35 * 3", Request(unit=DOLLARS, rounding=Rounding(Fraction(1))), "19", "$19"),
        ("$2.10 * 4", Request(unit=DOLLARS), "42/5", "$8.40"),
        ("$10 / 3", Request(unit=DOLLARS), "10/3", "about $3.33"),
        ("2.996", Request(rounding=Rounding(Fraction(1, 100))), "3", "3.00"),
        ("4499 + 1", Request(rounding=Rounding(Fraction(1000))), "5000", "5,000"),
        ("2/3 + 3/4", Request(unit=unit("cups")), "17/12", "1 5/12 cups"),
        ("2/3 + 3/4", Request(form="fraction"), "17/12", "17/12"),
        ("3/8", Request(form="decimal"), "3/8", "0.375"),
        ("0.75", Request(form="fraction"), "3/4", "3/4"),
        ("10 / 3", Request(), "10/3", "3 1/3 (about 3.33)"),
        ("17 / 20", Request(form="percent"), "85", "85%"),
        ("17 / 20 * 100", Request(unit=unit("%")), "85", "85%"),
        ("6 * 500", Request(unit=unit("g"), wanted=unit("kg")), "3", "3 kilograms"),
        ("68", Request(unit=unit("°F"), wanted=unit("°C")), "20", "20°C"),
        ("9", Request(unit=unit("°F"), wanted=unit("°C"), is_difference=True), "5", "5°C"),
        ("sqrt(18)", Request(unit=unit("feet")), "3*sqrt(2)", "3√2 feet (about 4.24)"),
        ("250 / 12", Request(form="remainder"), "125/6", "20 R 10"),
        ("1990 + 31", Request(form="year"), "2021", "2021"),
        ("3:30 pm + 45", Request(), "4:15", "4:15 pm"),
        ("23:30 + 45", Request(), "00:15", "00:15"),
    ],
)
def test_answers(explained, problem, asked, value, text):
    written = explained(problem, asked).answers[0][0].to_json()
    assert (written["value"], written["text"]) == (value, text)


@pytest.mark.parametrize(
    "problem, reply, value, last",
    [
        ("1.5; 2", AsRatio(), "3:4", "3 : 4"),
        ("3 * $4.50; $15", AsYesOrNo("<="), "yes", "$13.50 < $15"),
        ("2 1/4; 2 1/2", AsYesOrNo(">"), "no", "2 1/4 < 2 2/4"),
        ("2/3; 3/4", AsName(("Ann", "Ted")), "Ted", "9/12 > 8/12"),
        ("2; 5; 2", AsName(("Ann", "Ted", "Bo"), greatest=False), "Ann and Bo", "2 = 2 < 5"),
        ("5 - 2x <= -35 ?", AsInequality(), "x >= 20", "x ≥ 20"),
        ("3 < 2x + 1 <= 9 ?", AsInequality(), "1 < x <= 4", "1 < x ≤ 4"),
    ],
)
def test_replies(explained, problem, reply, value, last):
    explanation = explained(problem, reply=reply)
    assert explanation.answers[0][0].canonical == value
    assert explanation.steps[-1].math.endswith(last)


@pytest.mark.parametrize("problem", ["x < 1, x > 2 ?", "x + 1 > x ?", "x^2 < 4 ?", "x < y ?", "1 / x < 2 ?"])
def test_inequalities_without_one_range_are_refused(explained, problem):
    with pytest.raises(MwpError):
        explained(problem, reply=AsInequality())


def test_conversions_come_first_and_letters_are_explained(explained):
    height = Conversion(((Fraction(3), unit("feet")), (Fraction(4), unit("inches"))), unit("inches"))
    steps = explained("2x + 6 = 40 ? x", conversions=[height], letters={"x": "the width"}).steps
    assert [step.to_json() for step in steps[:2]] == [
        {"text": "Change 3 feet 4 inches to inches: 1 foot = 12 inches.", "math": "3 × 12 + 4 = 40 inches"},
        {"text": "Let x be the width. Write the equation.", "math": "2x + 6 = 40"},
    ]


@pytest.mark.parametrize(
    "problem, options, words",
    [
        ("x(x + 3) = 40, x > 0 ? x", {}, "Reject x = −8: x must be positive."),
        ("x^2 / (x - 2) = 4 / (x - 2) ? x", {}, "Reject x = 2: it leaves"),
        ("3x + 4 = 19 ? x", {"grade": 4}, "Work backwards"),
        ("x + 8 = 25 ? x", {"grade": 6}, "Subtract 8 from both sides."),
        ("3x = 10 ? x", {"story": False}, "Divide both sides by 3."),
        ("x = -4 ? 3x^2", {"story": False}, "Substitute −4 for x in 3x²."),
        ("4 - x > 9 ?", {"reply": AsInequality()}, "flip the inequality sign"),
    ],
)
def test_reasons(explained, problem, options, words):
    assert any(words in step.text for step in explained(problem, **options).steps)


def test_dollars_are_not_shown_on_the_way_to_cents(explained):
    assert "$" not in lines(explained("$2 * 100 - 65", Request(unit=unit("cents"))))


def parsed(equations, *asked):
    return System(tuple(parse_equations(equations)), tuple(map(parse_expression, asked)))


RUN = tuple(apply("+", Unknown("x"), number(n)) for n in range(limits.MAX_CONSECUTIVE))


@pytest.mark.parametrize(
    "system",
    [
        System((Relation("=", apply("+", *RUN), number(20100)),), RUN),
        parsed("x = " + " - ".join(map(str, range(1, 90))), "x"),
        parsed("x = " + "1/(1 + " * 25 + "2" + ")" * 25, "x"),
        parsed("x" + "/2" * 80 + " = 1", "x"),
        parsed("x = 7^900 / 3^700 + lcm(10^40 + 1, 10^30 + 7) + factorial(200)", "x"),
        parsed("x^5 - x - 1 = 0", "x"),
        parsed("pi * x^2 = 50, x > 0", "x"),
        parsed("2x + 2y = 10", "x + y"),
        parsed("x % 7 = 3, 0 < x < 20", "x"),
    ],
)
def test_awkward_systems_get_their_answers_in_few_steps(system):
    solutions = solve_system(system).solutions
    explanation = explain(system, solutions)
    assert solutions and [tuple(answer.value for answer in answers) for answers in explanation.answers] == [*solutions]
    assert 0 < len(explanation.steps) <= limits.MAX_WORKED_STEPS


def test_rational_problems_need_no_sympy():
    program = (
        "import sys\n"
        "from mwp_allennlp.explaining.explanation import explain\n"
        "from mwp_allennlp.maths import parser, system; from mwp_allennlp.maths.algebra import solver\n"
        "problem = system.System(tuple(parser.parse_equations('x^2 + x/2 = 5')), (parser.parse_expression('x'),))\n"
        "assert explain(problem, solver.solve_system(problem).solutions).steps and 'sympy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize("taken", ["6 * floor(53 / 6)", "floor(53 / 6) * 6"])
def test_taking_away_the_full_groups_is_one_division(explained, taken):
    explanation = explained(f"53 - {taken}")
    assert [step.math for step in explanation.steps] == ["53 ÷ 6 = 8 R 5"]
    assert explanation.answers[0][0].text == "5"


def test_taking_away_groups_of_another_size_is_no_remainder(explained):
    assert explained("53 - 4 * floor(53 / 6)").steps[-1].math == "53 − 32 = 21"


@pytest.mark.parametrize(("asked", "answer"), [("min(y + 4, y)", "7"), ("2 * max(y + 4, y)", "22")])
def test_values_are_found_before_the_least_or_greatest_is_picked(explained, asked, answer):
    explanation = explained(f"y + 4 + y = 18 ? {asked}")
    shown = " ".join(f"{step.text} {step.math}" for step in explanation.steps)
    assert "7, 11" in shown and "least(" not in shown and "greatest(" not in shown
    assert explanation.answers[0][0].text == answer
