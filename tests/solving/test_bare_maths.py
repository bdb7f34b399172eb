import subprocess
import sys
from fractions import Fraction

import pytest

from mwp_allennlp.errors import LimitError
from mwp_allennlp.explaining.explanation import explain
from mwp_allennlp.maths.algebra.solver import solve_system
from mwp_allennlp.maths.expression import Number, Unknown, unknowns_in, walk
from mwp_allennlp.maths.parser import parse_equations
from mwp_allennlp.maths.system import System
from mwp_allennlp.solving.bare_maths.reader import read_bare_maths
from mwp_allennlp.solving.bare_maths.task import BareMathsError


def table(rows):
    return [tuple(row.strip().replace("¶", "\n").split(" -> ")) for row in rows.strip().splitlines()]


ANSWERED = table(r"""
    What is 5/6 - 1/4? -> 7/12
    Evaluate 30 - 4 × (1 + 5) -> 6
    What's 7 x 8? -> 56
    Find the interquartile range of 9, 1, 4, 20, 6, 13, 7 -> 9
    What is the IQR of these numbers: 1, 2, 4, 8, 16, 32 -> 14
    Find the lower quartile of 1, 3, 6, 10 -> 2
    Find the upper quartile of 1, 3, 6, 10, 15 -> 25/2
    Find the mean absolute deviation of 1, 2, 6, 11 -> 7/2
    What is the slope of the line that passes through (1, -2) and (5, -8)? -> -3/2
    Find the distance between the points (-1, 0) and (4, 12). -> 13
    What is the distance between -6 and -15 on a number line? -> 9
    Find the common difference of 20, 17, 14, ... -> -3
    What is the common ratio of the sequence 40, 20, 10? -> 1/2
    Find the 30th term of the sequence 5, 8, 11, ... -> 92
    What is the sixth term in the geometric sequence 2, 6, 18? -> 486
    Find the common ratio of 7, 7, 7 -> 1
    Find the 5th term of 48, 24, 12 -> 3
    Find the 11th term of 9, 7, 5 -> -11
    Solve and check: 4(k - 1) = 20 -> 6
    Which value of t satisfies 2t + 1 = 9? -> 4
    1 over 2 divided by 3 over 4 -> 2/3
    square root 18 times square root 2 -> 6
    Here's the equation: 4y = 28. What is the value for y? -> 7
    The equation is 3n + 1 = 13. Find n. -> 4
    Find the value of t that satisfies the equation t/2 = 8 -> 16
    Find all the real number solutions of the cubic equation x^3 = 8 -> 2
    7x8= -> 56
    Work out 3/4 ÷ 1/8. -> 6
    9 ÷ 3/4 = ___ -> 12
    Calculate: 1,250 + 3,075 -> 4325
    Add: 1¼ + 2 1/2 -> 15/4
    3-1/2 -> 5/2
    -2 1/2 + 1 -> -3/2
    5 x -3 -> -15
    (1 + 2) x (3 + 4) = ? -> 21
    20 : 5 = ? -> 4
    2.5 · 4 -> 10
    What does 8 plus 9 equal? -> 17
    Find the value of 2^5 − 3² -> 23
    -4² -> -16
    (−4)² -> 16
    2/3^2 -> 2/9
    6^2/4 -> 9
    27^(2/3) -> 9
    7 × 10⁻² -> 7/100
    1.5e3 + 1 -> 1501
    √81 + ∛27 -> 12
    What is the fifth root of 32? -> 2
    What is the square root of 36 plus 1? -> 7
    2 to the 5th power -> 32
    What is 3 to the power of 3? -> 27
    6!/4! -> 30
    4!=? -> 24
    What is 4 factorial plus 1? -> 25
    0.777... × 9 -> 7
    |3 − 10| + |−1| -> 8
    $\frac{3}{5} \times \frac{5}{9}$ -> 1/3
    \frac{1+5}{2} + \sqrt{9+16} -> 8
    What is twelve times eleven? -> 132
    What is two thirds of ninety? -> 60
    half of 38 -> 19
    What is the sum of 14, 15 and 16? -> 45
    What is twice the sum of 2 and 9? -> 22
    Find the difference between 19 and 50. -> 31
    What is the product of -3 and 7? -> -21
    Subtract 8 from 3. -> -5
    Divide 45 by 6 -> 15/2
    Add 12 and 30 -> 42
    What is 10 less than 64? -> 54
    What is 35% of 60? -> 21
    9 is what percent of 36? -> 25
    What percentage of 50 is 7? -> 14
    18 is 30% of what number? -> 60
    40 percent of what is $10? -> 25
    2/5 = __% -> 40
    $3.20 + $1.95 -> 103/20
    14 cm + 9 cm -> 23
    What is 144/12? -> 12
    8 + __ = 15 -> 7
    ? × 6 = 42 -> 7
    5 x ? = 35 -> 7
    □ - 4 = 9 -> 13
    Find the missing number: 2/3 = ?/12 -> 8
    9 times what equals 63? -> 7
    7 x 4 = n -> 28
    4 x n = 28 -> 7
    Solve 5x + 1 = 2x + 13 -> 4
    Solve for y: 2(y − 3) = 9 -> 15/2
    Solve for x -2x = 8 -> -4
    Solve the equation t/3 = 1½ for t. -> 9/2
    1/2 x + 1 = 4 -> 6
    $\frac{2}{3}x = 8$ -> 12
    ½x = 3 -> 6
    What value of k makes 3k = 21 true? -> 7
    Find x in 4x = 2 -> 1/2
    What is the value of x in the equation x - 3 = 1? -> 4
    Solve 2E + I = 7 and E - I = 2 -> 3, 1
    3e+2 = 14 -> 4
    Solve the system by elimination: {y + x = 9; y - x = 1} -> 4, 5
    a + b = 5¶-a + b = 1 -> 2, 3
    Solve x + y = 7, x - y = 1 for y -> 3
    x² - x - 6 = 0 -> -2; 3
    Solve x^2 = 16, x > 0 -> 4
    √(x + 6) = x -> 3
    |x - 1| = 4 -> -3; 5
    2:5 = x:20 -> 8
    If 4x - 1 = 11, what is 5x? -> 15
    If n = 3, then 2n + 1 = ? -> 7
    Evaluate 2ab - b² when a = −3 and b = 2 -> -16
    Evaluate x^2 + 1 for x = -5. -> 26
    If f(x) = 3x - 2, find f(4). -> 10
    Find f(g(2)) if f(x) = x + 1 and g(t) = t² -> 5
    Solve 7 - 2x ≥ 1 -> x <= 3
    1 < 2x + 3 <= 9 -> -1 < x <= 3
    Convert 5/8 to a decimal. -> 5/8
    Change 0.35 into a percent -> 35
    Write 4.1 × 10^3 in standard form. -> 4100
    Simplify 18/24 -> 3/4
    Simplify the ratio 15:25 -> 3:5
    Find the GCF of 24, 36 and 60. -> 12
    What is the least common multiple (LCM) of 6 and 10? -> 30
    gcd(18, 27) -> 9
    hcf of 14,21 -> 7
    Find the mean of these numbers: 3, 8, 10 -> 7
    What is the median of {9, 2, 5, 4}? -> 9/2
    Find the mode of 2,7,7,3 -> 7
    5, -1, 12. What is the range? -> 13
    What is the remainder when 38 is divided by 5? -> 3
    What is the quotient when 38 is divided by 5? -> 38/5
    What is the next number in the sequence 5, 9, 13, ...? -> 17
    2, 6, 18, __ -> 54
    1, 3, 4, 7, 11, ? -> 18
    p(t) = 2t + 1. Find p(3). -> 7
    k(x) = 6, k = 2 -> 2, 3
    Evaluate when x = 3: 4x + 1 -> 13
    If 2X = 6, what is x? -> 3
    What is the sum of 3 squared and 4 squared? -> 25
    Which is larger, 5/8 or 0.6? -> 5/8
""")
REFUSED = table(r"""
    What is 4 + * 2? -> at character 13
    (3 + 4 × 2 -> malformed
    Solve 2x + = 5 -> at character 12
    7 ÷ 0 -> division by zero
    Find the slope between (2, 1) and (2, 9) -> undefined
    Find the common difference of 1, 3, 9 -> common ratio
    Find the 9th term of 1, 2, 4, 7 -> no constant
    Find the 9th term of the geometric sequence 3, 6, 9 -> not a common ratio
    Find the IQR of 1, 2, 3 -> four numbers
    5/0 -> division by zero
    x/0 = 2 -> division by zero
    Evaluate 1/x for x = 0 -> undefined
    0^0 -> not defined
    2, 3, 5, 8, __ -> more than one rule
    What is the sum of 3 and 4 squared? -> two ways
    √(-9) -> no value
    2(x + 1) = 2x + 2 -> infinitely many
    Solve x + y = 3 for y -> infinitely many
    Simplify 3x + 4x -> letters
    Factor x² - 9 -> letters
    Evaluate x + y for x = 1 -> value of y
    x² < 4 -> linear
    8 ÷ 4(1 + 1) -> two ways
    1/3x = 2 -> two ways
    27^1/3 -> two ways
    √4/9 -> two ways
    80 + 10% -> two ways
    What is negative 5 squared? -> two ways
    What is the difference of 4 and 9? -> two ways
    8 × 10^6 ÷ 2 × 10^2 -> two ways
    Find the mean of 100,200,300 -> space after each comma
    Find the mode of 1, 2, 3 -> most often
    Which is greater, 0.5 or 1/2? -> equal
""")
LEFT = """
    Ravi has 3 + 4 apples. How many is that?
    Seven less than twice a number is 11.
    The sum of x and 4 is 9
    What is the sum of 3 and 4 times 2?
    What is 3 of 12?
    What is 20% more than 50?
    3 ft + 4 yd
    5 m + 3 m
    $5 + 3
    3:45 + 0:30
    5/6/2021
    2021-05-06
    Find the reciprocal of (2)(5)
    Evaluate 3x for x = 2, 3
    2 + 2 = 5
    x + y = 9 x - y = 1
    2x = 4, 3x = 9
    2 + 3, 4 + 5
    __ + __ = 10
    What is 4 + 5 in base 2?
    Estimate 49 × 21
    Is 3 + 4 = 7?
    Factor 12
    5 ± 2
    max( ) + 1
    4, 4, 4
    0.123... + 1
    What is x?
    f(3)
    x < 1 or x > 5
""".strip().splitlines()


