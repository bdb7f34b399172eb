from fractions import Fraction

import pytest

from mwp_allennlp.errors import MwpError
from mwp_allennlp.worksheets.records import NotSolvedError, exercise_from_json

GOOD = {"text": "What is 2 and 2?", "solutions": [["4"]], "labels": ["sum"], "equations": ["x = 2 + 2"]}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"text": "\x00 "}, '"text" must hold'),
        ({"text": "half \ud83d"}, r"U\+D83D"),
        ({"text": "a" * 4001}, "longer than 4,000"),
        ({"status": "done"}, '"status" must be one of solved, unsure'),
        ({"solutions": None}, "mwp solve --json"),
        ({"solutions": ["4"]}, "a list of values for each"),
        ({"solutions": [[]]}, "a list of values for each"),
        ({"solutions": [["4"], ["4", "5"]]}, "differ in their number"),
        ({"solutions": [["4"]] * 201}, "more than 200"),
        ({"solutions": [["four cats"]]}, "not a number"),
        ({"solutions": [[None]]}, "not a number"),
        ({"solutions": [[True]]}, "not a number"),
        ({"solutions": [["1/0"]]}, "not a number"),
        ({"solutions": [["9^9^9^9"]]}, "not a number"),
        ({"solutions": [["x < sqrt(2)"]]}, "bounds .* must be whole numbers"),
        ({"labels": ["a", "b"]}, "has 2 entries, but a solution has 1"),
        ({"labels": "sum"}, "list of strings"),
        ({"equations": [4]}, "list of strings"),
    ],
)
def test_bad_records_are_refused_with_the_cause(change, message):
    with pytest.raises(MwpError, match=message):
        exercise_from_json(GOOD | change)


def test_an_unsure_record_is_left_out_even_with_solutions():
    with pytest.raises(NotSolvedError, match=r"not solved \(unsure\): a 7 is unused"):
        exercise_from_json(GOOD | {"status": "unsure", "reason": "a 7 is unused"})


def test_the_status_may_be_retyped():
    assert exercise_from_json(GOOD | {"status": " Solved"}).blanks[0].answer.value == 4


def test_text_becomes_one_visible_line():
    assert (
        exercise_from_json(GOOD | {"text": " \x1b[1;32mZoe\u0301\r\n\thas\x07 ap\u00adples\u200b "}).text
        == "Zoé has apples"
    )


@pytest.mark.parametrize("written", ["5-7", "5 - 7", "2+2", "50%", "2^3", "1/2/2024", "2x3", "5 7"])
def test_a_solution_is_never_worked_out_into_another_value(written):
    with pytest.raises(MwpError, match="not a number"):
        exercise_from_json({"text": "Which?", "solutions": [[written]]})


@pytest.mark.parametrize(
    ("written", "value"),
    [("-5/2", "-2.5"), ("2 1/2", "2.5"), ("2½", "2.5"), (" 1,500 ", "1500"), (".5", "0.5"), (1e-7, "1e-7"), (3, "3")],
)
def test_a_solution_may_be_any_numeral(written, value):
    assert exercise_from_json({"text": "Which?", "solutions": [[written]]}).blanks[0].answer.value == Fraction(value)


@pytest.mark.parametrize(
    ("equations", "solutions", "cause"),
    [
        (["4x = 10"], [["3"]], "give x = 5/2, and not the solution 3"),
        (["x + 5 = 12"], [["12"]], "give x = 7"),
        (["3x + 1 = 13"], [["12"]], "give x = 4"),
        (["3x = 1"], [["0.34"]], "give x = 1/3"),
        (["x + y = 9", "x - y = 1"], [["5", "5"]], "give x = 5, y = 4"),
        (["x^2 = 9"], [["3"], ["-4"]], "not the solution -4"),
        (["x^2 = 2"], [["sqrt(3)"]], "not the solution sqrt"),
        (["x = 1", "x = 2"], [["1"]], "have no solution"),
        (["2 + 2 = 5"], [["5"]], "have no solution"),
    ],
)
def test_equations_that_contradict_the_solutions_are_refused(equations, solutions, cause):
    with pytest.raises(MwpError, match=cause):
        exercise_from_json({"text": "Which?", "solutions": solutions, "equations": equations})


@pytest.mark.parametrize(
    ("equations", "solution", "more"),
    [
        (["x + y = 9", "x - y = 1"], ["4"], {}),
        (["x + y = 9, x - y = 1"], ["4", "5"], {}),
        (["x^2 = 9"], ["3"], {}),
        (["x^2 = 8"], ["2*sqrt(2)"], {}),
        (["3x = 1"], ["0.33"], {}),
        (["x + (x + 6) = 30"], ["18"], {}),
        (["x + 3x = 20"], ["5", "15"], {}),
        (["5x + 8y = 31"], ["3", "2"], {}),
        (["2 pens = $3"], ["1.5"], {}),
        (["2*x = 20"], ["12"], {"form": "math#consecutive(3)"}),
        (["2*x = 20"], ["10", "11", "12"], {"checks": {"solved_back": True}}),
    ],
)
def test_equations_may_say_more_or_less_than_is_asked(equations, solution, more):
    record = {"text": "Which?", "solutions": [solution], "equations": equations, **more}
    assert len(exercise_from_json(record).blanks) == len(solution)
