import json

import pytest

from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.problem_file import parse_line
from mwp_allennlp.corpus.records import problem_from_json, problem_to_json
from mwp_allennlp.errors import MwpError


def test_every_field_comes_back():
    problem = Problem("t", "7", ("x = 1",), "1", ("x",), True, True, "x = 1_0", (("x", "hats"),), False, "sums")
    assert problem_from_json(json.loads(json.dumps(problem_to_json(problem)))) == problem
    assert problem_to_json(Problem("t")) == {"text": "t"}


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("0", "0"),
        ("120.0", "120"),
        ("0.12345678901234567890123", "0.12345678901234567890123"),
        ("9007199254740993", "9007199254740993"),
        ("1e-7", "0.0000001"),
        ('[3, "1/2"]', "3; 1/2"),
        ("[[7], [-7]]", "7 or -7"),
        ('""', None),
        ("NaN", None),
    ],
)
def test_answers_stay_exact(typed, answer):
    problem = problem_from_json(parse_line(f'{{"text": "t", "equations": "x = 1", "answer": {typed}}}'))
    assert (problem.equations, problem.answer) == (("x = 1",), answer)


@pytest.mark.parametrize(
    ("key", "value"),
    [("text", 5), ("id", []), ("equations", [1]), ("answer", True), ("names", ["x"]), ("form", 1), ("answerable", 2)],
)
def test_a_wrong_type_names_its_key(key, value):
    with pytest.raises(MwpError, match=f'"{key}" must be'):
        problem_from_json({"text": "t", key: value})