def explained(text):
    found = read_bare_maths(text)
    return explain(found.system, found.outcome.solutions, found.requests, reply=found.reply, story=False)


@pytest.mark.parametrize("text, expected", ANSWERED)
def test_answers(text, expected):
    assert "; ".join(", ".join(one.canonical for one in each) for each in explained(text).answers) == expected
    assert not read_bare_maths(text).needs_instruction


@pytest.mark.parametrize("text", [text for text, answer in ANSWERED if "<" not in answer])
def test_the_equations_give_the_solutions(text):
    found = read_bare_maths(text)
    relations = [relation for equation in found.equations for relation in parse_equations(equation)]
    results = iter(relation.left for relation in relations[len(found.system.relations) :])
    asked = tuple(part if isinstance(part, Unknown) else next(results) for part in found.system.asked)
    assert unknowns_in(*relations) and solve_system(System(tuple(relations), asked)) == found.outcome


@pytest.mark.parametrize("text, cause", REFUSED)
def test_names_the_cause_where_there_is_no_answer(text, cause):
    with pytest.raises(BareMathsError, match=cause):
        read_bare_maths(text)


@pytest.mark.parametrize("text", [*LEFT, "", "?"])
def test_leaves_all_else(text):
    assert read_bare_maths(text.strip()) is None


