import pytest

from mwp_allennlp.worksheets.layout import answer_summary
from mwp_allennlp.worksheets.records import exercise_from_json


@pytest.mark.parametrize(
    ("text", "equations", "solution", "math", "answer"),
    [
        (
            "A tin has 5/8 pound. We use 1/2 pound. How much is left?",
            ["x = 0.625 - 0.5"],
            ["1/8"],
            "5/8 − 1/2",
            "1/8 pound",
        ),
        ("Find 1/3 + 1/6.", ["x = 1/3 + 1/6"], ["1/2"], "1/3 + 1/6", "1/2"),
        ("A hat costs $12.60. What do 3 cost?", ["x = 12.6*3"], ["189/5"], "$12.60 × 3", "$37.80"),
        ("What is a 15% tip on $40?", ["x = 40*0.15"], ["6"], "15%", "$6"),
        ("38 beads fill 5 rows. How many beads are left over?", ["x = 38 % 5"], ["3"], "38 ÷ 5 = 7 R 3", "3 beads"),
        ("Share 1 among 3.", ["3x = 1"], ["0.33"], "≈ 0.33", "0.33"),
        ("Two consecutive numbers add up to 9. Find the larger.", ["2x + 1 = 9"], ["5"], "4 + 1 = 5", "5"),
        ("Two pens cost $3. What does one cost?", ["Halve it!"], ["3/2"], "Halve it!", "$1.50"),
        ("Find both.", ["x + y = 9", "x - y = 1"], ["5", "4"], "x − y = 1", "smaller value: 4; larger value: 5"),
    ],
)
def test_a_record_with_only_equations_gets_a_key_as_a_teacher_writes_it(text, equations, solution, math, answer):
    exercise = exercise_from_json({"text": text, "equations": equations, "solutions": [solution]})
    assert math in " | ".join(step.math for step in exercise.steps)
    assert answer_summary(exercise.blanks) == answer


def test_a_key_does_not_repeat_the_noun_of_a_label():
    answers = [
        {"label": "full crates", "value": "7", "unit": "crates", "text": "7 crates"},
        {"label": "melons left over", "value": "1", "unit": "melons", "text": "1 melon"},
        {"label": "weight", "value": "5", "unit": "pounds", "text": "5 pounds"},
    ]
    exercise = exercise_from_json({"text": "Pack the melons.", "solutions": [["7", "1", "5"]], "answers": answers})
    assert answer_summary(exercise.blanks) == "full crates: 7; melons left over: 1; weight: 5 pounds"
