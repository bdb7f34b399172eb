import pytest

from mwp_allennlp.worksheets.records import exercise_from_json


def lay_out(solutions, labels, text="Find them."):
    exercise = exercise_from_json({"text": text, "solutions": solutions, "labels": labels})
    return "; ".join(f"{blank.label}: {blank.answer.text}" for blank in exercise.blanks), exercise.instruction


@pytest.mark.parametrize(
    ("solutions", "labels", "expected"),
    [
        ([["4"]], [], "Answer: 4"),
        ([["4"]], ["x"], "Answer: 4"),
        ([["4"]], ["pears"], "pears: 4"),
        ([["4"], ["8/2"]], [], "Answer: 4"),
        ([["18", "12"]], ["cats", "dogs"], "cats: 18; dogs: 12"),
        ([["18", "12"]], [], "smaller value: 12; larger value: 18"),
        ([["18", "12"]], ["x", "y"], "smaller value: 12; larger value: 18"),
        ([["18", "12"]], ["first number", "second number"], "smaller value: 12; larger value: 18"),
        ([["18", "12"]], ["tickets", "tickets"], "smaller value: 12; larger value: 18"),
        ([["18", "12"]], ["The total of two odd numbers", "number"], "smaller value: 12; larger value: 18"),
        ([["18", "12"]], ["one piece", "the other"], "smaller value: 12; larger value: 18"),
        ([["18", "12"]], ["(a)", "(b)"], "(a): 18; (b): 12"),
        ([["18", "12"]], ["question 1", "question 2"], "question 1: 18; question 2: 12"),
        ([["5", "2"], ["5", "-2"]], ["(a)", "(b)"], "(a): 5; (b) (smaller solution): −2; (b) (larger solution): 2"),
        ([["Ted", "4"]], [], "Answer 1: Ted; Answer 2: 4"),
        ([["11", "8"], ["8", "11"]], ["length", "width"], "smaller value: 8; larger value: 11"),
        ([["7"], ["-7"]], ["x"], "smaller solution: −7; larger solution: 7"),
        ([["1"], ["-1"], ["0"]], [], "smallest solution: −1; middle solution: 0; largest solution: 1"),
        ([["sqrt(2)"], ["7/5"]], ["side"], "side (smaller solution): 1.4; side (larger solution): √2 (about 1.41)"),
        (
            [["4", "3", "2", "1"]],
            [],
            "smallest value: 1; 2nd smallest value: 2; 3rd smallest value: 3; largest value: 4",
        ),
    ],
)
def test_each_blank_has_one_right_value(solutions, labels, expected):
    assert lay_out(solutions, labels) == (expected, "")


def test_ordinals_and_letters_that_the_text_uses_are_kept():
    assert lay_out([["9", "3"]], ["first", "second"], "The first is thrice the second.")[0] == "first: 9; second: 3"
    assert lay_out([["9", "3"]], ["x", "y"], "x = 3y and they add up to 12.")[0] == "x: 9; y: 3"


def test_several_solutions_of_several_values_cannot_be_mixed():
    assert lay_out([["12", "13"], ["-13", "-12"]], ["low", "high"]) == (
        "low (solution 1): −13; high (solution 1): −12; low (solution 2): 12; high (solution 2): 13",
        'Give all 2 solutions, in increasing order of "low".',
    )


def test_solutions_are_ordered_by_a_value_in_which_they_differ():
    assert lay_out([["1", "5"], ["1", "-5"]], ["base", "shift"])[1].endswith('order of "shift".')


@pytest.mark.parametrize(
    ("labels", "values", "expected"),
    [
        (["rows", "rows"], ["9", "2"], ["(a) rows: 9", "(b) rows: 2"]),
        (["red", "blue", "green"], ["9", "2", "5"], ["red: 9", "blue: 2", "green: 5"]),
    ],
)
def test_answers_go_to_lettered_parts_in_order_if_there_is_one_for_each(labels, values, expected):
    answers = [{"label": label, "value": value, "text": value} for label, value in zip(labels, values)]
    text = "Sort 16 beads. (a) How many come first? (b) How many come next?"
    exercise = exercise_from_json({"text": text, "solutions": [values], "answers": answers})
    assert [f"{blank.label}: {blank.answer.text}" for blank in exercise.blanks] == expected
