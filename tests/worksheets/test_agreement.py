import pytest

from mwp_allennlp.errors import MwpError
from mwp_allennlp.worksheets.records import exercise_from_json


def answering(value, text, unit=None):
    return {"solutions": [[value]], "answers": [{"label": "answer", "value": value, "unit": unit, "text": text}]}


def steps(*maths):
    return {"steps": [{"text": "Work it out.", "math": math} for math in maths]}


def test_every_kind_of_answer_is_read_with_its_type(worked):
    blanks = [exercise_from_json(record).blanks[0] for record in worked.values()]
    kinds = [type(blank.answer.value).__name__ for blank in blanks]
    assert kinds == [*["Fraction"] * 3, "str", "ClockTime", "Ratio", "Interval", "str", "str", "Division", "Fraction"]


@pytest.mark.parametrize(
    ("name", "change", "cause"),
    [
        ("money", {"solutions": [["9"]]}, '"answers" has the value 42/5, but "solutions" has 9'),
        ("money", answering("42/5", "$8.50", "dollars"), r"'\$8.50' is not the solution 42/5"),
        ("money", answering("42/5", "$8.40 million", "dollars"), "is not the solution"),
        ("money", steps("$33.60 ÷ 4 = $8.50"), "the last step, .*, does not give the solution 42/5"),
        ("money", {"equations": ["x = 33.6/3"]}, "the equations give x = 56/5"),
        ("money", {"equations": ["x = 1", "x = 2"]}, "have no solution"),
        ("money", {"solutions": [["42/5"], ["1"]]}, '"answers" has 1 entries, but "solutions" holds 2'),
        ("money", {"answers": ["$8.40"]}, "list of objects"),
        ("money", {"answers": [{"value": "42/5"}]}, 'must have a "text"'),
        ("money", {"steps": [{"math": 4}]}, '"math" must hold a string'),
        ("parts", {"equations": ["x = 9*4", "x = 2*(9 + 5)"]}, "not the solution 26"),
        ("options", {"choice": "B"}, '"choice" is B, but the solution is option C'),
        ("time", answering("4:15", "4:25 pm"), "is not the solution 4:15"),
        ("ratio", answering("3:4", "4:3"), "is not the solution 3:4"),
        ("inequality", answering("x > 20", "x > 20"), "the equations give x >= 20"),
        ("name", answering("Ted", "Una"), "is not the solution Ted"),
        ("yes", answering("yes", "no"), "is not the solution yes"),
        ("remainder", answering("125/6", "21 R 10"), "is not the solution"),
        ("rounded", {"equations": ["x = 130"]}, "the equations give x = 130"),
    ],
)
def test_a_record_that_contradicts_itself_is_refused_with_the_cause(name, change, cause, worked):
    with pytest.raises(MwpError, match=cause):
        exercise_from_json(worked[name] | change)


@pytest.mark.parametrize(
    ("text", "equation", "more"),
    [
        ("Share 50 by 7, to the nearest whole number.", "x = 50/7", answering("7", "7")),
        ("Round 4,567 to the nearest hundred.", "x = 4567", answering("4600", "4,600")),
        ("What percent of 8 is 2?", "x = 2/8", answering("25", "25%", "percent")),
        ("A floor is 6 feet by 3 feet. Its area in square yards?", "x = 6*3", answering("2", "2", "square yards")),
        ("Water is at 50°C. What is that in °F?", "x = 50", answering("122", "122°F", "degrees Fahrenheit")),
        ("If 2x = 8, what is 5x?", "2x = 8", answering("20", "20") | steps("x = 4", "5 × 4 = 20")),
        ("How much is a third of $10?", "x = 10/3", answering("10/3", "about $3.33", "dollars") | steps("≈ $3.33")),
        ("What is 3 less 8?", "x = 3 - 8", answering("-5", "−5") | steps("3 − 8 = −5")),
        ("Which is longer, Route 2 or Route 9?", "x = 5", answering("Route 2", "Route 2")),
    ],
)
def test_a_solution_may_be_rounded_converted_or_worked_on_from_the_equations(text, equation, more):
    exercise = exercise_from_json({"text": text, "equations": [equation], **more})
    assert exercise.blanks[0].answer.text == more["answers"][0]["text"]


@pytest.mark.parametrize(
    ("equation", "value", "unit", "text", "right", "wrong"),
    [
        ("x = 49000000", "49", "million miles", "49 million miles", "49,000,000 ÷ 1,000,000 = 49 million miles", "48"),
        ("x = 3300000", "33", "lakh rupees", "33 lakh rupees", "3,300,000 ÷ 100,000 = 33 lakh rupees", "34 lakh"),
        ("x = 171/60", "57/20", "hours", "2 hours 51 minutes", "171 ÷ 60 = 2 R 51", "171 ÷ 60 = 2 R 50"),
    ],
)
def test_an_answer_may_be_in_a_scale_or_in_two_units(equation, value, unit, text, right, wrong):
    record = {"text": "How much is it?", "equations": [equation], **answering(value, text, unit)}
    assert exercise_from_json(record | steps(right)).blanks[0].answer.text == text
    with pytest.raises(MwpError, match="the last step"):
        exercise_from_json(record | steps(wrong))