@pytest.mark.parametrize(
    "text",
    ["9^9^9^9", "(" * 5000 + "1" + ")" * 5000, "(" * 900 + "1", "99999!", "1+" * 900 + "1", "twice " * 300 + "1"],
    ids=range(6),
)
def test_refuses_explosive_input(text):
    with pytest.raises(LimitError):
        read_bare_maths(text)


@pytest.mark.parametrize("text", ["Round 2.718", "Write 5/8", "Round 1.3 × 2.9.", "Express 45%", "What is 0.25?", "17"])
def test_some_texts_need_an_instruction(text):
    assert read_bare_maths(text).needs_instruction


@pytest.mark.parametrize("text", ["x + 1 = x", "x² = -4", "x/(x - 2) = 2/(x - 2)", "a + b = 1, a + b = 2"])
def test_an_equation_may_have_no_solution(text):
    assert read_bare_maths(text).outcome.status == "no_solution"


@pytest.mark.parametrize(
    "text, labels", [("3 + 4", ["answer"]), ("2 + _ = 5", ["answer"]), ("q + P = 3, q - P = 1", ["P", "q"])]
)
def test_labels(text, labels):
    assert [request.label for request in read_bare_maths(text).requests] == labels


@pytest.mark.parametrize(
    "text, written",
    [
        ("$3.20 + $1.90", "$5.10"),
        ("3 is what percent of 4", "75%"),
        ("0.222... + 1", "11/9"),
        ("23 ÷ 4 = __ R __", "5 R 3"),
        ("Which is larger, 5/8 or 0.6?", "5/8"),
    ],
)
def test_answers_keep_their_look(text, written):
    assert explained(text).answers[0][0].text == written


def test_numbers_keep_their_spelling():
    leaves = [part for part in walk(read_bare_maths("-6/8 + 1 1/2 - 2.50").system.asked[0]) if isinstance(part, Number)]
    assert [leaf.written.numeral for leaf in leaves] == ["-6/8", "1 1/2", "2.50"]


def test_a_quotient_is_whole_beside_its_remainder():
    found = read_bare_maths("What is the quotient when 38 is divided by 5?", whole_quotient=True)
    assert found.outcome.solutions == ((Fraction(7),),)


def test_a_story_is_turned_away_without_heavy_imports():
    program = (
        "import sys; from mwp_allennlp.solving.bare_maths.reader import read_bare_maths;"
        "assert read_bare_maths('Ravi has 3 pears.') is None; assert not {'sympy', 'spacy'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


def test_one_fraction_in_words_after_a_division_has_two_readings():
    with pytest.raises(BareMathsError, match="two ways"):
        read_bare_maths("6 divided by 3 over 4")
